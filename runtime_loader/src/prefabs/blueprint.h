// A prefab with all that it nests and overrides worked out, so that instantiating is one loop.
// It owns its text and values, and its instances read them in place: they outlive any pack.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "kiln/entities.h"
#include "kiln/property.h"
#include "kiln/view.h"
#include "memory/hash_map.h"
#include "memory/owned.h"
#include "pack/record_writer.h"

namespace kiln {

class Catalog;
struct Blueprint;

/// One entity of a blueprint.
struct EntityPlan {
  static constexpr std::uint32_t none = UINT32_MAX;

  Blueprint* blueprint = nullptr;
  std::uint32_t parent = none;  ///< An earlier plan.
  std::uint32_t owner = none;   ///< The root of the prefab that wrote it.
  std::string_view name;
  EntityKind kind = EntityKind::spatial;
  Transform transform;
  Id unit;
  Id scope;
  std::span<const NamedProperty> properties;  ///< Sorted by name.
  std::span<const std::string_view> behaviours;
};

struct Blueprint {
  explicit Blueprint(Allocator& allocator)
      : plans(allocator),
        properties(allocator),
        behaviours(allocator),
        text(allocator),
        values(allocator) {}

  Id id;
  Array<EntityPlan> plans;
  Array<NamedProperty> properties;
  Array<std::string_view> behaviours;
  Array<char> text;
  RecordWriter values;
  std::size_t users = 0;    ///< Its live entities, and the calls that are making more.
  bool is_current = false;  ///< It is what its id means now.
};

/// Makes blueprints on demand, and keeps each while it is current or has users.
class Blueprints {
 public:
  Blueprints(Allocator& allocator, Catalog& catalog)
      : catalog_(catalog), current_(allocator), by_id_(allocator) {}
  Blueprints(const Blueprints&) = delete;
  Blueprints& operator=(const Blueprints&) = delete;
  ~Blueprints() { forget(); }

  /// Of a prefab, level, unit, scope or actor. The caller becomes a user.
  Result<Blueprint*> acquire(Id id);
  /// Of a verified prefab that no pack holds, and whose links are prepared. Likewise.
  Result<Blueprint*> acquire_unlisted(const Definition& definition);
  void release(Blueprint& blueprint);
  /// None is current any more.
  void forget();

 private:
  Result<Blueprint*> build(const Definition& definition);
  void drop_if_unused(Blueprint& blueprint);

  Catalog& catalog_;
  Array<Blueprint*> current_;
  HashMap<Blueprint*> by_id_;
};

}  // namespace kiln
