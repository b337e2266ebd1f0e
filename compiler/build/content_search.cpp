#include "build/content_search.h"

#include <algorithm>

#include "build/cache_folder.h"
#include "diagnostics/amounts.h"
#include "source/path.h"

namespace kiln {
namespace {

bool names_source_in(const Project& project, std::string_view folder) {
  return std::ranges::any_of(project.settings()["Sources"].items(),
                             [&](const Typed& source) { return is_within(source.text(), folder); });
}

/// A mistyped `-o` must not take content out of the packs without a word.
void leave_out(std::string_view folder, FoundContent& found, Diagnostics& diagnostics) {
  const auto is_inside = [&](const std::string& path) { return is_within(path, folder); };
  std::erase_if(found.others, is_inside);
  const auto first = std::ranges::find_if(found.paths, is_inside);
  if (first == found.paths.end()) {
    return;
  }
  const std::string example = quote(*first);
  const std::size_t count = std::erase_if(found.paths, is_inside);
  diagnostics
      .report(Code::no_effect, {}, "{} left out, because {} is the output folder",
              count == 1 ? example + " is"
                         : fmt::format("{} and {} are", example, counted(count - 1, "more file")),
              quote(folder))
      .help = "choose another folder, or say what is content with `Sources` in kiln.yaml";
}

}  // namespace

FoundContent search_content(const Project& project, const std::string& output_folder,
                            const std::string& cache_folder, Diagnostics& diagnostics) {
  // The cache may be any folder, so only what it fills is passed over.
  std::vector<std::string> ignored{join_path(cache_folder, bakes_folder),
                                   join_path(cache_folder, builds_folder)};
  if (!names_source_in(project, default_output_folder)) {
    ignored.push_back(project.files().identity(default_output_folder));
  }
  FoundContent found;
  found.paths = project.find_content(ignored, diagnostics, &found.others);
  const std::string& root = project.root();
  if (!project.has_named_sources() && output_folder != root && is_within(output_folder, root)) {
    leave_out(std::string_view(output_folder).substr(join_path(root, "x").size() - 1), found,
              diagnostics);
  }
  return found;
}

}  // namespace kiln
