// A particle actor owns one effect of the simulator, and moves it along.
#include "actors/stage.h"
#include "kiln/content/particles.h"

namespace kiln {
namespace {

using ParticleFields = content::GameDataActorParticle;

class ParticleActor final : public Performer {
 public:
  Result<Needs> load(Stage& stage, const ActorState& actor) override {
    effect_ = {};
    given_speed_.reset();
    const Needs needs = read(stage, actor);
    phase_ = fields_.auto_play() ? Phase::played : Phase::unplayed;
    return needs;
  }

  void skip_to_end() override { phase_ = Phase::stopped; }

  Status start(Stage& stage, const ActorState& actor) override {
    if (!fields_.particle()) {
      return {};
    }
    const bool plays = phase_ == Phase::played;
    const Result<Effect> effect =
        stage.effects.create(*fields_.particle(), {.transform = actor.place.transform,
                                                   .seed = actor.seed,
                                                   .play = plays,
                                                   .one_shot = fields_.force_one_shot(),
                                                   .entity = stage.entity_of(actor)});
    if (!effect) {
      return effect.status();
    }
    effect_ = *effect;
    // It has prewarmed with its shapes at rest, so it begins again in its host's pose.
    if (take_pose(stage, actor) && plays) {
      if (Status restarted = stage.effects.restart(effect_); !restarted) {
        return restarted;
      }
    }
    return stage.effects.set_speed(effect_, play_speed());
  }

  void follow(Stage& stage, const ActorState& actor) override {
    // A transform that has overflowed is refused, and the effect stays where it was.
    if (effect_) {
      static_cast<void>(stage.effects.set_transform(effect_, actor.place.transform));
    }
  }

  bool step(Stage& stage, const ActorState& actor) override {
    take_pose(stage, actor);
    return false;
  }

  bool rests(const Stage& stage, const ActorState& /*actor*/) const override {
    return !stage.effects.is_playing(effect_);
  }

  void kill(Stage& stage, const ActorState& actor) override {
    // Paused particles would never drain.
    static_cast<void>(stop(stage, actor, fields_.fade() && play_speed() > 0));
    phase_ = Phase::stopped;
  }

  bool finished(Stage& stage, const ActorState& /*actor*/) const override {
    return phase_ != Phase::unplayed && !stage.effects.is_playing(effect_);
  }

  void unload(Stage& stage, const ActorState& /*actor*/) override {
    stage.effects.destroy(effect_);
  }

  Status play(Stage& stage, const ActorState& actor) override {
    take_pose(stage, actor);
    const Status played = effect_ ? stage.effects.play(effect_) : Status();
    phase_ = played ? Phase::played : phase_;
    return played;
  }

  Status stop(Stage& stage, const ActorState& /*actor*/, bool fade) override {
    phase_ = phase_ == Phase::played ? Phase::stopped : phase_;
    const StopMode mode = fade ? StopMode::drain : StopMode::clear;
    return effect_ ? stage.effects.stop(effect_, mode) : Status();
  }

  Status set_speed(Stage& stage, const ActorState& /*actor*/, float speed) override {
    const Status set = effect_ ? stage.effects.set_speed(effect_, speed) : Status();
    given_speed_ = set ? speed : given_speed_;
    return set;
  }

  /// The simulator has taken its effect over already, so that goes on if it is still the right one.
  Result<Needs> rebind(Stage& stage, const ActorState& actor) override {
    const bool was_one_shot = fields_.force_one_shot();
    const Needs needs = read(stage, actor);
    const bool begins = phase_ == Phase::unplayed && fields_.auto_play();
    const Id particle = fields_.particle().value_or(Link<content::GameDataParticle>());
    Status status;
    if (begins || !stage.effects.exists(effect_) || stage.effects.definition(effect_) != particle ||
        was_one_shot != fields_.force_one_shot()) {
      stage.effects.destroy(std::exchange(effect_, {}));
      phase_ = begins ? Phase::played : phase_;
      status = start(stage, actor);
    } else if (actor.life == Life::living) {
      status = stage.effects.set_speed(effect_, play_speed());
    }
    return status ? Result<Needs>(needs) : status;
  }

  std::uint64_t hash(std::uint64_t seed) const override { return hash_values(seed, phase_); }

 private:
  /// What it was last told to do.
  enum class Phase : std::uint8_t { unplayed, played, stopped };

  Needs read(const Stage& stage, const ActorState& actor) {
    fields_ = ParticleFields(actor.definition.bytes);
    Needs needs{.kill_on_finish = fields_.kill_on_finish()};
    if (const auto particle = fields_.particle()) {
      const content::GameDataParticle asset(stage.catalog.find(*particle).bytes);
      needs.extent = {asset.radius(), asset.volume()};
    }
    return needs;
  }

  float play_speed() const { return given_speed_.value_or(fields_.play_speed().value_or(1)); }

  /// Returns whether the effect emits from the skinned mesh of the actor's host.
  bool take_pose(Stage& stage, const ActorState& actor) const {
    const ActorState* host = &stage.at(stage.links.parent(actor.handle.index));
    if (host->definition.type == nullptr) {
      // Without a socket it hangs from its scope's anchor, beside the model.
      host = model_of(stage, actor.scope);
    }
    return host != nullptr && host->performer->pose_shapes(stage.effects, effect_);
  }

  ParticleFields fields_;
  Effect effect_;                     ///< Null if the definition names no particle.
  std::optional<float> given_speed_;  ///< The game's, in place of `PlaySpeed`.
  Phase phase_ = Phase::unplayed;
};

bool is_within_quality(const Stage& stage, const Definition& definition) {
  return ParticleFields(definition.bytes).creation_filter_level() <= stage.quality_level;
}

}  // namespace

constinit const ActorKind particle_kind =
    make_kind<ParticleActor>(ParticleFields::layout_type, is_within_quality);

}  // namespace kiln
