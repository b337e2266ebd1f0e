// The `kiln` program, apart from its streams.
#pragma once

#include <string>
#include <vector>

namespace kiln {

struct CommandResult {
  int status = 0;
  std::string out;
  std::string err;
};

/// `arguments` do not include the program's name. `on_terminal` says where `out` is going.
CommandResult run_command_line(const std::vector<std::string>& arguments, bool on_terminal);

}  // namespace kiln
