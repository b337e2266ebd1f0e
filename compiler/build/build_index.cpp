#include "build/build_index.h"

#include <algorithm>
#include <unordered_map>

#include "build/archive.h"
#include "build/bake_key.h"

namespace kiln {
namespace {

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

/// Its diagnostics are all warnings, since its build succeeded.
struct SavedJournal {
  std::uint64_t program = 0;  ///< It stays first, whatever else changes.
  Observations inputs;
  std::vector<SourceFile> sources;
  std::vector<SavedDiagnostic> diagnostics;
  std::uint64_t definitions = 0;
  std::uint64_t table = 0;
  std::string_view receipt;
};

}  // namespace

template <>
constexpr auto archived_fields<SavedPlace> =
    std::tuple(&SavedPlace::file, &SavedPlace::begin, &SavedPlace::end, &SavedPlace::text);
template <>
constexpr auto archived_fields<SavedDiagnostic> =
    std::tuple(&SavedDiagnostic::code, &SavedDiagnostic::place, &SavedDiagnostic::help,
               &SavedDiagnostic::related, &SavedDiagnostic::fixes);
template <>
constexpr auto archived_fields<Observation> = std::tuple(&Observation::question, &Observation::path,
                                                         &Observation::answer, &Observation::stamp);
template <>
constexpr auto archived_fields<SourceFile> = std::tuple(
    &SourceFile::path, &SourceFile::text, &SourceFile::encoding, &SourceFile::lacks_mark);
template <>
constexpr auto archived_fields<SavedJournal> =
    std::tuple(&SavedJournal::program, &SavedJournal::inputs, &SavedJournal::sources,
               &SavedJournal::diagnostics, &SavedJournal::definitions, &SavedJournal::table,
               &SavedJournal::receipt);

namespace {

std::uint64_t key_of(const BuildRequest& request) {
  const CompileOptions& options = request.options;
  Saver key;
  key.add(request.location.root);
  key.add(request.location.only_files);
  key.add(output_folder_of(request.location.root, options));
  key.add(options.platform);
  for (const bool flag : {request.staged, options.strict, options.only_checking, options.server}) {
    key.add(flag);
  }
  return hash_text(key.out);
}

void save_diagnostics(const Diagnostics& diagnostics, SavedJournal& saved) {
  std::unordered_map<const SourceFile*, std::uint32_t> numbers{{nullptr, 0}};
  const auto place_of = [&](Span span, std::string_view text) {
    const auto [entry, is_new] =
        numbers.try_emplace(span.file, static_cast<std::uint32_t>(numbers.size()));
    if (is_new) {
      saved.sources.push_back(*span.file);
    }
    return SavedPlace{entry->second, span.begin, span.end, text};
  };
  for (const Diagnostic& each : diagnostics.all()) {
    SavedDiagnostic& copy = saved.diagnostics.emplace_back(
        SavedDiagnostic{each.code, place_of(each.span, each.message), each.help});
    for (const Related& related : each.related) {
      copy.related.push_back(place_of(related.span, related.message));
    }
    if (each.fix) {
      copy.fixes.push_back(place_of(each.fix->span, each.fix->replacement));
    }
  }
}

/// Nothing if it holds what no build could have saved.
std::optional<Journal> restore(SavedJournal saved) {
  const auto sources = std::make_shared<const std::vector<SourceFile>>(std::move(saved.sources));
  Journal journal{.inputs = std::move(saved.inputs),
                  .sources = sources,
                  .definitions = saved.definitions,
                  .table = saved.table,
                  .receipt = std::string(saved.receipt)};
  bool is_sound = std::ranges::all_of(
      *sources, [](const SourceFile& file) { return file.encoding <= Encoding::utf32_big; });
  for (const Observation& each : journal.inputs) {
    is_sound &= each.question <= Question::identity;
  }
  const auto span_of = [&](const SavedPlace& place) {
    is_sound &= place.file <= sources->size();
    const SourceFile* file = is_sound && place.file > 0 ? &(*sources)[place.file - 1] : nullptr;
    is_sound &= file == nullptr || (place.begin <= place.end && place.end <= file->text.size());
    return Span{file, place.begin, place.end};
  };
  for (const SavedDiagnostic& each : saved.diagnostics) {
    is_sound &= static_cast<std::size_t>(each.code) < all_codes().size();
    Diagnostic& warning = journal.diagnostics.all().emplace_back(
        Diagnostic{each.code, Severity::warning, span_of(each.place), std::string(each.place.text),
                   std::string(each.help)});
    for (const SavedPlace& related : each.related) {
      warning.related.push_back({span_of(related), std::string(related.text)});
    }
    for (const SavedPlace& fix : each.fixes) {
      warning.fix = {span_of(fix), std::string(fix.text)};
      is_sound &= fix.file > 0;
    }
  }
  is_sound &= std::ranges::is_sorted(journal.inputs, is_asked_before);
  return is_sound ? std::optional(std::move(journal)) : std::nullopt;
}

}  // namespace

BuildIndex::BuildIndex(CacheFolder& folder, const BuildRequest& request)
    : folder_(&folder), key_(key_of(request)) {}

std::optional<Journal> BuildIndex::load_journal() const {
  const std::optional<std::string> bytes = folder_->read(journal_file());
  if (!bytes) {
    return std::nullopt;
  }
  std::optional<Journal> journal;
  if (const std::optional<std::string_view> body = break_seal(*bytes, key_)) {
    SavedJournal saved;
    Loader(*body).take(saved.program);
    if (saved.program != hash_of_program()) {
      return std::nullopt;
    }
    journal = load(*body, saved) ? restore(std::move(saved)) : std::nullopt;
  }
  if (!journal) {
    folder_->discard_damaged(journal_file());
  }
  return journal;
}

std::optional<DefinitionTable> BuildIndex::load_table(const Journal& journal) const {
  std::optional<std::string> bytes = folder_->read(table_file());
  // A build that was killed, or that runs beside this one, may have saved its table alone.
  if (!bytes || (seal_of(*bytes) != journal.table && break_seal(*bytes, key_))) {
    return std::nullopt;
  }
  std::optional<DefinitionTable> table = decode_table(std::move(*bytes), key_);
  if (!table) {
    folder_->discard_damaged(table_file());
  }
  return table;
}

void BuildIndex::save_journal(const Journal& journal) const {
  SavedJournal saved{.program = hash_of_program(),
                     .inputs = journal.inputs,
                     .definitions = journal.definitions,
                     .table = journal.table,
                     .receipt = journal.receipt};
  save_diagnostics(journal.diagnostics, saved);
  folder_->write(journal_file(), seal(saved, key_, saved.inputs.size() * sizeof(Observation)));
}

std::uint64_t BuildIndex::save_table(const DefinitionTable& table) const {
  const std::string bytes = encode_table(table, key_);
  folder_->write(table_file(), bytes);
  return seal_of(bytes);
}

std::string BuildIndex::journal_file() const {
  return fmt::format("{}/{:016x}.journal", builds_folder, key_);
}

std::string BuildIndex::table_file() const {
  return fmt::format("{}/{:016x}.table", builds_folder, key_);
}

}  // namespace kiln
