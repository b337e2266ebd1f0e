// The targets that compile a project. Whatever compiles must also verify, mount and prepare. They
// differ in their seeds, and so in which files the fuzzer changes.
#include <map>
#include <set>

#include "check/builtin_schema.h"
#include "diagnostics/render.h"
#include "fuzz/targets/assets.h"
#include "fuzz/targets/compiling.h"
#include "fuzz/targets/files.h"
#include "fuzz/targets/packs.h"
#include "fuzz/targets/targets.h"
#include "pack/hash.h"
#include "snapshot/snapshot.h"
#include "source/path.h"
#include "source/text_file.h"
#include "source/yaml.h"
#include "types/emit/cpp.h"
#include "types/emit/json_schema.h"
#include "types/emit/pages.h"
#include "types/lock.h"

namespace kiln::fuzz {
namespace {

bool try_compiled(const Compilation& compilation) {
  if (compilation.succeeded()) {
    const std::optional<std::string> refusal = try_packs(packs_of(compilation));
    ensure(!refusal, "what compiled is refused", refusal.value_or(""));
  }
  return compilation.succeeded();
}

bool try_snapshot(const Part& part) {
  SourceFile file{part.name};
  Diagnostics diagnostics;
  const std::optional<Snapshot> snapshot =
      decode_text(part.bytes, file, diagnostics) ? parse_snapshot(file, diagnostics) : std::nullopt;
  check_diagnostics(diagnostics);
  ensure(snapshot || diagnostics.has_errors(), "a snapshot is refused without an error");
  if (!snapshot) {
    return false;
  }
  for (const Section& section : snapshot->sections) {
    for (const Fact& fact : section.facts) {
      unspell_name(fact.key);
    }
  }
  ensure(parse_snapshot({part.name, to_text(*snapshot)}, diagnostics) == snapshot,
         "a snapshot does not read back");
  return true;
}

bool try_content(const Parts& input) {
  const Part* snapshot = find_part(input, "it.snap");
  return snapshot != nullptr ? try_snapshot(*snapshot) : try_compiled(*compile(input));
}

void check_lock(const Schema& schema) {
  std::vector<SourceFile> files;
  for (const SchemaFile& file : schema.files()) {
    files.push_back(file.source);
  }
  const std::string lock = write_lock(schema);
  Diagnostics diagnostics;
  const Schema locked(&builtin_schema(), std::move(files), {"layout.lock", lock}, diagnostics);
  ensure(!diagnostics.has_errors(), "a schema does not fit its own lock", render_text(diagnostics));
  ensure(write_lock(locked) == lock, "a lock changes when it is written again", lock);
}

bool try_schema(const Parts& input) {
  const std::unique_ptr<Compilation> compilation = compile(input);
  if (compilation->project().is_usable()) {
    const Schema& schema = compilation->project().schema();
    check_lock(schema);
    Diagnostics diagnostics;
    emit_game_header(schema, "game", diagnostics);
    check_diagnostics(diagnostics);
    // These two write out all of Kiln's own types too, which takes far longer than the rest.
    if (hash_bytes(bytes_in(join_input(input))) % 256 == 0) {
      emit_content_schema(schema);
      emit_pages(schema);
    }
  }
  return try_compiled(*compilation);
}

/// Cuts content into small projects: one for each definition that no other names, with all that it
/// names in turn.
void add_each_root(const Parts& files, std::vector<Parts>& seeds) {
  std::deque<SourceFile> sources;
  Arena arena;
  Diagnostics diagnostics;
  std::map<std::string_view, const Node*> definitions;
  for (const Part& file : files) {
    if (extension_of(file.name) == ".yaml") {
      sources.push_back({file.name, file.bytes});
      for (const Pair& pair : read_yaml_mapping(sources.back(), arena, diagnostics)->pairs) {
        definitions.emplace(pair.key->text, pair.value);
      }
    }
  }
  const auto gather = [&](auto& again, const Node& node, std::set<std::string_view>& ids) -> void {
    if (definitions.contains(node.text) && ids.insert(node.text).second) {
      again(again, *definitions[node.text], ids);
    }
    for (const Node* item : node.items) {
      again(again, *item, ids);
    }
    for (const Pair& pair : node.pairs) {
      again(again, *pair.value, ids);
    }
  };
  // The samples' showcases are too large to be of use, so what they name stands by itself.
  definitions.erase("Showcase");
  std::set<std::string_view> named;
  for (const auto& definition : definitions) {
    gather(gather, *definition.second, named);
  }
  for (const auto& [root, body] : definitions) {
    if (named.contains(root)) {
      continue;
    }
    std::set<std::string_view> ids{root};
    gather(gather, *body, ids);
    std::string text;
    for (const std::string_view id : ids) {
      text += fmt::format("{}: {}\n", id, to_flow_text(*definitions[id]));
    }
    seeds.push_back({{"content.yaml", text}});
  }
}

/// A sample's files, but for its assets.
Parts sample_project(const std::string& name) {
  Parts project;
  for (const std::string folder : {"", "content", "types"}) {
    for (const Part& file : repository_folder(join_path("samples/" + name, folder))) {
      if (file.name.ends_with(".yaml") || file.name.ends_with(".lock")) {
        project.push_back({join_path(folder, file.name), file.bytes});
      }
    }
  }
  return project;
}

std::vector<Parts> yaml_seeds() {
  std::vector<Parts> seeds = repository_inputs("tests/fuzz/seeds/yaml");
  add_each_root(repository_folder("tests/fuzz/seeds"), seeds);
  add_each_root(repository_folder("samples/gallery/content"), seeds);
  seeds.push_back(sample_project("starter"));
  seeds.push_back({{"it.snap", repository_file("samples/arena/snapshots/Chest.snap")}});
  const std::string text = "Sign: {Type: GameDataUnit, Name: 星火}\r\n";
  for (const Encoding encoding : {Encoding::utf16_little, Encoding::utf32_big}) {
    seeds.push_back({{"content.yaml", encode_text(text, {.encoding = encoding})}});
  }
  return seeds;
}

/// Besides tables of every form, each asset in a table of one row.
std::vector<Parts> table_seeds() {
  const std::map<std::string, std::string_view> rows{
      {".ttf",
       "Type,DefaultFallbacks,PixelsPerEm,Spread,CharacterRanges\n{}GameDataFont,false,8,1,"
       "\"[{{First: 65, Last: 68}}]\""},
      {".glb", "Type\n{}GameDataModel"},
      {".wav", "Type\n{}GameDataSound"},
      {".flac", "Type\n{}GameDataSound"},
      {".mp3", "Type\n{}GameDataSound"},
      {".ogg", "Type\n{}GameDataSound"}};
  std::vector<Parts> seeds = repository_inputs("tests/fuzz/seeds/table");
  for (const Part& asset : asset_specimens()) {
    const auto row = rows.find(extension_of(asset.name));
    const std::string_view form = row != rows.end() ? row->second : "Type\n{}GameDataTexture";
    seeds.push_back(
        {{"it.csv", "Id,Asset," + fmt::format(fmt::runtime(form), "It," + asset.name + ",")},
         asset});
  }
  return seeds;
}

/// A table is content only where `Sources` says so.
bool try_table(const Parts& input) {
  Parts project = input;
  project.push_back({"kiln.yaml", find_part(input, "it.tsv") != nullptr ? "Sources: [it.tsv]"
                                                                        : "Sources: [it.csv]"});
  return try_content(project);
}

std::vector<Parts> schema_seeds() {
  std::vector<Parts> seeds = repository_inputs("tests/fuzz/seeds/schema");
  seeds.push_back(sample_project("own_types"));
  seeds.push_back(sample_project("scenes"));
  return seeds;
}

}  // namespace

const Target yaml_target{"yaml", try_content, yaml_seeds};
const Target table_target{"table", try_table, table_seeds};
const Target schema_target{"schema", try_schema, schema_seeds};

}  // namespace kiln::fuzz
