// A bus of typed events, by which sequences tell the game and one another what has happened.
#pragma once

#include <string_view>
#include <utility>

#include "kiln/allocator.h"
#include "kiln/result.h"
#include "kiln/sequence_step.h"

namespace kiln {

class Subscription;

namespace sequencing {
class Switchboard;
}

namespace detail {

/// A node of a bus's list of subscribers.
class Listener : public Erased {
 public:
  virtual void hear(const void* event) = 0;

 private:
  friend class kiln::Subscription;
  friend class sequencing::Switchboard;
  sequencing::Switchboard* board_ = nullptr;
  const void* type_ = nullptr;
  Subscription* token_ = nullptr;  ///< Null once it has unsubscribed.
  Listener* previous_ = nullptr;   ///< Among those of its type.
  Listener* next_ = nullptr;
  Listener** link_of_all_ = nullptr;  ///< What points to it among those of all types.
  Listener* next_of_all_ = nullptr;
};

template <class Message, class Handler>
class ListenerOf final : public Listener {
 public:
  explicit ListenerOf(Handler handler) : handler_(std::move(handler)) {}
  void hear(const void* event) override { handler_(*static_cast<const Message*>(event)); }

 private:
  Handler handler_;
};

}  // namespace detail

/// A handler or a binding lasts as long as this token. Either it or its bus may go first.
class [[nodiscard]] Subscription {
 public:
  /// Subscribed to nothing.
  Subscription() = default;
  Subscription(Subscription&& other) noexcept;
  /// Ends the subscription that it held.
  Subscription& operator=(Subscription&& other) noexcept;
  ~Subscription() { reset(); }

  /// Ends it now, even during a delivery: the handler is not called again.
  void reset();
  /// False once it has ended, or its bus has gone.
  explicit operator bool() const { return listener_ != nullptr; }

 private:
  friend class sequencing::Switchboard;
  detail::Listener* listener_ = nullptr;
};

/// Any type can be an event. A handler may subscribe, unsubscribe, publish, or destroy the bus.
class EventBus {
 public:
  /// Handlers may publish within one another this deep.
  static constexpr int max_depth = 64;

  /// It allocates only to subscribe.
  explicit EventBus(Allocator& allocator = system_allocator()) : allocator_(&allocator) {}
  EventBus(const EventBus&) = delete;
  EventBus& operator=(const EventBus&) = delete;
  ~EventBus() { clear(); }

  /// Calls `handler(const Message&)` for each event of that type that is published from now on.
  template <class Message, class Handler>
  Result<Subscription> subscribe(Handler handler) {
    using Listener = detail::ListenerOf<Message, Handler>;
    return add(detail::type_key<Message>,
               detail::Erased::create<Listener>(*allocator_, std::move(handler)));
  }
  /// Calls the handlers now, in the order in which they subscribed. Beyond `max_depth` it calls
  /// none, and returns false.
  template <class Message>
  bool publish(const Message& event) {
    return board_ == nullptr || deliver(detail::type_key<Message>, &event);
  }

 private:
  friend class sequencing::Engine;
  void clear();
  Result<Subscription> add(const void* type, detail::Listener* listener);
  bool deliver(const void* type, const void* event);

  Allocator* allocator_;
  sequencing::Switchboard* board_ = nullptr;
};

/// Something that sets sequences off, such as the edge of a zone. See `SequenceRunner::bind`.
class TriggerSource {
 public:
  /// Its bindings end when it does.
  explicit TriggerSource(Allocator& allocator = system_allocator()) : bus_(allocator) {}

  /// Plays each sequence that is bound to it, for `source`.
  void fire(SequenceSource source = {}) { bus_.publish(source); }

 private:
  friend class SequenceRunner;
  EventBus bus_;
};

/// A runner publishes this when a step fails or times out, or when it is misused.
struct SequenceWarning {
  SequenceRun run;           ///< Null if it concerns no run.
  SequenceSource source;     ///< The run's.
  std::string_view message;  ///< Valid during the delivery.
};

/// A runner publishes this after a sequence's clean-up and callbacks.
struct SequenceEnded {
  SequenceRun run;            ///< Which run.
  SequenceSource source;      ///< Who it was played for.
  std::string_view sequence;  ///< Its name, valid during the delivery.
  SequenceEnd end;            ///< How it ended.
  bool nested;                ///< It was a step of another sequence, whose run this is.
};

}  // namespace kiln
