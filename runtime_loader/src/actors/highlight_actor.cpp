// A highlight moves a colour from one value to another, and its host mixes that with the others.
#include <algorithm>
#include <cmath>
#include <limits>

#include "actors/model_look.h"
#include "actors/stage.h"

namespace kiln {
namespace {

using HighlightFields = content::GameDataActorHighlight;

class HighlightActor final : public LookModifier {
 public:
  Result<Needs> load(Stage& stage, const ActorState& actor) override {
    time_ = 0;
    speed_ = 1;
    return rebind(stage, actor);
  }

  Result<Needs> rebind(Stage& /*stage*/, const ActorState& actor) override {
    fields_ = HighlightFields(actor.definition.bytes);
    cycle_ = fields_.duration() * (fields_.auto_reverse() ? 2.0 : 1.0);
    const content::RepeatBehavior repeat = fields_.repeat_behavior();
    end_ = repeat.count()  ? *repeat.count() * cycle_
           : repeat.time() ? repeat.time()->duration()
                           : std::numeric_limits<double>::infinity();
    return Needs{};
  }

  void skip_to_end() override { time_ = std::isfinite(end_) ? end_ : time_; }

  bool step(Stage& /*stage*/, const ActorState& /*actor*/) override {
    time_ = std::min(time_ + speed_ * Clock::step_seconds, end_);
    return false;
  }

  bool rests(const Stage& /*stage*/, const ActorState& /*actor*/) const override {
    return is_over();
  }

  bool finished(Stage& /*stage*/, const ActorState& actor) const override {
    return actor.life != Life::living || is_over();
  }

  Status set_speed(Stage& /*stage*/, const ActorState& /*actor*/, float speed) override {
    speed_ = speed;
    return {};
  }

  void modify(ModelLook& look) const override {
    const double share = progress();
    const double weight = fields_.weight();
    const content::ColorMixer to = fields_.to();
    const std::optional<content::ColorMixer> from = fields_.from();
    if (!from) {
      look.add_color(to.value(), weight * to.weight(), share);
      return;
    }
    const Color first = from->value();
    const Color last = to.value();
    look.add_color({between(first.r, last.r, share), between(first.g, last.g, share),
                    between(first.b, last.b, share), between(first.a, last.a, share)},
                   weight * between(from->weight(), to.weight(), share), 1);
  }

  std::uint64_t hash(std::uint64_t seed) const override { return hash_values(seed, time_, speed_); }

 private:
  bool is_over() const { return time_ + time_tolerance >= end_; }

  /// From 0 at `From` to 1 at `To`.
  double progress() const {
    if (cycle_ == 0) {
      return fields_.auto_reverse() && is_over() ? 0 : 1;
    }
    const double time = std::min(time_, end_);
    double within = std::fmod(time + time_tolerance, cycle_) - time_tolerance;
    // It rests at the end of its last repetition, and not at the start of one more.
    if (is_over() && within <= time_tolerance && time + time_tolerance >= cycle_) {
      within = cycle_;
    }
    const double share = std::max(within, 0.0) / fields_.duration();
    return share > 1 ? 2 - share : share;
  }

  HighlightFields fields_;
  double cycle_ = 0;  ///< The seconds of one repetition.
  double end_ = 0;    ///< Those of all.
  double time_ = 0;
  float speed_ = 1;
};

}  // namespace

constinit const ActorKind highlight_kind =
    make_dressing_kind<HighlightActor>(HighlightFields::layout_type);

}  // namespace kiln
