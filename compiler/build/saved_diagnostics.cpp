#include "build/saved_diagnostics.h"

#include <algorithm>

namespace kiln {

void DiagnosticSaver::add(const Diagnostic& diagnostic) {
  SavedDiagnostic copy{diagnostic.code, place_of(diagnostic.span, diagnostic.message),
                       diagnostic.help};
  for (const Related& related : diagnostic.related) {
    copy.related.push_back(place_of(related.span, related.message));
  }
  if (diagnostic.fix) {
    copy.fixes.push_back(place_of(diagnostic.fix->span, diagnostic.fix->replacement));
  }
  saved_.all.push_back(std::move(copy));
}

SavedPlace DiagnosticSaver::place_of(Span span, std::string_view text) {
  const auto [number, is_unseen] = numbers_.try_emplace(span.file);
  if (is_unseen) {
    const auto [same, is_new] = distinct_.try_emplace(
        {span.file->path, span.file->text}, static_cast<std::uint32_t>(distinct_.size() + 1));
    if (is_new) {
      saved_.sources.push_back(*span.file);
    }
    number->second = same->second;
  }
  return {number->second, span.begin, span.end, text};
}

std::optional<std::vector<Diagnostic>> restore(const SavedDiagnostics& saved) {
  bool is_sound = std::ranges::all_of(
      saved.sources, [](const SourceFile& file) { return file.encoding <= Encoding::utf32_big; });
  const auto span_of = [&](const SavedPlace& place) {
    is_sound &= place.file <= saved.sources.size();
    const SourceFile* file = is_sound && place.file > 0 ? &saved.sources[place.file - 1] : nullptr;
    is_sound &= file == nullptr || (place.begin <= place.end && place.end <= file->text.size());
    return Span{file, place.begin, place.end};
  };
  Diagnostics diagnostics;
  for (const SavedDiagnostic& each : saved.all) {
    if (static_cast<std::size_t>(each.code) >= all_codes().size()) {
      return std::nullopt;
    }
    Diagnostic& restored =
        diagnostics.add(each.code, span_of(each.place), std::string(each.place.text));
    restored.help = each.help;
    for (const SavedPlace& related : each.related) {
      restored.related.push_back({span_of(related), std::string(related.text)});
    }
    for (const SavedPlace& fix : each.fixes) {
      restored.fix = {span_of(fix), std::string(fix.text)};
      is_sound &= fix.file > 0;
    }
  }
  return is_sound ? std::optional(std::move(diagnostics.all())) : std::nullopt;
}

}  // namespace kiln
