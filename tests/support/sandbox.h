// A scratch project for a test, and the `kiln` command run on it inside the test's own process.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/json.h"

namespace kiln::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  /// What was printed, which must be JSON.
  Json json() const { return Json::parse(out); }
};

/// Runs `kiln` with these arguments.
Outcome run_kiln(const std::vector<std::string>& arguments);

/// A temporary folder that is removed afterwards.
class Sandbox {
 public:
  Sandbox();
  /// Starts with `content.yaml`.
  explicit Sandbox(std::string_view content);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  /// The absolute path of `relative`, or of the folder.
  std::string path(std::string_view relative = "") const;
  void write(std::string_view relative, std::string_view text) const;
  void write(std::string_view relative, std::span<const std::byte> bytes) const;
  std::string read(std::string_view relative) const;
  /// Copies in a folder of the repository, such as `samples/starter`.
  void copy_from_source(std::string_view folder) const;

  /// Runs `kiln COMMAND FOLDER REST...`.
  Outcome run(const std::string& command, const std::vector<std::string>& rest = {}) const;
  /// Builds, fails the test on an error, and returns the path of the one pack.
  std::string build() const;
  /// Builds, and returns the dump of the pack.
  Json dump() const;
  /// The diagnostics of `kiln check --format json`.
  Json check() const;

 private:
  std::string root_;
};

/// The absolute path of a file in the repository.
std::string source_path(std::string_view relative);

/// Compares `actual` with tests/golden/NAME. `./dev golden` rewrites the file instead.
void check_golden(std::string_view name, std::string_view actual);

}  // namespace kiln::test
