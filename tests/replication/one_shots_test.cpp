#include "replication/records.h"
#include "replication/session.h"

namespace kiln::test {
namespace {

TEST_CASE_FIXTURE(Session, "a one-shot reaches those who see the scope just then, and no others") {
  Player& seeing = join();
  Player& hidden = join();
  Player& shown_after = join();
  const Scope hero = spawn("Hero");
  frames();
  show(hero, hidden, false);
  show(hero, shown_after, false);
  SUBCASE("a transient actor") {
    must(actors.play_transient(hero, "Thud"));
  }
  SUBCASE("a transient scope that stands on it") {
    spawn("Thud", {.transient = true, .target = hero});
    frames();
  }
  SUBCASE("an impact") {
    must(actors.impact(hero));
  }
  show(hero, shown_after, true);
  Player& late = join();
  frames(2);
  show(hero, hidden, true);
  show(hero, seeing, false);
  frames();
  show(hero, seeing, true);
  frames();
  CHECK(seeing.created("Thud") == 1);
  CHECK(hidden.created("Thud") + shown_after.created("Thud") + late.created("Thud") == 0);
}

TEST_CASE_FIXTURE(Session, "a transient plays for its duration") {
  Player& ann = join();
  must(actors.play_transient(spawn("Gem"), "Glow", 2.0F));
  frames(118);
  CHECK(ann.world.effects().count() == 1);
  frames(4);
  CHECK(ann.world.effects().count() == 0);
  CHECK(ann.scope_count() == 1);
}

TEST_CASE_FIXTURE(Session,
                  "a transient plays out though its scope is killed or hidden just after") {
  Player& ann = join();
  const Scope hero = spawn("Hero");
  SUBCASE("one that the client holds") {
    frames();
  }
  SUBCASE("one that is new") {}
  move(hero, {3, 0, 0});
  must(actors.play_transient(hero, "Hit"));
  Player& bob = join();
  must(actors.play_transient(hero, "Hit"));
  show(hero, bob, false);
  must(actors.kill(hero));
  frames(15);
  CHECK(ann.world.frame().voices.size() == 2);
  CHECK(bob.world.frame().meshes.empty());
  REQUIRE(bob.world.frame().voices.size() == 1);
  check_near(must(bob.actors.context(bob.actors.next_scope())).position, {3, 0, 0});
  frames(60);
  CHECK(ann.scope_count() + bob.scope_count() == 0);
}

TEST_CASE_FIXTURE(Session,
                  "a transient sees the slots and the source that its scope had just then") {
  Player& ann = join();
  const Scope buff = spawn("Buff", {.position = Vector3{}});
  frames();
  const Scope archer = spawn("Gem");
  must(actors.set_source(buff, archer));
  must(actors.set_slot(buff, "charge", "Glow"));
  must(actors.play_transient(buff, "Ping"));
  must(actors.clear_slot(buff, "charge"));
  frames();
  CHECK(ann.created("Glow") == 1);
  int from_archer = 0;
  for (Scope scope = ann.actors.next_scope(); scope; scope = ann.actors.next_scope(scope)) {
    const ScopeContext context = must(ann.actors.context(scope));
    from_archer += context.transient && context.source == ann[archer] ? 1 : 0;
  }
  CHECK(from_archer == 1);
}

TEST_CASE_FIXTURE(Session,
                  "a transient scope is sent even if its shell has gone by the collection") {
  Player& ann = join();
  Player& bob = join();
  const Scope hit = spawn("Hit", {.transform = {{2, 0, 0}}, .transient = true});
  show(hit, bob, false);
  Player& late = join();
  world.step(0.1);
  REQUIRE_FALSE(actors.alive(hit));
  frames(20);
  CHECK(ann.world.frame().voices.size() == 1);
  check_near(ann.position(ann.actors.next_scope()), {2, 0, 0});
  CHECK(bob.created("Ping") + late.created("Ping") == 0);
  frames(20);
  CHECK(ann.scope_count() == 0);
  CHECK(ann.entities.count() == 0);
}

TEST_CASE_FIXTURE(Session,
                  "a transient scope with a duration is followed, killed and not replayed") {
  Player& ann = join();
  const Scope glow = spawn("Glow", {.duration = 10.0F});
  frames(5);
  Player& late = join();
  move(glow, {1, 0, 0});
  frames(5);
  check_near(ann.position(ann[glow]), {1, 0, 0});
  CHECK(late.scope_count() == 0);
  must(actors.kill(glow));
  frames();
  CHECK(ann.scope_count() == 0);
}

TEST_CASE_FIXTURE(Session, "a client that is never collected costs no more as time passes") {
  Player& ann = join();
  const Scope hero = spawn("Hero");
  const Scope doomed = spawn("Hero");
  frames();
  const auto play_on = [&](int rounds) {
    for (int round = 0; round < rounds; ++round) {
      move(hero, {static_cast<float>(round), 0, 0});
      must(actors.play_transient(doomed, "Mark"));
      must(actors.kill(spawn(Id())));
    }
  };
  play_on(replication::max_one_shots / 2 + 10);
  const std::size_t held = memory.allocator.bytes_held;
  const Backlog before = must(server->backlog(ann.id));
  play_on(100);
  CHECK(memory.allocator.bytes_held == held);
  CHECK(must(server->backlog(ann.id)).bytes == before.bytes);
  CHECK(must(server->backlog(ann.id)).dropped == 110);

  must(actors.kill(doomed));
  deliver(ann);
  CHECK(must(server->backlog(ann.id)).bytes == 0);
  CHECK(ann.client->scope_count() == 1);
  check_near(ann.position(ann[hero]), {99, 0, 0});
}

TEST_CASE_FIXTURE(Session, "a sound with no actor reaches a client wherever an actor can") {
  Player& ann = join();
  const Scope hero = spawn("Hero");
  must(actors.play_transient(hero, "Beep"));
  must(actors.set_slot(hero, "voice", "Beep"));
  spawn("Beep", {.transient = true});
  frames();
  CHECK(ann.world.frame().voices.size() == 3);
  frames(30);
  CHECK(ann.world.frame().voices.empty());
  CHECK(ann.scope_count() == 1);
}

TEST_CASE_FIXTURE(Session, "a transient that loops ends though its scope is hidden just after") {
  Player& ann = join();
  const Scope gem = spawn("Gem");
  frames();
  must(actors.play_transient(gem, "Glow"));
  show(gem, ann, false);
  frames(295);
  CHECK(ann.world.effects().count() == 1);
  frames(10);
  CHECK(ann.world.effects().count() == 0);
  CHECK(ann.scope_count() == 0);
}

TEST_CASE_FIXTURE(Session, "a one-shot that stays in its scope is over for one who sees it late") {
  Player& ann = join();
  Player& back = join();
  const Scope star = spawn("Star");
  must(actors.set_slot(star, "call", "Chime"));
  frames(2);
  CHECK(ann.world.frame().voices.size() == 2);
  show(star, back, false);
  frames(150);
  show(star, back, true);
  Player& late = join();
  frames(2);
  for (Player* player : {&back, &late}) {
    CHECK(player->world.frame().voices.empty());
    REQUIRE(player->world.frame().meshes.size() == 1);
    CHECK(player->world.frame().meshes[0].color.g == ann.world.frame().meshes[0].color.g);
    // They are still there to be played.
    must(player->actors.play(player->actors.find((*player)[star], "Chime")));
    CHECK(player->world.frame().voices.size() == 1);
  }
}

}  // namespace
}  // namespace kiln::test
