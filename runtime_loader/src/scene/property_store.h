// The properties of entities. An instance reads those of its prefab in place, and takes memory
// only for those that are set on it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "kiln/property.h"
#include "kiln/result.h"
#include "memory/array.h"
#include "memory/hash_map.h"

namespace kiln {

/// A name in up to three parts, which spares joining them.
struct PropertyName {
  PropertyName(std::string_view whole) : first(whole) {}
  PropertyName(std::string_view owner, std::string_view mark, std::string_view field)
      : first(owner), second(mark), third(field) {}

  std::size_t size() const { return first.size() + second.size() + third.size(); }
  char operator[](std::size_t at) const;
  /// Less than zero if the joined name sorts before `other`, zero if they are equal.
  int compare(const PropertyName& other) const;

  std::string_view first, second, third;
};

/// A name with a `/` is the runtime's own, and is not listed to the game: see resources.cpp.
inline bool is_own_name(std::string_view name) {
  return name.find('/') != std::string_view::npos;
}

/// Owners are the slots of entities.
class PropertyStore {
 public:
  static constexpr std::size_t max_name_size = 1024;

  explicit PropertyStore(Allocator& allocator)
      : owners_(allocator), cells_(allocator), by_key_(allocator) {}

  [[nodiscard]] bool grow_to(std::size_t count) {
    return count <= owners_.size() || owners_.resize(count);
  }
  /// `shared` is sorted by name, and must outlive the owner.
  void share(std::uint32_t owner, std::span<const NamedProperty> shared) {
    owners_[owner].shared = shared;
  }
  /// Forgets an owner's properties. Their memory serves later ones.
  void clear(std::uint32_t owner);

  /// Null if there is none.
  const Property* find(std::uint32_t owner, const PropertyName& name) const;
  /// `Entities::set_property`.
  Status set(std::uint32_t owner, std::string_view name, const Property& value);
  /// Sets any name to any value but a list or a record, and copies the text of both.
  [[nodiscard]] bool put(std::uint32_t owner, const PropertyName& name, const Property& value);

  /// Calls `visit(NamedProperty)` on the shared ones, and then on the others, oldest first.
  template <class Visit>
  void each(std::uint32_t owner, Visit visit) const {
    if (owner >= owners_.size()) {
      return;
    }
    for (const NamedProperty& shared : owners_[owner].shared) {
      visit(NamedProperty{shared.name, *find(owner, shared.name)});
    }
    for (std::uint32_t at = owners_[owner].first; at != none; at = cells_[at].next) {
      if (!cells_[at].hides_shared) {
        visit(cells_[at].property);
      }
    }
  }
  /// Folds an owner's properties into `seed`.
  std::uint64_t hash(std::uint32_t owner, std::uint64_t seed) const;

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  struct Owner {
    std::span<const NamedProperty> shared;
    std::uint32_t first = none;
    std::uint32_t last = none;
  };
  struct Cell {
    Array<char> name;
    Array<char> text;
    NamedProperty property;
    std::uint32_t next = none;
    bool hides_shared = false;
  };

  const Property* find_shared(std::uint32_t owner, const PropertyName& name) const;

  Array<Owner> owners_;
  Array<Cell> cells_;
  HashMap<std::uint32_t> by_key_;
  std::uint32_t first_free_ = none;
};

/// `value` as the type that the property `name` has, which is that of `present`.
Result<Property> fitted_property(std::string_view name, const Property& present,
                                 const Property& value);

}  // namespace kiln
