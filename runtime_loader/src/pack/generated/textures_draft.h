// Generated from schema/textures.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/content/textures.h"

namespace kiln::draft {

/// What one platform changes about a texture.
struct TextureOverride {
  /// Replaces the texture's `Format`.
  std::optional<kiln::content::TextureFormat> format = std::nullopt;
  /// Replaces the texture's `MaxSize` and the platform's `MaxTextureSize`. Unit: px.
  std::optional<std::uint32_t> max_size = std::nullopt;

  static constexpr std::uint32_t block_size = 12;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, format);
    visit_field(8, max_size);
  }
};

/// One mip level, as a range of its texture's `Pixels`.
struct TextureLevel {
  /// The level's width. Unit: px.
  std::uint32_t width = 1;
  /// The level's height. Unit: px.
  std::uint32_t height = 1;
  /// Where it starts; a multiple of 16. Unit: bytes.
  std::uint32_t offset = 0;
  /// Its length. Rows run from the top, with no padding. Unit: bytes.
  std::uint32_t size = 0;

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, width);
    visit_field(8, height);
    visit_field(12, offset);
    visit_field(16, size);
  }
};

/// An image that is ready to upload, with straight alpha.
struct BakedTexture {
  /// The largest level's width. Unit: px.
  std::uint32_t width = 1;
  /// The largest level's height. Unit: px.
  std::uint32_t height = 1;
  /// How many levels there are.
  std::uint32_t mips = 1;
  /// How the pixels are stored.
  kiln::content::TextureFormat format = kiln::content::TextureFormat::rgba8;
  /// What the channels mean.
  kiln::content::ColorSpace color_space = kiln::content::ColorSpace::srgb;
  /// The levels, largest first.
  std::vector<kiln::draft::TextureLevel> levels{};
  /// The bytes of all levels.
  kiln::Blob pixels{};

  static constexpr std::uint32_t block_size = 40;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, width);
    visit_field(8, height);
    visit_field(12, mips);
    visit_field(16, format);
    visit_field(20, color_space);
    visit_field(24, levels);
    visit_field(32, pixels);
  }
};

/// An image.
struct GameDataTexture {
  /// The image file.
  std::string asset{};
  /// Unset, the platform chooses one that suits the image.
  std::optional<kiln::content::TextureFormat> format = std::nullopt;
  /// Which channels matter.
  kiln::content::TextureUsage usage = kiln::content::TextureUsage::general;
  /// What the channels mean.
  kiln::content::ColorSpace color_space = kiln::content::ColorSpace::srgb;
  /// For a cut-out, the least alpha that is drawn. Every level then covers as much as the image.
  std::optional<float> alpha_cutoff = std::nullopt;
  /// The image is halved until no side is longer than this, or than the platform allows. Unit: px.
  std::optional<std::uint32_t> max_size = std::nullopt;
  /// What differs on each platform, by its name.
  std::vector<std::pair<std::string, kiln::draft::TextureOverride>> platforms{};
  /// Whether to add every level down to one pixel.
  bool generate_mips = true;
  /// What the host samples beyond the edge.
  kiln::content::TextureWrap wrap = kiln::content::TextureWrap::repeat;
  /// How the host samples between pixels.
  kiln::content::TextureFilter filter = kiln::content::TextureFilter::linear;
  /// The pixels.
  std::optional<kiln::draft::BakedTexture> baked = std::nullopt;

  static constexpr std::uint32_t block_size = 56;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, asset);
    visit_field(12, format);
    visit_field(16, usage);
    visit_field(20, color_space);
    visit_field(24, alpha_cutoff);
    visit_field(28, max_size);
    visit_field(32, platforms);
    visit_field(40, generate_mips);
    visit_field(44, wrap);
    visit_field(48, filter);
    visit_field(52, baked);
  }
};

/// How the host draws a surface or a particle.
struct GameDataMaterial {
  /// The image; unset, plain white.
  std::optional<kiln::Link<kiln::content::GameDataTexture>> texture = std::nullopt;
  /// Multiplies the texture.
  kiln::Color color{1.0F, 1.0F, 1.0F, 1.0F};
  /// How it combines with what lies behind.
  kiln::content::BlendMode blend = kiln::content::BlendMode::alpha;
  /// The least alpha that is drawn.
  float alpha_cutoff = 0.5F;
  /// Whether lights shade it.
  bool lit = false;
  /// Whether back faces are drawn too.
  bool double_sided = true;
  /// Names a shader of the host's own; empty for its usual one.
  std::string shader{};
  /// Numbers for that shader, by name.
  std::vector<std::pair<std::string, float>> properties{};

  static constexpr std::uint32_t block_size = 56;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, texture);
    visit_field(8, color);
    visit_field(24, blend);
    visit_field(28, alpha_cutoff);
    visit_field(32, lit);
    visit_field(36, double_sided);
    visit_field(40, shader);
    visit_field(48, properties);
  }
};

}  // namespace kiln::draft
// NOLINTEND
