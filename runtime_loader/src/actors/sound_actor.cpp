// A sound actor picks a sound, keeps its time and works out its gain. The host mixes it.
#include <algorithm>
#include <cmath>

#include "actors/creation.h"
#include "actors/stage.h"
#include "kiln/sounds.h"
#include "math/functions.h"
#include "math/vector.h"
#include "memory/failure.h"

namespace kiln {
namespace {

using Fields = content::GameDataActorSound;
using SoundLink = std::optional<Link<content::GameDataSound>>;

SoundLink pick_by_weight(List<content::WeightedSound> sounds, std::uint64_t random) {
  double total = 0;
  for (const content::WeightedSound sound : sounds) {
    total += sound.weight();
  }
  double left = total * static_cast<double>(random >> 40U) * 0x1p-24;
  for (const content::WeightedSound sound : sounds) {
    left -= sound.weight();
    if (left < 0) {
      return sound.link();
    }
  }
  return std::nullopt;
}

/// From 1 at the listener to 0 at the cutoff.
double distance_gain(Fields fields, float distance) {
  const double nearness = 1 - static_cast<double>(distance) / fields.cutoff_distance();
  return nearness > 0 ? math::power(nearness, fields.rolloff_factor()) : 0;
}

class SoundActor final : public Performer {
 public:
  Result<Needs> load(Stage& /*stage*/, const ActorState& actor) override {
    fields_ = Fields(actor.definition.bytes);
    random_ = actor.seed;
    phase_ = Phase::unplayed;
    steps_ = 0;
    level_ = 0;
    sound_ = {};
    return Needs{.room = {.voices = 1}, .kill_on_finish = fields_.kill_on_finish()};
  }

  Status start(Stage& stage, const ActorState& actor) override {
    return fields_.auto_play() ? play(stage, actor) : Status();
  }

  bool step(Stage& /*stage*/, const ActorState& /*actor*/) override {
    if (!is_sounding()) {
      return false;
    }
    ++steps_;
    const double fade_time = asset().fade_time();
    const double change = fade_time > 0 ? Clock::step_seconds / fade_time : 1;
    level_ = std::clamp(phase_ == Phase::fading ? level_ - change : level_ + change, 0.0, 1.0);
    const bool has_faded = phase_ == Phase::fading && level_ * fade_time <= time_tolerance;
    if (has_faded || has_ended_by(elapsed())) {
      phase_ = Phase::ended;
    }
    return false;
  }

  void kill(Stage& /*stage*/, const ActorState& /*actor*/) override {
    phase_ = can_fade() ? Phase::fading : Phase::ended;
  }

  bool finished(Stage& /*stage*/, const ActorState& /*actor*/) const override {
    return phase_ == Phase::ended;
  }

  Status play(Stage& stage, const ActorState& actor) override {
    const Result<SoundLink> link = pick(stage, actor);
    if (!link) {
      return link.status();
    }
    if (!*link) {
      phase_ = Phase::ended;
      return {};
    }
    const Result<Definition> sound = stage.catalog.prepare(**link);
    if (!sound) {
      return sound.status();
    }
    const auto picked = sound->as<content::GameDataSound>();
    if (!picked || !picked->baked()) {
      return failure(ErrorCode::wrong_type, "%s is not a baked sound", Quoted(sound->id.name).text);
    }
    sound_ = *sound;
    serial_ = ++stage.sounds.voice_count;
    steps_ = 0;
    level_ = picked->fade_time() > 0 ? 0 : 1;
    phase_ = length() > 0 && loop_count() != 0U ? Phase::playing : Phase::ended;
    return {};
  }

  Status stop(Stage& /*stage*/, const ActorState& /*actor*/, bool fade) override {
    if (is_sounding()) {
      phase_ = fade && can_fade() ? Phase::fading : Phase::ended;
    }
    return {};
  }

  void draw(const Stage& stage, const ActorState& actor, DrawLists& lists) override {
    if (!is_sounding()) {
      return;
    }
    const Vector3 position = actor.place.transform.position;
    const double reach =
        fields_.is_2d() ? 1
                        : distance_gain(fields_, kiln::length(position - stage.sounds.listener));
    const double jumps = std::min(jumps_by(elapsed()), jump_count());
    lists.voices.push_reserved(
        {.serial = serial_,
         .actor = actor.handle,
         .sound = sound_.id,
         .definition = asset(),
         .time = std::max(elapsed() - jumps * loop_length(), 0.0),
         .repeats = jumps < jump_count(),
         .is_2d = fields_.is_2d(),
         .gain = static_cast<float>(asset().volume_factor() * level_ * reach),
         .position = position});
  }

  std::uint64_t hash(std::uint64_t seed) const override {
    return hash_values(seed, sound_.id.hash, phase_, steps_, level_);
  }

 private:
  enum class Phase : std::uint8_t { unplayed, playing, fading, ended };

  Result<SoundLink> pick(Stage& stage, const ActorState& actor) {
    const List<content::WeightedSound> sounds = fields_.sound();
    if (sounds.empty() || fields_.play_mode() == content::SoundPlayMode::random) {
      return pick_by_weight(sounds, next_seed(random_));
    }
    std::uint32_t* turn = stage.sounds.sound_turns.insert(actor.definition.id.hash);
    if (turn == nullptr) {
      return out_of_memory();
    }
    const std::uint32_t index = *turn % sounds.size();
    *turn = index + 1;
    return sounds[index].link();
  }

  content::GameDataSound asset() const { return content::GameDataSound(sound_.bytes); }
  double length() const { return asset().baked()->seconds(); }
  double elapsed() const { return static_cast<double>(steps_) / Clock::steps_per_second; }
  std::optional<std::uint32_t> loop_count() const {
    return fields_.force_one_shot() ? 1 : fields_.loop_count();
  }
  double loop_length() const {
    const content::BakedSound sound = *asset().baked();
    return static_cast<double>(sound.loop_end() - sound.loop_start()) / sound.sample_rate();
  }
  /// How often it goes back from the loop's end to its start, before it plays on to its own end.
  double jump_count() const { return loop_count() ? *loop_count() - 1.0 : HUGE_VAL; }
  /// How often it would have done so by then, were there no end to it.
  double jumps_by(double seconds) const {
    const content::BakedSound sound = *asset().baked();
    const double frames_in = std::max(seconds * sound.sample_rate() - sound.loop_start(), 0.0);
    return std::floor(frames_in / (sound.loop_end() - sound.loop_start()));
  }
  bool has_ended_by(double seconds) const {
    return seconds + time_tolerance >= length() + jump_count() * loop_length();
  }
  bool is_sounding() const { return phase_ == Phase::playing || phase_ == Phase::fading; }
  bool can_fade() const { return is_sounding() && asset().fade_time() > 0; }

  Fields fields_;
  Definition sound_;
  std::uint64_t random_ = 0;
  std::uint64_t serial_ = 0;
  std::uint64_t steps_ = 0;  ///< Since it was played.
  double level_ = 0;         ///< How far it has faded in, from 0 to 1.
  Phase phase_ = Phase::unplayed;
};

}  // namespace

constinit const ActorKind sound_kind = make_kind<SoundActor>(Fields::layout_type);

Status Sounds::set_listener(Vector3 position) {
  if (!is_finite(position)) {
    return {ErrorCode::invalid_argument, "the listener's position is not finite"};
  }
  stage_->sounds.listener = position;
  return {};
}

}  // namespace kiln
