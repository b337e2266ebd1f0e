// Unity's colours and gradients, and their shortest spelling in Kiln.
#pragma once

#include <array>

#include "unity/property.h"
#include "unity/yaml_draft.h"

namespace kiln::unity {

/// Finite, but otherwise as Unity has it.
using Rgba = std::array<double, 4>;

/// From `r`, `g`, `b` and `a`, or from the packed `rgba` of old versions. White if it is absent.
Rgba read_color(const Property& property);

/// As a `Color`: hexadecimal, unless it is brighter than white. `source` is told if it has to be
/// brought into range.
Yaml spell_color(Rgba color, const Property& source);

/// A `MinMaxGradient` as a `ParticleColor`.
Yaml spell_varying_color(const Property& property);

}  // namespace kiln::unity
