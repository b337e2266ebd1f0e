// Views read a pack's records in place. A view is a pointer: it is cheap to copy, and valid while
// its pack is mounted. The classes in `kiln/content/` and a game's generated header build on these.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include "kiln/geometry.h"
#include "kiln/id.h"
#include "kiln/layout.h"

namespace kiln {

/// The id of a definition that is known to be a `T`.
template <class T>
struct Link : Id {
  using Id::Id;
};

/// Names a run of bytes in a pack, such as a vertex buffer, by the hash of its content.
struct Blob {
  std::uint64_t hash = 0;  ///< Zero for no bytes.
};

/// A point on a curve. Without tangents, it is joined to its neighbours by lines.
struct CurveKey {
  float time = 0;
  float value = 0;
  float in_tangent = 0;
  float out_tangent = 0;
  std::uint32_t has_tangents = 0;  ///< 0 or 1.
};

/// A point on a gradient.
struct GradientKey {
  float time = 0;
  Color color;
};

/// One or more keys in order of time. Two keys at one time make a step.
using Curve = std::span<const CurveKey>;
/// One or more keys in order of time. Two keys at one time make a step.
using Gradient = std::span<const GradientKey>;

namespace layout {

/// The plain value at `at`.
template <class T>
T load(const std::byte* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

/// What the offset at `at` points to. An offset counts from its own position.
inline const std::byte* follow(const std::byte* at) {
  return at + load<std::uint32_t>(at);
}

/// The size of the slot that holds a `T`, and how to read it.
template <class T>
struct Slot {
  static constexpr std::uint32_t size = sizeof(T);
  static T read(const std::byte* at) { return load<T>(at); }
};

}  // namespace layout

/// The base of every record's view. One made from nothing reads each field as its fallback.
class Record {
 public:
  Record() = default;
  /// A view of verified bytes.
  explicit Record(const std::byte* bytes) : bytes_(bytes) {}

 protected:
  /// The field at `offset` in the block of `type`, which has `depth` bases.
  template <class T>
  T read_field(const layout::Type& type, int depth, std::uint32_t offset) const {
    const std::byte* block = bytes_;
    for (; block != nullptr && depth > 0; --depth) {
      block = layout::follow(block);
    }
    if (block == nullptr || offset >= layout::load<std::uint32_t>(block)) {
      block = reinterpret_cast<const std::byte*>(type.fallback);
    }
    return layout::Slot<T>::read(block + offset);
  }

 private:
  const std::byte* bytes_ = nullptr;
};

/// The base of every union's view.
class Choice {
 public:
  /// A view of a verified slot.
  explicit Choice(const std::byte* slot) : slot_(slot) {}

 protected:
  /// The number of the case that is held.
  std::uint32_t held_case() const { return layout::load<std::uint32_t>(slot_); }
  /// The value, if case `number` is the one held.
  template <class T>
  std::optional<T> read_case(std::uint32_t number) const {
    if (held_case() != number) {
      return std::nullopt;
    }
    return layout::Slot<T>::read(layout::follow(slot_ + 4));
  }

 private:
  const std::byte* slot_;
};

/// A list of values.
template <class T>
class List {
 public:
  /// Steps through a list in a range `for`.
  struct Iterator {
    const std::byte* at;
    T operator*() const { return layout::Slot<T>::read(at); }
    Iterator& operator++() {
      at += layout::Slot<T>::size;
      return *this;
    }
    friend bool operator==(Iterator, Iterator) = default;
  };

  List() = default;
  /// A view of a verified slot.
  explicit List(const std::byte* slot)
      : items_(layout::follow(slot)), size_(layout::load<std::uint32_t>(slot + 4)) {}

  std::uint32_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  /// `index` must be below `size()`.
  T operator[](std::size_t index) const {
    return layout::Slot<T>::read(items_ + index * layout::Slot<T>::size);
  }
  Iterator begin() const { return {items_}; }
  Iterator end() const { return {items_ + std::size_t{size_} * layout::Slot<T>::size}; }
  /// The items as they lie in the pack. For 32-bit numbers, enums, vectors and colours.
  std::span<const T> span() const {
    static_assert(alignof(T) == 4 && sizeof(T) == layout::Slot<T>::size);
    return {reinterpret_cast<const T*>(items_), size_};
  }

 private:
  const std::byte* items_ = nullptr;
  std::uint32_t size_ = 0;
};

/// One entry of a `Map`.
template <class T>
struct Entry {
  std::string_view key;
  T value;
};

/// Values by name, in the order in which they were written.
template <class T>
class Map : public List<Entry<T>> {
 public:
  using List<Entry<T>>::List;

  /// The value named `key`, found by a linear search.
  std::optional<T> find(std::string_view key) const {
    for (const Entry<T> entry : *this) {
      if (entry.key == key) {
        return entry.value;
      }
    }
    return std::nullopt;
  }
};

/// A verified definition of any type.
struct Definition {
  Id id;                               ///< Its name lives in the pack.
  const layout::Type* type = nullptr;  ///< Null for no definition.
  const std::byte* bytes = nullptr;    ///< Its record.

  /// As content spells it, such as "GameDataUnit"; empty for no definition.
  std::string_view type_name() const { return type != nullptr ? type->name : ""; }
  /// Whether it is a `T`, or of a type that extends `T`.
  template <class T>
  bool is() const {
    return type != nullptr && type->is_a(T::layout_type);
  }
  /// Its view, if it is a `T`.
  template <class T>
  std::optional<T> as() const {
    return is<T>() ? std::optional<T>(T(bytes)) : std::nullopt;
  }
};

namespace layout {

template <>
struct Slot<bool> {
  static constexpr std::uint32_t size = 4;
  static bool read(const std::byte* at) { return load<std::uint32_t>(at) != 0; }
};

template <>
struct Slot<std::string_view> {
  static constexpr std::uint32_t size = 8;
  static std::string_view read(const std::byte* at) {
    return {reinterpret_cast<const char*>(follow(at)), load<std::uint32_t>(at + 4)};
  }
};

template <class Key>
struct Slot<std::span<const Key>> {
  static constexpr std::uint32_t size = 8;
  static std::span<const Key> read(const std::byte* at) { return List<Key>(at).span(); }
};

template <class T>
struct Slot<Link<T>> {
  static constexpr std::uint32_t size = 16;
  static Link<T> read(const std::byte* at) {
    return Link<T>(load<std::uint64_t>(at), Slot<std::string_view>::read(at + 8));
  }
};

template <class T>
struct Slot<std::optional<T>> {
  static constexpr std::uint32_t size = 4;
  static std::optional<T> read(const std::byte* at) {
    if (load<std::uint32_t>(at) == 0) {
      return std::nullopt;
    }
    return Slot<T>::read(follow(at));
  }
};

template <class T>
struct Slot<Entry<T>> {
  static constexpr std::uint32_t size = 8 + Slot<T>::size;
  static Entry<T> read(const std::byte* at) {
    return {Slot<std::string_view>::read(at), Slot<T>::read(at + 8)};
  }
};

template <class T>
  requires std::is_base_of_v<Record, T>
struct Slot<T> {
  static constexpr std::uint32_t size = 4;
  static T read(const std::byte* at) { return T(follow(at)); }
};

template <class T>
  requires std::is_base_of_v<Choice, T>
struct Slot<T> {
  static constexpr std::uint32_t size = 8;
  static T read(const std::byte* at) { return T(at); }
};

template <class T>
struct Slot<List<T>> {
  static constexpr std::uint32_t size = 8;
  static List<T> read(const std::byte* at) { return List<T>(at); }
};

template <class T>
struct Slot<Map<T>> {
  static constexpr std::uint32_t size = 8;
  static Map<T> read(const std::byte* at) { return Map<T>(at); }
};

}  // namespace layout

/// Whether `flags` has every bit of `wanted`.
template <class Flags>
  requires std::is_enum_v<Flags>
constexpr bool has_flags(Flags flags, Flags wanted) {
  const auto bits = static_cast<std::uint32_t>(wanted);
  return (static_cast<std::uint32_t>(flags) & bits) == bits;
}

}  // namespace kiln
