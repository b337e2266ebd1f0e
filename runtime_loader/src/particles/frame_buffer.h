// Room for one list of a frame. It grows when effects are created, never while a frame is written,
// and growing leaves the list that the game is still reading where it is.
#pragma once

#include <span>
#include <type_traits>

#include "memory/array.h"

namespace kiln::particles {

template <class T>
class FrameBuffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  explicit FrameBuffer(Allocator& allocator) : room_(allocator), shown_(allocator) {}

  [[nodiscard]] bool reserve(std::size_t count) {
    if (count <= room_.capacity()) {
      return true;
    }
    Array<T, 64> larger(room_.allocator());
    if (!larger.reserve(std::max(count, room_.capacity() * 2))) {
      return false;
    }
    room_.swap(larger);
    if (std::exchange(room_is_shown_, false)) {
      shown_.swap(larger);
    }
    return true;
  }

  /// Room for all that was reserved. The last frame's list is no longer valid.
  T* begin_frame() {
    room_is_shown_ = true;
    return room_.data();
  }

 private:
  Array<T, 64> room_;
  Array<T, 64> shown_;
  bool room_is_shown_ = false;
};

}  // namespace kiln::particles
