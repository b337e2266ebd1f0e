// The checks of ids and links that a part of a project cannot make, made on the whole table.
#pragma once

#include "build/definition_table.h"
#include "types/schema.h"

namespace kiln {

/// Whether each id is unique, each link has a target that fits, and nothing contains itself or lies
/// too deep. It does not say what is wrong: compiling every file does.
bool has_sound_links(const DefinitionTable& table, const Schema& schema);

}  // namespace kiln
