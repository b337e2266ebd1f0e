#include "build/definition_table.h"

#include <algorithm>

#include "build/archive.h"
#include "build/saved_diagnostics.h"

namespace kiln {

template <>
constexpr auto archived_fields<PackDefinition> =
    std::tuple(&PackDefinition::id, &PackDefinition::key, &PackDefinition::type,
               &PackDefinition::file, &PackDefinition::is_template, &PackDefinition::has_own_type,
               &PackDefinition::record_size, &PackDefinition::hash, &PackDefinition::source_hash,
               &PackDefinition::links, &PackDefinition::blobs, &PackDefinition::server_blobs);
template <>
constexpr auto archived_fields<PackContent> =
    std::tuple(&PackContent::files, &PackContent::definitions);
template <>
constexpr auto archived_fields<BakeName> = std::tuple(&BakeName::key, &BakeName::inputs);
template <>
constexpr auto archived_fields<BakePlace> = std::tuple(&BakePlace::name, &BakePlace::blobs_start);
template <>
constexpr auto archived_fields<IndexedInput> =
    std::tuple(&IndexedInput::path, &IndexedInput::on_disk);
template <>
constexpr auto archived_fields<IndexedDefinition> =
    std::tuple(&IndexedDefinition::folded, &IndexedDefinition::begin, &IndexedDefinition::end,
               &IndexedDefinition::parent, &IndexedDefinition::links, &IndexedDefinition::uses,
               &IndexedDefinition::allowed, &IndexedDefinition::inputs, &IndexedDefinition::place,
               &IndexedDefinition::fields_hash, &IndexedDefinition::estimated_bytes,
               &IndexedDefinition::estimate_key);
template <>
constexpr auto archived_fields<Topic> = std::tuple(&Topic::key, &Topic::rank);
/// Their diagnostics are saved together, since those share files.
template <>
constexpr auto archived_fields<Finding> =
    std::tuple(&Finding::origin, &Finding::topic, &Finding::is_allowed);

namespace {

/// What a table that was loaded borrows from.
struct TableStorage {
  std::string bytes;
  SavedDiagnostics diagnostics;
};

bool has_sound_indices(const DefinitionTable& table) {
  const std::vector<PackDefinition>& all = table.content.definitions;
  return table.rows.size() == all.size() &&
         std::ranges::is_sorted(all, {}, &PackDefinition::file) &&
         (all.empty() || all.back().file <= table.content.files.size()) &&
         std::ranges::is_sorted(table.findings, {}, &Finding::origin) &&
         (table.findings.empty() || table.findings.back().origin < all.size());
}

}  // namespace

bool IndexedDefinition::allows(Code code) const {
  return std::ranges::count(allowed, code) > 0;
}

KeyIndex index_by_key(const PackContent& content) {
  KeyIndex index(content.definitions.size());
  for (std::uint32_t at = 0; at < content.definitions.size(); ++at) {
    index.add(content.definitions[at].key, at);
  }
  return index;
}

std::string encode_table(const DefinitionTable& table, std::uint64_t key) {
  constexpr std::size_t usual_row_size = 320;
  DiagnosticSaver diagnostics;
  for (const Finding& finding : table.findings) {
    diagnostics.add(finding.diagnostic);
  }
  return seal(std::tie(table.content, table.rows, table.findings, table.has_all_findings,
                       diagnostics.saved()),
              key, table.rows.size() * usual_row_size);
}

std::optional<DefinitionTable> decode_table(std::string bytes, std::uint64_t key) {
  const auto storage = std::make_shared<TableStorage>(TableStorage{std::move(bytes)});
  DefinitionTable table{.storage = storage};
  auto parts = std::tie(table.content, table.rows, table.findings, table.has_all_findings,
                        storage->diagnostics);
  std::optional<std::vector<Diagnostic>> diagnostics =
      unseal(storage->bytes, key, parts) ? restore(storage->diagnostics) : std::nullopt;
  if (!diagnostics || diagnostics->size() != table.findings.size() || !has_sound_indices(table)) {
    return std::nullopt;
  }
  for (std::size_t at = 0; at < table.findings.size(); ++at) {
    table.findings[at].diagnostic = std::move((*diagnostics)[at]);
  }
  return table;
}

}  // namespace kiln
