// Generated from schema/particle_look.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/content/particle_look.h"
#include "kiln/content/particle_values.h"
#include "kiln/content/particle_values_draft.h"

namespace kiln::draft {

/// Changes size with age.
struct ParticleSizeOverLifetime {
  /// Whether the module is on.
  bool enabled = true;
  /// Multiplies the start size.
  kiln::draft::ParticleValue size{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Whether each axis has a factor of its own.
  bool separate_axes = false;
  /// Multiplies the size along X.
  kiln::draft::ParticleValue x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Multiplies the size along Y.
  kiln::draft::ParticleValue y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Multiplies the size along Z.
  kiln::draft::ParticleValue z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};

  static constexpr std::uint32_t block_size = 44;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, size);
    visit_field(16, separate_axes);
    visit_field(20, x);
    visit_field(28, y);
    visit_field(36, z);
  }
};

/// Changes size with speed.
struct ParticleSizeBySpeed {
  /// Whether the module is on.
  bool enabled = true;
  /// Multiplies the size.
  kiln::draft::ParticleValue size{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Whether each axis has a factor of its own.
  bool separate_axes = false;
  /// Multiplies the size along X.
  kiln::draft::ParticleValue x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Multiplies the size along Y.
  kiln::draft::ParticleValue y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// Multiplies the size along Z.
  kiln::draft::ParticleValue z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 1.0F)};
  /// The speeds at which its curves begin and end. Unit: m/s.
  kiln::Vector2 range{0.0F, 1.0F};

  static constexpr std::uint32_t block_size = 52;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, size);
    visit_field(16, separate_axes);
    visit_field(20, x);
    visit_field(28, y);
    visit_field(36, z);
    visit_field(44, range);
  }
};

/// Changes colour with age.
struct ParticleColorOverLifetime {
  /// Whether the module is on.
  bool enabled = true;
  /// Multiplies the start colour.
  kiln::draft::ParticleColor color{kiln::draft::ParticleColor::Held(std::in_place_index<0>, kiln::Color{1.0F, 1.0F, 1.0F, 1.0F})};

  static constexpr std::uint32_t block_size = 16;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, color);
  }
};

/// Changes colour with speed.
struct ParticleColorBySpeed {
  /// Whether the module is on.
  bool enabled = true;
  /// Multiplies the colour.
  kiln::draft::ParticleColor color{kiln::draft::ParticleColor::Held(std::in_place_index<0>, kiln::Color{1.0F, 1.0F, 1.0F, 1.0F})};
  /// The speeds at which its curves begin and end. Unit: m/s.
  kiln::Vector2 range{0.0F, 1.0F};

  static constexpr std::uint32_t block_size = 24;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, color);
    visit_field(16, range);
  }
};

/// Spins particles.
struct ParticleRotationOverLifetime {
  /// Whether the module is on.
  bool enabled = true;
  /// The spin about the axis that faces the viewer. Unit: degrees/s.
  kiln::draft::ParticleValue z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Whether X and Y apply too.
  bool separate_axes = false;
  /// The spin about X. Unit: degrees/s.
  kiln::draft::ParticleValue x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// The spin about Y. Unit: degrees/s.
  kiln::draft::ParticleValue y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};

  static constexpr std::uint32_t block_size = 36;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, z);
    visit_field(16, separate_axes);
    visit_field(20, x);
    visit_field(28, y);
  }
};

/// Spins particles by their speed.
struct ParticleRotationBySpeed {
  /// Whether the module is on.
  bool enabled = true;
  /// The spin about the axis that faces the viewer. Unit: degrees/s.
  kiln::draft::ParticleValue z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Whether X and Y apply too.
  bool separate_axes = false;
  /// The spin about X. Unit: degrees/s.
  kiln::draft::ParticleValue x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// The spin about Y. Unit: degrees/s.
  kiln::draft::ParticleValue y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// The speeds at which its curves begin and end. Unit: m/s.
  kiln::Vector2 range{0.0F, 1.0F};

  static constexpr std::uint32_t block_size = 44;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, z);
    visit_field(16, separate_axes);
    visit_field(20, x);
    visit_field(28, y);
    visit_field(36, range);
  }
};

/// Shows one tile of the texture at a time.
struct ParticleTextureSheet {
  /// Whether the module is on.
  bool enabled = true;
  /// Tiles across.
  std::uint32_t num_tiles_x = 1;
  /// Tiles down.
  std::uint32_t num_tiles_y = 1;
  /// Which tiles are passed through.
  kiln::content::ParticleSheetAnimation animation = kiln::content::ParticleSheetAnimation::whole_sheet;
  /// How the row is chosen.
  kiln::content::ParticleSheetRow row_mode = kiln::content::ParticleSheetRow::random;
  /// The row, from 0 at the top.
  std::uint32_t row_index = 0;
  /// What drives the animation.
  kiln::content::ParticleSheetTime time_mode = kiln::content::ParticleSheetTime::lifetime;
  /// The place in the animation, from 0 to 1.
  kiln::draft::ParticleValue frame_over_time{kiln::draft::ParticleValue::Held(std::in_place_index<2>, kiln::draft::ParticleCurve{.curve = std::vector<kiln::CurveKey>{{0.0F, 0.0F, 0.0F, 0.0F, 0}, {1.0F, 1.0F, 0.0F, 0.0F, 0}, }, })};
  /// How often the animation plays in a life.
  float cycle_count = 1.0F;
  /// The speeds of the first and last frames. Unit: m/s.
  kiln::Vector2 speed_range{0.0F, 1.0F};
  /// Frames a second.
  float fps = 30.0F;
  /// Frames that are added.
  kiln::draft::ParticleValue start_frame{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};

  static constexpr std::uint32_t block_size = 64;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, num_tiles_x);
    visit_field(12, num_tiles_y);
    visit_field(16, animation);
    visit_field(20, row_mode);
    visit_field(24, row_index);
    visit_field(28, time_mode);
    visit_field(32, frame_over_time);
    visit_field(40, cycle_count);
    visit_field(44, speed_range);
    visit_field(52, fps);
    visit_field(56, start_frame);
  }
};

/// Four numbers that vary with age.
struct ParticleCustomVector {
  /// Its X part.
  kiln::draft::ParticleValue x{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Its Y part.
  kiln::draft::ParticleValue y{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Its Z part.
  kiln::draft::ParticleValue z{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};
  /// Its W part.
  kiln::draft::ParticleValue w{kiln::draft::ParticleValue::Held(std::in_place_index<0>, 0.0F)};

  static constexpr std::uint32_t block_size = 36;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, x);
    visit_field(12, y);
    visit_field(20, z);
    visit_field(28, w);
  }
};

/// Four numbers for a shader.
struct ParticleCustom {
  using Held = std::variant<kiln::draft::ParticleCustomVector, kiln::draft::ParticleColor>;
  Held held;

  static constexpr std::uint32_t case_numbers[] = {0, 1};
};

/// Numbers that reach the game's shaders with each particle.
struct ParticleCustomData {
  /// Whether the module is on.
  bool enabled = true;
  /// The first four.
  std::optional<kiln::draft::ParticleCustom> custom1 = std::nullopt;
  /// The second four.
  std::optional<kiln::draft::ParticleCustom> custom2 = std::nullopt;

  static constexpr std::uint32_t block_size = 16;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, custom1);
    visit_field(12, custom2);
  }
};

/// How particles are drawn.
struct ParticleRenderer {
  /// Whether they are drawn at all.
  bool enabled = true;
  /// How each becomes geometry.
  kiln::content::ParticleRenderMode render_mode = kiln::content::ParticleRenderMode::billboard;
  /// What covers it; without one, plain colour.
  std::optional<kiln::Link<kiln::content::GameDataMaterial>> material = std::nullopt;
  /// What covers its trails; without one, they are not drawn.
  std::optional<kiln::Link<kiln::content::GameDataMaterial>> trail_material = std::nullopt;
  /// The models; each particle has one, by chance.
  std::vector<kiln::Link<kiln::content::GameDataModel>> meshes{};
  /// What it is turned with.
  kiln::content::ParticleAlignment alignment = kiln::content::ParticleAlignment::view;
  /// Its length, as a multiple of its size.
  float length_scale = 2.0F;
  /// Adds the distance that it goes in this time to its length. Unit: s.
  float velocity_scale = 0.0F;
  /// Moves it off its position, as a multiple of its size.
  kiln::Vector3 pivot{0.0F, 0.0F, 0.0F};
  /// The share of particles that are mirrored on each axis.
  kiln::Vector3 flip{0.0F, 0.0F, 0.0F};
  /// The order of its particles.
  kiln::content::ParticleSortMode sort_mode = kiln::content::ParticleSortMode::none;
  /// Batches are drawn from the lowest to the highest.
  std::int32_t sorting_order = 0;
  /// The least share of the view's height that a billboard covers.
  float min_particle_size = 0.0F;
  /// The most.
  float max_particle_size = 1000.0F;

  static constexpr std::uint32_t block_size = 80;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, enabled);
    visit_field(8, render_mode);
    visit_field(12, material);
    visit_field(16, trail_material);
    visit_field(20, meshes);
    visit_field(28, alignment);
    visit_field(32, length_scale);
    visit_field(36, velocity_scale);
    visit_field(40, pivot);
    visit_field(52, flip);
    visit_field(64, sort_mode);
    visit_field(68, sorting_order);
    visit_field(72, min_particle_size);
    visit_field(76, max_particle_size);
  }
};

}  // namespace kiln::draft
// NOLINTEND
