// Ties texts to their fonts before anything is encoded, so that the cache, the pack plan and the
// runtime need know nothing of either: the characters in use become part of a font's value, and
// the default font is a definition like any other, to which texts link.
#pragma once

#include "check/definitions.h"

namespace kiln {

/// Fills in each text's `Baked.Font`, and adds its characters to that font's `Characters`.
/// If a text names no font, it appends the default one, whose key has no place in any file.
/// The links of `all` must be resolved, and it must have room for one more.
void assign_fonts(std::vector<SourceDefinition>& all, const Project& project, Arena& arena);

}  // namespace kiln
