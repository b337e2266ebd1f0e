// The game, played through its keys.
#include <doctest/doctest.h>

#include <sstream>

#include "arena/session.h"

namespace kiln::test {
namespace {

using doctest::Approx;

struct Playing : Session {
  Playing() : Session({}) {}

  bool shows(const std::string& text) {
    return count_of(run("report"), "text " + text + '\n') == 1;
  }

  Vector3 position_of(const std::string& path) {
    const std::string report = run("report");
    const std::string label = "entity /Arena/" + path + ' ';
    Vector3 position;
    std::istringstream(report.substr(report.find(label)).substr(label.size())) >> position.x >>
        position.y >> position.z;
    return position;
  }

  /// Plays until `event` has happened, and returns all that did.
  std::string wait_for(const std::string& event) {
    std::string events;
    for (int turn = 0; turn < 600 && count_of(events, event + '\n') == 0; ++turn) {
      events += run("wait 0.1");
    }
    REQUIRE_MESSAGE(count_of(events, event + '\n') > 0, "no ", event);
    return events;
  }
};

TEST_CASE_FIXTURE(Playing, "the knight runs at his speed, and stops at the wall") {
  press("D", 0.5);
  CHECK(position_of("Knight").x == Approx(4.5 * 0.5));
  press("Left", 0.5);
  press("Down", 2);
  CHECK(position_of("Knight").x == Approx(0).epsilon(0.001));
  CHECK(position_of("Knight").z == Approx(6.5));
  CHECK(position_of("Crane").z > 3);
}

TEST_CASE_FIXTURE(Playing, "a wave is fought with beam and sword, and the chest is opened") {
  CHECK(shows("Wave 1 · Score 0"));
  wait_for("created SlimeModel");
  const std::string beam = press("E", 0.3);
  CHECK(count_of(beam, "created Bolt") == 1);
  CHECK(count_of(beam, "created Goo") == 1);
  CHECK(count_of(run("report"), "voice CrackleSound") == 1);
  CHECK(shows("Wave 1 · Score 10"));

  run("hold Space");
  const std::string fight = wait_for("created ChestBanner");
  run("release Space");
  CHECK(count_of(fight, "created SwordTrail") >= 6);
  // Three more slimes of two hits each, and a king of six.
  CHECK(count_of(fight, "created Sparks") == 3 * 2 + 6);
  CHECK(count_of(fight, "created Crown") == 1);
  CHECK(shows("Wave 1 · Score 90"));
  CHECK(count_of(run("report"), "pool Slime: 0 out, 4 hits, 0 misses") == 1);
  CHECK(count_of(run("report"), "pool King: 0 out, 1 hits, 0 misses") == 1);

  CHECK(count_of(run("wait 2"), "ChestOpened") == 0);
  run("hold W");
  CHECK(count_of(wait_for("publish ChestOpened"), "created Coins") == 1);
  run("release W");
  CHECK(shows("Wave 1 · Score 190"));
  CHECK(shows("♥♥♥♥♥"));
  CHECK(count_of(wait_for("completed Wave"), "completed OpenChest") == 1);
  CHECK(shows("Wave 2 · Score 190"));
}

TEST_CASE_FIXTURE(Playing, "a knight who does nothing is slimed, and the game begins again") {
  CHECK(count_of(wait_for("created DefeatBanner"), "created HurtFlash") == 5);
  CHECK(shows("♡♡♡♡♡"));
  const Vector3 fallen = position_of("Knight");
  press("D", 0.5);
  CHECK(position_of("Knight").x == Approx(fallen.x));
  wait_for("completed Defeat");
  CHECK(shows("♥♥♥♥♥"));
  CHECK(count_of(run("report"), " 0 out") == 2);
  wait_for("created SlimeModel");
}

TEST_CASE("what the arena cannot do is refused with its cause") {
  const Sandbox project("Mark: {Type: GameDataActorSite}");
  const std::string pack = project.build();
  const struct {
    std::vector<std::string> arguments;
    const char* script;
    int status;
    const char* message;
  } cases[] = {
      {{"--size", "0x5"}, "", 2, "--size takes WxH, each from 1 to 8192, not `0x5`"},
      {{"--camera", "1,nan,3"}, "", 2, "--camera takes X,Y,Z"},
      {{"--fov"}, "", 2, "--fov takes"},
      {{"a", "b", "c"}, "", 2, "`c` is not expected"},
      {{project.path("absent.kpak")}, "", 1, "absent.kpak"},
      {{pack}, "", 1, "`Arena`"},
      {{pack, "Marc"}, "", 1, "`Marc`"},
      {{"--script", "--size", "8x8"},
       "wait 0\r\nhold Nope\n",
       2,
       "line 2 of the script: there is no key `Nope`"},
  };
  for (const auto& [arguments, script, status, message] : cases) {
    const system::Exit exit = system::run(arena_launch(arguments), script);
    CHECK(exit.status == status);
    CHECK_MESSAGE(count_of(exit.err, message) == 1, exit.err);
  }
}

}  // namespace
}  // namespace kiln::test
