#include "fuzz/targets/packs.h"

#include <algorithm>
#include <cstring>
#include <map>

#include "fuzz/targets/game.h"
#include "inspect/differences.h"
#include "inspect/dump.h"
#include "inspect/sizes.h"
#include "inspect/verification.h"
#include "kiln/content/units.h"
#include "pack/decompression.h"
#include "pack/hash.h"

namespace kiln::fuzz {
namespace {

using PackBytes = std::vector<std::byte>;

constexpr std::size_t max_played = 32;
constexpr std::uint64_t max_plain_size = 1 << 20;

void replace_words(std::span<std::byte> bytes, std::uint64_t old, std::uint64_t fresh) {
  for (std::size_t at = 0; at + sizeof old <= bytes.size(); at += 4) {
    if (layout::load<std::uint64_t>(&bytes[at]) == old) {
      std::memcpy(&bytes[at], &fresh, sizeof fresh);
    }
  }
}

void rehash(PackEntry& entry, std::span<std::byte> pack) {
  if (entry.offset > pack.size() || entry.size > pack.size() - entry.offset) {
    return;
  }
  const std::span<std::byte> stored = pack.subspan(entry.offset, entry.size);
  if (entry.codec == Codec::stored) {
    entry.hash = hash_bytes(stored);
  } else if (stored.size() > sizeof entry.hash && entry.plain_size < max_plain_size) {
    const std::uint64_t frame_hash = hash_bytes(stored.subspan(sizeof frame_hash));
    std::memcpy(stored.data(), &frame_hash, sizeof frame_hash);
    if (EntryBuffer plain(system_allocator()); decompress_entry(stored, entry.plain_size, plain)) {
      entry.hash = hash_bytes(plain);
    }
  }
}

/// A blob goes by its hash, so the records that name a changed one change too.
void rehash_entries(std::span<PackEntry> entries, std::span<std::byte> pack) {
  bool has_new_keys = false;
  for (PackEntry& entry : entries) {
    if (entry.type == blob_entry_type) {
      rehash(entry, pack);
      if (entry.hash != entry.key) {
        replace_words(pack, std::exchange(entry.key, entry.hash), entry.hash);
        has_new_keys = true;
      }
    }
  }
  for (PackEntry& entry : entries) {
    if (entry.type != blob_entry_type) {
      rehash(entry, pack);
    }
  }
  if (has_new_keys) {
    std::ranges::sort(entries, {}, &PackEntry::key);
  }
}

/// What `verify`, `dump`, `inspect` and `diff` do.
void inspect(PackSet& set, std::span<const PackBytes> packs) {
  for (const PackBytes& pack : packs) {
    set.add_bytes(pack);
  }
  set.require_bases();
  Diagnostics diagnostics;
  verify_packs(set, diagnostics);
  if (diagnostics.has_errors()) {
    throw ContentError(diagnostics.all().front().message);
  }
  for (const std::string_view id : set.ids()) {
    JsonWriter json;
    dump_definition(set.read(id), set.tables(), json);
  }
  if (packs.size() == 1) {
    sizes_as_text(measure_pack(set, "it"), max_played);
  } else if (packs.size() > 1) {
    PackSet first;
    first.add_bytes(packs.front());
    differences_as_text(find_differences(first, set));
  }
}

/// Units come first, since what needs a host plays on one. Returns the first refusal.
Status start_definitions(Game& game, std::span<const PackBytes> packs) {
  std::vector<Id> ids;
  for (const PackBytes& bytes : packs) {
    const Result<Pack> pack = Pack::open_memory(bytes);
    for (const PackEntry& entry : pack ? pack->entries() : std::span<const PackEntry>()) {
      if (entry.type == removal_entry_type) {
        std::erase(ids, Id(entry.key));
      } else if (entry.is_definition() && ids.size() < max_played) {
        const bool is_unit = entry.type == content::GameDataUnit::layout_type.id;
        ids.insert(is_unit ? ids.begin() : ids.end(), Id(entry.key));
      }
    }
  }
  Status first;
  for (const Id id : ids) {
    const Status status = game.start(id);
    first = first && status.code() != ErrorCode::out_of_memory ? status : first;
  }
  return first;
}

PackHeader header_of(const PackBytes& pack) {
  return pack.size() < sizeof(PackHeader) ? PackHeader() : layout::load<PackHeader>(pack.data());
}

Status play(const Parts& parts, std::span<const PackBytes> packs, const PackSet& set) {
  Game game({.server = (header_of(packs.front()).flags & server_pack_flag) != 0});
  if (header_of(packs.front()).index_hash % 3 == 0) {
    // ASan sees each load of the scalar kernels, but not a vector's gather.
    static_cast<void>(game.world().effects().set_instruction_set(InstructionSet::scalar));
  }
  Content content = game.world().content();
  Status status = content.add_types(set.own_types());
  std::map<std::string_view, std::span<const std::byte>> mounted;
  std::vector<std::size_t> later;
  for (std::size_t at = 0; status && at < packs.size(); ++at) {
    if (mounted.emplace(parts[at].name, packs[at]).second) {
      status = content.mount(packs[at]);
    } else {
      later.push_back(at);
    }
  }
  if (status) {
    status = start_definitions(game, packs);
    game.play(6);
  }
  for (const std::size_t at : later) {
    if (content.replace(mounted[parts[at].name], packs[at])) {
      mounted[parts[at].name] = packs[at];
      game.play(1);
    }
  }
  game.stop();
  game.play(2);
  game.finish();
  return status;
}

}  // namespace

std::vector<std::byte> resealed(std::string_view pack, std::uint64_t base) {
  PackBytes bytes(bytes_in(pack).begin(), bytes_in(pack).end());
  if (bytes.size() < sizeof(PackHeader)) {
    return bytes;
  }
  PackHeader header = header_of(bytes);
  const std::span<std::byte> rest = std::span(bytes).subspan(sizeof header);
  const std::size_t index_size = header.entry_count * sizeof(PackEntry);
  if (index_size > 0 && index_size <= rest.size() &&
      header.names_size <= rest.size() - index_size) {
    std::vector<PackEntry> entries(header.entry_count);
    std::memcpy(entries.data(), rest.data(), index_size);
    rehash_entries(entries, bytes);
    std::memcpy(rest.data(), entries.data(), index_size);
    header.index_hash = hash_bytes(rest.first(index_size + header.names_size));
  }
  header.file_size = bytes.size();
  header.base = header.base != 0 && base != 0 ? base : header.base;
  header.header_hash =
      hash_bytes(std::as_bytes(std::span(&header, 1)).first(offsetof(PackHeader, header_hash)));
  std::memcpy(bytes.data(), &header, sizeof header);
  return bytes;
}

std::optional<std::string> try_packs(const Parts& packs) {
  std::vector<PackBytes> sealed;
  for (const Part& pack : packs) {
    sealed.push_back(resealed(pack.bytes, sealed.empty() ? 0 : header_of(sealed[0]).index_hash));
  }
  std::optional<std::string> refusal;
  PackSet set;
  try {
    inspect(set, sealed);
  } catch (const ContentError& error) {
    refusal = error.what();
  }
  const Status played = sealed.empty() ? Status() : play(packs, sealed, set);
  return refusal || played ? refusal : played.message();
}

}  // namespace kiln::fuzz
