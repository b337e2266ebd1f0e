// Writes the strips of a frame, batched by material across effects.
#pragma once

#include "particles/frame_buffer.h"
#include "particles/instance.h"
#include "particles/strip_lines.h"

namespace kiln::particles {

class StripList {
 public:
  /// How a frame is seen.
  struct Moment {
    const Kernels& kernels;
    const std::optional<Viewpoint>& viewpoint;
    float rewind = 0;  ///< The share of the latest step that is taken back.
  };

  explicit StripList(Allocator& allocator)
      : runs_(allocator),
        room_for_lines_(allocator),
        block_(allocator),
        batches_(allocator),
        vertices_(allocator) {}

  /// Makes room for one more effect with these needs. False when memory is refused.
  [[nodiscard]] bool reserve(const StripNeeds& needs);
  /// Counts an effect for which there is room.
  void add(const StripNeeds& needs);
  void remove(const StripNeeds& needs);

  /// Puts an effect that has strips into the next list.
  void include(const Instance& instance);
  /// It cannot fail, and allocates nothing. `host_buffer` is used if it has room.
  StripDrawList write(const Moment& moment, std::span<StripVertex> host_buffer);

 private:
  /// The trails, or the beams, of one system.
  struct Run {
    StripBatch batch;
    const Instance* instance;
    std::uint32_t system;
    bool is_beam;
    std::size_t rank;  ///< Keeps runs of one batch in a set order.
  };

  void trace(const Run& run, const Moment& moment, StripMesh& mesh);

  std::size_t vertex_total_ = 0;
  std::size_t run_total_ = 0;
  std::size_t room_ = 0;  ///< For the vertices of what has been included.
  Array<Run> runs_;
  LineRoom room_for_lines_;
  Array<StripBlock> block_;  ///< One, once an effect has strips.
  FrameBuffer<StripBatch> batches_;
  FrameBuffer<StripVertex> vertices_;
};

}  // namespace kiln::particles
