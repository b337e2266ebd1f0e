// The layout of a pack file; docs/pack-format.md describes it in full.
//
// A pack is a header, an index sorted by key, the entries' names, and then each entry's bytes.
// It is little-endian and read in place. Padding is zero and nothing records a time or a machine,
// so equal input gives equal bytes. Every byte is covered by a hash, or is padding.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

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
inline constexpr std::uint32_t first_definition_type = 256;

enum class Codec : std::uint32_t { stored };

struct PackHeader {
  std::array<char, 8> magic = pack_magic;
  std::uint32_t version = pack_format_version;
  std::uint32_t entry_count = 0;
  std::uint64_t file_size = 0;
  std::uint64_t names_size = 0;
  std::uint64_t index_hash = 0;   ///< Of the index and the names.
  std::uint64_t header_hash = 0;  ///< Of the fields above.
};

struct PackEntry {
  std::uint64_t key = 0;   ///< The hash of a definition's id, or of a blob's bytes.
  std::uint64_t hash = 0;  ///< Of the stored bytes.
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
  std::uint32_t type = 0;
  Codec codec = Codec::stored;
  std::uint32_t name_offset = 0;  ///< Within the names.
  std::uint32_t name_size = 0;
};

static_assert(sizeof(PackHeader) == 48 && sizeof(PackEntry) == 48);

}  // namespace kiln
