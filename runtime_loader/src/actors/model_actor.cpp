// A model actor plays one clip at a time: birth, stand and death by itself, and others on request.
// It also serves as a unit's body, whose definition is the model's own.
#include <cmath>

#include "actors/output.h"
#include "actors/posed_model.h"
#include "actors/stage.h"
#include "kiln/animations.h"
#include "math/float_mode.h"
#include "math/transform.h"
#include "memory/failure.h"

namespace kiln {
namespace {

constexpr float max_animation_speed = 1000;

class ModelActor final : public Performer {
 public:
  explicit ModelActor(Allocator& allocator) : posed_(allocator) {}

  Result<Needs> load(Stage& stage, const ActorState& actor) override {
    model_ = actor.definition;
    if (const auto fields = actor.definition.as<content::GameDataActorModel>()) {
      model_ = fields->model() ? stage.catalog.find(*fields->model()) : Definition{};
    }
    const content::BakedModel baked = asset().baked().value_or(content::BakedModel());
    if (!posed_.load(baked)) {
      return out_of_memory();
    }
    plays_once_ = actor.transient;
    begin(stage, Phase::birth);
    show();
    const std::size_t events = std::size_t{asset().events().size()} * Clock::max_steps_per_frame;
    return Needs{.extent = {asset().radius(), asset().volume()},
                 .room = {.meshes = baked.parts().size(), .events = events}};
  }

  bool step(Stage& stage, const ActorState& actor) override {
    if (!clip_) {
      return false;
    }
    const double from = time_;
    time_ += speed_ * Clock::step_seconds;
    report_events(stage, actor, from);
    if (looping_) {
      time_ = clip_->duration > 0 ? std::fmod(time_, clip_->duration) : 0;
    } else if (time_ + time_tolerance >= clip_->duration) {
      // A model with nothing more to play holds the clip's last pose.
      show();
      begin(stage, following_phase());
    }
    show();
    return true;
  }

  void kill(Stage& stage, const ActorState& /*actor*/) override {
    if (phase_ < Phase::death) {
      begin(stage, Phase::death);
    }
  }

  bool finished(Stage& /*stage*/, const ActorState& /*actor*/) const override {
    return phase_ == Phase::dead;
  }

  bool has_sockets() const override { return model_.type != nullptr; }

  std::optional<animation::Socket> find_socket(std::string_view name) const override {
    return posed_.rig().find_socket(name);
  }

  Matrix socket_matrix(const animation::Socket& socket) const override {
    Matrix matrix = animation::socket_matrix(socket, posed_.nodes());
    matrix.origin = matrix.origin * asset().asset_layer_scale();
    return matrix;
  }

  bool pose_shapes(Effects effects, Effect effect) override {
    return effects.has_skinned_shape(effect, model_.id) &&
           effects.set_shape_pose(effect, model_.id, posed_.joints(), posed_.nodes());
  }

  void draw(const Stage& /*stage*/, const ActorState& actor, DrawLists& lists) override {
    Transform transform = actor.place.transform;
    transform.scale = transform.scale * asset().asset_layer_scale();
    posed_.draw({.actor = actor.handle, .model = model_.id, .transform = to_matrix(transform)},
                lists.meshes);
  }

  std::uint64_t hash(std::uint64_t seed) const override {
    return hash_bytes(std::as_bytes(posed_.nodes()), hash_values(seed, phase_, time_));
  }

  Status play_clip(Stage& stage, std::string_view name, const AnimationOptions& options) {
    if (phase_ >= Phase::death) {
      return failure(ErrorCode::invalid_state, "%s is dying, and plays no other clip",
                     Quoted(model_.id.name).text);
    }
    const std::optional<animation::Clip> clip = find_clip(stage, name);
    if (!clip) {
      return failure(ErrorCode::not_found, "the model %s has no clip %s",
                     Quoted(model_.id.name).text, Quoted(name).text);
    }
    phase_ = Phase::requested;
    set_clip(clip, options);
    return {};
  }

 private:
  enum class Phase : std::uint8_t { birth, requested, stand, death, dead };

  /// Without a model, it is a view of nothing, whose fields read as their defaults.
  content::GameDataModel asset() const { return content::GameDataModel(model_.bytes); }

  std::optional<animation::Clip> find_clip(const Stage& stage, std::string_view name) const {
    const auto index = posed_.rig().find_clip(animation::resolve_alias(asset(), name));
    return index ? std::optional(posed_.rig().clip(*index, stage.catalog)) : std::nullopt;
  }

  void set_clip(const std::optional<animation::Clip>& clip, const AnimationOptions& options) {
    clip_ = clip;
    speed_ = options.speed;
    looping_ = options.looping;
    time_ = options.start_offset;
    if (clip && looping_ && clip->duration > 0) {
      time_ = std::fmod(time_, clip->duration);
    }
  }

  Phase following_phase() const {
    return phase_ < Phase::stand    ? Phase::stand
           : phase_ == Phase::stand ? Phase::death
                                    : Phase::dead;
  }

  /// Enters `phase`, and goes on through those that have no clip and need not be waited in.
  void begin(const Stage& stage, Phase phase) {
    const content::BirthStandDeathAnimation clips = asset().birth_stand_death_animation();
    for (phase_ = phase; phase_ != Phase::dead; phase_ = following_phase()) {
      const std::optional<std::string_view> name = phase_ == Phase::birth ? clips.birth_animation()
                                                   : phase_ == Phase::stand
                                                       ? clips.stand_animation()
                                                       : clips.death_animation();
      const bool stays = phase_ == Phase::stand && !plays_once_;
      set_clip(name ? find_clip(stage, *name) : std::nullopt, {.looping = stays});
      if (clip_ || stays) {
        return;
      }
    }
    clip_.reset();
  }

  void show() {
    if (clip_) {
      posed_.sample(*clip_, static_cast<float>(time_));
    }
  }

  /// Reports the clip's events from `from` up to, but not at, the present time; each at most once.
  void report_events(Stage& stage, const ActorState& actor, double from) const {
    const bool ends = !looping_ && time_ + time_tolerance >= clip_->duration;
    for (const content::ModelEvent event : asset().events()) {
      const double start = event.starting_time();
      const double moment = looping_ && start < from ? start + clip_->duration : start;
      if (start <= clip_->duration && moment >= from && (moment < time_ || ends) &&
          animation::resolve_alias(asset(), event.animation()) == clip_->name) {
        stage.report(Event::Kind::animation, actor, event.event_name(), event.duration());
      }
    }
  }

  Definition model_;  ///< Empty if the actor names no model.
  PosedModel posed_;
  std::optional<animation::Clip> clip_;
  double time_ = 0;  ///< Within the clip.
  float speed_ = 1;
  Phase phase_ = Phase::dead;
  bool looping_ = false;
  bool plays_once_ = false;  ///< It stands for one cycle, and then dies.
};

}  // namespace

constinit const ActorKind model_kind =
    make_kind<ModelActor>(content::GameDataActorModel::layout_type);

Status Animations::play(Actor model, std::string_view clip, const AnimationOptions& options) {
  const FloatMode mode;
  const ActorState* actor = stage_->find(model);
  if (actor == nullptr) {
    return stale_actor();
  }
  if (actor->kind != &model_kind) {
    return failure(ErrorCode::wrong_type, "%s is a %s, which has no clips",
                   Quoted(actor->definition.id.name).text, actor->definition.type->name);
  }
  const bool in_range = options.speed >= 0 && options.speed <= max_animation_speed &&
                        options.start_offset >= 0 && std::isfinite(options.start_offset);
  if (!in_range) {
    return {ErrorCode::invalid_argument,
            "a clip's speed must be from 0 to 1000, and its offset finite and not negative"};
  }
  return static_cast<ModelActor*>(actor->performer)->play_clip(*stage_, clip, options);
}

}  // namespace kiln
