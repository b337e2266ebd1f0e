// A fuzzer's input is a run of named parts, such as a project's files or a server's messages. Each
// follows a line `--8<-- NAME`, so an input of text can be read and edited as text.
#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::fuzz {

struct Part {
  std::string name;  ///< A relative path that cannot leave its folder.
  std::string bytes;
};
using Parts = std::vector<Part>;

/// Leaves out parts with unsafe names, and all but the first few dozen.
Parts split_input(std::string_view input);
std::string join_input(const Parts& parts);

/// The first of that name; null if there is none.
const Part* find_part(const Parts& parts, std::string_view name);

inline std::span<const std::byte> bytes_in(std::string_view text) {
  return std::as_bytes(std::span(text));
}
inline std::string text_of(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Throws unless a promise of Kiln's holds. The first line of the message tells finds apart.
inline void ensure(bool holds, std::string_view promise, std::string_view detail = "") {
  if (!holds) {
    throw std::logic_error(std::string(promise).append("\n").append(detail));
  }
}

}  // namespace kiln::fuzz
