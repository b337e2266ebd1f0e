// The packs that a world has mounted, and the definitions in them.
#pragma once

#include <cstddef>
#include <span>

#include "kiln/result.h"
#include "kiln/view.h"

namespace kiln {

class Catalog;

/// A window on a world's content: cheap to copy, and valid while the world lives.
class Content {
 public:
  /// Maps a pack file. Where packs share an id, the last one mounted wins.
  Status mount(const char* path);
  /// Reads a pack in place. `bytes` must be aligned to 16, and outlive the world.
  Status mount(std::span<const std::byte> bytes);
  /// Adds the game's own definition types, from its generated header.
  Status add_types(std::span<const layout::Type* const> types);

  /// Verifies a definition and all that it links to. Spawning does so too: call this while
  /// loading to keep the cost out of play. A second call is one table look-up.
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
  /// The bytes, aligned to 16, of a blob that a prepared definition names; otherwise empty.
  std::span<const std::byte> blob(Blob blob) const;

 private:
  friend class World;
  explicit Content(Catalog& catalog) : catalog_(&catalog) {}
  Result<Definition> prepare_as(Id id, const layout::Type& type);

  Catalog* catalog_;
};

}  // namespace kiln
