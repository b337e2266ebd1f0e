// Runs the arena on a virtual display with Mesa, whatever display and speakers the caller has.
#pragma once

#include <string>
#include <vector>

#include "bake/texture/image.h"
#include "source/system/process.h"
#include "support/sandbox.h"

namespace kiln::test {

/// How to start the arena. Its sound goes to `sound_file` as 32-bit stereo, or else nowhere.
system::Launch arena_launch(const std::vector<std::string>& arguments,
                            const std::string& sound_file = "");

/// Has a program get SIGTERM once its input is closed, so that it can clean up.
system::Launch until_input_ends(system::Launch launch);

/// An arena that obeys a script.
class Session {
 public:
  explicit Session(std::vector<std::string> arguments, const std::string& sound_file = "");
  ~Session();

  /// Sends one command, and returns the lines that it printed.
  std::string run(const std::string& command);
  /// Holds a key for that long.
  std::string press(const std::string& key, double seconds);
  Image screenshot();
  /// Ends it, checks that it succeeded, and returns what it logged. Otherwise it may log nothing.
  std::string finish();

 private:
  Sandbox folder_;
  std::optional<system::Process> process_;
};

/// How often `part` is in `text`.
int count_of(std::string_view text, std::string_view part);

}  // namespace kiln::test
