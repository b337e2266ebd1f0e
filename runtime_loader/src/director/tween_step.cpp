// The step that changes an entity's transform over time.
#include <cmath>

#include "director/steps.h"
#include "director/target.h"
#include "math/functions.h"
#include "math/transform.h"
#include "memory/failure.h"

namespace kiln::directing {
namespace {

float eased(content::SequenceEasing easing, float part) {
  switch (easing) {
    case content::SequenceEasing::in:
      return part * part;
    case content::SequenceEasing::out:
      return part * (2 - part);
    case content::SequenceEasing::in_out:
      return part * part * (3 - 2 * part);
    default:
      return part;
  }
}

/// Exact at both ends.
Vector3 between(Vector3 from, Vector3 to, float part) {
  return from * (1 - part) + to * part;
}

/// The shorter way round, at an even pace.
Quaternion between(Quaternion from, Quaternion to, float part) {
  const double cosine = dot(from, to);
  const double angle = math::arc_cosine(std::abs(cosine));
  const auto weight = [angle](double share) {
    return static_cast<float>(angle < 1e-4 ? share
                                           : math::sine_cosine(angle * share).sine /
                                                 math::sine_cosine(angle).sine);
  };
  const float first = cosine < 0 ? -weight(1.0 - part) : weight(1.0 - part);
  const float second = weight(part);
  return {from.x * first + to.x * second, from.y * first + to.y * second,
          from.z * first + to.z * second, from.w * first + to.w * second};
}

struct Tweening {
  Target target;
  Transform from;
};

class Tween final : public SequenceStep<Tweening> {
 public:
  explicit Tween(content::SequenceTween fields)
      : fields_(fields), seconds_(written_seconds(fields.duration())) {}

  Status start(SequenceContext& run, Tweening& tweening) const override {
    tweening.target = require_target(run, fields_.entity());
    if (!tweening.target) {
      return {};
    }
    const Result<Transform> from =
        tweening.target.scene().entities.local_transform(tweening.target.entity);
    tweening.from = from.value_or({});
    return from.status();
  }

  Result<bool> update(SequenceContext& run, Tweening& tweening) const override {
    const Status moved = move(tweening, eased(fields_.easing(), run.fraction(seconds_)));
    return moved ? Result<bool>(run.lasted(seconds_)) : moved;
  }

  /// Goes straight to the end.
  Status snap(SequenceContext& run) const {
    Tweening tweening;
    const Status started = start(run, tweening);
    return started && tweening.target ? move(tweening, 1) : started;
  }

 private:
  /// Leaves alone what it does not name, which another tween may be changing.
  Status move(const Tweening& tweening, float part) const {
    Entities& entities = tweening.target.scene().entities;
    Result<Transform> now = entities.local_transform(tweening.target.entity);
    if (!now) {
      return failure(now.code(), "the entity %s is gone", Quoted(fields_.entity()).text);
    }
    const Transform& from = tweening.from;
    const bool relative = fields_.relative();
    if (const std::optional<Vector3> to = fields_.position()) {
      now->position = between(from.position, relative ? from.position + *to : *to, part);
    }
    if (const std::optional<Vector3> to = fields_.rotation()) {
      now->rotation = relative ? from.rotation * from_euler_degrees(*to * part)
                               : between(from.rotation, from_euler_degrees(*to), part);
    }
    if (const std::optional<Vector3> to = fields_.scale()) {
      now->scale = between(from.scale, relative ? from.scale * *to : *to, part);
    }
    return entities.set_local_transform(tweening.target.entity, *now);
  }

  content::SequenceTween fields_;
  double seconds_;
};

}  // namespace

void add_tween(SequenceBuilder& steps, content::SequenceTween tween) {
  if (tween.duration() > 0) {
    steps.step("Tween", Tween(tween));
  } else {
    steps.act("Tween", [step = Tween(tween)](SequenceContext& run) { return step.snap(run); });
  }
}

}  // namespace kiln::directing
