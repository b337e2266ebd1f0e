// The ids and asset files that a packed definition names.
#pragma once

#include <string_view>
#include <vector>

#include "inspect/pack_set.h"

namespace kiln {

/// One link or path.
struct Reference {
  std::string_view name;
  std::string_view field;  ///< The nearest field or case that holds it.
  bool is_file = false;
};

/// In the order of the schema's fields.
std::vector<Reference> references_of(const PackedDefinition& definition, Tables& tables);

}  // namespace kiln
