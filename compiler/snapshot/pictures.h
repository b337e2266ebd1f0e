// A snapshot's picture, and the images that show how it has changed.
#pragma once

#include <optional>

#include "preview/preview.h"
#include "snapshot/rules.h"
#include "snapshot/snapshot.h"

namespace kiln {

/// Draws the definition, and adds the picture's facts. Nothing if it has nothing to show.
std::optional<Image> add_picture(const PackSet& packs, const SimulationSettings& play,
                                 const SnapshotPlan& plan, Snapshot& snapshot);

/// Draws it at the time, at the size and from the place of the picture that `recorded` has. An edit
/// may move all three, and then every pixel would differ. Nothing if they cannot be read.
std::optional<Image> draw_as_recorded(const PackSet& packs, const SimulationSettings& play,
                                      const Snapshot& recorded);

/// The value of the fact `pixels`.
std::string describe_pixels(const Image& image);

struct ImageDifference {
  Image image;  ///< The older one, dimmed, with what differs in magenta, or white where most.
  std::size_t pixels = 0;
};

/// Where their sizes differ, so does each pixel that only one has.
ImageDifference compare_images(const Image& before, const Image& after);

}  // namespace kiln
