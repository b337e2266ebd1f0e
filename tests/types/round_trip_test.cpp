#include <doctest/doctest.h>

#include <fmt/core.h>

#include <functional>

#include "support/findings.h"
#include "support/random.h"

namespace kiln::test {
namespace {

/// A random type, and a way to spell random values of it as `dump` would.
struct RandomType {
  std::string name;
  std::function<std::string()> value;
};

class RandomSchema {
 public:
  explicit RandomSchema(std::uint64_t seed) : random_(seed) {}

  /// The fields of a record, as a schema declares them and as a dump spells them.
  RandomType fields(const std::string& prefix, int depth) {
    std::string declared;
    std::vector<RandomType> members;
    for (std::size_t count = 1 + random_.below(5); count > 0; --count) {
      const RandomType type = contained(depth);
      members.push_back({fmt::format("{}{}", prefix, count), type.value});
      declared += fmt::format("{}: {{Type: '{}'}}, ", members.back().name, type.name);
    }
    return {declared, [members] {
              std::string text;
              for (const RandomType& member : members) {
                text += fmt::format("{}\"{}\":{}", text.empty() ? "" : ",", member.name,
                                    member.value());
              }
              return text;
            }};
  }

  std::string declarations;

 private:
  std::string number() {
    return fmt::format("{}", (static_cast<int>(random_.below(8001)) - 4000) / 8.0);
  }

  std::string repeated(std::size_t count, const std::function<std::string(std::size_t)>& item) {
    std::string text;
    for (std::size_t index = 0; index < count; ++index) {
      text += (index > 0 ? "," : "") + item(index);
    }
    return text;
  }

  RandomType contained(int depth) {
    RandomType type = leaf(depth);
    const auto wrap = [&](std::string_view name, auto value) {
      if (random_.chance(4)) {
        type = {fmt::format("{}<{}>", name, type.name),
                [value, inner = type.value] { return value(inner); }};
      }
    };
    wrap("Optional", [this](const auto& inner) { return random_.chance() ? inner() : "null"; });
    wrap("List", [this](const auto& inner) {
      return '[' + repeated(random_.below(4), [&](std::size_t) { return inner(); }) + ']';
    });
    wrap("Map", [this](const auto& inner) {
      const auto entry = [&](std::size_t at) { return fmt::format("\"k{}\":{}", 9 - at, inner()); };
      return '{' + repeated(random_.below(4), entry) + '}';
    });
    return type;
  }

  RandomType leaf(int depth) {
    static const std::vector<std::string> texts{"\"\"", "\"no\"", "\"火花 🔥\"", R"("a\"b\\c\n")"};
    const auto numbers = [this](std::size_t count) {
      return [this, count] {
        return '[' + repeated(count, [&](std::size_t) { return number(); }) + ']';
      };
    };
    const auto one_of = [this](const std::vector<std::string>& all) {
      return [this, all] { return random_.pick(all); };
    };
    const std::vector<RandomType> plain{
        {"Bool", one_of({"true", "false"})},
        {"Int", one_of({"-2147483648", "0", "2147483647"})},
        {"UInt", one_of({"0", "4294967295"})},
        {"Int64", one_of({"-9223372036854775807", "7"})},
        {"Float", one_of({"0.1", "-3.4e+38", "1e-30", "16777216"})},
        {"Duration", [this] { return number(); }},
        {"Text", one_of(texts)},
        {"Vector2", numbers(2)},
        {"Vector3", numbers(3)},
        {"Vector4", numbers(4)},
        {"Color", one_of({"[0,0.25,9.5,1]", "[1,1,1,0]"})},
        {"Curve", one_of({"[[0,1]]", "[[0,1,2,3],[0.5,2],[0.5,4]]"})},
        {"Gradient", one_of({"[[0,[1,0,0,1]],[1,[0,0.5,1,0]]]"})},
        {"Link<Base>", one_of({"\"D0\"", "\"D1\""})},
        {"Mood", one_of({"\"Calm\"", "\"Angry\""})},
        {"Tags", one_of({"[]", R"(["Wet"])", R"(["Hot","Wet"])"})}};
    if (depth == 0 || !random_.chance(3)) {
      return random_.pick(plain);
    }
    const std::string name = fmt::format("T{}", ++serial_);
    if (random_.chance()) {
      const RandomType body = fields("F", depth - 1);
      declarations += fmt::format("  {}: {{Fields: {{{}}}}}\n", name, body.name);
      return {name, [body] { return '{' + body.value() + '}'; }};
    }
    const RandomType held = contained(depth - 1);
    declarations +=
        fmt::format("  {}: {{Union: {{Bare: {{}}, Held: {{Type: '{}'}}}}}}\n", name, held.name);
    return {name, [this, held] {
              return random_.chance() ? "\"Bare\"" : "{\"Held\":" + held.value() + '}';
            }};
  }

  Random random_;
  int serial_ = 0;
};

TEST_CASE("encoding and then dumping is the identity, for random values of random types") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    RandomSchema schema(seed);
    const RandomType base = schema.fields("B", 3);
    const RandomType derived = schema.fields("C", 3);
    std::string content;
    for (int index = 0; index < 5; ++index) {
      content += fmt::format("{}\"D{}\":{{\"Type\":\"Derived\",{},{}}}", index > 0 ? "," : "{",
                             index, base.value(), derived.value());
    }
    const Sandbox project(content + '}');
    declare_types(project,
                  fmt::format("  Mood: {{Enum: [Calm, Angry]}}\n  Tags: {{Flags: [Hot, Wet]}}\n"
                              "  Base: {{Definition: true, Abstract: true, Fields: {{{}}}}}\n"
                              "  Derived: {{Extends: Base, Fields: {{{}}}}}\n{}",
                              base.name, derived.name, schema.declarations));
    INFO("seed ", seed);
    REQUIRE(project.dump().compact() == Json::parse(content + '}').compact());
  }
}

}  // namespace
}  // namespace kiln::test
