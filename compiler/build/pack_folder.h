// The folder that packs go to. A writer locks it, stages whole files beside their targets, and
// renames them into place once all are written. What a killed writer staged, the next one removes.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "build/pack_stream.h"
#include "source/system/cache_files.h"
#include "source/system/new_file.h"

namespace kiln {

/// Ends the name of a file that is not yet in place.
inline constexpr std::string_view staged_suffix = ".kiln-staged";

/// The paths of the staged files in a folder.
std::vector<std::string> staged_files_in(const std::string& folder);

/// Creates a folder, waits for any other writer there, and keeps the next out. Where a file system
/// has no locks, one of two writers may fail, but every file is still whole.
system::FolderLock lock_for_writing(const std::string& folder);

/// Without `commit`, it leaves nothing behind. Every call throws `EnvironmentError` on failure.
class StagedFile final : public PackSink {
 public:
  explicit StagedFile(std::string target);
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile();

  void begin(std::uint64_t head_size) override;
  void append(std::span<const std::byte> bytes) override;
  /// Closes the file, so that a full disk shows now.
  void end(std::span<const std::byte> head) override;
  /// Where it lies until it is committed.
  const std::string& path() const { return file_.path(); }
  /// The XXH3 of the whole file, once it has ended.
  std::uint64_t hash() const;
  void commit() { file_.commit(); }

 private:
  struct Hasher;

  void write_next(std::span<const std::byte> bytes);
  void flush();

  system::NewFile file_;
  std::vector<std::byte> buffer_;
  std::uint64_t written_ = 0;
  std::unique_ptr<Hasher> hasher_;  ///< Null unless the file is written in order.
};

/// The XXH3 of a file of any size; nothing if it cannot be read.
std::optional<std::uint64_t> hash_of_file(const std::string& path);

}  // namespace kiln
