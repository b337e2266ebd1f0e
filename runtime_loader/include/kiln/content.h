// The packs that a world has mounted, and the definitions in them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "kiln/result.h"
#include "kiln/view.h"

namespace kiln {

/// How a pack is mounted.
struct MountOptions {
  /// Where packs share an id, the highest priority wins, and of equals the last one mounted.
  std::int32_t priority = 0;
  /// Keeps a copy of the whole pack, so that its file or bytes may be overwritten or freed.
  bool copy = false;
};

/// A window on a world's content: cheap to copy, and valid while the world lives.
///
/// Packs come and go between frames, never within `World::step`. Handles survive, and whatever
/// lives takes up its new definition; views, blobs and the last frame's lists do not survive. A
/// call that fails changes nothing, and one fails if its pack would break a prepared definition.
class Content {
 public:
  /// Maps a pack file, which may then be replaced by renaming but not overwritten. A patch needs
  /// its base mounted. If the path is mounted already, the file takes the place of the old one.
  Status mount(const char* path, const MountOptions& options = {});
  /// Reads a pack in place. `bytes` must be aligned to 16, and last until they are unmounted.
  Status mount(std::span<const std::byte> bytes, const MountOptions& options = {});
  /// Unmounts a file, by the path that it was mounted with. What lives from it ends.
  Status unmount(const char* path);
  /// Likewise for a pack in memory.
  Status unmount(std::span<const std::byte> bytes);
  /// Puts a pack in memory in the place of a mounted one, with the same options.
  Status replace(std::span<const std::byte> mounted, std::span<const std::byte> bytes);

  /// Whether a mounted file has been replaced by one that `reload` has not tried yet. It costs one
  /// `stat` a pack and allocates nothing, so a game may ask in every frame.
  bool files_changed() const;
  /// Swaps in all the mounted files that have been replaced, or none of them.
  Status reload();
  /// The name of a pack that a mounted one needs and that is not there, such as `shared` for
  /// `shared.kpak`; empty if none is missing. Valid until the packs change.
  std::string_view missing_pack() const;

  /// Adds the game's own definition types, from its generated header.
  Status add_types(std::span<const layout::Type* const> types);

  /// Verifies a definition and all that it links to. Spawning does so too: call this while
  /// loading to keep the cost out of play. A second call is one table look-up.
  ///
  /// Any thread may call this, `get` and `blob` while the world is in use, if the allocator is safe
  /// for that. A change of packs waits for such calls; a step never does.
  Result<Definition> prepare(Id id);
  /// Prepares a definition, and returns its view if it is a `T`.
  template <class T>
  Result<T> get(Id id) {
    const Result<Definition> definition = prepare_as(id, T::layout_type);
    if (!definition) {
      return definition.status();
    }
    return T(definition->bytes);
  }
  /// The bytes, aligned to 16, of a blob that a prepared definition names; otherwise empty, as is
  /// what a server's pack leaves out.
  std::span<const std::byte> blob(Blob blob) const;

 private:
  friend class World;
  struct Owner;
  explicit Content(void* world_state) : world_state_(world_state) {}
  Result<Definition> prepare_as(Id id, const layout::Type& type);

  void* world_state_;  ///< A `World::State`, which cannot be named before `World`.
};

}  // namespace kiln
