#include "kiln/segments.h"
#include "replication/session.h"

namespace kiln::test {
namespace {

TEST_CASE_FIXTURE(Session, "a hidden scope costs its client no bytes, and is rebuilt when shown") {
  Player& ann = join();
  Player& bob = join();
  frames();
  const Scope herald = spawn("Herald");
  show(herald, bob, false);
  frames();
  CHECK(ann[herald]);
  CHECK(bob.last_size == 0);
  move(herald, {4, 0, 0});
  must(actors.set_slot(herald, "aura", "Glow"));
  frames();
  CHECK(bob.last_size == 0);

  show(herald, ann, false);
  show(herald, bob, true);
  frames();
  CHECK(ann.scope_count() == 0);
  CHECK(ann.entities.count() == 0);
  check_near(bob.position(bob[herald]), {4, 0, 0});
  CHECK(bob.created("Glow") == 1);
  CHECK(bob.created("Ping") == 0);
}

TEST_CASE_FIXTURE(Session, "hiding and showing between two messages changes nothing") {
  Player& ann = join();
  const Scope hero = spawn("Hero");
  frames();
  const Scope copy = ann[hero];
  show(hero, ann, false);
  move(hero, {1, 0, 0});
  show(hero, ann, true);
  frames();
  CHECK(ann[hero] == copy);
  check_near(ann.position(copy), {1, 0, 0});
}

TEST_CASE_FIXTURE(Session, "a client is not told where a scope went once it was hidden") {
  Player& ann = join();
  const Scope hero = spawn("Hero");
  frames();
  show(hero, ann, false);
  move(hero, {1, 2, 3});
  must(actors.kill(hero));
  frames();
  CHECK(ann.last_size == 9);  // The envelope, and a head.
  CHECK(ann.scope_count() == 0);
}

TEST_CASE("scopes may be hidden by default, and shown to all who come") {
  Session session({.visible_by_default = false});
  Player& ann = session.join();
  const Scope secret = session.spawn("Hero");
  const Scope known = session.spawn("Hero");
  const Scope buff = session.spawn("Buff", {.owner = known});
  must(session.server->set_visible(known, true));
  Player& bob = session.join();
  session.frames();
  for (const Player* player : {&ann, &bob}) {
    CHECK_FALSE((*player)[secret]);
    CHECK((*player)[known]);
    CHECK((*player)[buff]);
  }
}

TEST_CASE_FIXTURE(Session, "a scope is seen only with its owner and the scope that it stands on") {
  Player& ann = join();
  const Scope witch = spawn("Hero");
  const Scope victim = spawn("Hero");
  const Scope curse = spawn("Buff", {.owner = witch, .target = victim});
  const Scope echo = spawn("Buff", {.owner = curse});
  frames();
  for (const Scope needed : {witch, victim}) {
    show(needed, ann, false);
    CHECK_FALSE(server->visible(echo, ann.id));
    frames();
    CHECK(ann.scope_count() == 1);
    show(needed, ann, true);
    frames();
    CHECK(ann.scope_count() == 4);
    CHECK(ann.actors.parent(ann.actors.find(ann[echo], "Ring")) == ann.actors.model(ann[victim]));
  }
  show(curse, ann, false);
  frames();
  CHECK(ann.scope_count() == 2);
}

TEST_CASE_FIXTURE(Session, "a scope that moves to another target takes on that one's visibility") {
  Player& ann = join();
  const Scope first = spawn("Hero");
  const Scope mark = spawn("Buff", {.target = first});
  frames();
  const Actor ring = ann.actors.find(ann[mark], "Ring");
  const Scope second = spawn("Hero");
  must(actors.set_target(mark, second));
  must(actors.destroy(first));
  const Scope third = spawn("Hero");
  show(third, ann, false);
  frames();
  CHECK(ann.actors.parent(ring) == ann.actors.model(ann[second]));
  must(actors.set_target(mark, third));
  frames();
  CHECK_FALSE(ann[mark]);
}

TEST_CASE_FIXTURE(Session, "what stood on a hidden scope stays hidden when that goes") {
  Player& ann = join();
  const Scope spy = spawn("Gem");
  const Scope glow = spawn("Glow", {.target = spy});
  must(server->set_visible(spy, false));
  must(actors.destroy(spy));
  Player& bob = join();
  frames();
  CHECK(ann.scope_count() + bob.scope_count() == 0);
  show(glow, ann, true);
  frames();
  CHECK(ann[glow]);
}

TEST_CASE_FIXTURE(Session, "what stood on a corpse is shown where that lay, once it has gone") {
  const Scope gem = spawn("Gem");
  const Scope glow = spawn("Glow", {.target = gem});
  move(gem, {6, 0, 0});
  must(actors.kill(gem));
  Player& ann = join();
  frames(32);
  check_near(must(ann.actors.context(ann[glow])).position, {6, 0, 0});
}

TEST_CASE_FIXTURE(Session, "a scope that stands on one that it owns is shown all the same") {
  const Scope mark = spawn("Buff", {.position = Vector3{}});
  const Scope pet = spawn("Hero", {.owner = mark});
  must(actors.set_target(mark, pet));
  Player& ann = join();
  frames();
  CHECK(must(ann.actors.context(ann[mark])).target == ann[pet]);
}

TEST_CASE_FIXTURE(Session, "a source that the client cannot see is absent until it can") {
  Player& ann = join();
  const Scope sniper = spawn("Hero");
  const Scope victim = spawn("Hero");
  const Scope beam = spawn("Buff", {.target = victim, .source = sniper});
  const auto source = [&] { return must(ann.actors.context(ann[beam])).source; };
  for (int round = 0; round < 2; ++round) {
    show(sniper, ann, false);
    frames();
    CHECK_FALSE(ann.actors.alive(source()));
    show(sniper, ann, true);
    frames();
    CHECK(source() == ann[sniper]);
  }
  CHECK(ann.created("Ring") == 1);
  must(actors.set_source(beam, {}));
  frames();
  CHECK_FALSE(source());
}

TEST_CASE_FIXTURE(Session, "a beam hides with its source, and comes back with it") {
  Player& ann = join();
  const Scope sniper = spawn("Hero", {.transform = {{5, 0, 0}}});
  const Scope shot = spawn("Bolt", {.target = spawn("Hero"), .source = sniper});
  for (const bool shown : {false, true, false, true}) {
    show(sniper, ann, shown);
    frames(40);
    const EndPoints ends = must(ann.world.segments().ends(ann.actors.find(ann[shot], "Bolt")));
    CHECK(ends.launch.has_value() == shown);
    CHECK(ann.world.frame().particles.strips.vertices.empty() == !shown);
  }
  CHECK(ann.created("Bolt") == 1);
}

TEST_CASE_FIXTURE(Session, "a long chain of owners is shown and hidden without recursion") {
  const Scope first = spawn(Id());
  Scope last = first;
  for (int link = 1; link < 500; ++link) {
    last = spawn(Id(), {.owner = last});
  }
  Player& ann = join();
  frames();
  CHECK(ann.scope_count() == 500);
  show(first, ann, false);
  frames();
  CHECK(ann.scope_count() == 0);
}

TEST_CASE_FIXTURE(Session, "an actor detaches when its scope ends, but not when it is hidden") {
  Player& ann = join();
  const Scope hero = spawn("Hero");
  must(actors.set_slot(hero, "trail", "Trail"));
  spawn("Trail", {.owner = hero});
  spawn("Trail", {.target = hero});
  for (const bool shown : {true, false, true, false, true}) {
    show(hero, ann, shown);
    frames();
    CHECK(ann.world.effects().count() == (shown ? 3 : 0));
  }
  SUBCASE("destroyed") {
    must(actors.destroy(hero));
    frames();
    CHECK(ann.world.effects().count() == 3);
  }
  SUBCASE("disconnected") {
    ann.client.reset();
    CHECK(ann.world.effects().count() == 0);
  }
}

}  // namespace
}  // namespace kiln::test
