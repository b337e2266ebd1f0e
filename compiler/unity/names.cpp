#include "unity/names.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>

#include "check/ids.h"
#include "diagnostics/span.h"
#include "source/path.h"

namespace kiln::unity {
namespace {

constexpr std::size_t max_name_size = 120;

std::string trimmed(std::string_view text) {
  const std::size_t begin = std::min(text.find_first_not_of(' '), text.size());
  return std::string(text.substr(begin, text.find_last_not_of(' ') + 1 - begin));
}

std::string sound_name(std::string_view wish) {
  std::string name = on_one_line(wish);
  std::size_t size = std::min(name.size(), max_name_size);
  while (size < name.size() && !starts_character(name[size])) {
    --size;
  }
  name = trimmed(name.substr(0, size));
  // `$` starts a directive, and `<<` is YAML's merge.
  return name.empty() ? "unnamed" : name.starts_with('$') || name == "<<" ? '_' + name : name;
}

/// Windows keeps some names for devices, and `kiln.yaml` would start another project.
bool is_reserved(std::string_view name) {
  const std::string lower = lower_case(name);
  const bool is_port = lower.size() == 4 &&
                       (lower.starts_with("com") || lower.starts_with("lpt")) && lower[3] >= '0' &&
                       lower[3] <= '9';
  return is_port || lower == "con" || lower == "prn" || lower == "aux" || lower == "nul" ||
         lower == "kiln";
}

}  // namespace

std::string on_one_line(std::string_view text) {
  std::string line;
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                         static_cast<utf8proc_ssize_t>(text.size()), &code);
    const bool is_hidden = size < 1 || utf8proc_category(code) == UTF8PROC_CATEGORY_CC ||
                           code == 0x2028 || code == 0x2029 || code == 0xfeff || code == 0xfffe ||
                           code == 0xffff;
    const std::size_t taken = size < 1 ? 1 : static_cast<std::size_t>(size);
    line += is_hidden ? " " : text.substr(0, taken);
    text.remove_prefix(taken);
  }
  return trimmed(line);
}

std::string NameSet::take(std::string_view wish) {
  return take_numbered(sound_name(wish));
}

std::string NameSet::take_file_name(std::string_view wish) {
  std::string name = sound_name(wish);
  const auto is_unsafe = [](unsigned char c) {
    return c < 0x80 && c != '-' && !(c >= '0' && c <= '9') && !(c >= 'a' && c <= 'z') &&
           !(c >= 'A' && c <= 'Z');
  };
  std::ranges::replace_if(name, is_unsafe, '_');
  return take_numbered(is_reserved(name) ? name + '_' : name);
}

std::string NameSet::take_numbered(const std::string& name) {
  unsigned& uses = uses_[folded_hash(name)];
  if (++uses == 1) {
    return name;
  }
  while (!uses_.emplace(folded_hash(fmt::format("{}_{}", name, uses)), 1).second) {
    ++uses;
  }
  return fmt::format("{}_{}", name, uses);
}

}  // namespace kiln::unity
