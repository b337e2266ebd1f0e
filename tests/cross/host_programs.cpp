// A test that runs in an emulator has no compiler linked in, so it starts the host's programs.
#include <doctest/doctest.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <random>
#include <thread>

#include "particles/random_project.h"
#include "support/host.h"
#include "support/sandbox.h"

#ifdef _WIN32
#include <windows.h>
#endif

namespace kiln::test {
namespace {

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) {
    word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  }
  return word + "'";
}

/// `arguments` must need no quoting. It may return before the program has ended: Wine starts a
/// program of the host, but cannot wait for it.
bool start_on_host(const std::string& program, const std::string& arguments) {
  std::string command = program + ' ' + arguments;
#ifdef _WIN32
  STARTUPINFOA startup{.cb = sizeof startup};
  PROCESS_INFORMATION process{};
  return CreateProcessA(program.c_str(), command.data(), nullptr, nullptr, FALSE, 0, nullptr,
                        nullptr, &startup, &process) != 0;
#else
  return std::system(command.c_str()) == 0;
#endif
}

Outcome run_on_host(const std::string& program, const std::vector<std::string>& arguments) {
  const Sandbox files;
  std::string script = shell_word(KILN_HOST_PROGRAMS "/" + program);
  for (const std::string& argument : arguments) {
    script += ' ' + shell_word(argument);
  }
  const std::string folder = shell_word(files.path());
  files.write("run", script + " >" + folder + "/out 2>" + folder + "/err\n" +  //
                         "echo $? >" + folder + "/status\n: >" + folder + "/done\n");
  REQUIRE(start_on_host("/bin/sh", files.path("run")));
  while (!std::filesystem::exists(files.path("done"))) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return {std::stoi(files.read("status")), files.read("out"), files.read("err")};
}

}  // namespace

Outcome run_kiln(const std::vector<std::string>& arguments) {
  return run_on_host("kiln", arguments);
}

void write_random_project(const std::string& folder) {
  REQUIRE(run_on_host("random_project", {folder}).status == 0);
}

/// To Wine, a path with no drive is the host's.
std::string make_temporary_folder() {
  std::string path;
  do {
    path = "/tmp/kiln-test-" + std::to_string(std::random_device()());
  } while (!std::filesystem::create_directory(path));
  return path;
}

/// The host does it, since Windows keeps a file for as long as it is mapped.
void remove_temporary_folder(const std::string& path) {
  start_on_host("/bin/rm", "-rf " + path);
}

}  // namespace kiln::test
