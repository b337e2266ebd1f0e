// Warns of a field that has no effect where it stands.
#pragma once

#include "check/definitions.h"

namespace kiln {

/// Warns of the fields of one definition.
struct IdleFields {
  const SourceDefinition* definition;
  Diagnostics* diagnostics;

  /// Warns if `field` is set. As with `When`, a child is not to blame for what its parent wrote.
  void warn(const Typed& record, std::string_view field, std::string_view where,
            std::string_view help) const;
};

}  // namespace kiln
