#include <cstdint>
#include <utility>

#include "kiln/sequence_events.h"
#include "memory/failure.h"
#include "memory/hash_map.h"
#include "memory/owned.h"

namespace kiln {
namespace sequencing {

using detail::Listener;

/// The subscribers of a bus. While it is busy none is unlinked or destroyed, and neither is the
/// board, so a delivery may go on whatever its handlers do.
class Switchboard {
 public:
  explicit Switchboard(Allocator& allocator) : allocator_(&allocator), lists_(allocator) {}

  [[nodiscard]] bool add(const void* type, Listener& listener, Subscription& token) {
    List* list = lists_.insert(key_of(type));
    if (list == nullptr) {
      return false;
    }
    listener.board_ = this;
    listener.type_ = type;
    listener.previous_ = list->last;
    (list->last != nullptr ? list->last->next_ : list->first) = &listener;
    list->last = &listener;
    listener.next_of_all_ = std::exchange(all_, &listener);
    listener.link_of_all_ = &all_;
    if (listener.next_of_all_ != nullptr) {
      listener.next_of_all_->link_of_all_ = &listener.next_of_all_;
    }
    listener.token_ = &token;
    token.listener_ = &listener;
    return true;
  }

  /// May destroy the board.
  void remove(Listener& listener) {
    silence(listener);
    ++depth_;
    leave();
  }

  /// May destroy the board.
  bool deliver(const void* type, const void* event) {
    const List* list = lists_.find(key_of(type));
    if (list == nullptr || list->first == nullptr) {
      return true;
    }
    if (depth_ >= EventBus::max_depth) {
      return false;
    }
    ++depth_;
    const Listener* last = list->last;
    for (Listener* listener = list->first;; listener = listener->next_) {
      if (listener->token_ != nullptr) {
        listener->hear(event);
      }
      if (listener == last) {
        break;
      }
    }
    leave();
    return true;
  }

  /// Ends every subscription, and destroys the board as soon as it is idle.
  void abandon() {
    abandoned_ = true;
    while (all_ != nullptr) {
      silence(*all_);
    }
    ++depth_;
    leave();
  }

 private:
  struct List {
    Listener* first = nullptr;
    Listener* last = nullptr;
  };

  static std::uint64_t key_of(const void* type) { return reinterpret_cast<std::uintptr_t>(type); }

  /// Moves a listener from `all_` to `gone_`.
  void silence(Listener& listener) {
    std::exchange(listener.token_, nullptr)->listener_ = nullptr;
    *listener.link_of_all_ = listener.next_of_all_;
    if (listener.next_of_all_ != nullptr) {
      listener.next_of_all_->link_of_all_ = listener.link_of_all_;
    }
    listener.next_of_all_ = std::exchange(gone_, &listener);
  }

  void leave() {
    // It stays busy meanwhile, since the destructor of a handler is the game's code too.
    while (depth_ == 1 && gone_ != nullptr) {
      Listener& listener = *std::exchange(gone_, gone_->next_of_all_);
      List& list = *lists_.find(key_of(listener.type_));
      (listener.previous_ != nullptr ? listener.previous_->next_ : list.first) = listener.next_;
      (listener.next_ != nullptr ? listener.next_->previous_ : list.last) = listener.previous_;
      listener.destroy(*allocator_);
    }
    if (--depth_ == 0 && abandoned_) {
      ReturnToAllocator<Switchboard>{allocator_}(this);
    }
  }

  Allocator* allocator_;
  HashMap<List> lists_;
  Listener* all_ = nullptr;   ///< Those that have a token.
  Listener* gone_ = nullptr;  ///< Those that have none, but are still in their lists.
  int depth_ = 0;
  bool abandoned_ = false;
};

}  // namespace sequencing

Subscription::Subscription(Subscription&& other) noexcept {
  *this = std::move(other);
}

Subscription& Subscription::operator=(Subscription&& other) noexcept {
  if (this != &other) {
    reset();
    listener_ = std::exchange(other.listener_, nullptr);
    if (listener_ != nullptr) {
      listener_->token_ = this;
    }
  }
  return *this;
}

void Subscription::reset() {
  if (listener_ != nullptr) {
    listener_->board_->remove(*listener_);
  }
}

void EventBus::clear() {
  while (board_ != nullptr) {
    std::exchange(board_, nullptr)->abandon();
  }
}

Result<Subscription> EventBus::add(const void* type, detail::Listener* listener) {
  if (listener != nullptr && board_ == nullptr) {
    board_ = make_owned<sequencing::Switchboard>(*allocator_, *allocator_).release();
  }
  // The listener points at its token, so that is made where the caller will find it.
  Result<Subscription> token = Subscription();
  if (listener == nullptr || board_ == nullptr || !board_->add(type, *listener, *token)) {
    if (listener != nullptr) {
      listener->destroy(*allocator_);
    }
    token = out_of_memory();
  }
  return token;
}

bool EventBus::deliver(const void* type, const void* event) {
  return board_->deliver(type, event);
}

}  // namespace kiln
