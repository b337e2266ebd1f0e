// Triggers, lights, and how events reach the game.

#include <doctest/doctest.h>

#include <deque>
#include <functional>

#include "kiln/simple_services.h"
#include "stage.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

using doctest::Approx;
using Kind = EffectEvent::Kind;

/// `count` points that rise by 1 m in each step, with the other `fields`.
std::string risers(std::string_view fields, int count = 1) {
  return "a: {Loop: false, StartSpeed: 60, StartSize: 0, Emission: {Bursts: [{Count: " +
         std::to_string(count) + "}]}, " + std::string(fields) + "}";
}

constexpr std::string_view hits_roof =
    "Collision: {SendCollisionMessages: true, "
    "Planes: [{Position: [0, -99, 0]}, {Position: [0, 0.5, 0], Normal: [0, -1, 0]}]}";
constexpr std::string_view tells_all =
    "Trigger: {Colliders: [first, unbound, second], "
    "Enter: Callback, Inside: Callback, Exit: Callback, Outside: Callback}";

/// A layer from one height to another, bound to a slot.
struct Layer final : BoxCollider {
  Layer(Stage& stage, std::string_view slot, float low, float high)
      : BoxCollider({0, (low + high) / 2, 0}, {10, high - low, 10}) {
    REQUIRE(stage.effects.services().bind_collider(slot, this));
  }
};

struct Listener final : EffectListener {
  explicit Listener(Effects effects, std::optional<Effect> only = {})
      : subscription(*effects.subscribe(*this, only)) {}
  void on_event(const EffectEvent& event) override {
    heard.push_back(event);
    if (react) {
      react(event);
    }
  }

  EffectSubscription subscription;
  std::vector<EffectEvent> heard;
  std::function<void(const EffectEvent&)> react;
};

/// The trigger events of each step, with their colliders' slots.
std::string trigger_story(Stage& stage, int steps) {
  constexpr std::array names{"enter", "inside", "exit", "outside"};
  std::string story;
  for (int step = 0; step < steps; ++step) {
    stage.simulator.clear_events();
    stage.run(1);
    for (const EffectEvent& event : stage.effects.events()) {
      if (event.kind >= Kind::enter) {
        story += names.at(static_cast<int>(event.kind) - static_cast<int>(Kind::enter));
        for (const TriggerCollider& collider : event.colliders) {
          story += std::to_string(collider.slot);
        }
        story += ' ';
      }
    }
    story += "| ";
  }
  return story;
}

TEST_CASE("a trigger tells of the union: inside and outside each step, enter and exit once") {
  Stage stage(risers(tells_all));
  Layer first(stage, "first", 1.5F, 3.5F);
  Layer second(stage, "second", 2.5F, 4.5F);
  CHECK(trigger_story(stage, 6) ==
        "outside | enter0 inside0 | inside02 | inside2 | exit2 outside | outside | ");
}

TEST_CASE("a trigger is swept, and its events keep the collider's identity") {
  Stage stage(risers(tells_all));
  Layer sheet(stage, "second", 1.25F, 1.25F);
  CHECK(trigger_story(stage, 2) == "outside | enter2 inside2 exit2 | ");
  const EffectEvent entered = stage.effects.events()[0];
  // Making room for more leaves what the events point to where it is.
  REQUIRE(stage.effects.reserve_events(stage.effect, 50'000));
  CHECK(entered.colliders[0].collider == &sheet);
  check_near(entered.position, {0, 1.25F, 0});
}

TEST_CASE("a particle that is born in a trigger enters it, and its radius counts") {
  Stage stage(
      "a: {StartSpeed: 0, Emission: {Bursts: [{Count: 1}]}, Trigger: "
      "{Colliders: [zone], Enter: Callback, Inside: Callback, RadiusScale: 3}}");
  Layer zone(stage, "zone", 1.4F, 2);
  CHECK(trigger_story(stage, 2) == "enter0 inside0 | inside0 | ");
  REQUIRE(stage.effects.restart(stage.effect));
  CHECK(trigger_story(stage, 1) == "enter0 inside0 | ");
  zone.center.y += 0.2F;
  CHECK(trigger_story(stage, 1) == "| ");
}

TEST_CASE("Kill and Callback set off Trigger sub-emitters, and only Callback is told") {
  for (const std::string action : {"Ignore", "Kill", "Callback"}) {
    CAPTURE(action);
    Stage stage(risers("Trigger: {Colliders: [zone], Inside: Ignore, Enter: " + action +
                       "}, SubEmitters: [{Type: Trigger, System: b}]") +
                ", b: {StartSpeed: 0, Emission: {Bursts: [{Count: 2}]}}");
    Layer zone(stage, "zone", 1.25F, 9);
    stage.run(5);
    CHECK(stage.state().alive == (action == "Kill" ? 0 : 1));
    CHECK(stage.effects.events().size() == (action == "Callback" ? 1 : 0));
    CHECK(stage.state("b").alive == (action == "Ignore" ? 0 : 2));
    for (const Particle& child : stage.particles("b")) {
      check_near(child.position, {0, 1.25F, 0});
    }
  }
}

TEST_CASE("listeners hear after the step, of all effects or of one, until they unsubscribe") {
  Stage stage(risers(hits_roof, 2));
  const Effect other = *stage.effects.create("Fx");
  Listener all(stage.effects);
  Listener one(stage.effects, other);
  all.react = [&](const EffectEvent&) { CHECK(stage.effects.system(other, 0).alive == 2); };
  stage.run(2);
  REQUIRE(all.heard.size() == 4);
  REQUIRE(one.heard.size() == 2);
  CHECK((one.heard[1].effect == other && one.heard[1].particle == 1 && one.heard[1].plane == 1U));
  CHECK(stage.effects.events().size() == 4);

  stage.effects.unsubscribe(all.subscription);
  stage.effects.unsubscribe(all.subscription);
  REQUIRE(stage.effects.restart(other));
  stage.run(1);
  CHECK(all.heard.size() == 4);
  CHECK(one.heard.size() == 4);
  stage.effects.destroy(other);
  CHECK(stage.effects.subscribe(all, other).code() == ErrorCode::stale_handle);
}

TEST_CASE("a listener that clears, restarts or destroys an effect cancels the rest of its events") {
  const auto heard_when = [](const std::function<void(Effects, Effect)>& act) {
    Stage stage(risers(hits_roof, 3));
    REQUIRE(stage.effects.create("Fx"));
    Listener listener(stage.effects);
    listener.react = [&](const EffectEvent& event) {
      if (event.effect == stage.effect) {
        act(stage.effects, stage.effect);
      }
    };
    stage.run(1);
    CHECK(stage.effects.events().size() == listener.heard.size());
    return listener.heard.size();
  };
  CHECK(heard_when([](Effects all, Effect one) { REQUIRE(all.stop(one, StopMode::clear)); }) == 4);
  CHECK(heard_when([](Effects all, Effect one) { REQUIRE(all.restart(one)); }) == 4);
  CHECK(heard_when([](Effects all, Effect one) { all.destroy(one); }) == 4);
  CHECK(heard_when([](Effects all, Effect one) { all.destroy(all.next(one)); }) == 3);
  // Draining keeps the particles, so what they did stays true.
  CHECK(heard_when([](Effects all, Effect one) { REQUIRE(all.stop(one)); }) == 6);
}

TEST_CASE("a listener may create effects, subscribe and unsubscribe") {
  Stage stage(risers(tells_all, 3));
  Layer zone(stage, "first", -9, 9);
  Listener first(stage.effects);
  Listener dropped(stage.effects);
  std::deque<Listener> added;
  first.react = [&](const EffectEvent& event) {
    stage.effects.unsubscribe(dropped.subscription);
    added.emplace_back(stage.effects);
    REQUIRE(stage.effects.create("Fx"));
    REQUIRE(stage.effects.create("Fx"));
    CHECK((event.kind == Kind::diagnostic || event.colliders[0].collider == &zone));
  };
  stage.run(1);
  CHECK(first.heard.size() == 3 * 2 + 2);
  CHECK(dropped.heard.empty());
  CHECK(added[0].heard.empty());
  first.react = nullptr;
  stage.run(1);
  CHECK(added[0].heard.size() == 3 + 16 * 8);
}

TEST_CASE("a stop is heard once, after the last hit, even of an effect that removes itself") {
  Stage stage(risers(std::string(hits_roof) +
                     ", StopAction: Callback, Duration: 0.01, StartLifetime: 0.012"),
              {.destroy_when_finished = true});
  Listener listener(stage.effects, stage.effect);
  stage.run(5);
  CHECK_FALSE(stage.effects.exists(stage.effect));
  REQUIRE(listener.heard.size() == 2);
  CHECK(listener.heard[0].kind == Kind::collision);
  CHECK((listener.heard[1].kind == Kind::stopped && listener.heard[1].name == "a"));
}

TEST_CASE("a listener may play a stopped effect again") {
  Stage stage(risers("StopAction: Callback, Duration: 0.01, StartLifetime: 0.01"));
  Listener listener(stage.effects);
  listener.react = [&](const EffectEvent& event) { REQUIRE(stage.effects.restart(event.effect)); };
  stage.run(200);
  CHECK(listener.heard.size() == 200);
}

TEST_CASE("events that find no room are counted, and the game can make room") {
  Stage stage(risers(std::string(hits_roof) + ", MaxParticles: 5000", 5000));
  stage.run(1);
  REQUIRE(stage.effects.events().size() == 4097);
  CHECK(stage.effects.events().back().diagnostic == EffectDiagnostic::events_lost);
  CHECK(stage.effects.events().back().lost == 5000 - 4096);

  CHECK(stage.effects.reserve_events(stage.effect, UINT32_MAX).code() == ErrorCode::limit_exceeded);
  REQUIRE(stage.effects.reserve_events(stage.effect, 5000));
  stage.simulator.clear_events();
  for (const std::size_t listed : {5000, 10'000, 10'001}) {
    REQUIRE(stage.effects.restart(stage.effect));
    stage.run(1);
    CHECK(stage.effects.events().size() == listed);
  }
  CHECK(stage.effects.events().back().lost == 5000);
}

TEST_CASE("prewarming tells nothing of its hits") {
  Stage stage("a: {Prewarm: true, StartSize: 0, StartLifetime: 1, Emission: {RateOverTime: 60}, " +
              std::string(hits_roof) + "}");
  CHECK(stage.particles().at(0).velocity.y < 0);
  stage.run(10);
  CHECK(stage.effects.events().size() == 10);
}

struct Lamps final : ParticleLightTemplate {
  struct Lamp final : ParticleLightHandle {
    void update(const ParticleLight& light) override {
      CHECK(lit);
      state = light;
    }
    void destroy() override { CHECK(std::exchange(lit, false)); }

    ParticleLight state;
    bool lit = true;
  };

  ParticleLightHandle* create() override { return refuses ? nullptr : &made.emplace_back(); }
  auto lit() const { return std::ranges::count(made, true, &Lamp::lit); }

  std::deque<Lamp> made;
  bool refuses = false;
};

TEST_CASE("a light is its template times its particle, in the world") {
  const auto light_with = [](const std::string& switches) {
    Lamps lamps;
    lamps.color = {1, 0.5F, 0.5F};
    lamps.range = 5;
    lamps.intensity = 3;
    Stage stage(
        "a: {Emission: {Bursts: [{Count: 1}]}, StartSize: 0.25, StartLifetime: 2, "
        "StartColor: [0.5, 0.5, 1, 0.5], Lights: {Light: lamp, Range: 4, "
        "Intensity: {Curve: [[0, 0], [1, 4]]}" +
            switches + "}}",
        {.transform = {.position = {1, 0, 0}, .scale = {2, 2, 2}}});
    REQUIRE(stage.effects.services().bind_light("lamp", &lamps));
    stage.run(60);
    CHECK(stage.simulator.write_draw_list().lights.empty());
    REQUIRE(lamps.made.size() == 1);
    return lamps.made[0].state;
  };
  const ParticleLight full = light_with("");
  check_near(full.position, {1, 10, 0});
  check_near({full.color.r, full.color.g, full.color.b}, {0.5F, 0.25F, 0.5F});
  CHECK(full.range == Approx(5 * 4 * 0.5));
  CHECK(full.intensity == Approx(3 * 2 * 0.5));
  CHECK(light_with(", UseParticleColor: false").color.r == 1);
  CHECK(light_with(", SizeAffectsRange: false").range == Approx(20));
  CHECK(light_with(", AlphaAffectsIntensity: false").intensity == Approx(6));
}

TEST_CASE("a particle keeps its light until it dies, and then the next has one") {
  Lamps lamps;
  Stage stage(
      "a: {Emission: {RateOverTime: 10}, StartLifetime: 0.95, StartSpeed: 1, "
      "Lights: {MaxLights: 3}}");
  REQUIRE(stage.effects.services().bind_light("", &lamps));
  stage.run(60);
  REQUIRE(lamps.made.size() == 3);
  CHECK(lamps.made[1].state.position.y == Approx(0.8));
  stage.run(6);
  REQUIRE(lamps.made.size() == 4);
  CHECK((lamps.lit() == 3 && !lamps.made[0].lit));
  CHECK(lamps.made[1].state.position.y == Approx(0.9));
  CHECK(lamps.made[3].state.position.y == Approx(0.7));
}

TEST_CASE("lights are destroyed by clearing, restarting, replacing, hiding and destroying") {
  Lamps lamps;
  Lamps others;
  std::optional<Stage> stage(std::in_place, risers("Lights: {}", 4));
  REQUIRE(stage->effects.services().bind_light("", &lamps));
  stage->run(1);
  REQUIRE(lamps.lit() == 4);
  SUBCASE("clear") {
    REQUIRE(stage->effects.stop(stage->effect, StopMode::clear));
  }
  SUBCASE("restart") {
    REQUIRE(stage->effects.restart(stage->effect));
  }
  SUBCASE("replace") {
    REQUIRE(stage->effects.services(stage->effect).bind_light("", &others));
    CHECK(lamps.lit() == 0);
    stage->run(1);
    CHECK(others.lit() == 4);
  }
  SUBCASE("hide") {
    REQUIRE(stage->simulator.set_visible(stage->effect, false));
    stage->run(1);
  }
  SUBCASE("destroy the effect") {
    stage->effects.destroy(stage->effect);
  }
  SUBCASE("destroy the world") {
    stage.reset();
  }
  CHECK(lamps.lit() == 0);
}

TEST_CASE("a template that refuses is asked again, and reported") {
  Lamps lamps;
  lamps.refuses = true;
  Stage stage(risers("Lights: {}", 4));
  REQUIRE(stage.effects.services().bind_light("", &lamps));
  stage.run(3);
  lamps.refuses = false;
  stage.run(1);
  CHECK(lamps.lit() == 4);
  REQUIRE(stage.effects.events().size() == 1);
  CHECK(stage.effects.events()[0].diagnostic == EffectDiagnostic::service_fault);
}

TEST_CASE("with no template the lights are in the draw list, in the module's ratio") {
  const auto count_with = [](const std::string& fields) {
    Stage stage(risers("Lights: {" + fields + "}", 1000));
    stage.run(1);
    const auto lights = stage.simulator.write_draw_list().lights;
    CHECK(stage.effects.events().empty());
    if (!lights.empty()) {
      check_near(lights.back().position, {0, 1, 0});
      CHECK((lights.back().intensity == 1 && lights.back().slot == Id("")));
    }
    return lights.size();
  };
  CHECK(count_with("") == 20);
  CHECK(count_with("Ratio: 0") == 0);
  CHECK(count_with("MaxLights: 2000, UseRandomDistribution: false") == 1000);
  CHECK(count_with("MaxLights: 2000, Ratio: 0.25, UseRandomDistribution: false") == 250);
  CHECK(count_with("MaxLights: 2000, Ratio: 0.25") == Approx(250).epsilon(0.17));
}

}  // namespace
}  // namespace kiln::test
