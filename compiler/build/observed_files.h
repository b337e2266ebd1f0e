// Notes every question that a build asks about files, with a hash of its answer. A build depends
// on nothing else outside itself, so while the answers stay the same, its result does.
#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "source/files.h"

namespace kiln {

/// One for each method of `Files`.
enum class Question : std::uint8_t { content, kind, listing, identity };

struct Observation {
  Question question = Question::content;
  std::string path;          ///< Relative to the project, or absolute for a file of the machine.
  std::uint64_t answer = 0;  ///< A hash. It is 0 if a file is missing.
  system::Stamp stamp = system::no_stamp;  ///< While the path has it, the answer holds.
};

/// By question, then by path.
bool is_asked_before(const Observation& a, const Observation& b);

/// In that order.
using Observations = std::vector<Observation>;

/// What came of asking again.
struct Refreshed {
  std::vector<std::size_t> changed;  ///< The indices of the answers that differ, in order.
  bool has_new_stamps = false;
};

/// Brings `observations` up to date. It reads only where a stamp does not vouch for the answer.
Refreshed refresh(Observations& observations, const Files& files, unsigned threads);

class ObservedFiles final : public Files {
 public:
  /// The stamps of `earlier`, which must outlive it, save the reading of files for `fingerprint`.
  explicit ObservedFiles(std::shared_ptr<const Files> files,
                         std::span<const Observation> earlier = {})
      : files_(std::move(files)), earlier_(earlier) {}

  system::FileKind kind_of(std::string_view path) const override;
  system::FileContent read(std::string_view path, std::uint64_t limit) const override;
  std::vector<system::FolderEntry> list(std::string_view folder) const override;
  std::string identity(std::string_view folder) const override;

  /// `fingerprint_of` a file's content, worked out once.
  std::uint64_t fingerprint(const std::string& path) const;

  /// Moves what has been noted into `all`. False if a question has had two answers, there or here:
  /// a file changed during the build, whose result is then not to be kept.
  bool merge_into(Observations& all);

 private:
  void note(Observation observation) const;

  std::shared_ptr<const Files> files_;
  std::span<const Observation> earlier_;
  mutable std::mutex mutex_;
  mutable Observations noted_;
  mutable std::unordered_map<std::string, std::uint64_t> fingerprints_;
};

}  // namespace kiln
