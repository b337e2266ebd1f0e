// The pages of docs/diagnostics/, which are built into the program.
#pragma once

#include <string>

#include "diagnostics/sarif.h"

namespace kiln {

/// Empty if the code has no page.
CodePage page_of(Code code);

/// A page for a terminal: no heading marks, and each example indented under its file's name.
std::string page_as_text(std::string_view markdown);

}  // namespace kiln
