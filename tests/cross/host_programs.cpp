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

/// It may return before the script has ended: Wine starts a program of the host, but cannot wait.
bool start_script(const std::string& path) {
#ifdef _WIN32
  std::wstring command = L"sh \"" + std::filesystem::path(path).wstring() + L'"';
  STARTUPINFOW startup{.cb = sizeof startup};
  PROCESS_INFORMATION process{};
  return CreateProcessW(L"/bin/sh", command.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr,
                        &startup, &process) != 0;
#else
  return std::system(("sh " + shell_word(path)).c_str()) == 0;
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
  REQUIRE(start_script(files.path("run")));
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

}  // namespace kiln::test
