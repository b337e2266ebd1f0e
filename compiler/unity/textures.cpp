// Textures: the image is copied as it is, unless its import settings change its pixels.
#include <algorithm>

#include "bake/baker.h"
#include "bake/texture/decode_image.h"
#include "kiln/id.h"
#include "particles/parts/look.h"
#include "preview/png.h"
#include "source/path.h"
#include "source/system.h"
#include "unity/library.h"
#include "unity/record.h"

namespace kiln::unity {
namespace {

constexpr std::uint64_t max_image_file_size = std::uint64_t{1} << 30U;
constexpr std::string_view image_extensions[] = {".bmp", ".hdr", ".jpeg", ".jpg",
                                                 ".png", ".psd", ".tga"};
constexpr std::int64_t default_particle_texture = 10300;
constexpr std::int64_t default_particle_system_texture = 10307;

/// Unity's `TextureImporterAlphaSource`.
enum class AlphaSource : std::uint8_t { none, input, gray };

Image soft_dots(std::uint32_t columns, std::uint32_t rows) {
  const std::uint32_t side = std::clamp(512 / std::max(columns, rows), 1U, 64U);
  Image image{side * columns, side * rows};
  for (std::uint32_t row = 0; row < image.height; ++row) {
    for (std::uint32_t column = 0; column < image.width; ++column) {
      const double x = (column % side + 0.5) * 2 / side - 1;
      const double y = (row % side + 0.5) * 2 / side - 1;
      const double inside = std::max(0.0, 1 - x * x - y * y);
      image.pixels.push_back(
          {255, 255, 255, static_cast<std::uint8_t>(255 * inside * inside * inside)});
    }
  }
  return image;
}

/// Empty for an image of linear light.
Image in_bytes(const DecodedImage& decoded) {
  if (const Image* plain = std::get_if<Image>(&decoded)) {
    return *plain;
  }
  Image image;
  if (const DeepImage* deep = std::get_if<DeepImage>(&decoded)) {
    image = {deep->width, deep->height, std::vector<Pixel>(deep->pixels.size())};
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
      std::ranges::transform(
          deep->pixels[index], image.pixels[index].begin(),
          [](std::uint16_t level) { return static_cast<std::uint8_t>(level >> 8U); });
    }
  }
  return image;
}

/// The image with the alpha that Unity gives it. Nothing if it has that already.
std::optional<Image> with_alpha_from(const DecodedImage& decoded, AlphaSource source) {
  if (source == AlphaSource::input) {
    return std::nullopt;
  }
  Image image = in_bytes(decoded);
  bool differs = false;
  for (Pixel& pixel : image.pixels) {
    const auto alpha = static_cast<std::uint8_t>(
        source == AlphaSource::gray ? (pixel[0] + pixel[1] + pixel[2]) / 3 : 255);
    differs |= std::exchange(pixel[3], alpha) != alpha;
  }
  return differs ? std::optional(std::move(image)) : std::nullopt;
}

/// The image with its brightness moved into alpha. Nothing unless it is opaque, with black corners.
std::optional<Image> as_mask_image(const DecodedImage& decoded) {
  constexpr std::uint8_t darkest_seen = 8;
  const auto brightness = [](const Pixel& pixel) {
    return std::max({pixel[0], pixel[1], pixel[2]});
  };
  Image image = in_bytes(decoded);
  if (image.pixels.empty() || brightness(image.pixels.front()) >= darkest_seen ||
      brightness(image.pixels.back()) >= darkest_seen ||
      std::ranges::any_of(image.pixels, [](const Pixel& pixel) { return pixel[3] < 255; })) {
    return std::nullopt;
  }
  for (Pixel& pixel : image.pixels) {
    pixel[3] = brightness(pixel);
    for (std::size_t channel = 0; channel < 3; ++channel) {
      pixel[channel] =
          static_cast<std::uint8_t>(pixel[3] == 0 ? 255 : pixel[channel] * 255 / pixel[3]);
    }
  }
  return image;
}

AlphaSource alpha_source_of(const Property& importer) {
  const std::int64_t usage =
      importer["alphaUsage"].integer(importer["grayScaleToAlpha"].is_on() ? 2 : 1);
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
      other && std::max<std::int64_t>(other.integer(), 0) !=
                   std::max<std::int64_t>(sampling["wrapU"].integer(), 0)) {
    other.drop("a texture wraps in one way, which is that of `wrapU`");
  }
  if (sampling["filterMode"].integer(1) == 0) {
    texture.set("Filter", Yaml::word("Nearest"));
  }
  Property limit = importer["maxTextureSize"];
  std::vector<std::string_view> overridden;
  for (const Property& platform : importer["platformSettings"].items()) {
    if (platform["buildTarget"].text() == "DefaultTexturePlatform") {
      limit = platform["maxTextureSize"].or_else(limit);
    } else if (platform["overridden"].is_on()) {
      overridden.push_back(platform["buildTarget"].text());
    }
  }
  if (!overridden.empty()) {
    importer["platformSettings"].drop(fmt::format(
        "write what differs on {} under the texture's `Platforms`", quote_all(overridden, "and")));
  }
  if (limit.integer(max_image_side) < std::max(extent.width, extent.height)) {
    texture.copy("MaxSize", limit);
  }
  return texture.yaml();
}

struct ImageFile {
  std::string bytes;
  DecodedImage image;
};

/// Nothing after a warning.
std::optional<ImageFile> read_image_file(const Property& reference, const std::string& path,
                                         std::string_view consequence) {
  system::FileContent content = system::read_file(path, max_image_file_size);
  if (!content.bytes) {
    warn_of_unusable(reference, path, "it cannot be read: " + content.problem, consequence);
    return std::nullopt;
  }
  try {
    DecodedImage image =
        decode_image({std::as_bytes(std::span(*content.bytes)), file_name_of(path)});
    return ImageFile{std::move(*content.bytes), std::move(image)};
  } catch (const BakeProblem& problem) {
    warn_of_unusable(reference, path, problem.message, consequence).help = problem.help;
    return std::nullopt;
  }
}

/// The part of a texture that is the sprite `id`. Empty if there is no such sprite.
Image cut_sprite(const Image& image, std::int64_t id, const Property& importer) {
  if (constexpr int several = 2; importer["spriteMode"].integer() != several) {
    return image;
  }
  const std::string_view name = listed_name(importer, id);
  for (const Property& sprite : importer["spriteSheet"]["sprites"].items()) {
    if (parse_file_id(sprite["internalID"].text()) != id && sprite["name"].text() != name) {
      continue;
    }
    const auto part = [&](std::string_view key, std::uint32_t most) {
      return static_cast<std::uint32_t>(
          std::clamp<std::int64_t>(sprite["rect"][key].integer(), 0, most));
    };
    const std::uint32_t left = part("x", image.width);
    const std::uint32_t bottom = image.height - part("y", image.height);
    Image cut{part("width", image.width - left), part("height", bottom)};
    for (std::uint32_t index = 0; index < cut.width * cut.height; ++index) {
      cut.pixels.push_back(
          image.at(left + index % cut.width, bottom - cut.height + index / cut.width));
    }
    return cut;
  }
  return {};
}

/// Each sprite in the middle of a tile of `side` by `side` pixels.
Image in_one_row(const std::vector<Image>& sprites, std::uint32_t side) {
  Image sheet{side * static_cast<std::uint32_t>(sprites.size()), side};
  sheet.pixels.resize(std::size_t{sheet.width} * side);
  for (std::size_t tile = 0; tile < sprites.size(); ++tile) {
    const Image& sprite = sprites[tile];
    const std::size_t corner = std::size_t{(side - sprite.height) / 2} * sheet.width + tile * side +
                               (side - sprite.width) / 2;
    for (std::uint32_t row = 0; row < sprite.height; ++row) {
      std::copy_n(&sprite.at(0, row), sprite.width,
                  &sheet.pixels[corner + std::size_t{row} * sheet.width]);
    }
  }
  return sheet;
}

}  // namespace

std::string Library::sprite_sheet(const std::vector<Property>& sprites) {
  constexpr std::string_view consequence = "the material's own texture is shown";
  std::string key = "sprites";
  for (const Property& sprite : sprites) {
    key += fmt::format(" {} {}", sprite.reference().guid, sprite.reference().id);
  }
  std::string& id = id_of(key);
  if (!id.empty()) {
    return id;
  }
  std::vector<Image> cuts;
  std::uint32_t side = 0;
  std::string path;
  Image image;
  Object settings;
  for (const Property& sprite : sprites) {
    const std::string found = database_.locate(sprite, consequence);
    if (found.empty()) {
      return "";
    }
    if (std::exchange(path, found) != found) {
      const std::optional<ImageFile> file = read_image_file(sprite, path, consequence);
      if (!file) {
        return "";
      }
      settings = database_.import_settings(path, diagnostics_);
      const AlphaSource alpha = alpha_source_of(sprite.of(settings)["TextureImporter"]);
      image = with_alpha_from(file->image, alpha).value_or(in_bytes(file->image));
    }
    cuts.push_back(
        cut_sprite(image, sprite.reference().id, sprite.of(settings)["TextureImporter"]));
    side = std::max({side, cuts.back().width, cuts.back().height});
    if (cuts.back().pixels.empty() || side * sprites.size() > max_image_side ||
        sprites.size() > particles::max_tiles_across) {
      warn_of_unusable(sprite, path,
                       cuts.back().pixels.empty()
                           ? "it has no such sprite"
                           : "the sprites are too wide for one row of a texture",
                       consequence);
      return "";
    }
  }
  // The size limit was meant for the file, not for a row of its parts.
  const Yaml texture =
      convert_import_settings(Property(settings, diagnostics_)["TextureImporter"], {});
  id = add("textures",
           fmt::format("{}_{:06x}", database_.distinct_name(path), Id(key).hash & 0xffffffU),
           "Sheet", texture, {".png", encode_png(in_one_row(cuts, side))});
  return id;
}

std::string Library::stand_in_texture(const Sheet& sheet) {
  const std::string name = "DefaultParticle" + sheet.grid();
  std::string& id = id_of("built-in texture " + name);
  if (id.empty()) {
    Record texture("GameDataTexture", {});
    texture.set("Wrap", Yaml::word("Clamp"));
    id = add("textures", name, "Texture", texture.yaml(),
             {".png", encode_png(soft_dots(sheet.columns, sheet.rows))});
  }
  return id;
}

std::string Library::texture(const Property& reference, bool as_mask) {
  constexpr std::string_view consequence = "a soft dot stands in";
  const Reference to = reference.reference();
  const bool is_dot = to.is_built_in() && (to.id == default_particle_texture ||
                                           to.id == default_particle_system_texture);
  const std::string path = is_dot ? "" : database_.locate(reference, consequence);
  std::string& id = id_of((as_mask ? "mask " : "texture ") + path);
  if (path.empty() || !id.empty()) {
    return id;
  }
  std::optional<ImageFile> file = read_image_file(reference, path, consequence);
  if (!file) {
    return "";
  }
  const Object settings = database_.import_settings(path, diagnostics_);
  const Property importer = Property(settings, diagnostics_)["TextureImporter"];
  std::optional<Image> changed = with_alpha_from(file->image, alpha_source_of(importer));
  if (as_mask) {
    changed = changed ? std::nullopt : as_mask_image(file->image);
    if (!changed) {
      return id = texture(reference, false);
    }
  }
  // Images are told apart by their content, so any other extension may be replaced.
  const std::string extension = extension_of(path);
  Attachment asset{std::ranges::count(image_extensions, extension) > 0 ? extension : ".image",
                   std::move(file->bytes)};
  if (changed) {
    asset = {".png", encode_png(*changed)};
  }
  id = add("textures", database_.distinct_name(path) + (as_mask ? "_mask" : ""), "Texture",
           convert_import_settings(importer, extent_of(file->image)), std::move(asset));
  return id;
}

}  // namespace kiln::unity
