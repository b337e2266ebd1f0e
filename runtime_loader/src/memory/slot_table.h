// Live objects behind generational handles.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "kiln/id.h"
#include "memory/array.h"

namespace kiln {

/// Adding may move every object, so hold handles, not pointers, across it. Removing cannot fail.
template <class T, class HandleType>
class SlotTable {
 public:
  explicit SlotTable(Allocator& allocator) : slots_(allocator) {}

  /// Returns the null handle when memory is refused.
  [[nodiscard]] HandleType add(T object) {
    if (first_free_ == none) {
      if (slots_.size() == taken || !slots_.push({})) {
        return {};
      }
      first_free_ = static_cast<std::uint32_t>(slots_.size() - 1);
    }
    const std::uint32_t index = first_free_;
    Slot& slot = slots_[index];
    first_free_ = std::exchange(slot.next_free, taken);
    slot.object.emplace(std::move(object));
    ++size_;
    return {index, slot.generation};
  }

  /// Does nothing for a stale handle.
  void remove(HandleType handle) {
    if (find(handle) == nullptr) {
      return;
    }
    Slot& slot = slots_[handle.index];
    slot.object.reset();
    --size_;
    // A slot whose generations are used up is retired, so no handle ever comes back to life.
    slot.next_free = ++slot.generation != 0 ? std::exchange(first_free_, handle.index) : none;
  }

  /// Null for a null or stale handle.
  const T* find(HandleType handle) const {
    if (handle.index >= slots_.size()) {
      return nullptr;
    }
    const Slot& slot = slots_[handle.index];
    return slot.generation == handle.generation && slot.next_free == taken ? &*slot.object
                                                                           : nullptr;
  }
  T* find(HandleType handle) { return const_cast<T*>(std::as_const(*this).find(handle)); }

  /// The handle of what lives in slot `index`, which is below `slot_count()`; null if nothing.
  HandleType handle_at(std::uint32_t index) const {
    const Slot& slot = slots_[index];
    return slot.next_free == taken ? HandleType{index, slot.generation} : HandleType{};
  }
  /// What lives in slot `index`, which must be taken.
  const T& at(std::uint32_t index) const {
    assert(slots_[index].object);
    return *slots_[index].object;
  }
  T& at(std::uint32_t index) { return const_cast<T&>(std::as_const(*this).at(index)); }
  std::uint32_t slot_count() const { return static_cast<std::uint32_t>(slots_.size()); }
  std::uint32_t size() const { return size_; }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  /// The `next_free` of a slot in use. The optional's own flag would cost one more cache line.
  static constexpr std::uint32_t taken = none - 1;

  struct Slot {
    std::uint32_t generation = 1;
    std::uint32_t next_free = none;
    std::optional<T> object;
  };

  Array<Slot> slots_;
  std::uint32_t first_free_ = none;
  std::uint32_t size_ = 0;
};

}  // namespace kiln
