#include "cli/shell/description.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.h"
#include "diagnostics/codes.h"

namespace kiln {
namespace {

/// The name of a value tells what it is.
ArgumentDescription::Paths paths_for(std::string_view value_name) {
  constexpr std::string_view path_names[] = {"PATH", "PATH_ID", "FILE", "PACK", "PREFAB",
                                             "A",    "B",       "OLD",  "NEW"};
  if (std::ranges::count(path_names, value_name) > 0) {
    return ArgumentDescription::Paths::any;
  }
  return value_name == "DIR" ? ArgumentDescription::Paths::folders
                             : ArgumentDescription::Paths::none;
}

class DescribedArguments final : public Arguments {
 public:
  explicit DescribedArguments(CommandDescription& command) : command_(command) {}

  void add(const std::string& names, Target target, const std::string& help,
           const Rule& rule) override {
    ArgumentDescription argument{
        .help = help,
        .words = rule.choices,
        .required = rule.required,
        .repeats = std::holds_alternative<std::vector<std::string>*>(target)};
    const bool is_option = names.starts_with('-');
    for (std::size_t start = 0; is_option && start < names.size();) {
      argument.flags.push_back(names.substr(start, names.find(',', start) - start));
      start += argument.flags.back().size() + 1;
    }
    if (!rule.choices.empty()) {
      argument.value_name = fmt::to_string(fmt::join(rule.choices, "|"));
    } else if (!is_option) {
      argument.value_name = names;
    } else if (!std::holds_alternative<bool*>(target)) {
      argument.value_name = rule.value_name.empty() ? "VALUE" : rule.value_name;
    }
    argument.paths = paths_for(argument.value_name);
    if (argument.value_name == "CODE") {
      for (const Code code : all_codes()) {
        argument.words.emplace_back(code_name(code));
      }
    }
    (is_option ? command_.options : command_.positionals).push_back(std::move(argument));
  }

 private:
  CommandDescription& command_;
};

}  // namespace

ProgramDescription describe_program() {
  ProgramDescription program;
  for (const std::unique_ptr<Command>& command : make_commands()) {
    const Command::About about = command->about();
    CommandDescription described{about.name, about.summary, about.example};
    DescribedArguments arguments(described);
    std::string format;
    declare_command(*command, format, arguments);
    program.commands.push_back(std::move(described));
  }

  // The parser provides these two.
  const ArgumentDescription help{.flags = {"-h", "--help"}, .help = "Print the help"};
  program.lone_options = {help, {.flags = {"--version"}, .help = "Print the version"}};

  CommandDescription shared{.options = {help}};
  DescribedArguments arguments(shared);
  SharedFlags().declare(arguments);
  program.shared_options = std::move(shared.options);
  return program;
}

}  // namespace kiln
