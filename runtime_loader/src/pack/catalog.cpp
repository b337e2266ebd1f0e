#include "pack/catalog.h"

#include <algorithm>
#include <mutex>

#include "memory/failure.h"
#include "pack/decompression.h"
#include "pack/edition.h"
#include "pack/preparer.h"

namespace kiln {
namespace {

const Prepared* find_prepared(const Owned<Edition>& edition, std::uint64_t key) {
  return edition ? edition->prepared.find(key) : nullptr;
}

}  // namespace

Catalog::Catalog(Allocator& allocator, std::span<const DeepCheck> checks, Audience audience)
    : checks_(checks), audience_(audience), own_types_(allocator), mounts_(allocator) {}

Catalog::~Catalog() = default;

Status Catalog::add_types(std::span<const layout::Type* const> types) {
  const std::lock_guard lock(mutex_);
  if (!own_types_.reserve(own_types_.size() + types.size())) {
    return out_of_memory();
  }
  for (const layout::Type* type : types) {
    own_types_.push_reserved(type);
  }
  return {};
}

Status Catalog::admit(const Mount& mount) const {
  const Pack& pack = mount.pack();
  if (pack.is_for_server() && audience_ == Audience::client) {
    return failure(ErrorCode::unsupported,
                   "the pack %s was built with --server, so it has no meshes, textures or audio: "
                   "only a world with `WorldOptions::server` can mount it",
                   mount.label().text);
  }
  const bool is_compressed = std::ranges::any_of(
      pack.entries(), [](const PackEntry& entry) { return entry.codec == Codec::zstd; });
  const Status support = is_compressed ? check_zstd_support() : Status();
  return support ? support
                 : failure(support.code(), "%s: %s", mount.label().text, support.message());
}

Result<Owned<Edition>> Catalog::make_edition(std::span<Remount> steps) {
  Owned<Edition> edition = make_owned<Edition>(allocator(), allocator());
  bool has_room = edition && mounts_.reserve(mounts_.size() + steps.size());
  for (const Owned<Mount>& mount : mounts_) {
    if (std::ranges::find(steps, mount.get(), &Remount::old) == steps.end()) {
      has_room = has_room && edition->order.add(*mount);
    }
  }
  for (const Remount& step : steps) {
    if (!step.fresh) {
      continue;
    }
    if (const Status status = admit(*step.fresh); !status) {
      return status;
    }
    step.fresh->serial = step.old != nullptr ? step.old->serial : ++serial_;
    has_room = has_room && edition->order.add(*step.fresh);
  }
  if (!has_room || !edition->prepared.reserve(edition->order.entry_count())) {
    return out_of_memory();
  }
  edition->order.settle();
  if (const Status status = edition->order.check_bases(); !status && audience_ != Audience::tool) {
    return status;
  }
  return edition;
}

void Catalog::commit(std::span<Remount> steps) {
  for (Remount& step : steps) {
    if (step.old == nullptr) {
      mounts_.push_reserved(std::move(step.fresh));
    } else {
      std::ranges::find(mounts_, step.old, &Owned<Mount>::get)->swap(step.fresh);
    }
  }
  mounts_.truncate(std::remove(mounts_.begin(), mounts_.end(), nullptr) - mounts_.begin());
}

Status Catalog::remount(std::span<Remount> steps) {
  const std::lock_guard lock(mutex_);
  Result<Owned<Edition>> other = make_edition(steps);
  if (!other) {
    return other.status();
  }
  // Deep checks read blobs through the catalog, so the new edition is put on trial in its place.
  edition_.swap(*other);
  const bool only_unmounts =
      std::ranges::none_of(steps, [](const Remount& step) { return step.fresh != nullptr; });
  const Status status =
      *other ? Preparer(*this).carry_over((*other)->prepared, only_unmounts) : Status();
  if (status) {
    commit(steps);
  } else {
    edition_.swap(*other);
  }
  return status;
}

Status Catalog::mount(Pack pack) {
  Remount step{.fresh = make_owned<Mount>(allocator(), allocator(), std::move(pack))};
  return step.fresh ? remount({&step, 1}) : out_of_memory();
}

const MountOrder* Catalog::order() const {
  return edition_ ? &edition_->order : nullptr;
}

Change Catalog::change_of(Id id) const {
  const Prepared* prepared = find_prepared(edition_, id.hash);
  return prepared != nullptr && prepared->definition.type != nullptr ? prepared->change
                                                                     : Change::gone;
}

Result<Definition> Catalog::prepare(Id id) {
  if (const Definition known = find(id); known.type != nullptr) {
    return known;
  }
  return Preparer(*this).prepare(id);
}

Definition Catalog::find(Id id) const {
  const Prepared* prepared = find_prepared(edition_, id.hash);
  return prepared != nullptr ? prepared->definition : Definition();
}

std::span<const std::byte> Catalog::record(Id id) const {
  const Prepared* prepared = find_prepared(edition_, id.hash);
  return prepared != nullptr && prepared->definition.type != nullptr ? prepared->bytes
                                                                     : std::span<const std::byte>();
}

std::span<const std::byte> Catalog::blob(Blob blob) const {
  const Prepared* prepared = find_prepared(edition_, blob.hash);
  return prepared != nullptr && prepared->definition.type == nullptr ? prepared->bytes
                                                                     : std::span<const std::byte>();
}

bool Catalog::is_left_out(Blob blob) const {
  return audience_ != Audience::client && blob.hash != 0 &&
         find_prepared(edition_, blob.hash) == nullptr;
}

Result<Definition> Catalog::verify_alone(Id id) {
  return Preparer(*this).verify_alone(id);
}

std::uint64_t Catalog::fingerprint() const {
  if (edition_ && !edition_->fingerprint) {
    edition_->fingerprint = edition_->order.fingerprint();
  }
  return edition_ ? edition_->fingerprint.value_or(0) : 0;
}

std::uint64_t Catalog::fingerprint(Id id) const {
  const Located located = edition_ ? edition_->order.locate(id.hash) : Located();
  return located.is_definition() ? located.entry->source_hash : 0;
}

}  // namespace kiln
