// The checks of what one layer says of one entity: its name, transform, properties and behaviours.
#pragma once

#include "rules/idle_fields.h"
#include "rules/layered_entity.h"

namespace kiln {

class EntityFields {
 public:
  EntityFields(Arena& arena, Diagnostics& diagnostics) : arena_(arena), diagnostics_(diagnostics) {}

  /// Reports a name that no path could hold.
  void check_name(std::string_view name, Span span);

  /// Checks `layer`, an `EntityOverride` in `definition`, against `entity`, and adds its properties
  /// and behaviours to that. Its children are left to the caller.
  void apply(const Typed& layer, const SourceDefinition& definition, LayeredEntity& entity);

  /// The names in `table` to suggest from. None once very many have been compared, so that a mass
  /// renaming is still reported quickly.
  template <class T>
  std::vector<std::string_view> candidates(const LayeredEntity& entity,
                                           LayeredEntity::ByName<T> LayeredEntity::*table) {
    auto names = compared_ < 2'000'000 ? entity.names(table) : std::vector<std::string_view>();
    compared_ += names.size();
    return names;
  }

 private:
  void check_transform(const Typed& layer, std::string_view kind, const IdleFields& idle);
  void apply_property(const Typed& property, LayeredEntity& entity);
  void apply_behaviour(const Typed& behaviour, LayeredEntity& entity);

  Arena& arena_;
  Diagnostics& diagnostics_;
  std::size_t compared_ = 0;
};

}  // namespace kiln
