#include "build/edit_reach.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "bake/outcome.h"

namespace kiln {
namespace {

/// The default font has the file after the last.
std::vector<std::uint32_t> first_rows_of(const PackContent& content) {
  std::vector<std::uint32_t> firsts(content.files.size() + 2);
  for (const PackDefinition& definition : content.definitions) {
    ++firsts[definition.file + 1];
  }
  std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
  return firsts;
}

/// Adds one table's files, in order, to another.
class TableCopier {
 public:
  TableCopier(const DefinitionTable& from, DefinitionTable& to) : from_(from), to_(to) {}

  /// Whether only the default font's is left.
  bool is_at_end() const { return file_ >= from_.content.files.size(); }
  std::uint32_t file() const { return file_; }
  std::string_view path() const { return from_.content.files[file_]; }

  /// Goes on to the next file, and copies this one if `keeps`.
  void advance(bool keeps) {
    const std::vector<PackDefinition>& definitions = from_.content.definitions;
    for (; row_ < definitions.size() && definitions[row_].file == file_; ++row_) {
      for (; finding_ < from_.findings.size() && from_.findings[finding_].origin == row_;
           ++finding_) {
        if (keeps) {
          to_.findings.emplace_back(from_.findings[finding_]).origin =
              static_cast<std::uint32_t>(to_.rows.size());
        }
      }
      if (keeps) {
        to_.content.definitions.emplace_back(definitions[row_]).file =
            static_cast<std::uint32_t>(to_.content.files.size());
        to_.rows.push_back(from_.rows[row_]);
      }
    }
    if (keeps && !is_at_end()) {
      to_.content.files.push_back(path());
    }
    ++file_;
  }

 private:
  const DefinitionTable& from_;
  DefinitionTable& to_;
  std::uint32_t file_ = 0;
  std::size_t row_ = 0;
  std::size_t finding_ = 0;
};

}  // namespace

EditReach::EditReach(const DefinitionTable& table, std::span<const std::string> paths,
                     std::span<const std::string> changed, const Files& files)
    : table_(table),
      by_key_(index_by_key(table.content)),
      first_rows_(first_rows_of(table.content)),
      is_reached_(table.content.files.size() + 1),
      is_gone_(table.content.files.size()) {
  std::vector<std::uint32_t> rows;
  for (const std::uint32_t file : find_edited(paths, changed)) {
    add_file(file);
    for (std::uint32_t row = first_rows_[file]; row < first_rows_[file + 1]; ++row) {
      rows.push_back(row);
    }
  }
  const auto has_changed = [&](const IndexedInput& input) {
    return std::ranges::binary_search(changed, input.on_disk.empty() ? input.path : input.on_disk,
                                      std::less<>()) ||
           (!input.on_disk.empty() && input.on_disk != input_on_disk(files, input.path));
  };
  for (std::uint32_t row = 0; row < table.rows.size(); ++row) {
    if (std::ranges::any_of(table.rows[row].inputs, has_changed)) {
      rows.push_back(row);
    }
  }
  for (const std::uint32_t row : with_users(std::move(rows))) {
    add_file(table.content.definitions[row].file);
  }
}

bool EditReach::extend(std::span<const std::uint64_t> keys) {
  bool has_grown = false;
  for (const std::uint64_t key : keys) {
    if (const std::uint32_t row = by_key_.find(key); row != KeyIndex::none) {
      const std::uint32_t file = table_.content.definitions[row].file;
      has_grown |= !is_reached_[file];
      add_file(file);
    }
  }
  return has_grown;
}

std::vector<std::string> EditReach::paths() const {
  std::vector<std::string> paths = added_;
  for (std::size_t file = 0; file < is_gone_.size(); ++file) {
    if (is_reached_[file] && !is_gone_[file]) {
      paths.emplace_back(table_.content.files[file]);
    }
  }
  std::ranges::sort(paths);
  return paths;
}

DefinitionTable EditReach::splice(const DefinitionTable& part) const {
  DefinitionTable table{.has_all_findings = part.has_all_findings};
  table.content.files.reserve(table_.content.files.size() + added_.size());
  table.content.definitions.reserve(table_.rows.size() + part.rows.size());
  table.rows.reserve(table_.rows.size() + part.rows.size());
  TableCopier old(table_, table);
  TableCopier fresh(part, table);
  while (!old.is_at_end() || !fresh.is_at_end()) {
    if (old.is_at_end() || (!fresh.is_at_end() && fresh.path() < old.path())) {
      fresh.advance(true);
    } else {
      old.advance(!is_reached_[old.file()]);
    }
  }
  old.advance(!is_reached_.back());
  fresh.advance(true);
  return table;
}

std::vector<std::uint32_t> EditReach::find_edited(std::span<const std::string> paths,
                                                  std::span<const std::string> changed) {
  std::vector<std::uint32_t> edited;
  auto path = paths.begin();
  for (std::uint32_t file = 0; file < is_gone_.size(); ++file) {
    const std::string_view old = table_.content.files[file];
    while (path != paths.end() && *path < old) {
      added_.push_back(*path++);
    }
    is_gone_[file] = path == paths.end() || *path != old;
    if (is_gone_[file] || std::ranges::binary_search(changed, *path++)) {
      edited.push_back(file);
    }
  }
  added_.insert(added_.end(), path, paths.end());
  return edited;
}

std::vector<std::uint32_t> EditReach::with_users(std::vector<std::uint32_t> rows) const {
  // The users of each row, as a list that runs through `uses`.
  struct Use {
    std::uint32_t user = 0;
    std::uint32_t next = KeyIndex::none;
  };
  std::vector<Use> uses;
  std::vector<std::uint32_t> first_use(table_.rows.size(), KeyIndex::none);
  for (std::uint32_t user = 0; user < table_.rows.size(); ++user) {
    for (const std::uint64_t key : table_.rows[user].uses) {
      if (const std::uint32_t row = by_key_.find(key); row != KeyIndex::none) {
        uses.push_back({user, first_use[row]});
        first_use[row] = static_cast<std::uint32_t>(uses.size() - 1);
      }
    }
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t next = 0; next < rows.size(); ++next) {
    // A list is walked once, since that empties it.
    for (std::uint32_t at = std::exchange(first_use[rows[next]], KeyIndex::none);
         at != KeyIndex::none; at = uses[at].next) {
      rows.push_back(uses[at].user);
    }
  }
  return rows;
}

void EditReach::add_file(std::uint32_t file) {
  std::vector<std::uint32_t> pending{file};
  while (!pending.empty()) {
    const std::uint32_t next = pending.back();
    pending.pop_back();
    if (is_reached_[next]) {
      continue;
    }
    is_reached_[next] = true;
    for (std::uint32_t row = first_rows_[next]; row < first_rows_[next + 1]; ++row) {
      for (const std::uint64_t key : table_.rows[row].uses) {
        if (const std::uint32_t used = by_key_.find(key); used != KeyIndex::none) {
          pending.push_back(table_.content.definitions[used].file);
        }
      }
    }
  }
}

}  // namespace kiln
