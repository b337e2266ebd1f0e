#include "build/pack_manifest.h"

#include <charconv>

#include "diagnostics/json_writer.h"
#include "kiln/view.h"
#include "pack/hash.h"
#include "pack/pack.h"
#include "source/json.h"
#include "source/text_file.h"

namespace kiln {
namespace {

constexpr std::uint64_t max_manifest_size = std::uint64_t{16} << 20U;

/// The version is its seed, so that a receipt for packs of another format is no receipt.
std::uint64_t receipt_hash(std::string_view rows) {
  return hash_bytes(std::as_bytes(std::span(rows)), pack_format_version);
}

template <class T>
std::string bytes_of(const T& plain) {
  return {reinterpret_cast<const char*>(&plain), sizeof plain};
}

/// Takes a `T` off the front of `bytes`, which are long enough.
template <class T>
T take(std::string_view& bytes) {
  const T plain = layout::load<T>(reinterpret_cast<const std::byte*>(bytes.data()));
  bytes.remove_prefix(sizeof plain);
  return plain;
}

}  // namespace

std::string manifest_text(const PackSource& source, std::span<const MadeFile> packs) {
  JsonWriter json;
  json.begin_object().key("name").text(source.project.settings()["Name"].text());
  json.key("platform").text(source.platform).key("server").boolean(source.server);
  json.key("packs").begin_array();
  for (const MadeFile& pack : packs) {
    const std::string_view file = pack.name;
    json.begin_object(JsonWriter::Flow::line);
    json.key("name").text(file.substr(0, file.size() - pack_extension.size()));
    json.key("file").text(file).key("bytes").number(pack.facts.size);
    json.key("xxh3").text(fmt::format("{:016x}", pack.facts.hash));
    json.key("definitions").number(pack.facts.definitions).key("needs").begin_array();
    for (const std::string& need : pack.needs) {
      json.text(need);
    }
    json.end().end();
  }
  return json.end().end().output();
}

std::vector<MadeFile> read_manifest(const std::string& path) {
  const std::optional<std::string> bytes = system::read_file(path, max_manifest_size).bytes;
  SourceFile source;
  Arena arena;
  Diagnostics ignored;
  decode_text(bytes.value_or(""), source, ignored);
  const auto documents = read_json(source, arena, ignored);
  const Node* packs =
      documents && !documents->empty() ? documents->front()->find("packs") : nullptr;
  std::vector<MadeFile> files;
  for (const Node* pack : packs != nullptr ? packs->items : std::span<const Node* const>()) {
    const Node* name = pack->find("name");
    const Node* hash = pack->find("xxh3");
    // Nothing that a manifest says may lead to a file outside its folder, or to one that is no
    // pack.
    if (name != nullptr && hash != nullptr && is_pack_name(name->text)) {
      MadeFile& file =
          files.emplace_back(MadeFile{fmt::format("{}{}", name->text, pack_extension)});
      std::from_chars(hash->text.data(), hash->text.data() + hash->text.size(), file.facts.hash,
                      16);
    }
  }
  return files;
}

std::string receipt_bytes(std::span<const MadeFile> files) {
  std::string rows;
  for (const MadeFile& file : files) {
    rows += bytes_of(file.facts) + file.name + '/';
  }
  return bytes_of(receipt_hash(rows)) + rows;
}

std::vector<MadeFile> read_receipt(std::string_view receipt) {
  if (receipt.size() < sizeof(std::uint64_t)) {
    return {};
  }
  if (const auto hash = take<std::uint64_t>(receipt); hash != receipt_hash(receipt)) {
    return {};
  }
  std::vector<MadeFile> files;
  while (receipt.size() > sizeof(MadeFile::Facts)) {
    const auto facts = take<MadeFile::Facts>(receipt);
    const std::string_view name = receipt.substr(0, receipt.find('/'));
    files.push_back({std::string(name), facts});
    receipt.remove_prefix(std::min(name.size() + 1, receipt.size()));
  }
  return files;
}

}  // namespace kiln
