#include "support/host.h"

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>

#include "cli/command_line.h"
#include "support/sandbox.h"

namespace kiln::test {

Outcome run_kiln(const std::vector<std::string>& arguments) {
  CommandResult result = run_command_line(arguments, false);
  return {result.status, std::move(result.out), std::move(result.err)};
}

std::string make_temporary_folder() {
  std::string path = (std::filesystem::temp_directory_path() / "kiln-test-XXXXXX").string();
  REQUIRE(mkdtemp(path.data()) != nullptr);
  return path;
}

void remove_temporary_folder(const std::string& path) {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

}  // namespace kiln::test
