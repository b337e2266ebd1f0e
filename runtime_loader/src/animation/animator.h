// All that one model plays. It decides which track shows in each half of the body, and leaves the
// way from one to the next to a `CrossFade`. Tracks that are hidden keep their time.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "animation/track.h"
#include "memory/prefetch.h"

namespace kiln::animation {

/// A model's own clips, each by its name or an alias.
struct LifeNames {
  Id birth;
  Id stand;
  Id death;
};

/// Only the calls that say so allocate. An `Id` that the game gives is kept without its name.
class Animator {
 public:
  explicit Animator(Allocator& allocator)
      : names_(allocator), tracks_(allocator), upper_mask_(allocator) {}

  /// Begins the life of a model. One that `plays_once` stands for one cycle, and dies as soon as
  /// nothing else plays. False when memory is refused.
  [[nodiscard]] bool begin(content::GameDataModel model, bool plays_once, bool skips_birth);
  /// Goes on in another model, with the sequences and brackets that are mounted now. The old
  /// ones must still be readable. False when memory is refused.
  [[nodiscard]] bool rebind(content::GameDataModel model, bool plays_once, Catalog& catalog);
  /// Ends all else, and plays the death clip.
  void die();
  bool is_dying() const { return dying_; }
  bool is_dead() const { return dying_ && !plays_anything(); }

  /// Starts a track in place of those that it replaces, and returns its number. It may allocate.
  Result<std::uint64_t> play(const Score& score, const AnimationSequenceOptions& options);
  /// One of the game's tracks. One that has ended stays until the next `play` or `advance`.
  Track* find(std::uint64_t number);
  std::span<const Track> tracks() const { return tracks_; }
  void stop(Track& track);
  void stop_layer(AnimationLayer layer);
  /// Must follow a change of a track's speed or pause.
  void settle() { choose_leaders(true); }

  const ClipNames& names() const { return names_; }
  /// No `clip` removes the alias. False when memory is refused.
  [[nodiscard]] bool set_alias(Id alias, Id clip);
  void set_life(const LifeNames& life);
  /// No `bone` removes the split. False when memory is refused.
  [[nodiscard]] bool set_upper_body_root(Id bone);
  bool is_split() const { return !upper_mask_.empty(); }

  /// The track that shows in a half; null if none has a clip.
  const Track* top(std::size_t half) const;
  /// The handle is null for the model's own tracks.
  PlaybackState describe(const Track& track, Actor model) const;

  void advance(double seconds, Listener& listener);
  /// Asks for the memory, beyond its own, that `advance` works on.
  [[gnu::always_inline]] void prefetch() const { prefetch_items(tracks_); }
  /// Asks for what `is_still` reads of a model that moves: up to the fade's first voice.
  [[gnu::always_inline]] void prefetch_stillness() const { prefetch_bytes(&has_advanced_, 128); }
  /// Whether `advance` would change nothing.
  bool is_still() const;
  /// Whether the pose has changed since the last call.
  bool take_change() { return fade_.take_change(); }
  /// Fills `pose`, and overwrites `spare`, which is as large.
  void mix(const Catalog& catalog, Pose pose, Pose spare) const {
    fade_.mix(names_.rig(), catalog, upper_mask_, pose, spare);
  }

 private:
  /// What is remembered of the track that showed last in a half.
  struct Leader {
    Rank rank;
    float blend_out = 0;
  };

  Score own_score(bool death) const;
  Track life_track();
  bool plays_anything() const;
  bool shows(const Track& track) const;
  bool split_at(Id bone);
  void drop_ended();
  void renew_tracks();
  void choose_leaders(bool may_rest);

  ClipNames names_;
  Array<Track> tracks_;
  Array<Row> upper_mask_;          ///< Empty without a split.
  std::optional<LifeNames> life_;  ///< What the game has set in place of the model's.
  std::optional<Id> upper_root_;   ///< Likewise.
  std::array<std::optional<Leader>, half_count> leaders_;
  std::uint64_t last_number_ = 0;
  bool plays_once_ = false;
  bool skips_birth_ = false;
  bool has_advanced_ = false;
  bool dying_ = false;
  CrossFade fade_;
};

}  // namespace kiln::animation
