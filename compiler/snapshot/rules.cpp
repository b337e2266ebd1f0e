#include "snapshot/rules.h"

#include <algorithm>
#include <cmath>

#include "diagnostics/suggestion.h"
#include "kiln/world.h"
#include "source/glob.h"

namespace kiln {
namespace {

/// As a float, 0.7 s falls just short of its step.
double on_nearest_step(const Typed& time) {
  return std::round(time.number() * World::steps_per_second) / World::steps_per_second;
}

void apply_play_rule(const Typed& rule, SnapshotPlan& plan) {
  if (const Typed times = rule["Times"]) {
    plan.times.clear();
    std::ranges::transform(times.items(), std::back_inserter(plan.times), on_nearest_step);
    std::ranges::sort(plan.times);
    plan.times.erase(std::unique(plan.times.begin(), plan.times.end()), plan.times.end());
  }
  if (const Typed seed = rule["Seed"]) {
    plan.seed = static_cast<std::uint64_t>(seed.number());
  }
  if (const Typed velocity = rule["Velocity"]) {
    const Floats& parts = velocity.value()->floats();
    plan.velocity = {parts[0], parts[1], parts[2]};
  }
  if (const Typed time = rule["StopAt"]) {
    plan.stop_at = on_nearest_step(time);
  }
}

void apply_sequence_rule(const Typed& rule, SnapshotPlan& plan) {
  for (const Typed& condition : rule["Conditions"].items()) {
    plan.conditions[std::string(condition.key())] = on_nearest_step(condition);
  }
  if (const Typed source = rule["Source"]) {
    plan.source = source.text();
    plan.source_entity = rule["SourceEntity"].text();
  }
}

void apply_picture_rule(const Typed& rule, SnapshotPlan& plan) {
  if (const Typed picture = rule["Picture"]) {
    plan.picture = picture.is_true();
  }
  if (const Typed time = rule["PictureTime"]) {
    plan.picture_time = on_nearest_step(time);
  }
  if (const Typed width = rule["PictureWidth"]) {
    plan.picture_width = static_cast<std::uint32_t>(width.number());
  }
}

void check_pattern(const Typed& pattern, const Definitions& definitions, Diagnostics& diagnostics) {
  const auto matches = [&](const SourceDefinition& definition) {
    return is_written_content(definition) && matches_id(pattern.text(), definition.id);
  };
  const SourceDefinition* named = definitions.find(pattern.text());
  if ((named != nullptr && matches(*named)) || std::ranges::any_of(definitions.all(), matches)) {
    return;
  }
  if (named != nullptr || pattern.text().find_first_of("*?") != std::string_view::npos) {
    diagnostics.report(Code::unknown_id, pattern.span(),
                       "{} matches no definition that has a snapshot", quote(pattern.text()));
  } else {
    definitions.report_unknown(pattern.text(), pattern.span(), nullptr, diagnostics);
  }
}

void check_source(const Typed& rule, const Definitions& definitions, Diagnostics& diagnostics) {
  const Typed source = rule["Source"];
  if (!source) {
    if (const Typed entity = rule["SourceEntity"]) {
      diagnostics.add(Code::missing_field, entity.span(), "`SourceEntity` needs a `Source` too");
    }
    return;
  }
  const SourceDefinition* named = definitions.find(source.text());
  if (named == nullptr) {
    definitions.report_unknown(source.text(), source.span(), nullptr, diagnostics);
  } else if (named->is_abstract ||
             !(named->is_a("GameDataPackedEntity") || named->is_a("GameDataUnit"))) {
    diagnostics.report(Code::wrong_link_type, source.span(),
                       "a source is a prefab or a unit, but {} is a {}", quote(named->id),
                       named->is_abstract ? "template" : quote(named->type->name));
  }
}

}  // namespace

SnapshotRules::SnapshotRules(const Project& project, const Definitions& definitions,
                             Diagnostics& diagnostics) {
  for (const Typed& rule : project.settings()["Snapshots"]["Rules"].items()) {
    rules_.push_back({rule, rule["Ids"].items()});
    for (const Typed& pattern : rules_.back().patterns) {
      check_pattern(pattern, definitions, diagnostics);
    }
    check_source(rule, definitions, diagnostics);
  }
}

SnapshotPlan SnapshotRules::plan_for(const SourceDefinition& definition) const {
  const auto matches = [&](const Typed& pattern) {
    return matches_id(pattern.text(), definition.id);
  };
  SnapshotPlan plan;
  for (const auto& [rule, patterns] : rules_) {
    if (!patterns.empty() && std::ranges::none_of(patterns, matches)) {
      continue;
    }
    plan.skip = rule["Skip"] ? rule["Skip"].is_true() : plan.skip;
    apply_play_rule(rule, plan);
    apply_picture_rule(rule, plan);
    if (definition.is_a("GameDataSequence")) {
      apply_sequence_rule(rule, plan);
    }
  }
  return plan;
}

bool matches_id(std::string_view pattern, std::string_view id) {
  return pattern == id ||
         (pattern.find_first_of("*?") != std::string_view::npos && matches_glob(pattern, id));
}

bool is_written_content(const SourceDefinition& definition) {
  return definition.is_packable() && definition.key->span;
}

}  // namespace kiln
