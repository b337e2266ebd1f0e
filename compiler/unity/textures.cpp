// Textures: the image is copied as it is, unless its import settings change its pixels.
#include <algorithm>

#include "bake/baker.h"
#include "bake/texture/decode_image.h"
#include "preview/png.h"
#include "source/path.h"
#include "source/system.h"
#include "unity/library.h"
#include "unity/record.h"

namespace kiln::unity {
namespace {

constexpr std::uint64_t max_image_file_size = std::uint64_t{1} << 30U;
constexpr std::string_view image_extensions[] = {".bmp", ".hdr", ".jpeg", ".jpg", ".png", ".psd", ".tga"};
constexpr std::int64_t default_particle_texture = 10300;
constexpr std::int64_t default_particle_system_texture = 10307;

/// Unity's `TextureImporterAlphaSource`.
enum class AlphaSource : std::uint8_t { none, input, gray };

Image soft_dot() {
  constexpr std::uint32_t side = 64;
  Image image{side, side};
  for (std::uint32_t index = 0; index < side * side; ++index) {
    const std::uint32_t row = index / side;
    const double x = (index % side + 0.5) * 2 / side - 1;
    const double y = (row + 0.5) * 2 / side - 1;
    const double inside = std::max(0.0, 1 - x * x - y * y);
    image.pixels.push_back({255, 255, 255, static_cast<std::uint8_t>(255 * inside * inside * inside)});
  }
  return image;
}

/// The image with the alpha that Unity gives it. Nothing if it has that already.
std::optional<Image> with_alpha_from(const DecodedImage& decoded, AlphaSource source) {
  Image image;
  if (const Image* plain = std::get_if<Image>(&decoded)) {
    image = *plain;
  } else if (const DeepImage* deep = std::get_if<DeepImage>(&decoded)) {
    image = {deep->width, deep->height, std::vector<Pixel>(deep->pixels.size())};
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
      std::ranges::transform(deep->pixels[index], image.pixels[index].begin(),
                             [](std::uint16_t level) { return static_cast<std::uint8_t>(level >> 8U); });
    }
  }
  bool differs = false;
  for (Pixel& pixel : image.pixels) {
    const auto alpha = static_cast<std::uint8_t>(
        source == AlphaSource::gray ? (pixel[0] + pixel[1] + pixel[2]) / 3 : 255);
    differs |= std::exchange(pixel[3], alpha) != alpha;
  }
  return differs ? std::optional(std::move(image)) : std::nullopt;
}

AlphaSource alpha_source_of(const Property& importer) {
  const std::int64_t usage = importer["alphaUsage"].integer(importer["grayScaleToAlpha"].is_on() ? 2 : 1);
  return usage == 0 ? AlphaSource::none : usage == 2 ? AlphaSource::gray : AlphaSource::input;
}

Yaml convert_import_settings(const Property& importer, Extent extent) {
  Record texture("GameDataTexture", importer);
  const Property mips = importer["mipmaps"];
  const Property sampling = importer["textureSettings"];
  texture.copy("GenerateMips", mips["enableMipMap"]);
  if (!mips["sRGBTexture"].is_on(!mips["linearTexture"].is_on())) {
    texture.set("ColorSpace", Yaml::word("Linear"));
  }
  if (mips["mipMapsPreserveCoverage"].is_on()) {
    texture.copy("AlphaCutoff", mips["alphaTestReferenceValue"]);
  }
  // Old versions write -1 for a setting that was never changed.
  if (const Property wrap = sampling["wrapU"].or_else(sampling["wrapMode"]); wrap.integer() >= 0) {
    texture.copy_choice("Wrap", wrap, {"Repeat", "Clamp", "Mirror"});
  }
  if (const Property other = sampling["wrapV"];
      other && std::max<std::int64_t>(other.integer(), 0) != std::max<std::int64_t>(sampling["wrapU"].integer(), 0)) {
    other.drop("a texture wraps in one way, which is that of `wrapU`");
  }
  if (sampling["filterMode"].integer(1) == 0) {
    texture.set("Filter", Yaml::word("Nearest"));
  }
  Property limit = importer["maxTextureSize"];
  for (const Property& platform : importer["platformSettings"].items()) {
    if (platform["buildTarget"].text() == "DefaultTexturePlatform") {
      limit = platform["maxTextureSize"].or_else(limit);
    } else if (platform["overridden"].is_on()) {
      platform["overridden"].drop(fmt::format("set what differs on {} under the texture's `Platforms`",
                                              quote(platform["buildTarget"].text())));
    }
  }
  if (limit.integer(max_image_side) < std::max(extent.width, extent.height)) {
    texture.copy("MaxSize", limit);
  }
  return texture.yaml();
}

}  // namespace

std::string Library::stand_in_texture() {
  std::string& id = id_of("soft dot");
  if (id.empty()) {
    Record texture("GameDataTexture", {});
    texture.set("Wrap", Yaml::word("Clamp"));
    id = add("textures", "DefaultParticle", "Texture", texture.yaml(),
             {".png", encode_png(soft_dot())});
  }
  return id;
}

std::string Library::texture(const Property& reference) {
  constexpr std::string_view consequence = "a soft dot stands in";
  const Reference to = reference.reference();
  if (to.is_built_in() &&
      (to.id == default_particle_texture || to.id == default_particle_system_texture)) {
    return stand_in_texture();
  }
  const std::string path = database_.locate(reference, consequence);
  if (path.empty()) {
    return stand_in_texture();
  }
  std::string& id = id_of("texture " + path);
  if (!id.empty()) {
    return id;
  }
  system::FileContent content = system::read_file(path, max_image_file_size);
  if (!content.bytes) {
    warn_of_unusable(reference, path, "it cannot be read: " + content.problem, consequence);
    return stand_in_texture();
  }
  DecodedImage image;
  try {
    image = decode_image({std::as_bytes(std::span(*content.bytes)), file_name_of(path)});
  } catch (const BakeProblem& problem) {
    warn_of_unusable(reference, path, problem.message, consequence).help = problem.help;
    return stand_in_texture();
  }
  const Object settings = database_.import_settings(path, diagnostics_);
  const Property importer = Property(settings, diagnostics_)["TextureImporter"];
  // Images are told apart by their content, so any other extension may be replaced.
  const std::string extension = extension_of(path);
  Attachment asset{std::ranges::count(image_extensions, extension) > 0 ? extension : ".image",
                   std::move(*content.bytes)};
  if (const AlphaSource source = alpha_source_of(importer); source != AlphaSource::input) {
    if (const std::optional<Image> changed = with_alpha_from(image, source)) {
      asset = {".png", encode_png(*changed)};
    }
  }
  id = add("textures", database_.distinct_name(path), "Texture",
           convert_import_settings(importer, extent_of(image)), std::move(asset));
  return id;
}

}  // namespace kiln::unity
