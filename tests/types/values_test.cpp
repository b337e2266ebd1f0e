#include <doctest/doctest.h>

#include "support/findings.h"

namespace kiln::test {
namespace {

constexpr std::string_view named_types = R"(
  Mood: {Enum: [Calm, Angry]}
  Tags: {Flags: [Hot, Wet, Dry]}
  Span:
    Fields:
      Min: {Type: Float, Required: true, InheritRange: true, NotAbove: Max}
      Max: {Type: Float, Required: true, InheritRange: true}
  Amount:
    Union:
      Fixed: {Type: Float, Inline: true}
      Between: {Type: Span, Inline: true}
      Named: {Type: Text}
      Endless: {}
  Module:
    Switch: Enabled
    Main: Power
    Fields:
      Enabled: {Type: Bool, Default: true}
      Power: {Type: Float, Default: 2}
)";

/// The dump of a field declared as `field` and written as `value`, or else the code of the error.
std::string read_as(const std::string& field, const std::string& value) {
  const Sandbox project("It:\n  Type: Thing\n  Field: " + value + "\n");
  declare_types(project, std::string(named_types) +
                             "  Thing: {Definition: true, Fields: {Field: {Type: " + field + "}}}");
  if (value.ends_with("a b.png")) {
    project.write("art/a b.png", "bytes");
  }
  const Json found = project.check();
  REQUIRE(found.size() <= 1);
  return found.size() == 1 ? found[0]["code"].text() : project.dump()["It"]["Field"].compact();
}

struct Row {
  std::string field;
  std::string written;
  std::string expected;
};

void check_rows(std::initializer_list<Row> rows) {
  for (const Row& row : rows) {
    INFO(row.field, " written as ", row.written);
    CHECK(read_as(row.field, row.written) == row.expected);
  }
}

TEST_CASE("the schema decides what a scalar is") {
  check_rows({{"Text", "no", "\"no\""},
              {"Text", "010", "\"010\""},
              {"Text", "1.10", "\"1.10\""},
              {"Bool", "no", "false"},
              {"Int", "010", "10"},
              {"Int", "0x10", "16"},
              {"Int", "5.0", "5"},
              {"Int64", "-9007199254740993", "-9007199254740993"},
              {"Float", "\"+.5\"", "0.5"},
              {"Mood", "Angry", "\"Angry\""},
              {"Tags", "[Dry, Hot]", R"(["Hot","Dry"])"},
              {"Optional<Text>", "~", "null"},
              {"Optional<Text>", "'null'", "\"null\""}});
}

TEST_CASE("times, vectors and colours have several spellings") {
  check_rows({{"Duration", "1.5", "1.5"},
              {"Duration", "1.5s", "1.5"},
              {"Duration", "1500ms", "1.5"},
              {"Duration", "00:00:01.5000000", "1.5"},
              {"Duration", "1.01:01:01", "90061"},
              {"Amount, Unit: s", "{Min: 500ms, Max: 1min}", R"({"Min":0.5,"Max":60})"},
              {"Vector3", "{Z: 3, x: 1, Y: 2}", "[1,2,3]"},
              {"Color", "'#ff3300'", "[1,0.2,0,1]"},
              {"Color", "'#f303'", "[1,0.2,0,0.2]"},
              {"Color", "lime", "[0,1,0,1]"},
              {"Color", "[4, 0.5, 0]", "[4,0.5,0,1]"},
              {"Curve", "[[0, 1], {Time: 1, Value: 2, InTangent: 3}]", "[[0,1],[1,2,3,3]]"},
              {"Gradient", "[[0, Black]]", "[[0,[0,0,0,1]]]"},
              {"Asset", "art\\old/../a b.png", "\"art/a b.png\""}});
}

TEST_CASE("a union's case is told by its shape or by its tag") {
  check_rows({{"Amount", "5", "5"},
              {"Amount", "{Fixed: 5}", "5"},
              {"Amount", "{Max: 2, Min: 1}", R"({"Min":1,"Max":2})"},
              {"Amount", "{Named: lots}", R"({"Named":"lots"})"},
              {"Amount", "Endless", "\"Endless\""},
              {"Amount", "{Named: a, Fixed: 1}", "unknown-field"},
              {"Amount", "many", "wrong-type"}});
}

TEST_CASE("a module has a short form, and is null when it is off") {
  check_rows({{"Optional<Module>", "{}", R"({"Enabled":true,"Power":2})"},
              {"Optional<Module>", "3", R"({"Enabled":true,"Power":3})"},
              {"Optional<Module>", "{Enabled: false, Power: 3}", "null"},
              {"Optional<Module>", "", "missing-value"}});
}

TEST_CASE("a number that a comment cuts from a text is a warning") {
  check_rows({{"Text", "Wave #1", "suspicious-value"},
              {"Text", "\"Wave #1\"", "\"Wave #1\""},
              {"Text", "Wave#1", "\"Wave#1\""},
              {"Text", "Wave # 1", "\"Wave\""},
              {"Text", "Wave #note", "\"Wave\""},
              {"Text", "\"Wave\" #1", "\"Wave\""},
              {"Int", "5 #1", "5"}});
}

TEST_CASE("each wrong value is one error") {
  check_rows({{"Int", "1.5", "wrong-type"},
              {"UInt", "-1", "out-of-range"},
              {"Text", "null", "wrong-type"},
              {"Int", "3000000000", "out-of-range"},
              {"Float", "1,5", "wrong-type"},
              {"Float", ".nan", "not-finite"},
              {"Float", "1e39", "not-finite"},
              {"Float, Max: 0.1", "0.1", "0.1"},
              {"Float, Above: 0", "0", "out-of-range"},
              {"Amount, Min: 0", "{Min: -1, Max: 1}", "out-of-range"},
              {"Amount", "{Min: 2, Max: 1}", "min-above-max"},
              {"Amount", "{Min: 2}", "missing-field"},
              {"Amount", "{Min: 2, Mxa: 3}", "unknown-field"},
              {"Vector3", "[1, 2]", "wrong-type"},
              {"Color", "#ff8800", "missing-value"},
              {"Color", "[255, 128, 0]", "suspicious-value"},
              {"Curve", "[[1, 0], [0, 0]]", "unsorted-keys"},
              {"Mood", "angry", "unknown-value"},
              {"Asset", "../a.png", "invalid-path"},
              {"Asset", "\"art\\new.png\"", "invalid-path"},
              {"Asset", "C:\\art\\a.png", "invalid-path"}});
}

}  // namespace
}  // namespace kiln::test
