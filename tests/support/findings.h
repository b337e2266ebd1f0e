// Diagnostics in a form that is short enough to compare in a test.
#pragma once

#include <string>

#include "support/sandbox.h"

namespace kiln::test {

/// "unknown-field 3:5" for each diagnostic of `kiln check`, with "; " between them. A file other
/// than content.yaml is named: "syntax fx.yaml:1:1".
inline std::string findings(const Sandbox& project) {
  std::string result;
  for (const Json& each : project.check().items()) {
    const std::string file = each["file"].is_null() ? "" : each["file"].text();
    result += (result.empty() ? "" : "; ") + each["code"].text() + ' ' +
              (file == "content.yaml" ? "" : file + ':') + each["line"].compact() + ':' +
              each["column"].compact();
  }
  return result;
}

inline std::string findings(std::string_view content) {
  return findings(Sandbox(content));
}

/// Gives `project` a schema of its own. `types` is what stands under `Types:`.
inline void declare_types(const Sandbox& project, std::string_view types) {
  project.write("kiln.yaml", "Schemas: [types.yaml]\n");
  project.write("types.yaml", "Types:\n" + std::string(types));
}

}  // namespace kiln::test
