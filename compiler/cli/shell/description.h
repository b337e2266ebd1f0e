// The command line as plain data, and the files that teach it to `man` and to shells.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace kiln {

struct ArgumentDescription {
  /// What a shell may offer for its value, beside `words`.
  enum class Paths : std::uint8_t { none, folders, any };

  std::vector<std::string> flags;  ///< Such as `-o` and `--output`; none for a positional one.
  std::string value_name;          ///< Empty if it takes no value.
  std::string help;
  std::vector<std::string> words;
  Paths paths = Paths::none;
  bool required = false;
  bool repeats = false;
};

struct CommandDescription {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<ArgumentDescription> positionals;
  std::vector<ArgumentDescription> options;
};

struct ProgramDescription {
  std::vector<CommandDescription> commands;
  std::vector<ArgumentDescription> shared_options;  ///< Every command takes these too.
  std::vector<ArgumentDescription> lone_options;    ///< These stand in place of a command.
};

ProgramDescription describe_program();

std::string manual_page(const ProgramDescription& program);
std::string bash_completions(const ProgramDescription& program);
std::string zsh_completions(const ProgramDescription& program);
std::string fish_completions(const ProgramDescription& program);

}  // namespace kiln
