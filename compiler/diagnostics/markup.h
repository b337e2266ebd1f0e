// Users' text within XML and HTML.
#pragma once

#include <string>
#include <string_view>

namespace kiln {

/// One line that is only text, within an element or a quoted attribute. What XML cannot hold at
/// all, such as a control or a bad byte, becomes visible as it does on a terminal.
std::string escape_markup(std::string_view text);

}  // namespace kiln
