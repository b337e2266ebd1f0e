// How a step of content names an entity. The compiler checks by the same rules.
#pragma once

#include <string_view>

namespace kiln::directing {

/// The `Name` of the `Spawn` that a reference such as `Rocket/Nozzle` starts from. It is empty for
/// a path from the source (`.`, `./Lid`, `../Door`) or from the root (`/Camp`).
constexpr std::string_view spawn_name_in(std::string_view reference) {
  const std::string_view first = reference.substr(0, reference.find('/'));
  return first == "." || first == ".." ? std::string_view() : first;
}

}  // namespace kiln::directing
