#include "pack/mount.h"

#include <algorithm>
#include <cstring>

#include "pack/layout_pins.h"

namespace kiln {

Mount::Mount(Allocator& allocator, Pack pack)
    : pack_(std::move(pack)),
      copy_(allocator),
      path_(allocator),
      decompressed_(allocator),
      agreed_layouts_(allocator) {}

Result<Owned<Mount>> Mount::make(Allocator& allocator, Result<Pack> pack, bool copy) {
  EntryBuffer bytes(allocator);
  if (pack && copy) {
    if (!bytes.resize(pack->bytes().size())) {
      return out_of_memory();
    }
    std::memcpy(bytes.data(), pack->bytes().data(), bytes.size());
    pack = Pack::open_memory(bytes);
  }
  if (!pack) {
    return pack.status();
  }
  Owned<Mount> mount = make_owned<Mount>(allocator, allocator, std::move(*pack));
  if (!mount) {
    return out_of_memory();
  }
  mount->copy_ = std::move(bytes);
  return mount;
}

Result<Owned<Mount>> Mount::open_file(Allocator& allocator, const char* path, bool copy) {
  // The stamp comes first, so that a file which is replaced meanwhile shows as changed.
  const FileStamp before = stamp_of_file(path);
  Result<Owned<Mount>> made = make(allocator, Pack::open_file(path), copy);
  if (made) {
    Mount& mount = **made;
    if (!mount.path_.resize(std::strlen(path) + 1)) {
      return out_of_memory();
    }
    std::copy_n(path, mount.path_.size(), mount.path_.data());
    mount.stamp = before;
  }
  return made;
}

Result<Owned<Mount>> Mount::open_memory(Allocator& allocator, std::span<const std::byte> bytes,
                                        bool copy) {
  Result<Owned<Mount>> made = make(allocator, Pack::open_memory(bytes), copy);
  if (made) {
    (*made)->origin_ = bytes.data();
  }
  return made;
}

std::string_view Mount::file_name() const {
  const std::string_view whole = path() != nullptr ? path() : "";
  return whole.substr(whole.rfind('/') + 1);
}

Quoted Mount::label() const {
  return Quoted(path() != nullptr ? file_name() : "(in memory)");
}

Result<std::span<const std::byte>> Mount::read(const PackEntry& entry) {
  if (entry.codec == Codec::stored) {
    return pack_.read(entry);
  }
  std::unique_lock lock(mutex_);
  if (const Owned<EntryBuffer>* known = decompressed_.find(entry.key)) {
    return std::span<const std::byte>(**known);
  }
  // Another thread must not wait for this one to decompress.
  lock.unlock();
  Owned<EntryBuffer> buffer = make_owned<EntryBuffer>(path_.allocator(), path_.allocator());
  if (const Status status = buffer ? pack_.read(entry, buffer.get()).status() : out_of_memory();
      !status) {
    return status;
  }
  lock.lock();
  Owned<EntryBuffer>* kept = decompressed_.insert(entry.key);
  if (kept == nullptr) {
    return out_of_memory();
  }
  if (!*kept) {
    *kept = std::move(buffer);
  }
  return std::span<const std::byte>(**kept);
}

Status Mount::check_layout(const layout::Type& type) {
  const auto key = reinterpret_cast<std::uintptr_t>(&type);
  const std::lock_guard lock(mutex_);
  if (agreed_layouts_.find(key) != nullptr) {
    return {};
  }
  const Status status = check_layout_pins(pack_, type, path_.allocator());
  return status && agreed_layouts_.insert(key) == nullptr ? out_of_memory() : status;
}

}  // namespace kiln
