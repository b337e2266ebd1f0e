#include "check/ids.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "kiln/id.h"
#include "source/path.h"

namespace kiln {
namespace {

constexpr std::size_t max_id_size = 255;

std::string folded(std::string_view id) {
  if (std::all_of(id.begin(), id.end(), starts_character)) {
    return lower_case(id);
  }
  utf8proc_uint8_t* mapped = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(id.data()),
                   static_cast<utf8proc_ssize_t>(id.size()), &mapped,
                   static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  return size < 0 ? std::string(id) : std::string(reinterpret_cast<const char*>(mapped), size);
}

}  // namespace

std::string fault_of_id(const Node& key) {
  const std::string_view id = key.text;
  if (id.empty() || key.is_null()) {
    return "is empty";
  }
  if (id.size() > max_id_size) {
    return fmt::format("is longer than {} bytes", max_id_size);
  }
  if (id.starts_with('$') || id.starts_with(' ') || id.ends_with(' ')) {
    return "starts with `$`, or starts or ends with a space";
  }
  const auto is_control = [](unsigned char letter) { return letter < ' ' || letter == 0x7f; };
  return std::any_of(id.begin(), id.end(), is_control) ? "has a control character" : "";
}

std::uint64_t folded_hash(std::string_view id) {
  return Id(folded(id)).hash;
}

}  // namespace kiln
