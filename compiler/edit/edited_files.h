// A project's files with edits that are only in memory, so that they can be checked before they
// are saved. An edit changes its span alone: the encoding, its mark and the line endings stay.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "diagnostics/diagnostic.h"
#include "source/files.h"

namespace kiln {

/// An edit as it is reported.
struct FileChange {
  std::string file;
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  std::string before;
  std::string after;
};

/// By file and place.
bool comes_before(const Fix& a, const Fix& b);
/// Whether `later`, which does not come before `earlier`, cannot be made together with it.
bool overlaps(const Fix& earlier, const Fix& later);

/// A copy is cheap, and is edited apart from the original.
class EditedFiles {
 public:
  /// `root` is the project's absolute folder.
  explicit EditedFiles(std::string root) : root_(std::move(root)) {}

  /// `edits` are in order, do not overlap, and point into texts that were read from these files.
  /// Throws `EnvironmentError` if a file has changed since.
  std::vector<FileChange> apply(const std::vector<Fix>& edits);
  /// Writes every edited file, or else restores those that it wrote and throws `EnvironmentError`.
  void save() const;
  /// The files as they now stand, for a compilation to read.
  std::unique_ptr<Files> snapshot() const;

 private:
  class Snapshot;
  struct Versions {
    std::string saved;
    std::string edited;
  };

  system::FileContent read(std::string_view path, std::uint64_t limit) const;
  void replace_text(const SourceFile& file, std::string_view text);
  void write(const std::string& path, std::string_view bytes) const;

  std::string root_;
  std::map<std::string, std::shared_ptr<const Versions>, std::less<>> edited_;
};

}  // namespace kiln
