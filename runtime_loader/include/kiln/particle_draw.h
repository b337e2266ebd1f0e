// The particles of a frame, ready to be copied into an instance buffer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "kiln/geometry.h"
#include "kiln/id.h"
#include "kiln/strip_draw.h"
#include "kiln/viewpoint.h"

namespace kiln {

/// What every particle has, and all that a plain billboard needs: 32 bytes, as two `vec4`s.
struct ParticleInstance {
  Vector3 position;         ///< In the world.
  float size = 0;           ///< Its width, in metres.
  std::uint32_t color = 0;  ///< sRGB and straight alpha, a byte each, with red lowest.
  float rotation = 0;       ///< Radians about its own Z, anticlockwise as seen from the front.
  float progress = 0;       ///< Its age over its lifetime, from 0 to 1.
  float random = 0;         ///< From 0 to 1, and the same all its life.
};

/// How all the particles of a batch are drawn. Later releases may add members at the end.
struct ParticleStyle {
  /// What a particle is.
  enum class Mode : std::uint8_t {
    billboard,   ///< A square, turned by `alignment`.
    stretched,   ///< A square that trails behind it, along its velocity.
    horizontal,  ///< A square that faces up.
    vertical,    ///< An upright square that turns to the viewer.
    mesh,        ///< A model, turned by `alignment`.
  };
  /// The axes that a particle has before its own rotation.
  enum class Alignment : std::uint8_t {
    view,      ///< The camera's.
    world,     ///< The world's.
    local,     ///< Its system's, which are in `orientations`.
    facing,    ///< Z points at the camera.
    velocity,  ///< Z points the way that it moves.
  };

  Mode mode = Mode::billboard;            ///< What a particle is.
  Alignment alignment = Alignment::view;  ///< Read for billboards and meshes.
  std::int32_t sorting_order = 0;         ///< Batches come from the lowest to the highest.
  Vector3 pivot;                          ///< Moves it along its own axes, in its own sizes.
  float length_scale = 0;                 ///< A stretched particle's length, in its heights.
  float velocity_scale = 0;               ///< Seconds of travel that add to that length.
  float min_size = 0;                     ///< The least share of the view's height for a square.
  float max_size = 1000;                  ///< The most.
  std::uint32_t tiles_x = 1;              ///< Tiles across the texture.
  std::uint32_t tiles_y = 1;              ///< Tiles down it.
};

/// The model that each particle of a batch is.
struct ParticleMesh {
  Id model;          ///< A `GameDataModel`, in its rest pose.
  float scale = 1;   ///< Its `AssetLayerScale`, which `particle_matrix` includes.
  float radius = 0;  ///< How far it reaches from its origin, at that scale.
};

/// Particles that one call can draw. Each array after `mesh` is empty unless the batch needs it,
/// and otherwise has an entry for each instance. Later releases may add members at the end.
struct ParticleBatch {
  Id material;           ///< A `GameDataMaterial`; or no id for plain colour, or a model's own.
  float brightness = 1;  ///< Multiplies red, green and blue; above 1 where colours pass white.
  std::span<const ParticleInstance> instances;  ///< Never empty, and in the order of drawing.
  ParticleStyle style;                          ///< How they become geometry.
  ParticleMesh mesh;                            ///< Set in `Mode::mesh`.
  std::span<const Vector4> sizes;               ///< Along X, Y and Z; below 0 where it is mirrored.
  std::span<const Vector4> rotations;           ///< Radians about X, then Y, then Z.
  std::span<const Vector4> velocities;          ///< In the world, and then the speed.
  std::span<const Vector4> orientations;        ///< The quaternion from its system to the world.
  std::span<const Vector4> tiles;    ///< Its tile, the next one, and how far it is towards that.
  std::span<const Vector4> custom1;  ///< `CustomData`'s first four numbers.
  std::span<const Vector4> custom2;  ///< Its second four.
};

/// Memory of the game's own for a frame's particles. It is only written, so it may be the GPU's.
struct ParticleBuffers {
  std::span<ParticleInstance> instances;  ///< For `ParticleDrawList::instances`.
  std::span<Vector4> extras;              ///< For `ParticleDrawList::extras`.
  std::span<StripVertex> strips;          ///< For `StripDrawList::vertices`; it may be left empty.
};

/// A point light that a particle carries.
struct ParticleLight {
  Vector3 position;     ///< In the world.
  float range = 1;      ///< Metres.
  Color color;          ///< Its alpha is 1.
  float intensity = 1;  ///< In the game's own unit.
  Id slot;              ///< The `Light` that its module names.
};

/// All the particles of a frame. It is valid until the next frame's lists are written.
struct ParticleDrawList {
  std::span<const ParticleBatch> batches;       ///< What to draw, in order.
  std::span<const ParticleInstance> instances;  ///< Those of every batch, end to end.
  std::span<const Vector4> extras;              ///< The further arrays of every batch, end to end.
  /// The game's buffers need the sizes of `instances` and `extras`, and one is smaller. Neither
  /// was written: this list is whole, and lies in the world's own memory.
  bool buffers_too_small = false;
  StripDrawList strips;                   ///< Trails, ribbons and beams.
  std::span<const ParticleLight> lights;  ///< Those for which no template is bound.
};

/// Takes a particle to the world: from its model, or from the square whose corners are
/// (-0.5, -0.5, 0) and (0.5, 0.5, 0). This is what a vertex shader must do. `index` is below
/// `batch.instances.size()`.
Matrix particle_matrix(const ParticleBatch& batch, std::size_t index, const Viewpoint& viewpoint);

/// A box that holds a batch from any viewpoint, `min_size` aside. It reads each particle.
Bounds bounds_of(const ParticleBatch& batch);

}  // namespace kiln
