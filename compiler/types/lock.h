// The layout lock pins whatever a pack's bytes depend on: type ids, bases, field offsets and
// types, fallbacks, and the numbers of enum values and union cases. With it, a schema can be
// reordered and can grow, and old packs still read the same.
#pragma once

#include <deque>
#include <string>

#include "types/schema.h"

namespace kiln {

/// Gives each type its id and each member its place: the pinned one, or the next that is free.
void lay_out(std::deque<NamedType>& types, const Node& lock, const Schema& schema,
             Diagnostics& diagnostics);

/// Warns, once, if the schema has a lock that lacks some of its own types or members.
void report_stale_lock(const Schema& schema, Diagnostics& diagnostics);

/// The text of the lock that pins the schema's own types as they are laid out now.
std::string write_lock(const Schema& schema);

}  // namespace kiln
