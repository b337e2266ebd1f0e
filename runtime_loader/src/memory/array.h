// A growable array on the host's allocator. The standard containers cannot report a refused
// allocation without exceptions, so the runtime uses this one.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include "kiln/allocator.h"

namespace kiln {

/// Each call that may grow returns false, and changes nothing, when memory is refused.
/// An array never gives memory back until it is destroyed, so a steady frame allocates nothing.
template <class T, std::size_t Alignment = 0>
class Array {
 public:
  explicit Array(Allocator& allocator) : allocator_(&allocator) {}
  Array(Array&& other) noexcept : allocator_(other.allocator_) { swap(other); }
  Array& operator=(Array&& other) noexcept {
    swap(other);
    return *this;
  }
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;
  ~Array() {
    clear();
    release();
  }

  /// Makes room for `count` items in all, at least doubling when it must grow.
  [[nodiscard]] bool reserve(std::size_t count) {
    return count <= capacity_ || reallocate(std::max(count, capacity_ * 2));
  }
  /// New items are value-initialised.
  [[nodiscard]] bool resize(std::size_t count) {
    if (!reserve(count)) {
      return false;
    }
    truncate(count);
    std::uninitialized_value_construct(items_ + size_, items_ + count);
    size_ = count;
    return true;
  }
  [[nodiscard]] bool push(T item) {
    if (!reserve(size_ + 1)) {
      return false;
    }
    push_reserved(std::move(item));
    return true;
  }
  /// Adds an item for which `reserve` has made room.
  T& push_reserved(T item) {
    assert(size_ < capacity_);
    return *std::construct_at(items_ + size_++, std::move(item));
  }
  void pop() { truncate(size_ - 1); }
  /// Keeps at most the first `count` items.
  void truncate(std::size_t count) {
    if (count < size_) {
      std::destroy(items_ + count, items_ + size_);
      size_ = count;
    }
  }
  void clear() { truncate(0); }
  void swap(Array& other) noexcept {
    std::swap(allocator_, other.allocator_);
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  T& operator[](std::size_t index) {
    assert(index < size_);
    return items_[index];
  }
  const T& operator[](std::size_t index) const {
    assert(index < size_);
    return items_[index];
  }
  T& back() { return (*this)[size_ - 1]; }
  const T& back() const { return (*this)[size_ - 1]; }
  T* data() { return items_; }
  const T* data() const { return items_; }
  T* begin() { return items_; }
  T* end() { return items_ + size_; }
  const T* begin() const { return items_; }
  const T* end() const { return items_ + size_; }
  std::size_t size() const { return size_; }
  std::size_t capacity() const { return capacity_; }
  bool empty() const { return size_ == 0; }
  Allocator& allocator() const { return *allocator_; }

 private:
  static constexpr std::size_t alignment() { return std::max(Alignment, alignof(T)); }
  // NOLINTNEXTLINE(bugprone-sizeof-expression): `T` may well be a pointer.
  static constexpr std::size_t item_size() { return sizeof(T); }

  bool reallocate(std::size_t capacity) {
    if (capacity > PTRDIFF_MAX / item_size()) {
      return false;
    }
    auto* items = static_cast<T*>(allocator_->allocate(capacity * item_size(), alignment()));
    if (items == nullptr) {
      return false;
    }
    std::uninitialized_move(items_, items_ + size_, items);
    std::destroy(items_, items_ + size_);
    release();
    items_ = items;
    capacity_ = capacity;
    return true;
  }
  void release() {
    if (items_ != nullptr) {
      allocator_->release(items_, capacity_ * item_size(), alignment());
    }
  }

  Allocator* allocator_;
  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace kiln
