#include <doctest/doctest.h>

#include "math/transform.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

/// It turns X to -Z.
const Transform turned_and_doubled{{10, 0, 0}, from_euler_degrees({0, 90, 0}), {2, 2, 2}};

TEST_CASE("offset, rotation and scale follow the inherit flags") {
  Scenario game(R"(
Plain: {Type: GameDataActorSite, Offset: [1, 0, 0], AutoScale: false}
Upright: {Extends: Plain, InheritRotation: false, Rotation: [0, 0, 90]}
Turned: {Extends: Plain, Rotation: [0, 90, 0]}
Grown: {Extends: Plain, InheritScale: true, Scale: 3, ScaleVector: [1, 2, 1]}
Auto: {Extends: Plain, AutoScale: true}
Both: {Extends: Auto, InheritScale: true}
All: {Type: GameDataActorScope, ActorArray: [Plain, Upright, Turned, Grown, Auto, Both]})");
  const Scope all = game.spawn("All", {.transform = turned_and_doubled});
  check_near(game.transform(all, "Plain").origin, {10, 0, -2});
  check_near(game.transform(all, "Plain").x, {0, 0, -1});
  check_near(game.transform(all, "Upright").x, {0, 1, 0});
  check_near(game.transform(all, "Turned").x, {-1, 0, 0});
  check_near(game.transform(all, "Grown").x, {0, 0, -6});
  check_near(game.transform(all, "Grown").y, {0, 12, 0});
  check_near(game.transform(all, "Auto").y, {0, 2, 0});
  check_near(game.transform(all, "Both").y, {0, 2, 0});
}

TEST_CASE("AutoScale fits by volume, or else by radius") {
  Scenario game(R"(
Ring: {Extends: Drip, Radius: 2, Volume: [1, 2, 4]}
Aura: {Type: GameDataActorParticle, Particle: Ring}
Stout: {Extends: Figure, Radius: 6}
Ogre: {Type: GameDataUnit, Model: Stout, ActorArray: [Aura], ScaleVector: [1, 5, 1]})");
  const auto scale = [&](Id id, const SpawnOptions& options) {
    return to_transform(game.transform(game.spawn(id, options), "Aura")).scale;
  };
  check_near(scale("Aura", {}), {1, 1, 1});
  check_near(scale("Aura", {.radius = 1}), {0.5F, 0.5F, 0.5F});
  check_near(scale("Aura", {.radius = 1, .volume = Vector3{4, 4, 4}}), {4, 2, 1});
  check_near(scale("Ogre", {}), {3, 15, 3});
  CHECK(game.actors.spawn("Aura", {.radius = -1}).code() == ErrorCode::invalid_argument);
}

TEST_CASE("a socket follows the pose and the entity within the same step") {
  Scenario game(R"(
Waver: {Extends: Figure, BirthStandDeathAnimation: {StandAnimation: Wave}}
Torch: {Type: GameDataActorSite, Socket: hand, Offset: [0, 0, 1]}
Once: {Extends: Torch, AttachForwardOnce: true}
Hero: {Type: GameDataUnit, Model: Waver, ActorArray: [Torch, Once]})");
  const Scope hero = game.spawn("Hero");
  game.play(0.25);
  check_near(game.transform(hero, "Torch").origin, {1, 0.5F, 1});
  REQUIRE(game.entities.set_position(game.actors.entity(hero), {10, 0, 0}));
  game.world.step(0.25);
  check_near(game.transform(hero, "Torch").origin, {11, 1, 1});
  check_near(game.actors.socket_transform(game.actors.model(hero), "hand")->origin, {11, 1, 0});
  check_near(game.transform(hero, "Once").origin, {1, 0, 1});
}

TEST_CASE("a unit's rotation and scale, and its model's own scale, move the sockets") {
  Scenario game(R"(
Giant: {Extends: Figure, AssetLayerScale: 3}
Torch: {Type: GameDataActorSite, Socket: hand, Offset: [0, 1, 0]}
Hero: {Type: GameDataUnit, Model: Giant, ActorArray: [Torch], Rotation: [0, 90, 0],
       ScaleVector: [2, 2, 2]})");
  const Scope hero = game.spawn("Hero");
  check_near(game.transform(hero, "Torch").origin, {0, 2, -6});
  const Frame frame = game.world.frame();
  REQUIRE(frame.meshes.size() == 1);
  check_near(frame.meshes[0].transform.origin, {0, 0, -6});
  check_near(frame.meshes[0].transform.y, {0, 6, 0});
}

TEST_CASE("a scope's model has the sockets, wherever it stands in the list") {
  Scenario game(R"(
Torch: {Type: GameDataActorSite, Socket: hand}
Statue: {Type: GameDataActorModel, Model: Figure, Offset: [0, 5, 0]}
Shrine: {Type: GameDataActorScope, ActorArray: [Torch, Statue]})");
  check_near(game.transform(game.spawn("Shrine"), "Torch").origin, {1, 5, 0});
}

TEST_CASE("a socket that the model lacks is reported") {
  Scenario game(R"(
Hat: {Type: GameDataActorSite, Socket: head}
Hero: {Type: GameDataUnit, Model: Figure})");
  const Scope hero = game.spawn("Hero");
  REQUIRE(game.actors.create("Hat", hero));
  game.play(0);
  CHECK(game.history() == "created Figure at 0, created Hat at 0, missing_socket head at 0");
  check_near(game.transform(hero, "Hat").origin, {0, 0, 0});
  CHECK(game.actors.socket_transform(game.actors.model(hero), "head").code() ==
        ErrorCode::not_found);
}

TEST_CASE("a move shows in a frame too short for a step, and to an actor made after it") {
  Scenario game("Mark: {Type: GameDataActorSite}\nPin: {Extends: Mark, AttachForwardOnce: true}");
  const Scope scope = game.spawn("Mark");
  REQUIRE(game.entities.set_position(game.actors.entity(scope), {1, 0, 0}));
  CHECK(game.world.step(0.001) == 0);
  check_near(game.transform(scope, "Mark").origin, {1, 0, 0});
  REQUIRE(game.entities.set_position(game.actors.entity(scope), {2, 0, 0}));
  REQUIRE(game.actors.create("Pin", scope));
  check_near(game.transform(scope, "Pin").origin, {2, 0, 0});
}

TEST_CASE("the minimap icons of units and actors reach the frame") {
  Scenario game(R"(
Flag: {Type: GameDataActorSite, Offset: [1, 0, 0], MiniMapIcon: {ZIndex: 2}}
Fort: {Type: GameDataUnit, ActorArray: [Flag], MiniMapIcon: {ZIndex: 1}})");
  const Scope fort = game.spawn("Fort", {.transform = {{0, 0, 5}}});
  const Frame frame = game.world.frame();
  REQUIRE(frame.icons.size() == 2);
  CHECK(frame.icons[0].scope == fort);
  CHECK(frame.icons[0].icon.z_index() == 1);
  CHECK(frame.icons[1].icon.z_index() == 2);
  check_near(frame.icons[1].position, {1, 0, 5});
}

}  // namespace
}  // namespace kiln::test
