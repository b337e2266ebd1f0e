// Keeps the outcomes of bakes, on disk and in a shared store. One is used only if every file that
// its baker read, or looked for, is as it was.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "build/bake_entry.h"
#include "build/cache_folder.h"
#include "build/observed_files.h"
#include "build/pack_content.h"
#include "build/shared_store.h"

namespace kiln {

/// The reason for a bake whose key and inputs are those of an earlier one.
inline constexpr std::string_view bake_is_gone = "its last bake is no longer in the cache";

/// How many threads wait for a shared store at once.
inline constexpr unsigned shared_store_threads = 16;

/// It serves one build. Any thread may use it, and any process its folder.
class BakeCache {
 public:
  /// Whether outcomes come with their blobs' bytes, or `read_blob` is to fetch those.
  enum class Blobs : std::uint8_t { in_memory, on_disk };

  struct Found {
    BakeOutcome outcome;
    BakePlace place;
  };

  /// `shared` may be null.
  BakeCache(std::string folder, SharedStore* shared, Blobs blobs)
      : folder_(std::move(folder)), shared_(shared), blobs_(blobs) {}

  CacheFolder& folder() { return folder_; }

  /// The outcome for `key` and these files: the local one, the shared one, or that of `bake`.
  /// An outcome whose record is not one of `baker`'s is damaged, whatever its hash says.
  Found obtain(const Baker& baker, std::uint64_t key, const ObservedFiles& files,
               const std::function<BakeOutcome()>& bake);
  /// The bytes of `wanted`, which is one of the outcome's `blobs`, verified and in `buffer`.
  /// Throws `DamagedCache`.
  std::span<const std::byte> read_blob(const BakePlace& place, std::span<const PackBlob> blobs,
                                       const PackBlob& wanted, std::vector<std::byte>& buffer);
  /// Gives a local outcome to the shared store, if that lacks it.
  void offer(BakeName name);

  /// Nothing unless this build has run the baker for `key`. Empty if no bake had that key before.
  std::optional<std::string> why_baked(std::uint64_t key) const;
  /// Whether this build has added an outcome to the folder.
  bool has_grown() const;

  /// The name in the folder of an entry's file.
  static std::string file_of(BakeName name);

 private:
  InputHistory local_history(std::uint64_t key);
  InputHistory shared_history(std::uint64_t key);
  std::optional<Found> find_local(const Baker& baker, BakeName name);
  std::optional<BakeOutcome> find_shared(const Baker& baker, std::uint64_t key,
                                         const ObservedFiles& files);
  Found store(std::uint64_t key, BakeOutcome outcome);
  void share(BakeName name, const BakeOutcome& outcome);

  CacheFolder folder_;
  SharedStore* shared_;
  Blobs blobs_;
  mutable std::mutex mutex_;
  std::map<std::uint64_t, std::string> reasons_;
  bool has_grown_ = false;
};

}  // namespace kiln
