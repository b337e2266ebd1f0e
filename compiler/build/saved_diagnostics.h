// Diagnostics as the cache holds them, together with the files that they point into.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "build/archive.h"
#include "diagnostics/diagnostic.h"

namespace kiln {

/// A span with its message or replacement.
struct SavedPlace {
  std::uint32_t file = 0;  ///< From 1; 0 for none.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::string_view text;
};

struct SavedDiagnostic {
  Code code = Code::syntax;
  SavedPlace place;
  std::string_view help;
  std::vector<SavedPlace> related;
  std::vector<SavedPlace> fixes;
};

struct SavedDiagnostics {
  std::vector<SourceFile> sources;
  std::vector<SavedDiagnostic> all;
};

template <>
inline constexpr auto archived_fields<SavedPlace> =
    std::tuple(&SavedPlace::file, &SavedPlace::begin, &SavedPlace::end, &SavedPlace::text);
template <>
inline constexpr auto archived_fields<SavedDiagnostic> =
    std::tuple(&SavedDiagnostic::code, &SavedDiagnostic::place, &SavedDiagnostic::help,
               &SavedDiagnostic::related, &SavedDiagnostic::fixes);
template <>
inline constexpr auto archived_fields<SourceFile> = std::tuple(
    &SourceFile::path, &SourceFile::text, &SourceFile::encoding, &SourceFile::lacks_mark);
template <>
inline constexpr auto archived_fields<SavedDiagnostics> =
    std::tuple(&SavedDiagnostics::sources, &SavedDiagnostics::all);

/// It borrows from the diagnostics that it is given.
class DiagnosticSaver {
 public:
  void add(const Diagnostic& diagnostic);
  const SavedDiagnostics& saved() const { return saved_; }

 private:
  SavedPlace place_of(Span span, std::string_view text);

  SavedDiagnostics saved_;
  std::map<const SourceFile*, std::uint32_t> numbers_{{nullptr, 0}};
  /// By path and text, so that a file which is in memory twice is saved once.
  std::map<std::pair<std::string_view, std::string_view>, std::uint32_t> distinct_;
};

/// They have their usual severities, and point into the sources of `saved`. Nothing if that holds
/// what no saver could have made.
std::optional<std::vector<Diagnostic>> restore(const SavedDiagnostics& saved);

}  // namespace kiln
