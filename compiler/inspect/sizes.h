// What takes a pack's space. Every byte of the file is counted exactly once.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnostics/json_writer.h"
#include "inspect/pack_set.h"

namespace kiln {

struct DefinitionSize {
  std::string id;
  std::string type;
  std::string asset;  ///< The first file that it names, if any.
  std::uint64_t record_bytes = 0;
  std::uint64_t blob_bytes = 0;    ///< A blob counts for the first id that has it.
  std::uint64_t shared_bytes = 0;  ///< Of its blobs that count for another.

  std::uint64_t bytes() const { return record_bytes + blob_bytes; }
};

struct TypeSize {
  std::string type;
  std::size_t definitions = 0;
  std::uint64_t bytes = 0;
};

/// `types` and `definitions` each add up to `bytes` with the three fields after them.
struct PackSizes {
  std::string file;
  std::uint64_t bytes = 0;
  std::vector<TypeSize> types;              ///< The largest first.
  std::vector<DefinitionSize> definitions;  ///< The largest first.
  std::uint64_t index_bytes = 0;            ///< The header, the index and the names.
  std::uint64_t other_bytes = 0;            ///< A game's own schema, and blobs for other packs.
  std::uint64_t padding_bytes = 0;

  std::uint64_t plain_bytes = 0;  ///< `bytes` with every entry decompressed.
  bool is_for_server = false;
  std::optional<std::string> base;   ///< The pack that it is a patch for.
  std::vector<std::string> needs;    ///< Other packs.
  std::vector<std::string> removes;  ///< The ids that it takes out of its base.
};

/// Measures the one pack of `packs`, which reports call `file`. Throws `ContentError` if it is
/// wrong.
PackSizes measure_pack(PackSet& packs, std::string file);

/// Two tables. Definitions after the `most_listed` largest share a row.
std::string sizes_as_text(const PackSizes& sizes, std::size_t most_listed);
/// Writes one object.
void write_sizes(const PackSizes& sizes, JsonWriter& json);

}  // namespace kiln
