// A scope's context, sites and owners.
#include <doctest/doctest.h>

#include <array>
#include <cmath>
#include <string>
#include <string_view>

#include <vector>

#include "kiln/terrain.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

constexpr std::string_view duel = R"(
Waver: {Extends: Figure, Radius: 4, BirthStandDeathAnimation: {StandAnimation: Wave}}
Hero: {Type: GameDataUnit, Model: Waver}
Imp: {Type: GameDataUnit, Model: Figure, ScaleVector: [2, 2, 2]}
Mark: {Type: GameDataActorSite}
Statue: {Type: GameDataActorModel, Model: Figure}
Glove: {Type: GameDataActorSite, Socket: hand}
Ring: {Extends: Drip, Radius: 2}
Aura: {Type: GameDataActorParticle, Particle: Ring, Fade: true}
Flash: {Type: GameDataActorHighlight, To: "#ff0000"}
Echo: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1, Socket: hand,
       ParentRemovalProcedure: Detach}
Buff: {Type: GameDataActorScope, ActorArray: [Mark, Glove, Aura, Flash]}
Cloud: {Type: GameDataActorScope, ActorArray: [Mark], IgnoreTerrainHeight: true}
Corpse: {Type: GameDataUnit, DeathRemovalDelay: 0.1s}
Gem: {Type: GameDataUnit, ActorArray: [Aura]})";

struct Duel : Scenario {
  Duel() : Scenario(duel) {}

  Vector3 at(Scope scope, Id actor) { return transform(scope, actor).origin; }
  void move(Scope scope, Vector3 position) {
    REQUIRE(entities.set_position(actors.entity(scope), position));
  }

  Scope hero = spawn("Hero", {.transform = {{10, 0, 0}}});
  Scope imp = spawn("Imp", {.transform = {{0, 0, 20}}});
};

TEST_CASE_FIXTURE(Duel, "the target defaults to the owner or the scope, and the source to that") {
  const auto check_context = [&](const SpawnOptions& options, Scope target, Scope source) {
    const Scope scope = spawn("Mark", options);
    CHECK(actors.context(scope)->target == (target ? target : scope));
    CHECK(actors.context(scope)->source == (source ? source : scope));
    CHECK(actors.context(scope)->owner == options.owner);
  };
  check_context({}, {}, {});
  check_context({.owner = hero}, hero, hero);
  check_context({.owner = hero, .target = imp}, imp, imp);
  check_context({.target = imp, .source = hero}, imp, hero);
  check_context({.owner = hero, .position = Vector3{}}, {}, {});
  check_context({.name = "Own", .owner = hero}, {}, {});
  check_context({.entity = actors.entity(imp)}, imp, imp);
}

TEST_CASE_FIXTURE(Duel, "a buff stands on its unit, and borrows its model and its size") {
  const Scope buff = spawn("Buff", {.owner = hero, .scale = 3});
  CHECK_FALSE(actors.entity(buff));
  CHECK(actors.model(buff) == actors.model(hero));
  CHECK(actors.parent(actors.find(buff, "Flash")) == actors.model(hero));
  move(hero, {20, 0, 0});
  play(0.5);
  check_near(at(buff, "Mark"), {20, 0, 0});
  check_near(at(buff, "Glove"), {21, 1, 0});
  check_near(transform(buff, "Aura").x, {6, 0, 0});
  check_near(actors.context(buff)->position, {20, 0, 0});
  CHECK(actors.context(buff)->radius == 4);

  const Actor glove = actors.find(buff, "Glove");
  REQUIRE(actors.kill(buff));
  CHECK_FALSE(actors.alive(glove));
  play(1);
  CHECK_FALSE(actors.alive(buff));
  CHECK_FALSE(actors.first_child(actors.model(hero)));
}

TEST_CASE_FIXTURE(Duel,
                  "the last of a chain of 20,000 borrows the nearest model, as that changes") {
  std::vector<Scope> chain{hero};
  while (chain.size() < 20'000) {
    chain.push_back(spawn("Glove", {.target = chain.back()}));
  }
  CHECK(actors.model(chain.back()) == actors.model(hero));
  move(hero, {30, 0, 0});
  check_near(at(spawn("Mark", {.target = chain.back()}), "Mark"), {30, 0, 0});

  const Actor statue = actors.create("Statue", chain[19'000]).value_or({});
  CHECK(actors.model(chain.back()) == statue);
  CHECK(actors.model(chain[18'999]) == actors.model(hero));
  REQUIRE(actors.destroy(statue));
  CHECK(actors.model(chain.back()) == actors.model(hero));
  REQUIRE(actors.set_target(chain[19'500], imp));
  CHECK(actors.model(chain.back()) == actors.model(imp));
  REQUIRE(actors.destroy(chain[19'900]));
  CHECK_FALSE(actors.model(chain.back()));
}

TEST_CASE_FIXTURE(Duel, "a new source moves a scope's actors, and not those of a scope on it") {
  const Scope below = spawn("Mark", {.target = hero, .source = hero});
  const Scope above = spawn("Mark", {.target = below, .source = hero});
  const Actor moved = actors.create("Mark", below, Site::source).value_or({});
  const Actor left = actors.create("Mark", above, Site::source).value_or({});
  REQUIRE(actors.set_source(below, imp));
  play(0.1);
  check_near(actors.transform(moved)->origin, {0, 0, 20});
  check_near(actors.transform(left)->origin, {10, 0, 0});
  check_near(at(above, "Mark"), {10, 0, 0});
}

TEST_CASE_FIXTURE(Duel, "killing an owner reaches all that it owns, past one that is dying") {
  const Scope owner = spawn("Corpse");
  const Scope early = spawn("Corpse", {.owner = owner});
  const Scope below_early = spawn("Corpse", {.owner = early});
  const Scope late = spawn("Corpse", {.owner = owner});
  REQUIRE(actors.kill(early));
  play(0.05);
  REQUIRE(actors.kill(early));
  REQUIRE(actors.kill(owner));
  CHECK(actors.context(late)->killed);
  play(0.07);
  CHECK_FALSE(actors.alive(early));
  CHECK_FALSE(actors.alive(below_early));
  CHECK(actors.alive(late));
  play(0.05);
  CHECK_FALSE(actors.alive(owner));
}

TEST_CASE_FIXTURE(Duel, "an owned scope ends with its owner, which waits for it") {
  const Scope buff = spawn("Buff", {.owner = hero, .target = imp});
  const Scope pet = spawn("Imp", {.owner = buff});
  play(0.5);
  SUBCASE("killed") {
    REQUIRE(actors.kill(hero));
    CHECK(actors.context(buff)->killed);
    CHECK(actors.spawn("Buff", {.owner = hero}).code() == ErrorCode::invalid_state);
    play(0.25);
    CHECK(actors.alive(hero));
    play(0.5);
  }
  SUBCASE("destroyed") {
    REQUIRE(actors.destroy(hero));
  }
  CHECK_FALSE(actors.alive(hero));
  CHECK_FALSE(actors.alive(buff));
  CHECK_FALSE(actors.alive(pet));
  CHECK_FALSE(actors.first_child(actors.model(imp)));
  CHECK(entities.count() == 1);
  CHECK(world.effects().count() == 0);
}

TEST_CASE_FIXTURE(Duel, "a scope outlives a target that does not own it, and stays where it was") {
  const Scope buff = spawn("Buff", {.target = imp});
  REQUIRE(actors.destroy(imp));
  play(0.1);
  check_near(at(buff, "Mark"), {0, 0, 20});
  CHECK_FALSE(actors.find(buff, "Glove"));
  CHECK_FALSE(actors.model(buff));
}

TEST_CASE_FIXTURE(Duel, "an actor on a borrowed model detaches when its own scope is killed") {
  const Scope buff = spawn("Echo", {.owner = hero});
  const Actor echo = actors.find(buff, "Echo");
  REQUIRE(actors.kill(buff));
  CHECK_FALSE(actors.alive(buff));
  CHECK_FALSE(actors.scope(echo));
  CHECK(actors.first_child(Scope{}) == echo);
  play(0.5);
  CHECK_FALSE(actors.alive(echo));
}

TEST_CASE_FIXTURE(Duel, "a new target takes over a scope's actors, under their handles") {
  const Scope buff = spawn("Buff", {.owner = hero});
  const Actor flash = actors.find(buff, "Flash");
  REQUIRE(actors.set_target(buff, imp));
  check_near(at(buff, "Glove"), {2, 0, 20});
  check_near(transform(buff, "Aura").x, {2, 0, 0});
  CHECK(actors.parent(flash) == actors.model(imp));
  CHECK_FALSE(actors.first_child(actors.model(hero)));
  CHECK(actors.context(buff)->source == hero);

  const Scope rider = spawn("Mark", {.target = buff});
  CHECK(actors.set_target(buff, rider).code() == ErrorCode::invalid_argument);
  REQUIRE(actors.set_target(hero, imp));
  play(0.1);
  check_near(actors.context(hero)->position, {10, 0, 0});
}

TEST_CASE_FIXTURE(Duel, "the static site stays, and the source site follows the source") {
  const Scope spell = spawn(Id(), {.target = imp, .source = hero, .position = Vector3{5, 5, 5}});
  const Actor here = *actors.create("Mark", spell);
  const Actor fixed = *actors.create("Mark", spell, Site::fixed);
  const Actor hand = *actors.create("Glove", spell, Site::source);
  const Actor start = *actors.create("Mark", imp, Site::fixed);
  move(hero, {30, 0, 0});
  move(imp, {0, 0, 40});
  play(0.5);
  check_near(actors.transform(here)->origin, {0, 0, 40});
  check_near(actors.transform(fixed)->origin, {5, 5, 5});
  check_near(actors.transform(hand)->origin, {31, 1, 0});
  check_near(actors.transform(start)->origin, {0, 0, 20});

  REQUIRE(actors.set_source(spell, imp));
  check_near(actors.transform(hand)->origin, {2, 0, 40});
  REQUIRE(actors.set_source(spell, {}));
  CHECK(actors.create("Mark", spell, Site::source).code() == ErrorCode::invalid_state);
  REQUIRE(actors.destroy(spell));
  CHECK_FALSE(actors.alive(hand));
}

TEST_CASE_FIXTURE(Duel, "a position places a scope, with an entity only if it is a unit") {
  const Scope mark = spawn("Mark", {.position = Vector3{1, 2, 3}});
  const Scope gem = spawn("Gem", {.position = Vector3{4, 5, 6}});
  CHECK_FALSE(actors.entity(mark));
  check_near(at(mark, "Mark"), {1, 2, 3});
  check_near(entities.global_transform(actors.entity(gem))->origin, {4, 5, 6});
  check_near(at(gem, "Aura"), {4, 5, 6});
  CHECK_FALSE(actors.model(gem));
}

TEST_CASE_FIXTURE(Duel, "a scope on an existing entity follows it, and leaves it behind") {
  const Entity post = *entities.create("Post", {{1, 0, 0}});
  const Scope unit = spawn("Imp", {.entity = post});
  const Scope buff = spawn("Buff", {.entity = post});
  CHECK(actors.scope_of(post) == unit);
  CHECK(actors.scope_of(post, unit) == buff);
  CHECK_FALSE(actors.scope_of(post, buff));
  check_near(at(buff, "Glove"), {3, 0, 0});

  REQUIRE(actors.destroy(unit));
  REQUIRE(entities.set_position(post, {7, 0, 0}));
  play(0.1);
  check_near(at(buff, "Mark"), {7, 0, 0});
  REQUIRE(actors.destroy(buff));
  CHECK(entities.alive(post));
  CHECK_FALSE(actors.scope_of(post));
}

TEST_CASE_FIXTURE(Duel, "a scope is killed when its entity leaves the tree, even to come back") {
  const Entity post = *entities.create("Post");
  const Scope first = spawn("Mark", {.entity = post});
  REQUIRE(entities.remove_child(post));
  CHECK(actors.spawn("Mark", {.entity = post}).code() == ErrorCode::invalid_state);
  CHECK(actors.spawn("Mark", {.parent = post}).code() == ErrorCode::invalid_state);
  REQUIRE(entities.add_child({}, post));
  const Scope second = spawn("Mark", {.entity = post});
  play(0.1);
  CHECK_FALSE(actors.alive(first));
  CHECK(actors.context(second)->target == second);
}

TEST_CASE_FIXTURE(Duel, "options that make no sense are refused, and leave nothing") {
  const Scope gone = spawn("Mark");
  const Entity lost = actors.entity(gone);
  REQUIRE(actors.destroy(gone));
  const std::uint64_t before = world.state_hash();
  for (const SpawnOptions& options :
       {SpawnOptions{.scale = -1}, SpawnOptions{.scale = NAN}, SpawnOptions{.duration = INFINITY},
        SpawnOptions{.position = Vector3{NAN, 0, 0}},
        SpawnOptions{.transform = {{1, 0, 0}}, .owner = hero},
        SpawnOptions{.transform = {{1, 0, 0}}, .entity = actors.entity(hero)}}) {
    CHECK(actors.spawn("Mark", options).code() == ErrorCode::invalid_argument);
  }
  for (const SpawnOptions& options : {SpawnOptions{.entity = lost}, SpawnOptions{.owner = gone},
                                      SpawnOptions{.target = gone}, SpawnOptions{.source = gone}}) {
    CHECK(actors.spawn("Mark", options).code() == ErrorCode::stale_handle);
  }
  CHECK(actors.spawn("Figure").code() == ErrorCode::wrong_type);
  CHECK(world.state_hash() == before);
}

TEST_CASE("a scope definition is set on the terrain, unless it ignores that or has a target") {
  struct Slope final : Terrain {
    float height_at(float x, float /*z*/) override { return x < 0 ? NAN : x / 2; }
  } slope;
  Scenario game(duel, {.terrain = &slope});
  const auto height = [&](Id id, const SpawnOptions& options) {
    return game.actors.context(game.spawn(id, options))->position.y;
  };
  CHECK(height("Buff", {.position = Vector3{4, 9, 0}}) == 2);
  CHECK(height("Buff", {.position = Vector3{-4, 9, 0}}) == 9);
  CHECK(height("Cloud", {.position = Vector3{4, 9, 0}}) == 9);
  const Scope bird = game.spawn("Imp", {.transform = {{4, 9, 0}}});
  CHECK(height("Buff", {.target = bird}) == 9);

  const Scope rolling = game.spawn("Buff");
  REQUIRE(game.entities.set_position(game.actors.entity(rolling), {6, 0, 0}));
  game.play(0.1);
  check_near(game.transform(rolling, "Mark").origin, {6, 3, 0});
}

TEST_CASE("every kind of actor plays with its default fields, and goes when it is killed") {
  const std::array kinds{
      "Model",           "AdditionModel", "Particle", "Beam", "Grid",      "SegmentedRectangle",
      "SegmentedSector", "Sound",         "Text",     "Site", "Highlight", "Material",
      "Action"};
  std::string content = "Hero: {Type: GameDataUnit, Model: Figure}\n";
  for (const std::string_view kind : kinds) {
    content.append(kind).append(": {Type: GameDataActor").append(kind).append("}\n");
  }
  Scenario scenario(content);
  const Scope hero = scenario.spawn("Hero");
  for (const std::string_view kind : kinds) {
    CAPTURE(kind);
    const Actor actor = scenario.actors.create(kind, hero).value_or({});
    scenario.play(0.1);
    CHECK(scenario.actors.alive(actor));
  }
  REQUIRE(scenario.actors.kill(hero));
  scenario.play(0.1);
  CHECK_FALSE(scenario.actors.alive(hero));
}

}  // namespace
}  // namespace kiln::test
