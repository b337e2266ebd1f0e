// A material actor offers its host another material, and moves that material's numbers forward in
// its intro and back in its outro.
#include <algorithm>
#include <cmath>

#include "actors/model_look.h"
#include "actors/stage.h"
#include "memory/failure.h"

namespace kiln {
namespace {

using MaterialFields = content::GameDataActorMaterial;

class MaterialActor final : public LookModifier {
 public:
  explicit MaterialActor(Allocator& allocator) : properties_(allocator) {}

  Result<Needs> load(Stage& stage, const ActorState& actor) override {
    phase_ = MaterialFields(actor.definition.bytes).auto_play() ? Phase::intro : Phase::waiting;
    progress_ = 0;
    speed_ = 1;
    return rebind(stage, actor);
  }

  Result<Needs> rebind(Stage& /*stage*/, const ActorState& actor) override {
    fields_ = MaterialFields(actor.definition.bytes);
    plays_once_ = fields_.force_one_shot() || actor.transient;
    if (!properties_.resize(fields_.property_animations().size())) {
      return out_of_memory();
    }
    advance(0);
    return Needs{.kill_on_finish = fields_.kill_on_finish()};
  }

  void skip_to_end() override {
    phase_ = Phase::over;
    progress_ = 0;
  }

  bool step(Stage& stage, const ActorState& actor) override {
    if (!rests(stage, actor)) {
      // An end that stood still would never come.
      advance((actor.life != Life::living && speed_ == 0 ? 1 : speed_) * Clock::step_seconds);
    }
    return false;
  }

  bool rests(const Stage& /*stage*/, const ActorState& /*actor*/) const override {
    return phase_ != Phase::intro && phase_ != Phase::outro;
  }

  void kill(Stage& stage, const ActorState& actor) override {
    static_cast<void>(stop(stage, actor, true));
  }

  bool finished(Stage& /*stage*/, const ActorState& /*actor*/) const override {
    return phase_ == Phase::over;
  }

  Status play(Stage& /*stage*/, const ActorState& /*actor*/) override {
    phase_ = Phase::intro;
    progress_ = 0;
    advance(0);
    return {};
  }

  Status stop(Stage& /*stage*/, const ActorState& /*actor*/, bool fade) override {
    phase_ = Phase::outro;
    progress_ = fade ? progress_ : 0;
    advance(0);
    return {};
  }

  Status set_speed(Stage& /*stage*/, const ActorState& /*actor*/, float speed) override {
    speed_ = speed;
    return {};
  }

  void modify(ModelLook& look) const override {
    if (phase_ != Phase::over) {
      look.offer_material(fields_.priority(), fields_.material() ? *fields_.material() : Id(),
                          properties_);
    }
  }

  std::uint64_t hash(std::uint64_t seed) const override {
    return hash_values(seed, phase_, progress_, speed_);
  }

 private:
  enum class Phase : std::uint8_t { waiting, intro, held, outro, over };

  /// Moves towards `goal`, at a rate that takes `duration` from one end to the other. Returns
  /// whether it has arrived, and then leaves in `seconds` what that did not take.
  bool approach(double goal, double duration, double& seconds) {
    const double needed = std::abs(goal - progress_) * duration;
    if (seconds + time_tolerance < needed) {
      progress_ += (goal > progress_ ? seconds : -seconds) / duration;
      return false;
    }
    progress_ = goal;
    seconds = std::max(seconds - needed, 0.0);
    return true;
  }

  void advance(double seconds) {
    if (phase_ == Phase::intro && approach(1, fields_.intro_duration(), seconds)) {
      phase_ = Phase::held;
    }
    if (phase_ == Phase::held && plays_once_) {
      phase_ = Phase::outro;
    }
    if (phase_ == Phase::outro && approach(0, fields_.outro_duration(), seconds)) {
      phase_ = Phase::over;
    }
    MaterialProperty* property = properties_.data();
    for (const content::MaterialPropertyAnimation number : fields_.property_animations()) {
      *property++ = {number.property_name(),
                     between(number.start_value(), number.end_value(), progress_)};
    }
  }

  MaterialFields fields_;
  Array<MaterialProperty> properties_;
  double progress_ = 0;  ///< From 0 at each `StartValue` to 1 at each `EndValue`.
  float speed_ = 1;
  Phase phase_ = Phase::over;
  bool plays_once_ = false;
};

}  // namespace

constinit const ActorKind material_kind =
    make_dressing_kind<MaterialActor>(MaterialFields::layout_type);

}  // namespace kiln
