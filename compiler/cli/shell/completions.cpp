#include <fmt/format.h>

#include <algorithm>

#include "cli/shell/description.h"

namespace kiln {
namespace {

using Paths = ArgumentDescription::Paths;

std::vector<ArgumentDescription> options_of(const CommandDescription& command,
                                            const ProgramDescription& program) {
  std::vector<ArgumentDescription> options = command.options;
  options.insert(options.end(), program.shared_options.begin(), program.shared_options.end());
  return options;
}

/// Puts `mark` before each of the `special` characters.
std::string marked(std::string_view text, std::string_view special, std::string_view mark) {
  std::string result;
  for (const char letter : text) {
    result += special.find(letter) == std::string_view::npos ? "" : mark;
    result += letter;
  }
  return result;
}

std::string spaced(const std::vector<std::string>& words) {
  return fmt::to_string(fmt::join(words, " "));
}

std::string spaced_flags(const std::vector<ArgumentDescription>& options) {
  std::vector<std::string> flags;
  for (const ArgumentDescription& option : options) {
    flags.insert(flags.end(), option.flags.begin(), option.flags.end());
  }
  return spaced(flags);
}

Paths widest_paths(const std::vector<ArgumentDescription>& arguments) {
  Paths paths = Paths::none;
  for (const ArgumentDescription& argument : arguments) {
    paths = std::max(paths, argument.paths);
  }
  return paths;
}

std::string bash_offer(const std::vector<std::string>& words, Paths paths) {
  if (!words.empty()) {
    return fmt::format("words='{}'", spaced(words));
  }
  return paths == Paths::any       ? "compopt -o default"
         : paths == Paths::folders ? "compopt -o dirnames"
                                   : ":";
}

/// The branches of a `case` on the command, the word before, and the word that is being typed.
std::string bash_branches(const CommandDescription& command, const ProgramDescription& program) {
  const std::vector<ArgumentDescription> options = options_of(command, program);
  std::string script;
  const auto add = [&](const std::string& pattern, const std::string& offer) {
    script += fmt::format("    {}:{}) {} ;;\n", command.name, pattern, offer);
  };
  for (const ArgumentDescription& option : options) {
    for (const std::string& flag : option.flags) {
      if (!option.value_name.empty()) {
        add(flag + ":*", bash_offer(option.words, option.paths));
      }
    }
  }
  add("*:-*", bash_offer({spaced_flags(options)}, Paths::none));
  if (!command.positionals.empty() && !command.positionals.front().words.empty()) {
    add(command.name + ":*", bash_offer(command.positionals.front().words, Paths::none));
  }
  add("*", bash_offer({}, widest_paths(command.positionals)));
  return script;
}

std::string zsh_quoted(std::string_view text) {
  std::string quoted = "'";
  for (const char letter : text) {
    quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  }
  return quoted + '\'';
}

std::string zsh_value(const ArgumentDescription& argument) {
  const std::string action = !argument.words.empty()            ? '(' + spaced(argument.words) + ')'
                             : argument.paths == Paths::any     ? "_files"
                             : argument.paths == Paths::folders ? "_files -/"
                                                                : " ";
  return fmt::format(":{}:{}", marked(argument.value_name, ":", "\\"), action);
}

/// Specifications for `_arguments`, one a line.
std::string zsh_arguments(const std::vector<ArgumentDescription>& arguments) {
  std::string script;
  for (const ArgumentDescription& argument : arguments) {
    const std::string repeats = argument.repeats ? "*" : "";
    const bool has_value = !argument.value_name.empty();
    if (argument.flags.empty()) {
      script += " \\\n        " + zsh_quoted(repeats + zsh_value(argument));
    }
    for (const std::string& flag : argument.flags) {
      const char* joint = !has_value ? "" : flag.starts_with("--") ? "=" : "+";
      script += " \\\n        " + zsh_quoted(fmt::format("{}{}{}[{}]{}", repeats, flag, joint,
                                                         marked(argument.help, "\\[]:", "\\"),
                                                         has_value ? zsh_value(argument) : ""));
    }
  }
  return script;
}

std::string fish_quoted(std::string_view text) {
  return '\'' + marked(text, "\\'", "\\") + '\'';
}

std::string fish_offer(const ArgumentDescription& argument) {
  if (!argument.words.empty()) {
    return " -f -a " + fish_quoted(spaced(argument.words));
  }
  return argument.paths == Paths::any       ? " -F"
         : argument.paths == Paths::folders ? " -f -a '(__fish_complete_directories)'"
                                            : " -f";
}

std::string fish_options(const std::string& condition,
                         const std::vector<ArgumentDescription>& options) {
  std::string script;
  for (const ArgumentDescription& option : options) {
    script += "complete -c kiln -n " + fish_quoted(condition);
    for (const std::string& flag : option.flags) {
      script += flag.starts_with("--") ? " -l " + flag.substr(2) : " -s " + flag.substr(1);
    }
    script += option.value_name.empty() ? "" : " -r" + fish_offer(option);
    script += " -d " + fish_quoted(option.help) + '\n';
  }
  return script;
}

}  // namespace

std::string bash_completions(const ProgramDescription& program) {
  std::string names;
  std::string branches;
  for (const CommandDescription& command : program.commands) {
    names += command.name + ' ';
    branches += bash_branches(command, program);
  }
  return fmt::format(R"(# Completions of kiln for bash. Generated from its command line.
# shellcheck shell=bash
_kiln() {{
  local command=${{COMP_WORDS[1]}} word=$2 previous=$3 words=
  ((COMP_CWORD > 1)) || command=
  # Bash splits --flag=value into three words.
  [[ $previous != = ]] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  case $command:$previous:$word in
    :*) words='{}{}' ;;
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -F _kiln kiln
)",
                     names, spaced_flags(program.lone_options), branches);
}

std::string zsh_completions(const ProgramDescription& program) {
  std::string names;
  std::string branches;
  for (const CommandDescription& command : program.commands) {
    names += "  " + zsh_quoted(command.name + ':' + command.summary) + '\n';
    branches += fmt::format("    {})\n      _arguments -S{}{} ;;\n", command.name,
                            zsh_arguments(options_of(command, program)),
                            zsh_arguments(command.positionals));
  }
  return fmt::format(R"(#compdef kiln
# Completions of kiln for zsh. Generated from its command line.
local -a subcommands=(
{})
if ((CURRENT == 2)); then
  _arguments ':COMMAND:{{_describe command subcommands}}'{}
else
  shift words
  ((CURRENT--))
  case $words[1] in
{}  esac
fi
)",
                     names, zsh_arguments(program.lone_options), branches);
}

std::string fish_completions(const ProgramDescription& program) {
  std::string script = R"(# Completions of kiln for fish. Generated from its command line.
function __kiln_runs
    contains -- $argv (commandline -opc)[2]
end
function __kiln_follows
    test (count (commandline -opc)) -eq $argv
end
complete -c kiln -f
)";
  script += fish_options("__kiln_follows 1", program.lone_options);
  script += fish_options("not __kiln_follows 1", program.shared_options);
  for (const CommandDescription& command : program.commands) {
    const std::string condition = "__kiln_runs " + command.name;
    script += fmt::format("complete -c kiln -n '__kiln_follows 1' -a {} -d {}\n", command.name,
                          fish_quoted(command.summary));
    script += fish_options(condition, command.options);
    std::string later;
    if (!command.positionals.empty() && !command.positionals.front().words.empty()) {
      script += fmt::format("complete -c kiln -n '{}; and __kiln_follows 2'{}\n", condition,
                            fish_offer(command.positionals.front()));
      later = "; and not __kiln_follows 2";
    }
    script += fmt::format("complete -c kiln -n '{}{}'{}\n", condition, later,
                          fish_offer({.paths = widest_paths(command.positionals)}));
  }
  return script;
}

}  // namespace kiln
