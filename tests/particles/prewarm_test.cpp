// How long prewarming runs, and its limits.
#include <doctest/doctest.h>

#include "stage.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

/// How many cycles `a` prewarms for. Each lasts a second and bears one particle.
std::uint64_t warm_cycles(const std::string& fields, const std::string& others = "") {
  const Stage stage(
      "a: {Prewarm: true, Duration: 1, Emission: {Bursts: [{Time: 0.5, Count: 1}]}, " + fields +
      "}, " + others);
  return stage.state().emitted;
}

/// The message with which `kiln check` refuses an effect for a limit, if it does.
std::string prewarm_refusal(const std::string& systems) {
  const Json found = Sandbox(effect_with(systems)).check();
  if (found.size() == 0) {
    return "";
  }
  CHECK(found[0]["code"].text() == "limit-exceeded");
  return std::string(found[0]["message"].text());
}

TEST_CASE("prewarming takes whole cycles, and only of a system that loops") {
  CHECK(warm_cycles("StartLifetime: 0.1") == 1);
  CHECK(warm_cycles("StartLifetime: 2") == 2);
  CHECK(warm_cycles("StartLifetime: {Min: 0.1, Max: 2.1}") == 3);
  CHECK(warm_cycles("StartLifetime: 2, Loop: false") == 0);
}

TEST_CASE("prewarming bounds a curve of lifetimes by its control points") {
  CHECK(warm_cycles("StartLifetime: {Curve: [[0, 1], [0.5, 2.5], [1, 1]]}") == 3);
  // The curve itself peaks at 2.56, and its control point is at 1 + 10.5 / 3.
  CHECK(warm_cycles("StartLifetime: {Curve: [[0, 1, 0, 10.5], [1, 1, 0, 0]]}") == 5);
  CHECK(warm_cycles("StartLifetime: {CurveMin: [[0, 1, 0, 0], [1, 1, -10.5, 0]], "
                    "CurveMax: [[0, 2]]}") == 5);
}

TEST_CASE("prewarming covers lives that are multiplied") {
  for (const std::string longer :
       {"LifetimeByEmitterSpeed: {Curve: 3}}",
        "Multipliers: {StartLifetime: P}}}, Parameters: {P: {Default: 3, Max: 9}"}) {
    const Stage stage(
        "a: {Prewarm: true, Duration: 1, StartLifetime: 0.95, Emission: {RateOverTime: 10}, " +
        longer);
    CHECK(stage.state().alive == 29);
  }
}

TEST_CASE("prewarming covers the longest chain of sub-emitters that fire by themselves") {
  const std::string burst = "Emission: {Bursts: [{Count: 1}]}";
  const std::string children =
      "b: {StartLifetime: 3, " + burst +
      "}, c: {StartLifetime: 1, SubEmitters: [{Type: Death, System: b}], " + burst + "}";
  const auto cycles_with = [&](const std::string& slots) {
    return warm_cycles("StartLifetime: 2, SubEmitters: [" + slots + "]", children);
  };
  CHECK(cycles_with("{System: null}") == 2);
  CHECK(cycles_with("{Type: Manual, System: c}") == 2);
  CHECK(cycles_with("{Type: Birth, System: b}") == 2 + 3);
  CHECK(cycles_with("{Type: Death, System: b}, {Type: Death, System: c}") == 2 + 1 + 3);
  CHECK(cycles_with("{Type: Birth, System: b, Properties: [Lifetime]}") == 2 + 2 * 3);
}

TEST_CASE("a prewarmed system's children are as many as they will ever be") {
  Stage stage(R"(a: {Prewarm: true, Duration: 1, StartLifetime: 0.95, Emission: {RateOverTime: 10},
                     SubEmitters: [{Type: Death, System: b}]},
                 b: {StartLifetime: 3, Emission: {Bursts: [{Count: 1}]}})");
  CHECK(stage.state("b").alive == 30);
  stage.run(600);
  CHECK(stage.state("b").alive == 30);
}

TEST_CASE("prewarming may take 36,000 steps, with the lives of children") {
  const std::string root = "a: {Prewarm: true, Duration: 1, MaxParticles: 1, StartLifetime: ";
  const std::string refused = "prewarming takes 36060 steps; the limit is 36000";
  CHECK(prewarm_refusal(root + "600}") == "");
  CHECK(prewarm_refusal(root + "601}") == refused);
  CHECK(prewarm_refusal(root + "596, SubEmitters: [{System: b}]}, b: {MaxParticles: 1}") ==
        refused);
}

TEST_CASE("steps times capacity may be 10 million for a system, and 40 million for an effect") {
  // Each takes 100 steps.
  const auto system = [](const std::string& name, const std::string& rest) {
    return name + ": {Prewarm: true, Duration: 1.666666, StartLifetime: 1, " + rest + "}, ";
  };
  const std::string full = "MaxParticles: 100000";
  const std::string four =
      system("a", full) + system("b", full) + system("c", full) + system("d", full);
  CHECK(prewarm_refusal(four) == "");
  CHECK(prewarm_refusal(four + system("e", "MaxParticles: 1")) != "");
  CHECK(prewarm_refusal(system("a", "MaxParticles: 100001")) != "");
  CHECK(prewarm_refusal(system("a", "SubEmitters: [{System: b}]") +
                        "b: {StartLifetime: 0.1, MaxParticles: 100001}") != "");
}

}  // namespace
}  // namespace kiln::test
