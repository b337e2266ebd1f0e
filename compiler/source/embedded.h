// Files of the repository that are built into the compiler. See cmake/embed.cmake.
#pragma once

#include <span>
#include <string_view>

namespace kiln {

struct EmbeddedFile {
  std::string_view name;  ///< From the folder that was embedded.
  std::string_view bytes;
};

/// schema/
std::span<const EmbeddedFile> schema_files();
/// docs/diagnostics/
std::span<const EmbeddedFile> diagnostic_pages();
/// samples/starter/
std::span<const EmbeddedFile> starter_files();

}  // namespace kiln
