// An entity as it is after the prefabs that it lies in have been laid over one another. A layer
// holds only what it changes and shares the rest, so nothing is ever expanded.
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "types/typed.h"

namespace kiln {

struct LayeredEntity {
  template <class T>
  using ByName = std::unordered_map<std::string_view, T*>;

  const LayeredEntity* under = nullptr;  ///< The same entity in the prefab that is instanced.
  std::string_view kind;                 ///< An `EntityKind`; empty if an error hides it.
  Span key;                              ///< Where it is first named.
  bool is_hidden = false;                ///< It instances a prefab of which nothing is known.
  ByName<LayeredEntity> children;
  ByName<const Value> properties;  ///< The value that gives each its type.
  ByName<const Value> behaviours;  ///< Each one's record, with what the layers under it wrote.

  /// What the topmost layer that has `name` in `table` has there. Null if none has it.
  template <class T>
  T* find(ByName<T> LayeredEntity::*table, std::string_view name) const {
    for (const LayeredEntity* layer = this; layer != nullptr; layer = layer->under) {
      if (const auto found = (layer->*table).find(name); found != (layer->*table).end()) {
        return found->second;
      }
    }
    return nullptr;
  }

  /// The names in `table` of all layers, in order.
  template <class T>
  std::vector<std::string_view> names(ByName<T> LayeredEntity::*table) const {
    std::vector<std::string_view> all;
    for (const LayeredEntity* layer = this; layer != nullptr; layer = layer->under) {
      for (const auto& entry : layer->*table) {
        all.push_back(entry.first);
      }
    }
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
  }
};

}  // namespace kiln
