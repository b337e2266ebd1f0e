// A few megabytes can hold millions of mistakes, whose reports would take gigabytes.
#pragma once

#include "diagnostics/diagnostic.h"

namespace kiln {

inline constexpr std::size_t max_reports_in_a_flood = 1000;

/// Whether a reader should give up on a file or a definition, whose reports these are. If so, the
/// last is an error, and now says that the rest goes unread.
inline bool is_flooded(Diagnostics& diagnostics) {
  std::vector<Diagnostic>& all = diagnostics.all();
  if (all.size() < max_reports_in_a_flood || all.back().severity != Severity::error) {
    return false;
  }
  constexpr std::string_view note = "after so many mistakes, what follows here is not checked";
  if (all.back().related.empty() || all.back().related.back().message != note) {
    all.back().related.push_back({{}, std::string(note)});
  }
  return true;
}

}  // namespace kiln
