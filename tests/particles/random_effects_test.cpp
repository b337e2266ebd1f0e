// Effects are made up from the schema itself, so a new field is tried as soon as it is declared.

#include <doctest/doctest.h>

#include <cmath>

#include "check/builtin_schema.h"
#include "kiln/jobs.h"
#include "kiln/world.h"
#include "math/vector.h"
#include "pack/hash.h"
#include "support/random.h"
#include "support/sandbox.h"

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

/// Runs the tasks last first, as no real pool would, to show any reliance on their order.
struct BackwardJobs final : Jobs {
  int batches = 0;

  void run(std::uint32_t count, Task task, void* context) override {
    ++batches;
    while (count-- > 0) {
      task(context, count);
    }
  }
};

struct Cast {
  std::vector<std::string> ids;
  int copies = 1;
};

/// The hashes of the state and of what is drawn, after half a second on the move.
std::pair<std::uint64_t, std::uint64_t> play(const std::string& pack, const Cast& cast,
                                             InstructionSet set, Jobs* jobs) {
  Result<World> world = World::create({.jobs = jobs});
  REQUIRE(world->content().mount(pack.c_str()).code() == ErrorCode::none);
  Effects effects = world->effects();
  REQUIRE(effects.set_instruction_set(set).code() == ErrorCode::none);
  REQUIRE(effects.set_viewpoint(Viewpoint{.position = {0, 1, 30}}).code() == ErrorCode::none);
  for (const std::string& id : cast.ids) {
    for (int copy = 0; copy < cast.copies; ++copy) {
      REQUIRE(std::string(effects.create(id).message()) == "");
    }
  }
  std::uint64_t drawn = 0;
  for (int frame = 1; frame <= 20; ++frame) {
    for (Effect effect = effects.next(); effect; effect = effects.next(effect)) {
      const Transform place{.position = {0.1F * static_cast<float>(frame), 0, 0}};
      REQUIRE(effects.set_transform(effect, place).code() == ErrorCode::none);
    }
    world->step(0.025);
    const std::span<const ParticleInstance> records = world->frame().particles.instances;
    drawn = hash_bytes(std::as_bytes(records), drawn);
    REQUIRE(std::ranges::all_of(records, [](const ParticleInstance& each) {
      return is_finite(each.position) && std::isfinite(each.size + each.rotation);
    }));
  }
  return {world->state_hash(), drawn};
}

struct RandomProject : Sandbox {
  RandomProject() {
    std::string content = R"(
Look: {Type: GameDataMaterial}
Shard: {Type: GameDataModel, Asset: shard.obj}
Huge: {Type: GameDataParticle, Systems: {a: {MaxParticles: 40000, StartLifetime: {Min: 0.2, Max: 1},
  Emission: {RateOverTime: 9000, Bursts: [{Count: 30001}]}, Shape: {}, Noise: {}, GravityModifier: 1,
  Collision: {Planes: [{Position: [0, 1, 0], Normal: [0, -1, 0]}]},
  SubEmitters: [{Type: Death, System: b}]}, b: {Emission: {Bursts: [{Count: 1}]}}}}
)";
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
      ids.push_back(fmt::format("Fx{}", seed));
      content += fmt::format("{}: {}\n", ids.back(), EffectMaker(seed).effect());
    }
    write("content.yaml", content);
    write("shard.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 2\nf 1 2 3\nf 1 3 4\n");
    pack = build();
  }

  std::vector<std::string> ids;
  std::string pack;
};

TEST_CASE("random effects give equal hashes on every instruction set") {
  const RandomProject project;
  for (const std::string& id : project.ids) {
    const auto expected = play(project.pack, {{id}}, InstructionSet::scalar, nullptr);
    for (const InstructionSet set : std::span(instruction_sets).subspan(1)) {
      if (is_available(set)) {
        CHECK_MESSAGE((play(project.pack, {{id}}, set, nullptr) == expected), id, " with ",
                      std::string(name_of(set)));
      }
    }
  }
}

TEST_CASE("random effects, and a huge one, give equal hashes with any number of threads") {
  const RandomProject project;
  const InstructionSet set = best_instruction_set();
  for (const Cast& cast : {Cast{project.ids, 3}, Cast{{"Huge", "Fx0"}}}) {
    const auto expected = play(project.pack, cast, set, nullptr);
    BackwardJobs backward;
    CHECK((play(project.pack, cast, set, &backward) == expected));
    CHECK(backward.batches > 20);
    for (const std::uint32_t threads : {1, 2, 5}) {
      Result<ThreadPool> pool = ThreadPool::create(threads);
      CHECK_MESSAGE((play(project.pack, cast, set, &*pool) == expected), threads, " threads");
    }
  }
}

TEST_CASE("a pool runs each task of each batch once") {
  CHECK(ThreadPool::create(0).code() == ErrorCode::invalid_argument);
  Result<ThreadPool> pool = ThreadPool::create(4);
  std::vector<int> runs(50);
  for (std::uint32_t batch = 0; batch < 2000; ++batch) {
    pool->run(
        batch % 50, [](void* counts, std::uint32_t index) { ++static_cast<int*>(counts)[index]; },
        runs.data());
  }
  for (int index = 0; index < 50; ++index) {
    CHECK(runs[index] == 40 * (49 - index));
  }
}

}  // namespace
}  // namespace kiln::test
