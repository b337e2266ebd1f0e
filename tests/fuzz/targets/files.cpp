#include "fuzz/targets/files.h"

#include <cstdlib>
#include <filesystem>

#include "diagnostics/diagnostic.h"
#include "fuzz/targets/assets.h"
#include "source/path.h"

namespace kiln::fuzz {
namespace {

struct ScratchFolder {
  ScratchFolder() { ensure(mkdtemp(path.data()) != nullptr, "cannot make a scratch folder"); }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::string path = (std::filesystem::temp_directory_path() / "kiln-fuzz-XXXXXX").string();
};

}  // namespace

MemoryFiles::MemoryFiles(const Parts& parts) {
  for (const Parts* layer : {&parts, &shared_assets()}) {
    for (const Part& part : *layer) {
      files_.emplace(part.name, part.bytes);
    }
  }
}

system::FileKind MemoryFiles::kind_of(std::string_view path) const {
  return files_.contains(path) ? system::FileKind::file
         : list(path).empty()  ? system::FileKind::missing
                               : system::FileKind::folder;
}

system::FileContent MemoryFiles::read(std::string_view path, std::uint64_t limit) const {
  const auto found = files_.find(path);
  if (found == files_.end()) {
    return {.missing = list(path).empty(), .problem = "there is no such file"};
  }
  if (found->second.size() > limit) {
    return {.too_large = true, .problem = "it is too large"};
  }
  return {std::string(found->second)};
}

std::vector<system::FolderEntry> MemoryFiles::list(std::string_view folder) const {
  const std::string start = folder.empty() ? "" : std::string(folder) + '/';
  std::map<std::string_view, system::FileKind> kinds;
  for (auto file = files_.lower_bound(start);
       file != files_.end() && file->first.starts_with(start); ++file) {
    const std::string_view rest = file->first.substr(start.size());
    const std::string_view name = rest.substr(0, rest.find('/'));
    kinds.emplace(name, name == rest ? system::FileKind::file : system::FileKind::folder);
  }
  std::vector<system::FolderEntry> entries;
  entries.reserve(kinds.size());
  for (const auto& [name, kind] : kinds) {
    entries.push_back({std::string(name), kind});
  }
  return entries;
}

std::string MemoryFiles::identity(std::string_view folder) const {
  return join_path("/memory", folder);
}

std::string scratch_path(std::string_view name) {
  static const ScratchFolder folder;
  return join_path(folder.path, name);
}

bool fill_scratch(std::string_view folder, const Parts& files) {
  const std::string root = scratch_path(folder);
  std::filesystem::remove_all(root);
  try {
    for (const Part& file : files) {
      system::write_file(join_path(root, file.name), file.bytes);
    }
  } catch (const EnvironmentError&) {
    return false;
  }
  return true;
}

std::string repository_file(std::string_view path) {
  system::FileContent content = system::read_file(join_path(KILN_SOURCE_DIR, path));
  ensure(content.bytes.has_value(), "cannot read a file of the repository", path);
  return std::move(*content.bytes);
}

Parts repository_folder(std::string_view folder) {
  Parts files;
  for (const system::FolderEntry& entry : system::list_folder(join_path(KILN_SOURCE_DIR, folder))) {
    if (entry.kind == system::FileKind::file) {
      files.push_back({entry.name, repository_file(join_path(folder, entry.name))});
    }
  }
  return files;
}

std::vector<Parts> repository_inputs(std::string_view folder) {
  std::vector<Parts> inputs;
  for (const Part& file : repository_folder(folder)) {
    inputs.push_back(split_input(file.bytes));
  }
  return inputs;
}

}  // namespace kiln::fuzz
