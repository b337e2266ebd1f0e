// What beams and segmented actors span. By default, each reaches from its scope's source to its
// target, and follows them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "kiln/detail/internals.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

/// What an end is bound to. With neither member, it is the source or the target of its scope.
struct End {
  Scope scope;                   ///< It follows this scope, at the actor's socket for that end.
  std::optional<Vector3> point;  ///< It stays at this point in the world.
};

/// Where two ends are in the world. One whose scope is gone is unset.
struct EndPoints {
  std::optional<Vector3> launch;  ///< Where it begins.
  std::optional<Vector3> impact;  ///< Where it lands.
};

/// How a segmented actor is laid out. A part may be null, or have finished and gone.
struct SegmentLayout {
  std::optional<float> length;  ///< As it was set.
  float actual_length = 0;      ///< In metres; a sector's radius.
  float width = 0;              ///< In metres; a sector's diameter.
  Actor launch;                 ///< A rectangle's first part.
  Actor impact;                 ///< A rectangle's last part.
  /// Those between, or a sector's one part. Valid until the next call that changes the world.
  std::span<const Actor> centers;
};

/// A window on a world's beams and segments: cheap to copy, and valid while the world lives.
class Segments {
 public:
  /// The most parts between a rectangle's ends. Those of a longer one are stretched.
  static constexpr std::uint32_t max_centers = 1024;

  /// Binds the ends of a beam or a segmented actor.
  Status set_ends(Actor actor, const End& launch, const End& impact);
  /// Where the ends of a beam or a segmented actor are, or the sockets of an action actor.
  Result<EndPoints> ends(Actor actor) const;

  /// Sets a rectangle's length or a sector's radius, in metres. Unset, it is worked out.
  Status set_length(Actor segmented, std::optional<float> length);
  /// Sets a rectangle's width, in metres. Unset, it is worked out.
  Status set_width(Actor rectangle, std::optional<float> width);
  /// Turns and lays out a beam or a segmented actor now. Each step does so too.
  Status update_forward(Actor actor);
  /// Its size and its parts.
  Result<SegmentLayout> layout(Actor segmented) const;

 private:
  friend class World;
  explicit Segments(detail::Stage& stage) : stage_(&stage) {}

  detail::Stage* stage_;
};

}  // namespace kiln
