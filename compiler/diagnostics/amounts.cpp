#include "diagnostics/amounts.h"

#include <fmt/core.h>

namespace kiln {

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string byte_size(std::uint64_t bytes) {
  auto size = static_cast<double>(bytes);
  std::string_view unit = "B";
  for (const std::string_view larger : {"KiB", "MiB", "GiB"}) {
    if (size >= 1024) {
      size /= 1024;
      unit = larger;
    }
  }
  return fmt::format("{:.{}f} {}", size, unit == "B" ? 0 : 1, unit);
}

}  // namespace kiln
