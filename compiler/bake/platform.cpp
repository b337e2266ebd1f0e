#include "bake/platform.h"

#include "diagnostics/suggestion.h"

namespace kiln {

std::string help_for_unknown_platform(std::string_view name, const Platform& platform) {
  const std::vector<std::string_view> known(platform.known_names.begin(),
                                            platform.known_names.end());
  if (const std::optional<Suggestion> near = nearest(name, known)) {
    return fmt::format("did you mean {}?", quote(near->name));
  }
  return fmt::format("use {}, or add it to `Platforms` in kiln.yaml", quote_all(known));
}

}  // namespace kiln
