// A beam actor owns one effect, and holds the points of its `Beam` systems to its two ends.
#include "actors/ends.h"
#include "actors/passes.h"
#include "kiln/content/indicators.h"
#include "kiln/content/particles.h"

namespace kiln {
namespace {

using BeamFields = content::GameDataActorBeam;

class BeamActor final : public Spanner {
 public:
  Result<Needs> load(Stage& stage, const ActorState& actor) override {
    reset_ends();
    effect_ = {};
    elapsed_ = 0;
    speed_ = 1;
    shown_ = false;
    const Needs needs = read(stage, actor);
    phase_ = fields_.auto_play() ? Phase::playing : Phase::unplayed;
    return needs;
  }

  Result<Needs> rebind(Stage& stage, const ActorState& actor) override {
    const Id before = effect_id();
    const Needs needs = read(stage, actor);
    if (effect_id() != before || !stage.effects.exists(effect_)) {
      unload(stage, actor);
      shown_ = false;
      if (Status status = start(stage, actor); !status) {
        return status;
      }
    }
    return needs;
  }

  void skip_to_end() override { phase_ = Phase::stopped; }

  Status start(Stage& stage, const ActorState& actor) override {
    effect_ = {};
    if (!fields_.beam()) {
      return {};
    }
    const Result<Effect> effect =
        stage.effects.create(effect_id(), {.transform = actor.place.transform,
                                           .seed = actor.seed,
                                           .play = false,
                                           .one_shot = fields_.force_one_shot()});
    effect_ = effect.value_or({});
    return effect ? stage.effects.set_speed(effect_, speed_) : effect.status();
  }

  Status reach(Stage& stage, Actor handle) override {
    ActorState& actor = *stage.find(handle);
    // As a segmented actor's part, it lies as its effect was made, and is stretched.
    const bool is_part = actor.role == Role::part;
    if (!is_part && follow_ends(stage, actor)) {
      actor.displaced = true;
      settle(stage, actor);
    }
    if (!effect_) {
      return {};
    }
    Effects effects = stage.effects;
    if (!is_part && !has_both_ends()) {
      return std::exchange(shown_, false) ? effects.stop(effect_, StopMode::clear) : Status();
    }
    // A place that has overflowed is refused, and so are points for an effect that has no `Beam`.
    const Transform& transform = actor.place.transform;
    static_cast<void>(shown_ ? effects.set_transform(effect_, transform)
                             : effects.teleport(effect_, transform));
    if (!is_part && has_points_) {
      has_points_ = effects.set_beam_points(effect_, transform.position, points().impact).code() !=
                    ErrorCode::not_found;
    }
    return phase_ == Phase::playing && !std::exchange(shown_, true) ? effects.play(effect_)
                                                                    : Status();
  }

  bool step(Stage& stage, const ActorState& actor) override {
    if (phase_ != Phase::playing) {
      return false;
    }
    elapsed_ += speed_ * Clock::step_seconds;
    if (fields_.duration() > 0 && elapsed_ + time_tolerance >= fields_.duration()) {
      static_cast<void>(stop(stage, actor, fields_.fade()));
    }
    return false;
  }

  void kill(Stage& stage, const ActorState& actor) override {
    // Paused particles would never drain.
    static_cast<void>(stop(stage, actor, fields_.fade() && speed_ > 0));
    phase_ = Phase::stopped;
  }

  bool finished(Stage& stage, const ActorState& /*actor*/) const override {
    const bool has_played =
        phase_ == Phase::stopped || (phase_ == Phase::playing && (shown_ || !effect_));
    return has_played && !stage.effects.is_playing(effect_);
  }

  void unload(Stage& stage, const ActorState& /*actor*/) override {
    stage.effects.destroy(effect_);
  }

  Status play(Stage& stage, const ActorState& actor) override {
    phase_ = Phase::playing;
    elapsed_ = 0;
    const bool was_shown = shown_;
    const Status status = reach(stage, actor.handle);
    return status && was_shown && shown_ ? stage.effects.play(effect_) : status;
  }

  Status stop(Stage& stage, const ActorState& /*actor*/, bool fade) override {
    phase_ = phase_ == Phase::unplayed ? phase_ : Phase::stopped;
    return effect_ ? stage.effects.stop(effect_, fade ? StopMode::drain : StopMode::clear)
                   : Status();
  }

  Status set_speed(Stage& stage, const ActorState& /*actor*/, float speed) override {
    speed_ = speed;
    return effect_ ? stage.effects.set_speed(effect_, speed) : Status();
  }

  std::uint64_t hash(std::uint64_t seed) const override {
    return hash_values(seed, phase_, elapsed_, shown_);
  }

 private:
  enum class Phase : std::uint8_t { unplayed, playing, stopped };

  Id effect_id() const { return fields_.beam() ? Id(*fields_.beam()) : Id(); }

  Needs read(const Stage& stage, const ActorState& actor) {
    fields_ = BeamFields(actor.definition.bytes);
    has_points_ = true;
    name_sockets(fields_.launch_socket().value_or(fields_.socket().value_or("")),
                 fields_.impact_socket().value_or(""));
    const content::GameDataParticle asset(stage.catalog.find(effect_id()).bytes);
    return {.extent = {asset.radius(), asset.volume()}, .kill_on_finish = fields_.kill_on_finish()};
  }

  BeamFields fields_;
  Effect effect_;       ///< Null if the definition names none.
  double elapsed_ = 0;  ///< Since it was played, hidden or not.
  float speed_ = 1;
  Phase phase_ = Phase::unplayed;
  bool shown_ = false;       ///< The effect was played, and both ends have been valid since.
  bool has_points_ = false;  ///< The effect has a `Beam` system, for all that is known.
};

}  // namespace

constinit const ActorKind beam_kind = make_spanning_kind<BeamActor>(BeamFields::layout_type);

}  // namespace kiln
