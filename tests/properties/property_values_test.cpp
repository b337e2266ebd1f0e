// How values that carry their own type are written, packed and dumped.
#include <doctest/doctest.h>

#include <fmt/core.h>

#include "kiln/content/prefabs.h"
#include "kiln/world.h"
#include "support/findings.h"

namespace kiln::test {
namespace {

using Case = content::PropertyValue::Case;

constexpr std::string_view paint = "Paint: {Type: GameDataMaterial}\n";

std::string prefab_with_property(std::string_view value) {
  return fmt::format("{}It: {{Type: GameDataPrefab, Root: {{Properties: {{\nx: {}}}}}}}\n", paint,
                     value);
}

TEST_CASE("a property has the type that it looks like, and is dumped as it could be written") {
  const struct {
    std::string_view written;
    Case held;
    std::string_view dumped;
  } rows[] = {{"null", Case::none, "null"},
              {"None", Case::none, "null"},
              {"'None'", Case::text, R"("None")"},
              {"true", Case::bool_, "true"},
              {"'true'", Case::text, R"("true")"},
              {"no", Case::text, R"("no")"},
              {"-3", Case::int_, "-3"},
              {"0xff", Case::int_, "255"},
              {"9007199254740993", Case::int_, "9007199254740993"},
              {"'3'", Case::text, R"("3")"},
              {"1.5", Case::float_, "1.5"},
              {"2.0", Case::float_, "2"},
              {"1e3", Case::float_, "1000"},
              {"{Float: 3}", Case::float_, "3"},
              {"Infinity", Case::text, R"("Infinity")"},
              {"1.2.3", Case::text, R"("1.2.3")"},
              {"Color", Case::text, R"("Color")"},
              {"[1, 2]", Case::vector2, "[1,2]"},
              {"{X: 1, Y: 2, Z: 3}", Case::vector3, "[1,2,3]"},
              {"[1, 2, 3, 0.5]", Case::vector4, "[1,2,3,0.5]"},
              {"[1, 2, 3, 4, 5]", Case::list, "[1,2,3,4,5]"},
              {"[]", Case::list, "[]"},
              {"[1, a, [0, 1]]", Case::list, R"([1,"a",[0,1]])"},
              {"{List: [1, 2]}", Case::list, R"({"List":[1,2]})"},
              {"{Color: Red}", Case::color, R"({"Color":[1,0,0,1]})"},
              {"{Link: Paint}", Case::link, R"({"Link":"Paint"})"},
              {"{Record: {a: 1}}", Case::record, R"({"Record":{"a":1}})"},
              {"{Copy: Paint}", Case::copy, R"({"Copy":{"Link":"Paint","Fields":{}}})"}};
  std::string text =
      fmt::format("{}It:\n  Type: GameDataPrefab\n  Root:\n    Properties:\n", paint);
  for (std::size_t index = 0; index < std::size(rows); ++index) {
    text += fmt::format("      p{}: {}\n", index, rows[index].written);
  }
  const Sandbox project(text);
  const Json dump = project.dump()["It"]["Root"]["Properties"];
  Result<World> world = World::create();
  REQUIRE(world->content().mount(project.build().c_str()));
  const auto prefab = world->content().get<content::GameDataPrefab>("It");
  REQUIRE_MESSAGE(prefab, prefab.message());
  for (std::size_t index = 0; index < std::size(rows); ++index) {
    CAPTURE(rows[index].written);
    CHECK(prefab->root().properties()[index].value.which() == rows[index].held);
    CHECK(dump[fmt::format("p{}", index)].compact() == Json::parse(rows[index].dumped).compact());
  }
}

TEST_CASE("a property that is wrong says why") {
  CHECK(findings(prefab_with_property("99999999999999999999")) == "out-of-range 3:4");
  CHECK(findings(prefab_with_property("[{Copy: Paint}]")) == "wrong-type 3:12");
  CHECK(findings(prefab_with_property("1e99")) == "not-finite 3:4");
  CHECK(findings(prefab_with_property("{Link: Pain}")) == "unknown-id 3:11");
  CHECK(findings(prefab_with_property("{Colour: Red}")) == "unknown-field 3:5");
  CHECK(Sandbox(prefab_with_property("{speed: 1}")).check().items().at(0)["help"].text() ==
        "values by name are written `{Record: {speed: ...}}`");
}

TEST_CASE("a variant merges properties by key, and keeps a type that its value fits") {
  const Sandbox project(R"(
A: {Type: GameDataPrefab, Root: {Properties: {a: 1, b: [x], c: {Record: {d: 1}}, e: 1.5}}}
B: {Extends: A, Root: {Properties: {a: $remove, b: [1, 2], c: {Record: {f: 2}}, e: 2}}}
C: {Type: GameDataPrefab, Root: {Prefab: B, Properties: {e: 2.5}}})");
  CHECK(project.dump()["B"]["Root"]["Properties"].compact() ==
        Json::parse(R"({"b":{"List":[1,2]},"c":{"Record":{"d":1,"f":2}},"e":2})").compact());
}

TEST_CASE("a copy changes only fields that its resource has, to values that fit them") {
  const auto check_fields = [](std::string_view fields) {
    const Sandbox project(fmt::format(
        "Axe: {{Type: Item}}\n{}It: {{Type: GameDataPrefab, Root: {{Properties: {{x: {{Copy: "
        "{{Link: Axe, Fields: {{\n{}}}}}}}}}}}}}",
        paint, fields));
    declare_types(project, R"(
  Mood: {Enum: [Calm, Angry]}
  Cost: {Union: {Free: {}, Gold: {Type: UInt}}}
  Item: {Definition: true, Fields: {Weight: {Type: Float, Min: 0}, Tint: Color, Moods: List<Mood>,
    Next: Optional<Link<Item>>, Cost: {Type: Cost, Default: Free}}})");
    project.run("schema", {"--lock"});
    return findings(project);
  };
  CHECK(check_fields("Weight: 2, Tint: {Color: Red}, Moods: [Calm], Next: null, Cost: Free") == "");
  CHECK(check_fields("Wieght: 2") == "unknown-field 4:1");
  CHECK(check_fields("Weight: -1") == "out-of-range 4:9");
  CHECK(check_fields("Tint: Red") == "wrong-type 4:7");
  CHECK(check_fields("Moods: [Clam]") == "unknown-value 4:9");
  CHECK(check_fields("Next: {Link: Paint}") == "wrong-link-type 4:14");
  CHECK(check_fields("Cost: {Record: {Gold: -1}}") == "out-of-range 4:23");
  CHECK(check_fields("Cost: Gold") == "wrong-type 4:7");
}

TEST_CASE("a link that a schema gives by default is checked, however deep it lies") {
  for (const char* field : {"{Type: Link<GameData>, Default: X}", "Inner",
                            "{Type: PropertyValue, Default: [{Link: X}]}"}) {
    const Sandbox project("It: {Type: Item}");
    declare_types(project, fmt::format(R"(
  Inner: {{Fields: {{B: {{Type: Link<GameData>, Default: X}}}}}}
  Item: {{Definition: true, Fields: {{A: {}}}}})",
                                       field));
    CHECK_MESSAGE(findings(project).find("unknown-id types.yaml") != std::string::npos, field);
  }
}

}  // namespace
}  // namespace kiln::test
