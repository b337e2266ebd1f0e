// The table of mounted packs. It finds definitions and blobs, and verifies each before first use.
#pragma once

#include <cstdint>
#include <shared_mutex>
#include <span>
#include <string_view>

#include "kiln/result.h"
#include "kiln/view.h"
#include "memory/array.h"
#include "memory/hash_map.h"
#include "memory/owned.h"
#include "pack/pack.h"
#include "pack/verifier.h"

namespace kiln {

class Catalog;
class Mount;
class MountOrder;
struct Edition;

/// A check that the tables cannot express, such as that a mesh's indices lie within its vertices.
/// It runs on each definition of `type` once its record and blobs are verified, on any thread. It
/// may read those blobs, but not follow links.
struct DeepCheck {
  const layout::Type* type;
  Status (*check)(const Definition& definition, const Catalog& catalog);
};

/// Who reads a catalog.
enum class Audience : std::uint8_t {
  client,  ///< Refuses packs that were built for a server.
  server,
  tool,  ///< Also takes a patch without its base.
};

/// What the latest change of mounts did to a definition.
enum class Change : std::uint8_t {
  none,    ///< It and all that it reaches have the same bytes, though maybe in another place.
  linked,  ///< Its own bytes are the same, but something that it reaches was edited.
  edited,  ///< Its record, type or blobs differ, or it was not prepared before.
  gone,    ///< It is not prepared: no pack has it, or something that it reaches.
};

/// One step of a change of mounts. With both set, the new pack takes the rank of the old.
struct Remount {
  const Mount* old = nullptr;  ///< What to unmount, if anything.
  Owned<Mount> fresh;          ///< What to mount, if anything.
};

/// One thread owns a catalog. Others may call `prepare`, `find` and `blob` while they hold `share`.
class Catalog {
 public:
  /// Definitions may contain one another this deep.
  static constexpr std::uint32_t max_containment_depth = 64;

  /// Knows the built-in types. `checks` must outlive the catalog.
  Catalog(Allocator& allocator, std::span<const DeepCheck> checks,
          Audience audience = Audience::client);
  ~Catalog();

  /// Adds a game's own definition types; of two with one id, the later counts. The tables must
  /// outlive the catalog.
  Status add_types(std::span<const layout::Type* const> types);

  /// Makes all the steps or none. Whatever was prepared is prepared again from the new packs. If
  /// that fails, a change that mounts something is refused, and one that only unmounts lets it go.
  /// Afterwards each `fresh` holds what was unmounted, so old views last as long as the steps.
  Status remount(std::span<Remount> steps);
  /// `remount` for one more pack, at priority 0.
  Status mount(Pack pack);
  /// In the order of their mounting.
  std::span<const Owned<Mount>> mounts() const { return mounts_; }
  /// Null before the first mount.
  const MountOrder* order() const;
  /// What the latest change of mounts did to a definition.
  Change change_of(Id id) const;

  /// Verifies a definition and all that it links to. A second call is one table look-up.
  Result<Definition> prepare(Id id);
  /// A definition that has been prepared, by itself or through a link; otherwise an empty one.
  Definition find(Id id) const;
  /// All the bytes of a prepared definition; otherwise empty.
  std::span<const std::byte> record(Id id) const;
  /// The bytes, aligned to 16, of a blob that a prepared definition names. Empty for no blob.
  std::span<const std::byte> blob(Blob blob) const;
  /// Whether a server's pack does without a blob that a prepared definition names.
  bool is_left_out(Blob blob) const;
  /// Keeps the mounts and types as they are. The owning thread has no need of it.
  std::shared_lock<std::shared_mutex> share() const { return std::shared_lock(mutex_); }

  /// Verifies one definition, and only those of its links and blobs that lead into mounted packs.
  /// It serves tools that look at one pack of several.
  Result<Definition> verify_alone(Id id);

  /// A hash of what the mounted definitions were compiled from. It does not depend on the platform,
  /// on `--server`, on compression, on which pack holds what, or on whether a patch brought it.
  std::uint64_t fingerprint() const;
  /// The same for one definition, which need not be prepared; 0 if no pack has it.
  std::uint64_t fingerprint(Id id) const;

  Allocator& allocator() const { return mounts_.allocator(); }

 private:
  friend class Preparer;

  Status admit(const Mount& mount) const;
  Result<Owned<Edition>> make_edition(std::span<Remount> steps);
  void commit(std::span<Remount> steps);

  std::span<const DeepCheck> checks_;
  Audience audience_;
  Array<const layout::Type*> own_types_;
  Array<Owned<Mount>> mounts_;
  Owned<Edition> edition_;
  std::uint32_t serial_ = 0;
  mutable std::shared_mutex mutex_;
};

}  // namespace kiln
