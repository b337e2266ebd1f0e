#include <algorithm>
#include <set>

#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/play_flags.h"
#include "cli/values.h"
#include "inspect/references.h"
#include "inspect/simulation.h"

namespace kiln {
namespace {

/// A link that leads out of the packs is left for the runtime to report.
std::vector<std::string> reachable_effects(std::vector<PackedDefinition> pending, PackSet& packs) {
  const std::vector<std::string_view> ids = packs.ids();
  std::vector<std::string> effects;
  std::set<std::string_view> visited;
  for (const PackedDefinition& start : pending) {
    visited.insert(start.id);
  }
  while (!pending.empty()) {
    const PackedDefinition definition = pending.back();
    pending.pop_back();
    if (is_a(definition, "GameDataParticle")) {
      effects.emplace_back(definition.id);
      continue;
    }
    for (const Reference& link : references_of(definition, packs.tables())) {
      if (!link.is_file && std::ranges::binary_search(ids, link.name) &&
          visited.insert(link.name).second) {
        pending.push_back(packs.read(link.name));
      }
    }
  }
  return effects;
}

class Simulate final : public Command {
 public:
  About about() const override {
    return {"simulate", "Play a definition without a window, and print how it ends up",
            "kiln simulate baked/game.kpak Hero --time 1 --particles"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH_ID", &words_, "A project or packs, and then the id to play",
                  {.required = true});
    arguments.add("--time", &time_, "How long to play (default: 1)", {"S"});
    arguments.add("--dt", &frame_time_, "The host's frame time (default: 1/60)", {"S"});
    play_.declare(arguments);
    arguments.add("--instances", &instances_, "How many to play at once (default: 1)", {"N"});
    Arguments::Rule sets;
    for (const InstructionSet set : instruction_sets) {
      sets.choices.emplace_back(name_of(set));
    }
    arguments.add("--isa", &instruction_set_, "The instruction set (default: the best present)",
                  sets);
    arguments.add("--particles", &list_particles_, "List every live particle");
    arguments.add("--actors", &list_actors_,
                  "List the live actors, and explain the place and scale of each");
  }

  ExitStatus run(Invocation& invocation) override {
    SimulationSettings settings = read_settings(invocation);
    const std::unique_ptr<PackSet> packs =
        open_content({words_.begin(), words_.end() - 1}, invocation);
    if (!packs) {
      return ExitStatus::wrong_content;
    }
    const PackedDefinition subject =
        packs->read(settings.id);  // It suggests an id for one that is misspelt.
    settings.entity_events =
        is_a(subject, "GameDataPackedEntity") || is_a(subject, "GameDataSequence");
    std::vector<PackedDefinition> played{subject};
    if (const std::optional<PackedDefinition> source =
            play_.read_source(subject, *packs, settings)) {
      played.push_back(*source);
    }
    settings.reachable_effects = reachable_effects(std::move(played), *packs);
    settings.own_types = packs->own_types();
    std::vector<std::span<const std::byte>> bytes;
    for (const Pack& pack : packs->packs()) {
      bytes.push_back(pack.bytes());
    }
    const Result<SimulationReport> report = simulate(bytes, settings);
    require(report.status());
    invocation.out = invocation.wants_json() ? to_json(*report) : to_text(*report);
    return ExitStatus::fine;
  }

 private:
  SimulationSettings read_settings(const Invocation& invocation) {
    using Limits = SimulationSettings;
    SimulationSettings settings = play_.read(words_, "simulate", invocation);
    settings.time = time_argument("--time", time_, 0, Limits::max_time);
    settings.frame_time =
        time_argument("--dt", frame_time_, Limits::min_frame_time, Limits::max_time);
    settings.instances = static_cast<std::uint32_t>(
        whole_argument("--instances", instances_, 1, Limits::max_instances));
    settings.instruction_set = instruction_set_named(instruction_set_);
    settings.list_particles = list_particles_;
    settings.list_actors = list_actors_;
    if (settings.instruction_set && !is_available(*settings.instruction_set)) {
      throw EnvironmentError(fmt::format("this machine cannot run {}", instruction_set_));
    }
    return settings;
  }

  std::vector<std::string> words_;
  std::string time_ = "1";
  std::string frame_time_ = "1/60";
  std::string instances_ = "1";
  std::string instruction_set_;
  PlayFlags play_;
  bool list_particles_ = false;
  bool list_actors_ = false;
};

}  // namespace

std::unique_ptr<Command> make_simulate_command() {
  return std::make_unique<Simulate>();
}

}  // namespace kiln
