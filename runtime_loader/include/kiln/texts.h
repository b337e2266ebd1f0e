// What text actors say.
#pragma once

#include <cstddef>
#include <string_view>

#include "kiln/detail/internals.h"
#include "kiln/geometry.h"
#include "kiln/handles.h"
#include "kiln/result.h"

namespace kiln {

/// How a text came out.
struct TextMetrics {
  Vector2 min;              ///< The lower left corner of its lines, in metres from the actor.
  Vector2 max;              ///< The upper right one.
  std::size_t lines = 0;    ///< Those made by wrapping too. An empty text has one.
  std::size_t missing = 0;  ///< Characters that the font lacks, which show its missing glyph.
};

/// A window on a world's texts: cheap to copy, and valid while the world lives.
class Texts {
 public:
  /// Copies `text`, which must be UTF-8, and lays it out. It allocates only for a text that is
  /// longer than any that the actor has had.
  Status set_text(Actor actor, std::string_view text);
  /// What it says now. Valid until that is set, the packs change or the actor goes.
  Result<std::string_view> text(Actor actor) const;
  /// Replaces its `Color`. No channel may be negative, nor alpha above 1.
  Status set_color(Actor actor, Color color);
  /// The size of what it says now.
  Result<TextMetrics> metrics(Actor actor) const;

 private:
  friend class World;
  explicit Texts(detail::Stage& stage) : stage_(&stage) {}

  detail::Stage* stage_;
};

}  // namespace kiln
