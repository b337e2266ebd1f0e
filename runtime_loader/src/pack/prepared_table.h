// The definitions and blobs that have been verified. Threads add to it while others read it.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <span>

#include "memory/array.h"
#include "memory/owned.h"
#include "pack/catalog.h"
#include "pack/verifier.h"

namespace kiln {

/// A definition, or a blob: that has only its key and bytes.
struct Prepared {
  Prepared(Allocator& allocator, std::uint64_t own_key)
      : key(own_key), links(allocator), blobs(allocator) {}

  std::uint64_t key;
  std::uint64_t batch = 0;  ///< Which call of `publish` added it.
  Definition definition;
  std::span<const std::byte> bytes;
  Array<FoundLink> links;
  Array<Blob> blobs;
  std::uint32_t depth = 0;  ///< How deep it contains others; 0 until that is known.
  Change change = Change::edited;
};

/// Readers take no lock. The table has room for every entry of the mounted packs from the start,
/// so it never grows, and nothing in it moves or changes.
class PreparedTable {
 public:
  explicit PreparedTable(Allocator& allocator) : cells_(allocator), all_(allocator) {}

  /// Called once, first. False when memory is refused.
  [[nodiscard]] bool reserve(std::size_t entries);
  /// Null if there is none.
  const Prepared* find(std::uint64_t key) const;
  /// Takes those of `batch` that are new, and shows them to readers all at once. False, with
  /// nothing taken, when memory is refused.
  [[nodiscard]] bool publish(std::span<Owned<Prepared>> batch);
  /// In the order of their coming. No thread may be publishing.
  std::span<const Owned<Prepared>> all() const { return all_; }

 private:
  /// The cell that has `key`, or the empty one where it would go, and what that holds.
  std::pair<std::size_t, const Prepared*> probe(std::uint64_t key) const;

  mutable Array<const Prepared*> cells_;  ///< Read and written through `std::atomic_ref`.
  std::atomic<std::uint64_t> batches_ = 0;
  std::mutex mutex_;  ///< Held by the one thread that publishes.
  Array<Owned<Prepared>> all_;
};

}  // namespace kiln
