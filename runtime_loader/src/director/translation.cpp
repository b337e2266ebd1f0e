#include "director/translation.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

#include "director/steps.h"
#include "memory/failure.h"
#include "sequence/program.h"

namespace kiln::directing {
namespace {

using Step = content::SequenceStep;

Concurrency concurrency_of(content::SequenceConcurrency policy) {
  switch (policy) {
    case content::SequenceConcurrency::reject_per_source:
      return Concurrency::reject_per_source;
    case content::SequenceConcurrency::replace_per_source:
      return Concurrency::replace_per_source;
    default:
      return Concurrency::free;
  }
}

/// A place where a sequence is nested.
struct Wanted {
  Id id;
  std::optional<std::uint64_t> steps_before;  ///< The count of steps when its turn first came.
};

/// Adds to `wanted` the sequences that `list` nests and that are not translated yet. This and the
/// translator descend only within a record, whose depth the verifier has bounded.
[[nodiscard]] bool find_wanted(List<Step> list, const HashMap<Sequence>& translated,
                               Array<Wanted>& wanted) {
  for (const Step step : list) {
    List<Step> inner =
        step.repeat() ? step.repeat()->steps() : step.parallel().value_or(List<Step>());
    if (const std::optional<content::SequenceSeries> series = step.sequence()) {
      const std::optional<Id> link = series->link();
      if (link && translated.find(link->hash) == nullptr && !wanted.push({*link, {}})) {
        return false;
      }
      inner = series->steps().value_or(inner);
    }
    if (!find_wanted(inner, translated, wanted)) {
      return false;
    }
  }
  return true;
}

/// Translates a sequence once those that it nests have been.
class Translator {
 public:
  explicit Translator(const HashMap<Sequence>& translated) : translated_(&translated) {}

  Result<Sequence> translate(Id id, std::span<const std::byte> packed, Allocator& allocator) {
    decltype(sequencing::Program::record) record(allocator);
    if (!record.resize(packed.size())) {
      return out_of_memory();
    }
    std::ranges::copy(packed, record.begin());
    const content::GameDataSequence fields(record.data());
    SequenceBuilder builder(id.name, concurrency_of(fields.concurrency()), allocator);
    add_all(builder, fields.steps());
    builder.on_cancel([&](SequenceBuilder& steps) { add_all(steps, fields.on_cancel()); });
    Result<Sequence> sequence = builder.build();
    if (sequence) {
      sequencing::Program& program = *sequencing::Program::of(*sequence);
      program.record.swap(record);
      // A run of the definition as it was before a reload is a rival too.
      program.identity = id.hash;
    }
    return sequence;
  }

 private:
  void add_all(SequenceBuilder& steps, List<Step> list) {
    for (const Step step : list) {
      add(steps, step);
    }
  }
  auto adding(List<Step> list) {
    return [this, list](SequenceBuilder& steps) { add_all(steps, list); };
  }

  void add(SequenceBuilder& steps, Step step) {
    using enum Step::Case;
    switch (step.which()) {
      case do_:
        return add_action(steps, *step.do_());
      case do_blocking:
        return add_blocking_action(steps, *step.do_blocking());
      case publish:
        return add_publish(steps, *step.publish());
      case play_transient:
        return add_transient(steps, *step.play_transient());
      case play_sound:
        return add_sound(steps, *step.play_sound());
      case play_animation:
        return add_animation(steps, *step.play_animation());
      case stop_animation:
        return add_stop_animation(steps, *step.stop_animation());
      case set_slot:
        return add_set_slot(steps, *step.set_slot());
      case clear_slot:
        return add_clear_slot(steps, *step.clear_slot());
      case spawn:
        return add_spawn(steps, *step.spawn());
      case free:
        return add_free(steps, *step.free());
      case tween:
        return add_tween(steps, *step.tween());
      case wait_until:
        return add_wait_until(steps, *step.wait_until());
      case sequence:
        return add_series(steps, *step.sequence());
      case repeat:
        return add_repeat(steps, *step.repeat());
      case wait:
        steps.wait(written_seconds(*step.wait()), "Wait");
        return;
      case wait_frames:
        steps.wait_frames(*step.wait_frames(), "WaitFrames");
        return;
      case parallel:
        steps.parallel("Parallel", adding(*step.parallel()));
        return;
    }
  }

  void add_repeat(SequenceBuilder& steps, content::SequenceRepeat repeat) {
    if (repeat.count()) {
      steps.repeat("Repeat", *repeat.count(), adding(repeat.steps()));
    } else {
      steps.repeat_forever("Repeat", adding(repeat.steps()));
    }
  }

  void add_series(SequenceBuilder& steps, content::SequenceSeries series) {
    if (series.steps()) {
      steps.series("Sequence", adding(*series.steps()));
    } else {
      steps.sequence(*translated_->find(series.link()->hash));
    }
  }

  const HashMap<Sequence>* translated_;
};

}  // namespace

double written_seconds(float seconds) {
  double scale = 1;
  for (int decimals = 0; decimals <= 9; ++decimals, scale *= 10) {
    const double rounded = std::round(seconds * scale) / scale;
    if (static_cast<float>(rounded) == seconds) {
      return rounded;
    }
  }
  return seconds;
}

Status translate_sequences(const Catalog& catalog, Id id, HashMap<Sequence>& translated,
                           Allocator& allocator) {
  // The catalog has refused any loop of links, so this ends.
  Array<Wanted> wanted(allocator);
  if (!wanted.push({id, {}})) {
    return out_of_memory();
  }
  // At least this many are in `id`. A few bytes can nest a huge sequence, so a forged pack must be
  // refused before all that it nests has been translated.
  std::uint64_t steps = 0;
  while (!wanted.empty()) {
    const Definition next = catalog.find(wanted.back().id);
    const std::uint64_t steps_before = wanted.back().steps_before.value_or(steps);
    wanted.back().steps_before = steps_before;
    if (const Sequence* done = translated.find(next.id.hash)) {
      steps = steps_before + sequencing::Program::of(*done)->summary.steps;
      if (steps > Sequence::max_steps) {
        return failure(ErrorCode::limit_exceeded, "sequence %s has more than %u steps",
                       Quoted(id.name).text, Sequence::max_steps);
      }
      wanted.pop();
      continue;
    }
    const content::GameDataSequence fields(next.bytes);
    const std::size_t known = wanted.size();
    if (!find_wanted(fields.steps(), translated, wanted) ||
        !find_wanted(fields.on_cancel(), translated, wanted)) {
      return out_of_memory();
    }
    if (wanted.size() > known) {
      continue;
    }
    Result<Sequence> sequence =
        Translator(translated).translate(next.id, catalog.record(next.id), allocator);
    Sequence* entry = sequence ? translated.insert(next.id.hash) : nullptr;
    if (entry == nullptr) {
      return sequence ? out_of_memory() : sequence.status();
    }
    *entry = std::move(*sequence);
  }
  return {};
}

}  // namespace kiln::directing
