// A transient actor goes when it has finished, so one that never finishes piles up. The game may
// still end it by hand, so this warns.
#include <algorithm>
#include <optional>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "kiln/id.h"
#include "rules/rules.h"
#include "rules/segments.h"

namespace kiln {
namespace {

/// Why an actor never finishes.
struct Endless {
  std::string cause;
  std::string_view help;
  Span span;  ///< Where the cause is written, if it is.
};

Span written_span(const Typed& record, std::string_view field) {
  return record.has_written(field) ? record[field].span() : Span();
}

/// A sub-emitter plays only as long as its user does, whatever its `Loop` says.
std::optional<Endless> find_loop(const SourceDefinition& effect) {
  const std::vector<Typed> systems = effect.typed()["Systems"].items();
  std::set<std::string_view> sub_emitters;
  for (const Typed& system : systems) {
    for (const Typed& slot : system["SubEmitters"].items()) {
      sub_emitters.insert(slot["System"].text());
    }
  }
  for (const Typed& system : systems) {
    if (system["Loop"].is_true() && !sub_emitters.contains(system.key())) {
      return Endless{fmt::format("system {} of {} loops", quote(system.key()), quote(effect.id)),
                     "give the actor `ForceOneShot: true`, or the system `Loop: false`",
                     system.has_written("Loop") ? system["Loop"].span() : system.value()->key};
    }
  }
  return std::nullopt;
}

/// What makes an actor transient. Of several, the warning goes to the first of the lowest kind.
enum class Occasion : std::uint8_t { flag, impact, step };

class TransientChecker {
 public:
  TransientChecker(const Facts& facts, Diagnostics& diagnostics, Findings& findings)
      : facts_(&facts), diagnostics_(&diagnostics), findings_(&findings) {}

  /// `reason` is the place in `origin` that makes the actor or scope transient.
  void check(const SourceDefinition& origin, Occasion occasion, const SourceDefinition* subject,
             Span reason) {
    origin_ = &origin;
    occasion_ = occasion;
    if (subject != nullptr) {
      judge(*subject, reason);
    }
  }

  /// Checks what the steps of a sequence play without a time limit.
  void check_steps(const SourceDefinition& sequence) {
    walk(*sequence.value, sequence.type->ref(), [&](const Visit& visit) {
      if (visit.type.kind() != Kind::record ||
          (!visit.type.named->is_builtin("SequenceTransient") &&
           !visit.type.named->is_builtin("SequenceSound"))) {
        return;
      }
      const Typed step(&visit.value, visit.type);
      if (!step["Duration"]) {
        check(sequence, Occasion::step, facts_->target(step["Link"]), step["Link"].span());
      }
    });
  }

 private:
  /// Returns whether it ends. What does is judged only once.
  bool judge(const SourceDefinition& subject, Span reason) {
    if (ending_.contains(&subject)) {
      return true;
    }
    bool ends = true;
    if (subject.is_a("GameDataActorScope")) {
      // An addition model goes with its host, which may be in the scope too.
      ends = judge_parts(subject.typed()["ActorArray"].items(), "GameDataActorAdditionModel");
    } else if (subject.is_a("GameDataActorSegmented")) {
      ends = judge_parts(segment_links(subject), "GameDataActorSegmented");
    } else if (const std::optional<Endless> endless = why_endless(subject)) {
      findings_->collect(origin_->index, *diagnostics_, [&] { warn(subject, reason, *endless); },
                         {Id(subject.id).hash, static_cast<std::uint32_t>(occasion_)});
      ends = false;
    }
    if (ends) {
      ending_.insert(&subject);
    }
    return ends;
  }

  bool judge_parts(const std::vector<Typed>& links, std::string_view exempt_type) {
    bool all_end = true;
    for (const Typed& link : links) {
      const SourceDefinition* part = facts_->target(link);
      all_end &= part == nullptr || part->is_a(exempt_type) || judge(*part, link.span());
    }
    return all_end;
  }

  void warn(const SourceDefinition& actor, Span reason, const Endless& endless) {
    Diagnostic& warning =
        diagnostics_->report(Code::endless_transient, reason, "{} is transient but never ends: {}",
                             quote(actor.id), endless.cause);
    warning.help = endless.help;
    if (endless.span) {
      relate(warning, endless.span, "this makes it endless");
    }
  }

  std::optional<Endless> why_endless(const SourceDefinition& actor) {
    const Typed fields = actor.typed();
    if (actor.is_a("GameDataActorParticle")) {
      return why_effect_is_endless(fields, fields["Particle"]);
    }
    if (actor.is_a("GameDataActorBeam") && fields["Duration"].number() == 0) {
      return why_effect_is_endless(fields, fields["Beam"]);
    }
    if (actor.is_a("GameDataActorSound") && !fields["LoopCount"] &&
        !fields["ForceOneShot"].is_true() &&
        std::ranges::any_of(fields["Sound"].items(), [&](const Typed& sound) {
          return facts_->target(sound["Link"]) != nullptr;
        })) {
      return Endless{"a sound with no `LoopCount` repeats for ever", "give it `LoopCount: 1`"};
    }
    if (actor.is_a("GameDataActorHighlight") && fields["RepeatBehavior"].text() == "Forever") {
      return Endless{"it repeats for ever", "give `RepeatBehavior` a count or a time",
                     written_span(fields, "RepeatBehavior")};
    }
    if (actor.is_a("GameDataActorText") || actor.is_a("GameDataActorGrid") ||
        actor.is_a("GameDataActorAdditionModel")) {
      return Endless{fmt::format("a `{}` plays nothing that could finish", actor.type->name),
                     "play it with a `Duration`, or have the game destroy it"};
    }
    return std::nullopt;
  }

  std::optional<Endless> why_effect_is_endless(const Typed& actor, const Typed& link) {
    const SourceDefinition* effect = facts_->target(link);
    if (effect == nullptr) {
      return std::nullopt;
    }
    if (actor["PlaySpeed"] && actor["PlaySpeed"].number() == 0) {
      return Endless{"its effect is paused", "give it a `PlaySpeed` above 0",
                     written_span(actor, "PlaySpeed")};
    }
    if (actor["ForceOneShot"].is_true()) {
      return std::nullopt;
    }
    const auto [entry, is_new] = loops_.try_emplace(effect);
    if (is_new) {
      entry->second = find_loop(*effect);
    }
    return entry->second;
  }

  const Facts* facts_;
  Diagnostics* diagnostics_;
  Findings* findings_;
  const SourceDefinition* origin_ = nullptr;
  Occasion occasion_ = Occasion::flag;
  std::unordered_set<const SourceDefinition*> ending_;
  std::unordered_map<const SourceDefinition*, std::optional<Endless>> loops_;  ///< By effect.
};

}  // namespace

void check_transients(const Facts& facts, Diagnostics& diagnostics, Findings& findings) {
  TransientChecker checker(facts, diagnostics, findings);
  for (const SourceDefinition* actor : facts.sound()) {
    const Typed flag = actor->is_a("GameDataActor") ? actor->typed()["IsTransient"] : Typed();
    if (flag.is_true()) {
      checker.check(*actor, Occasion::flag, actor, flag.span());
    }
  }
  for (const Placement& placement : facts.placements()) {
    if (placement.at_impact) {
      checker.check(*placement.owner, Occasion::impact, placement.guest, placement.link);
    }
  }
  for (const SourceDefinition* sequence : facts.sound()) {
    if (sequence->is_a("GameDataSequence")) {
      checker.check_steps(*sequence);
    }
  }
}

}  // namespace kiln
