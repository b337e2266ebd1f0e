// What `kiln check` demands of an effect's values beyond what the verifier's tables say. An effect
// built in code must keep it too: prewarming and trails take a range's `Max` for its greatest.
#pragma once

#include "kiln/result.h"
#include "kiln/view.h"

namespace kiln::particles {

/// Fails if a verified record of `type` holds a lower bound above its upper one, or a colour or a
/// gradient's time that is out of range.
Status check_value_rules(const std::byte* record, const layout::Type& type);

}  // namespace kiln::particles
