// What a frame shows and sounds, as flat lists. The runtime draws and mixes nothing itself.
// Later releases may add members at the end of each struct.
#pragma once

#include <cstdint>
#include <span>

#include "kiln/actors.h"
#include "kiln/content/actors.h"
#include "kiln/content/models.h"
#include "kiln/content/sounds.h"
#include "kiln/geometry.h"
#include "kiln/particle_draw.h"

namespace kiln {

/// One draw call of a model.
struct MeshDraw {
  Actor actor;                           ///< Whose it is.
  Id model;                              ///< The `GameDataModel`.
  content::BakedModel baked;             ///< That model's meshes and materials.
  std::uint32_t mesh = 0;                ///< An index into `baked.meshes()`.
  Matrix transform;                      ///< To the world; it applies after `joints`.
  std::span<const Matrix> joints;        ///< The skinning matrices; empty without a skin.
  std::span<const float> morph_weights;  ///< One for each of the mesh's morph targets.
};

/// A sound that is playing. One that is no longer listed has ended.
struct Voice {
  std::uint64_t serial = 0;           ///< Names this play from frame to frame; never reused.
  Actor actor;                        ///< Whose it is.
  Id sound;                           ///< The `GameDataSound`.
  content::GameDataSound definition;  ///< That sound's samples and category.
  double time = 0;                    ///< Seconds into the sound.
  bool repeats = false;               ///< At the sound's `LoopEnd` it goes back to `LoopStart`.
  bool is_2d = false;                 ///< It is not to be panned.
  float gain = 1;                     ///< Its amplitude: volume, fade and distance together.
  Vector3 position;                   ///< In the world.
};

/// A mark on the game's minimap.
struct MapIcon {
  Scope scope;                ///< Whose it is; null for a detached actor.
  content::MiniMapIcon icon;  ///< The pictures to choose from.
  Vector3 position;           ///< In the world.
  Quaternion rotation;        ///< In the world.
};

/// The lists are valid until the next call that changes the world.
struct Frame {
  std::span<const MeshDraw> meshes;  ///< The parts of one model lie together.
  ParticleDrawList particles;        ///< Those of actors, and of effects played directly.
  std::span<const Voice> voices;     ///< Silent ones too.
  std::span<const MapIcon> icons;    ///< In no set order; sort by `icon.z_index()`.
};

}  // namespace kiln
