// The steps that call the game, or tell it something.
#include <utility>

#include "director/steps.h"
#include "director/studio.h"
#include "memory/failure.h"
#include "scene/property_access.h"

namespace kiln::directing {
namespace {

using Role = Registry::Role;

/// What a step asks of the game.
struct Call {
  Call(std::string_view routine, Map<content::PropertyValue> given)
      : name(routine), arguments(PropertyAccess::from_packed(given)) {}

  /// Runs `work` while the registry offers the arguments. Such calls never lie within one another.
  template <class Work>
  bool with_arguments(Studio& studio, Work work) const {
    studio.registry.arguments = arguments;
    const bool result = work();
    studio.registry.arguments = {};
    return result;
  }

  /// Calls an action or a condition that takes no time. False if there is none.
  bool make(SequenceContext& run, Role role) const {
    Studio* studio = Studio::of(run);
    const Registry::Routine routine =
        studio != nullptr ? studio->registry.find(run, role, name) : Registry::Routine();
    if (routine.role == Role::blocking_action) {
      return run.check({ErrorCode::wrong_type, "the action takes time, so it needs `DoBlocking`"});
    }
    return routine.operation != nullptr &&
           with_arguments(*studio, [&] { return routine.operation->update(run, nullptr); });
  }

  Id name;
  Property arguments;
};

/// The game may register an action after its sequence was translated, so the size of its state is
/// known only when it starts.
struct Underway {
  Studio* studio = nullptr;
  Registry::Routine routine;
  void* state = nullptr;
};

class BlockingCall final : public SequenceStep<Underway> {
 public:
  explicit BlockingCall(const Call& call) : call_(call) {}

  Status start(SequenceContext& run, Underway& action) const override {
    action.studio = Studio::of(run);
    if (action.studio == nullptr) {
      return {};
    }
    action.routine = action.studio->registry.find(run, Role::blocking_action, call_.name);
    if (action.routine.role != Role::blocking_action) {
      return {};
    }
    action.state = action.studio->engine.blocks.take(action.routine.state_size);
    if (action.state == nullptr) {
      return out_of_memory();
    }
    if (!call_.with_arguments(*action.studio,
                              [&] { return action.routine.operation->begin(run, action.state); })) {
      give_back(action);
    }
    return {};
  }

  Result<bool> update(SequenceContext& run, Underway& action) const override {
    if (action.routine.operation == nullptr) {
      return true;
    }
    const bool done = call_.with_arguments(
        *action.studio, [&] { return action.routine.operation->update(run, action.state); });
    if (done) {
      end(run, action, false);
    }
    return done;
  }

  void cancel(SequenceContext& run, Underway& action) const override { end(run, action, true); }

 private:
  void end(SequenceContext& run, Underway& action, bool cancelled) const {
    if (action.state != nullptr) {
      call_.with_arguments(*action.studio, [&] {
        action.routine.operation->end(run, action.state, cancelled);
        return true;
      });
      give_back(action);
    }
  }
  static void give_back(Underway& action) {
    action.studio->engine.blocks.give(std::exchange(action.state, nullptr),
                                      action.routine.state_size);
  }

  Call call_;
};

}  // namespace

void add_action(SequenceBuilder& steps, content::SequenceAction action) {
  steps.act(action.action(), [call = Call(action.action(), action.arguments())](
                                 SequenceContext& run) { call.make(run, Role::action); });
}

void add_blocking_action(SequenceBuilder& steps, content::SequenceAction action) {
  steps.step(action.action(), BlockingCall({action.action(), action.arguments()}));
}

void add_wait_until(SequenceBuilder& steps, content::SequenceWaitUntil wait) {
  steps.wait_until(
      wait.condition(),
      [call = Call(wait.condition(), wait.arguments())](SequenceContext& run) {
        return call.make(run, Role::condition);
      },
      wait.timeout() ? written_seconds(*wait.timeout()) : SequenceBuilder::never);
}

void add_publish(SequenceBuilder& steps, content::SequencePublish publish) {
  steps.act(publish.event(), [event = Id(publish.event())](SequenceContext& run) {
    Studio* studio = Studio::of(run);
    return studio != nullptr ? studio->publish(run, event) : Status();
  });
}

}  // namespace kiln::directing
