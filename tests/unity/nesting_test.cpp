// Nested prefabs, variants and their overrides.
#include "unity/prefabs.h"

namespace kiln::test {
namespace {

std::string change(std::int64_t target, std::string_view path, std::string_view value,
                   std::string_view reference = "{fileID: 0}") {
  return fmt::format(
      "{{target: {{fileID: {}}}, propertyPath: '{}', value: '{}', objectReference: {}}},", target,
      path, value, reference);
}

std::string instance(std::int64_t id, int source, std::int64_t parent,
                     std::string_view changes = "", std::string_view more = "") {
  return unity_object("PrefabInstance", id,
                      fmt::format("m_SourcePrefab: {}, m_Modification: {{m_TransformParent: "
                                  "{{fileID: {}}}, m_Modifications: [{}], {}}}",
                                  unity_reference(100100000, source), parent, changes, more));
}

void add_spark(const UnityProject& project) {
  project.add("Spark.prefab", 2,
              unity_header +
                  GameObject{"lengthInSec: 2, EmissionModule: {enabled: 1, m_Bursts: [{countCurve: "
                             "{scalar: 4}}]}",
                             "", "", "spark"}
                      .text());
}

TEST_CASE("each instance has its own overrides, and the outer prefab can refer to it") {
  const UnityProject project;
  add_spark(project);
  project.add(
      "Fx.prefab", 1,
      unity_header +
          GameObject{"SubModule: {enabled: 1, subEmitters: [{type: 2, emitter: {fileID: 7}}]}",
                     upright}
              .text() +
          instance(100, 2, 11,
                   change(10, "m_Name", "big") +
                       change(12, "EmissionModule.m_Bursts.Array.data[1].time", "1") +
                       change(12, "EmissionModule.m_Bursts.Array.size", "2")) +
          instance(-9123456789012345678, 2, 11) +
          "--- !u!198 &7 stripped\nParticleSystem:\n  m_CorrespondingSourceObject: {fileID: "
          "12}\n  m_PrefabInstance: {fileID: -9123456789012345678}\n");
  CHECK(project.systems() ==
        "fx: SubEmitters: [{Type: Death, System: spark}] "
        "big: Parent: fx Duration: 2 Emission: {Bursts: [{Count: 4}, {Time: 1, Count: 4}]} "
        "spark: Parent: fx Duration: 2 Emission: {Bursts: [{Count: 4}]}");
}

TEST_CASE("a variant overrides and removes what lies two prefabs down") {
  const UnityProject project;
  add_spark(project);
  project.add(
      "Pair.prefab", 3,
      unity_header + GameObject{.name = "pair"}.text() +
          instance(256, 2, 11, change(12, "lengthInSec", "3") + change(12, "looping", "0")) +
          instance(512, 2, 11));
  project.add(
      "Fx.prefab", 1,
      unity_header + instance(1024, 3, 0, change(256 ^ 12, "lengthInSec", "4"),
                              fmt::format("m_RemovedGameObjects: [{{fileID: {}}}]", 512 ^ 10)));
  const Json systems = project.dump()["Fx"]["Systems"];
  CHECK(systems.size() == 1);
  CHECK(systems["spark"]["Duration"].number() == 4);
  CHECK(!systems["spark"]["Loop"].boolean());
}

TEST_CASE("an override's reference means an object of the prefab that wrote it") {
  const UnityProject project;
  add_spark(project);
  project.add("Fx.prefab", 1,
              unity_header + GameObject{.name = "root", .id = 20}.text() +
                  GameObject{"looping: 0", "", "", "outer", 10, 21}.text() +
                  instance(256, 2, 21,
                           change(12, "SubModule.enabled", "1") +
                               change(12, "SubModule.subEmitters.Array.size", "1") +
                               change(12, "SubModule.subEmitters.Array.data[0].emitter", "",
                                      "{fileID: 12}")));
  CHECK(project.dump()["Fx"]["Systems"]["spark"]["SubEmitters"][0]["System"].text() == "outer");
}

TEST_CASE("a nested prefab that is missing is a warning") {
  const UnityProject project;
  project.add("Fx.prefab", 1,
              unity_header + GameObject{"looping: 0"}.text() + instance(100, 9, 11));
  CHECK(project.messages().starts_with("missing-reference: `m_SourcePrefab` of `Fx.prefab`"));
  CHECK(project.dump()["Fx"]["Systems"].size() == 1);
}

TEST_CASE("prefabs that contain one another are refused") {
  const UnityProject project;
  project.add("Fx.prefab", 1, unity_header + instance(100, 2, 0));
  project.add("Other.prefab", 2, unity_header + instance(100, 1, 0));
  CHECK(project.messages() ==
        "invalid-prefab: a prefab contains itself: `Fx.prefab` -> `Other.prefab` -> `Fx.prefab`\n");
}

TEST_CASE("nesting and expansion have limits") {
  const UnityProject project;
  constexpr int levels = 40;
  for (int level = 1; level < levels; ++level) {
    project.add(fmt::format("P{}.prefab", level), level,
                unity_header + instance(1, level + 1, 0) + instance(2, level + 1, 0));
  }
  std::string many = unity_header;
  for (int id = 1; id <= 5000; ++id) {
    many += unity_object("AudioSource", id, "");
  }
  project.add("Last.prefab", levels, many);
  CHECK(mentions(project.messages("P1.prefab"), "nested more than 32 deep"));
  CHECK(mentions(project.messages("P20.prefab"), "more than 200000 objects"));
}

TEST_CASE("an override cannot make a list huge") {
  const UnityProject project;
  add_spark(project);
  project.add(
      "Fx.prefab", 1,
      unity_header +
          instance(1, 2, 0, change(12, "EmissionModule.m_Bursts.Array.size", "2000000000")));
  CHECK(mentions(project.messages(), "more than 4096 items"));
}

TEST_CASE("transforms that are their own ancestors are refused") {
  CHECK(mentions(UnityProject({{.system = "looping: 0", .parent = 11}}).messages(), "in a circle"));
}

}  // namespace
}  // namespace kiln::test
