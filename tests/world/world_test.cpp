#include <doctest/doctest.h>

#include <cfenv>
#include <cstring>
#include <limits>
#include <random>
#include <vector>

#include "kiln/content/units.h"
#include "support/rationed_allocator.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

constexpr std::string_view cast = R"(
Body:
  Extends: Figure
  BirthStandDeathAnimation: {StandAnimation: Wave, DeathAnimation: Fall}
  Events: [{EventName: swish, Animation: Wave}]
Trail: {Type: GameDataActorParticle, Particle: Drip, Socket: hand, Fade: true, Rotation: [7, 0, 9]}
Ping: {Type: GameDataActorSound, Sound: [Beep, Boop], LoopCount: 1, PlayMode: Sequential}
Echo: {Extends: Ping, ParentRemovalProcedure: Detach}
Hero: {Type: GameDataUnit, Name: Ada, Filter: [Hero], Model: Body, ActorArray: [Trail, Ping]}
Hit: {Type: GameDataActorScope, ActorArray: [Ping]})";

TEST_CASE("a definition is read through its typed view") {
  Scenario game(cast);
  const Result<content::GameDataUnit> hero =
      game.world.content().get<content::GameDataUnit>("Hero");
  REQUIRE(hero);
  CHECK(hero->name() == "Ada");
  CHECK(has_flags(hero->filter(), content::UnitFilter::hero));
  CHECK(game.world.content().get<content::GameDataUnit>("Hit").message() ==
        std::string_view("`Hit` is a GameDataActorScope, not a GameDataUnit"));
  const auto beep = game.world.content().get<content::GameDataSound>("Beep");
  CHECK(game.world.content().blob(beep->baked()->data()).size() == 8000);
}

TEST_CASE("what cannot be mounted or spawned is refused with its cause") {
  Scenario game(cast);
  CHECK(game.world.content().mount(game.project.path("absent.kpak").c_str()).code() ==
        ErrorCode::io);
  CHECK(game.world.content().mount(game.project.path("beep.wav").c_str()).code() ==
        ErrorCode::damaged);
  CHECK(game.actors.spawn("Villain").code() == ErrorCode::not_found);
  CHECK(game.actors.spawn("Figure").code() == ErrorCode::wrong_type);
  CHECK(game.entities.count() == 0);
  CHECK(game.actors.create("Hero", game.spawn("Hit")).code() == ErrorCode::wrong_type);
}

TEST_CASE("a pack is mounted from memory, and handles survive a move of the world") {
  const ScenarioProject project(cast);
  const std::string bytes = project.read(project.build().substr(project.path().size() + 1));
  std::vector<std::max_align_t> aligned(bytes.size() / sizeof(std::max_align_t) + 1);
  std::memcpy(aligned.data(), bytes.data(), bytes.size());
  World first = std::move(*World::create());
  REQUIRE(first.content().mount(std::as_bytes(std::span(aligned)).first(bytes.size())));
  const Result<Scope> hero = first.actors().spawn("Hero");
  World second = std::move(first);
  CHECK(second.actors().alive(hero.value_or({})));
  CHECK(second.frame().meshes.size() == 1);
}

TEST_CASE("stepping, drawing and killing never allocate") {
  RationedAllocator memory;
  Scenario game(cast, {.allocator = &memory});
  const Scope hero = game.spawn("Hero");
  const std::size_t warm = memory.allocations;
  for (int frame = 0; frame < 40; ++frame) {
    REQUIRE(game.entities.set_position(game.actors.entity(hero), {static_cast<float>(frame)}));
    game.world.step(0.25);
    REQUIRE(game.world.frame().particles.instances.size() > 10);
  }
  REQUIRE(game.actors.kill(hero));
  game.play(1);
  CHECK_FALSE(game.actors.alive(hero));
  CHECK(memory.allocations == warm);
}

TEST_CASE("a steady stream of short-lived scopes stops allocating") {
  RationedAllocator memory;
  Scenario game(cast, {.allocator = &memory});
  std::size_t warm = 0;
  for (int frame = 0; frame < 600; ++frame) {
    warm = frame <= 200 ? memory.allocations : warm;
    game.spawn("Hit", {.transient = true});
    game.world.step(1.0 / 60);
  }
  CHECK(game.world.frame().voices.size() == 29);
  CHECK(memory.allocations == warm);
}

TEST_CASE("any one refused allocation is an error that leaves the world whole") {
  const ScenarioProject project(cast);
  const std::string pack = project.build();
  bool succeeded = false;
  for (std::size_t allowed = 0; !succeeded; ++allowed) {
    RationedAllocator memory;
    memory.allowed = allowed;
    if (Result<World> world = World::create({.allocator = &memory})) {
      const Status mounted = world->content().mount(pack.c_str());
      const Status status = mounted ? world->actors().spawn("Hero").status() : mounted;
      succeeded = static_cast<bool>(status);
      world->step(0.1);
      if (!succeeded) {
        REQUIRE(status.code() == ErrorCode::out_of_memory);
        REQUIRE(world->entities().count() + world->effects().count() + world->events().size() == 0);
        memory.allowed = SIZE_MAX;
        REQUIRE(world->content().mount(pack.c_str()));
        REQUIRE(world->actors().spawn("Hero"));
      }
      REQUIRE(world->frame().meshes.size() == 1);
    }
    REQUIRE(memory.bytes_held == 0);
  }
}

TEST_CASE("the host's float mode neither changes the result nor is changed") {
  const auto hash_with = [](int rounding) {
    Scenario game(cast);
    std::fesetround(rounding);
    game.spawn("Hero", {.transform = {{0.1F, 0.2F, 0.3F}, {0.1F, 0.2F, 0.3F, 0.9F}}});
    game.world.step(0.25);
    game.world.frame();
    const std::uint64_t hash = game.world.state_hash();
    const volatile float least = std::numeric_limits<float>::min();
    const volatile float denormal = least / 2;
    const int afterwards = std::fegetround();
    std::fesetround(FE_TONEAREST);
    CHECK(afterwards == rounding);
    CHECK(denormal > 0);
    return hash;
  };
  CHECK(hash_with(FE_TONEAREST) == hash_with(FE_UPWARD));
}

TEST_CASE("after random creations and removals, every actor that began has ended") {
  Scenario game(cast);
  std::mt19937 random(7);
  std::vector<Scope> scopes{Scope{}};
  std::vector<Actor> actors{Actor{}};
  int balance = 0;
  const auto step = [&](double seconds) {
    game.world.step(seconds);
    game.world.frame();
    for (const Event& event : game.world.events()) {
      balance += (event.kind == Event::Kind::created) - (event.kind == Event::Kind::destroyed);
    }
  };
  const auto recent = [&](const auto& all) {
    return all[all.size() - 1 - random() % std::min<std::size_t>(all.size(), 8)];
  };
  for (int round = 0; round < 5000; ++round) {
    const Id id = std::array{"Trail", "Ping", "Echo"}[random() % 3];
    const Scope scope = recent(scopes);
    const Actor actor = recent(actors);
    switch (random() % 12) {
      case 0:
      case 1:
        scopes.push_back(
            game.actors.spawn("Hero", {.parent = game.actors.entity(scope)}).value_or({}));
        break;
      case 2:
        actors.push_back(game.actors.model(scope));
        break;
      case 3:
        actors.push_back(game.actors.create(id, scope).value_or({}));
        break;
      case 4:
      case 5:
        actors.push_back(game.actors.create(id, actor).value_or({}));
        break;
      case 6:
        static_cast<void>(game.actors.kill(scope));
        break;
      case 7:
        static_cast<void>(game.actors.kill(actor));
        break;
      case 8:
        static_cast<void>(game.actors.destroy(scope));
        break;
      case 9:
        static_cast<void>(game.actors.destroy(actor));
        break;
      case 10:
        static_cast<void>(game.entities.destroy(game.actors.entity(scope)));
        break;
      default:
        step(0.05);
    }
  }
  for (const Scope scope : scopes) {
    static_cast<void>(game.actors.kill(scope));
  }
  for (int frame = 0; frame < 12; ++frame) {
    step(0.25);
  }
  CHECK(balance == 0);
  CHECK(game.entities.count() == 0);
  CHECK(game.world.effects().count() == 0);
}

}  // namespace
}  // namespace kiln::test
