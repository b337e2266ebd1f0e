// Diagnostics as a SARIF 2.1.0 log, which code-scanning services and editors read.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "diagnostics/diagnostic.h"

namespace kiln {

/// What a code means.
struct CodePage {
  std::string_view summary;   ///< One sentence.
  std::string_view markdown;  ///< The whole page.
};

/// The diagnostics of one project.
struct ProjectDiagnostics {
  const Diagnostics* diagnostics = nullptr;
  /// Leads from the working folder to the project: empty, or ending in a slash.
  std::string path_prefix;
};

/// What a log says of the program that wrote it.
struct SarifTool {
  std::string_view version;
  CodePage (*page_of)(Code) = nullptr;
  bool ran_to_end = true;  ///< False if the command failed, so that results may be missing.
};

/// One run, with a rule for each code that occurs.
std::string render_sarif(std::span<const ProjectDiagnostics> projects, const SarifTool& tool);

}  // namespace kiln
