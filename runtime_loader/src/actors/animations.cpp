// The calls of the public facet: each checks all that it is given before it changes anything.
#include "kiln/animations.h"

#include <algorithm>
#include <cmath>

#include "actors/model_actor.h"
#include "actors/stage.h"
#include "math/float_mode.h"
#include "math/transform.h"
#include "memory/failure.h"

namespace kiln {
namespace {

using animation::Animator;
using animation::name_or_none;
using animation::Score;
using animation::Track;

/// Returns what `act(model)` does, or else why `handle` names no model actor.
template <class Act>
auto with_model(Stage& stage, Actor handle, Act act) -> std::invoke_result_t<Act, ModelActor&> {
  const ActorState* actor = stage.find(handle);
  if (actor == nullptr) {
    return stale_actor();
  }
  ModelActor* model = ModelActor::of(actor);
  if (model == nullptr) {
    return failure(ErrorCode::wrong_type, "%s is a %s, which plays no clips",
                   Quoted(actor->definition.id.name).text, actor->definition.type->name);
  }
  const FloatMode mode;
  stage.wake(*actor);
  return act(*model);
}

/// Null once the playback has ended.
Track* find_track(Stage& stage, Playback playback) {
  ModelActor* model = ModelActor::of(stage.find(playback.model));
  Track* track = model != nullptr ? model->animator().find(playback.number) : nullptr;
  return track != nullptr && track->is_playing() ? track : nullptr;
}

/// Calls `change(animator, track)` if the playback has not ended.
template <class Change>
Status change_track(Stage& stage, Playback playback, Change change) {
  Track* track = find_track(stage, playback);
  if (track == nullptr) {
    return {ErrorCode::stale_handle, "the playback is null or has ended"};
  }
  return with_model(stage, playback.model, [&](ModelActor& model) {
    change(model.animator(), *track);
    return Status();
  });
}

/// Calls `change(edits)`, which returns whether it has found the chain.
template <class Change>
Status change_chain(Stage& stage, BoneChain chain, Change change) {
  const ActorState* actor = stage.find(chain.model);
  ModelActor* model = ModelActor::of(actor);
  if (model == nullptr || !change(model->edits())) {
    return {ErrorCode::stale_handle, "the bone chain is null or gone"};
  }
  stage.wake(*actor);
  return {};
}

Status lacks(const ModelActor& model, const char* what, std::string_view name) {
  if (!model.model_id()) {
    return failure(ErrorCode::not_found, "the actor has no `Model`, and so no %s %s", what,
                   Quoted(name).text);
  }
  return failure(ErrorCode::not_found, "the model %s has no %s %s",
                 Quoted(model.model_id().name).text, what, Quoted(name).text);
}

/// Refuses the first of `names` that is an id, and means no clip.
Status check_clips(ModelActor& model, std::initializer_list<Id> names) {
  for (const Id name : names) {
    if (name && !model.animator().names().find(name)) {
      return lacks(model, "clip", name.name);
    }
  }
  return {};
}

Status check_layer(AnimationLayer layer) {
  return layer <= AnimationLayer::unrestricted
             ? Status()
             : Status(ErrorCode::invalid_argument, "there is no such animation layer");
}

Status check_speed(float speed) {
  if (speed >= 0 && speed <= 1000) {
    return {};
  }
  return {ErrorCode::invalid_argument, "the speed of an animation must be from 0 to 1000"};
}

Status check_playable(ModelActor& model, const Score& score,
                      const AnimationSequenceOptions& options) {
  const Quoted name(model.model_id().name);
  if (model.animator().is_dying()) {
    return failure(ErrorCode::invalid_state, "%s is dying, and plays no other clip", name.text);
  }
  if (options.body_part > BodyPart::lower_body) {
    return {ErrorCode::invalid_argument, "there is no such body part"};
  }
  if (options.body_part != BodyPart::full_body && !model.animator().is_split()) {
    return failure(ErrorCode::invalid_state,
                   "%s has no `UpperBodyRootBone`, so it plays only with its full body", name.text);
  }
  if (Status status = check_layer(options.layer); !status) {
    return status;
  }
  if (Status status = check_speed(options.speed); !status) {
    return status;
  }
  if (score.sequence) {
    for (const content::AnimationPlayback playback : score.sequence->playbacks()) {
      if (!model.posed().rig().find_clip(playback.animation_raw())) {
        return lacks(model, "clip", playback.animation_raw());
      }
    }
  }
  return check_clips(model, {score.phases.birth, score.phases.stand, score.phases.death});
}

Result<Playback> start(Stage& stage, Actor handle, const Score& score,
                       const AnimationSequenceOptions& options) {
  return with_model(stage, handle, [&](ModelActor& model) -> Result<Playback> {
    if (Status status = check_playable(model, score, options); !status) {
      return status;
    }
    const auto sequence = score.sequence.value_or(content::GameDataAnimationSequence());
    Array<AnimationCue>& cues = stage.animation_cues.waiting;
    if (!cues.reserve(cues.size() + sequence.sequence_actors().size()) ||
        !model.make_room_for_events(stage, *stage.find(handle),
                                    sequence.sequence_events().size())) {
      return out_of_memory();
    }
    const Result<std::uint64_t> number = model.animator().play(score, options);
    if (!number) {
      return number.status();
    }
    for (const content::AnimationSequenceActor actor : sequence.sequence_actors()) {
      cues.push_reserved(
          {handle, *number, Id(actor.actor().hash), actor.spawn_offset(), actor.duration()});
    }
    return Playback{handle, *number};
  });
}

/// The prepared definition of `id`, which must be a `T`.
template <class T>
Result<Definition> prepare_as(Stage& stage, Id id) {
  const Result<Definition> definition = stage.catalog.prepare(id);
  if (definition && !definition->is<T>()) {
    return failure(ErrorCode::wrong_type, "%s is a %s, not a %s", Quoted(definition->id.name).text,
                   definition->type->name, T::layout_type.name);
  }
  return definition;
}

Status set_paused(Stage& stage, Playback playback, bool paused) {
  return change_track(stage, playback, [&](Animator& animator, Track& track) {
    track.paused = paused;
    animator.settle();
  });
}

}  // namespace

Result<Playback> Animations::play(Actor model, std::string_view clip,
                                  const AnimationOptions& options) {
  for (const float seconds : {options.start_offset, options.blend_in, options.blend_out}) {
    if (!std::isfinite(seconds) || seconds < 0) {
      return Status(ErrorCode::invalid_argument,
                    "a clip's offset and fades must be finite, and not negative");
    }
  }
  return start(*stage_, model,
               {.phases = {.stand = clip,
                           .loops = options.looping,
                           .start_offset = options.start_offset,
                           .blend_in = options.blend_in,
                           .blend_out = options.blend_out}},
               {options.speed, options.layer, options.priority, options.body_part});
}

Result<Playback> Animations::play_sequence(Actor model, Id sequence,
                                           const AnimationSequenceOptions& options) {
  const auto definition = prepare_as<content::GameDataAnimationSequence>(*stage_, sequence);
  if (!definition) {
    return definition.status();
  }
  return start(*stage_, model, *animation::read_score(*definition), options);
}

Result<Playback> Animations::play_bracket(Actor model, Id bracket, BodyPart body_part) {
  const auto definition = prepare_as<content::GameDataAnimationBracket>(*stage_, bracket);
  if (!definition) {
    return definition.status();
  }
  const content::GameDataAnimationBracket fields(definition->bytes);
  return start(*stage_, model, *animation::read_score(*definition),
               {1, fields.logic_layer(), fields.priority(), body_part});
}

Status Animations::stop(Playback playback) {
  return change_track(*stage_, playback,
                      [](Animator& animator, Track& track) { animator.stop(track); });
}

Status Animations::stop_layer(Actor model, AnimationLayer layer) {
  return with_model(*stage_, model, [&](ModelActor& found) {
    const Status status = check_layer(layer);
    if (status) {
      found.animator().stop_layer(layer);
    }
    return status;
  });
}

Status Animations::pause(Playback playback) {
  return set_paused(*stage_, playback, true);
}

Status Animations::resume(Playback playback) {
  return set_paused(*stage_, playback, false);
}

Status Animations::set_speed(Playback playback, float speed) {
  if (Status status = check_speed(speed); !status) {
    return status;
  }
  return change_track(*stage_, playback, [&](Animator& animator, Track& track) {
    track.speed = speed;
    animator.settle();
  });
}

bool Animations::is_playing(Playback playback) const {
  return find_track(*stage_, playback) != nullptr;
}

std::optional<PlaybackState> Animations::state(Playback playback) const {
  const Track* track = find_track(*stage_, playback);
  if (track == nullptr) {
    return std::nullopt;
  }
  const FloatMode mode;
  return ModelActor::of(stage_->find(playback.model))->animator().describe(*track, playback.model);
}

std::optional<PlaybackState> Animations::showing(Actor model, BodyPart part) const {
  ModelActor* found = ModelActor::of(stage_->find(model));
  if (found == nullptr) {
    return std::nullopt;
  }
  const FloatMode mode;
  const Animator& animator = found->animator();
  const bool is_lower = part == BodyPart::lower_body && animator.is_split();
  const Track* track = animator.top(is_lower ? animation::lower_half : animation::upper_half);
  return track != nullptr ? std::optional(animator.describe(*track, model)) : std::nullopt;
}

Status Animations::set_life_clips(Actor model, const LifeClips& clips) {
  return with_model(*stage_, model, [&](ModelActor& found) {
    const animation::LifeNames life{name_or_none(clips.birth), name_or_none(clips.stand),
                                    name_or_none(clips.death)};
    const Status status = check_clips(found, {life.birth, life.stand, life.death});
    if (status) {
      found.animator().set_life(life);
    }
    return status;
  });
}

Status Animations::set_alias(Actor model, std::string_view alias, std::string_view clip) {
  return with_model(*stage_, model, [&](ModelActor& found) -> Status {
    if (alias.empty()) {
      return {ErrorCode::invalid_argument, "an alias must have a name"};
    }
    if (!clip.empty() && !found.posed().rig().find_clip(clip)) {
      return lacks(found, "clip", clip);
    }
    return found.animator().set_alias(alias, name_or_none(clip)) ? Status() : out_of_memory();
  });
}

Status Animations::set_upper_body_root(Actor model, std::string_view bone) {
  return with_model(*stage_, model, [&](ModelActor& found) {
    if (!bone.empty() && !found.posed().rig().find_node(bone)) {
      return lacks(found, "bone", bone);
    }
    return found.animator().set_upper_body_root(name_or_none(bone)) ? Status() : out_of_memory();
  });
}

Status Animations::set_morph_weight(Actor model, std::string_view target,
                                    std::optional<float> weight) {
  return with_model(*stage_, model, [&](ModelActor& found) -> Status {
    if (!std::isfinite(weight.value_or(0))) {
      return {ErrorCode::invalid_argument, "a morph weight must be finite"};
    }
    const animation::Rig& rig = found.posed().rig();
    bool exists = false;
    rig.each_morph_target([&](std::string_view name, std::uint32_t) { exists |= name == target; });
    if (!exists || target.empty()) {
      return lacks(found, "morph target", target);
    }
    return found.edits().hold_morph(rig, target, weight) ? Status() : out_of_memory();
  });
}

Result<BoneChain> Animations::create_bone_chain(Actor model, std::span<const BoneWeight> bones) {
  return with_model(*stage_, model, [&](ModelActor& found) -> Result<BoneChain> {
    const auto is_in_range = [](const BoneWeight& bone) { return std::abs(bone.weight) <= 1; };
    if (bones.empty() || !std::ranges::all_of(bones, is_in_range)) {
      return Status(ErrorCode::invalid_argument,
                    "a chain needs at least one bone, and each weight must be from -1 to 1");
    }
    for (const BoneWeight& bone : bones) {
      if (!found.posed().rig().find_node(bone.bone)) {
        return lacks(found, "bone", bone.bone);
      }
    }
    const BoneChain chain{model, found.edits().add_chain(found.posed().rig(), bones)};
    return chain ? Result<BoneChain>(chain) : out_of_memory();
  });
}

Status Animations::turn(BoneChain chain, Quaternion rotation) {
  const FloatMode mode;
  if (!std::isnormal(dot(rotation, rotation))) {
    return {ErrorCode::invalid_argument, "a rotation must be finite, and not all zeros"};
  }
  return change_chain(*stage_, chain, [&](animation::PoseEdits& edits) {
    return edits.turn_chain(chain.number, normalized(rotation));
  });
}

Status Animations::destroy(BoneChain chain) {
  return change_chain(*stage_, chain, [&](animation::PoseEdits& edits) {
    return edits.remove_chain(chain.number);
  });
}

}  // namespace kiln
