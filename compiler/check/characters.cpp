#include "check/characters.h"

#include <utf8proc.h>

namespace kiln {

bool is_assigned(char32_t character) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  return category != UTF8PROC_CATEGORY_CN && category != UTF8PROC_CATEGORY_CC &&
         category != UTF8PROC_CATEGORY_CS && category != UTF8PROC_CATEGORY_CO;
}

std::set<char32_t> characters_of(std::string_view text) {
  std::set<char32_t> characters;
  while (!text.empty()) {
    utf8proc_int32_t read = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &read);
    const char32_t character = size > 0 ? static_cast<char32_t>(read) : U'\ufffd';
    if (!is_control(character)) {
      characters.insert(character);
    }
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  }
  return characters;
}

std::string spelling_of(char32_t character) {
  utf8proc_uint8_t bytes[4];
  return {bytes, bytes + utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes)};
}

}  // namespace kiln
