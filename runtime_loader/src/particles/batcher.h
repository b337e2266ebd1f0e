// Gathers the particles of all effects into batches. Systems that are drawn alike form a group,
// which is one batch, or one for each of its meshes. A frame is planned first, so that each piece
// of the work then has a place of its own to write to.
#pragma once

#include <optional>
#include <span>

#include "particles/arrange.h"
#include "particles/frame_buffer.h"
#include "particles/instance.h"

namespace kiln::particles {

class Batcher {
 public:
  /// Particles of one system, and where among their group's they go.
  struct Piece {
    Job job;
    std::uint32_t group;
    std::size_t first;
  };

  explicit Batcher(Allocator& allocator);

  /// Makes room for one more instance of `recipe`. False if refused.
  [[nodiscard]] bool reserve(Recipe& recipe);
  /// Counts an instance for which there is room.
  void add(const Recipe& recipe);
  void remove(const Recipe& recipe);
  /// The packs have changed.
  void rebind(const Catalog& catalog);

  // A frame takes these steps in order. None of them can fail or allocate.

  void begin_frame();
  /// Plans the pieces of an instance.
  void include(const Instance& instance);
  /// Gives each group its place. Returns the pieces, which may be split further.
  std::span<const Piece> plan(const std::optional<Viewpoint>& viewpoint, float rewind);
  /// Pieces may be written at the same time.
  void write(const Piece& piece, const Kernels& kernels) const {
    kernels.draw(piece.job, groups_[piece.group].written, piece.first);
  }
  /// Sorts the groups that need it. `jobs` may be null.
  void arrange_groups(Jobs* jobs);
  ParticleDrawList end_frame();

  std::optional<ParticleBuffers> buffers;  ///< The game's own.

 private:
  struct Group {
    Owned<Drawing> drawing = nullptr;
    std::size_t count = 0;
    Canvas written;                  ///< Where the kernels write.
    Canvas shown;                    ///< Where the game reads: the same, unless it is arranged.
    SortEntry* sort_room = nullptr;  ///< Null unless it is arranged in this frame.
    std::array<std::uint32_t, max_meshes> mesh_counts{};  ///< Known once it is arranged.
  };
  /// Amounts of what a frame's buffers hold.
  struct Amounts {
    std::size_t pieces = 0;
    std::size_t records = 0;
    std::size_t extras = 0;
    std::size_t arranged_records = 0;
    std::size_t arranged_extras = 0;

    void count(const Drawing& drawing, std::size_t particles);
  };

  static Amounts needs_of(const Recipe& recipe);
  void tally(const Recipe& recipe, bool adding);
  bool join_group(Drawing& drawing);
  void stage(Group& group, const Amounts& used, const std::optional<Viewpoint>& viewpoint);
  static std::size_t write_batches(const Group& group, ParticleBatch* out);

  Array<Group> groups_;
  Array<std::uint32_t> drawing_order_;  ///< Of the groups.
  std::size_t most_batches_ = 0;
  Amounts most_;
  Array<Piece> pieces_;
  ParticleDrawList list_;
  FrameBuffer<ParticleBatch> batches_;
  FrameBuffer<ParticleInstance> records_;
  FrameBuffer<Vector4> extras_;
  // Only the capacity of these is used.
  Array<ParticleInstance, 64> staged_records_;
  Array<Vector4, 64> staged_extras_;
  Array<std::uint32_t> staged_keys_;  ///< For each group, its keys and then its meshes.
  Array<SortEntry> sort_room_;
};

}  // namespace kiln::particles
