#include "source/stand_ins.h"

namespace kiln {

bool is_lfs_pointer(std::string_view bytes) {
  return bytes.starts_with("version https://git-lfs");
}

std::optional<std::size_t> find_conflict_marker(std::string_view bytes) {
  // Git merges no file that has a zero byte this near its start.
  if (bytes.substr(0, 8000).find('\0') != std::string_view::npos) {
    return std::nullopt;
  }
  const auto is_break = [](char letter) { return letter == '\n' || letter == '\r'; };
  for (const std::string_view marker : {"<<<<<<<", ">>>>>>>"}) {
    for (std::size_t at = bytes.find(marker); at != std::string_view::npos;
         at = bytes.find(marker, at + marker.size())) {
      const std::string_view rest = bytes.substr(at + marker.size());
      if ((at == 0 || is_break(bytes[at - 1])) &&
          (rest.empty() || rest[0] == ' ' || is_break(rest[0]))) {
        return at;
      }
    }
  }
  return std::nullopt;
}

}  // namespace kiln
