// The names by which a game refers to things: ids for content, handles for live objects.
#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln {

/// The id of a definition. The hash is its identity; the name is borrowed, and serves messages.
struct Id {
  std::uint64_t hash = 0;  ///< Zero for no definition.
  std::string_view name;   ///< May be empty.

  /// No definition.
  constexpr Id() = default;
  /// An id whose hash is known already.
  constexpr explicit Id(std::uint64_t known_hash, std::string_view known_name = {})
      : hash(known_hash), name(known_name) {}
  /// The id spelled `text`. The hash is 64-bit FNV-1a, and is part of the pack format.
  template <std::convertible_to<std::string_view> Text>
  constexpr Id(const Text& text) : hash(0xcbf29ce484222325), name(text) {
    for (const char letter : name) {
      hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    }
  }

  /// False for no definition.
  constexpr explicit operator bool() const { return hash != 0; }
  friend constexpr bool operator==(const Id& left, const Id& right) {
    return left.hash == right.hash;
  }
  /// By hash, and so not alphabetical.
  friend constexpr std::strong_ordering operator<=>(const Id& left, const Id& right) {
    return left.hash <=> right.hash;
  }
};

/// Names a live object. It is null when zeroed, and safe to use after its object is gone.
template <class Tag>
struct Handle {
  std::uint32_t index = 0;       ///< The object's slot, which others use after it.
  std::uint32_t generation = 0;  ///< Which of the slot's objects is meant.

  /// False for the null handle. A stale handle is still true: ask its owner whether it lives.
  constexpr explicit operator bool() const { return generation != 0; }
  friend constexpr auto operator<=>(Handle, Handle) = default;
};

}  // namespace kiln

/// Ids can be the keys of standard containers.
template <>
struct std::hash<kiln::Id> {
  std::size_t operator()(const kiln::Id& id) const noexcept {
    return static_cast<std::size_t>(id.hash);
  }
};

/// So can handles.
template <class Tag>
struct std::hash<kiln::Handle<Tag>> {
  std::size_t operator()(kiln::Handle<Tag> handle) const noexcept {
    return handle.index + std::size_t{handle.generation} * 0x9e3779b9U;
  }
};
