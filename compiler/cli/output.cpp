#include "cli/output.h"

#include "diagnostics/render.h"
#include "source/path.h"

namespace kiln {

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string byte_size(std::uint64_t bytes) {
  auto size = static_cast<double>(bytes);
  std::string_view unit = "B";
  for (const std::string_view larger : {"KiB", "MiB", "GiB"}) {
    if (size >= 1024) {
      size /= 1024;
      unit = larger;
    }
  }
  return fmt::format("{:.{}f} {}", size, unit == "B" ? 0 : 1, unit);
}

std::string shown_path(const std::string& path) {
  const std::string here = system::absolute_path(".");
  return here != "/" && is_within(path, here) ? path.substr(std::min(here.size() + 1, path.size()))
                                              : path;
}

void print_compilations(std::span<const Compilation* const> compilations, Invocation& invocation,
                        const std::function<void(JsonWriter&)>& more_json) {
  Diagnostics all;
  CompileStats total;
  for (const Compilation* compilation : compilations) {
    all.append(compilation->diagnostics());
    const CompileStats stats = compilation->stats();
    total = {total.definitions + stats.definitions, total.baked + stats.baked,
             total.reused + stats.reused};
  }
  if (invocation.wants_json()) {
    JsonWriter json;
    render_json(all, json.begin_object());
    json.key("stats").begin_object(JsonWriter::Flow::line);
    json.key("definitions").number(total.definitions);
    json.key("baked").number(total.baked).key("reused").number(total.reused).end();
    if (more_json) {
      more_json(json);
    }
    invocation.out += json.end().output();
    return;
  }
  for (const Compilation* compilation : compilations) {
    const std::string folder = shown_path(compilation->project().root());
    invocation.out += render_text(compilation->diagnostics(),
                                  {invocation.color, folder.empty() ? "" : folder + '/'});
  }
  invocation.out += fmt::format("{}: {}, {}\n", counted(total.definitions, "definition"),
                                counted(all.count(Severity::error), "error"),
                                counted(all.count(Severity::warning), "warning"));
}

void print_failure(Code code, const std::string& message, Invocation& invocation) {
  invocation.out.clear();
  invocation.err += fmt::format("error: {}\n", printable(message));
  if (invocation.wants_json()) {
    Diagnostics diagnostics;
    diagnostics.add(code, {}, message);
    JsonWriter json;
    render_json(diagnostics, json.begin_object());
    invocation.out = json.end().output();
  }
}

}  // namespace kiln
