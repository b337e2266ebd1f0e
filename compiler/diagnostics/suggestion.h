// "Did you mean": finds the name that a misspelt one was meant to be.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "diagnostics/diagnostic.h"

namespace kiln {

struct Suggestion {
  std::string_view name;
  /// It differs by one slip at most, letter case and separators aside, and no other is as near.
  bool certain = false;
};

/// The candidate nearest to `written`, if any is near enough to be a likely slip.
std::optional<Suggestion> nearest(std::string_view written,
                                  const std::vector<std::string_view>& candidates);

/// Gives `diagnostic`, whose span is the name `written`, the nearest candidate as its help, and as
/// its fix when that is certain. With none near, the help lists the candidates if they are few.
/// Returns the name that it suggested.
std::optional<std::string_view> suggest(Diagnostic& diagnostic, std::string_view written,
                                        const std::vector<std::string_view>& candidates);

/// For a command that was asked about an id which is none of `known`.
ContentError unknown_id_error(std::string_view id, const std::vector<std::string_view>& known);

}  // namespace kiln
