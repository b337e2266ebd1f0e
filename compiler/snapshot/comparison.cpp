#include "snapshot/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "snapshot/playing.h"
#include "source/path.h"

namespace kiln {
namespace {

void compare_section(const std::string& title, std::span<const Fact> before,
                     std::span<const Fact> after, std::vector<FactChange>& changes) {
  // Two entities may have one path, and equal keys are matched in their order.
  std::multimap<std::string_view, const Fact*> unmatched;
  for (const Fact& fact : before) {
    unmatched.emplace(fact.key, &fact);
  }
  std::vector<bool> is_matched(before.size());
  for (const Fact& fact : after) {
    std::string old_value;
    if (const auto match = unmatched.lower_bound(fact.key);
        match != unmatched.end() && match->first == fact.key) {
      old_value = match->second->value;
      is_matched[match->second - before.data()] = true;
      unmatched.erase(match);
    }
    if (old_value != fact.value) {
      changes.push_back({title, fact.key, old_value, fact.value});
    }
  }
  for (std::size_t index = 0; index < before.size(); ++index) {
    if (!is_matched[index]) {
      changes.push_back({title, before[index].key, before[index].value, ""});
    }
  }
}

bool is_of_moment(const FactChange& change) {
  return change.section.starts_with(titles::moment_start);
}

bool is_moment_hash(const FactChange& change) {
  return is_of_moment(change) && (change.key == state_hash_key || change.key == frame_hash_key);
}

std::string describe_change(const FactChange& change) {
  const auto& [section, key, before, after] = change;
  if (section == titles::baked && before.starts_with("hash ") && after.starts_with("hash ")) {
    return fmt::format("Baked.{}: its data differs", key);
  }
  const std::string subject = section == titles::baked    ? "Baked." + key
                              : section == titles::events ? "event " + key
                              : is_of_moment(change)      ? lower_case(section) + ", " + key
                                                          : key;
  const std::string_view absent = section == titles::events ? "never"
                                  : is_of_moment(change)    ? "none"
                                                            : "unset";
  return fmt::format("{}: {} -> {}", subject, before.empty() ? absent : before,
                     after.empty() ? absent : after);
}

/// Gathers the lines. Moments of which there is little to say share one, at the end.
class Narrator {
 public:
  explicit Narrator(Detail detail) : detail_(detail) {}

  /// The changes of one section.
  void tell(std::span<const FactChange> changes) {
    if (is_of_moment(changes.front())) {
      tell_moment(changes);
    } else if (changes.front().section != titles::picture) {
      std::ranges::transform(changes, std::back_inserter(lines_), describe_change);
    }
  }

  std::vector<std::string> finish() {
    sum_up(later_moments_, "it differs too");
    sum_up(other_states_, "its state differs, though its counts and bounds do not");
    sum_up(other_frames_, "it looks or sounds different, though its state is the same");
    return std::move(lines_);
  }

 private:
  void tell_moment(std::span<const FactChange> changes) {
    const std::string time = changes.front().section.substr(titles::moment_start.size());
    const auto state = std::ranges::find(changes, state_hash_key, &FactChange::key);
    if (state != changes.end() && (state->before.empty() || state->after.empty())) {
      lines_.push_back(
          fmt::format("it is {} recorded at {}", state->after.empty() ? "no longer" : "now", time));
    } else if (std::ranges::all_of(changes, is_moment_hash)) {
      (state != changes.end() ? other_states_ : other_frames_).push_back(time);
    } else if (std::exchange(has_told_moment_, true) && detail_ == Detail::first_moment) {
      later_moments_.push_back(time);
    } else {
      for (const FactChange& change : changes) {
        if (!is_moment_hash(change)) {
          lines_.push_back(describe_change(change));
        }
      }
    }
  }

  void sum_up(const std::vector<std::string>& times, std::string_view words) {
    if (!times.empty()) {
      const std::string_view last_joint = times.size() > 1 ? " and " : "";
      lines_.push_back(fmt::format("at {}{}{}, {}", fmt::join(times.begin(), times.end() - 1, ", "),
                                   last_joint, times.back(), words));
    }
  }

  Detail detail_;
  bool has_told_moment_ = false;
  std::vector<std::string> lines_;
  std::vector<std::string> later_moments_;
  std::vector<std::string> other_states_;
  std::vector<std::string> other_frames_;
};

}  // namespace

std::vector<FactChange> compare_snapshots(const Snapshot& before, const Snapshot& after) {
  const auto find = [](const Snapshot& snapshot, const std::string& title) {
    const auto found = std::ranges::find(snapshot.sections, title, &Section::title);
    return found != snapshot.sections.end() ? std::span<const Fact>(found->facts)
                                            : std::span<const Fact>();
  };
  std::vector<FactChange> changes;
  for (const Section& section : after.sections) {
    compare_section(section.title, find(before, section.title), section.facts, changes);
  }
  for (const Section& section : before.sections) {
    if (find(after, section.title).empty()) {
      compare_section(section.title, section.facts, {}, changes);
    }
  }
  // A section that has gone, such as the last field's, is a cause and belongs before its effects.
  std::ranges::stable_partition(changes, is_own_change);
  return changes;
}

bool is_own_change(const FactChange& change) {
  return change.section == titles::definition || change.section == titles::fields ||
         change.section == titles::baked;
}

std::vector<std::string> describe_changes(const std::vector<FactChange>& changes, Detail detail) {
  Narrator narrator(detail);
  for (auto first = changes.begin(); first != changes.end();) {
    const auto end = std::find_if(first, changes.end(), [&](const FactChange& change) {
      return change.section != first->section;
    });
    narrator.tell({first, end});
    first = end;
  }
  return narrator.finish();
}

}  // namespace kiln
