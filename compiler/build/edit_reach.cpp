#include "build/edit_reach.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "build/archive.h"

namespace kiln {
namespace {

/// Files that have been reached, each once.
struct Reached {
  explicit Reached(std::size_t count) : is_in(count) {}

  void add(std::uint32_t file) {
    if (!is_in[file]) {
      is_in[file] = true;
      files.push_back(file);
    }
  }
  /// Adds what `neighbours` gives for each file, those that it adds among them.
  void spread(const auto& neighbours) {
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t next = 0; next < files.size(); ++next) {
      for (const std::uint32_t file : neighbours(files[next])) {
        add(file);
      }
    }
  }

  std::vector<bool> is_in;
  std::vector<std::uint32_t> files;
};

/// For each file, those that need it.
class Users {
 public:
  explicit Users(std::span<const IndexedFile> files) : starts_(files.size() + 1) {
    for (const IndexedFile& file : files) {
      for (const std::uint32_t needed : file.needs) {
        ++starts_[needed];
      }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    users_.resize(starts_.back());
    for (std::uint32_t user = 0; user < files.size(); ++user) {
      for (const std::uint32_t needed : files[user].needs) {
        users_[--starts_[needed]] = user;
      }
    }
  }

  std::span<const std::uint32_t> operator()(std::uint32_t file) const {
    return std::span(users_).subspan(starts_[file], starts_[file + 1] - starts_[file]);
  }

 private:
  std::vector<std::size_t> starts_;
  std::vector<std::uint32_t> users_;
};

/// Adds the files that changed, or whose assets did. False if something else has changed.
bool add_changed(const DefinitionTable& table, const Observations& inputs,
                 std::span<const std::size_t> changed, Reached& reached) {
  const std::vector<std::string_view>& paths = table.content.files;
  std::unordered_map<std::uint64_t, bool> is_placed;
  for (const std::size_t index : changed) {
    const Observation& input = inputs[index];
    if (input.question != Question::content) {
      return false;
    }
    const auto file = std::ranges::lower_bound(paths, std::string_view(input.path));
    const bool is_content = file != paths.end() && *file == input.path;
    if (is_content) {
      reached.add(static_cast<std::uint32_t>(file - paths.begin()));
    }
    is_placed[hash_text(input.path)] = is_content;
  }
  for (std::uint32_t file = 0; file < table.files.size(); ++file) {
    for (const std::uint64_t path : table.files[file].inputs) {
      if (const auto found = is_placed.find(path); found != is_placed.end()) {
        found->second = true;
        reached.add(file);
      }
    }
  }
  return std::ranges::all_of(is_placed, [](const auto& entry) { return entry.second; });
}

}  // namespace

EditReach find_reach(const DefinitionTable& table, const Observations& inputs,
                     std::span<const std::size_t> changed) {
  Reached reached(table.files.size());
  if (!add_changed(table, inputs, changed, reached)) {
    return {.obstacle = "that is more than an edit of content or of an asset"};
  }
  reached.spread(Users(table.files));
  reached.spread([&](std::uint32_t file) { return table.files[file].needs; });
  const auto has_findings = [&](std::uint32_t file) { return table.files[file].has_findings; };
  if ((table.has_global_findings && !changed.empty()) ||
      std::ranges::any_of(reached.files, has_findings)) {
    return {.obstacle = "that bears on a warning"};
  }
  // A part that is nearly all saves little, and is wasted if it turns out not to do.
  constexpr std::size_t always_worthwhile = 256;
  if (reached.files.size() > std::max(table.files.size() / 2, always_worthwhile)) {
    return {.obstacle = "that bears on most of the project"};
  }
  std::ranges::sort(reached.files);
  return {std::move(reached.files)};
}

std::vector<std::string> paths_of(const EditReach& reach, const DefinitionTable& table) {
  std::vector<std::string> paths;
  for (const std::uint32_t file : reach.files) {
    if (file < table.content.files.size()) {
      paths.emplace_back(table.content.files[file]);
    }
  }
  return paths;
}

std::vector<std::uint32_t> splice(const Compilation& part, EditReach& reach,
                                  DefinitionTable& table) {
  if (!part.succeeded() || !part.files_with_findings().empty()) {
    reach.obstacle = "that may bring an error or a warning";
    return {};
  }
  const DefinitionTable fresh = table_of(part);
  std::vector<PackDefinition>& definitions = table.content.definitions;
  std::vector<std::uint32_t> rows;
  for (std::uint32_t row = 0; row < definitions.size(); ++row) {
    if (std::ranges::binary_search(reach.files, definitions[row].file)) {
      rows.push_back(row);
    }
  }
  bool is_alike = rows.size() == fresh.content.definitions.size();
  for (std::size_t at = 0; at < reach.files.size(); ++at) {
    is_alike &= fresh.files[at].shape == table.files[reach.files[at]].shape;
  }
  if (!is_alike) {
    reach.obstacle = "ids, types, links or the paths of assets changed with it";
    return {};
  }
  for (std::size_t at = 0; at < rows.size(); ++at) {
    PackDefinition& definition = definitions[rows[at]];
    const std::uint32_t file = definition.file;
    definition = fresh.content.definitions[at];
    definition.file = file;
    table.bakes[rows[at]] = fresh.bakes[at];
  }
  return rows;
}

std::string describe_changes(const Observations& inputs, std::span<const std::size_t> changed) {
  if (changed.empty()) {
    return "no input changed";
  }
  const Observation& first = inputs[changed.front()];
  const std::string name = first.path.empty()                    ? "the project's folder"
                           : first.question == Question::listing ? "the folder " + quote(first.path)
                                                                 : quote(first.path);
  return changed.size() == 1 ? name + " changed"
                             : fmt::format("{} and {} more changed", name, changed.size() - 1);
}

}  // namespace kiln
