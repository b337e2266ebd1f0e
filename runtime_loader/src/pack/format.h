// The layout of a pack file; docs/pack-format.md describes it in full.
//
// A pack is a header, an index sorted by key, the entries' names, and then each entry's bytes.
// It is little-endian and read in place. Padding is zero and nothing records a time or a machine,
// so equal input gives equal bytes. Every byte is covered by a hash, or is padding.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "kiln/id.h"

namespace kiln {

static_assert(std::endian::native == std::endian::little);

/// The line ending shows a pack that was converted as if it were text.
inline constexpr std::array<char, 8> pack_magic{'K', 'I', 'L', 'N', 'P', 'K', '\r', '\n'};
/// Raised only by a change that older runtimes would misread. A new field is no such change.
inline constexpr std::uint32_t pack_format_version = 1;
/// Every entry starts at a multiple of this, and so must a pack in memory.
inline constexpr std::uint64_t pack_alignment = 16;

/// Entry types that are not definitions. A schema's type ids lie above these.
inline constexpr std::uint32_t blob_entry_type = 1;
inline constexpr std::uint32_t schema_entry_type = 2;
inline constexpr std::uint32_t layout_pins_entry_type = 3;
/// Has no bytes. Its key is needed here, and its name is that of the pack which holds it.
inline constexpr std::uint32_t need_entry_type = 4;
/// Has no bytes. A patch takes the entry of this key and name out of its base.
inline constexpr std::uint32_t removal_entry_type = 5;
/// Has no bytes. Its name is that of a patch's base, and its key is the hash of `$base`.
inline constexpr std::uint32_t base_entry_type = 6;
inline constexpr std::uint32_t first_definition_type = 256;
inline constexpr Id base_entry_id("$base");

enum class Codec : std::uint32_t {
  stored,
  zstd,  ///< The hash of all that follows, one frame, and any zeros that `max_expansion` asks for.
};

/// The most that a compressed entry may hold. Larger ones are stored as they are.
inline constexpr std::uint64_t max_decompressed_size = std::uint64_t{256} << 20U;
/// The most bytes that one stored byte may stand for, so that a small pack cannot fill the memory.
inline constexpr std::uint64_t max_expansion = 1024;

/// The pack leaves out vertices, indices, pixels and samples.
inline constexpr std::uint32_t server_pack_flag = 1;

struct PackHeader {
  std::array<char, 8> magic = pack_magic;
  std::uint32_t version = pack_format_version;
  std::uint32_t entry_count = 0;
  std::uint64_t file_size = 0;
  std::uint64_t names_size = 0;
  std::uint64_t index_hash = 0;  ///< Of the index and the names. It identifies a build of a pack.
  std::uint32_t flags = 0;
  std::uint32_t packer = 0;       ///< 100 times zstd's version number plus its level; 0 for none.
  std::uint64_t base = 0;         ///< The build that a patch applies to; 0 if this is no patch.
  std::uint64_t result = 0;       ///< The build that a patch turns its base into.
  std::uint64_t header_hash = 0;  ///< Of the fields above.
};

struct PackEntry {
  std::uint64_t key = 0;   ///< The hash of a definition's id, or of a blob's bytes.
  std::uint64_t hash = 0;  ///< Of its bytes, once they are decompressed.
  std::uint64_t offset = 0;
  std::uint64_t size = 0;        ///< In the file.
  std::uint64_t plain_size = 0;  ///< Once it is decompressed.
  /// Of what a definition was compiled from, so equal on all platforms; 0 if it was not compiled.
  std::uint64_t source_hash = 0;
  std::uint32_t type = 0;
  Codec codec = Codec::stored;
  std::uint32_t name_offset = 0;  ///< Within the names.
  std::uint32_t name_size = 0;

  bool is_definition() const { return type >= first_definition_type; }
};

static_assert(sizeof(PackHeader) == 72 && sizeof(PackEntry) == 64);

}  // namespace kiln
