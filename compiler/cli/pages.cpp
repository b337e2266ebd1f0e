#include "cli/pages.h"

#include <algorithm>

#include "source/embedded.h"

namespace kiln {
namespace {

/// Removes and returns what stands before the next `separator`, or else all of `text`.
std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + separator.size()));
  return taken;
}

}  // namespace

CodePage page_of(Code code) {
  const std::span<const EmbeddedFile> pages = diagnostic_pages();
  const std::string name = fmt::format("{}.md", code_name(code));
  const auto page = std::ranges::find(pages, name, &EmbeddedFile::name);
  if (page == pages.end()) {
    return {};
  }
  std::string_view rest = page->bytes;
  take_until(rest, "\n\n");
  return {take_until(rest, "\n\n"), page->bytes};
}

std::string page_as_text(std::string_view markdown) {
  std::string text;
  bool in_example = false;
  while (!markdown.empty()) {
    std::string_view line = take_until(markdown, "\n");
    if (line.starts_with("```")) {
      in_example = !in_example;
      take_until(line, " ");
      text += line.empty() ? "" : fmt::format("  --> {}\n", line);
    } else if (in_example) {
      text += line.empty() ? "\n" : fmt::format("    {}\n", line);
    } else {
      if (line.starts_with('#')) {
        take_until(line, " ");
      }
      text += fmt::format("{}\n", line);
    }
  }
  return text;
}

}  // namespace kiln
