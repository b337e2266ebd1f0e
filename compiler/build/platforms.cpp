#include "build/platforms.h"

#include <algorithm>

#include "bake/texture/image.h"

namespace kiln {
namespace {

using content::TextureCompression;

/// The first is the default, and what a project's own platforms start from.
std::vector<Platform> builtin_platforms() {
  return {{"desktop", TextureCompression::bc, max_image_side},
          {"mobile", TextureCompression::astc6x6, 2048}};
}

void apply_rule(const Typed& rule, Platform& platform) {
  if (const Typed compression = rule["TextureCompression"]) {
    platform.texture_compression = static_cast<TextureCompression>(compression.held()->place);
  }
  if (const Typed size = rule["MaxTextureSize"]) {
    platform.max_texture_size = static_cast<std::uint32_t>(size.number());
  }
}

}  // namespace

Platform choose_platform(const Project& project, std::string_view name) {
  const std::vector<Platform> builtins = builtin_platforms();
  const Typed rules = project.settings()["Platforms"];
  const auto builtin = std::ranges::find(builtins, name, &Platform::name);
  Platform platform = builtin != builtins.end() ? *builtin : builtins.front();
  if (!name.empty()) {
    platform.name = name;
  }
  std::vector<std::string>& known = platform.known_names;
  std::ranges::transform(builtins, std::back_inserter(known), &Platform::name);
  for (const Typed& rule : rules.items()) {
    if (std::ranges::count(known, rule.key()) == 0) {
      known.emplace_back(rule.key());
    }
  }
  if (std::ranges::count(known, platform.name) == 0) {
    throw UsageError(fmt::format("there is no platform {}; {}", quote(name),
                                 help_for_unknown_platform(name, platform)));
  }
  apply_rule(rules[platform.name], platform);
  return platform;
}

}  // namespace kiln
