// Whether a `PropertyValue` fits the place that it is written for.
#pragma once

#include "types/typed.h"

namespace kiln {

/// Whether `visit` is the record that a `Copy` holds.
bool is_copy(const Visit& visit);

/// Whether a value of the case `written` may replace one of the case `wanted`.
bool can_stand_for(std::string_view written, std::string_view wanted);

/// Reports that `property`, which is called `name`, should have been of the case `wanted`.
Diagnostic& report_wrong_property(const Typed& property, std::string_view name,
                                  std::string_view wanted, Diagnostics& diagnostics);

}  // namespace kiln
