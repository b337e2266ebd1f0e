// osgParticle, playing effects as near to those of `headline_bench` as it can. Its size and colour
// have two keys, it has no noise, and it writes nothing to draw, so it does less than Kiln.
#pragma once

#include <cstddef>
#include <functional>

namespace kiln::bench {

struct PeerEffect {
  int instances;
  double rate;   ///< Births a second in each.
  bool bounces;  ///< It has drag, and a floor.
};

/// Plays one frame, and returns the number of live particles.
using PlayFrame = std::function<std::size_t()>;

/// Empty if OpenSceneGraph was not installed when the build was configured.
PlayFrame play_with_osg(const PeerEffect& effect, double frame_seconds);

}  // namespace kiln::bench
