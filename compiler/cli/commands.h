// The commands of `kiln`, and what they have in common. The argument parser, the manual page and
// the shells' completions are all made from this.
#pragma once

#include <string_view>

#include "cli/command.h"

namespace kiln {

inline constexpr std::string_view program_summary =
    "Kiln checks game content and bakes it into packs.";
inline constexpr std::string_view program_example = "kiln init game && kiln build game";
inline constexpr std::string_view exit_status_summary =
    "0 fine, 1 the content or pack is wrong, 2 bad usage, 3 the environment failed.";

/// In the order in which the help lists them.
std::vector<std::unique_ptr<Command>> make_commands();

/// The flags that every command takes. `--format` is not one, since its values differ.
class SharedFlags {
 public:
  void declare(Arguments& arguments);
  /// `on_terminal` says where the result is going.
  void apply(Invocation& invocation, bool on_terminal) const;

 private:
  std::optional<std::string> threads_;
  std::optional<std::string> cache_folder_;
  std::optional<std::string> platform_;
  std::string color_ = "auto";
};

/// Declares the command's own arguments, and its `--format`.
void declare_command(Command& command, std::string& format, Arguments& arguments);

}  // namespace kiln
