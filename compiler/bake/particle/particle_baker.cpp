// Bakes an effect with the runtime's own compiler, and warns of settings that can do nothing.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "bake/baker.h"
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

std::vector<std::string> path_to(std::optional<std::string_view> system,
                                 const particles::Place& place) {
  std::vector<std::string> path{"Systems"};
  if (system) {
    path.emplace_back(*system);
  }
  const std::string item = place.item ? std::to_string(*place.item) : "";
  for (const std::string_view step : {place.module, place.list, {item}, place.field}) {
    if (!step.empty()) {
      path.emplace_back(step);
    }
  }
  return path;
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
                      .place = path_to(problem.system, problem.place)};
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

/// Whether the system's own cycle ever runs. One that only hits and deaths set off has no cycle.
bool runs_cycle(const particles::Program& program, std::uint32_t index) {
  const auto runs_it = [&](const particles::SubEmitter& slot) {
    return slot.system == index && slot.trigger == particles::Trigger::birth;
  };
  return !program.systems[index].has(particles::Feature::sub_emitter) ||
         std::ranges::any_of(program.systems, [&](const particles::System& user) {
           return std::ranges::any_of(program.items(user.sub_emitters), runs_it);
         });
}

void warn_of_idle_settings(content::GameDataParticle effect, const particles::Program& program,
                           std::uint32_t index, BakeContext& context) {
  const particles::System& system = program.systems[index];
  const auto entry = effect.systems()[system.written];
  const auto warn = [&](const particles::Place& place, std::string message, std::string help) {
    context.report(
        {Code::no_effect, std::move(message), std::move(help), path_to(entry.key, place)});
  };
  if (entry.value.prewarm() && system.prewarm_cycles == 0) {
    warn({.field = "Prewarm"}, fmt::format("system `{}` is never prewarmed", entry.key),
         "only a looping system that is not a sub-emitter can be");
  }
  const auto bursts = program.items(system.bursts);
  for (std::uint32_t item = 0; item < bursts.size(); ++item) {
    if (bursts[item].firings == 0 && runs_cycle(program, index)) {
      warn({"Emission", "Bursts", item, "Time"},
           fmt::format("a burst at {} s never fires: the cycle of system `{}` ends at {} s",
                       bursts[item].time, entry.key, system.duration),
           "make its `Time` less than the system's `Duration`");
    }
  }
  const auto slots = program.items(system.sub_emitters);
  for (std::uint32_t item = 0; item < slots.size(); ++item) {
    if (slots[item].is_empty()) {
      continue;
    }
    if (slots[item].trigger == particles::Trigger::death &&
        slots[item].passes(particles::Inherit::lifetime) && system.ring == particles::Ring::off) {
      warn({"", "SubEmitters", item, "Properties"}, "these children die as they are born",
           "`Lifetime` multiplies by the parent's remaining life, which is 0 at its death");
    }
    const particles::System& child = program.systems[slots[item].system];
    if (slots[item].trigger != particles::Trigger::birth && child.bursts.count == 0) {
      warn({"", "SubEmitters", item, "System"},
           fmt::format("sub-emitter `{}` emits nothing", effect.systems()[child.written].key),
           "all types but `Birth` fire only bursts: give it `Emission: {Bursts: [{Count: 10}]}`");
    }
  }
}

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
    for (std::uint32_t index = 0; index < baked.systems; ++index) {
      warn_of_idle_settings(effect, *program, index, context);
    }
    baked.max_particles = static_cast<std::uint32_t>(total_capacity(*program));
    baked.format = particles::program_format;
    baked.program = context.add_blob({bytes.begin(), bytes.end()});
  }
  write_draft(out, baked);
}

}  // namespace

const Baker& particle_baker() {
  static const Baker baker{&content::GameDataParticle::layout_type, 1, false, bake};
  return baker;
}

}  // namespace kiln
