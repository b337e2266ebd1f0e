// Draws any definition with no GPU, from the runtime's public draw lists. Equal packs and equal
// requests give equal pixels, whatever the machine and the number of threads.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bake/texture/image.h"
#include "inspect/pack_set.h"
#include "inspect/simulation.h"

namespace kiln {

/// Where a preview is seen from. +Y is up on the screen, or -Z when it looks straight down.
struct PreviewCamera {
  Vector3 eye;
  Vector3 target;
  float field_of_view = 35;  ///< From bottom to top, in degrees.
};

struct PreviewRequest {
  static constexpr std::uint32_t max_side = 4096;
  static constexpr double max_time = 3600;
  static constexpr std::uint32_t max_frames = 3600;
  /// Of all pictures together.
  static constexpr std::uint64_t max_pixels = 500'000'000;

  /// The id, and how it plays: of these, `seed`, `position`, `velocity`, `stop_at`, `conditions`,
  /// `source`, `source_path` and `threads` count.
  SimulationSettings play;
  std::string clip;  ///< For each model to play; empty for what it plays by itself.
  std::string host;  ///< The model or unit that an actor or an animation plays on.

  Extent size{320, 240};            ///< Of each picture.
  std::optional<Extent> lone_size;  ///< In its place, if there turns out to be only one.
  /// When to take pictures, in rising order. If there are none, `frame_count` are spread over the
  /// subject's life, or over `duration`; a count of 1 takes the moment that shows most.
  std::vector<double> times;
  std::uint32_t frame_count = 1;
  std::optional<double> duration;
  /// In place of `frame_count`: a picture every so many seconds, from the start.
  std::optional<double> interval;
  /// The pictures of a model that stands still go round it, where there would be just one.
  bool turns_stills = false;

  /// Unset, the camera stands at `yaw` and `pitch`, and as near as shows all of the subject.
  std::optional<PreviewCamera> camera;
  std::optional<float> yaw;        ///< Degrees from +Z towards +X.
  std::optional<float> pitch;      ///< Degrees above the horizon.
  std::optional<Vector3> look_at;  ///< Slides the camera to put this in the middle.
  float zoom = 1;
  float field_of_view = 35;

  std::optional<Color> background;  ///< Unset, it is dark, or pale for a subject that is all dark.
  bool grid = true;
  bool sockets = false;                   ///< Marks and names the sockets of each model.
  std::vector<std::string> socket_names;  ///< Marks just these.
};

struct PreviewPicture {
  double time = 0;            ///< Of the last fixed step.
  Image image;                ///< sRGB.
  std::optional<float> turn;  ///< How many degrees the camera has gone round a still.
};

struct Preview {
  /// Never empty. What never changes, such as a texture, has one unless `times` were given.
  std::vector<PreviewPicture> pictures;
  bool is_still = false;  ///< Time has no bearing on it.
  /// False if it has nothing to show, as a game's own type has not. The pictures then say so.
  bool is_visible = true;
  std::optional<PreviewCamera> camera;  ///< The one used; unset for what is drawn flat.
  float grid_step = 0;                  ///< Metres between the grid's lines; 0 with no grid.
  std::string note;                     ///< A few words on what is shown, such as a clip's name.
};

/// The request's numbers must lie within their limits. Several threads may call this on one set of
/// packs. Throws `ContentError` for a definition that cannot be played, and `UsageError` for a
/// request that does not suit it or has too many pictures.
Preview render_preview(const PackSet& packs, const PreviewRequest& request);

}  // namespace kiln
