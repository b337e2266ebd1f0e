// What a command of `kiln` is. Only command_line.cpp sees the argument parser's heavy header.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "build/compilation.h"

namespace kiln {

enum class ExitStatus : std::uint8_t { fine, wrong_content, bad_usage, environment_failed };

/// Collects a command's arguments. `names` is "PATH" for a positional one, or like "-o,--output".
class Arguments {
 public:
  /// A `bool` is a flag. A list takes any number of positional values, or a repeated option.
  using Target =
      std::variant<bool*, std::string*, std::optional<std::string>*, std::vector<std::string>*>;
  struct Rule {
    std::string value_name;            ///< What the help calls its value.
    std::vector<std::string> choices;  ///< If not empty, the only values allowed.
    bool required = false;
  };

  virtual void add(const std::string& names, Target target, const std::string& help,
                   const Rule& rule) = 0;
  void add(const std::string& names, Target target, const std::string& help) {
    add(names, target, help, {});
  }

 protected:
  ~Arguments() = default;
};

/// The options that all commands share, and what they print.
struct Invocation {
  std::string format = "text";
  CompileOptions compile;
  bool color = false;
  std::string out;  ///< Results.
  std::string err;

  bool wants_json() const { return format == "json"; }
};

class Command {
 public:
  struct About {
    std::string name;
    std::string summary;
    std::string example;
    /// The values of `--format`. The first is the default.
    std::vector<std::string> formats{"text", "json"};
  };

  virtual ~Command() = default;
  virtual About about() const = 0;
  virtual void declare(Arguments& arguments) = 0;
  /// May throw `UsageError`, `ContentError` or `EnvironmentError`.
  virtual ExitStatus run(Invocation& invocation) = 0;
};

std::unique_ptr<Command> make_init_command();
std::unique_ptr<Command> make_check_command();
std::unique_ptr<Command> make_build_command();
std::unique_ptr<Command> make_dump_command();
std::unique_ptr<Command> make_diff_command();
std::unique_ptr<Command> make_inspect_command();
std::unique_ptr<Command> make_explain_command();
std::unique_ptr<Command> make_deps_command();
std::unique_ptr<Command> make_rename_command();
std::unique_ptr<Command> make_verify_command();
std::unique_ptr<Command> make_simulate_command();
std::unique_ptr<Command> make_preview_command();
std::unique_ptr<Command> make_snapshot_command();
std::unique_ptr<Command> make_schema_command();
std::unique_ptr<Command> make_cache_command();
std::unique_ptr<Command> make_patch_command();
std::unique_ptr<Command> make_import_command();

}  // namespace kiln
