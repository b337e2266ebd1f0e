// Reports a loop of definitions, whole and once.
#pragma once

#include <string_view>
#include <vector>

#include "diagnostics/diagnostic.h"

namespace kiln {

/// `id` leads to the next step's, by what is written at `span`.
struct LoopStep {
  std::string_view id;
  Span span;
};

/// `verb` is how one leads to the next: "extends". The message is the same wherever `steps` starts.
void report_loop(std::vector<LoopStep> steps, std::string_view verb, Diagnostics& diagnostics);

}  // namespace kiln
