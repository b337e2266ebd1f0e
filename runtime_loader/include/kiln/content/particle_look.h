// Generated from schema/particle_look.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/particle_values.h"
#include "kiln/view.h"

namespace kiln::content {

class GameDataMaterial;
class GameDataModel;
class ParticleSizeOverLifetime;
class ParticleSizeBySpeed;
class ParticleColorOverLifetime;
class ParticleColorBySpeed;
class ParticleRotationOverLifetime;
class ParticleRotationBySpeed;
enum class ParticleSheetAnimation : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleSheetAnimation;
enum class ParticleSheetRow : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleSheetRow;
enum class ParticleSheetTime : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleSheetTime;
class ParticleTextureSheet;
class ParticleCustomVector;
class ParticleCustom;
class ParticleCustomData;
enum class ParticleRenderMode : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleRenderMode;
enum class ParticleAlignment : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleAlignment;
enum class ParticleSortMode : std::uint32_t;
extern const kiln::layout::Type layout_of_ParticleSortMode;
class ParticleRenderer;

/// Changes size with age.
class ParticleSizeOverLifetime : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Multiplies the start size.
  kiln::content::ParticleValue size() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// Whether each axis has a factor of its own.
  bool separate_axes() const { return read_field<bool>(layout_type, 0, 16); }
  /// Multiplies the size along X.
  kiln::content::ParticleValue x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 20); }
  /// Multiplies the size along Y.
  kiln::content::ParticleValue y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 28); }
  /// Multiplies the size along Z.
  kiln::content::ParticleValue z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 36); }
};

/// Changes size with speed.
class ParticleSizeBySpeed : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Multiplies the size.
  kiln::content::ParticleValue size() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// Whether each axis has a factor of its own.
  bool separate_axes() const { return read_field<bool>(layout_type, 0, 16); }
  /// Multiplies the size along X.
  kiln::content::ParticleValue x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 20); }
  /// Multiplies the size along Y.
  kiln::content::ParticleValue y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 28); }
  /// Multiplies the size along Z.
  kiln::content::ParticleValue z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 36); }
  /// The speeds at which its curves begin and end. Unit: m/s.
  kiln::Vector2 range() const { return read_field<kiln::Vector2>(layout_type, 0, 44); }
};

/// Changes colour with age.
class ParticleColorOverLifetime : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Multiplies the start colour.
  kiln::content::ParticleColor color() const { return read_field<kiln::content::ParticleColor>(layout_type, 0, 8); }
};

/// Changes colour with speed.
class ParticleColorBySpeed : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Multiplies the colour.
  kiln::content::ParticleColor color() const { return read_field<kiln::content::ParticleColor>(layout_type, 0, 8); }
  /// The speeds at which its curves begin and end. Unit: m/s.
  kiln::Vector2 range() const { return read_field<kiln::Vector2>(layout_type, 0, 16); }
};

/// Spins particles.
class ParticleRotationOverLifetime : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// The spin about the axis that faces the viewer. Unit: degrees/s.
  kiln::content::ParticleValue z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// Whether X and Y apply too.
  bool separate_axes() const { return read_field<bool>(layout_type, 0, 16); }
  /// The spin about X. Unit: degrees/s.
  kiln::content::ParticleValue x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 20); }
  /// The spin about Y. Unit: degrees/s.
  kiln::content::ParticleValue y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 28); }
};

/// Spins particles by their speed.
class ParticleRotationBySpeed : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// The spin about the axis that faces the viewer. Unit: degrees/s.
  kiln::content::ParticleValue z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 8); }
  /// Whether X and Y apply too.
  bool separate_axes() const { return read_field<bool>(layout_type, 0, 16); }
  /// The spin about X. Unit: degrees/s.
  kiln::content::ParticleValue x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 20); }
  /// The spin about Y. Unit: degrees/s.
  kiln::content::ParticleValue y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 28); }
  /// The speeds at which its curves begin and end. Unit: m/s.
  kiln::Vector2 range() const { return read_field<kiln::Vector2>(layout_type, 0, 36); }
};

/// Which tiles a particle passes through.
enum class ParticleSheetAnimation : std::uint32_t {
  /// All, row by row from the top.
  whole_sheet = 0,
  /// Those of one row.
  single_row = 1,
};

/// How a particle's row is chosen.
enum class ParticleSheetRow : std::uint32_t {
  /// By chance.
  random = 0,
  /// It is `RowIndex`.
  custom = 1,
  /// It is the index of its mesh.
  mesh_index = 2,
};

/// What drives the animation.
enum class ParticleSheetTime : std::uint32_t {
  /// Age.
  lifetime = 0,
  /// Speed.
  speed = 1,
  /// A rate of frames.
  fps = 2,
};

/// Shows one tile of the texture at a time.
class ParticleTextureSheet : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// Tiles across.
  std::uint32_t num_tiles_x() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
  /// Tiles down.
  std::uint32_t num_tiles_y() const { return read_field<std::uint32_t>(layout_type, 0, 12); }
  /// Which tiles are passed through.
  kiln::content::ParticleSheetAnimation animation() const { return read_field<kiln::content::ParticleSheetAnimation>(layout_type, 0, 16); }
  /// How the row is chosen.
  kiln::content::ParticleSheetRow row_mode() const { return read_field<kiln::content::ParticleSheetRow>(layout_type, 0, 20); }
  /// The row, from 0 at the top.
  std::uint32_t row_index() const { return read_field<std::uint32_t>(layout_type, 0, 24); }
  /// What drives the animation.
  kiln::content::ParticleSheetTime time_mode() const { return read_field<kiln::content::ParticleSheetTime>(layout_type, 0, 28); }
  /// The place in the animation, from 0 to 1.
  kiln::content::ParticleValue frame_over_time() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 32); }
  /// How often the animation plays in a life.
  float cycle_count() const { return read_field<float>(layout_type, 0, 40); }
  /// The speeds of the first and last frames. Unit: m/s.
  kiln::Vector2 speed_range() const { return read_field<kiln::Vector2>(layout_type, 0, 44); }
  /// Frames a second.
  float fps() const { return read_field<float>(layout_type, 0, 52); }
  /// Frames that are added.
  kiln::content::ParticleValue start_frame() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 56); }
};

/// Four numbers that vary with age.
class ParticleCustomVector : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Its X part.
  kiln::content::ParticleValue x() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 4); }
  /// Its Y part.
  kiln::content::ParticleValue y() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 12); }
  /// Its Z part.
  kiln::content::ParticleValue z() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 20); }
  /// Its W part.
  kiln::content::ParticleValue w() const { return read_field<kiln::content::ParticleValue>(layout_type, 0, 28); }
};

/// Four numbers for a shader.
class ParticleCustom : public kiln::Choice {
 public:
  using kiln::Choice::Choice;
  static const kiln::layout::Type layout_type;

  enum class Case : std::uint32_t {
    vector = 0,
    color = 1,
  };
  Case which() const { return static_cast<Case>(held_case()); }
  /// Each by itself.
  std::optional<kiln::content::ParticleCustomVector> vector() const { return read_case<kiln::content::ParticleCustomVector>(0); }
  /// As a colour.
  std::optional<kiln::content::ParticleColor> color() const { return read_case<kiln::content::ParticleColor>(1); }
};

/// Numbers that reach the game's shaders with each particle.
class ParticleCustomData : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether the module is on.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// The first four.
  std::optional<kiln::content::ParticleCustom> custom1() const { return read_field<std::optional<kiln::content::ParticleCustom>>(layout_type, 0, 8); }
  /// The second four.
  std::optional<kiln::content::ParticleCustom> custom2() const { return read_field<std::optional<kiln::content::ParticleCustom>>(layout_type, 0, 12); }
};

/// How a particle becomes geometry.
enum class ParticleRenderMode : std::uint32_t {
  /// A square that faces the viewer.
  billboard = 0,
  /// A square that is drawn out along its velocity.
  stretch = 1,
  /// A square that lies flat.
  horizontal_billboard = 2,
  /// A square that stands upright and turns to the viewer.
  vertical_billboard = 3,
  /// A model.
  mesh = 4,
  /// Nothing but its trail.
  none = 5,
};

/// What a billboard or mesh is turned with.
enum class ParticleAlignment : std::uint32_t {
  /// The plane of the screen.
  view = 0,
  /// The world's axes.
  world = 1,
  /// The system's axes.
  local = 2,
  /// The way to the viewer.
  facing = 3,
  /// The way that it moves.
  velocity = 4,
};

/// The order in which a system's particles are drawn.
enum class ParticleSortMode : std::uint32_t {
  /// Any.
  none = 0,
  /// The farthest from the viewer first.
  distance = 1,
  /// The deepest along the view first.
  depth = 2,
  /// The youngest first.
  oldest_in_front = 3,
  /// The oldest first.
  youngest_in_front = 4,
};

/// How particles are drawn.
class ParticleRenderer : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Whether they are drawn at all.
  bool enabled() const { return read_field<bool>(layout_type, 0, 4); }
  /// How each becomes geometry.
  kiln::content::ParticleRenderMode render_mode() const { return read_field<kiln::content::ParticleRenderMode>(layout_type, 0, 8); }
  /// What covers it; without one, plain colour.
  std::optional<kiln::Link<kiln::content::GameDataMaterial>> material() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataMaterial>>>(layout_type, 0, 12); }
  /// What covers its trails; without one, they are not drawn.
  std::optional<kiln::Link<kiln::content::GameDataMaterial>> trail_material() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataMaterial>>>(layout_type, 0, 16); }
  /// The models; each particle has one, by chance.
  kiln::List<kiln::Link<kiln::content::GameDataModel>> meshes() const { return read_field<kiln::List<kiln::Link<kiln::content::GameDataModel>>>(layout_type, 0, 20); }
  /// What it is turned with.
  kiln::content::ParticleAlignment alignment() const { return read_field<kiln::content::ParticleAlignment>(layout_type, 0, 28); }
  /// Its length, as a multiple of its size.
  float length_scale() const { return read_field<float>(layout_type, 0, 32); }
  /// Adds the distance that it goes in this time to its length. Unit: s.
  float velocity_scale() const { return read_field<float>(layout_type, 0, 36); }
  /// Moves it off its position, as a multiple of its size.
  kiln::Vector3 pivot() const { return read_field<kiln::Vector3>(layout_type, 0, 40); }
  /// The share of particles that are mirrored on each axis.
  kiln::Vector3 flip() const { return read_field<kiln::Vector3>(layout_type, 0, 52); }
  /// The order of its particles.
  kiln::content::ParticleSortMode sort_mode() const { return read_field<kiln::content::ParticleSortMode>(layout_type, 0, 64); }
  /// Batches are drawn from the lowest to the highest.
  std::int32_t sorting_order() const { return read_field<std::int32_t>(layout_type, 0, 68); }
  /// The least share of the view's height that a billboard covers.
  float min_particle_size() const { return read_field<float>(layout_type, 0, 72); }
  /// The most.
  float max_particle_size() const { return read_field<float>(layout_type, 0, 76); }
};

}  // namespace kiln::content
// NOLINTEND
