// The adapters between a game's callables and the steps that `SequenceBuilder` keeps.
#pragma once

#include <new>
#include <type_traits>
#include <utility>

#include "kiln/detail/sequence_erasure.h"
#include "kiln/sequence_events.h"
#include "kiln/sequence_step.h"

namespace kiln::detail {

/// What a step or a callback does. `state` is the run's memory for it.
class Operation : public Erased {
 public:
  /// After false, nothing else is called.
  virtual bool begin(SequenceContext& /*run*/, void* /*state*/) const { return true; }
  /// True when it is done.
  virtual bool update(SequenceContext& run, void* state) const = 0;
  virtual void end(SequenceContext& /*run*/, void* /*state*/, bool /*cancelled*/) const {}
};

/// Calls `function`, with the context if it takes one.
template <class Function, class... Extra>
decltype(auto) call(const Function& function, SequenceContext& run, Extra... extra) {
  if constexpr (std::is_invocable_v<const Function&, SequenceContext&, Extra...>) {
    return function(run, extra...);
  } else {
    static_assert(std::is_invocable_v<const Function&, Extra...>,
                  "a step takes a SequenceContext& or leaves it out, and cannot be mutable, since "
                  "all runs share it: keep what changes in the run's state");
    return function(extra...);
  }
}

/// Calls a function that returns nothing or a `Status`. False if it failed.
template <class Function, class... Extra>
bool perform(const Function& function, SequenceContext& run, Extra... extra) {
  if constexpr (std::is_void_v<decltype(detail::call(function, run, extra...))>) {
    detail::call(function, run, extra...);
    return true;
  } else {
    return run.check(detail::call(function, run, extra...));
  }
}

inline bool is_done(SequenceContext& /*run*/, bool answer) {
  return answer;
}
inline bool is_done(SequenceContext& run, const Result<bool>& answer) {
  return answer ? *answer : run.check(answer.status());
}

Status published_too_deep();

template <class Message>
Status publish(SequenceContext& run, const Message& event) {
  return run.events().publish(event) ? Status() : published_too_deep();
}

/// Reports that a wait has timed out, if it has.
bool times_out(SequenceContext& run, double timeout);

/// A step without state. `Update` takes the context, and returns whether it is done.
template <class Update>
class Stateless final : public Operation {
 public:
  explicit Stateless(Update body) : update_(std::move(body)) {}
  bool update(SequenceContext& run, void* /*state*/) const override { return update_(run); }

 private:
  Update update_;
};

/// A `SequenceStep`.
template <class Step>
class Stateful final : public Operation {
 public:
  using State = typename Step::State;

  explicit Stateful(Step step) : step_(std::move(step)) {}
  bool begin(SequenceContext& run, void* state) const override {
    if (run.check(base().start(run, *::new (state) State()))) {
      return true;
    }
    end(run, state, false);
    return false;
  }
  bool update(SequenceContext& run, void* state) const override {
    return is_done(run, base().update(run, *static_cast<State*>(state)));
  }
  void end(SequenceContext& run, void* state, bool cancelled) const override {
    if (cancelled) {
      base().cancel(run, *static_cast<State*>(state));
    }
    static_cast<State*>(state)->~State();
  }

 private:
  const SequenceStep<State>& base() const { return step_; }

  Step step_;
};

struct NoState {};

template <class Action, class Condition>
class BlockingStep final : public SequenceStep<NoState> {
 public:
  BlockingStep(Action action, Condition done)
      : action_(std::move(action)), done_(std::move(done)) {}
  Status start(SequenceContext& run, NoState& /*state*/) const override {
    detail::perform(action_, run);
    return {};
  }
  Result<bool> update(SequenceContext& run, NoState& /*state*/) const override {
    return detail::call(done_, run);
  }

 private:
  Action action_;
  Condition done_;
};

template <class Task, class Start>
class TaskStep final : public SequenceStep<Task> {
 public:
  explicit TaskStep(Start make) : start_(std::move(make)) {}
  Status start(SequenceContext& run, Task& task) const override {
    task = detail::call(start_, run);
    return {};
  }
  Result<bool> update(SequenceContext& /*run*/, Task& task) const override {
    if (!task.done()) {
      return false;
    }
    const Status status = task.status();
    return status ? Result<bool>(true) : Result<bool>(status);
  }

 private:
  Start start_;
};

}  // namespace kiln::detail
