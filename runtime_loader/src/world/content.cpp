#include "kiln/content.h"

#include <algorithm>
#include <cstring>

#include "math/float_mode.h"
#include "memory/failure.h"
#include "pack/mount_order.h"
#include "world/state.h"

namespace kiln {
namespace {

Status null_path() {
  return {ErrorCode::invalid_argument, "the path of a pack is null"};
}

Status bytes_not_mounted() {
  return {ErrorCode::not_found, "no mounted pack has these bytes"};
}

/// Null if there is none.
const Mount* mount_of(const Catalog& catalog, const char* path) {
  for (const Owned<Mount>& mount : catalog.mounts()) {
    if (mount->path() != nullptr && std::strcmp(mount->path(), path) == 0) {
      return mount.get();
    }
  }
  return nullptr;
}

/// The latest, if the same address was mounted twice. Null if there is none.
const Mount* mount_of(const Catalog& catalog, std::span<const std::byte> bytes) {
  const Mount* found = nullptr;
  for (const Owned<Mount>& mount : catalog.mounts()) {
    found = mount->path() == nullptr && mount->origin() == bytes.data() ? mount.get() : found;
  }
  return found;
}

/// The stamp of the file that is now at a mount's path. A file that is gone counts as unchanged,
/// since it may be on its way back and there is nothing better to play.
FileStamp present_stamp(const Mount& mount) {
  const FileStamp stamp = mount.path() != nullptr ? stamp_of_file(mount.path()) : FileStamp();
  return stamp != FileStamp() ? stamp : mount.stamp;
}

}  // namespace

/// The world behind a `Content`.
struct Content::Owner {
  explicit Owner(const Content& content)
      : state(*static_cast<World::State*>(content.world_state_)), catalog(state.catalog) {}

  /// The old packs go when `steps` do, after all that lives has let go of them.
  Status remount(std::span<Remount> steps) {
    if (state.stepping) {
      return {ErrorCode::invalid_state, "packs can change only between frames, not in a callback"};
    }
    const FloatMode mode;
    const Status status = catalog.remount(steps);
    if (status) {
      // A file that was refused may fit the packs as they are now.
      for (const Owned<Mount>& mount : catalog.mounts()) {
        mount->refused = {};
      }
      state.stepping = true;
      state.rebind();
      state.stepping = false;
    }
    return status;
  }

  Status swap(const Mount* old, Result<Owned<Mount>> fresh, std::int32_t priority) {
    if (!fresh) {
      return fresh.status();
    }
    (*fresh)->priority = priority;
    Remount step{old, std::move(*fresh)};
    return remount({&step, 1});
  }

  Status unmount(const Mount& old) {
    Remount step{&old};
    return remount({&step, 1});
  }

  World::State& state;
  Catalog& catalog;
};

Content World::content() {
  return Content(state_);
}

Status Content::mount(const char* path, const MountOptions& options) {
  if (path == nullptr) {
    return null_path();
  }
  Owner owner(*this);
  return owner.swap(mount_of(owner.catalog, path),
                    Mount::open_file(owner.catalog.allocator(), path, options.copy),
                    options.priority);
}

Status Content::mount(std::span<const std::byte> bytes, const MountOptions& options) {
  Owner owner(*this);
  return owner.swap(nullptr, Mount::open_memory(owner.catalog.allocator(), bytes, options.copy),
                    options.priority);
}

Status Content::unmount(const char* path) {
  if (path == nullptr) {
    return null_path();
  }
  Owner owner(*this);
  const Mount* old = mount_of(owner.catalog, path);
  return old != nullptr ? owner.unmount(*old)
                        : failure(ErrorCode::not_found, "%s is not mounted", Quoted(path).text);
}

Status Content::unmount(std::span<const std::byte> bytes) {
  Owner owner(*this);
  const Mount* old = mount_of(owner.catalog, bytes);
  return old != nullptr ? owner.unmount(*old) : bytes_not_mounted();
}

Status Content::replace(std::span<const std::byte> mounted, std::span<const std::byte> bytes) {
  Owner owner(*this);
  const Mount* old = mount_of(owner.catalog, mounted);
  if (old == nullptr) {
    return bytes_not_mounted();
  }
  return owner.swap(old, Mount::open_memory(owner.catalog.allocator(), bytes, old->is_copy()),
                    old->priority);
}

bool Content::files_changed() const {
  return std::ranges::any_of(Owner(*this).catalog.mounts(), [](const Owned<Mount>& mount) {
    const FileStamp stamp = present_stamp(*mount);
    return stamp != mount->stamp && stamp != mount->refused;
  });
}

Status Content::reload() {
  Owner owner(*this);
  Array<Remount> steps(owner.catalog.allocator());
  Status status;
  for (const Owned<Mount>& mount : owner.catalog.mounts()) {
    const FileStamp stamp = present_stamp(*mount);
    if (stamp == mount->stamp) {
      continue;
    }
    mount->refused = stamp;  // Until the swap succeeds.
    Result<Owned<Mount>> fresh =
        Mount::open_file(steps.allocator(), mount->path(), mount->is_copy());
    if (!fresh) {
      status = fresh.status();
      continue;
    }
    (*fresh)->priority = mount->priority;
    if (!steps.push({mount.get(), std::move(*fresh)})) {
      status = out_of_memory();
    }
  }
  if (status && !steps.empty()) {
    status = owner.remount(steps);
  }
  // These say nothing against the files, so they are worth another try.
  if (status.code() == ErrorCode::out_of_memory || owner.state.stepping) {
    for (const Owned<Mount>& mount : owner.catalog.mounts()) {
      mount->refused = {};
    }
  }
  return status;
}

std::string_view Content::missing_pack() const {
  const MountOrder* order = Owner(*this).catalog.order();
  return order != nullptr ? order->missing_pack() : std::string_view();
}

Status Content::add_types(std::span<const layout::Type* const> types) {
  return Owner(*this).catalog.add_types(types);
}

Result<Definition> Content::prepare(Id id) {
  Catalog& catalog = Owner(*this).catalog;
  const auto lock = catalog.share();
  return catalog.prepare(id);
}

std::span<const std::byte> Content::blob(Blob blob) const {
  const Catalog& catalog = Owner(*this).catalog;
  const auto lock = catalog.share();
  return catalog.blob(blob);
}

Result<Definition> Content::prepare_as(Id id, const layout::Type& type) {
  Catalog& catalog = Owner(*this).catalog;
  const auto lock = catalog.share();
  Result<Definition> definition = catalog.prepare(id);
  if (definition && !definition->type->is_a(type)) {
    return failure(ErrorCode::wrong_type, "%s is a %s, not a %s", Quoted(definition->id.name).text,
                   definition->type->name, type.name);
  }
  return definition;
}

}  // namespace kiln
