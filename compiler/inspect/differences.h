// What differs between two sets of packs, field by field. Fields are matched by name, so the two
// may come from different releases, or have different schemas.
#pragma once

#include <string>
#include <vector>

#include "diagnostics/json_writer.h"
#include "inspect/pack_set.h"

namespace kiln {

/// A value in a verified record.
struct PackedValue {
  const std::byte* slot = nullptr;  ///< Null if this side has no such field, key or item.
  TypeRef type;
  Tables* tables = nullptr;
};

struct FieldChange {
  enum class What : std::uint8_t {
    value,
    order,  ///< A map has the same keys in another order.
    data    ///< Something that `dump` leaves out, such as pixels. It is not shown.
  };

  std::string path;  ///< Like `Systems.core.Emission.Bursts[0].Count`.
  PackedValue before;
  PackedValue after;
  What what = What::value;
};

struct DefinitionChange {
  std::string_view id;
  std::string_view type_before;  ///< Empty if it was added.
  std::string_view type_after;   ///< Empty if it was removed.
  std::vector<FieldChange> fields;
};

/// In order of id. The result points into both sets. Throws `ContentError` if either is wrong.
std::vector<DefinitionChange> find_differences(PackSet& before, PackSet& after);

/// A line for each definition and field, then the totals.
std::string differences_as_text(const std::vector<DefinitionChange>& changes);
/// Writes one object.
void write_differences(const std::vector<DefinitionChange>& changes, JsonWriter& json);

/// The value as `dump` has it, on one line.
std::string one_line(const PackedValue& value);
/// The keys of a map, in its order.
std::vector<std::string_view> keys_of(const PackedValue& map);

}  // namespace kiln
