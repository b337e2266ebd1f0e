// What `kiln check` lets pass in an effect, but warns of.
#include <doctest/doctest.h>

#include <array>

#include "stage.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

Json warnings_of(const std::string& systems) {
  return Sandbox(effect_with(systems)).check();
}

/// The one diagnostic of an effect, which must be a warning of this code.
Json only_warning(const std::string& systems, std::string_view code) {
  const Json found = warnings_of(systems);
  REQUIRE_MESSAGE(found.size() == 1, systems);
  CHECK(found[0]["severity"].text() == "warning");
  CHECK(found[0]["code"].text() == code);
  return found[0];
}

TEST_CASE("settings that can do nothing get a warning") {
  for (const char* systems :
       {"a: {Loop: false, Prewarm: true}", "a: {Duration: 1, Emission: {Bursts: [{Time: 1}]}}",
        "a: {SubEmitters: [{Type: Death, System: b}]}, b: {Emission: {RateOverTime: 5}}"}) {
    only_warning(systems, "no-effect");
  }
}

TEST_CASE("timing in a sub-emitter gets a warning, unless a Birth slot runs it") {
  for (const auto& [type, field, emission] :
       {std::array<std::string, 3>{"Death", "Time", "Bursts: [{Count: 1}, {\n Time: 0.5}]"},
        {"Collision", "Cycles", "Bursts: [{\n Cycles: 3}]"},
        {"Collision", "Cycles", "Bursts: [{\n Cycles: 0}]"},
        {"Trigger", "RateOverTime", "Bursts: [{Time: 0, Cycles: 1}],\n RateOverTime: 5"},
        {"Manual", "RateOverDistance", "Bursts: [{Count: 1}],\n RateOverDistance: 5"}}) {
    const std::string systems =
        "b: {Emission: {" + emission + "}}, a: {SubEmitters: [{System: b, Type: " + type + "}]}";
    const Json warning = only_warning(systems, "no-effect");
    CHECK(warning["message"].text() ==
          "`" + field +
              "` has no effect: sub-emitter `b` fires each burst once, when it is set off");
    CHECK(warning["line"].number() == 2);
    CHECK(warnings_of(systems + ", c: {SubEmitters: [{System: b}]}").size() == 0);
  }
}

TEST_CASE("a key outside 0 to 1 gets a warning at its curve") {
  const Json warning = only_warning(
      "a: {SizeOverLifetime: {Size: {CurveMin: [[0, 1], [1, 0]],\n CurveMax: [[0, 1], [2.5, 0]]}}}",
      "suspicious-value");
  CHECK(warning["message"].text() ==
        "`Size` has a key at the time 2.5, but is read only from 0 to 1");
  CHECK(warning["line"].number() == 2);
  CHECK(warnings_of("a: {Noise: {Enabled: false, Remap: [[-1, 0], [1, 1]]}}").size() == 0);
  CHECK(warnings_of(every_module(1)).size() == 0);
}

TEST_CASE("a key outside 0 to 1 is an error in a gradient") {
  const Json found = warnings_of("a: {StartColor: {Gradient: [[0, Red], [2, Blue]]}}");
  REQUIRE(found.size() == 1);
  CHECK(found[0]["code"].text() == "out-of-range");
}

TEST_CASE("the warning of a stray key says what the times of its own curve stand for") {
  const std::string curve = "{Curve: [[0, 1], [3, 0]]}";
  for (const auto& [fields, meaning] :
       {std::array<std::string, 2>{"StartSpeed: " + curve, "`Duration`"},
        {"Emission: {Bursts: [{Count: 1}, {Count: " + curve + "}]}", "`Duration`"},
        {"ForceOverLifetime: {X: " + curve + "}", "particle's life"},
        {"CustomData: {Custom1: {Vector: {W: " + curve + "}}}", "particle's life"},
        {"SizeBySpeed: {Range: [0, 3], Size: " + curve + "}", "speeds of `Range`"},
        {"LifetimeByEmitterSpeed: {Curve: " + curve + "}", "speeds of `Range`"},
        {"Noise: {Remap: [[-1, 0], [1, 1]]}", "noise of -1 and 1"},
        {"Emission: {}, Beam: {WidthOverLength: " + curve + "}", "ends of the strip"},
        {"StartDelay: " + curve, "only the time 0"}}) {
    // The system's own name must not count as a field's.
    const Json warning = only_warning("Jitter: {" + fields + "}", "suspicious-value");
    const std::string help(warning["help"].text());
    CHECK_MESSAGE(help.find(meaning) != std::string::npos, fields, ": ", help);
  }
}

}  // namespace
}  // namespace kiln::test
