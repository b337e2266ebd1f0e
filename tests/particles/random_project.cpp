#include "random_project.h"

#include <algorithm>
#include <cmath>

#include "check/builtin_schema.h"
#include "source/path.h"
#include "source/system.h"
#include "support/random.h"

namespace kiln::test {
namespace {

class EffectMaker {
 public:
  explicit EffectMaker(std::uint64_t seed) : random_(seed), uses_host_(seed % 4 == 0) {}

  /// Three systems, of which the first two may set off those after them.
  std::string effect() {
    const NamedType& system = *builtin_schema().find("ParticleSystem");
    std::string text = "{Type: GameDataParticle, Systems: {";
    for (int index = 0; index < 3; ++index) {
      const std::string slot =
          fmt::format("{{System: s{}, {}}}", index + 1,
                      fields(*builtin_schema().find("ParticleSubEmitter"), {}));
      text += fmt::format(
          "s{}: {{MaxParticles: {}, StartLifetime: {{Min: 0.1, Max: 0.6}}, SubEmitters: [{}], "
          "Emission: {{RateOverTime: {}, RateOverDistance: 9, Bursts: [{{Count: {}}}]}}, {}}}, ",
          index, 1 + random_.below(300), index < 2 && random_.chance() ? slot : "",
          random_.below(200), 1 + random_.below(40), fields(system, {}));
    }
    return text + "}}";
  }

 private:
  std::string fields(const NamedType& type, const Range& outer) {
    // These are written above, or must agree with something else.
    constexpr std::string_view fixed =
        " MaxParticles StartLifetime SubEmitters Emission System Parent Multipliers Prewarm "
        "Enabled "
        "PlayOnAwake TimelineControlled StartDelay MaxKillSpeed MaxParticleSize RowIndex ";
    std::string text;
    for (const Member* field : type.fields) {
      const layout::Kind kind = field->type.leaf().kind();
      const bool is_name = kind == layout::Kind::link || kind == layout::Kind::text;
      // An effect that needs the host stays on one thread, so most are made without.
      const bool needs_host = field->name == "ExternalForces" || field->name == "Trigger" ||
                              field->name == "SendCollisionMessages" ||
                              (type.name == "ParticleCollision" && field->name == "Type");
      if ((uses_host_ || !needs_host) &&
          fixed.find(fmt::format(" {} ", field->name)) == std::string_view::npos &&
          (field->required || is_name || random_.chance())) {
        const Range& range = field->inherits_range ? outer : field->range;
        text += fmt::format("{}: {}, ", field->name, value(field->type.without_optional(), range));
      }
    }
    return text;
  }

  /// Zero is the value most likely to be mishandled, so it comes often.
  double number(const Range& range) {
    const double low = std::max(range.least(), -2.0);
    return random_.chance(5) ? std::max(low, 0.0) : random_.between(low, std::min(range.max, 3.0));
  }

  std::string color() {
    return fmt::format("[{}, {}, 1, {}]", number({0}), number({0, 1}), number({0, 1}));
  }

  std::string value(TypeRef type, const Range& range) {
    switch (type.kind()) {
      case layout::Kind::boolean:
        return random_.chance() ? "true" : "false";
      case layout::Kind::int32:
      case layout::Kind::uint32:
        return fmt::format("{}", std::ceil(number({std::max(range.min, 0.0), range.max})));
      case layout::Kind::vector2:
        return fmt::format("[{}, {}]", number({0, 0.4}), number({0.5, 1}));
      case layout::Kind::vector3:
        return fmt::format("[{}, {}, {}]", number(range), number(range), number(range));
      case layout::Kind::color:
        return color();
      case layout::Kind::curve:
        return fmt::format("[[0, {}], [0.4, {}, 1, -1], [1, {}]]", number(range), number(range),
                           number(range));
      case layout::Kind::gradient:
        return fmt::format("[[0, {}], [0.7, {}]]", color(), color());
      case layout::Kind::text:
        return "slot";
      case layout::Kind::link:
        return type.named->name == "GameDataModel" ? "Shard" : "Look";
      case layout::Kind::enumeration:
      case layout::Kind::flags:
        return std::string(random_.pick(type.named->members).name);
      case layout::Kind::list:
        return type.named != nullptr && type.named->name == "ParticlePlane"
                   ? "[{Position: [0, -0.2, 0]}, {Position: [1, 0, 0], Normal: [-1, 0.2, 0]}]"
                   : '[' + value(type.inner(), range) + ']';
      case layout::Kind::record:
        return record(*type.named, range);
      case layout::Kind::choice: {
        const Member& held = random_.pick(type.named->members);
        const std::string inner = value(held.type, range);
        return held.is_inline ? inner : fmt::format("{{{}: {}}}", held.name, inner);
      }
      default:
        return fmt::format("{}", number(range));
    }
  }

  std::string record(const NamedType& type, const Range& range) {
    if (type.name != "ParticleRange") {
      return '{' + fields(type, range) + '}';
    }
    const auto [low, high] = std::minmax({number(range), number(range)});
    return fmt::format("{{Min: {}, Max: {}}}", low, high);
  }

  Random random_;
  bool uses_host_;
};

}  // namespace

void write_random_project(const std::string& folder) {
  std::string content = R"(
Look: {Type: GameDataMaterial}
Shard: {Type: GameDataModel, Asset: shard.obj}
Huge: {Type: GameDataParticle, Systems: {a: {MaxParticles: 40000, StartLifetime: {Min: 0.2, Max: 1},
  Emission: {RateOverTime: 9000, Bursts: [{Count: 30001}]}, Shape: {}, Noise: {}, GravityModifier: 1,
  Collision: {Planes: [{Position: [0, 1, 0], Normal: [0, -1, 0]}]},
  SubEmitters: [{Type: Death, System: b}]}, b: {Emission: {Bursts: [{Count: 1}]}}}}
)";
  for (int seed = 0; seed < random_effect_count; ++seed) {
    content += fmt::format("Fx{}: {}\n", seed, EffectMaker(seed).effect());
  }
  system::write_file(join_path(folder, "content.yaml"), content);
  system::write_file(join_path(folder, "shard.obj"),
                     "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 2\nf 1 2 3\nf 1 3 4\n");
}

}  // namespace kiln::test
