#include "animation/track.h"

#include <algorithm>
#include <limits>

namespace kiln::animation {
namespace {

constexpr double for_ever = std::numeric_limits<double>::infinity();

/// The segments of a track that has phases.
constexpr std::uint32_t birth_phase = 0;
constexpr std::uint32_t stand_phase = 1;
constexpr std::uint32_t death_phase = 2;

}  // namespace

std::optional<Score> read_score(const Definition& definition) {
  if (const auto sequence = definition.as<content::GameDataAnimationSequence>()) {
    return Score{.definition = definition.id, .sequence = sequence};
  }
  const auto bracket = definition.as<content::GameDataAnimationBracket>();
  if (!bracket) {
    return std::nullopt;
  }
  const content::BirthStandDeathAnimation clips = bracket->birth_stand_death_animation();
  return Score{
      .definition = definition.id,
      .phases = {
          .birth = bracket->skip_birth_animation() ? Id() : name_or_none(clips.birth_animation()),
          .stand = name_or_none(clips.stand_animation()),
          .death = name_or_none(clips.death_animation()),
          .loops = !bracket->force_one_shot(),
          .ends_by_itself = bracket->kill_on_finish()}};
}

Track::Track(const Score& played, Rank its_rank, BodyPart its_part, const ClipNames& names)
    : score(played), rank(its_rank), part(its_part) {
  find_moments();
  enter(0, names);
}

void Track::advance(double seconds, const ClipNames& names, bool shows, Listener& listener) {
  if (!is_playing() || paused) {
    return;
  }
  double left = until_pause(seconds * speed);
  time_ += left;
  // A pause at the very end of a segment holds that segment's last pose.
  const auto ends = [&] {
    return paused ? !has_reached(segment_.duration, elapsed_ + left)
                  : has_reached(elapsed_ + left, segment_.duration);
  };
  while (is_playing() && ends()) {
    const double rest = std::max(segment_.duration - elapsed_, 0.0);
    move_cursor(rest, names, shows ? &listener : nullptr);
    left = std::max(left - rest, 0.0);
    const Cursor ended = segment_.cursor;
    enter(index_ + 1, names);
    // An event between two slices was told as the first one ended.
    just_begun_ = !score.sequence || !ended.leads_into(segment_.cursor);
  }
  move_cursor(left, names, shows ? &listener : nullptr);
  if (score.sequence) {
    tell_sequence_events(listener);
    if (!paused && index_ >= score.sequence->playbacks().size() &&
        has_reached(time_, last_moment_)) {
      state_ = State::completed;
    }
  }
}

void Track::close(const ClipNames& names) {
  paused = false;
  if (score.sequence) {
    cut();
  } else if (index_ < death_phase) {
    enter(death_phase, names);
  }
}

void Track::renew(const ClipNames& names) {
  find_moments();
  Segment renewed = read_segment(names);
  if (renewed.name != segment_.name) {
    enter(index_, names);
    return;
  }
  renewed.cursor.position = segment_.cursor.position;
  renewed.cursor.advance(0);
  segment_ = renewed;
}

bool Track::is_idle() const {
  const Cursor& at = segment_.cursor;
  const bool holds = !at.clip || (!just_begun_ && at.position >= at.length);
  return is_playing() && (paused || (holds && !score.sequence && segment_.duration == for_ever));
}

Cursor Track::cursor() const {
  Cursor result = segment_.cursor;
  result.rate *= paused ? 0 : speed;
  return result;
}

Track::Segment Track::playback_segment(const ClipNames& names) const {
  const List<content::AnimationPlayback> playbacks = score.sequence->playbacks();
  if (index_ >= playbacks.size()) {
    return {.duration = for_ever};
  }
  const content::AnimationPlayback playback = playbacks[index_];
  Segment segment{.blend_in = playback.blend_in(), .blend_out = playback.blend_out()};
  if (const auto clip = names.rig().find_clip(playback.animation_raw())) {
    const auto [name, whole] = names.describe(*clip);
    const double start = std::min(playback.start_offset(), whole);
    const double length =
        std::min<double>(playback.slice_duration().value_or(whole), whole - start);
    segment.cursor = {clip, playback.is_looping(), start, length, 0, playback.scale()};
    segment.name = name;
    segment.duration = playback.is_looping() ? for_ever : length / playback.scale();
  }
  if (const std::optional<float> duration = playback.playback_duration()) {
    segment.duration = *duration;
  }
  return segment;
}

Track::Segment Track::phase_segment(const ClipNames& names) const {
  const Phases& phases = score.phases;
  const bool stands = index_ == stand_phase;
  Segment segment{.blend_in = phases.blend_in, .blend_out = phases.blend_out};
  const auto clip = names.find(stands                  ? phases.stand
                               : index_ == birth_phase ? phases.birth
                                                       : phases.death);
  if (clip) {
    const auto [name, whole] = names.describe(*clip);
    Cursor& at = segment.cursor;
    at = {clip, stands && phases.loops, 0, whole, stands ? phases.start_offset : 0, 1};
    at.advance(0);
    segment.name = name;
    segment.duration = at.looping ? for_ever : at.length - at.position;
  }
  // The last clip before the death holds its end.
  if (!phases.ends_by_itself &&
      (stands || (index_ == birth_phase && clip && !names.find(phases.stand)))) {
    segment.duration = for_ever;
  }
  return segment;
}

Track::Segment Track::read_segment(const ClipNames& names) const {
  return score.sequence ? playback_segment(names) : phase_segment(names);
}

/// Begins a segment, or the first after it that has a clip or takes time.
void Track::enter(std::uint32_t index, const ClipNames& names) {
  ++take_count_;
  elapsed_ = 0;
  just_begun_ = true;
  for (index_ = index; score.sequence || index_ <= death_phase; ++index_) {
    segment_ = read_segment(names);
    if (segment_.cursor.clip || segment_.duration > 0) {
      return;
    }
  }
  segment_ = {};
  state_ = State::completed;
}

void Track::find_moments() {
  next_event_ = for_ever;
  last_moment_ = 0;
  if (!score.sequence) {
    return;
  }
  for (const content::AnimationSequenceEvent event : score.sequence->sequence_events()) {
    last_moment_ = std::max<double>(last_moment_, event.offset());
    if (!has_reached(told_until_, event.offset())) {
      next_event_ = std::min<double>(next_event_, event.offset());
    }
  }
  for (const content::AnimationSequenceActor actor : score.sequence->sequence_actors()) {
    last_moment_ = std::max<double>(last_moment_, actor.spawn_offset());
  }
}

/// The part of `seconds` before the sequence pauses itself. If it does, it is paused afterwards.
double Track::until_pause(double seconds) {
  if (!has_reached(time_ + seconds, next_event_)) {
    return seconds;
  }
  for (const content::AnimationSequenceEvent event : score.sequence->sequence_events()) {
    if (event.pause_sequence() && !has_reached(told_until_, event.offset()) &&
        has_reached(time_ + seconds, event.offset())) {
      seconds = std::max(event.offset() - time_, 0.0);
      paused = true;
    }
  }
  return seconds;
}

void Track::tell_sequence_events(Listener& listener) {
  const double from = std::exchange(told_until_, time_);
  if (!has_reached(time_, next_event_)) {
    return;
  }
  for (const content::AnimationSequenceEvent event : score.sequence->sequence_events()) {
    if (!has_reached(from, event.offset()) && has_reached(time_, event.offset())) {
      listener.hear(Event::Kind::sequence_event, event.event_key(), 0);
    }
  }
  find_moments();
}

void Track::move_cursor(double seconds, const ClipNames& names, Listener* listener) {
  if (listener != nullptr && segment_.cursor.clip) {
    for (const content::ModelEvent event : names.model().events()) {
      if (segment_.cursor.passes(event.starting_time(), seconds, just_begun_) &&
          resolve_alias(names.model(), event.animation()) == segment_.name) {
        listener->hear(Event::Kind::animation, event.event_name(), event.duration());
      }
    }
  }
  segment_.cursor.advance(seconds);
  elapsed_ += seconds;
  just_begun_ = false;
}

}  // namespace kiln::animation
