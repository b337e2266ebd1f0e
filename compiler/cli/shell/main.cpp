// Writes the manual page and the completions of `kiln` into a folder. The build runs it.
#include <cstdio>
#include <exception>

#include "cli/shell/description.h"
#include "source/system.h"

int main(int count, char** arguments) {
  if (count != 2) {
    std::fputs("usage: kiln_describe FOLDER\n", stderr);
    return 2;
  }
  try {
    const std::string folder = arguments[1];
    const kiln::ProgramDescription program = kiln::describe_program();
    kiln::system::write_file(folder + "/kiln.1", kiln::manual_page(program));
    kiln::system::write_file(folder + "/kiln.bash", kiln::bash_completions(program));
    kiln::system::write_file(folder + "/_kiln", kiln::zsh_completions(program));
    kiln::system::write_file(folder + "/kiln.fish", kiln::fish_completions(program));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 3;
  }
}
