#include <doctest/doctest.h>

#include "support/scenario.h"

namespace kiln::test {
namespace {

struct Simulated : ScenarioProject {
  Simulated()
      : ScenarioProject(R"(
Body: {Extends: Figure, BirthStandDeathAnimation: {StandAnimation: Wave, DeathAnimation: Fall}}
Spray:
  Extends: Drip
  Systems:
    drops: {StartSpeed: {Min: 1, Max: 2}, Shape: {Type: Cone}, StopAction: Callback}
Trail: {Type: GameDataActorParticle, Particle: Spray, Socket: hand, Fade: true}
Leak: {Type: GameDataActorParticle, Particle: Drip}
Hum: {Type: GameDataActorSound, Sound: [Beep]}
Hero: {Type: GameDataUnit, Model: Body, ActorArray: [Trail, Hum]}
Both: {Type: GameDataActorScope, ActorArray: [Trail, Leak]})") {}

  Json simulate(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"simulate", pack});
    arguments.insert(arguments.end(), {"--format", "json"});
    const Outcome outcome = run_kiln(arguments);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
    return outcome.json();
  }

  std::string pack = build();
};

TEST_CASE_FIXTURE(Simulated, "a unit is played, moved and reported") {
  const Json report =
      simulate({"Hero", "--time", "2", "--position", "1,2,3", "--velocity", "-1,0,0"});
  CHECK(report["time"].number() == 2);
  CHECK(report["entities"]["Hero"]["position"].compact() == "[-1,2,3]");
  CHECK(report["events"][1]["name"].text() == "Trail");
  CHECK(report["systems"]["drops"]["emitted"].number() == doctest::Approx(120).epsilon(0.01));
  CHECK_FALSE(report["systems"]["drops"].has("particles"));
  CHECK(report["draws"]["meshes"].number() == 1);
  CHECK(report["draws"]["voices"].number() == 1);
}

TEST_CASE_FIXTURE(Simulated, "the frame time changes nothing, until a frame is too long") {
  const auto hash_with = [&](const char* frame_time) {
    return simulate({"Hero", "--velocity", "3,0,0", "--stop-at", "0.8", "--dt", frame_time})["hash"]
        .text();
  };
  CHECK(hash_with("0.007") == hash_with("0.25"));
  CHECK(hash_with("0.033") == hash_with("0.25"));
  CHECK(simulate({"Hero", "--time", "2", "--dt", "1"})["time"].number() == 0.5);
  CHECK(simulate({"Hero", "--time", "0"})["events"].size() == 3);
}

TEST_CASE_FIXTURE(Simulated, "instances are summed, and each has its own seed") {
  const Json one = simulate({"Spray", "--particles"})["systems"]["drops"];
  const Json two = simulate({"Spray", "--particles", "--instances", "2"})["systems"]["drops"];
  const std::size_t count = one["particles"].size();
  REQUIRE(two["particles"].size() == 2 * count);
  CHECK(two["alive"].number() == 2 * count);
  CHECK(two["particles"][0].compact() == one["particles"][0].compact());
  CHECK(two["particles"][count].compact() != one["particles"][0].compact());
  CHECK(simulate({"Spray"})["hash"].text() != simulate({"Spray", "--seed", "1"})["hash"].text());
}

TEST_CASE_FIXTURE(Simulated, "what has been stopped drains, and its emissions still count") {
  for (const char* id : {"Spray", "Hero"}) {
    const Json report = simulate({id, "--time", "2", "--stop-at", "0.5"});
    CHECK(report["systems"]["drops"]["alive"].number() == 0);
    CHECK(report["systems"]["drops"]["emitted"].number() == doctest::Approx(30).epsilon(0.04));
    CHECK(report["entities"].size() == 0);
    CHECK(report["events"].compact().find(R"("stopped")") != std::string::npos);
  }
}

TEST_CASE_FIXTURE(Simulated, "systems are keyed by effect where there are several") {
  CHECK(simulate({"Both"})["systems"].keys() ==
        std::vector<std::string>{"Drip/drops", "Spray/drops"});
}

TEST_CASE_FIXTURE(Simulated, "a project plays as its pack does") {
  const Outcome outcome = run("simulate", {"Hero", "-j", "1", "--format", "json"});
  CHECK(outcome.json()["hash"].text() == simulate({"Hero"})["hash"].text());
  CHECK(run("simulate", {"Hero"}).out.find("Hero at (0.000, 0.000, 0.000)") != std::string::npos);
}

TEST_CASE_FIXTURE(Simulated, "wrong content exits with 1, and wrong usage with 2") {
  for (const char* id : {"Villain", "Beep"}) {
    const Outcome outcome = run_kiln({"simulate", pack, id, "--format", "json"});
    CHECK(outcome.status == 1);
    CHECK(outcome.json()["diagnostics"][0]["message"].text().find(id) != std::string::npos);
  }
  for (const char* flag : {"--time=-1", "--time=nan", "--time=1e9", "--dt=0", "--instances=0",
                           "--isa=mmx", "--position=1,2", "--position=1,2,3,4",
                           "--velocity=0,inf,0", "--stop-at=-1", "--seed=-1"}) {
    CHECK_MESSAGE(run_kiln({"simulate", pack, "Hero", flag}).status == 2, std::string(flag));
  }
}

TEST_CASE_FIXTURE(Simulated, "state hashes are the same on every machine and instruction set") {
  std::string hashes;
  for (const char* id : {"Hero", "Both", "Hum"}) {
    const auto hash_with = [&](InstructionSet set) {
      return simulate({id, "--time", "1.3", "--velocity", "1,0,2", "--instances", "3", "--isa",
                       std::string(name_of(set))})["hash"]
          .text();
    };
    const std::string hash = hash_with(InstructionSet::scalar);
    CHECK(hash_with(best_instruction_set()) == hash);
    hashes += std::string(id) + " " + hash + "\n";
  }
  check_golden("world_hashes.txt", hashes);
}

}  // namespace
}  // namespace kiln::test
