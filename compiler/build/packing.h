// Writes the packs of a compilation that succeeded.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "build/pack_plan.h"

namespace kiln {

inline constexpr std::string_view pack_extension = ".kpak";

struct PackSource {
  const Project& project;
  const PackContent& content;
  bool server = false;        ///< Packs leave out meshes, textures and audio.
  std::string_view platform;  ///< Its name, for the manifest.
  unsigned threads = 0;       ///< For compression; 0 for one a processor.
};

struct WrittenPack {
  std::string path;
  std::uint64_t size = 0;
  std::size_t definitions = 0;
  bool rewritten = false;  ///< False if the file was right already.
};

struct PackOutput {
  std::vector<WrittenPack> packs;
  std::vector<std::string> removed;  ///< The paths of packs that the project no longer makes.
  std::string manifest;              ///< Its path.
  std::string receipt;               ///< Bytes to keep for the next build into this folder.
};

/// Writes the packs that differ from those in `folder`, and the manifest, and removes what this
/// project made there earlier and no longer does. Nothing is replaced until all is written. An
/// empty or damaged `last_receipt` only costs time. Throws `EnvironmentError`.
PackOutput write_packs(const PackSource& source, std::span<const PlannedPack> plans,
                       const std::string& folder, std::string_view last_receipt);

/// The output that `receipt` tells of, if the folder is just as that build left it.
std::optional<PackOutput> intact_output(const std::string& folder, std::string_view receipt);

/// How large one pack is before compression. After a check, that is without the blobs that were
/// only estimated.
std::uint64_t pack_size(const PackSource& source, const PlannedPack& plan);

/// The bytes of one pack.
std::vector<std::byte> pack_in_memory(const PackSource& source, const PlannedPack& plan);

}  // namespace kiln
