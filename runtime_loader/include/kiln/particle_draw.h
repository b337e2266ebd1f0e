// The particles of a frame, ready to be copied into an instance buffer.
#pragma once

#include <cstdint>
#include <span>

#include "kiln/geometry.h"
#include "kiln/id.h"

namespace kiln {

/// One square that faces the viewer: 32 bytes, laid out as two `vec4`s.
struct ParticleInstance {
  Vector3 position;         ///< Its centre, in the world.
  float size = 0;           ///< Its width, in metres.
  std::uint32_t color = 0;  ///< sRGB and straight alpha, a byte each, with red lowest.
  float rotation = 0;       ///< Radians about the axis that faces the viewer.
  float progress = 0;       ///< Its age over its lifetime, from 0 to 1.
  float random = 0;         ///< From 0 to 1, and the same all its life.
};

/// Particles that one call can draw. Later releases may add members at the end.
struct ParticleBatch {
  Id material;           ///< A `GameDataMaterial`, or no id for plain colour.
  float brightness = 1;  ///< Multiplies red, green and blue; above 1 where colours pass white.
  std::span<const ParticleInstance> instances;  ///< Never empty.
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
  std::span<const ParticleBatch> batches;       ///< What to draw.
  std::span<const ParticleInstance> instances;  ///< Those of every batch, end to end.
  std::span<const ParticleLight> lights;        ///< Those for which no template is bound.
};

}  // namespace kiln
