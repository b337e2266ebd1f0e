// Where the targets' files are: in memory, in a scratch folder, or in the repository.
#pragma once

#include <string>
#include <string_view>

#include "fuzz/targets/input.h"
#include "source/files.h"

namespace kiln::fuzz {

/// A project of `parts` and the `shared_assets`. It shows no file of the machine.
class MemoryFiles final : public Files {
 public:
  /// `parts` must outlive it.
  explicit MemoryFiles(const Parts& parts);

  system::FileKind kind_of(std::string_view path) const override;
  system::FileContent read(std::string_view path, std::uint64_t limit) const override;
  std::vector<system::FolderEntry> list(std::string_view folder) const override;
  std::string identity(std::string_view folder) const override;

 private:
  std::map<std::string_view, std::string_view> files_;
};

/// A path in a temporary folder, which goes when the program ends.
std::string scratch_path(std::string_view name);
/// Has a scratch folder hold just these files. False if their names clash.
bool fill_scratch(std::string_view folder, const Parts& files);

/// The bytes of a file of the repository.
std::string repository_file(std::string_view path);
/// The files directly in a folder of the repository, in order.
Parts repository_folder(std::string_view folder);
/// Each of those as an input.
std::vector<Parts> repository_inputs(std::string_view folder);

}  // namespace kiln::fuzz
