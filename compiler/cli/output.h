// What several commands print alike.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "build/build.h"
#include "cli/command.h"
#include "diagnostics/amounts.h"
#include "diagnostics/json_writer.h"

namespace kiln {

/// The values of `--format` for a command whose result is diagnostics.
std::vector<std::string> diagnostic_formats();

/// An absolute path from the working folder, if it lies within that.
std::string shown_path(const std::string& path);

/// The diagnostics of `reports`, their explanations and their totals. `more_json` adds keys to the
/// JSON object.
void print_reports(std::span<const BuildReport> reports, Invocation& invocation,
                   const std::function<void(JsonWriter&)>& more_json = {});
/// The same for compilations.
void print_compilations(std::span<const Compilation* const> compilations, Invocation& invocation);

/// Replaces whatever the command printed with one error that has no place.
void print_failure(Code code, const std::string& message, Invocation& invocation);

}  // namespace kiln
