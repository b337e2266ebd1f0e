#include <cstdio>

#include "cli/command.h"
#include "cli/command_line.h"
#include "source/system.h"

int main(int count, char** arguments) {
  const kiln::CommandResult result =
      kiln::run_command_line({arguments + 1, arguments + count}, kiln::system::is_terminal(1));
  std::fwrite(result.err.data(), 1, result.err.size(), stderr);
  if (std::fwrite(result.out.data(), 1, result.out.size(), stdout) != result.out.size() ||
      std::fflush(stdout) != 0) {
    std::perror("error: cannot write the result");
    return static_cast<int>(kiln::ExitStatus::environment_failed);
  }
  return result.status;
}
