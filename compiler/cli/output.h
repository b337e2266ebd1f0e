// What several commands print alike.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "cli/command.h"
#include "diagnostics/json_writer.h"

namespace kiln {

/// "1 error", "3 errors"
std::string counted(std::size_t count, std::string_view noun);
/// "512 B", "1.5 MiB"
std::string byte_size(std::uint64_t bytes);
/// An absolute path from the working folder, if it lies within that.
std::string shown_path(const std::string& path);

/// The diagnostics of `compilations`, then their totals. `more_json` adds keys to the JSON object.
void print_compilations(std::span<const Compilation* const> compilations, Invocation& invocation,
                        const std::function<void(JsonWriter&)>& more_json = {});

/// Replaces whatever the command printed with one error that has no place.
void print_failure(Code code, const std::string& message, Invocation& invocation);

}  // namespace kiln
