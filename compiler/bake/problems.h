// Turns what a baker found into a diagnostic at the right place in the content.
#pragma once

#include "bake/baker.h"
#include "check/definitions.h"

namespace kiln {

void report_problem(const BakeProblem& problem, const SourceDefinition& definition,
                    const Files& files, Diagnostics& diagnostics);

}  // namespace kiln
