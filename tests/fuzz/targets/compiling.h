// Compiles an input's files in memory, and holds the compiler to its promises.
#pragma once

#include <memory>

#include "build/compilation.h"
#include "fuzz/targets/input.h"

namespace kiln::fuzz {

/// `project` must outlive the result, whose diagnostics have been through `check_diagnostics`.
std::unique_ptr<Compilation> compile(const Parts& project, CompileOptions options = {});

/// The packs of a compilation that succeeded, by their file names.
Parts packs_of(const Compilation& compilation);
/// Those of a project that must compile.
Parts packs_of(const Parts& project, const CompileOptions& options = {});

/// Each points into its file, and is rendered with nothing that a terminal would obey.
void check_diagnostics(const Diagnostics& diagnostics);

/// The pack of tests/fuzz/seeds/menagerie.yaml, which has every type of definition.
const std::vector<std::byte>& menagerie_pack();

}  // namespace kiln::fuzz
