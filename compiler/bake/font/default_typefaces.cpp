#include "bake/font/default_typefaces.h"

#include <cstdlib>

#include "diagnostics/diagnostic.h"
#include "source/path.h"
#include "source/system.h"

namespace kiln {

std::vector<std::string> typeface_folders() {
  const char* setting = std::getenv("KILN_FONT_PATH");
  if (setting == nullptr || *setting == '\0') {
    return {"/usr/share/fonts/truetype/dejavu",
            "/usr/share/fonts/truetype/droid",
            "/usr/share/fonts/dejavu-sans-fonts",
            "/usr/share/fonts/google-droid-sans-fonts",
            "/usr/share/fonts/TTF",
            "/usr/share/fonts/droid",
            "/usr/local/share/fonts",
            "/Library/Fonts"};
  }
  std::vector<std::string> folders;
  for (std::string_view rest = setting; !rest.empty();) {
    const std::string folder(rest.substr(0, rest.find(':')));
    rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
    if (!folder.empty()) {
      folders.push_back(system::absolute_path(folder));
    }
  }
  return folders;
}

EncodedFile read_default_typeface(const DefaultTypeface& typeface, BakeContext& context) {
  for (const std::string& folder : typeface_folders()) {
    if (const auto bytes = context.try_read_system(join_path(folder, typeface.file_name))) {
      return {*bytes, typeface.file_name};
    }
  }
  throw BakeProblem{
      Code::missing_asset,
      fmt::format("the default typeface {} is not installed", quote(typeface.file_name)),
      fmt::format("install `{}`, or name the file's folder in `KILN_FONT_PATH`; a font with an "
                  "`Asset` and `DefaultFallbacks: false` does without it",
                  typeface.package),
      {}};
}

}  // namespace kiln
