// Patches: packs of what differs between two builds of one pack. Mounted with the older build, a
// patch gives exactly the newer one's entries.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace kiln {

/// What became of one pack.
struct PatchedPack {
  enum class Outcome : std::uint8_t {
    patched,
    unchanged,  ///< Nothing is written.
    added,      ///< It has no older build, so it is written whole.
    dropped,    ///< It has no newer build, so nothing is written.
  };

  std::string name;
  Outcome outcome = Outcome::patched;
  std::string path;  ///< Of what was written, if anything.
  std::uint64_t size = 0;
  std::size_t added = 0;  ///< Definitions, as are the next two.
  std::size_t changed = 0;
  std::size_t removed = 0;
};

/// The name of a pack's file without its extension.
std::string pack_name_of(const std::string& path);

/// Writes the patch from the pack `before` to the pack `after`, even if they do not differ. Both
/// functions throw `ContentError` for a pack that is wrong, and `EnvironmentError`.
PatchedPack write_patch(const std::string& before, const std::string& after,
                        const std::string& output);

/// Pairs two lists of packs by name, and writes `NAME.patch.kpak` or `NAME.kpak` into `folder`.
std::vector<PatchedPack> write_patches(const std::vector<std::string>& before,
                                       const std::vector<std::string>& after,
                                       const std::string& folder);

}  // namespace kiln
