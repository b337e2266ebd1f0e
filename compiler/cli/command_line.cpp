#include "cli/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "build/version.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "diagnostics/suggestion.h"

namespace kiln {
namespace {

class ParserArguments final : public Arguments {
 public:
  explicit ParserArguments(CLI::App& app) : app_(app) {}

  using Arguments::add;
  void add(const std::string& names, Target target, const std::string& help,
           const Rule& rule) override {
    if (bool** flag = std::get_if<bool*>(&target)) {
      app_.add_flag_callback(
          names, [set = *flag] { *set = true; }, help);
      return;
    }
    const auto take = [=](const CLI::results_t& values) {
      for (const std::string& value : values) {
        store(target, checked(names, value, rule));
      }
      return true;
    };
    CLI::Option* option = app_.add_option(names, take, help)->required(rule.required);
    option->type_name(rule.choices.empty() ? rule.value_name
                                           : CLI::detail::join(rule.choices, "|"));
    if (std::holds_alternative<std::vector<std::string>*>(target)) {
      option->expected(1, -1)->allow_extra_args(!names.starts_with('-'))->take_all();
    }
  }

 private:
  static const std::string& checked(const std::string& names, const std::string& value,
                                    const Rule& rule) {
    const std::vector<std::string_view> choices(rule.choices.begin(), rule.choices.end());
    if (!choices.empty() && std::find(choices.begin(), choices.end(), value) == choices.end()) {
      throw UsageError(
          fmt::format("{} must be {}, but is {}", names, quote_all(choices), quote(value)));
    }
    return value;
  }

  static void store(Target target, const std::string& value) {
    if (auto** list = std::get_if<std::vector<std::string>*>(&target)) {
      (*list)->push_back(value);
    } else if (auto** text = std::get_if<std::string*>(&target)) {
      **text = value;
    } else {
      *std::get<std::optional<std::string>*>(target) = value;
    }
  }

  CLI::App& app_;
};

/// The format that the arguments ask for, even if they cannot be parsed.
std::string requested_format(const std::vector<std::string>& arguments, std::string otherwise) {
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (arguments[index].starts_with("--format=")) {
      return arguments[index].substr(std::size("--format=") - 1);
    }
    if (arguments[index] == "--format" && index + 1 < arguments.size()) {
      return arguments[index + 1];
    }
  }
  return otherwise;
}

class Program {
 public:
  Program() : app_(std::string(program_summary), "kiln") {
    app_.set_version_flag("--version", fmt::format("kiln {}", kiln_version()));
    app_.require_subcommand(1);
    app_.footer(
        fmt::format("Exit status: {}\n\nExample:\n  {}", exit_status_summary, program_example));
    for (const std::unique_ptr<Command>& command : commands_) {
      add(*command);
    }
  }

  ExitStatus run(std::vector<std::string> arguments, bool on_terminal) {
    if (!arguments.empty() && arguments.front() == "help") {
      arguments.erase(arguments.begin());
      arguments.emplace_back("--help");
    }
    Command* command = find_command(arguments);
    invocation.format =
        requested_format(arguments, command != nullptr ? command->about().formats.front() : "text");
    if (command == nullptr && !arguments.empty() && !arguments.front().starts_with('-')) {
      refuse_command(arguments.front());
    }
    try {
      app_.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
      invocation.out = app_.help();
      return ExitStatus::fine;
    } catch (const CLI::CallForVersion& version) {
      invocation.out = fmt::format("{}\n", version.what());
      return ExitStatus::fine;
    } catch (const CLI::ParseError& error) {
      throw UsageError(
          fmt::format("{}; see `kiln {}--help`",
                      command != nullptr || !arguments.empty() ? error.what() : "no command given",
                      command != nullptr ? command->about().name + ' ' : ""));
    }
    if (command == nullptr) {
      throw UsageError("the command comes first; see `kiln --help`");
    }
    shared_flags_.apply(invocation, on_terminal);
    invocation.compile.on_progress = progress_on_terminal();
    return command->run(invocation);
  }

  Invocation invocation;

 private:
  void add(Command& command) {
    const Command::About about = command.about();
    CLI::App* app = app_.add_subcommand(about.name, about.summary);
    app->footer("Example:\n  " + about.example);
    ParserArguments arguments(*app);
    declare_command(command, invocation.format, arguments);
    shared_flags_.declare(arguments);
  }

  Command* find_command(const std::vector<std::string>& arguments) const {
    for (const std::unique_ptr<Command>& command : commands_) {
      if (!arguments.empty() && command->about().name == arguments.front()) {
        return command.get();
      }
    }
    return nullptr;
  }

  [[noreturn]] void refuse_command(const std::string& name) {
    std::vector<std::string_view> names;
    for (const CLI::App* each : app_.get_subcommands({})) {
      names.push_back(each->get_name());
    }
    const std::optional<Suggestion> near = nearest(name, names);
    throw UsageError(
        fmt::format("there is no command {}; {}", quote(name),
                    near ? "did you mean " + quote(near->name) + '?' : "see `kiln --help`"));
  }

  CLI::App app_;
  std::vector<std::unique_ptr<Command>> commands_ = make_commands();
  SharedFlags shared_flags_;
};

}  // namespace

CommandResult run_command_line(const std::vector<std::string>& arguments, bool on_terminal) {
  Program program;
  Invocation& invocation = program.invocation;
  const auto fail = [&](ExitStatus status, Code code, const std::string& message) {
    print_failure(code, message, invocation);
    return status;
  };
  ExitStatus status = ExitStatus::fine;
  try {
    status = program.run(arguments, on_terminal);
  } catch (const UsageError& error) {
    status = fail(ExitStatus::bad_usage, Code::usage, error.what());
  } catch (const ContentError& error) {
    status = fail(ExitStatus::wrong_content, error.code, error.what());
  } catch (const std::bad_alloc&) {
    status = fail(ExitStatus::environment_failed, Code::environment, "there is not enough memory");
  } catch (const std::exception& error) {
    status = fail(ExitStatus::environment_failed, Code::environment, error.what());
  }
  return {static_cast<int>(status), std::move(invocation.out), std::move(invocation.err)};
}

}  // namespace kiln
