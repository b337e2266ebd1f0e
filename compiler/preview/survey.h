// Plays a subject without drawing it, to learn when it is worth looking at.
#pragma once

#include "preview/performance.h"

namespace kiln::preview {

/// Moments are counted in fixed steps.
struct Survey {
  bool is_visible = false;
  bool has_meshes = false;
  bool has_effects = false;
  int first_shown = 0;
  int last_change = 0;      ///< 0 for what stands still.
  bool is_endless = false;  ///< It was still changing when the survey ended.
  int fullest = 0;          ///< When its particles and strips show most.
  int clip_steps = 0;       ///< The length of the clip that it starts with.
  std::string sound;        ///< The first that it plays.
  std::string note;

  /// How long to show it for: its whole life, or some seconds in whole cycles of its clip.
  int span() const;
};

/// Plays on from the start, to ten seconds past `from`.
Survey survey_of(Performance& performance, double from);

/// The steps at which to take the pictures, in rising order.
std::vector<int> moments_of(const PreviewRequest& request, const Survey& survey);

}  // namespace kiln::preview
