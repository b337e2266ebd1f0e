// Every kind of thing that can be wrong with content. A code's name is stable, since scripts
// match on it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace kiln {

/// An error is content that cannot be baked, or that names something which is not there. What is
/// only suspicious, and could be right once the game plays its part, is a warning.
enum class Severity : std::uint8_t { warning, error };

enum class Code : std::uint8_t {
#define KILN_CODE(name, severity) name,
#include "diagnostics/codes.def"
#undef KILN_CODE
};

std::span<const Code> all_codes();
/// As users see it: `unknown-field`.
std::string_view code_name(Code code);
std::optional<Code> find_code(std::string_view name);
Severity default_severity(Code code);

}  // namespace kiln
