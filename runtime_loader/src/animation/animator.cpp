#include "animation/animator.h"

#include <algorithm>

#include "memory/failure.h"

namespace kiln::animation {
namespace {

/// A model's own tracks lie below and above all the layers that a game has.
constexpr std::int32_t life_layer = -1;
constexpr std::int32_t death_layer = INT32_MAX;

bool is_own(const Track& track) {
  return track.rank.layer == life_layer || track.rank.layer == death_layer;
}

bool replaces(Rank rank, BodyPart part, const Track& old) {
  return rank.layer == old.rank.layer && rank.priority == old.rank.priority &&
         (part == BodyPart::full_body || part == old.part);
}

}  // namespace

bool Animator::begin(content::GameDataModel model, bool plays_once, bool skips_birth) {
  names_.bind(model);
  names_.clear_aliases();
  tracks_.clear();
  life_.reset();
  upper_root_.reset();
  leaders_ = {};
  fade_ = {};
  last_number_ = 0;
  plays_once_ = plays_once;
  skips_birth_ = skips_birth;
  has_advanced_ = false;
  dying_ = false;
  if (!split_at(name_or_none(model.upper_body_root_bone())) || !tracks_.push(life_track())) {
    return false;
  }
  settle();
  fade_.finish();
  return true;
}

bool Animator::rebind(content::GameDataModel model, bool plays_once, Catalog& catalog) {
  plays_once_ = plays_once;
  const Rig old = names_.rig();
  names_.bind(model);
  fade_.rebind(old, names_.rig());
  for (Track& track : tracks_) {
    if (!track.score.definition) {
      continue;
    }
    const Definition definition = catalog.prepare(track.score.definition).value_or({});
    const std::optional<Score> score = read_score(definition);
    if (!score || score->sequence.has_value() != track.score.sequence.has_value()) {
      track.cut();
      continue;
    }
    track.score = *score;
    if (const auto bracket = definition.as<content::GameDataAnimationBracket>()) {
      track.rank.layer = static_cast<std::int32_t>(bracket->logic_layer());
      track.rank.priority = bracket->priority();
    }
  }
  drop_ended();
  renew_tracks();
  return split_at(upper_root_.value_or(name_or_none(model.upper_body_root_bone())));
}

void Animator::die() {
  if (!std::exchange(dying_, true)) {
    tracks_.clear();
    tracks_.push_reserved(
        {own_score(true), {death_layer, 0, ++last_number_}, BodyPart::full_body, names_});
    choose_leaders(false);
  }
}

Result<std::uint64_t> Animator::play(const Score& score, const AnimationSequenceOptions& options) {
  const Rank rank{static_cast<std::int32_t>(options.layer), options.priority, last_number_ + 1};
  const auto staying = std::ranges::count_if(tracks_, [&](const Track& old) {
    return old.is_playing() && !is_own(old) && !replaces(rank, options.body_part, old);
  });
  if (staying >= Animations::max_playbacks) {
    return failure(ErrorCode::limit_exceeded, "a model has at most %u playbacks at once",
                   Animations::max_playbacks);
  }
  // One more is the model's own.
  if (!tracks_.reserve(static_cast<std::size_t>(staying) + 2)) {
    return out_of_memory();
  }
  for (Track& old : tracks_) {
    if (replaces(rank, options.body_part, old)) {
      old.cut();
    }
  }
  drop_ended();
  Track& track = tracks_.push_reserved({score, rank, options.body_part, names_});
  track.speed = options.speed;
  if (!score.definition) {
    track.score.phases.stand.name = {};  // It is the game's text.
  }
  settle();
  return ++last_number_;
}

Track* Animator::find(std::uint64_t number) {
  Track* found = std::ranges::find_if(
      tracks_, [&](const Track& track) { return track.rank.number == number && !is_own(track); });
  return found == tracks_.end() ? nullptr : found;
}

void Animator::stop(Track& track) {
  track.close(names_);
  settle();
}

void Animator::stop_layer(AnimationLayer layer) {
  for (Track& track : tracks_) {
    if (track.is_playing() && track.rank.layer == static_cast<std::int32_t>(layer)) {
      track.close(names_);
    }
  }
  settle();
}

bool Animator::set_alias(Id alias, Id clip) {
  if (!names_.set_alias(alias, clip)) {
    return false;
  }
  renew_tracks();
  return true;
}

void Animator::set_life(const LifeNames& life) {
  life_ = {Id(life.birth.hash), Id(life.stand.hash), Id(life.death.hash)};
  if (has_advanced_ || dying_) {
    renew_tracks();
    return;
  }
  // Nothing has been played yet, so the model is born anew.
  if (!tracks_.empty() && is_own(tracks_[0])) {
    tracks_[0] = life_track();
  } else {
    tracks_.push_reserved(life_track());
    std::rotate(tracks_.begin(), tracks_.end() - 1, tracks_.end());
  }
  settle();
  fade_.finish();
}

bool Animator::set_upper_body_root(Id bone) {
  if (!split_at(bone)) {
    return false;
  }
  upper_root_ = Id(bone.hash);
  fade_.touch();
  return true;
}

const Track* Animator::top(std::size_t half) const {
  const Track* best = nullptr;
  for (const Track& track : tracks_) {
    if (track.has_clip() && track.moves(half) && (best == nullptr || best->rank < track.rank)) {
      best = &track;
    }
  }
  return best;
}

PlaybackState Animator::describe(const Track& track, Actor model) const {
  return {.playback = is_own(track) ? Playback{} : Playback{model, track.rank.number},
          .clip = track.clip_name(),
          .clip_time = track.cursor().time(),
          .weight = std::max(fade_.weight(track.take(), upper_half),
                             is_split() ? fade_.weight(track.take(), lower_half) : 0),
          .paused = track.paused};
}

void Animator::advance(double seconds, Listener& listener) {
  const auto die_if_done = [&] {
    if (plays_once_ && !plays_anything()) {
      die();
    }
  };
  has_advanced_ = true;
  die_if_done();
  fade_.advance(seconds);
  if (std::ranges::all_of(tracks_, &Track::is_idle)) {
    return;
  }
  drop_ended();
  for (Track& track : tracks_) {
    track.advance(seconds, names_, shows(track), listener);
  }
  choose_leaders(false);
  die_if_done();
}

bool Animator::is_still() const {
  return has_advanced_ && fade_.is_still() && std::ranges::all_of(tracks_, &Track::is_idle);
}

Score Animator::own_score(bool death) const {
  const content::BirthStandDeathAnimation clips = names_.model().birth_stand_death_animation();
  const LifeNames life = life_ ? *life_
                               : LifeNames{name_or_none(clips.birth_animation()),
                                           name_or_none(clips.stand_animation()),
                                           name_or_none(clips.death_animation())};
  if (death) {
    return {.phases = {.death = life.death}};
  }
  return {.phases = {.birth = skips_birth_ ? Id() : life.birth,
                     .stand = life.stand,
                     .loops = !plays_once_,
                     .ends_by_itself = plays_once_}};
}

Track Animator::life_track() {
  return {own_score(false), {life_layer, 0, ++last_number_}, BodyPart::full_body, names_};
}

bool Animator::plays_anything() const {
  return std::ranges::any_of(tracks_, &Track::is_playing);
}

bool Animator::shows(const Track& track) const {
  const auto leads = [&](std::size_t half) {
    return leaders_[half] && leaders_[half]->rank.number == track.rank.number;
  };
  return leads(upper_half) || (is_split() && leads(lower_half));
}

bool Animator::split_at(Id bone) {
  const Rig& rig = names_.rig();
  const std::optional<std::uint32_t> root = bone ? rig.find_node(bone) : std::nullopt;
  if (!upper_mask_.resize(root ? rig.shape().block_count() : 0)) {
    return false;
  }
  if (root) {
    rig.subtree_mask(*root, 1, 0, upper_mask_);
  }
  return true;
}

void Animator::drop_ended() {
  const auto ended =
      std::ranges::remove_if(tracks_, [](const Track& track) { return !track.is_playing(); });
  tracks_.truncate(tracks_.size() - ended.size());
}

void Animator::renew_tracks() {
  for (Track& track : tracks_) {
    if (is_own(track)) {
      track.score = own_score(dying_);
    }
    if (track.is_playing()) {
      track.renew(names_);
    }
  }
  choose_leaders(!dying_);
}

/// Where nothing is left to show, the pose holds, or else if it `may_rest` fades to the rest pose.
void Animator::choose_leaders(bool may_rest) {
  for (std::size_t half = 0; half < half_count; ++half) {
    std::optional<Leader>& last = leaders_[half];
    if (const Track* track = top(half)) {
      const bool is_uncovered = last && track->rank < last->rank;
      fade_.lead(half, track->take(), track->cursor(),
                 is_uncovered ? last->blend_out : track->blend_in());
      last = {track->rank, track->blend_out()};
    } else if (last) {
      if (may_rest) {
        fade_.lead(half, {}, {}, last->blend_out);
      } else {
        fade_.hold(half);
      }
      last.reset();
    }
  }
}

}  // namespace kiln::animation
