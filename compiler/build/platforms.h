// The platforms that a project can be built for: those built in, and those of its kiln.yaml.
#pragma once

#include <string_view>

#include "bake/platform.h"
#include "check/project.h"

namespace kiln {

/// The platform called `name`, or the default if that is empty. Throws `UsageError` if there is
/// none.
Platform choose_platform(const Project& project, std::string_view name);

}  // namespace kiln
