// Turns lines of points into the vertices of one triangle strip. It gathers the points of many
// lines into a block, which a kernel then does together.
#pragma once

#include <optional>
#include <span>

#include "kiln/viewpoint.h"
#include "particles/kernels.h"

namespace kiln::particles {

class StripMesh {
 public:
  /// `out` has room for all that is added, and is never read. `block` is room to work in,
  /// and may be null if nothing is added.
  StripMesh(const Kernels& kernels, StripBlock* block, StripVertex* out,
            const std::optional<Viewpoint>& viewpoint);

  /// Gives the style of the strips that follow. `slide` is how far their texture has moved.
  void begin(const Job& job, const StripStyle& style, float slide = 0);
  /// Adds two vertices a point and two more, or nothing for a line of no length. Head first.
  void add(std::span<StripPoint> line, std::uint32_t seed, const StripLook& look);
  /// The same, with a look for each point.
  void add(std::span<StripPoint> line, std::uint32_t seed, std::span<StripLook> looks);
  /// Writes what is left of the strips since `begin`.
  void end();

  std::size_t size() const { return static_cast<std::size_t>(canvas_.next - first_); }
  /// Of all that was written since the last call, which must be something.
  Bounds take_bounds();

 private:
  template <class LookOf>
  void gather(std::span<const StripPoint> line, std::uint32_t seed, LookOf look_of);
  void set_position(std::size_t slot, Vector3 position);

  const Kernels& kernels_;
  StripBlock* block_;
  StripVertex* first_;
  StripCanvas canvas_;
  Job job_{};
};

}  // namespace kiln::particles
