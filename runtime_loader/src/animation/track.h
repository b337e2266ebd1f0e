// One thing that a model plays, as a row of segments: each a slice of a clip for a time.
//
// A sequence has a segment for each of its playbacks. All else has three *phases*, of which any
// may be empty: a bracket and a model's own life have birth, stand and death, and a lone clip is a
// stand with nothing around it.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

#include "animation/clip_names.h"
#include "animation/cross_fade.h"
#include "kiln/animations.h"
#include "kiln/event.h"

namespace kiln::animation {

/// Is told of the moments that tracks pass.
class Listener {
 public:
  virtual void hear(Event::Kind kind, std::string_view name, float duration) = 0;

 protected:
  ~Listener() = default;
};

/// The greatest shows.
struct Rank {
  std::int32_t layer = 0;
  std::int32_t priority = 0;
  std::uint64_t number = 0;  ///< It counts a model's tracks from 1, so the newest wins a tie.

  friend std::strong_ordering operator<=>(const Rank&, const Rank&) = default;
};

/// Clips go by a name or an alias.
struct Phases {
  Id birth;
  Id stand;
  Id death;
  bool loops = false;          ///< The stand clip does.
  bool ends_by_itself = true;  ///< Otherwise it holds its last pose until it is stopped.
  float start_offset = 0;      ///< Into the stand clip.
  float blend_in = AnimationOptions{}.blend_in;
  float blend_out = AnimationOptions{}.blend_out;
};

/// What a track plays: the sequence if there is one, and otherwise the phases.
struct Score {
  Id definition;  ///< The sequence or the bracket that it was read from, if any.
  std::optional<content::GameDataAnimationSequence> sequence;
  Phases phases;
};

/// The score of a sequence or a bracket; nothing for any other definition.
std::optional<Score> read_score(const Definition& definition);

class Track {
 public:
  enum class State : std::uint8_t { playing, completed, stopped };

  Track(const Score& played, Rank its_rank, BodyPart its_part, const ClipNames& names);

  /// Lets `seconds` of the model's time pass. A clip's events are told only if it `shows`.
  void advance(double seconds, const ClipNames& names, bool shows, Listener& listener);
  /// Goes to the death phase if there is one, and otherwise ends.
  void close(const ClipNames& names);
  /// Ends at once.
  void cut() { state_ = State::stopped; }
  /// Takes in that the score or the names have changed. A clip of the same name goes on from the
  /// same time, and any other begins.
  void renew(const ClipNames& names);

  State state() const { return state_; }
  bool is_playing() const { return state_ == State::playing; }
  /// Whether it has a clip to show.
  bool has_clip() const { return is_playing() && segment_.cursor.clip; }
  /// Whether time can change nothing in it.
  bool is_idle() const;
  bool moves(std::size_t half) const {
    return part != (half == upper_half ? BodyPart::lower_body : BodyPart::upper_body);
  }
  /// Its own seconds since it began, which speed and pauses apply to.
  double time() const { return time_; }
  Take take() const { return {rank.number, take_count_}; }
  /// The present segment's cursor, with a rate in the model's time.
  Cursor cursor() const;
  std::string_view clip_name() const { return segment_.name; }
  float blend_in() const { return segment_.blend_in; }
  float blend_out() const { return segment_.blend_out; }

  Score score;  ///< `renew` must follow a change.
  Rank rank;
  BodyPart part;
  float speed = 1;
  bool paused = false;

 private:
  struct Segment {
    Cursor cursor;
    std::string_view name;
    double duration = 0;  ///< In the track's time; may be infinite.
    float blend_in = 0;
    float blend_out = 0;
  };

  Segment playback_segment(const ClipNames& names) const;
  Segment phase_segment(const ClipNames& names) const;
  Segment read_segment(const ClipNames& names) const;
  void enter(std::uint32_t index, const ClipNames& names);
  void find_moments();
  double until_pause(double seconds);
  void tell_sequence_events(Listener& listener);
  void move_cursor(double seconds, const ClipNames& names, Listener* listener);

  Segment segment_;
  std::uint32_t index_ = 0;  ///< Of the segment.
  std::uint64_t take_count_ = 0;
  double elapsed_ = 0;  ///< Within the segment.
  double time_ = 0;
  double told_until_ = -1;  ///< The sequence's events up to this time have been told.
  double next_event_ = 0;   ///< The time of the first that has not.
  double last_moment_ = 0;  ///< The sequence lasts until its last event and its last actor's start.
  State state_ = State::playing;
  bool just_begun_ = true;  ///< The segment has.
};

}  // namespace kiln::animation
