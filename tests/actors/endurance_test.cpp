// Random calls, refused memory and rest.
#include <doctest/doctest.h>

#include <array>
#include <vector>

#include "kiln/segments.h"
#include "support/random.h"
#include "support/rationed_allocator.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

constexpr std::string_view menagerie = R"(
Body: {Extends: Figure, Radius: 2, BirthStandDeathAnimation: {DeathAnimation: Fall}}
Ray: {Type: GameDataParticle, Systems: {ray: {MaxParticles: 4, StartLifetime: 0.2, Beam: {}}}}
Mark: {Type: GameDataActorSite, MiniMapIcon: {}}
Pin: {Type: GameDataActorSite, Socket: hand, AttachForwardOnce: true}
Ping: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1, Socket: hand}
Echo: {Extends: Ping, ParentRemovalProcedure: Detach}
Statue: {Type: GameDataActorModel, Model: Body}
Ghost: {Extends: Statue, ParentRemovalProcedure: Detach}
Flash: {Type: GameDataActorHighlight, To: "#ff0000"}
Cast: {Type: GameDataActorAction, LaunchSocket: hand, ImpactSocket: hand}
Bolt: {Type: GameDataActorBeam, Beam: Ray, Fade: true}
Stray: {Extends: Bolt, ParentRemovalProcedure: Detach}
Arrow: {Type: GameDataActorSegmentedRectangle, Launch: Bolt, Center: {Actor: Mark, Length: 4},
        Impact: Echo}
Buff: {Type: GameDataActorScope, ActorArray: [Ping, Flash, Arrow], ImpactActors: [Ping, Bolt]}
Hero: {Type: GameDataUnit, Model: Body, ActorArray: [Mark, Echo, Cast], ImpactActors: [Ping],
       DeathRemovalDelay: 0.1}
Gem: {Type: GameDataUnit, ActorArray: [Mark]})";

constexpr std::array<Id, 11> all_actors{"Mark",  "Pin",  "Ping", "Echo",  "Statue", "Ghost",
                                        "Flash", "Cast", "Bolt", "Stray", "Arrow"};

/// Every live actor.
std::vector<Actor> census(Actors actors) {
  std::vector<Actor> all;
  const auto add_from = [&](Actor first) {
    for (Actor actor = first; actor; actor = actors.next_sibling(actor)) {
      all.push_back(actor);
    }
  };
  Scope scope;
  do {
    add_from(actors.first_child(scope));
    scope = actors.next_scope(scope);
  } while (scope);
  for (std::size_t index = 0; index < all.size(); ++index) {
    add_from(actors.first_child(all[index]));
  }
  return all;
}

/// Makes one call on live handles, or null ones. It may well be refused.
void call_at_random(Scenario& game, Random& random) {
  Actors actors = game.actors;
  std::vector<Scope> scopes{Scope{}};
  while (const Scope next = actors.next_scope(scopes.back())) {
    scopes.push_back(next);
  }
  std::vector<Actor> live = census(actors);
  live.emplace_back();
  const Scope scope = random.pick(scopes);
  const Scope other = random.pick(scopes);
  const Actor actor = random.pick(live);
  const Id id = random.pick(all_actors);
  const Id subject = random.pick(std::array<Id, 5>{"Hero", "Gem", "Buff", Id(), id});
  const char* slot = random.chance() ? "a" : "b";
  const auto size = static_cast<float>(random.between(0, 12));
  const auto ignore = [](const auto& /*outcome*/) {};
  switch (random.below(20)) {
    case 0:
      return ignore(actors.spawn(subject, {.transient = random.chance(4), .source = other}));
    case 1:
      return ignore(actors.spawn(subject, {.owner = scope, .target = other}));
    case 2:
      return ignore(actors.spawn(subject, {.entity = actors.entity(scope)}));
    case 3:
      return ignore(actors.spawn(subject, {.parent = actors.entity(scope), .owner = other}));
    case 4:
      return ignore(actors.create(id, scope, static_cast<Site>(random.below(3))));
    case 5:
      return ignore(actors.create(id, actor));
    case 6:
      return ignore(actors.play_transient(scope, subject));
    case 7:
      return ignore(actors.play_transient(scope, id, size / 20));
    case 8:
      return ignore(actors.impact(scope));
    case 9:
      return ignore(actors.set_slot(scope, slot, id));
    case 10:
      return ignore(actors.clear_slot(scope, slot));
    case 11:
      return ignore(actors.set_target(scope, other));
    case 12:
      return ignore(actors.set_source(scope, other));
    case 13:
      return ignore(random.chance() ? actors.kill(scope) : actors.destroy(scope));
    case 14:
      return ignore(random.chance() ? actors.kill(actor) : actors.destroy(actor));
    case 15:
      return ignore(game.entities.set_position(actors.entity(scope), {size, 0, 1}));
    case 16:
      return ignore(random.chance(4) ? game.entities.destroy(actors.entity(scope))
                                     : actors.play(actor));
    case 17:
      return ignore(game.world.segments().set_length(actor, size));
    default:
      game.world.step(size / 100);
      game.world.frame();
  }
}

TEST_CASE("after any calls, no actor outlives its scope unless it was detached, and none leaks") {
  Scenario game(menagerie);
  Actors actors = game.actors;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    for (int call = 0; call < 200; ++call) {
      call_at_random(game, random);
    }
    for (Scope scope = actors.next_scope(); scope; scope = actors.next_scope(scope)) {
      REQUIRE((seed % 2 == 0 ? actors.kill(scope) : actors.destroy(scope)));
    }
    // A dying model takes half a second, and a one-shot on it may then take five more.
    for (int frame = 0; frame < 48 && actors.next_scope(); ++frame) {
      game.world.step(0.25);
    }
    REQUIRE_FALSE(actors.next_scope());
    while (const Actor detached = actors.first_child(Scope{})) {
      CHECK_FALSE(actors.scope(detached));
      REQUIRE(actors.destroy(detached));
    }
    CHECK(game.entities.count() == 0);
    CHECK(game.world.effects().count() == 0);
    CHECK(game.world.frame().icons.empty());
  }
}

TEST_CASE("a call that is refused memory changes nothing") {
  const ScenarioProject project(menagerie);
  const std::string pack = project.build();
  RationedAllocator allocator;
  World world = std::move(*World::create({.allocator = &allocator}));
  REQUIRE(world.content().mount(pack.c_str()));
  Actors actors = world.actors();
  int refusals = 0;
  // Each try is allowed one allocation more than the one before.
  const auto insist = [&](auto call) {
    for (std::size_t ration = 0;; ++ration) {
      const std::size_t count = census(actors).size();
      const std::uint32_t entity_count = world.entities().count();
      allocator.allowed = allocator.allocations + ration;
      const auto outcome = call();
      allocator.allowed = SIZE_MAX;
      world.step(0);
      if (outcome) {
        return outcome;
      }
      ++refusals;
      REQUIRE(outcome.code() == ErrorCode::out_of_memory);
      REQUIRE(census(actors).size() == count);
      REQUIRE(world.entities().count() == entity_count);
      REQUIRE(world.events().empty());
    }
  };
  const Scope hero = *insist([&] { return actors.spawn("Hero"); });
  const Scope buff = *insist([&] { return actors.spawn("Buff", {.owner = hero}); });
  CHECK(insist([&] { return actors.set_slot(hero, "body", "Statue"); }));
  CHECK(insist([&] { return actors.impact(buff); }));
  CHECK(insist([&] { return actors.play_transient(hero, "Buff"); }));
  CHECK(insist([&] { return world.segments().set_length(actors.find(buff, "Arrow"), 200); }));
  CHECK(refusals > 20);
}

TEST_CASE("spawning and ending a unit again allocates nothing") {
  RationedAllocator allocator;
  Scenario game(std::string(menagerie) + "\nAura: {Type: GameDataActorParticle, Particle: Drip}",
                {.allocator = &allocator});
  const auto live_and_die = [&] {
    const Scope hero = game.spawn("Hero");
    game.spawn("Buff", {.owner = hero});
    REQUIRE(game.actors.set_slot(hero, "aura", "Aura"));
    REQUIRE(game.actors.play_transient(hero, "Bolt"));
    game.play(0.1);
    game.world.frame();
    REQUIRE(game.actors.kill(hero));
    game.play(1.5);
    REQUIRE_FALSE(game.actors.alive(hero));
  };
  live_and_die();
  live_and_die();
  const std::size_t warm = allocator.allocations;
  live_and_die();
  CHECK(allocator.allocations == warm);
}

TEST_CASE("a scope at rest wakes when it is moved, given an actor, or killed") {
  Scenario game(menagerie);
  const Entity camp = *game.entities.create("Camp");
  const Scope gem = game.spawn("Gem", {.parent = camp});
  const Scope rider = game.spawn("Mark", {.target = gem});
  game.play(0.1);
  REQUIRE(game.entities.set_position(camp, {4, 0, 0}));
  game.play(0.1);
  check_near(game.transform(rider, "Mark").origin, {4, 0, 0});
  const Scope played = *game.actors.play_transient(rider, "Ping");
  game.play(0.5);
  CHECK_FALSE(game.actors.alive(played));
  REQUIRE(game.entities.destroy(camp));
  game.play(0.1);
  CHECK_FALSE(game.actors.alive(gem));
}

}  // namespace
}  // namespace kiln::test
