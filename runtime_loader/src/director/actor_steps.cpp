// The steps that play something on an entity's scope.
#include <optional>
#include <utility>

#include "actors/stage.h"
#include "director/steps.h"
#include "director/target.h"

namespace kiln::directing {
namespace {

/// The first scope of an entity that is there to stay; null if there is none.
Scope lasting_scope(const Target& target) {
  const Actors& actors = target.scene().actors;
  Scope scope = actors.scope_of(target.entity);
  for (; scope; scope = actors.scope_of(target.entity, scope)) {
    const Result<ScopeContext> context = actors.context(scope);
    if (context && !context->transient && !context->killed) {
      break;
    }
  }
  return scope;
}

/// An entity with no such scope gets an empty one.
Result<Scope> host_scope(const Target& target) {
  if (const Scope scope = lasting_scope(target)) {
    return scope;
  }
  return target.scene().actors.spawn(Id(), {.entity = target.entity});
}

Actor model_on(const Target& target) {
  return target.scene().actors.model(lasting_scope(target));
}

bool is_playing(DirectorScene& scene, Scope scope) {
  return scene.actors.alive(scope);
}
bool is_playing(DirectorScene& scene, Playback playback) {
  return scene.animations.is_playing(playback);
}
Status stop_playing(DirectorScene& scene, Scope scope) {
  return scene.actors.kill(scope);
}
Status stop_playing(DirectorScene& scene, Playback playback) {
  return scene.animations.stop(playback);
}

/// Lasts as long as what it has started.
template <class Playing, class Start>
class PlayThrough final : public SequenceStep<Playing> {
 public:
  explicit PlayThrough(Start begin) : start_(std::move(begin)) {}

  Status start(SequenceContext& run, Playing& playing) const override {
    const Result<Playing> started = start_(run);
    playing = started.value_or({});
    return started.status();
  }
  Result<bool> update(SequenceContext& run, Playing& playing) const override {
    return !playing || !is_playing(Studio::of(run)->scene, playing);
  }
  void cancel(SequenceContext& run, Playing& playing) const override {
    if (playing && is_playing(Studio::of(run)->scene, playing)) {
      run.check(stop_playing(Studio::of(run)->scene, playing));
    }
  }

 private:
  Start start_;
};

/// `play(run, target)` returns what it has started, which may be null.
template <class Playing, class Fields, class Play>
void add_playing(SequenceBuilder& steps, std::string_view name, Fields fields, Play play) {
  auto start = [entity = fields.entity(), play](SequenceContext& run) {
    const Target target = require_target(run, entity);
    return target ? play(run, target) : Result<Playing>(Playing{});
  };
  if (fields.wait()) {
    steps.step(name, PlayThrough<Playing, decltype(start)>(start));
  } else {
    steps.act(name, [start](SequenceContext& run) { return start(run).status(); });
  }
}

Result<Scope> play_once(const Target& target, Id id, std::optional<float> duration) {
  const Result<Scope> host = host_scope(target);
  return host ? target.scene().actors.play_transient(*host, id, duration) : host;
}

BodyPart body_part_of(content::SequenceBodyPart part) {
  if (part == content::SequenceBodyPart::full_body) {
    return BodyPart::full_body;
  }
  return part == content::SequenceBodyPart::upper_body ? BodyPart::upper_body
                                                       : BodyPart::lower_body;
}

Result<Playback> animate(SequenceContext& run, const Target& target,
                         content::SequenceAnimation fields) {
  const Actor model = model_on(target);
  if (!model) {
    // A server has no models, and a client may have left one out. The run goes on alike on both.
    if (!target.scene().stage.server) {
      run.warn("the entity has no model to animate");
    }
    return Playback{};
  }
  Animations& animations = target.scene().animations;
  const BodyPart part = body_part_of(fields.body_part());
  if (fields.link()) {
    return animations.play_sequence(
        model, *fields.link(), {fields.speed(), fields.logic_layer(), fields.priority(), part});
  }
  return animations.play(model, fields.clip(),
                         {.speed = fields.speed(),
                          .looping = fields.is_looping(),
                          .layer = fields.logic_layer(),
                          .priority = fields.priority(),
                          .body_part = part});
}

}  // namespace

void add_transient(SequenceBuilder& steps, content::SequenceTransient transient) {
  add_playing<Scope>(steps, "PlayTransient", transient,
                     [transient](SequenceContext& /*run*/, const Target& target) {
                       return play_once(target, transient.link(), transient.duration());
                     });
}

void add_sound(SequenceBuilder& steps, content::SequenceSound sound) {
  add_playing<Scope>(steps, "PlaySound", sound,
                     [sound](SequenceContext& /*run*/, const Target& target) {
                       return play_once(target, sound.link(), std::nullopt);
                     });
}

void add_set_slot(SequenceBuilder& steps, content::SequenceSetSlot slot) {
  steps.act("SetSlot", [slot](SequenceContext& run) {
    const Target target = require_target(run, slot.entity());
    if (!target) {
      return Status();
    }
    const Result<Scope> host = host_scope(target);
    const SameId same = slot.restart() ? SameId::restarts : SameId::keeps_playing;
    return host ? target.scene().actors.set_slot(*host, slot.slot(), slot.actor(), same)
                : host.status();
  });
}

void add_clear_slot(SequenceBuilder& steps, content::SequenceClearSlot slot) {
  steps.act("ClearSlot", [slot](SequenceContext& run) {
    const Target target = find_target(run, slot.entity());
    const Scope scope = target ? lasting_scope(target) : Scope{};
    return scope ? target.scene().actors.clear_slot(scope, slot.slot()) : Status();
  });
}

void add_animation(SequenceBuilder& steps, content::SequenceAnimation animation) {
  add_playing<Playback>(steps, "PlayAnimation", animation,
                        [animation](SequenceContext& run, const Target& target) {
                          return animate(run, target, animation);
                        });
}

void add_stop_animation(SequenceBuilder& steps, content::SequenceStopAnimation stop) {
  steps.act("StopAnimation", [stop](SequenceContext& run) {
    const Target target = find_target(run, stop.entity());
    const Actor model = target ? model_on(target) : Actor{};
    return model ? target.scene().animations.stop_layer(model, stop.logic_layer()) : Status();
  });
}

}  // namespace kiln::directing
