#include "snapshot/playing.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "diagnostics/json_writer.h"
#include "inspect/pack_set.h"
#include "kiln/content/particles.h"
#include "kiln/world.h"
#include "snapshot/frame_summary.h"

namespace kiln {
namespace {

constexpr std::size_t most_facts_a_moment = 40;
constexpr std::size_t most_events = 60;
constexpr std::size_t most_times_an_event = 12;

/// To a thousandth, and never as `-0`.
std::string spell_rounded(double number) {
  const double rounded = std::round(number * 1000) / 1000 + 0.0;
  return std::isnan(rounded) ? "nan" : fmt::format("{}", rounded);
}

std::string spell_point(Vector3 point) {
  return fmt::format("[{}, {}, {}]", spell_rounded(point.x), spell_rounded(point.y),
                     spell_rounded(point.z));
}

bool is_playable(const SourceDefinition& definition) {
  constexpr std::string_view types[] = {"GameDataParticle",     "GameDataActor",
                                        "GameDataActorScope",   "GameDataUnit",
                                        "GameDataPackedEntity", "GameDataSequence"};
  return std::ranges::any_of(types, [&](std::string_view type) { return definition.is_a(type); });
}

/// What is not as usual, so that a change of the rules explains itself.
std::vector<Fact> facts_of_plan(const SnapshotPlan& plan) {
  std::vector<Fact> facts;
  if (plan.seed != 0) {
    facts.push_back({"seed", std::to_string(plan.seed)});
  }
  if (const auto [x, y, z] = plan.velocity; x != 0 || y != 0 || z != 0) {
    facts.push_back({"velocity", spell_point(plan.velocity)});
  }
  if (plan.stop_at) {
    facts.push_back({"stopped at", spell_time(*plan.stop_at)});
  }
  for (const auto& [name, time] : plan.conditions) {
    facts.push_back({"condition " + spell_name(name), "from " + spell_time(time)});
  }
  if (!plan.source.empty()) {
    facts.push_back({"source", spell_name(plan.source)});
  }
  if (!plan.source_entity.empty()) {
    facts.push_back({"source entity", spell_name(plan.source_entity)});
  }
  return facts;
}

std::vector<Fact> facts_of_moment(World& world, const SimulationReport& report) {
  const Frame frame = world.frame();
  std::vector<Fact> facts{{std::string(state_hash_key), spell_hash(report.hash)}};
  if (const std::uint64_t hash = hash_frame(frame); hash != 0) {
    facts.push_back({std::string(frame_hash_key), spell_hash(hash)});
  }
  const std::pair<const char*, std::size_t> counts[] = {
      {"meshes", frame.meshes.size()},
      {"particles", frame.particles.instances.size()},
      {"strip vertices", frame.particles.strips.vertices.size()},
      {"lights", frame.particles.lights.size()},
      {"texts", frame.texts.size()},
      {"voices", frame.voices.size()},
      {"icons", frame.icons.size()},
      {"entities", report.entities.size()}};
  for (const auto& [name, count] : counts) {
    if (count > 0) {
      facts.push_back({name, std::to_string(count)});
    }
  }
  if (const std::optional<Bounds> box = bounds_of_frame(frame, world.content())) {
    facts.push_back({"bounds", spell_point(box->min) + " to " + spell_point(box->max)});
  }
  for (const auto& [name, system] : report.systems) {
    if (system.emitted > 0) {
      facts.push_back({"system " + spell_name(name),
                       fmt::format("{} alive, {} emitted", system.alive, system.emitted)});
    }
  }
  for (const SimulationReport::Entity& entity : report.entities) {
    facts.push_back({"entity " + spell_name(entity.path), "at " + spell_point(entity.position)});
  }
  return facts;
}

/// A fact for each kind and name, with all its times, in the order of their first.
std::vector<Fact> facts_of_events(const std::vector<SimulationReport::Event>& events) {
  std::vector<std::pair<std::string, std::vector<Fact>>> groups;
  std::unordered_map<std::string, std::size_t> places;
  for (const SimulationReport::Event& event : events) {
    const std::string key = event.kind + ' ' + spell_name(event.name);
    const auto [place, is_new] = places.try_emplace(key, groups.size());
    if (is_new) {
      groups.emplace_back().first = key;
    }
    groups[place->second].second.push_back({.value = spell_rounded(event.time)});
  }
  std::vector<Fact> facts;
  for (const auto& [key, times] : groups) {
    std::string value = "at";
    for (std::size_t index = 0; index < std::min(times.size(), most_times_an_event); ++index) {
      value += (index == 0 ? " " : ", ") + times[index].value;
    }
    value += " s";
    if (times.size() > most_times_an_event) {
      value += fmt::format(" and {} more, hash {}", times.size() - most_times_an_event,
                           spell_hash(hash_facts(times)));
    }
    facts.push_back({key, std::move(value)});
  }
  return facts;
}

}  // namespace

std::string spell_time(double seconds) {
  return spell_rounded(seconds) + " s";
}

SimulationSettings play_settings(const SourceDefinition& definition, const SnapshotPlan& plan) {
  return {.id = std::string(definition.id),
          .seed = plan.seed,
          .velocity = plan.velocity,
          .stop_at = plan.stop_at,
          .conditions = plan.conditions,
          .source = plan.source,
          .source_path = plan.source_entity};
}

void add_play(const SourceDefinition& definition, const SnapshotPlan& plan, const Reach& reach,
              SimulationSettings settings, Snapshot& snapshot) {
  if (plan.times.empty() || !is_playable(definition)) {
    return;
  }
  const Reach::Members members = reach.from({definition.id, plan.source});
  for (const PackDefinition* member : members) {
    if (member->type == content::GameDataParticle::layout_type.id) {
      settings.reachable_effects.emplace_back(member->id);
    }
  }
  Snapshot moments;
  settings.time = plan.times.back();
  // The longest frame that drops no time, since each writes draw lists that nobody reads.
  settings.frame_time = double{World::max_steps_per_frame} / World::steps_per_second;
  settings.entity_events = definition.is_a("GameDataSequence");
  settings.moments = plan.times;
  settings.on_moment = [&](World& world, const SimulationReport& report) {
    moments.add(std::string(titles::moment_start) + spell_time(report.time),
                facts_of_moment(world, report), most_facts_a_moment);
  };
  std::vector<std::byte> buffer;
  const std::span<const std::byte> pack = reach.pack_of(members, buffer);
  const Result<SimulationReport> report = simulate({&pack, 1}, settings);
  if (report.code() == ErrorCode::out_of_memory) {
    require(report.status());
  }
  std::vector<Fact> played = facts_of_plan(plan);
  if (!report) {
    played.push_back({"refused", json_string(report.message())});
  }
  snapshot.add(titles::played, std::move(played));
  std::ranges::move(moments.sections, std::back_inserter(snapshot.sections));
  if (report) {
    snapshot.add(titles::events, facts_of_events(report->events), most_events);
  }
}

}  // namespace kiln
