#include "actors/animation_cues.h"

#include "actors/creation.h"
#include "actors/model_actor.h"
#include "actors/removal.h"

namespace kiln {
namespace {

using animation::has_reached;
using animation::Track;

/// Brings a cue to its sequence's time. False if the sequence was cut short, or its model killed.
bool keep_time(Stage& stage, AnimationCue& cue) {
  ModelActor* model = ModelActor::of(stage.find(cue.model));
  if (model == nullptr || model->is_killed()) {
    return false;
  }
  if (cue.playback == 0) {
    cue.time += cue.speed * model->step_seconds();
    return true;
  }
  const Track* track = model->animator().find(cue.playback);
  if (track == nullptr || track->state() == Track::State::stopped) {
    return false;
  }
  cue.time = track->time();
  cue.speed = track->speed;
  cue.playback = track->is_playing() ? cue.playback : 0;
  return true;
}

Actor create(Stage& stage, const AnimationCue& cue) {
  const Result<Actor> actor =
      create_actor(stage, cue.definition, stage.find(cue.model)->scope, cue.model);
  if (!actor) {
    stage.events.add({.kind = Event::Kind::warning, .name = actor.message(), .actor = cue.model});
  }
  return actor.value_or({});
}

/// Returns whether the cue has more to do.
bool run(Stage& stage, AnimationCue& cue) {
  const bool goes_on = keep_time(stage, cue);
  if (!cue.actor) {
    if (!goes_on || !has_reached(cue.time, cue.spawn_offset)) {
      return goes_on;
    }
    cue.actor = create(stage, cue);
  }
  ActorState* actor = stage.find(*cue.actor);
  if (actor == nullptr) {
    return false;
  }
  const bool is_due = cue.duration ? has_reached(cue.time, double{cue.spawn_offset} + *cue.duration)
                                   : cue.playback == 0;
  if (goes_on && !is_due) {
    return true;
  }
  // A spark that is struck in the last moment is left to burn out.
  if (!goes_on || cue.duration || !actor->ends_when_finished) {
    kill(stage, *actor);
    sweep(stage);
  }
  return false;
}

}  // namespace

void run_animation_cues(Stage& stage) {
  Array<AnimationCue>& cues = stage.animation_cues.waiting;
  std::size_t kept = 0;
  for (AnimationCue& cue : cues) {
    if (run(stage, cue)) {
      cues[kept++] = cue;
    }
  }
  cues.truncate(kept);
}

}  // namespace kiln
