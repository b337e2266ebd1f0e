#include "replication/session.h"

namespace kiln::test {
namespace {

struct Slotted : Session {
  Slotted() {
    must(actors.set_slot(hero, "aura", "Glow"));
    frames();
  }
  Actor held(const Player& player, std::string_view name) const {
    return player.actors.slot(player[hero], name).value_or(ActorSlot{}).actor;
  }

  Player& ann = join();
  Scope hero = spawn("Hero");
};

TEST_CASE_FIXTURE(Slotted, "an unchanged slot does not restart") {
  const Actor glow = held(ann, "aura");
  must(actors.set_slot(hero, "aura", "Glow"));
  frames();
  CHECK(ann.last_size == 0);
  must(actors.set_slot(hero, "feet", "Mark"));
  frames();
  must(actors.clear_slot(hero, "feet"));
  frames();
  CHECK(ann.actors.alive(glow));
  CHECK(held(ann, "aura") == glow);
  CHECK(ann.created("Mark") == 1);
  CHECK_FALSE(ann.actors.slot(ann[hero], "feet"));
}

TEST_CASE_FIXTURE(Slotted, "a slot with another version restarts, once") {
  const Actor glow = held(ann, "aura");
  SUBCASE("as asked") {
    must(actors.set_slot(hero, "aura", "Glow", SameId::restarts));
    must(actors.set_slot(hero, "aura", "Glow", SameId::restarts));
  }
  SUBCASE("by way of another id") {
    must(actors.set_slot(hero, "aura", "Smoke"));
    must(actors.set_slot(hero, "aura", "Glow"));
  }
  SUBCASE("by way of nothing") {
    must(actors.clear_slot(hero, "aura"));
    must(actors.set_slot(hero, "aura", "Glow"));
  }
  frames();
  CHECK_FALSE(ann.actors.alive(glow));
  CHECK(ann.created("Glow") == 2);
  CHECK(ann.created("Smoke") == 0);
  CHECK(ann.actors.slot(ann[hero], "aura")->version == actors.slot(hero, "aura")->version);
}

TEST_CASE_FIXTURE(Slotted, "a slot that is cleared ends gracefully") {
  must(actors.set_slot(hero, "aura", "Smoke"));
  frames(10);
  const Actor smoke = held(ann, "aura");
  must(actors.clear_slot(hero, "aura"));
  frames(10);
  CHECK(ann.actors.alive(smoke));
  frames(25);
  CHECK_FALSE(ann.actors.alive(smoke));
}

TEST_CASE_FIXTURE(Slotted, "a late joiner gets each slot, but no one-shot that is over") {
  must(actors.set_slot(hero, "cry", "Ping"));
  frames();
  Player& bob = join();
  must(actors.set_slot(hero, "step", "Thud"));
  frames();
  CHECK(bob.actors.alive(held(bob, "aura")));
  CHECK(bob.actors.slot(bob[hero], "cry"));
  CHECK(bob.created("Ping") == 0);
  CHECK(bob.created("Thud") == 1);
  must(actors.clear_slot(hero, "aura"));
  frames();
  CHECK(ann.created("Ping") == 1);
  CHECK(bob.created("Ping") == 0);
}

TEST_CASE_FIXTURE(Slotted, "slots that the client's game set are left alone") {
  must(ann.actors.set_slot(ann[hero], "selected", "Mark"));
  must(actors.clear_slot(hero, "aura"));
  frames();
  CHECK(ann.actors.alive(held(ann, "selected")));
  CHECK_FALSE(held(ann, "aura"));
}

TEST_CASE_FIXTURE(Session, "a late joiner gets a rectangle without the parts that are over") {
  Player& ann = join();
  must(actors.set_slot(spawn("Hero"), "aim", "Arrow"));
  frames();
  Player& bob = join();
  frames();
  CHECK(ann.created("Ping") == 1);
  CHECK(bob.created("Ping") == 0);
  CHECK(bob.created("Mark") == 1);
}

}  // namespace
}  // namespace kiln::test
