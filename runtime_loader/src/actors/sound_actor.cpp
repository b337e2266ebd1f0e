// A sound actor picks a sound, keeps its time and works out its gain. The host mixes it.
#include <algorithm>

#include "actors/creation.h"
#include "actors/performer_of.h"
#include "actors/sound_course.h"
#include "kiln/sounds.h"
#include "math/functions.h"
#include "math/vector.h"

namespace kiln {
namespace {

using SoundFields = content::GameDataActorSound;

/// The null id for silence.
Id link_of(content::WeightedSound sound) {
  return sound.link().value_or(Link<content::GameDataSound>());
}

Id pick_by_weight(List<content::WeightedSound> sounds, std::uint64_t random) {
  double total = 0;
  for (const content::WeightedSound sound : sounds) {
    total += sound.weight();
  }
  double left = total * static_cast<double>(random >> 40U) * 0x1p-24;
  for (const content::WeightedSound sound : sounds) {
    left -= sound.weight();
    if (left < 0) {
      return link_of(sound);
    }
  }
  return {};
}

/// From 1 at the listener to 0 at the cutoff.
double distance_gain(SoundFields fields, float distance) {
  const double nearness = 1 - static_cast<double>(distance) / fields.cutoff_distance();
  return nearness > 0 ? math::power(nearness, fields.rolloff_factor()) : 0;
}

bool lists_sound(SoundFields fields, Id id) {
  for (const content::WeightedSound sound : fields.sound()) {
    if (link_of(sound) == id) {
      return true;
    }
  }
  return false;
}

class SoundActor final : public Performer {
 public:
  Result<Needs> load(Stage& stage, const ActorState& actor) override {
    scene_ = &stage.sounds;
    tally_ = actor.definition.id.hash;
    random_ = actor.seed;
    phase_ = Phase::unplayed;
    sound_ = {};
    steps_ = 0;
    level_ = 0;
    speed_ = 1;
    volume = 1;
    muted = false;
    replaced_ = false;
    return read(stage, actor);
  }

  void skip_to_end() override { phase_ = Phase::ended; }

  void make_way(bool replaced) override {
    tally().sounding -= counts() ? 1 : 0;
    replaced_ = replaced;
    tally().sounding += counts() ? 1 : 0;
  }

  Status start(Stage& stage, const ActorState& actor) override {
    return phase_ == Phase::unplayed && fields_.auto_play() ? play(stage, actor) : Status();
  }

  bool step(Stage& /*stage*/, const ActorState& /*actor*/) override {
    if (!is_sounding()) {
      return false;
    }
    steps_ += speed_;
    // Fades keep the world's time, so that a paused sound can end.
    const double fade_time = asset().fade_time();
    const double change = fade_time > 0 ? Clock::step_seconds / fade_time : 1;
    level_ = std::clamp(phase_ == Phase::fading ? level_ - change : level_ + change, 0.0, 1.0);
    const bool has_faded = phase_ == Phase::fading && level_ * fade_time <= time_tolerance;
    if (has_faded || course().has_ended_by(elapsed())) {
      enter(Phase::ended);
    }
    return false;
  }

  bool rests(const Stage& /*stage*/, const ActorState& /*actor*/) const override {
    return !is_sounding();
  }

  void kill(Stage& /*stage*/, const ActorState& /*actor*/) override {
    enter(can_fade() ? Phase::fading : Phase::ended);
  }

  bool finished(Stage& /*stage*/, const ActorState& /*actor*/) const override {
    return phase_ == Phase::ended;
  }

  void unload(Stage& /*stage*/, const ActorState& /*actor*/) override { enter(Phase::ended); }

  Status play(Stage& stage, const ActorState& actor) override {
    const std::uint32_t others = tally().sounding - (counts() ? 1 : 0);
    if (others >= fields_.max_instance_count().value_or(UINT32_MAX)) {
      enter(Phase::ended);
      return {};
    }
    // All that the actor links to was prepared with it.
    sound_ = is_bare_ ? actor.definition : stage.catalog.find(pick());
    steps_ = 0;
    if (sound_.type == nullptr || course().has_ended_by(0)) {
      enter(Phase::ended);
      return {};
    }
    serial_ = ++scene_->voice_count;
    level_ = asset().fade_time() > 0 ? 0 : 1;
    enter(Phase::playing);
    return {};
  }

  Status stop(Stage& /*stage*/, const ActorState& /*actor*/, bool fade) override {
    if (is_sounding()) {
      enter(fade && can_fade() ? Phase::fading : Phase::ended);
    }
    return {};
  }

  Status set_speed(Stage& /*stage*/, const ActorState& /*actor*/, float speed) override {
    speed_ = speed;
    return {};
  }

  Result<Needs> rebind(Stage& stage, const ActorState& actor) override {
    const Result<Needs> needs = read(stage, actor);
    if (!needs) {
      return needs;
    }
    if (is_sounding() && (is_bare_ || lists_sound(fields_, sound_.id))) {
      carry_over(stage.catalog.find(sound_.id));
      return needs;
    }
    const bool plays =
        phase_ == Phase::playing || (phase_ == Phase::unplayed && fields_.auto_play());
    enter(is_sounding() ? Phase::ended : phase_);
    sound_ = {};
    const Status played = plays ? play(stage, actor) : Status();
    return played ? needs : played;
  }

  void draw(const Stage& /*stage*/, const ActorState& actor, DrawLists& lists) override {
    if (!is_sounding()) {
      return;
    }
    const Vector3 position = actor.place.transform.position;
    const double loudness = loudness_at(position);
    if (const auto most = fields_.max_audible_count()) {
      scene_->rivals.push_reserved({tally_, loudness, serial_, *most, lists.voices.size()});
    }
    const SoundCourse way = course();
    lists.voices.push_reserved({.serial = serial_,
                                .actor = actor.handle,
                                .sound = sound_.id,
                                .definition = asset(),
                                .time = way.place_at(elapsed()),
                                .repeats = way.repeats_after(elapsed()),
                                .is_2d = fields_.is_2d(),
                                .gain = static_cast<float>(loudness * level_),
                                .speed = speed_,
                                .position = position,
                                .laps = way.laps_by(elapsed()),
                                .total_laps = way.total_laps()});
  }

  std::uint64_t hash(std::uint64_t seed) const override {
    return hash_values(seed, sound_.id.hash, phase_, steps_, level_, speed_, volume, muted);
  }

  float volume = 1;
  bool muted = false;

 private:
  enum class Phase : std::uint8_t { unplayed, playing, fading, ended };

  Result<Needs> read(Stage& stage, const ActorState& actor) {
    is_bare_ = actor.definition.is<content::GameDataSound>();
    fields_ = is_bare_ ? SoundFields() : SoundFields(actor.definition.bytes);
    const std::size_t rivals = fields_.max_audible_count() ? stage.actors.slot_count() + 1 : 0;
    if (scene_->tallies.insert(tally_) == nullptr || !scene_->rivals.reserve(rivals)) {
      return out_of_memory();
    }
    return Needs{.room = {.voices = 1}, .kill_on_finish = is_bare_ || fields_.kill_on_finish()};
  }

  /// The null id for silence.
  Id pick() {
    const List<content::WeightedSound> sounds = fields_.sound();
    if (sounds.empty() || fields_.play_mode() == content::SoundPlayMode::random) {
      return pick_by_weight(sounds, next_seed(random_));
    }
    const std::uint32_t index = tally().turn % sounds.size();
    tally().turn = index + 1;
    return link_of(sounds[index]);
  }

  /// Goes on at the same time in the new version of its sound.
  void carry_over(const Definition& sound) {
    const content::BakedSound before = *asset().baked();
    sound_ = sound;
    const content::BakedSound after = *asset().baked();
    if (after.data().hash != before.data().hash || after.sample_rate() != before.sample_rate() ||
        after.channels() != before.channels()) {
      serial_ = ++scene_->voice_count;
    }
    if (course().has_ended_by(elapsed())) {
      enter(Phase::ended);
    }
  }

  /// Every change of phase goes through here, to keep the tally.
  void enter(Phase phase) {
    std::uint32_t& sounding = tally().sounding;
    sounding -= counts() ? 1 : 0;
    phase_ = phase;
    sounding += counts() ? 1 : 0;
  }

  /// Its gain, but for fading.
  double loudness_at(Vector3 position) const {
    const float* category = scene_->volume_of(asset().category());
    const double reach =
        fields_.is_2d() ? 1 : distance_gain(fields_, length(position - scene_->listener));
    return muted ? 0
                 : reach * asset().volume_factor() * volume * (category != nullptr ? *category : 1);
  }

  SoundScene::Tally& tally() const { return *scene_->tallies.find(tally_); }
  content::GameDataSound asset() const { return content::GameDataSound(sound_.bytes); }
  SoundCourse course() const {
    return {*asset().baked(), is_bare_ || fields_.force_one_shot() ? 1 : fields_.loop_count()};
  }
  double elapsed() const { return steps_ / Clock::steps_per_second; }
  bool is_sounding() const { return phase_ == Phase::playing || phase_ == Phase::fading; }
  bool counts() const { return is_sounding() && !replaced_; }
  bool can_fade() const { return is_sounding() && asset().fade_time() > 0; }

  SoundScene* scene_ = nullptr;
  SoundFields fields_;
  Definition sound_;
  std::uint64_t tally_ = 0;  ///< Its key in the scene.
  std::uint64_t random_ = 0;
  std::uint64_t serial_ = 0;
  double steps_ = 0;  ///< Since it was played, each times its speed.
  double level_ = 0;  ///< How far it has faded in, from 0 to 1.
  float speed_ = 1;
  Phase phase_ = Phase::unplayed;
  bool replaced_ = false;  ///< It has left its slot, and does not count for `MaxInstanceCount`.
  bool is_bare_ = false;   ///< Its definition is the sound itself.
};

template <class Outcome, class Act>
Outcome with_sound(Stage& stage, Actor handle, Act act) {
  return with_performer<SoundActor, Outcome>(
      stage, handle, {&sound_kind, &bare_sound_kind},
      [&](SoundActor& sound, const ActorState& /*actor*/) { return act(sound); });
}

Status change_volume(float& volume, float wanted) {
  if (!(wanted >= 0 && wanted <= Sounds::max_volume)) {
    return failure(ErrorCode::invalid_argument, "a volume must be from 0 to %d",
                   Sounds::max_volume);
  }
  volume = wanted;
  return {};
}

Status unknown_category(content::SoundCategory category) {
  return failure(ErrorCode::invalid_argument, "there is no sound category %u",
                 static_cast<unsigned>(category));
}

}  // namespace

constinit const ActorKind sound_kind = make_kind<SoundActor>(SoundFields::layout_type);
constinit const ActorKind bare_sound_kind =
    make_kind<SoundActor>(content::GameDataSound::layout_type);

Status Sounds::set_listener(Vector3 position) {
  if (!is_finite(position)) {
    return {ErrorCode::invalid_argument, "the listener's position is not finite"};
  }
  stage_->sounds.listener = position;
  return {};
}

Status Sounds::set_category_volume(content::SoundCategory category, float volume) {
  float* known = stage_->sounds.volume_of(category);
  return known != nullptr ? change_volume(*known, volume) : unknown_category(category);
}

Result<float> Sounds::category_volume(content::SoundCategory category) const {
  const float* known = stage_->sounds.volume_of(category);
  return known != nullptr ? Result<float>(*known) : unknown_category(category);
}

Status Sounds::set_volume(Actor sound, float volume) {
  return with_sound<Status>(*stage_, sound,
                            [&](SoundActor& found) { return change_volume(found.volume, volume); });
}

Result<float> Sounds::volume(Actor sound) const {
  return with_sound<Result<float>>(*stage_, sound,
                                   [](const SoundActor& found) { return found.volume; });
}

Status Sounds::set_muted(Actor sound, bool muted) {
  return with_sound<Status>(*stage_, sound, [&](SoundActor& found) {
    found.muted = muted;
    return Status();
  });
}

bool Sounds::is_muted(Actor sound) const {
  return with_sound<Result<bool>>(*stage_, sound,
                                  [](const SoundActor& found) { return found.muted; })
      .value_or(false);
}

}  // namespace kiln
