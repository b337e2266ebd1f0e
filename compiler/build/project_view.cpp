#include "build/project_view.h"

#include <algorithm>
#include <utility>

#include "source/text_file.h"

namespace kiln {

Span ProjectView::id_span(std::uint32_t row) {
  const std::vector<PackDefinition>& all = table_.content.definitions;
  if (all[row].file == table_.content.files.size()) {
    const auto is_user = [&](const PackDefinition& each) {
      return each.file != all[row].file && std::ranges::count(each.links, all[row].key) > 0;
    };
    const auto user = std::ranges::find_if(all, is_user);
    return user != all.end() ? id_span(static_cast<std::uint32_t>(user - all.begin())) : Span();
  }
  // A file that is read again may have changed this moment. That build is not used.
  const SourceFile& source = source_of(all[row].file);
  const auto end = std::min(table_.rows[row].end, static_cast<std::uint32_t>(source.text.size()));
  return {&source, std::min(table_.rows[row].begin, end), end};
}

Span ProjectView::file_span(std::string path) {
  return {&others_.emplace_back(SourceFile{std::move(path)})};
}

const SourceFile& ProjectView::source_of(std::uint32_t file) {
  const std::string_view path = table_.content.files[file];
  const auto held = std::ranges::partition_point(
      at_hand_.files(), [&](const ContentFile& each) { return each.source.path < path; });
  if (held != at_hand_.files().end() && held->source.path == path) {
    return held->source;
  }
  const auto [entry, is_new] = read_again_.try_emplace(file, SourceFile{std::string(path)});
  if (Diagnostics ignored; is_new) {
    read_text_file(project_.files(), entry->second, ignored);
  }
  return entry->second;
}

void check_similar_ids(ProjectView& view, Diagnostics& diagnostics) {
  const std::vector<PackDefinition>& all = view.content().definitions;
  KeyIndex latest(all.size());
  for (std::uint32_t row = 0; row < all.size(); ++row) {
    const std::uint32_t before = std::exchange(latest.add(view.rows()[row].folded, row), row);
    if (before != row && all[before].id != all[row].id &&
        !view.rows()[row].allows(Code::similar_id)) {
      Diagnostic& warning = diagnostics.report(Code::similar_id, view.id_span(row),
                                               "{} differs from {} only in letter case",
                                               quote(all[row].id), quote(all[before].id));
      warning.related.push_back({view.id_span(before), "defined here"});
      warning.help = "a slip in a link would silently pick the other: rename one of them";
    }
  }
}

}  // namespace kiln
