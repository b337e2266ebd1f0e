// How what sound actors play is heard. `Actors` plays and stops them, and sets their speed.
#pragma once

#include "kiln/content/sounds.h"
#include "kiln/detail/internals.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

/// A window on a world's sounds: cheap to copy, and valid while the world lives.
/// A volume multiplies the amplitude. It starts at 1, and may be from 0 to `max_volume`.
class Sounds {
 public:
  /// The most that a volume may be.
  static constexpr int max_volume = 1000;

  /// Sets where sounds are heard from. It starts at the origin.
  Status set_listener(Vector3 position);
  /// Sets the volume of all sounds of a category, those yet to play too.
  Status set_category_volume(content::SoundCategory category, float volume);
  /// The volume of a category.
  Result<float> category_volume(content::SoundCategory category) const;

  /// Sets the volume of one sound actor, for all that it plays.
  Status set_volume(Actor sound, float volume);
  /// What `set_volume` last gave it.
  Result<float> volume(Actor sound) const;
  /// A muted actor plays on in silence, and keeps its volume.
  Status set_muted(Actor sound, bool muted);
  /// False too for a handle that names no sound actor.
  bool is_muted(Actor sound) const;

 private:
  friend class World;
  explicit Sounds(detail::Stage& stage) : stage_(&stage) {}

  detail::Stage* stage_;
};

}  // namespace kiln
