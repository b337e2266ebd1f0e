// Holds what definitions repeat, through `Extends` and aliases, to a limit. Each repetition is
// checked and packed again, so a few megabytes of text could otherwise mean terabytes.
#pragma once

#include <span>

#include "check/inheritance.h"

namespace kiln {

inline constexpr std::uint64_t max_repeated_values = 100'000'000;

/// Past the limit it reports an error, and marks every definition as broken and of no type.
bool check_expansion(std::span<const Generation> generations, std::span<SourceDefinition> all,
                     std::span<const ContentFile> files, Diagnostics& diagnostics);

}  // namespace kiln
