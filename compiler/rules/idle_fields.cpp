// Fields that have no effect where they stand, for the reasons that a schema's `When` cannot say.
#include "rules/idle_fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "rules/rules.h"

namespace kiln {
namespace {

void warn_of_placing(const Typed& actor, const IdleFields& idle, std::string_view where,
                     std::string_view help) {
  for (const char* field : {"Socket", "Offset", "Rotation", "InheritRotation", "InheritScale",
                            "AutoScale", "Scale", "ScaleVector", "AttachForwardOnce"}) {
    idle.warn(actor, field, where, help);
  }
}

void check_addition_model(const Typed& actor, const IdleFields& idle) {
  warn_of_placing(actor, idle, "on an addition model",
                  "its host's skeleton places it; a `GameDataActorModel` can be placed freely");
}

void check_host_modifier(const Typed& actor, const IdleFields& idle) {
  warn_of_placing(actor, idle, "on a host modifier",
                  "it changes its host, and has no place itself");
}

void check_sound(const Typed& actor, const IdleFields& idle) {
  for (const char* field : {"Scale", "ScaleVector"}) {
    idle.warn(actor, field, "on a sound",
              "`CutoffDistance` sets its reach, and the sound's `VolumeFactor` its loudness");
  }
  if (actor["PlayMode"].text() == "Sequential") {
    for (const Typed& sound : actor["Sound"].items()) {
      idle.warn(sound, "Weight", "while `PlayMode` is `Sequential`",
                "it applies when `PlayMode` is `Random`");
    }
  }
  const Typed instances = actor["MaxInstanceCount"];
  if (instances && actor["MaxAudibleCount"].number() > instances.number()) {
    idle.warn(actor, "MaxAudibleCount", "above `MaxInstanceCount`", "no more than that ever play");
  }
}

void check_bracket(const Typed& bracket, const IdleFields& idle) {
  if (bracket["SkipBirthAnimation"].is_true()) {
    idle.warn(bracket["BirthStandDeathAnimation"], "BirthAnimation",
              "while `SkipBirthAnimation` is `true`", "remove one of them");
  }
}

bool is_sub_emitter(const Typed& system, const std::vector<Typed>& systems) {
  return std::ranges::any_of(systems, [&](const Typed& user) {
    return std::ranges::any_of(user["SubEmitters"].items(), [&](const Typed& slot) {
      return slot["System"].text() == system.key();
    });
  });
}

/// A written `MaxParticles` may cut a burst on purpose, but its default surprises.
void check_bursts(const Typed& system, const IdleFields& idle) {
  if (system.has_written("MaxParticles")) {
    return;
  }
  const double room = system["MaxParticles"].number();
  for (const Typed& burst : system["Emission"]["Bursts"].items()) {
    const Typed count = burst["Count"];
    const double most = std::max(count["Constant"].number(), count["Range"]["Max"].number());
    if (most > room) {
      idle.warn(burst, "Count", fmt::format("above {}, the default `MaxParticles`", room),
                fmt::format("give the system `MaxParticles: {:.0f}`, or more", std::ceil(most)));
    }
  }
}

void check_effect(const Typed& effect, const IdleFields& idle) {
  const std::vector<Typed> systems = effect["Systems"].items();
  for (const Typed& system : systems) {
    const Typed renderer = system["Renderer"];
    if (renderer && !renderer["TrailMaterial"]) {
      idle.warn(system, "Trails", "without a `TrailMaterial`", "give the `Renderer` one");
    }
    // A system that shows nothing may only place its children. A sub-emitter has its own warning.
    if (!system.has_written("Emission") && (system["Beam"] || renderer["Material"]) &&
        !is_sub_emitter(system, systems)) {
      idle.warn(system, system["Beam"] ? "Beam" : "Renderer", "in a system with no `Emission`",
                "add `Emission: {RateOverTime: 10}`, or `Emission: {}` if only the game emits");
    }
    check_bursts(system, idle);
  }
}

struct IdleRule {
  std::string_view type;
  void (*check)(const Typed& fields, const IdleFields& idle);
};

constexpr IdleRule idle_rules[] = {
    {"GameDataActorAdditionModel", check_addition_model},
    {"GameDataActorHostModifier", check_host_modifier},
    {"GameDataActorSound", check_sound},
    {"GameDataAnimationBracket", check_bracket},
    {"GameDataParticle", check_effect},
};

}  // namespace

void IdleFields::warn(const Typed& record, std::string_view field, std::string_view where,
                      std::string_view help) const {
  const Typed value = record.has_written(field) ? record[field] : Typed();
  const Span span = value.span();
  const Span body = definition->body->span;
  if (value && span.file == body.file && span.begin >= body.begin && span.end <= body.end) {
    diagnostics
        ->report(Code::no_effect, value.value()->key ? value.value()->key : span,
                 "`{}` has no effect {}", field, where)
        .help = help;
  }
}

void check_idle_fields(const Facts& facts, Diagnostics& diagnostics, Findings& findings) {
  for (const SourceDefinition* definition : facts.sound()) {
    for (const IdleRule& rule : idle_rules) {
      if (definition->is_a(rule.type)) {
        findings.collect(definition->index, diagnostics, [&] {
          rule.check(definition->typed(), {definition, &diagnostics});
        });
      }
    }
  }
}

}  // namespace kiln
