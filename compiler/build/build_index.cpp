#include "build/build_index.h"

#include <algorithm>

#include "build/archive.h"
#include "build/bake_key.h"
#include "build/saved_diagnostics.h"

namespace kiln {

template <>
constexpr auto archived_fields<Observation> = std::tuple(&Observation::question, &Observation::path,
                                                         &Observation::answer, &Observation::stamp);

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
  return hash_text(key.bytes());
}

/// What is saved of a journal. The hash of the program stays first, whatever else changes.
auto parts_of(auto& program, auto& journal, auto& diagnostics) {
  return std::tie(program, journal.inputs, diagnostics, journal.definitions, journal.table,
                  journal.receipt);
}

/// Nothing if it holds what no build could have saved.
std::optional<Journal> decode_journal(std::string_view bytes) {
  std::uint64_t program = 0;
  const auto saved = std::make_shared<SavedDiagnostics>();
  Journal journal{.sources = saved};
  auto parts = parts_of(program, journal, *saved);
  std::optional<std::vector<Diagnostic>> warnings =
      load(bytes, parts) ? restore(*saved) : std::nullopt;
  if (!warnings || !std::ranges::is_sorted(journal.inputs, is_asked_before) ||
      (!journal.inputs.empty() && journal.inputs.back().question > Question::identity)) {
    return std::nullopt;
  }
  // Its build succeeded, so whatever is usually an error had been lowered.
  for (Diagnostic& warning : *warnings) {
    warning.severity = Severity::warning;
  }
  journal.diagnostics.all() = std::move(*warnings);
  return journal;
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
    std::uint64_t program = 0;
    Loader(*body).take(program);
    if (program != hash_of_program()) {
      return std::nullopt;
    }
    journal = decode_journal(*body);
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
  DiagnosticSaver diagnostics;
  for (const Diagnostic& each : journal.diagnostics.all()) {
    diagnostics.add(each);
  }
  const std::uint64_t program = hash_of_program();
  replace(journal_file(), seal(parts_of(program, journal, diagnostics.saved()), key_,
                               journal.inputs.size() * sizeof(Observation)));
}

std::uint64_t BuildIndex::save_table(const DefinitionTable& table) const {
  const std::string bytes = encode_table(table, key_);
  replace(table_file(), bytes);
  return seal_of(bytes);
}

// Renaming over a file makes some file systems write the new one out at once, which takes longer
// than making it. These files can be lost at no cost but time.
void BuildIndex::replace(const std::string& name, std::string_view bytes) const {
  folder_->remove(name);
  folder_->write(name, bytes);
}

std::string BuildIndex::journal_file() const {
  return fmt::format("{}/{:016x}.journal", builds_folder, key_);
}

std::string BuildIndex::table_file() const {
  return fmt::format("{}/{:016x}.table", builds_folder, key_);
}

}  // namespace kiln
