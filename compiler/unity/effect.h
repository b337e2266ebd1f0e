// A prefab's particle systems as one `GameDataParticle`.
#pragma once

#include "unity/hierarchy.h"
#include "unity/library.h"

namespace kiln::unity {

/// `hierarchy` has a system or more. What they are drawn with goes into `library`.
Yaml convert_effect(const Hierarchy& hierarchy, Library& library);

/// Puts `effect` before the compiler, and takes out what that refuses, with a warning each. Throws
/// a `Refusal` if that is not enough.
void fit_to_limits(Yaml& effect, const Hierarchy& hierarchy);

}  // namespace kiln::unity
