// Generated from schema/textures.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/view.h"

namespace kiln::content {

enum class TextureFormat : std::uint32_t;
extern const kiln::layout::Type layout_of_TextureFormat;
enum class TextureCompression : std::uint32_t;
extern const kiln::layout::Type layout_of_TextureCompression;
enum class TextureUsage : std::uint32_t;
extern const kiln::layout::Type layout_of_TextureUsage;
class TextureOverride;
enum class ColorSpace : std::uint32_t;
extern const kiln::layout::Type layout_of_ColorSpace;
enum class TextureWrap : std::uint32_t;
extern const kiln::layout::Type layout_of_TextureWrap;
enum class TextureFilter : std::uint32_t;
extern const kiln::layout::Type layout_of_TextureFilter;
class TextureLevel;
class BakedTexture;
class GameDataTexture;
enum class BlendMode : std::uint32_t;
extern const kiln::layout::Type layout_of_BlendMode;
class GameDataMaterial;

/// How the pixels of a baked texture are stored.
enum class TextureFormat : std::uint32_t {
  /// Four bytes a pixel, red first.
  rgba8 = 0,
  /// Eight bytes a block of 4 by 4 pixels, with no alpha. Also known as DXT1.
  bc1 = 1,
  /// Sixteen bytes a block of 4 by 4 pixels, with alpha. Also known as DXT5.
  bc3 = 2,
  /// Eight bytes a block of 4 by 4 pixels, with red alone.
  bc4 = 3,
  /// Sixteen bytes a block of 4 by 4 pixels, with red and green alone.
  bc5 = 4,
  /// Four little-endian half floats a pixel, red first. Always linear.
  rgba16f = 5,
  /// Sixteen bytes a block of 4 by 4 pixels, in ASTC's LDR profile.
  astc4x4 = 6,
  /// Sixteen bytes a block of 6 by 6 pixels, in ASTC's LDR profile.
  astc6x6 = 7,
  /// Sixteen bytes a block of 8 by 8 pixels, in ASTC's LDR profile.
  astc8x8 = 8,
  /// One byte a pixel, with red alone.
  r8 = 9,
};

/// The formats that a platform gives to textures that name none.
enum class TextureCompression : std::uint32_t {
  /// BC1, BC3, BC4 or BC5, as suits each texture.
  bc = 0,
  /// ASTC at 8 bits a pixel.
  astc4x4 = 1,
  /// ASTC at 3.6 bits a pixel, and at 8 for normal maps.
  astc6x6 = 2,
  /// ASTC at 2 bits a pixel, and at 8 for normal maps.
  astc8x8 = 3,
  /// RGBA8.
  none = 4,
};

/// Which of an image's channels matter, and what they hold.
enum class TextureUsage : std::uint32_t {
  /// All four, as `ColorSpace` says.
  general = 0,
  /// A unit vector. Its X and Y are in red and green, and a shader works out Z.
  normal_map = 1,
  /// Linear data in red alone, such as height or occlusion.
  mask = 2,
};

/// What one platform changes about a texture.
class TextureOverride : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Replaces the texture's `Format`.
  std::optional<kiln::content::TextureFormat> format() const { return read_field<std::optional<kiln::content::TextureFormat>>(layout_type, 0, 4); }
  /// Replaces the texture's `MaxSize` and the platform's `MaxTextureSize`. Unit: px.
  std::optional<std::uint32_t> max_size() const { return read_field<std::optional<std::uint32_t>>(layout_type, 0, 8); }
};

/// What a texture's red, green and blue mean. Alpha is always linear.
enum class ColorSpace : std::uint32_t {
  /// Colours, as a paint program shows them.
  srgb = 0,
  /// Other data, such as a mask or roughness.
  linear = 1,
};

/// What lies beyond a texture's edge.
enum class TextureWrap : std::uint32_t {
  /// The texture again.
  repeat = 0,
  /// The colour of the edge.
  clamp = 1,
  /// The texture, reflected.
  mirror = 2,
};

/// How a texture is sampled between its pixels.
enum class TextureFilter : std::uint32_t {
  /// Smoothly.
  linear = 0,
  /// In sharp squares, for pixel art.
  nearest = 1,
};

/// One mip level, as a range of its texture's `Pixels`.
class TextureLevel : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The level's width. Unit: px.
  std::uint32_t width() const { return read_field<std::uint32_t>(layout_type, 0, 4); }
  /// The level's height. Unit: px.
  std::uint32_t height() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
  /// Where it starts; a multiple of 16. Unit: bytes.
  std::uint32_t offset() const { return read_field<std::uint32_t>(layout_type, 0, 12); }
  /// Its length. Rows run from the top, with no padding. Unit: bytes.
  std::uint32_t size() const { return read_field<std::uint32_t>(layout_type, 0, 16); }
};

/// An image that is ready to upload, with straight alpha.
class BakedTexture : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The largest level's width. Unit: px.
  std::uint32_t width() const { return read_field<std::uint32_t>(layout_type, 0, 4); }
  /// The largest level's height. Unit: px.
  std::uint32_t height() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
  /// How many levels there are.
  std::uint32_t mips() const { return read_field<std::uint32_t>(layout_type, 0, 12); }
  /// How the pixels are stored.
  kiln::content::TextureFormat format() const { return read_field<kiln::content::TextureFormat>(layout_type, 0, 16); }
  /// What the channels mean.
  kiln::content::ColorSpace color_space() const { return read_field<kiln::content::ColorSpace>(layout_type, 0, 20); }
  /// The levels, largest first.
  kiln::List<kiln::content::TextureLevel> levels() const { return read_field<kiln::List<kiln::content::TextureLevel>>(layout_type, 0, 24); }
  /// The bytes of all levels.
  kiln::Blob pixels() const { return read_field<kiln::Blob>(layout_type, 0, 32); }
};

/// An image.
class GameDataTexture : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The image file.
  std::string_view asset() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// Unset, the platform chooses one that suits the image.
  std::optional<kiln::content::TextureFormat> format() const { return read_field<std::optional<kiln::content::TextureFormat>>(layout_type, 0, 12); }
  /// Which channels matter.
  kiln::content::TextureUsage usage() const { return read_field<kiln::content::TextureUsage>(layout_type, 0, 16); }
  /// What the channels mean.
  kiln::content::ColorSpace color_space() const { return read_field<kiln::content::ColorSpace>(layout_type, 0, 20); }
  /// For a cut-out, the least alpha that is drawn. Every level then covers as much as the image.
  std::optional<float> alpha_cutoff() const { return read_field<std::optional<float>>(layout_type, 0, 24); }
  /// The image is halved until no side is longer than this, or than the platform allows. Unit: px.
  std::optional<std::uint32_t> max_size() const { return read_field<std::optional<std::uint32_t>>(layout_type, 0, 28); }
  /// What differs on each platform, by its name.
  kiln::Map<kiln::content::TextureOverride> platforms() const { return read_field<kiln::Map<kiln::content::TextureOverride>>(layout_type, 0, 32); }
  /// Whether to add every level down to one pixel.
  bool generate_mips() const { return read_field<bool>(layout_type, 0, 40); }
  /// What the host samples beyond the edge.
  kiln::content::TextureWrap wrap() const { return read_field<kiln::content::TextureWrap>(layout_type, 0, 44); }
  /// How the host samples between pixels.
  kiln::content::TextureFilter filter() const { return read_field<kiln::content::TextureFilter>(layout_type, 0, 48); }
  /// The pixels.
  std::optional<kiln::content::BakedTexture> baked() const { return read_field<std::optional<kiln::content::BakedTexture>>(layout_type, 0, 52); }
};

/// How a surface combines with what lies behind it.
enum class BlendMode : std::uint32_t {
  /// It hides what is behind, and alpha is ignored.
  opaque = 0,
  /// It is opaque where alpha reaches `AlphaCutoff`, and absent elsewhere.
  cutout = 1,
  /// It covers what is behind in proportion to alpha.
  alpha = 2,
  /// Its colour is added, and what is behind is dimmed by alpha.
  premultiplied = 3,
  /// Its colour times alpha is added.
  additive = 4,
  /// It darkens what is behind.
  multiply = 5,
};

/// How the host draws a surface or a particle.
class GameDataMaterial : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The image; unset, plain white.
  std::optional<kiln::Link<kiln::content::GameDataTexture>> texture() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataTexture>>>(layout_type, 0, 4); }
  /// Multiplies the texture.
  kiln::Color color() const { return read_field<kiln::Color>(layout_type, 0, 8); }
  /// How it combines with what lies behind.
  kiln::content::BlendMode blend() const { return read_field<kiln::content::BlendMode>(layout_type, 0, 24); }
  /// The least alpha that is drawn.
  float alpha_cutoff() const { return read_field<float>(layout_type, 0, 28); }
  /// Whether lights shade it.
  bool lit() const { return read_field<bool>(layout_type, 0, 32); }
  /// Whether back faces are drawn too.
  bool double_sided() const { return read_field<bool>(layout_type, 0, 36); }
  /// Names a shader of the host's own; empty for its usual one.
  std::string_view shader() const { return read_field<std::string_view>(layout_type, 0, 40); }
  /// Numbers for that shader, by name.
  kiln::Map<float> properties() const { return read_field<kiln::Map<float>>(layout_type, 0, 48); }
};

}  // namespace kiln::content
// NOLINTEND
