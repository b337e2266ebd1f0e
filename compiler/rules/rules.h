// Checks across definitions and their baked records: what no schema or baker can see alone.
//
// A rule sees another definition only through `Facts::target`, and gives each warning to `Findings`
// with the definition that it started from. That is what lets a build compile only part of a
// project.
#pragma once

#include "rules/facts.h"

namespace kiln {

/// Runs every rule, in time proportional to the project's size.
void apply_rules(const Facts& facts, Diagnostics& diagnostics, Findings& findings);

/// Files that no baker reads exist.
void check_asset_files(const Facts& facts, Diagnostics& diagnostics);
/// A `Copy` changes fields that its resource has, to values that they can hold.
void check_copies(const Facts& facts, Diagnostics& diagnostics);
/// A font has the characters that are asked of it.
void check_glyphs(const Facts& facts, Diagnostics& diagnostics, Findings& findings);
/// What is written can make a difference where it stands.
void check_idle_fields(const Facts& facts, Diagnostics& diagnostics, Findings& findings);
/// What needs a host has one.
void check_missing_hosts(const Facts& facts, Diagnostics& diagnostics, Findings& findings);
/// A host has the sockets and clips that are asked of it.
void check_host_names(const Facts& facts, Diagnostics& diagnostics);
/// A prefab overrides only what is there, and expands within the limit.
void check_prefabs(const Facts& facts, Diagnostics& diagnostics, Findings& findings);
/// No part of a segmented actor is segmented itself.
void check_segments(const Facts& facts, Diagnostics& diagnostics);
/// A sequence has steps, can end, and cleans up without waiting.
void check_sequences(const Facts& facts, Diagnostics& diagnostics, Findings& findings);
/// A host has the bones of its addition models.
void check_skeletons(const Facts& facts, Diagnostics& diagnostics);
/// A transient actor can end.
void check_transients(const Facts& facts, Diagnostics& diagnostics, Findings& findings);

}  // namespace kiln
