// Bakes an effect with the runtime's own compiler, and says where its problems are.
#include <fmt/format.h>

#include <map>

#include "bake/baker.h"
#include "bake/particle/particle_warnings.h"
#include "kiln/content/particles.h"
#include "pack/generated/particle_program_draft.h"
#include "particles/compile.h"
#include "particles/system_order.h"

namespace kiln {
namespace {

using particles::Problem;

Code code_of(Problem::Kind kind) {
  switch (kind) {
    case Problem::Kind::unknown_system:
      return Code::unknown_system;
    case Problem::Kind::unknown_parameter:
      return Code::unknown_value;
    case Problem::Kind::loop:
      return Code::cycle;
    case Problem::Kind::limit:
      return Code::limit_exceeded;
    case Problem::Kind::invalid:
      break;
  }
  return Code::invalid_effect;
}

/// For each system, those that descend from it directly.
std::multimap<std::string_view, std::string_view> descents_of(content::GameDataParticle effect) {
  std::multimap<std::string_view, std::string_view> descents;
  for (const auto [name, system] : effect.systems()) {
    if (const auto parent = system.parent()) {
      descents.emplace(*parent, name);
    }
    for (const content::ParticleSubEmitter slot : system.sub_emitters()) {
      if (const auto child = slot.system()) {
        descents.emplace(name, *child);
      }
    }
  }
  return descents;
}

/// The shortest loop through the link that `problem` is about, as "`a` -> `b` -> `a`".
std::string describe_loop(content::GameDataParticle effect, const Problem& problem) {
  const std::string_view owner = problem.system.value_or("");
  const content::ParticleSystem system =
      effect.systems()[particles::index_of(effect.systems(), owner)].value;
  const std::optional<std::uint32_t> slot = problem.place.item;
  const std::string_view upper = slot ? owner : system.parent().value_or("");
  const std::string_view lower = slot ? system.sub_emitters()[*slot].system().value_or("") : owner;

  const auto descents = descents_of(effect);
  std::map<std::string_view, std::string> ways{{lower, fmt::format("`{}` -> `{}`", upper, lower)}};
  std::vector<std::string_view> queue{lower};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (auto [at, end] = descents.equal_range(queue[next]); at != end; ++at) {
      if (!ways.contains(at->second)) {
        ways.emplace(at->second, fmt::format("{} -> `{}`", ways[at->first], at->second));
        queue.push_back(at->second);
      }
    }
  }
  return ways[upper];
}

class Reporter final : public particles::ProblemSink {
 public:
  Reporter(content::GameDataParticle effect, BakeContext& context)
      : effect_(effect), context_(&context) {}

  void report(const Problem& problem) override {
    BakeProblem found{.code = code_of(problem.kind),
                      .message = problem.cause.message(),
                      .place = path_in_effect(problem.system, problem.place)};
    if (problem.kind == Problem::Kind::unknown_system) {
      for (const auto entry : effect_.systems()) {
        found.candidates.emplace_back(entry.key);
      }
    }
    if (problem.kind == Problem::Kind::unknown_parameter) {
      for (const auto entry : effect_.parameters()) {
        found.candidates.emplace_back(entry.key);
      }
      if (found.candidates.empty()) {
        found.help = "declare it under the effect's `Parameters`";
      }
    }
    if (problem.kind == Problem::Kind::loop) {
      found.message += ": " + describe_loop(effect_, problem);
      found.help = "a system descends from its `Parent`, and from each system that emits into it";
    }
    context_->report(std::move(found));
    reported_ = true;
  }

  bool reported() const { return reported_; }

 private:
  content::GameDataParticle effect_;
  BakeContext* context_;
  bool reported_ = false;
};

void bake(const std::byte* definition, BakeContext& context, RecordWriter& out) {
  const content::GameDataParticle effect(definition);
  Reporter reporter(effect, context);
  Array<std::byte, 16> bytes(system_allocator());
  const Result<particles::Program> program = particles::compile(effect, bytes, &reporter);
  if (!program && !reporter.reported()) {
    reporter.report({.cause = program.status()});
  }
  draft::BakedParticle baked;
  if (program) {
    baked.systems = effect.systems().size();
    warn_of_idle_settings(effect, *program, context);
    warn_of_stray_keys(definition, context);
    baked.max_particles = static_cast<std::uint32_t>(total_capacity(*program));
    baked.format = particles::program_format;
    baked.program = context.add_blob({bytes.begin(), bytes.end()});
  }
  write_draft(out, baked);
}

}  // namespace

const Baker& particle_baker() {
  static const Baker baker{&content::GameDataParticle::layout_type, 2, false, bake};
  return baker;
}

}  // namespace kiln
