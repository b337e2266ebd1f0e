// One workflow command of GitHub Actions, for a finding that is no diagnostic.
#pragma once

#include <string>
#include <string_view>

#include "diagnostics/span.h"

namespace kiln {

struct GithubAnnotation {
  std::string_view level;  ///< `error`, `warning` or `notice`.
  Span span;
  std::string title;
  std::string message;
};

std::string render_annotation(const GithubAnnotation& annotation, std::string_view path_prefix,
                              Locator& locator);

}  // namespace kiln
