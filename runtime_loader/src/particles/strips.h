// What one effect keeps for its trails, ribbons and beams. An effect with none has no `Strips`.
#pragma once

#include <optional>
#include <span>

#include "kiln/effects.h"
#include "particles/kernels.h"
#include "particles/trail_pool.h"

namespace kiln::particles {

struct LiveSystem;
class Outbox;

/// The most that one effect's strips can ask of a frame.
struct StripNeeds {
  std::size_t vertices = 0;
  std::size_t runs = 0;              ///< A run is the trails, or the beams, of one system.
  std::size_t longest = 0;           ///< The points of one strip.
  std::size_t ribbon_particles = 0;  ///< Of one system.
};

/// The word that each particle of a system with trails keeps; 0 at its birth. With per-particle
/// trails it is the trail's link, or 0 for none. In a ribbon it counts the teleports that left the
/// particle behind.
inline std::uint32_t strip_word(const Pool& pool, std::size_t index) {
  return std::bit_cast<std::uint32_t>(pool[pool.layout.strip][index]);
}

class Strips {
 public:
  /// The part of one system.
  struct Lane {
    double clock = 0;               ///< Seconds of its own since it was cleared.
    std::uint32_t lingering = 0;    ///< Trails whose particles are gone.
    std::optional<Vector3> source;  ///< Of its beams, in the world, if the game has set it.
    std::optional<Vector3> end;
  };

  /// `program` must outlive it.
  Strips(Allocator& allocator, const Program& program)
      : program_(&program), lanes_(allocator), pool_(allocator) {}

  /// Makes it as new. False when memory is refused.
  [[nodiscard]] bool reset(std::uint32_t trail_limit);
  /// Allows `trail_limit` points, or as many as the effect can use. False when memory is refused.
  [[nodiscard]] bool set_limit(std::uint32_t trail_limit);
  /// What it would need with that limit.
  StripNeeds needs(std::uint32_t trail_limit) const;
  /// No fewer than the vertices that it has now.
  std::size_t most_vertices(std::span<const LiveSystem> systems) const;
  std::uint32_t limit() const { return limit_; }

  /// Forgets every trail. Beams keep their points.
  void clear();
  /// Forgets the trails of one system.
  void clear(std::uint32_t system);
  /// Ends the strips that would otherwise stretch across a teleport.
  void break_off(std::span<LiveSystem> systems);
  /// Lets the trails of the particles that `job` has just marked dead linger.
  void note_deaths(const Job& job, std::uint32_t system);
  /// Ends a step: trails follow their particles, and old points expire.
  void follow(const Kernels& kernels, std::span<LiveSystem> systems, Outbox& outbox);

  /// The trail of particle `index` of a system, as a link; 0 if it has none.
  std::uint32_t trail_of(const Pool& pool, std::uint32_t system, std::size_t index) const;
  /// For a pass over a pool that has come to particle `index`, fetches the trails of later ones.
  [[gnu::always_inline]] void fetch_ahead(const Pool& pool, std::size_t index) const {
    const auto link = [&](std::size_t ahead) {
      return strip_word(pool, std::min<std::size_t>(index + ahead, pool.alive - 1));
    };
    pool_.fetch(link(12), TrailPool::Part::record);
    pool_.fetch(link(8), TrailPool::Part::ends);
    pool_.fetch(link(4), TrailPool::Part::second_run);
  }
  /// The source and the end of a system's beams, in the world.
  std::array<Vector3, 2> beam_points(std::uint32_t system, const Setting& setting) const;
  bool lingers(std::size_t system) const { return lanes_[system].lingering > 0; }
  Lane& lane(std::size_t system) { return lanes_[system]; }
  const Lane& lane(std::size_t system) const { return lanes_[system]; }
  const TrailPool& pool() const { return pool_; }
  std::uint64_t hash(std::uint64_t seed) const;

 private:
  struct Room {
    std::uint32_t points = 0;
    std::uint32_t trails = 0;
  };

  Room room_for(std::uint32_t trail_limit) const;
  void extend_trails(const Kernels& kernels, const Job& job, std::uint32_t system);
  void start_trails(const Kernels& kernels, const Job& job, std::uint32_t system);
  void sweep(std::span<const LiveSystem> systems);
  void detach(Trail& trail);
  void append(Trail& trail, const TrailPoint& point);

  const Program* program_;
  Array<Lane> lanes_;
  TrailPool pool_;
  std::uint32_t limit_ = 0;
  std::uint32_t step_ = 0;
  std::optional<std::uint32_t> starved_;  ///< A system that found no room in this step.
};

}  // namespace kiln::particles
