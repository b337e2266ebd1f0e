// What can be learnt of a material's shader: from a table if it is one of Unity's own, and
// otherwise from its source.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "unity/asset_database.h"

namespace kiln::unity {

/// A word of ShaderLab's render state, such as `SrcAlpha`, or `[_Name]` for a material's property.
using StateWord = std::string;

struct Shader {
  std::string name;  ///< Empty if it was not found.
  /// It is the project's own, so that what it does to a pixel is unknown.
  bool is_custom = true;
  /// The properties that it reads; unset if that is unknown. A material also keeps those of every
  /// shader that it had before.
  std::optional<std::vector<std::string>> properties;
  StateWord source_factor;  ///< Both are empty if they are unknown.
  StateWord target_factor;
  StateWord culling = "Off";
  /// Its `_TintColor` is doubled, so that mid grey changes nothing.
  bool doubles_tint = false;
  bool is_lit = false;
  bool clips = false;  ///< It always discards what is below `_Cutoff`.
};

/// Never fails: what is unknown is left unset.
Shader describe_shader(const Reference& reference, const AssetDatabase& database);

/// Reads the text of a `.shader` file.
Shader read_shader_source(std::string_view text);

}  // namespace kiln::unity
