// The parts of the page that are the same for all packs.
#pragma once

#include <string_view>

namespace kiln {

std::string_view page_style();
/// Filters and sorts the cards. The page can be read without it.
std::string_view page_script();

}  // namespace kiln
