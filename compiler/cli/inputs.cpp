#include "cli/inputs.h"

#include "build/packing.h"
#include "cli/output.h"
#include "source/path.h"

namespace kiln {

bool is_pack(const std::string& path) {
  if (system::kind_of(path) != system::FileKind::file) {
    return false;
  }
  return extension_of(path) == ".kpak" || static_cast<bool>(Pack::open_file(path.c_str()));
}

std::vector<std::string> packs_at(const std::string& path) {
  if (system::kind_of(path) != system::FileKind::folder) {
    return is_pack(path) ? std::vector{path} : std::vector<std::string>();
  }
  std::vector<std::string> packs;
  for (const system::FolderEntry& entry : system::list_folder(path)) {
    const std::string extension(extension_of(entry.name));
    // A folder with content in it, or below it, is a project that keeps its packs at hand.
    if (extension == ".yaml" || extension == ".yml" ||
        (entry.kind == system::FileKind::folder && !entry.name.starts_with('.'))) {
      return {};
    }
    if (extension == ".kpak") {
      packs.push_back(join_path(path, entry.name));
    }
  }
  return packs;
}

std::vector<std::string> packs_given(const std::string& path) {
  const bool is_file = system::kind_of(path) == system::FileKind::file;
  std::vector<std::string> packs = is_file ? std::vector{path} : packs_at(path);
  if (packs.empty()) {
    throw UsageError(fmt::format("there is no pack file {}", quote(path)));
  }
  return packs;
}

ProjectLocation project_at(const std::string& path) {
  if (!packs_at(path).empty()) {
    throw UsageError(
        fmt::format("{} is packed content, and this command needs a project", quote(path)));
  }
  return locate_projects({path}).front();
}

std::vector<std::byte> pack_whole_project(const Compilation& compilation) {
  const PackSource source = compilation.pack_source();
  return pack_in_memory(source, plan_whole_project(source.content, ""));
}

std::unique_ptr<PackSet> open_content(const std::vector<std::string>& paths,
                                      Invocation& invocation) {
  auto packs = std::make_unique<PackSet>();
  std::vector<std::string> sources;
  for (const std::string& path : paths) {
    const std::vector<std::string> files = packs_at(path);
    for (const std::string& file : files) {
      packs->add_file(file);
    }
    if (files.empty()) {
      sources.push_back(path);
    }
  }
  for (const ProjectLocation& location : locate_projects(sources)) {
    const Compilation compilation(location, invocation.compile);
    if (!compilation.succeeded()) {
      print_compilations({{&compilation}}, invocation);
      return nullptr;
    }
    packs->add_bytes(pack_whole_project(compilation));
  }
  packs->require_bases();
  return packs;
}

}  // namespace kiln
