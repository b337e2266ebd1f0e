// Which of the mounted packs has the say on a key. A higher priority wins, and of equals the later
// mount. A patch also hides, in its base alone, whatever it replaces or removes: so the two hold
// exactly what the newer build does, and a definition may move from one patched pack to another.
#pragma once

#include <cstdint>
#include <string_view>

#include "memory/array.h"
#include "pack/mount.h"

namespace kiln {

/// An entry, and the pack that it is in. Both are null if there is none.
struct Located {
  Mount* mount = nullptr;
  const PackEntry* entry = nullptr;

  bool is_definition() const { return entry != nullptr && entry->is_definition(); }
  std::string_view name() const { return mount->pack().name(*entry); }
};

class MountOrder {
 public:
  explicit MountOrder(Allocator& allocator) : layers_(allocator) {}

  /// False when memory is refused.
  [[nodiscard]] bool add(Mount& mount) { return layers_.push({&mount}); }
  /// Ranks what was added, and joins each patch to its base.
  void settle();
  /// Fails for the first patch that found no base.
  Status check_bases() const;

  /// The definition or blob that wins.
  Located locate(std::uint64_t key) const;
  /// The name of the pack that holds `key`, if a mounted one tells; otherwise empty.
  std::string_view home_of(std::uint64_t key) const;
  /// The name of a pack that holds something which a mounted one needs and none has; or empty.
  /// It is never that of a mounted file, so that mounting whatever it names comes to an end.
  std::string_view missing_pack() const;
  /// A hash of the sources of all definitions that win, whatever their order.
  std::uint64_t fingerprint() const;
  /// Of all packs together.
  std::size_t entry_count() const;

 private:
  struct Layer {
    Mount* mount = nullptr;
    const Layer* patch = nullptr;  ///< The one that applies to it.
    bool has_base = false;
  };

  /// Null if the layer has no such entry, or a patch hides it.
  static const PackEntry* visible_entry(const Layer& layer, std::uint64_t key);
  Layer* free_patch_for(const Layer& base);
  bool has_file_named(std::string_view pack) const;

  Array<Layer> layers_;  ///< The winner first.
};

}  // namespace kiln
