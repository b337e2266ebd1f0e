// What a frame shows and sounds, as flat lists. The runtime draws and mixes nothing itself.
// Later releases may add members at the end of each struct.
#pragma once

#include <span>

#include "kiln/content/actors.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/mesh_draw.h"
#include "kiln/particle_draw.h"
#include "kiln/text_draw.h"
#include "kiln/voice.h"

namespace kiln {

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
  std::span<const TextDraw> texts;   ///< In no set order.
};

}  // namespace kiln
