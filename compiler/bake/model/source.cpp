#include "bake/model/source.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <array>

namespace kiln::model {

void Source::fail(std::string_view cause, Code code, std::string help) const {
  throw BakeProblem{
      .code = code, .message = fmt::format("`{}`: {}", path, cause), .help = std::move(help)};
}

void Source::warn(std::string_view cause, Code code) const {
  context.report({.code = code, .message = fmt::format("`{}`: {}", path, cause)});
}

std::optional<std::span<const std::byte>> Source::read_beside(std::string_view relative) const {
  const std::optional<std::string> found = path_beside(path, relative);
  return found ? context.try_read(*found) : std::nullopt;
}

std::string_view as_text(std::span<const std::byte> bytes) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string as_utf8(std::string_view name) {
  std::string converted;
  while (!name.empty()) {
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(name.data());
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t taken = utf8proc_iterate(bytes, std::ssize(name), &code);
    std::array<utf8proc_uint8_t, 4> encoded{};
    const utf8proc_ssize_t size = utf8proc_encode_char(taken > 0 ? code : bytes[0], encoded.data());
    converted.append(encoded.begin(), encoded.begin() + size);
    name.remove_prefix(taken > 0 ? static_cast<std::size_t>(taken) : 1);
  }
  return converted;
}

std::string describe(std::string_view kind, std::string_view name, std::size_t index) {
  return name.empty() ? fmt::format("{} {}", kind, index) : fmt::format("{} `{}`", kind, name);
}

}  // namespace kiln::model
