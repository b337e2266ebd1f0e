#include <doctest/doctest.h>

#include <string>

#include "support/scenario.h"

namespace kiln::test {
namespace {

struct Slotted : Scenario {
  Slotted()
      : Scenario(R"(
Aura: {Type: GameDataActorParticle, Particle: Drip, Fade: true}
Glove: {Type: GameDataActorSite, Socket: hand}
Ping: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1, KillOnFinish: true}
Slow: {Extends: Beep, FadeTime: 1}
Solo: {Type: GameDataActorSound, Sound: [Slow], MaxInstanceCount: 1}
Statue: {Type: GameDataActorModel, Model: Figure}
Tall: {Extends: Statue, Offset: [0, 5, 0]})") {}

  ActorSlot get(std::string_view name) { return actors.slot(scope, name).value_or(ActorSlot{}); }

  Scope scope = spawn(Id());
};

TEST_CASE_FIXTURE(Slotted, "a slot that is set to the same id restarts only when asked") {
  REQUIRE(actors.set_slot(scope, "aura", "Aura"));
  const ActorSlot first = get("aura");
  CHECK(first.id.name == "Aura");
  play(0.25);
  REQUIRE(actors.set_slot(scope, "aura", "Aura"));
  CHECK(get("aura").actor == first.actor);
  CHECK(get("aura").version == first.version);

  REQUIRE(actors.set_slot(scope, "aura", "Aura", SameId::restarts));
  CHECK(get("aura").actor != first.actor);
  CHECK(get("aura").version > first.version);
  CHECK(actors.alive(first.actor));
  play(0.6);
  CHECK_FALSE(actors.alive(first.actor));
}

TEST_CASE_FIXTURE(Slotted, "a slot that is cleared kills its actor, and has a new version later") {
  REQUIRE(actors.set_slot(scope, "hand", "Glove"));
  const ActorSlot first = get("hand");
  REQUIRE(actors.clear_slot(scope, "hand"));
  CHECK_FALSE(actors.alive(first.actor));
  CHECK_FALSE(actors.slot(scope, "hand"));
  CHECK(actors.clear_slot(scope, "hand"));
  REQUIRE(actors.set_slot(scope, "hand", "Glove"));
  CHECK(get("hand").version > first.version);
}

TEST_CASE_FIXTURE(Slotted, "a slot stays set after its actor has finished") {
  REQUIRE(actors.set_slot(scope, "call", "Ping"));
  play(0.5);
  REQUIRE(actors.set_slot(scope, "call", "Ping"));
  CHECK(get("call").id == Id("Ping"));
  CHECK_FALSE(actors.alive(get("call").actor));
}

TEST_CASE_FIXTURE(Slotted, "actors move to the model in a slot, in whatever order they are set") {
  REQUIRE(actors.set_slot(scope, "hand", "Glove"));
  const Scope buff = spawn("Glove", {.owner = scope});
  const auto check_gloves = [&](Vector3 expected) {
    check_near(transform(scope, "Glove").origin, expected);
    check_near(transform(buff, "Glove").origin, expected);
  };
  REQUIRE(actors.set_slot(scope, "body", "Statue"));
  check_gloves({1, 0, 0});
  REQUIRE(actors.set_slot(scope, "body", "Tall"));
  CHECK(actors.model(scope) == get("body").actor);
  check_gloves({1, 5, 0});
  REQUIRE(actors.clear_slot(scope, "body"));
  check_gloves({0, 0, 0});
}

TEST_CASE_FIXTURE(Slotted, "slots are walked oldest first, up to their limit") {
  for (std::uint32_t index = 0; index < Actors::max_slots; ++index) {
    REQUIRE(actors.set_slot(scope, std::to_string(index), "Glove"));
  }
  CHECK(actors.set_slot(scope, "more", "Glove").code() == ErrorCode::limit_exceeded);
  CHECK(actors.set_slot(scope, "7", "Aura"));
  REQUIRE(actors.clear_slot(scope, "0"));
  std::uint32_t count = 0;
  for (auto slot = actors.next_slot(scope); slot; slot = actors.next_slot(scope, slot->name)) {
    CHECK(slot->name == std::to_string(++count));
  }
  CHECK(count == Actors::max_slots - 1);
}

TEST_CASE_FIXTURE(Slotted, "a slot that cannot be set keeps what it had") {
  REQUIRE(actors.set_slot(scope, "aura", "Aura"));
  const std::uint64_t before = world.state_hash();
  const std::string longest(Actors::max_slot_name, 'a');
  CHECK(actors.set_slot(scope, "aura", "Figure").code() == ErrorCode::wrong_type);
  CHECK(actors.set_slot(scope, "aura", "Nothing").code() == ErrorCode::not_found);
  CHECK(actors.set_slot(scope, "", "Aura").code() == ErrorCode::invalid_argument);
  CHECK(actors.set_slot(scope, longest + "a", "Aura").code() == ErrorCode::limit_exceeded);
  CHECK(world.state_hash() == before);
  CHECK(actors.set_slot(scope, longest, "Aura"));
  play(0.1);
  REQUIRE(actors.kill(scope));
  CHECK(actors.set_slot(scope, "aura", "Glove").code() == ErrorCode::invalid_state);
}

TEST_CASE_FIXTURE(Slotted, "when the slot of the model is cleared, the next model takes over") {
  REQUIRE(actors.set_slot(scope, "mount", "Statue"));
  REQUIRE(actors.set_slot(scope, "rider", "Tall"));
  REQUIRE(actors.set_slot(scope, "hand", "Glove"));
  REQUIRE(actors.clear_slot(scope, "mount"));
  CHECK(actors.model(scope) == get("rider").actor);
  check_near(transform(scope, "Glove").origin, {1, 5, 0});
}

TEST_CASE_FIXTURE(Slotted, "a sound that leaves its slot makes way for the next") {
  for (int round = 0; round < 4; ++round) {
    if (round == 3) {
      REQUIRE(actors.clear_slot(scope, "call"));
    }
    REQUIRE(actors.set_slot(scope, "call", "Solo", SameId::restarts));
    play(0.25);
    REQUIRE_FALSE(world.frame().voices.empty());
    CHECK(world.frame().voices.back().actor == get("call").actor);
  }
  play(2);
  REQUIRE(actors.set_slot(scope, "other", "Solo"));
  CHECK(world.frame().voices.size() == 1);
}

TEST_CASE_FIXTURE(Slotted, "actors move to a model that is created, as to one in a slot") {
  REQUIRE(actors.set_slot(scope, "hand", "Glove"));
  const Scope buff = spawn("Glove", {.owner = scope});
  REQUIRE(actors.create("Tall", scope));
  check_near(transform(scope, "Glove").origin, {1, 5, 0});
  check_near(transform(buff, "Glove").origin, {1, 5, 0});
}

}  // namespace
}  // namespace kiln::test
