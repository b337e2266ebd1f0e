#include "build/definition_table.h"

#include <algorithm>

#include "build/archive.h"

namespace kiln {

template <>
constexpr auto archived_fields<PackDefinition> =
    std::tuple(&PackDefinition::id, &PackDefinition::key, &PackDefinition::type,
               &PackDefinition::file, &PackDefinition::is_template, &PackDefinition::has_own_type,
               &PackDefinition::record, &PackDefinition::hash, &PackDefinition::source_hash,
               &PackDefinition::links, &PackDefinition::blobs);
template <>
constexpr auto archived_fields<PackContent> =
    std::tuple(&PackContent::files, &PackContent::definitions);
template <>
constexpr auto archived_fields<IndexedFile> = std::tuple(
    &IndexedFile::shape, &IndexedFile::has_findings, &IndexedFile::needs, &IndexedFile::inputs);
template <>
constexpr auto archived_fields<BakeName> = std::tuple(&BakeName::key, &BakeName::inputs);
template <>
constexpr auto archived_fields<BakePlace> = std::tuple(&BakePlace::name, &BakePlace::blobs_start);
template <>
constexpr auto archived_fields<IndexedBake> =
    std::tuple(&IndexedBake::place, &IndexedBake::fields_hash, &IndexedBake::estimated_bytes);
template <>
constexpr auto archived_fields<DefinitionTable> =
    std::tuple(&DefinitionTable::content, &DefinitionTable::files, &DefinitionTable::bakes,
               &DefinitionTable::has_global_findings);

namespace {

/// Something that belongs to the file at an index.
template <class T>
using ByFile = std::vector<std::pair<std::uint32_t, T>>;

/// Gives each file its own of `pairs`, once each.
template <class T>
void hand_out(ByFile<T> pairs, std::span<const T> IndexedFile::*member,
              std::vector<IndexedFile>& files, Arena& arena) {
  std::ranges::sort(pairs);
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
  const std::span<T> items = arena.make_array<T>(pairs.size());
  for (std::size_t at = 0; at < pairs.size(); ++at) {
    items[at] = pairs[at].second;
    std::span<const T>& own = files[pairs[at].first].*member;
    own = items.subspan(at - own.size(), own.size() + 1);
  }
}

/// The font that a text actor gives its characters to; null for anything else.
const SourceDefinition* font_of(const SourceDefinition& text, const Definitions& definitions) {
  return text.is_packable() && text.is_a("GameDataActorText")
             ? definitions.find(text.typed()["Baked"]["Font"].text())
             : nullptr;
}

bool is_settings(std::string_view path, const Project& project) {
  return path == project_file_name || path == project_lock_name ||
         std::ranges::any_of(project.schema().files(),
                             [&](const SchemaFile& file) { return file.source.path == path; });
}

void add_shape(const SourceDefinition& definition, const BakeOutcome* bake, Saver& shape) {
  shape.add(definition.id);
  shape.add(definition.type->id);
  shape.add(definition.is_abstract);
  shape.add(definition.parent != nullptr ? definition.parent->id : "");
  shape.add(definition.assets);
  shape.add(definition.links.size());
  for (const LinkUse& link : definition.links) {
    shape.add(link.value->text());
    shape.add(link.member->name);
    shape.add(link.member->contains);
    shape.add(link.switched_off);
  }
  for (const BakeInput& input :
       bake != nullptr ? std::span(bake->inputs) : std::span<BakeInput>()) {
    shape.add(input.path);
    shape.add(input.on_disk);
  }
}

}  // namespace

DefinitionTable table_of(const Compilation& compilation) {
  const auto arena = std::make_shared<Arena>();
  const Definitions& definitions = compilation.definitions();
  const PackContent& content = compilation.content();
  DefinitionTable table{.content = {content.files, content.definitions},
                        .files = std::vector<IndexedFile>(content.files.size() + 1),
                        .has_global_findings = compilation.has_global_findings(),
                        .storage = arena};
  const auto file_of = [&](const SourceDefinition& each) {
    return content.definitions[each.index].file;
  };
  ByFile<std::uint32_t> needs;
  ByFile<std::uint64_t> inputs;
  Saver shape;
  table.bakes.reserve(content.definitions.size());
  for (const SourceDefinition& definition : definitions.all()) {
    const std::uint32_t file = file_of(definition);
    const CompiledDefinition& compiled = compilation.compiled(definition);
    const BakeOutcome* bake = compiled.bake.get();
    table.bakes.push_back(
        {compiled.place, compiled.fields_hash, bake != nullptr ? bake->estimated_bytes : 0});
    shape.out.clear();
    add_shape(definition, bake, shape);
    table.files[file].shape = hash_text(shape.out, table.files[file].shape);

    if (definition.parent != nullptr) {
      needs.emplace_back(file, file_of(*definition.parent));
    }
    for (const LinkUse& link : definition.links) {
      if (link.target != nullptr) {
        needs.emplace_back(file, file_of(*link.target));
      }
    }
    if (const SourceDefinition* font = font_of(definition, definitions)) {
      needs.emplace_back(file_of(*font), file);
    }
    for (std::size_t at = 0; bake != nullptr && at < bake->inputs.size(); ++at) {
      // Settings bear on every file, whatever else reads them.
      if (const std::string& path = bake->inputs[at].on_disk;
          !is_settings(path, compilation.project())) {
        inputs.emplace_back(file, hash_text(path));
      }
    }
  }
  hand_out(std::move(needs), &IndexedFile::needs, table.files, *arena);
  hand_out(std::move(inputs), &IndexedFile::inputs, table.files, *arena);
  for (std::size_t at = 0; at < content.files.size(); ++at) {
    table.files[at].has_findings =
        compilation.files_with_findings().contains(&definitions.files()[at].source);
  }
  return table;
}

std::string encode_table(const DefinitionTable& table, std::uint64_t key) {
  constexpr std::size_t room_beside_record = 320;
  std::size_t size = 0;
  for (const PackDefinition& definition : table.content.definitions) {
    size += definition.record.size() + room_beside_record;
  }
  return seal(table, key, size);
}

std::optional<DefinitionTable> decode_table(std::string bytes, std::uint64_t key) {
  const auto storage = std::make_shared<const std::string>(std::move(bytes));
  DefinitionTable table{.storage = storage};
  if (!unseal(*storage, key, table)) {
    return std::nullopt;
  }
  const auto is_file = [&](std::uint32_t file) { return file < table.files.size(); };
  const bool is_sound =
      table.files.size() == table.content.files.size() + 1 &&
      table.bakes.size() == table.content.definitions.size() &&
      std::ranges::all_of(table.content.definitions, is_file, &PackDefinition::file) &&
      std::ranges::all_of(table.files, [&](const IndexedFile& file) {
        return std::ranges::all_of(file.needs, is_file);
      });
  return is_sound ? std::optional(std::move(table)) : std::nullopt;
}

}  // namespace kiln
