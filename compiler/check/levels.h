// Lets a project set the level of a code, and a definition allow one.
#pragma once

#include <unordered_map>
#include <vector>

#include "check/definitions.h"

namespace kiln {

/// What each definition allows, itself or through a parent.
class Allowances {
 public:
  /// Reports the mistakes in each `Allow`.
  Allowances(const Definitions& definitions, Diagnostics& diagnostics);

  std::vector<Code> codes_of(const SourceDefinition& definition) const;
  /// Whether the definition that it points into allows it.
  bool allows(const Diagnostic& diagnostic) const;

 private:
  std::unordered_map<const SourceDefinition*, std::vector<Code>> written_;
  std::vector<const SourceDefinition*> by_start_;  ///< Empty if nothing is allowed.
};

/// Whether `Diagnostics` in kiln.yaml says that a code is not to be reported.
bool is_switched_off(Code code, const Project& project);

/// Applies `Diagnostics` in kiln.yaml to what has been found, and reports the mistakes in it. With
/// `strict`, the warnings that are left become errors.
void apply_levels(const Project& project, bool strict, Diagnostics& diagnostics);

}  // namespace kiln
