#include "check/findings.h"

#include <algorithm>
#include <map>
#include <optional>

namespace kiln {
namespace {

/// A file may be in memory twice: as it was read now, and as the cache kept it.
bool is_same_place(Span a, Span b) {
  return a == b || (a && b && a.begin == b.begin && a.end == b.end && a.file->path == b.file->path);
}

}  // namespace

bool can_be_lowered(Code code) {
  return default_severity(code) == Severity::warning || code == Code::over_budget;
}

void Findings::claim(std::uint32_t origin, Topic topic, Diagnostics& diagnostics,
                     std::size_t first) {
  std::vector<Diagnostic>& found = diagnostics.all();
  const auto claimed =
      std::stable_partition(found.begin() + static_cast<std::ptrdiff_t>(first), found.end(),
                            [](const Diagnostic& each) { return !can_be_lowered(each.code); });
  const std::scoped_lock lock(mutex_);
  for (Diagnostic& each : std::span(claimed, found.end())) {
    all_.push_back({origin, topic, std::move(each)});
  }
  found.erase(claimed, found.end());
}

std::vector<Finding> Findings::take() {
  const std::scoped_lock lock(mutex_);
  std::ranges::stable_sort(all_, {}, &Finding::origin);
  return std::move(all_);
}

void report_findings(std::vector<const Finding*> findings, Diagnostics& diagnostics) {
  std::ranges::stable_sort(findings, {}, [](const Finding* each) { return each->topic.rank; });
  // For each topic, the index of its diagnostic unless that is allowed.
  std::map<std::pair<Code, std::uint64_t>, std::optional<std::size_t>> reported;
  std::vector<Diagnostic>& all = diagnostics.all();
  for (const Finding* finding : findings) {
    if (finding->topic.key != 0) {
      const auto [entry, is_first] =
          reported.try_emplace({finding->diagnostic.code, finding->topic.key},
                               finding->is_allowed ? std::nullopt : std::optional(all.size()));
      if (const std::optional<std::size_t> first = entry->second; first && !is_first) {
        for (const Related& related : finding->diagnostic.related) {
          relate(all[*first], related.span, related.message);
        }
      }
      if (!is_first) {
        continue;
      }
    }
    if (!finding->is_allowed) {
      all.push_back(finding->diagnostic);
    }
  }
}

void relate(Diagnostic& diagnostic, Span span, std::string message) {
  constexpr std::size_t plenty = 5;
  if (diagnostic.related.size() < plenty &&
      std::ranges::none_of(diagnostic.related,
                           [&](const Related& each) { return is_same_place(each.span, span); })) {
    diagnostic.related.push_back({span, std::move(message)});
  }
}

}  // namespace kiln
