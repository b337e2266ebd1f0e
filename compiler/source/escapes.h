// The backslash escapes that YAML's double quotes and JSON's strings share.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "diagnostics/diagnostic.h"

namespace kiln {

struct UnicodeEscape {
  std::uint32_t code = 0;
  std::size_t size = 0;  ///< Of its spelling.
};

/// The `\u00e9`, or the pair `\ud83d\ude00`, that `text` starts with. Half a pair is nothing.
std::optional<UnicodeEscape> unicode_escape_at(std::string_view text);

/// The error for the backslash at `offset`, which lies in the quoted text `whole`. If that is a
/// Windows path, the fix turns its backslashes into slashes.
Diagnostic describe_bad_escape(Span whole, std::size_t offset);

}  // namespace kiln
