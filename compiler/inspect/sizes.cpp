#include "inspect/sizes.h"

#include <map>
#include <set>

#include "diagnostics/amounts.h"
#include "diagnostics/render.h"
#include "inspect/record_slots.h"
#include "kiln/id.h"

namespace kiln {
namespace {

/// `counted_blobs` has the keys of the blobs that count for earlier definitions.
DefinitionSize measure_definition(std::string_view id, PackSet& packs,
                                  std::set<std::uint64_t>& counted_blobs) {
  const Pack& pack = packs.packs().front().get();
  const PackedDefinition definition = packs.read(id);
  DefinitionSize size{.id = std::string(id),
                      .type = std::string(definition.type->name),
                      .record_bytes = pack.find(Id(id).hash)->size};
  std::set<std::uint64_t> blobs;
  for_each_leaf(definition.record, *definition.type, packs.tables(),
                [&](const std::byte* slot, Kind kind, std::string_view /*field*/) {
                  if (kind == Kind::blob) {
                    blobs.insert(layout::load<std::uint64_t>(slot));
                  } else if (kind == Kind::asset && size.asset.empty()) {
                    size.asset = layout::Slot<std::string_view>::read(slot);
                  }
                });
  for (const std::uint64_t key : blobs) {
    if (const PackEntry* blob = pack.find(key); blob != nullptr && blob->type == blob_entry_type) {
      (counted_blobs.insert(key).second ? size.blob_bytes : size.shared_bytes) += blob->size;
    }
  }
  return size;
}

std::vector<TypeSize> sum_by_type(const std::vector<DefinitionSize>& definitions) {
  std::map<std::string_view, TypeSize> by_name;
  for (const DefinitionSize& definition : definitions) {
    TypeSize& type = by_name.try_emplace(definition.type, TypeSize{definition.type}).first->second;
    ++type.definitions;
    type.bytes += definition.bytes();
  }
  std::vector<TypeSize> types;
  types.reserve(by_name.size());
  for (auto& [name, type] : by_name) {
    types.push_back(std::move(type));
  }
  std::ranges::stable_sort(types, std::greater(), &TypeSize::bytes);
  return types;
}

std::string row(std::uint64_t bytes, const PackSizes& sizes, std::string_view subject) {
  return fmt::format("{:>11} {:5.1f}%  {}\n", byte_size(bytes),
                     100 * static_cast<double>(bytes) / static_cast<double>(sizes.bytes),
                     printable(subject));
}

std::string describe(const DefinitionSize& definition) {
  std::string text = fmt::format("{} ({}", definition.id, definition.type);
  text += definition.asset.empty() ? ")" : fmt::format(", {})", definition.asset);
  if (definition.shared_bytes > 0) {
    text += fmt::format(", and {} counted for another", byte_size(definition.shared_bytes));
  }
  return text;
}

void note_facts(const Pack& pack, PackSizes& sizes) {
  sizes.plain_bytes = sizes.bytes;
  for (const PackEntry& entry : pack.entries()) {
    sizes.plain_bytes += entry.plain_size - entry.size;
  }
  sizes.is_for_server = pack.is_for_server();
  if (pack.is_patch()) {
    sizes.base = pack.base_name();
  }
  const std::vector<std::string_view> needs = names_in(pack, need_entry_type);
  const std::vector<std::string_view> removes = names_in(pack, removal_entry_type);
  sizes.needs.assign(needs.begin(), needs.end());
  sizes.removes.assign(removes.begin(), removes.end());
}

/// A line for each way in which the pack is not a plain one.
std::string facts_as_text(const PackSizes& sizes) {
  const auto listed = [](const std::vector<std::string>& names) {
    return printable(quote_all({names.begin(), names.end()}, "and"));
  };
  std::string text;
  if (sizes.base) {
    text += fmt::format("  a patch for {}\n", printable(quote(*sizes.base)));
  }
  text += sizes.removes.empty() ? "" : fmt::format("  removes {}\n", listed(sizes.removes));
  text += sizes.needs.empty() ? "" : fmt::format("  needs {}\n", listed(sizes.needs));
  text += sizes.is_for_server ? "  for a server: no meshes, textures or audio\n" : "";
  if (sizes.plain_bytes != sizes.bytes) {
    text += fmt::format("  compressed from {}\n", byte_size(sizes.plain_bytes));
  }
  return text;
}

void write_facts(const PackSizes& sizes, JsonWriter& json) {
  json.key("plain_bytes").number(sizes.plain_bytes).key("server").boolean(sizes.is_for_server);
  sizes.base ? json.key("patch_for").text(*sizes.base) : json.key("patch_for").null();
  for (const auto& [key, names] : {std::pair("needs", &sizes.needs), {"removes", &sizes.removes}}) {
    json.key(key).begin_array(JsonWriter::Flow::line);
    for (const std::string& name : *names) {
      json.text(name);
    }
    json.end();
  }
}

}  // namespace

PackSizes measure_pack(PackSet& packs, std::string file) {
  const Pack& pack = packs.packs().front().get();
  // Entries that overlapped would add up to more than the file.
  std::vector<const PackEntry*> scratch(pack.entries().size());
  require(pack.verify_padding(scratch));
  PackSizes sizes{std::move(file), pack.bytes().size()};
  std::set<std::uint64_t> counted_blobs;
  for (const std::string_view id : packs.ids()) {
    sizes.definitions.push_back(measure_definition(id, packs, counted_blobs));
  }
  std::ranges::stable_sort(sizes.definitions, std::greater(), &DefinitionSize::bytes);
  sizes.types = sum_by_type(sizes.definitions);
  sizes.index_bytes = sizeof(PackHeader) + pack.entries().size_bytes() + pack.header().names_size;
  note_facts(pack, sizes);
  sizes.padding_bytes = sizes.bytes - sizes.index_bytes;
  for (const PackEntry& entry : pack.entries()) {
    sizes.padding_bytes -= entry.size;
    if (entry.type < first_definition_type && !counted_blobs.contains(entry.key)) {
      sizes.other_bytes += entry.size;
    }
  }
  return sizes;
}

std::string sizes_as_text(const PackSizes& sizes, std::size_t most_listed) {
  std::string text =
      fmt::format("{}: {}, {}\n{}\nBy type\n", printable(sizes.file), byte_size(sizes.bytes),
                  counted(sizes.definitions.size(), "definition"), facts_as_text(sizes));
  for (const TypeSize& type : sizes.types) {
    text += row(type.bytes, sizes, fmt::format("{} ({})", type.type, type.definitions));
  }
  text += row(sizes.index_bytes, sizes, "header, index and names");
  text += sizes.other_bytes > 0 ? row(sizes.other_bytes, sizes, "schema, and blobs for other packs")
                                : "";
  text += row(sizes.padding_bytes, sizes, "padding");
  text += sizes.definitions.empty() ? "" : "\nBy asset\n";
  std::uint64_t unlisted = 0;
  for (std::size_t index = 0; index < sizes.definitions.size(); ++index) {
    const DefinitionSize& definition = sizes.definitions[index];
    if (index < most_listed) {
      text += row(definition.bytes(), sizes, describe(definition));
    } else {
      unlisted += definition.bytes();
    }
  }
  if (sizes.definitions.size() > most_listed) {
    text += row(unlisted, sizes,
                fmt::format("{} more; `--all` lists them", sizes.definitions.size() - most_listed));
  }
  return text;
}

void write_sizes(const PackSizes& sizes, JsonWriter& json) {
  constexpr auto line = JsonWriter::Flow::line;
  json.begin_object().key("file").text(sizes.file).key("bytes").number(sizes.bytes);
  write_facts(sizes, json);
  json.key("overhead").begin_object(line).key("index").number(sizes.index_bytes);
  json.key("other").number(sizes.other_bytes).key("padding").number(sizes.padding_bytes).end();
  json.key("types").begin_array();
  for (const TypeSize& type : sizes.types) {
    json.begin_object(line).key("type").text(type.type);
    json.key("definitions").number(type.definitions).key("bytes").number(type.bytes).end();
  }
  json.end().key("definitions").begin_array();
  for (const DefinitionSize& each : sizes.definitions) {
    json.begin_object(line).key("id").text(each.id).key("type").text(each.type).key("asset");
    each.asset.empty() ? json.null() : json.text(each.asset);
    json.key("bytes").number(each.bytes()).key("record_bytes").number(each.record_bytes);
    json.key("blob_bytes")
        .number(each.blob_bytes)
        .key("shared_bytes")
        .number(each.shared_bytes)
        .end();
  }
  json.end().end();
}

}  // namespace kiln
