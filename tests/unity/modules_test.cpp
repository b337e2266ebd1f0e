// What becomes of values and modules.
#include "unity/prefabs.h"

namespace kiln::test {
namespace {

std::string imported_size(const std::string& keys, const std::string& scalar = "1") {
  return imported(fmt::format(
      "InitialModule: {{startSize: {{minMaxState: 1, scalar: {}, maxCurve: {{m_Curve: [{}]}}}}}}",
      scalar, keys));
}

TEST_CASE("what has our default is not written") {
  CHECK(imported("lengthInSec: 5, looping: 1, InitialModule: {startSpeed: {scalar: 5}}, "
                 "NoiseModule: {enabled: 0, frequency: 3}") == "{}");
  CHECK(imported("ShapeModule: {enabled: 1, type: 0, angle: 40, radius: {value: 2}}") ==
        "Shape: {Type: Sphere, Radius: 2}");
}

TEST_CASE("two constants are a range, in old files too") {
  CHECK(imported("InitialModule: {startSpeed: {minMaxState: 3, scalar: 1, minScalar: 4}}") ==
        "StartSpeed: {Min: 1, Max: 4}");
  CHECK(imported("InitialModule: {startSpeed: {minMaxState: 3, scalar: 8, maxCurve: {m_Curve: "
                 "[{value: 1}]}, minCurve: {m_Curve: [{value: 0.25}]}}}") ==
        "StartSpeed: {Min: 2, Max: 8}");
}

TEST_CASE("a curve is scaled, and has tangents only where it bends") {
  CHECK(imported_size("{time: 0, value: 0, outSlope: 1}, {time: 1, value: 1, inSlope: 1}", "2") ==
        "StartSize: {Curve: [[0, 0], [1, 2]]}");
  CHECK(imported_size("{time: 0, value: 0}, {time: 1, value: 1, inSlope: 2}", "2") ==
        "StartSize: {Curve: [[0, 0, 0, 0], [1, 2, 4, 4]]}");
  CHECK(imported_size("{time: 0, value: 1}, {time: 1, value: 1}", "3") == "StartSize: 3");
}

TEST_CASE("an infinite slope is a step, and a curve is cropped to its life") {
  CHECK(imported_size("{time: 0, value: 1, outSlope: Infinity}, {time: 0.5, value: 2}") ==
        "StartSize: {Curve: [[0, 1], [0.5, 1], [0.5, 2]]}");
  // The square of the time.
  CHECK(imported_size("{time: -1, value: 1, outSlope: -2}, {time: 2, value: 4, inSlope: 4}") ==
        "StartSize: {Curve: [[0, 0, 0, 0], [1, 1, 2, 2]]}");
}

TEST_CASE("weighted tangents are followed") {
  // Halfway along the Bezier curve (0, 0), (1, 0), (2/3, 1), (1, 1).
  CHECK(mentions(imported_size("{time: 0, value: 0, weightedMode: 2, outWeight: 1}, "
                               "{time: 1, value: 1}"),
                 "[0.75, 0.5]"));
}

TEST_CASE("a gradient's colours and alphas become one run of keys") {
  const std::string keys =
      "key0: {r: 1, g: 0, b: 0, a: 1}, key1: {r: 0, g: 0, b: 1, a: 1}, key2: {a: 0}, ctime1: "
      "65535, atime1: 13107, atime2: 65535, m_NumColorKeys: 2, m_NumAlphaKeys: 3";
  const auto color = [&](const std::string& mode) {
    return imported("InitialModule: {startColor: {minMaxState: 1, maxGradient: {" + mode + keys +
                    "}}}");
  };
  CHECK(color("") ==
        R"(StartColor: {Gradient: [[0, "#ff0000"], [0.2, "#cc0033"], [1, "#0000ff00"]]})");
  CHECK(color("m_Mode: 1, ") ==
        R"(StartColor: Gradient: - [0, "#ff0000"] - [0, "#0000ff"] - [0.2, "#0000ff"] )"
        R"(- [0.2, "#0000ff00"] - [1, "#0000ff00"])");
}

TEST_CASE("colours may be packed, or brighter than white") {
  CHECK(imported("InitialModule: {startColor: {maxColor: {rgba: 2147516671}}}") ==
        R"(StartColor: "#ff800080")");
  CHECK(imported("InitialModule: {startColor: {maxColor: {r: 4, g: 0.5, b: 0, a: 1}}}") ==
        "StartColor: [4, 0.5, 0]");
}

TEST_CASE("old names and meanings are read") {
  CHECK(imported("serializedVersion: 4, moveWithTransform: 0, speed: 2") ==
        "SimulationSpace: World SimulationSpeed: 2");
  CHECK(imported("serializedVersion: 4, moveWithTransform: 1") == "{}");
  CHECK(imported("moveWithTransform: 1") == "SimulationSpace: World");
  CHECK(imported("EmissionModule: {enabled: 1, m_Type: 1, rate: {scalar: 3}, m_BurstCount: 2, "
                 "cnt0: 5, cntmax0: 9, cnt1: 7, time1: 0.5, cnt2: 30}") ==
        "Emission: {RateOverDistance: 3, Bursts: [{Count: {Min: 5, Max: 9}}, {Time: 0.5, Count: "
        "7}]}");
  CHECK(imported("ShapeModule: {enabled: 1, type: 1, radius: 3}") ==
        "Shape: {Type: Sphere, Radius: 3, RadiusThickness: 0}");
  CHECK(imported("ShapeModule: {enabled: 1, type: 5, boxX: 2, boxY: 3, boxZ: 4}") ==
        "Shape: {Type: Box, Scale: [2, 4, 3]}");
}

TEST_CASE("a sheet's frames are counted as ours are") {
  CHECK(imported("UVModule: {enabled: 1, tilesX: 3, tilesY: 2, startFrame: {scalar: 0.33333331}, "
                 "frameOverTime: {minMaxState: 1, scalar: 0.9999, maxCurve: {m_Curve: [{outSlope: "
                 "1}, {time: 1, value: 1, inSlope: 1}]}}}") ==
        "TextureSheetAnimation: {NumTilesX: 3, NumTilesY: 2, StartFrame: 2}");
}

TEST_CASE("a sub-emitter is named, in old files too") {
  for (const std::string slots :
       {"subEmitterDeath1: {fileID: 22}",
        "subEmitters: [{type: 2, emitter: {fileID: 22}}, {type: 0, emitter: {fileID: 0}}]"}) {
    const UnityProject project(
        {{"SubModule: {enabled: 1, " + slots + "}", upright},
         {.system = "EmissionModule: {enabled: 1, rateOverTime: {scalar: 10}, m_Bursts: "
                    "[{countCurve: {scalar: 4}}]}",
          .name = "puff",
          .id = 20,
          .parent = 11}});
    CHECK(project.systems() ==
          "fx: SubEmitters: [{Type: Death, System: puff}] puff: Parent: fx Emission: {Bursts: "
          "[{Count: 4}]}");
  }
}

TEST_CASE("the system with the greater fudge is drawn first") {
  CHECK(UnityProject({{"looping: 1", upright, "m_SortingFudge: -20"},
                      {"looping: 1", "", "m_SortingFudge: 5", "smoke", 20, 11}})
            .systems() ==
        "fx: Renderer: {SortingOrder: 1} smoke: Parent: fx Renderer: {SortingOrder: -1}");
}

TEST_CASE("what is lost is named with its object, and the rest builds") {
  const UnityProject project(
      {{"InitialModule: {startLifetime: {scalar: Infinity}}, lengthInSec: "
        "soon, useUnscaledTime: 1, FutureModule: {enabled: 1}"}});
  const std::string messages = project.messages();
  CHECK(mentions(messages, "`InitialModule.startLifetime` of `fx` is lowered to 100000"));
  CHECK(mentions(messages, "`lengthInSec` of `fx` is not carried over: it is `soon`"));
  CHECK(mentions(messages, "`useUnscaledTime` of `fx` is not carried over"));
  CHECK(mentions(messages, "`FutureModule` of `fx` is not carried over"));
  CHECK(project.dump()["Fx"]["Systems"]["fx"]["Duration"].number() == 5);
}

TEST_CASE("an effect gives way where the compiler would refuse it") {
  const std::string prewarmed =
      "prewarm: 1, InitialModule: {maxNumParticles: 1000000, startLifetime: {scalar: 4}}, ";
  CHECK(mentions(imported(prewarmed + "EmissionModule: {enabled: 1, rateOverTime: {scalar: 100}}"),
                 "Prewarm: true MaxParticles: 501"));
  CHECK(!mentions(imported(prewarmed + "EmissionModule: {enabled: 1, rateOverTime: {scalar: 1e6}}"),
                  "Prewarm"));
  const UnityProject project(
      {{"SubModule: {enabled: 1, subEmitters: [{emitter: {fileID: 12}}]}, "
        "CollisionModule: {enabled: 1, minKillSpeed: 9, maxKillSpeed: 1}"}});
  CHECK(mentions(project.messages(), "would be its own descendant"));
  CHECK(project.dump()["Fx"]["Systems"]["fx"]["SubEmitters"].size() == 0);
}

TEST_CASE("an effect that only a script would start plays when it is created") {
  const UnityProject scripted({{"playOnAwake: 0", upright}});
  CHECK(mentions(scripted.messages(), "`playOnAwake` of `fx`"));
  CHECK(scripted.systems() == "fx: {}");
  CHECK(UnityProject({{"playOnAwake: 1", upright}, {"playOnAwake: 0", "", "", "late", 20, 11}})
            .systems() == "fx: {} late: Parent: fx PlayOnAwake: false");
}

}  // namespace
}  // namespace kiln::test
