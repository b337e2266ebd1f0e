// The baker of `GameDataTexture`: what a definition asks for on the platform that is being built.
#include <algorithm>

#include "bake/platform.h"
#include "bake/texture/bake_texture.h"
#include "bake/texture/formats.h"
#include "diagnostics/suggestion.h"

namespace kiln {
namespace {

void check_platform_names(content::GameDataTexture definition, BakeContext& context) {
  const std::vector<std::string>& names = context.platform().known_names;
  const std::vector<std::string_view> known(names.begin(), names.end());
  for (const auto entry : definition.platforms()) {
    if (std::ranges::count(known, entry.key) == 0) {
      context.report({Code::unknown_value,
                      fmt::format("there is no platform {}", quote(entry.key)),
                      help_for_unknown_platform(entry.key, context.platform()),
                      {"Platforms", std::string(entry.key)}});
    }
  }
}

void warn_of_foreign_format(content::TextureFormat format, BakeContext& context) {
  const Platform& platform = context.platform();
  const FormatTraits& traits = traits_of(format);
  if (traits.family != FormatFamily::plain &&
      traits.family != family_of(platform.texture_compression)) {
    context.report(
        {Code::suspicious_value,
         fmt::format("{} is not among the formats of the platform {}, whose GPUs may refuse it",
                     quote(traits.name), quote(platform.name)),
         "leave `Format` out, or write it under `Platforms` for those that take it",
         {"Format"}});
  }
}

TextureSettings settings_of(content::GameDataTexture definition, BakeContext& context) {
  const Platform& platform = context.platform();
  TextureSettings settings{
      .treatment = {definition.usage(), definition.color_space(), definition.alpha_cutoff()},
      .format = definition.format(),
      .max_size =
          std::min(definition.max_size().value_or(max_image_side), platform.max_texture_size),
      .generate_mips = definition.generate_mips(),
      .turn_upright = true};
  const std::optional<content::TextureOverride> changes =
      definition.platforms().find(platform.name);
  if (changes && changes->max_size()) {
    settings.max_size = changes->max_size();
  }
  if (changes && changes->format()) {
    settings.format = changes->format();
    settings.format_place = {"Platforms", platform.name, "Format"};
  } else if (settings.format) {
    warn_of_foreign_format(*settings.format, context);
  }
  return settings;
}

void bake_definition(const std::byte* bytes, BakeContext& context, RecordWriter& out) {
  const content::GameDataTexture definition(bytes);
  check_platform_names(definition, context);
  const TextureSettings settings = settings_of(definition, context);
  const EncodedFile file{context.read(definition.asset()), definition.asset()};
  write_draft(out, bake_texture(file, settings, context));
}

}  // namespace

const Baker& texture_baker() {
  static constexpr Baker baker{.type = &content::GameDataTexture::layout_type,
                               .version = 2,
                               .reads_files = true,
                               .bake = bake_definition};
  return baker;
}

}  // namespace kiln
