#include "cli/commands.h"

#include <cstdlib>

#include "cli/values.h"
#include "source/system.h"
#include "source/system/address_space.h"

namespace kiln {

std::vector<std::unique_ptr<Command>> make_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  for (const auto make :
       {make_init_command, make_check_command, make_build_command, make_dump_command,
        make_diff_command, make_inspect_command, make_verify_command, make_simulate_command,
        make_preview_command, make_snapshot_command, make_explain_command, make_deps_command,
        make_rename_command, make_schema_command, make_cache_command, make_patch_command,
        make_import_command}) {
    commands.push_back(make());
  }
  return commands;
}

void SharedFlags::declare(Arguments& arguments) {
  arguments.add("-j,--jobs", &threads_, "How many threads to use (default: one a processor)",
                {"N"});
  arguments.add("--cache-dir", &cache_folder_, "The local cache (default: .kiln in the project)",
                {"DIR"});
  arguments.add("--platform", &platform_,
                "What to bake for: desktop (default), mobile, or one of kiln.yaml", {"NAME"});
  arguments.add("--color", &color_, "When to colour text (default: on a terminal)",
                {.choices = {"auto", "always", "never"}});
}

void SharedFlags::apply(Invocation& invocation, bool on_terminal) const {
  const char* no_color = std::getenv("NO_COLOR");
  invocation.color = color_ == "always" || (color_ == "auto" && on_terminal &&
                                            (no_color == nullptr || *no_color == '\0'));
  CompileOptions& options = invocation.compile;
  options.threads =
      system::fit_threads_to_cap(threads_ ? whole_argument("-j", *threads_, 1, 1024)
                                          : std::min(system::processor_count(), 1024U));
  options.cache_folder = cache_folder_.value_or(options.cache_folder);
  options.platform = platform_.value_or(options.platform);
}

void declare_command(Command& command, std::string& format, Arguments& arguments) {
  command.declare(arguments);
  arguments.add("--format", &format, "How to print the result",
                {.choices = command.about().formats});
}

}  // namespace kiln
