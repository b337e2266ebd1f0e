// What lives when its pack is replaced. The old pack is unmapped, so any view of it would fault.
#include <doctest/doctest.h>

#include <string>

#include "kiln/segments.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

constexpr std::string_view unchanging = R"(
Tipped: {Extends: Figure, Sockets: {tip: {Bone: hand, Offset: [0, 0, 1]}}}
Ray: {Type: GameDataParticle, Systems: {ray: {Loop: true, Emission: {RateOverTime: 60}, Beam: {}}}}
Ping: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1}
Pin: {Type: GameDataActorSite}
Cast: {Type: GameDataActorAction, ImpactSocket: hand}
)";

struct Edited : Scenario {
  explicit Edited(std::string_view content) : Scenario(std::string(unchanging).append(content)) {}

  void edit(std::string_view content) {
    const std::string old = project.read("content.yaml");
    project.write("content.yaml",
                  old.substr(0, old.find(unchanging) + unchanging.size()).append(content));
    const Status mounted = world.content().mount(project.build().c_str());
    REQUIRE_MESSAGE(static_cast<bool>(mounted), std::string(mounted.message()));
  }
};

TEST_CASE("a reload renews attachments, icons and impacts, and handles survive") {
  Edited game(R"(
Mark: {Type: GameDataActorSite}
Hero: {Type: GameDataUnit, Model: Tipped, ActorArray: [Mark]})");
  const Scope hero = game.spawn("Hero");
  const Actor mark = game.actors.find(hero, "Mark");
  const Actor pin = *game.actors.create("Pin", mark);
  game.play(0.1);
  game.edit(R"(
Mark: {Type: GameDataActorSite, Socket: tip, Offset: [0, 1, 0], MiniMapIcon: {ZIndex: 2}}
Hero: {Type: GameDataUnit, Model: Tipped, ActorArray: [Mark], ImpactActors: [Ping],
       ScaleVector: [2, 2, 2], MiniMapIcon: {ZIndex: 1}})");
  check_near(game.actors.transform(pin)->origin, {2, 2, 2});
  CHECK(game.actors.explain(mark)->socket == "tip");
  REQUIRE(game.actors.impact(hero));
  const Frame frame = game.world.frame();
  CHECK(frame.voices.size() == 1);
  REQUIRE(frame.icons.size() == 2);
  CHECK(frame.icons[1].icon.z_index() == 2);
}

TEST_CASE("a reload follows a unit's list of actors, and its model") {
  Edited game(R"(
Glove: {Type: GameDataActorSite, Socket: hand}
Hero: {Type: GameDataUnit, ActorArray: [Glove, Pin]})");
  const Scope hero = game.spawn("Hero");
  const Actor glove = game.actors.find(hero, "Glove");
  game.edit(R"(
Glove: {Type: GameDataActorSite, Socket: hand}
Hero: {Type: GameDataUnit, Model: Figure, ActorArray: [Ping, Glove]})");
  CHECK_FALSE(game.actors.find(hero, "Pin"));
  CHECK(game.actors.find(hero, "Ping"));
  check_near(game.actors.transform(glove)->origin, {1, 0, 0});

  const Actor body = game.actors.model(hero);
  game.edit(R"(
Glove: {Type: GameDataActorSite, Socket: tip}
Hero: {Type: GameDataUnit, Model: Tipped, ActorArray: [Glove]})");
  CHECK(game.actors.model(hero) == body);
  check_near(game.actors.transform(glove)->origin, {1, 0, 1});

  game.edit(
      "Glove: {Type: GameDataActorSite, Socket: tip}\nHero: {Type: GameDataUnit, ActorArray: "
      "[Glove]}");
  CHECK_FALSE(game.actors.alive(body));
  REQUIRE(game.actors.alive(glove));
  check_near(game.actors.transform(glove)->origin, {0, 0, 0});
}

TEST_CASE("what a reload takes away ends, and what changes its kind begins anew") {
  Edited game(R"(
Gem: {Type: GameDataUnit, ActorArray: [Pin]}
Old: {Type: GameDataActorSite}
Turncoat: {Type: GameDataActorSegmentedRectangle, Center: Pin})");
  const Scope gem = game.spawn("Gem");
  const Scope scope = game.spawn(Id());
  REQUIRE(game.actors.set_slot(scope, "lost", "Old"));
  REQUIRE(game.actors.set_slot(scope, "kept", "Turncoat"));
  const ActorSlot kept = *game.actors.slot(scope, "kept");
  game.edit("Turncoat: {Extends: Ping}");
  game.play(0.1);
  CHECK_FALSE(game.actors.alive(gem));
  CHECK_FALSE(game.actors.slot(scope, "lost"));
  CHECK(game.actors.slot(scope, "kept")->id.name == "Turncoat");
  CHECK(game.actors.slot(scope, "kept")->version == kept.version);
  CHECK(game.actors.first_child(scope) == kept.actor);
  CHECK_FALSE(game.actors.next_sibling(kept.actor));
  CHECK_FALSE(game.actors.first_child(kept.actor));
  CHECK(game.world.frame().voices.size() == 1);
}

TEST_CASE("beams and rectangles keep what the game has set through a reload") {
  Edited game(R"(
Hero: {Type: GameDataUnit, Model: Tipped, ActorArray: [Cast, Bolt, Arrow]}
Bolt: {Type: GameDataActorBeam, Beam: Ray, Duration: 0, LaunchSocket: hand}
Arrow: {Type: GameDataActorSegmentedRectangle, Launch: Pin, Center: Pin})");
  Segments segments = game.world.segments();
  const Scope hero = game.spawn("Hero");
  const Actor bolt = game.actors.find(hero, "Bolt");
  const Actor arrow = game.actors.find(hero, "Arrow");
  REQUIRE(segments.set_ends(bolt, {}, {.point = Vector3{5, 0, 0}}));
  REQUIRE(segments.set_length(arrow, 5));
  const Actor launch = segments.layout(arrow)->launch;
  game.edit(R"(
Hero: {Type: GameDataUnit, Model: Tipped, ActorArray: [Cast, Bolt, Arrow]}
Bolt: {Type: GameDataActorBeam, Beam: Ray, Duration: 0, LaunchSocket: tip}
Arrow: {Type: GameDataActorSegmentedRectangle, Launch: Pin, Center: {Actor: Ping, Length: 2}})");
  game.play(0.1);
  const Frame frame = game.world.frame();
  REQUIRE_FALSE(frame.particles.strips.vertices.empty());
  check_near(frame.particles.strips.vertices.front().position, {1, 0, 1});
  check_near(frame.particles.strips.vertices.back().position, {5, 0, 0});
  CHECK(frame.voices.size() == 2);
  CHECK(segments.layout(arrow)->launch == launch);
  CHECK(segments.layout(arrow)->actual_length == 5);
}

}  // namespace
}  // namespace kiln::test
