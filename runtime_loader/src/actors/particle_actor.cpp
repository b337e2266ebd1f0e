// A particle actor owns one effect of the simulator, and moves it along.
#include "actors/stage.h"
#include "kiln/content/particles.h"

namespace kiln {
namespace {

using Fields = content::GameDataActorParticle;

class ParticleActor final : public Performer {
 public:
  Result<Needs> load(Stage& stage, const ActorState& actor) override {
    fields_ = Fields(actor.definition.bytes);
    effect_ = {};
    has_played_ = fields_.auto_play();
    Needs needs{.kill_on_finish = fields_.kill_on_finish()};
    if (const auto particle = fields_.particle()) {
      const content::GameDataParticle asset(stage.catalog.find(*particle).bytes);
      needs.extent = {asset.radius(), asset.volume()};
    }
    return needs;
  }

  Status start(Stage& stage, const ActorState& actor) override {
    if (!fields_.particle()) {
      return {};
    }
    Effects effects = stage.effects;
    const Result<Effect> effect =
        effects.create(*fields_.particle(), {.transform = actor.place.transform,
                                             .seed = actor.seed,
                                             .play = fields_.auto_play(),
                                             .one_shot = fields_.force_one_shot()});
    if (!effect) {
      return effect.status();
    }
    effect_ = *effect;
    // It has prewarmed with its shapes at rest, so it begins again in its host's pose.
    if (take_pose(stage, actor) && fields_.auto_play()) {
      if (Status restarted = effects.restart(effect_); !restarted) {
        return restarted;
      }
    }
    return effects.set_speed(effect_, fields_.play_speed().value_or(1));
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

  void kill(Stage& stage, const ActorState& actor) override {
    // Paused particles would never drain.
    static_cast<void>(stop(stage, actor, fields_.fade() && fields_.play_speed() != 0.0F));
    has_played_ = true;
  }

  bool finished(Stage& stage, const ActorState& /*actor*/) const override {
    return has_played_ && !stage.effects.is_playing(effect_);
  }

  void unload(Stage& stage, const ActorState& /*actor*/) override {
    stage.effects.destroy(effect_);
  }

  Status play(Stage& stage, const ActorState& /*actor*/) override {
    has_played_ = true;
    return effect_ ? stage.effects.play(effect_) : Status();
  }

  Status stop(Stage& stage, const ActorState& /*actor*/, bool fade) override {
    const StopMode mode = fade ? StopMode::drain : StopMode::clear;
    return effect_ ? stage.effects.stop(effect_, mode) : Status();
  }

  std::uint64_t hash(std::uint64_t seed) const override { return hash_values(seed, has_played_); }

 private:
  /// Returns whether the effect emits from the skinned mesh of the actor's host.
  bool take_pose(Stage& stage, const ActorState& actor) const {
    const ActorState* host = &stage.at(stage.links.parent(actor.handle.index));
    if (host->definition.type == nullptr) {
      // Without a socket it hangs from its scope's anchor, beside the model.
      const ScopeState* scope = stage.scopes.find(actor.scope);
      host = scope != nullptr ? stage.find(scope->model) : nullptr;
    }
    return host != nullptr && host->performer->pose_shapes(stage.effects, effect_);
  }

  Fields fields_;
  Effect effect_;  ///< Null if the definition names no particle.
  bool has_played_ = false;
};

bool is_within_quality(const Stage& stage, const Definition& definition) {
  return Fields(definition.bytes).creation_filter_level() <= stage.quality_level;
}

}  // namespace

constinit const ActorKind particle_kind =
    make_kind<ParticleActor>(Fields::layout_type, is_within_quality);

}  // namespace kiln
