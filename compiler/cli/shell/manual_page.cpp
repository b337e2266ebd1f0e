#include <fmt/format.h>

#include "build/version.h"
#include "cli/commands.h"
#include "cli/shell/description.h"

namespace kiln {
namespace {

constexpr std::string_view closing_sections = R"(.SH ENVIRONMENT
.TP
.B KILN_CACHE_TOKEN
The bearer token for the shared cache of
.BR \-\-cache .
.TP
.B KILN_FONT_PATH
The folders in which to look for the default typefaces, separated by colons.
.TP
.B NO_COLOR
If it is not empty, text is coloured only with
.BR "\-\-color always" .
.SH FILES
.TP
.I kiln.yaml
Marks a project's folder, and holds its settings.
.TP
.I kiln\-import
The program that reads FBX, Collada and other models. It must lie beside
.BR kiln .
.SH SEE ALSO
The manual, which starts at
.I share/doc/kiln/README.md
below the prefix of the installation.
)";

/// Text that roff prints as it is, wherever on a line it stands.
std::string as_roff(std::string_view text) {
  std::string roff = text.starts_with('.') ? "\\&" : "";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        roff += "\\e";
        break;
      case '-':
        roff += "\\-";
        break;
      case '\'':
        roff += "\\(aq";
        break;
      case '`':
        roff += "\\(ga";
        break;
      default:
        roff += letter;
    }
  }
  return roff;
}

std::string roff_usage(const ArgumentDescription& argument) {
  const std::string flags = as_roff(fmt::to_string(fmt::join(argument.flags, ", ")));
  const std::string value = as_roff(argument.value_name);
  return fmt::format("{}{}{}", flags.empty() ? "" : "\\fB" + flags + "\\fR",
                     flags.empty() || value.empty() ? "" : " ",
                     value.empty() ? "" : "\\fI" + value + "\\fR");
}

std::string roff_list(const std::vector<ArgumentDescription>& arguments) {
  std::string roff;
  for (const ArgumentDescription& argument : arguments) {
    roff += fmt::format(".TP\n{}\n{}{}\n", roff_usage(argument), as_roff(argument.help),
                        argument.required && !argument.flags.empty() ? " (required)" : "");
  }
  return roff;
}

std::string roff_section(const CommandDescription& command) {
  std::string roff = ".SS kiln " + as_roff(command.name);
  for (const ArgumentDescription& argument : command.positionals) {
    const std::string name = as_roff(argument.value_name) + (argument.repeats ? "..." : "");
    roff += argument.required ? ' ' + name : " [" + name + ']';
  }
  return fmt::format("{}\n{}.\n{}{}.PP\nExample: \\fB{}\\fR\n", roff, as_roff(command.summary),
                     roff_list(command.positionals), roff_list(command.options),
                     as_roff(command.example));
}

}  // namespace

std::string manual_page(const ProgramDescription& program) {
  // It has no date, so that equal sources give equal packages.
  std::string roff =
      fmt::format(R"(.TH KILN 1 "" "Kiln {}"
.nh
.SH NAME
kiln \- content compiler for games
.SH SYNOPSIS
\fBkiln\fR \fICOMMAND\fR [\fIARGUMENT\fR...] [\fIOPTION\fR...]
.SH DESCRIPTION
{} To begin:
.PP
\fB{}\fR
.SH OPTIONS
Without a command:
{}.PP
With any command:
{}.SH COMMANDS
)",
                  kiln_version(), as_roff(program_summary), as_roff(program_example),
                  roff_list(program.lone_options), roff_list(program.shared_options));
  for (const CommandDescription& command : program.commands) {
    roff += roff_section(command);
  }
  return fmt::format("{}.SH EXIT STATUS\n{}\n{}", roff, as_roff(exit_status_summary),
                     closing_sections);
}

}  // namespace kiln
