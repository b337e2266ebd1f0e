// Finds the typefaces that text has with no set-up. They are installed on the machine.
#pragma once

#include <string>

#include "bake/baker.h"
#include "bake/encoded_file.h"

namespace kiln {

struct DefaultTypeface {
  std::string_view file_name;
  std::string_view package;  ///< Debian's.
};

/// In the order in which they are tried.
inline constexpr DefaultTypeface default_typefaces[] = {
    {"DejaVuSans.ttf", "fonts-dejavu-core"}, {"DroidSansFallbackFull.ttf", "fonts-droid-fallback"}};

/// The absolute folders that are searched: those of `KILN_FONT_PATH`, or else the standard ones.
/// A font's bake depends on them.
std::vector<std::string> typeface_folders();

/// Throws a `BakeProblem` if no folder has it.
EncodedFile read_default_typeface(const DefaultTypeface& typeface, BakeContext& context);

}  // namespace kiln
