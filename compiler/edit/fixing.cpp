#include "edit/fixing.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace kiln {
namespace {

/// Mistakes hide one another only a few deep. This ends two fixes that undo each other.
constexpr int max_rounds = 32;

/// In order, and without those that overlap an earlier one: the next round sees them again.
std::vector<Fix> offered_fixes(const Compilation& compilation) {
  std::vector<Fix> offered;
  for (const Diagnostic& diagnostic : compilation.diagnostics().all()) {
    if (diagnostic.fix && diagnostic.fix->span) {
      offered.push_back(*diagnostic.fix);
    }
  }
  std::stable_sort(offered.begin(), offered.end(), comes_before);
  std::vector<Fix> apart;
  for (Fix& fix : offered) {
    if (apart.empty() || !overlaps(apart.back(), fix)) {
      apart.push_back(std::move(fix));
    }
  }
  return apart;
}

/// Where each of a set of fixes lies once all are made.
class Placement {
 public:
  explicit Placement(const std::vector<Fix>& fixes) {
    for (std::size_t index = 0; index < fixes.size(); ++index) {
      const Span old = fixes[index].span;
      const std::size_t begin = moved(old);
      by_file_[old.file->path].push_back(
          {index, old.end, begin, begin + fixes[index].replacement.size()});
    }
  }

  /// Where a span of the old text begins in the new.
  std::size_t moved(Span old) const {
    const Placed* last = last_in(old, [&](const Placed& fix) { return fix.old_end <= old.begin; });
    return last != nullptr ? last->end + (old.begin - last->old_end) : old.begin;
  }

  /// The fix that wrote a span of the new text, but for the quotes around it.
  std::optional<std::size_t> writer_of(Span span) const {
    const Placed* last = last_before(span);
    return last != nullptr && span.end <= last->end + 1 ? std::optional(last->index) : std::nullopt;
  }

  /// The fix that is nearest above a span of the new text, or else the first of its file.
  std::optional<std::size_t> nearest_to(Span span) const {
    const auto fixes = span ? by_file_.find(span.file->path) : by_file_.end();
    if (fixes == by_file_.end()) {
      return std::nullopt;
    }
    const Placed* last = last_before(span);
    return last != nullptr ? last->index : fixes->second.front().index;
  }

 private:
  struct Placed {
    std::size_t index;
    std::size_t old_end;
    std::size_t begin;
    std::size_t end;
  };

  template <class Predicate>
  const Placed* last_in(Span span, Predicate holds) const {
    const auto file = span ? by_file_.find(span.file->path) : by_file_.end();
    if (file == by_file_.end()) {
      return nullptr;
    }
    const auto after = std::partition_point(file->second.begin(), file->second.end(), holds);
    return after != file->second.begin() ? &*std::prev(after) : nullptr;
  }

  const Placed* last_before(Span span) const {
    return last_in(span, [&](const Placed& fix) { return fix.begin <= span.begin + 1; });
  }

  std::map<std::string_view, std::vector<Placed>> by_file_;
};

/// The indices of the fixes that made an error. An error elsewhere was there before, though
/// hidden: a misspelt `Type` hides every mistake in its definition.
std::set<std::size_t> find_harmful(const std::vector<Fix>& fixes, const Diagnostics& before,
                                   const Diagnostics& after) {
  const Placement placement(fixes);
  std::set<std::tuple<std::string_view, std::size_t, Code>> known;
  std::set<std::string_view> unparsed;
  for (const Diagnostic& old : before.all()) {
    if (old.span && !old.fix) {
      known.emplace(old.span.file->path, placement.moved(old.span), old.code);
    }
    if (old.span && old.code == Code::syntax) {
      unparsed.insert(old.span.file->path);
    }
  }
  std::set<std::size_t> harmful;
  const auto blame = [&](std::optional<std::size_t> index) {
    if (index) {
      harmful.insert(*index);
    }
  };
  for (const Diagnostic& error : after.all()) {
    if (error.severity != Severity::error || !error.span ||
        known.contains({error.span.file->path, error.span.begin, error.code})) {
      continue;
    }
    if (error.code == Code::syntax && !unparsed.contains(error.span.file->path)) {
      blame(placement.nearest_to(error.span));
    } else if (!error.fix || error.code == Code::duplicate_key) {
      blame(placement.writer_of(error.span));
      for (const Related& related : error.related) {
        blame(placement.writer_of(related.span));
      }
    }
  }
  return harmful;
}

std::vector<Fix> without(const std::vector<Fix>& fixes, const std::set<std::size_t>& dropped) {
  std::vector<Fix> kept;
  for (std::size_t index = 0; index < fixes.size(); ++index) {
    if (!dropped.contains(index)) {
      kept.push_back(fixes[index]);
    }
  }
  return kept;
}

}  // namespace

std::vector<FileChange> fix_project(const ProjectLocation& location, CompileOptions options) {
  options.strict = false;
  options.only_checking = true;
  const auto check = [&](const EditedFiles& files) {
    return std::make_unique<Compilation>(location, options, files.snapshot());
  };
  EditedFiles files(location.root);
  std::unique_ptr<Compilation> current = check(files);
  std::vector<FileChange> changes;
  std::vector<Fix> fixes = offered_fixes(*current);
  for (int round = 0; round < max_rounds && !fixes.empty();) {
    EditedFiles trial = files;
    const std::vector<FileChange> made = trial.apply(fixes);
    std::unique_ptr<Compilation> outcome = check(trial);
    const std::set<std::size_t> harmful =
        find_harmful(fixes, current->diagnostics(), outcome->diagnostics());
    if (!harmful.empty()) {
      fixes = without(fixes, harmful);
      continue;
    }
    changes.insert(changes.end(), made.begin(), made.end());
    files = std::move(trial);
    current = std::move(outcome);
    fixes = offered_fixes(*current);
    ++round;
  }
  files.save();
  std::stable_sort(changes.begin(), changes.end(), [](const FileChange& a, const FileChange& b) {
    return std::tie(a.file, a.line) < std::tie(b.file, b.line);
  });
  return changes;
}

}  // namespace kiln
