#include "unity/asset_database.h"

#include <algorithm>

#include "source/path.h"
#include "source/system.h"
#include "source/text_file.h"

namespace kiln::unity {
namespace {

using system::FileKind;

constexpr std::size_t guid_size = 32;

/// It scans rather than parses, since a project has tens of thousands.
std::string guid_in(const std::string& meta_path) {
  system::FileContent content = system::read_file(meta_path, max_text_file_size);
  SourceFile file;
  Diagnostics unheard;
  decode_text(std::move(content.bytes).value_or(""), file, unheard);
  constexpr std::string_view key = "guid:";
  const std::size_t at = file.text.find(key);
  const std::size_t begin =
      at == std::string::npos ? at : file.text.find_first_not_of(" \t\"'", at + key.size());
  return begin == std::string::npos ? "" : lower_case(file.text.substr(begin, guid_size));
}

std::string_view without_extension(std::string_view path) {
  return path.substr(0, path.size() - extension_of(path).size());
}

/// Gives `file` its source, and returns its bytes or else notes why there are none.
std::optional<std::string> start_reading(const std::string& path, AssetFile& file) {
  file.source = std::make_unique<SourceFile>(SourceFile{path_for_messages(path)});
  system::FileContent content = system::read_file(path, max_text_file_size);
  if (!content.bytes) {
    file.problems.add(Code::invalid_prefab, {file.source.get()},
                      content.too_large
                          ? fmt::format("the file is larger than {} MiB", max_text_file_size >> 20U)
                          : "the file cannot be read: " + content.problem);
  }
  return std::move(content.bytes);
}

}  // namespace

std::vector<std::string> find_files(const std::string& folder, std::string_view extension) {
  std::vector<std::string> found;
  std::set<std::string> visited;  // Links can lead in a circle.
  std::vector<std::string> waiting{folder};
  for (std::size_t next = 0; next < waiting.size(); ++next) {
    const std::string here = waiting[next];
    if (!visited.insert(system::absolute_path(here)).second) {
      continue;
    }
    for (const system::FolderEntry& entry : system::list_folder(here)) {
      if (entry.name.starts_with('.')) {
        continue;
      }
      if (entry.kind == FileKind::folder) {
        waiting.push_back(join_path(here, entry.name));
      } else if (entry.kind == FileKind::file && extension_of(entry.name) == extension) {
        found.push_back(join_path(here, entry.name));
      }
    }
  }
  std::ranges::sort(found);
  return found;
}

std::vector<std::string> asset_folders_around(const std::string& folder) {
  const auto has = [](const std::string& path) {
    return system::kind_of(path) != FileKind::missing;
  };
  const auto folders_of = [](std::string_view root) {
    return std::vector{join_path(root, "Assets"), join_path(root, "Packages"),
                       join_path(root, "Library/PackageCache")};
  };
  std::string outermost_assets;
  std::string package;
  for (std::string at = folder; at.size() > 1; at = std::string(folder_of(at))) {
    if (has(join_path(at, "Assets")) && has(join_path(at, "ProjectSettings"))) {
      std::vector<std::string> folders = folders_of(at);
      // A folder beside the assets, such as one of effects that were copied out, counts too.
      if (at != folder && std::ranges::none_of(folders, [&](const std::string& known) {
            return is_within(folder, known);
          })) {
        folders.push_back(folder);
      }
      return folders;
    }
    outermost_assets = file_name_of(at) == "Assets" ? at : outermost_assets;
    package = package.empty() && has(join_path(at, "package.json.meta")) ? at : package;
  }
  if (!outermost_assets.empty()) {
    return folders_of(folder_of(outermost_assets));
  }
  // A part that was copied out of a project: each folder within it still has its `.meta` file.
  std::string top = folder;
  while (top.size() > 1 && has(top + ".meta")) {
    top = std::string(folder_of(top));
  }
  return {package.empty() ? top : package};
}

std::string path_for_messages(const std::string& path) {
  const std::string here = system::absolute_path(".");
  return here != "/" && path != here && is_within(path, here) ? path.substr(here.size() + 1) : path;
}

AssetDatabase::AssetDatabase(const std::vector<std::string>& folders) {
  for (const std::string& folder : folders) {
    for (const std::string& meta : find_files(folder, ".meta")) {
      const std::string path(without_extension(meta));
      const std::string guid = guid_in(meta);
      if (guid.empty() || !guids_.emplace(path, guid).second) {
        continue;
      }
      ++namesakes_[lower_case(file_name_of(path))];
      const auto [known, is_new] = paths_.emplace(guid, path);
      if (!is_new && system::kind_of(known->second) == FileKind::missing) {
        known->second = path;
      }
    }
  }
}

std::string AssetDatabase::path_of(const std::string& guid) const {
  const auto found = paths_.find(guid);
  return found != paths_.end() ? found->second : "";
}

std::string AssetDatabase::distinct_name(const std::string& path) const {
  constexpr std::size_t digits = 6;
  const std::string name(without_extension(file_name_of(path)));
  const auto guid = guids_.find(path);
  return guid != guids_.end() && namesakes_.at(lower_case(file_name_of(path))) > 1
             ? name + '_' + guid->second.substr(0, digits)
             : name;
}

std::string AssetDatabase::locate(const Property& reference, std::string_view consequence) const {
  const Reference to = reference.reference();
  std::string path = path_of(to.guid);
  if (to.guid.empty() || to.is_built_in()) {
    reference.warn(Code::missing_reference,
                   fmt::format("refers to the {} object {}, which Kiln cannot read; {}",
                               to.guid.empty() ? "embedded" : "built-in", to.id, consequence));
  } else if (path.empty()) {
    reference
        .warn(Code::missing_reference,
              fmt::format("refers to the guid {}, which no `.meta` file has; {}", quote(to.guid),
                          consequence))
        .help = "import it from within its Unity project, or name other folders with `--assets`";
  } else if (system::kind_of(path) != FileKind::file) {
    warn_of_unusable(reference, path, "only its `.meta` file is there", consequence);
    path.clear();
  }
  return path;
}

const AssetFile* AssetDatabase::follow(const Property& reference, std::string_view consequence) {
  const std::string path = locate(reference, consequence);
  if (path.empty()) {
    return nullptr;
  }
  const AssetFile& file = open(path);
  if (!file.objects) {
    const Diagnostic& problem = file.problems.all().front();
    Diagnostic& warning = warn_of_unusable(reference, path, problem.message, consequence);
    warning.help = problem.help;
    if (problem.span.begin > 0) {
      warning.related.push_back({problem.span, "the fault is here"});
    }
    return nullptr;
  }
  return &file;
}

const AssetFile& AssetDatabase::open(const std::string& path) {
  const auto [entry, is_new] = files_.try_emplace(path);
  AssetFile& file = entry->second;
  if (auto bytes = is_new ? start_reading(path, file) : std::nullopt) {
    file.objects = read_unity_file(std::move(*bytes), *file.source, file.arena, file.problems);
  }
  return file;
}

Object AssetDatabase::import_settings(const std::string& path, Diagnostics& diagnostics) {
  const auto [entry, is_new] = files_.try_emplace(path + ".meta");
  AssetFile& file = entry->second;
  if (is_new) {
    auto bytes = start_reading(entry->first, file);
    const Node* body =
        bytes ? read_meta_file(std::move(*bytes), *file.source, file.arena, file.problems)
              : nullptr;
    file.objects = {{.type = "import settings", .span = {file.source.get()}, .body = body}};
    if (body == nullptr) {
      const Diagnostic& problem = file.problems.all().front();
      diagnostics.report(Code::not_carried_over, problem.span,
                         "the import settings of {} are not carried over: {}",
                         quote(file_name_of(path)), problem.message);
    }
  }
  return {file.objects->front(), nullptr, std::string(file_name_of(path))};
}

std::vector<std::unique_ptr<SourceFile>> AssetDatabase::close_files(
    const Diagnostics& diagnostics) {
  std::set<const SourceFile*> cited;
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    cited.insert(diagnostic.span.file);
    for (const Related& related : diagnostic.related) {
      cited.insert(related.span.file);
    }
  }
  std::vector<std::unique_ptr<SourceFile>> kept;
  for (auto& [path, file] : files_) {
    if (cited.contains(file.source.get())) {
      kept.push_back(std::move(file.source));
    }
  }
  files_.clear();
  return kept;
}

std::string_view listed_name(const Property& importer, std::int64_t id) {
  for (const Property& entry : importer["internalIDToNameTable"].items()) {
    // Its one key is the number of the part's type.
    for (const Property& listed : entry["first"].items()) {
      if (parse_file_id(listed.text()) == id) {
        return entry["second"].text();
      }
    }
  }
  return importer["fileIDToRecycleName"][std::to_string(id)].text();
}

Diagnostic& warn_of_unusable(const Property& reference, const std::string& path,
                             std::string_view cause, std::string_view consequence) {
  return reference.warn(
      Code::missing_reference,
      fmt::format("refers to {}, but {}; {}", quote(file_name_of(path)), cause, consequence));
}

}  // namespace kiln::unity
