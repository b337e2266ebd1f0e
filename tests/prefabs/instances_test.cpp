#include "prefabs/prefab_game.h"

namespace kiln::test {
namespace {

struct Camping : PrefabGame {
  Camping()
      : PrefabGame(R"(
Hero: {Type: GameDataUnit, Model: Figure}
Smoke: {Type: GameDataActorParticle, Particle: Drip}
Steel: {Type: GameDataSound, Extends: Beep, VolumeFactor: 0.5, Category: Combat}
Guard:
  Type: GameDataPrefab
  Root:
    Position: [0, 7, 0]
    Unit: Hero
    Properties: {Health: 10, Reach: 1.5, Clash: {Link: Steel}}
    Behaviours: {Note: {Word: who, Route: [[1, 2, 3]]}}
    Children:
      Hand: {Position: [1, 0, 0], Properties: {Holds: spear}, Behaviours: {Note: {}}}
Captain:
  Extends: Guard
  Root: {Properties: {Health: 20, Clash: {Copy: {Link: Steel, Fields: {FadeTime: 3}}}}}
Camp:
  Type: GameDataPrefab
  Root:
    Position: [10, 0, 0]
    Children:
      Left: {Prefab: Guard, Position: [1, 2, 3], Properties: {Reach: 4}, Behaviours: {Note: {Speed: 2}}}
      Right: {Prefab: Captain}
      Fire: {Scope: Smoke}
      Map: {Kind: Entity2D, Position: [1, 2], Rotation: 90}
Town:
  Type: GameDataLevel
  Root:
    Kind: Entity
    Behaviours: {Note: {}}
    Children:
      Eye: {Behaviours: {Camera: {FieldOfView: 40}}}
      Camp:
        Prefab: Camp
        Overrides:
          Left/Hand: {Position: [0, 0, 5], Properties: {Holds: torch}, Children: {Flame: {}}}
          Right: {Properties: {Clash: {Link: Steel}}}
Puff: {Extends: Drip, Systems: {drops: {Loop: false, StopAction: Callback}}}
Fuse: {Type: GameDataActorParticle, Particle: Puff}
Bomb: {Type: GameDataPrefab, Root: {Scope: Fuse, Behaviours: {Note: {}}, Children: {Pin: {Behaviours: {Note: {}}}}}}
Cave: {Type: GameDataLevel, Root: {Behaviours: {Note: {}}}})") {}
};

TEST_CASE_FIXTURE(Camping, "an instance is outside the tree, and ready sees what was set first") {
  const Entity guard = must(prefabs.instantiate("Guard"));
  play(1);
  CHECK(journal.take().empty());
  CHECK(entities.detached({}) == 1);
  CHECK(world.frame().meshes.empty());
  CHECK(must(entities.kind(guard)) == EntityKind::spatial);
  REQUIRE(entities.set_property(guard, "Note.Speed", 5));
  REQUIRE(entities.set_position(guard, {1, 2, 3}));
  journal.then = [&](std::string_view callback, Behaviour& note) {
    if (callback == "ready" && note.entity() == guard) {
      CHECK(note.property("Speed") == Property(5.0F));
      CHECK(actors.model(actors.scope_of(guard)));
      check_near(position("Hand", guard), {12, 2, 3});
    }
  };
  REQUIRE(entities.add_child(must(entities.create("Hill", {{10, 0, 0}})), guard));
  CHECK(journal.take() == "enter:Guard enter:Hand ready:Hand ready:Guard");
  CHECK(world.frame().meshes.size() == 1);
}

TEST_CASE_FIXTURE(Camping, "what is no prefab is refused, and leaves nothing") {
  CHECK(prefabs.instantiate("Nothing").code() == ErrorCode::not_found);
  CHECK(prefabs.instantiate("Beep").code() == ErrorCode::wrong_type);
  CHECK(entities.count() == 0);
}

TEST_CASE_FIXTURE(Camping, "an instance keeps all of its prefab that it does not write") {
  const Entity camp = place("Camp");
  check_near(position("Camp/Left"), {11, 2, 3});
  check_near(position("Camp/Right/Hand"), {11, 7, 0});
  const Entity left = entities.find("Left", camp);
  CHECK(entities.property(left, "Reach") == Property(4.0F));
  CHECK(entities.property(left, "Health") == Property(10));
  CHECK(entities.property(left, "Note.Speed") == Property(2.0F));
  CHECK(entities.property(left, "Note.Word") == Property("who"));
  CHECK(entities.property(left, "Note.Route").item(0) == Property(Vector3{1, 2, 3}));
  CHECK(entities.set_property(left, "Note.Route", 1).code() == ErrorCode::wrong_type);
  CHECK(entities.property(entities.find("Left/Hand", camp), "Note.Word") == Property("halt"));
  CHECK(entities.property(entities.find("Right", camp), "Health") == Property(20));
  CHECK(must(entities.local_transform_2d(entities.find("Map", camp))).degrees ==
        doctest::Approx(90));
  CHECK(entities.owner(left) == camp);
  CHECK(entities.owner(entities.find("Hand", left)) == left);
}

TEST_CASE_FIXTURE(Camping, "an override reaches through nested prefabs by its path") {
  const Entity town = place("Town");
  check_near(position("Town/Camp/Left/Hand/Flame"), {11, 2, 8});
  CHECK(entities.property(entities.find("Town/Camp/Left/Hand"), "Holds") == Property("torch"));
  CHECK(entities.property(entities.find("Town/Camp/Right/Hand"), "Holds") == Property("spear"));
  CHECK(entities.owner(entities.find("Town/Camp/Left/Hand/Flame")) == town);
  CHECK(must(entities.resource_field(entities.find("Town/Camp/Right"), "Clash", "FadeTime")) !=
        Property(3.0F));
}

TEST_CASE_FIXTURE(Camping, "the host finds cameras and reads their fields, with no class") {
  const Entity town = place("Town");
  std::array<Entity, 2> cameras{};
  REQUIRE(entities.with_behaviour("Camera", cameras) == 1);
  CHECK(entities.property(cameras[0], "Camera.FieldOfView") == Property(40.0F));
  CHECK(entities.property(cameras[0], "Camera.Projection") == Property("Perspective"));
  CHECK(entities.behaviour(cameras[0], "Camera") == nullptr);
  REQUIRE(entities.remove_child(town));
  CHECK(entities.with_behaviour("Camera", cameras) == 0);
}

TEST_CASE("a behaviour with no class is reported once") {
  const PrefabProject project(
      "Lone: {Type: GameDataPrefab, Root: {Behaviours: {Note: {}, Body: {}}}}");
  World world = must(World::create());
  REQUIRE(world.content().mount(project.build().c_str()));
  REQUIRE(world.prefabs().spawn({.prefab = "Lone"}));
  REQUIRE(world.prefabs().spawn({.prefab = "Lone"}));
  world.step(0);
  REQUIRE(world.events().size() == 1);
  CHECK(world.events()[0].name == "no class is registered for the behaviour `Note`");
}

TEST_CASE_FIXTURE(Camping,
                  "instances have their own entities, and share a resource until one copies it") {
  const Entity first = place("Guard");
  const Entity second = place("Guard");
  REQUIRE(entities.set_position(first, {9, 9, 9}));
  REQUIRE(entities.set_property(first, "Health", 1));
  check_near(position(".", second), {0, 7, 0});
  CHECK(entities.property(place("Guard"), "Health") == Property(10));

  const auto volume = [&](Entity entity) {
    return must(entities.resource_field(entity, "Clash", "VolumeFactor"));
  };
  CHECK(volume(second) == Property(0.5F));
  CHECK(must(entities.resource_field(first, "Clash", "Category")) == Property("Combat"));
  REQUIRE(entities.set_resource_field(first, "Clash", "VolumeFactor", 0.25));
  CHECK(volume(second) == Property(0.25F));
  REQUIRE(entities.copy_resource(first, "Clash"));
  REQUIRE(entities.set_resource_field(second, "Clash", "VolumeFactor", 1));
  CHECK(volume(first) == Property(0.25F));
  REQUIRE(entities.set_resource_field(first, "Clash", "VolumeFactor", 0));
  CHECK(volume(second) == Property(1.0F));
  CHECK(entities.properties(first, {}) == entities.properties(second, {}));

  const Entity captain = place("Captain");
  CHECK(volume(captain) == Property(0.5F));
  CHECK(must(entities.resource_field(captain, "Clash", "FadeTime")) == Property(3.0F));
  CHECK(entities.set_resource_field(first, "Clash", "VolumeFactor", "loud").code() ==
        ErrorCode::wrong_type);
  CHECK(entities.resource_field(first, "Clash", "Pitch").code() == ErrorCode::not_found);
  CHECK(entities.copy_resource(first, "Health").code() == ErrorCode::wrong_type);
}

TEST_CASE_FIXTURE(Camping, "a unit's actors last while its entity is in the tree") {
  const Entity camp = place("Camp");
  play(10);
  CHECK(world.frame().meshes.size() == 2);
  CHECK_FALSE(world.frame().particles.instances.empty());
  REQUIRE(entities.remove_child(camp));
  play(1);
  CHECK(world.frame().meshes.empty());
  CHECK(world.frame().particles.instances.empty());
  REQUIRE(entities.add_child({}, camp));
  REQUIRE(entities.remove_child(camp));
  REQUIRE(entities.add_child({}, camp));
  play(1);
  CHECK(world.frame().meshes.size() == 2);
  REQUIRE(actors.destroy(actors.scope_of(entities.find("Camp/Left"))));
  CHECK(entities.find("Camp/Left"));
}

TEST_CASE_FIXTURE(Camping,
                  "a system's stop reaches its entity's behaviours once, paused ones too") {
  const Entity bomb = place("Bomb");
  entities.behaviour(bomb, "Note")->set_stepping(false);
  journal.take();
  journal.wanted = "stopped";
  journal.then = [&](std::string_view callback, Behaviour& /*note*/) {
    if (callback == "stopped") {
      REQUIRE(entities.destroy(bomb));
    }
  };
  play(85);
  CHECK(journal.take().empty());
  world.step(0.25);
  CHECK(journal.take() == "stopped:Bomb");
  CHECK(entities.count() == 0);
}

TEST_CASE_FIXTURE(Camping, "what a step callback moves is drawn there in the same frame") {
  const Entity guard = place("Guard");
  for (const std::string_view mover : {"physics", "frame"}) {
    const auto x = static_cast<float>(mover.size());
    journal.then = [&](std::string_view callback, Behaviour& /*note*/) {
      if (callback == mover) {
        REQUIRE(entities.set_position(guard, {x, 0, 0}));
      }
    };
    play(1);
    check_near(must(actors.transform(actors.model(actors.scope_of(guard)))).origin, {x, 0, 0});
  }
}

TEST_CASE_FIXTURE(Camping,
                  "a level changes between frames, and takes what was spawned in it along") {
  journal.wanted = "loaded created exit begin";
  REQUIRE(prefabs.change_level("Cave"));
  CHECK_FALSE(prefabs.level());
  play(1);
  CHECK(journal.take() == "loaded:Cave begin:Cave");
  CHECK(world.events()[0].kind == Event::Kind::level_changed);
  const Entity guard = place("Guard");
  CHECK(entities.parent(guard) == prefabs.level());
  CHECK(journal.take() == "created:Guard created:Hand begin:Guard begin:Hand");

  journal.then = [&](std::string_view callback, Behaviour& note) {
    if (callback == "physics" && note.entity() == guard) {
      REQUIRE(prefabs.change_level("Town"));
      REQUIRE(prefabs.change_level("Cave"));
    }
  };
  world.step(0.1);
  CHECK(entities.in_tree(guard));
  world.step(0);
  CHECK(journal.take() == "exit:Hand exit:Guard exit:Cave loaded:Cave begin:Cave");
  CHECK(entities.name(prefabs.level()) == "Cave");
  CHECK(entities.count() == 1);
  CHECK_FALSE(actors.next_scope());
  REQUIRE(prefabs.change_level(Id()));
  play(1);
  CHECK(entities.count() == 0);
}

TEST_CASE_FIXTURE(Camping, "a level that fails to load leaves the old one running") {
  REQUIRE(prefabs.change_level("Cave"));
  play(1);
  const Entity cave = prefabs.level();
  CHECK(prefabs.change_level("Nowhere").code() == ErrorCode::not_found);
  CHECK(prefabs.change_level("Beep").code() == ErrorCode::wrong_type);
  journal.wanted = "physics exit";
  journal.take();
  int refusals = 0;
  for (std::size_t more = 0;; ++more, ++refusals) {
    memory.allowed = memory.allocations + more;
    const Status status = prefabs.change_level("Town");
    memory.allowed = SIZE_MAX;
    if (status) {
      break;
    }
    REQUIRE(status.code() == ErrorCode::out_of_memory);
    play(1);
    REQUIRE(journal.take() == "physics:Cave");
    REQUIRE((prefabs.level() == cave && entities.count() == 1 && journal.live == 1));
  }
  CHECK(refusals > 5);
  play(1);
  check_near(position("Town/Camp/Left/Hand/Flame"), {11, 2, 8});
}

TEST_CASE_FIXTURE(Camping,
                  "an instance outlives its pack's contents, and the next one is the new") {
  const Entity old = place("Guard");
  const PrefabProject mod("Guard: {Type: GameDataPrefab, Root: {Properties: {Health: 99}}}");
  REQUIRE(world.content().mount(mod.build().c_str()));
  CHECK(entities.property(place("Guard"), "Health") == Property(99));
  CHECK(entities.property(old, "Note.Word") == Property("who"));
  const Result<Entity> town = prefabs.instantiate("Town");
  CHECK(std::string(town.message()) ==
        "`Town` overrides `Left/Hand`, which its prefab does not have");
}

TEST_CASE("an entity keeps as much of a transform as its kind can have") {
  PrefabGame game(R"(
Post: {Type: GameDataPrefab, Root: {Position: [1, 2, 3], Scale: [4, 5, 6], Children: {Top: {}}}}
Yard:
  Type: GameDataPrefab
  Root:
    Children:
      Flat: {Prefab: Post, Kind: Entity2D, Rotation: [40, 50, 90]}
      Plain: {Prefab: Post, Kind: Entity})");
  game.place("Yard");
  check_near(game.position("Yard/Flat/Top"), {1, 2, 0});
  check_near(game.position("Yard/Plain/Top"), {0, 0, 0});
  CHECK(must(game.entities.local_transform_2d(game.entities.find("Yard/Flat"))).degrees ==
        doctest::Approx(90));
}

TEST_CASE_FIXTURE(Camping, "what a level spawns in any of its phases ends with it") {
  journal.then = [&](std::string_view callback, Behaviour& note) {
    if (note.entity() == prefabs.level() && callback != "physics" && callback != "frame") {
      CHECK(entities.parent(place("Hero")) == note.entity());
    }
  };
  REQUIRE(prefabs.change_level("Cave"));
  play(1);
  CHECK(world.frame().meshes.size() == 8);
  REQUIRE(prefabs.change_level(Id()));
  play(1);
  CHECK(entities.count() == 0);
}

TEST_CASE("every field that content changes in a copy reaches the game, also once it is packed") {
  PrefabGame game(R"(
Hero: {Type: GameDataUnit, Filter: [Air]}
Smoke: {Type: GameDataActorParticle, Particle: Drip}
Hum: {Extends: Beep, LoopStart: 0.25}
Box:
  Type: GameDataPrefab
  Root:
    Properties:
      Who: {Copy: {Link: Hero, Fields: {Filter: [Unit, Hero], ActorArray: [{Link: Smoke}]}}}
      Noise: {Copy: {Link: Hum, Fields: {LoopStart: null}}})");
  const Entity box = game.place("Box");
  for (const Entity entity :
       {box, must(game.prefabs.instantiate_packed(must(game.prefabs.pack(box))))}) {
    CHECK(must(game.entities.resource_field(entity, "Who", "Filter")) == Property(3));
    CHECK(must(game.entities.resource_field(entity, "Who", "ActorArray")).item(0) ==
          Property(Id("Smoke")));
    CHECK_FALSE(must(game.entities.resource_field(entity, "Noise", "LoopStart")));
  }
  REQUIRE(game.entities.set_property(box, "Noise", Id("Beep")));
  REQUIRE(game.entities.copy_resource(box, "Noise"));
  REQUIRE(game.entities.set_property(box, "Noise", Id("Hum")));
  REQUIRE(game.entities.copy_resource(box, "Noise"));
  CHECK(must(game.entities.resource_field(box, "Noise", "LoopStart")) == Property(0.25F));
}

TEST_CASE("a prefab that a mod makes too large is refused before it is expanded") {
  const auto prefab = [](std::string_view id, std::string_view child) {
    std::string text = std::string(id) + ": {Type: GameDataPrefab, Root: {Children: {";
    for (int index = 0; index < 1000; ++index) {
      text.append("c").append(std::to_string(index)).append(": ").append(child).append(", ");
    }
    return text + "}}}\n";
  };
  PrefabGame game("Tree: {Type: GameDataPrefab, Root: {}}\n" + prefab("Wood", "{Prefab: Tree}"));
  const PrefabProject mod(prefab("Tree", "{}"));
  REQUIRE(game.world.content().mount(mod.build().c_str()));
  REQUIRE(game.prefabs.instantiate("Tree"));
  CHECK(std::string(game.prefabs.instantiate("Wood").message()) ==
        "`Wood` expands to more than 1000000 entities");
  game.memory.allowed = game.memory.allocations + 16;  // Only enough to list what it nests.
  CHECK(game.prefabs.instantiate("Wood").code() == ErrorCode::limit_exceeded);
}

}  // namespace
}  // namespace kiln::test
