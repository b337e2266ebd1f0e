// Whatever the runtime's builder would refuse in a sequence is an error here, at the step's place.
#include <algorithm>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "diagnostics/suggestion.h"
#include "director/entity_reference.h"
#include "kiln/actors.h"
#include "kiln/sequence.h"
#include "rules/rules.h"

namespace kiln {
namespace {

/// What is known of some steps, through all the sequences that they nest.
struct StepSummary {
  std::uint64_t steps = 0;  ///< As `Sequence::max_steps` counts them.
  std::uint64_t work = 0;   ///< Counting each round of a repeat.
  bool takes_time = false;
  Span first_wait;
  Span endless;  ///< A `Repeat` that keeps them from ever ending.

  void add(const StepSummary& other) {
    steps += other.steps;
    work += other.work;
    takes_time |= other.takes_time;
    first_wait = first_wait ? first_wait : other.first_wait;
    endless = endless ? endless : other.endless;
  }
};

constexpr std::string_view play_another =
    "`Publish` an event on which the game plays another sequence";

using Summaries = std::unordered_map<const SourceDefinition*, StepSummary>;

/// Whether a step that is no group is a wait, and if so whether that can last.
std::optional<bool> waiting_of(std::string_view kind, const Typed& fields) {
  if (kind == "Wait" || kind == "WaitFrames") {
    return fields.number() > 0;
  }
  if (kind == "WaitUntil") {
    return !fields["Timeout"] || fields["Timeout"].number() > 0;
  }
  if (kind == "DoBlocking" || fields["Wait"].is_true() ||
      (kind == "Tween" && fields["Duration"].number() > 0)) {
    return true;
  }
  return std::nullopt;
}

/// Checks one sequence, once those that it nests have been.
class SequenceChecker {
 public:
  SequenceChecker(const Facts& facts, const Summaries& known, Diagnostics& diagnostics)
      : facts_(&facts), known_(&known), diagnostics_(&diagnostics) {}

  StepSummary check(const SourceDefinition& sequence) {
    id_ = sequence.id;
    StepSummary summary = check_group(sequence.typed()["Steps"], quote(id_));
    StepSummary clean_up;
    cleaning_ = true;
    for (const Typed& step : sequence.typed()["OnCancel"].items()) {
      clean_up.add(check_step(step));
    }
    check_references();
    summary.steps += std::max(clean_up.steps, clean_up.work);
    if (summary.steps > Sequence::max_steps) {
      diagnostics_
          ->report(Code::limit_exceeded, sequence.key->span, "{} has more than {} steps",
                   quote(id_), Sequence::max_steps)
          .help =
          "those of the sequences that it nests count, and each round of a `Repeat` in `OnCancel`";
      // One error is enough: those that nest it are not blamed too.
      summary.steps = summary.work = 1;
    }
    return summary;
  }

 private:
  template <class... Arguments>
  Diagnostic& refuse(Span span, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    return diagnostics_->report(Code::invalid_sequence, span, format,
                                std::forward<Arguments>(arguments)...);
  }

  StepSummary check_group(const Typed& list, std::string_view name, bool in_turn = true) {
    StepSummary summary;
    bool warned = false;
    for (const Typed& step : list.items()) {
      if (in_turn && summary.endless && !std::exchange(warned, true)) {
        Diagnostic& warning = diagnostics_->report(
            Code::no_effect, step.span(), "{} never comes to this `{}`", quote(id_), step.text());
        relate(warning, summary.endless, "this `Repeat` never ends");
        warning.help = "give the `Repeat` a `Count`, or put both in a `Parallel`";
      }
      summary.add(check_step(step));
    }
    if (summary.steps == 0) {
      refuse(list.span(), "{} has no steps", name).help = "give it a step, or remove it";
      summary.takes_time = true;
    }
    return summary;
  }

  StepSummary check_step(const Typed& step) {
    const std::string_view kind = step.text();
    const Typed fields = step[kind];
    StepSummary summary;
    if (kind == "Parallel") {
      summary = check_group(fields, "this `Parallel`", false);
    } else if (kind == "Sequence") {
      summary = fields["Link"] ? check_nested(fields["Link"])
                               : check_group(fields["Steps"], "this `Sequence`");
    } else if (kind == "Repeat") {
      summary = check_repeat(step, fields);
    } else {
      check_fields(kind, fields);
      if (const std::optional<bool> lasts = waiting_of(kind, fields)) {
        summary = {.takes_time = *lasts, .first_wait = step.span()};
        if (cleaning_) {
          refuse(step.span(), "`OnCancel` of {} must finish at once, but this `{}` waits",
                 quote(id_), kind)
              .help = help_for_wait(kind, fields);
        }
      }
    }
    summary.add({1, 1});
    return summary;
  }

  static std::string_view help_for_wait(std::string_view kind, const Typed& fields) {
    if (kind == "Tween") {
      return "give it `Duration: 0`, which goes straight to the end";
    }
    if (kind == "DoBlocking") {
      return "use `Do`";
    }
    return fields["Wait"] ? "remove its `Wait`" : play_another;
  }

  StepSummary check_nested(const Typed& link) {
    const auto found = known_->find(facts_->target(link));
    if (found == known_->end()) {
      return {.takes_time = true};  // An error hides it.
    }
    if (cleaning_ && found->second.first_wait) {
      Diagnostic& error = refuse(link.span(), "`OnCancel` of {} must finish at once, but {} waits",
                                 quote(id_), quote(link.text()));
      relate(error, found->second.first_wait, "it waits here");
      error.help = play_another;
    }
    return found->second;
  }

  StepSummary check_repeat(const Typed& step, const Typed& fields) {
    StepSummary summary = check_group(fields["Steps"], "this `Repeat`");
    if (fields["Count"]) {
      // All beyond the limit is alike, and must not overflow.
      constexpr std::uint64_t plenty = Sequence::max_steps;
      summary.work = std::min(
          std::min(summary.work, plenty) * static_cast<std::uint64_t>(fields["Count"].number()),
          plenty);
    } else if (summary.takes_time) {
      summary.endless = step.span();
    } else {
      refuse(step.span(), "this `Repeat` of {} never ends and never waits", quote(id_)).help =
          cleaning_ ? "give it a `Count`"
                    : "give it a `Count`, or a step that takes time, such as `WaitFrames: 1`";
      summary.takes_time = true;
    }
    return summary;
  }

  void check_fields(std::string_view kind, const Typed& fields) {
    for (const std::string_view name : {"Action", "Condition", "Event", "Slot", "Entity"}) {
      if (fields[name] && fields[name].text().empty()) {
        refuse(fields[name].span(), "`{}` may not be empty", name);
      }
    }
    if (fields["Slot"].text().size() > Actors::max_slot_name) {
      refuse(fields["Slot"].span(), "a slot's name has at most {} bytes", Actors::max_slot_name);
    }
    references_.push_back(kind == "Free" ? fields : fields["Entity"]);
    if (kind == "Free" && fields.text().empty()) {
      refuse(fields.span(), "`Free` may not be empty");
    } else if (kind == "Free" && fields.text() == "/") {
      refuse(fields.span(), "the root entity cannot be freed").help = "the source is `.`";
    } else if (kind == "Spawn") {
      check_spawn(fields);
    } else if (kind == "PlayAnimation") {
      check_animation(fields);
    } else if (kind == "PlaySound") {
      check_sound(fields["Link"]);
    } else if (kind == "Tween" && !fields["Position"] && !fields["Rotation"] && !fields["Scale"]) {
      refuse(fields.span(), "this `Tween` changes nothing").help =
          "give it a `Position`, a `Rotation` or a `Scale`";
    }
  }

  void check_spawn(const Typed& fields) {
    const Typed name = fields["Name"].text().empty() ? fields["Prefab"] : fields["Name"];
    if (directing::spawn_name_in(name.text()) != name.text()) {
      refuse(name.span(), "{} would be read as a path, so it cannot name a `Spawn`",
             quote(name.text()))
          .help = "give it a `Name` without `/`";
    }
    spawned_.push_back(name.text());
    names_are_sure_ &= !fields["Name"].text().empty() || facts_->target(name) != nullptr;
  }

  void check_animation(const Typed& fields) {
    if (fields["Clip"].text().empty() == !fields["Link"]) {
      refuse(fields.span(), "`PlayAnimation` takes either a `Clip` or a `Link`");
    } else if (fields["Link"] && fields["IsLooping"].is_true()) {
      refuse(fields["IsLooping"].span(), "only a `Clip` can loop").help =
          "set `IsLooping` on a playback of the animation sequence";
    }
  }

  void check_sound(const Typed& link) {
    const SourceDefinition* sound = facts_->target(link);
    if (sound != nullptr && !sound->is_a("GameDataSound") && !sound->is_a("GameDataActorSound")) {
      relate(diagnostics_->report(
                 Code::wrong_link_type, link.span(),
                 "`PlaySound` needs a `GameDataSound` or a `GameDataActorSound`, but {} is a `{}`",
                 quote(sound->id), sound->type->name),
             sound->key->span, "defined here");
    }
  }

  void check_references() {
    constexpr int most_suggestions = 20;
    const std::unordered_set<std::string_view> names(spawned_.begin(), spawned_.end());
    int unknown = 0;
    for (const Typed& reference : references_) {
      const std::string_view name = directing::spawn_name_in(reference.text());
      if (!names_are_sure_ || name.empty() || names.contains(name)) {
        continue;
      }
      Diagnostic& error =
          refuse(reference.span(), "{} spawns nothing named {}", quote(id_), quote(name));
      const auto meant = ++unknown <= most_suggestions ? nearest(name, spawned_) : std::nullopt;
      error.help = meant ? fmt::format("did you mean {}?", quote(meant->name))
                         : fmt::format("for a child of the source, write {}",
                                       quote(fmt::format("./{}", reference.text())));
    }
  }

  const Facts* facts_;
  const Summaries* known_;
  Diagnostics* diagnostics_;
  std::string_view id_;
  bool cleaning_ = false;
  std::vector<std::string_view> spawned_;
  bool names_are_sure_ = true;  ///< No spawn takes its name from a link that is itself wrong.
  std::vector<Typed> references_;
};

/// Links that would close a loop, or lie too deep, have no target by now.
void check_sequence(const SourceDefinition& sequence, const Facts& facts, Summaries& known,
                    Diagnostics& diagnostics, Findings& findings) {
  if (known.contains(&sequence) || !sequence.is_a("GameDataSequence") ||
      facts.record(sequence) == nullptr) {
    return;
  }
  for (const LinkUse& link : sequence.links) {
    if (link.target != nullptr && link.member->contains) {
      check_sequence(*link.target, facts, known, diagnostics, findings);
    }
  }
  findings.collect(sequence.index, diagnostics, [&] {
    known.emplace(&sequence, SequenceChecker(facts, known, diagnostics).check(sequence));
  });
}

}  // namespace

void check_sequences(const Facts& facts, Diagnostics& diagnostics, Findings& findings) {
  Summaries known;
  for (const SourceDefinition* definition : facts.sound()) {
    check_sequence(*definition, facts, known, diagnostics, findings);
  }
}

}  // namespace kiln
