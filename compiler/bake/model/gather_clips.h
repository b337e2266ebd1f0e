// Decides which clips a model has: its own, those of other files, and those cut from either.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "bake/model/builder.h"

namespace kiln::model {

/// A stretch of a take whose channels count the model's nodes.
struct ClipCut {
  std::string name;  ///< No other has it.
  std::shared_ptr<const RawClip> take;
  float start = 0;
  float end = 0;
};

/// Throws a `BakeProblem` if a file cannot be read or does not fit, or a cut is not in its take.
std::vector<ClipCut> gather_clips(content::GameDataModel definition, const RawModel& model,
                                  const Source& source);

/// The clips of `other`, made to count the nodes of `model`. Throws a `BakeProblem` that says how
/// the skeletons differ, if the clips would not look the same on both.
std::vector<RawClip> match_skeleton(RawModel other, const Source& other_source,
                                    const RawModel& model, const Source& source);

}  // namespace kiln::model
