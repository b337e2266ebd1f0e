#include <algorithm>
#include <set>

#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/values.h"
#include "inspect/references.h"
#include "inspect/simulation.h"

namespace kiln {
namespace {

bool is_a(const PackedDefinition& definition, std::string_view name) {
  const NamedType* type = definition.type;
  while (type != nullptr && type->name != name) {
    type = type->base;
  }
  return type != nullptr;
}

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

/// How much of `ID/PATH` is the id, which may have a `/` itself.
std::size_t id_length(std::string_view text, const PackSet& packs) {
  const std::vector<std::string_view> ids = packs.ids();
  for (std::size_t end = text.size(); end != 0 && end != std::string_view::npos;
       end = text.rfind('/', end - 1)) {
    if (std::ranges::binary_search(ids, text.substr(0, end))) {
      return end;
    }
  }
  return std::min(text.find('/'), text.size());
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
    arguments.add("--seed", &seed_, "The seed of all random numbers (default: 0)", {"N"});
    arguments.add("--position", &position_, "Where it starts", {"X,Y,Z"});
    arguments.add("--velocity", &velocity_, "How it moves, in metres a second", {"X,Y,Z"});
    arguments.add("--stop-at", &stop_at_, "When to end it gracefully", {"S"});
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
    arguments.add("--condition", &conditions_,
                  "Make a sequence's condition true, from a time or from the start", {"NAME[=S]"});
    arguments.add("--source", &source_,
                  "Play a sequence for a prefab or unit, or for an entity within it",
                  {"ID[/PATH]"});
  }

  ExitStatus run(Invocation& invocation) override {
    SimulationSettings settings = read_settings();
    const unsigned threads = invocation.compile.threads;
    settings.threads = threads != 0 ? threads : std::min(system::processor_count(), 1024U);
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
    if (source_) {
      if (!is_a(subject, "GameDataSequence")) {
        throw UsageError(fmt::format("--source is for a sequence, but {} is a `{}`",
                                     quote(subject.id), subject.type->name));
      }
      const std::size_t length = id_length(*source_, *packs);
      settings.source = source_->substr(0, length);
      settings.source_path = source_->substr(std::min(length + 1, source_->size()));
      played.push_back(packs->read(settings.source));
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
  SimulationSettings read_settings() {
    using Limits = SimulationSettings;
    if (words_.size() == 1 && system::kind_of(words_.front()) != system::FileKind::missing) {
      throw UsageError("the id to play is missing: kiln simulate PATH ID");
    }
    if (words_.size() == 1) {
      words_.insert(words_.begin(), ".");
    }
    SimulationSettings settings{
        .id = words_.back(),
        .time = time_argument("--time", time_, 0, Limits::max_time),
        .frame_time = time_argument("--dt", frame_time_, Limits::min_frame_time, Limits::max_time),
        .seed = whole_argument("--seed", seed_, 0, UINT64_MAX),
        .position = vector_argument("--position", position_),
        .velocity = vector_argument("--velocity", velocity_),
        .instances = static_cast<std::uint32_t>(
            whole_argument("--instances", instances_, 1, Limits::max_instances)),
        .instruction_set = instruction_set_named(instruction_set_),
        .list_particles = list_particles_,
        .list_actors = list_actors_};
    for (const std::string& condition : conditions_) {
      const std::size_t sign = condition.rfind('=');
      const std::string name = condition.substr(0, sign);
      const double from =
          sign == std::string::npos
              ? 0
              : time_argument("--condition", condition.substr(sign + 1), 0, Limits::max_time);
      if (name.empty() || !settings.conditions.emplace(name, from).second) {
        throw UsageError(name.empty() ? "--condition needs a name, as in clicked=0.5"
                                      : fmt::format("--condition names {} twice", quote(name)));
      }
    }
    if (stop_at_) {
      settings.stop_at = time_argument("--stop-at", *stop_at_, 0, Limits::max_time);
    }
    if (settings.instruction_set && !is_available(*settings.instruction_set)) {
      throw EnvironmentError(fmt::format("this machine cannot run {}", instruction_set_));
    }
    return settings;
  }

  std::vector<std::string> words_;
  std::string time_ = "1";
  std::string frame_time_ = "1/60";
  std::string seed_ = "0";
  std::string position_ = "0,0,0";
  std::string velocity_ = "0,0,0";
  std::optional<std::string> stop_at_;
  std::string instances_ = "1";
  std::string instruction_set_;
  std::vector<std::string> conditions_;
  std::optional<std::string> source_;
  bool list_particles_ = false;
  bool list_actors_ = false;
};

}  // namespace

std::unique_ptr<Command> make_simulate_command() {
  return std::make_unique<Simulate>();
}

}  // namespace kiln
