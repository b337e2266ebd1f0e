// What a step of an action sequence sees of its run, and how a game writes a step of its own.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "kiln/detail/sequence_erasure.h"
#include "kiln/id.h"
#include "kiln/result.h"

namespace kiln {

class EventBus;
class SequenceRunner;

namespace sequencing {
class Engine;
class Interpreter;
struct Instruction;
struct Run;
}  // namespace sequencing

/// One playing of a sequence. A runner never gives out the same handle twice.
using SequenceRun = Handle<struct SequenceRunTag>;

/// Who a run is played for: a handle such as an `Entity`, a pointer, or nobody. Pointers to one
/// address are one source, whatever their types.
class SequenceSource {
 public:
  /// Nobody.
  SequenceSource() = default;
  /// The null handle is nobody.
  template <class Tag>
  SequenceSource(Handle<Tag> handle) {
    if (handle) {
      type_ = type_of<Handle<Tag>>();
      bits_ = std::bit_cast<std::uint64_t>(handle);
    }
  }
  /// Null is nobody. The runner never reads the object.
  template <class T>
  SequenceSource(T* object) {
    if (object != nullptr) {
      type_ = type_of<T*>();
      bits_ = reinterpret_cast<std::uintptr_t>(object);
    }
  }

  /// The handle or pointer, as in `as<Entity>()` or `as<Player*>()`; null if it was given as
  /// another type.
  template <class T>
  T as() const {
    if constexpr (std::is_pointer_v<T>) {
      using Mutable = std::remove_const_t<std::remove_pointer_t<T>>*;
      const bool fits = type_ == type_of<T>() || type_ == type_of<Mutable>();
      return fits ? std::bit_cast<T>(static_cast<std::uintptr_t>(bits_)) : nullptr;
    } else {
      return type_ == type_of<T>() ? std::bit_cast<T>(bits_) : T{};
    }
  }
  /// False for nobody.
  explicit operator bool() const { return type_ != 0; }
  /// Equal sources have equal hashes.
  std::uint64_t hash() const { return bits_; }
  friend bool operator==(SequenceSource left, SequenceSource right) {
    return left.bits_ == right.bits_ &&
           (left.type_ == right.type_ || (left.type_ & right.type_ & 1U) != 0);
  }

 private:
  /// Odd for a pointer.
  template <class T>
  static std::uintptr_t type_of() {
    return reinterpret_cast<std::uintptr_t>(detail::type_key<T>) + (std::is_pointer_v<T> ? 1 : 0);
  }

  std::uintptr_t type_ = 0;
  std::uint64_t bits_ = 0;
};

/// How a run ended. All but the first two are ways of being cancelled.
enum class SequenceEnd : std::uint8_t {
  none,         ///< It has not, or there is no such run.
  completed,    ///< Its last step is done.
  stopped,      ///< By `stop` or `stop_all`.
  replaced,     ///< By a newer run, under `Concurrency::replace_per_source`.
  failed,       ///< One of its steps failed.
  source_gone,  ///< Its source was destroyed.
  runner_gone,  ///< Its runner was destroyed.
};

/// What a step or a callback is given. It is valid only during that call.
class SequenceContext {
 public:
  SequenceContext(const SequenceContext&) = delete;
  SequenceContext& operator=(const SequenceContext&) = delete;

  /// The run's handle.
  SequenceRun handle() const;
  /// Who it was played for.
  SequenceSource source() const;
  /// The name of the sequence that this step is written in.
  std::string_view sequence() const;
  /// In clean-up and callbacks, how the sequence ended.
  SequenceEnd end() const { return end_; }

  /// The seconds since this step began.
  double elapsed() const;
  /// The part of `elapsed` that passed in this tick.
  double delta() const;
  /// Whether the step has lasted that long. If it is done for that reason, what is left of the
  /// tick carries into the next step.
  bool lasted(double seconds);
  /// How much of that time has passed, from 0 to 1. It is exactly 1 once the step has `lasted`.
  float fraction(double seconds) const;

  /// This run's own `T`, which this sequence or one around it `keeps`; otherwise null.
  template <class T>
  T* state() const {
    return static_cast<T*>(find_state(detail::type_key<T>));
  }
  /// What the runner was given to `provide` for that interface, or null.
  template <class Service>
  Service* service() const {
    return static_cast<Service*>(find_service(detail::type_key<Service>));
  }
  /// The runner that plays it.
  SequenceRunner& runner() const;
  /// The runner's bus.
  EventBus& events() const;

  /// Publishes a `SequenceWarning` that names the sequence and the step.
  void warn(std::string_view message) const;
  /// The same as returning `status` from the step: a failure is reported, and cancels the run.
  /// Returns whether it is a success.
  bool check(const Status& status) const;

 private:
  friend class sequencing::Interpreter;
  SequenceContext(sequencing::Engine& engine, sequencing::Run& run,
                  const sequencing::Instruction& step, double began)
      : engine_(&engine), run_(&run), step_(&step), began_(began) {}
  void* find_state(const void* type) const;
  void* find_service(const void* type) const;

  sequencing::Engine* engine_;
  sequencing::Run* run_;
  const sequencing::Instruction* step_;
  double began_;
  double lasted_ = -1;  ///< The longest time that `lasted` has agreed to.
  SequenceEnd end_ = SequenceEnd::none;
};

/// The base of a game's own step. All runs share the step, so it is constant: what changes belongs
/// in its `State`, which is value-initialised each time that it starts and destroyed when it ends.
template <class StateType>
class SequenceStep {
 public:
  /// What each run keeps while it is in this step.
  using State = StateType;

  /// Called once. After a failure nothing else is.
  virtual Status start(SequenceContext& /*run*/, State& /*state*/) const { return {}; }
  /// Called straight after `start` and then once a tick, until it returns true or fails.
  virtual Result<bool> update(SequenceContext& run, State& state) const = 0;
  /// Called if the run is cancelled in this step, before the sequence's own clean-up.
  virtual void cancel(SequenceContext& /*run*/, State& /*state*/) const {}

 protected:
  ~SequenceStep() = default;
};

}  // namespace kiln
