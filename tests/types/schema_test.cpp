#include "types/schema.h"

#include <doctest/doctest.h>

#include "check/builtin_schema.h"
#include "diagnostics/render.h"
#include "inspect/dump.h"
#include "support/findings.h"
#include "types/declarations.h"
#include "types/encoder.h"
#include "types/lock.h"
#include "types/value_reader.h"

namespace kiln::test {
namespace {

struct Loaded {
  explicit Loaded(const std::string& types, const std::string& lock = "")
      : schema(&builtin_schema(), {{"types.yaml", "Types:\n" + types}}, {"lock", lock},
               diagnostics) {}

  std::string first_error() const {
    return diagnostics.all().empty() ? "" : diagnostics.all().front().message;
  }

  Diagnostics diagnostics;
  Schema schema;
};

const std::string first_release = R"(
  Mood: {Enum: [Calm, Angry]}
  Base: {Definition: true, Fields: {Old: {Type: Int, Default: 1}, Gone: {Type: Vector3}}}
  Leaf: {Extends: Base, Fields: {Mood: {Type: Mood, Default: Angry}}}
)";

std::string second_release(const std::string& text_default) {
  return R"(
  Mood: {Enum: [Sleepy, Angry, Calm]}
  Base: {Definition: true, Fields: {Added: {Type: Text, Default: )" +
         text_default + R"(}, Old: {Type: Int, Default: 9}}}
  Leaf: {Extends: Base, Fields: {Sizes: {Type: List<Float>, Default: [1, 2]}, Mood: {Type: Mood}}}
)";
}

TEST_CASE("an old record reads whole after its schema is reordered and grows") {
  const Loaded old(first_release);
  const NamedType& old_leaf = *old.schema.find("Leaf");
  Arena arena;
  Diagnostics none;
  RecordWriter record(system_allocator());
  const Node empty{Node::Kind::mapping};
  encode_record(*ValueReader(arena, none).read(empty, {"", old_leaf.ref()}, nullptr), old_leaf,
                record);

  const Loaded next(second_release("frozen"), write_lock(old.schema));
  const Loaded latest(second_release("changed"), write_lock(next.schema));
  REQUIRE(latest.first_error().empty());
  const NamedType& leaf = *latest.schema.find("Leaf");
  Tables tables;
  Array<FoundLink> links(system_allocator());
  Array<Blob> blobs(system_allocator());
  REQUIRE(verify_record(record.bytes(), tables.of(leaf), links, blobs).code() == ErrorCode::none);
  JsonWriter json;
  dump_definition({"", &leaf, record.bytes().data()}, tables, json);
  CHECK(Json::parse(json.output()).compact() ==
        R"({"Type":"Leaf","Added":"frozen","Old":1,"Sizes":[1,2],"Mood":"Angry"})");
  CHECK(write_lock(latest.schema) == write_lock(next.schema));
}

TEST_CASE("the lock refuses a change that would misread old packs") {
  const std::string lock = write_lock(Loaded("  A: {Fields: {X: {Type: Int}}}").schema);
  CHECK(Loaded("  A: {Fields: {X: {Type: Float}}}", lock).first_error() ==
        "`X` was of type `Int`, and cannot become `Float`");
  CHECK(Loaded("  A: {Fields: {X: Int, Y: {Type: Int, Required: true}}}", lock).first_error() ==
        "the new field `Y` is required, but existing packs lack it");
  CHECK(Loaded("  A: {Fields: {X: Int, Y: {Type: Curve}}}", lock).first_error() ==
        "the new field `Y` is required, but existing packs lack it");
  CHECK(Loaded("  A: {Enum: [X]}", lock).first_error() == "`A` has changed its kind or base");
}

TEST_CASE("a mistake in a schema is named") {
  const std::pair<std::string, std::string> rows[] = {
      {"A: {Fields: {X: Flaot}}", "there is no type `Flaot`"},
      {"A: {Fields: {X: List}}", "`List` is not a type"},
      {"A: {Fields: {X: {Type: Int, Default: x}}}", "`X` must be a whole number, but is `x`"},
      {"A: {Fields: {X: A}}", "through `X`, every `A` would hold another"},
      {"A: {Extends: A}", "`A` cannot extend `A`, which extends it in turn"},
      {"A: {Fields: {X: Link<A>}}", "`A` cannot be linked to, since it is not a `Definition`"},
      {"A: {Fields: {MaxHp: Int, max_hp: Int}}",
       "`A` already has a member that C++ would call `max_hp`"},
      {"A: {Fields: {'a; b': Int}}", "`a; b` cannot be a name"},
      {"Color: {}", "there is a type `Color` already"},
      {"PropertyValue: {}", "there is a type `PropertyValue` already"}};
  for (const auto& [types, message] : rows) {
    CHECK(Loaded("  " + types).first_error() == message);
  }
}

TEST_CASE("names become snake_case by their words") {
  CHECK(snake_case("StartSize3D") == "start_size_3d");
  CHECK(snake_case("UVScale") == "uv_scale");
  CHECK(snake_case("BC3") == "bc3");
}

TEST_CASE("every built-in type and field is described") {
  for (const NamedType* type : builtin_schema().all_types()) {
    CHECK_MESSAGE(!type->doc.empty(), std::string(type->name));
    for (const Member* field : type->fields) {
      CHECK_MESSAGE(!field->doc.empty(), std::string(type->name), ".", std::string(field->name));
    }
  }
}

TEST_CASE("a default must lie in every range that it inherits") {
  const auto error_of = [](const std::string& high, const std::string& range) {
    return Loaded(fmt::format(R"(
  Span: {{Fields: {{High: {{Type: Float, InheritRange: true, {}}}}}}}
  Amount: {{Union: {{Between: {{Type: Span}}, Parts: {{Type: List<Amount>}}}}}}
  Box: {{Fields: {{Wide: {{Type: List<Span>, Min: -1000, Max: 1000}}, Count: {{Type: List<Amount>, {}}}}}}}
)",
                              high, range))
        .first_error();
  };
  CHECK(
      error_of("Default: 101", "Max: 100") ==
      "`Count` must be at most 100, but the default of `High`, which inherits that range, is not");
  CHECK(error_of("Doc: Zero by default.", "Above: 0").starts_with("`Count` must be"));
  CHECK(error_of("Default: 1001", "Min: 0").starts_with("`Wide` must be"));
  CHECK(error_of("Default: 100", "Min: 1, Max: 100").empty());
  CHECK(error_of("Required: true", "Above: 0").empty());
  CHECK(error_of("Min: 0", "Max: 100") ==
        "a field with `InheritRange` cannot have a range of its own");
}

TEST_CASE("a retired member's line in the lock is checked as any other") {
  const auto error_of = [](const std::string& line) {
    return Loaded("  Mood: {Enum: [Calm]}",
                  "Mood: {Id: 0xca88c9d7, Next: 2, Enum: {Calm: {At: 0}, " + line + "}}")
        .first_error();
  };
  CHECK(error_of("Gone: {At: 1}").empty());
  CHECK(error_of("Gone: {At: 0}") == "the lock gives `Gone` a place that is not free");
  CHECK(error_of("Gone: {At: 2}") == "the lock gives `Gone` a place that is not free");
  CHECK(error_of("Gone: {At: -1}") == "the lock has no valid `At` here");
  CHECK(error_of("Gone: {Place: 1}") == "`Place` is not a key that belongs here");
  CHECK(error_of("Gone by: {At: 1}") == "`Gone by` cannot be a name");
}

}  // namespace
}  // namespace kiln::test
