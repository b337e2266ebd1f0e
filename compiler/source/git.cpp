#include "source/git.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <set>

#include "diagnostics/diagnostic.h"
#include "source/path.h"

namespace kiln {
namespace {

/// The names of the empty file, by SHA-1 and by SHA-256.
constexpr std::string_view empty_objects[] = {
    "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391",
    "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813"};

/// Removes the text before the next `end` from `rest`, and that too, and returns the text.
std::string_view take_until(std::string_view& rest, char end) {
  const std::string_view taken = rest.substr(0, rest.find(end));
  rest.remove_prefix(std::min(rest.size(), taken.size() + 1));
  return taken;
}

std::string complaint_of(const system::Exit& exit) {
  std::string text = exit.err.substr(0, exit.err.find_last_not_of('\n') + 1);
  std::replace(text.begin(), text.end(), '\n', ' ');
  return text.empty() ? fmt::format("git ended with status {}", exit.status) : text;
}

GitEntry::Kind kind_of_mode(std::string_view mode) {
  if (mode == "120000") {
    return GitEntry::Kind::link;
  }
  return mode == "160000" ? GitEntry::Kind::submodule : GitEntry::Kind::file;
}

/// Runs in `folder`, deaf to the variables by which a hook is told of its repository.
system::Launch on_its_own(const std::string& folder) {
  return {.folder = folder,
          .environment = {{"GIT_DIR", {}}, {"GIT_WORK_TREE", {}}, {"GIT_INDEX_FILE", {}}}};
}

struct Whereabouts {
  std::string git_folder;
  std::string top;  ///< Empty if there is no repository.
  std::string complaint;
};

Whereabouts look_around(system::Launch launch) {
  launch.arguments = {"git", "rev-parse", "--absolute-git-dir", "--show-toplevel"};
  const system::Exit exit = system::run(launch);
  if (exit.status != 0) {
    return {.complaint = complaint_of(exit)};
  }
  std::string_view rest = exit.out;
  const std::string_view git_folder = take_until(rest, '\n');
  return {std::string(git_folder), std::string(take_until(rest, '\n'))};
}

}  // namespace

std::vector<GitEntry> read_index_listing(std::string_view listing) {
  std::vector<GitEntry> entries;
  entries.reserve(std::ranges::count(listing, '\0'));
  for (std::string_view rest = listing; !rest.empty();) {
    const std::string_view tag = take_until(rest, ' ');
    const std::string_view mode = take_until(rest, ' ');
    const std::string_view object = take_until(rest, ' ');
    const bool is_merged = take_until(rest, '\t') == "0";
    const std::string_view path = take_until(rest, '\0');
    // A path that is modified or unmerged comes again at once. `H` is one that git does watch.
    if (!entries.empty() && entries.back().path == path) {
      entries.back().same_on_disk = false;
    } else {
      entries.push_back({std::string(path), std::string(object),
                         is_merged ? kind_of_mode(mode) : GitEntry::Kind::unmerged, tag == "H"});
    }
  }
  return entries;
}

std::vector<GitEntry> read_tree_listing(std::string_view listing) {
  std::vector<GitEntry> entries;
  for (std::string_view rest = listing; !rest.empty();) {
    const std::string_view mode = take_until(rest, ' ');
    take_until(rest, ' ');
    const std::string_view object = take_until(rest, '\t');
    entries.push_back(
        {std::string(take_until(rest, '\0')), std::string(object), kind_of_mode(mode)});
  }
  return entries;
}

std::vector<std::string> read_sized_objects(std::string_view reply) {
  std::vector<std::string> objects;
  while (!reply.empty()) {
    const std::string_view header = take_until(reply, '\n');
    std::size_t size = 0;
    const auto [end, error] = std::from_chars(header.begin(), header.end(), size);
    if (error != std::errc() || end != header.end() || size > reply.size()) {
      throw EnvironmentError("git has lost a symbolic link: " + quote(header));
    }
    objects.emplace_back(reply.substr(0, size));
    reply.remove_prefix(size);
    take_until(reply, '\n');
  }
  return objects;
}

// A hook's variables hold only in the folder where git started it, and only for that repository:
// with GIT_DIR set, git takes whichever folder it runs in for the top of the working tree.
std::unique_ptr<GitRepository> GitRepository::containing(const std::string& folder) {
  Whereabouts found = look_around(on_its_own(folder));
  const char* index = std::getenv("GIT_INDEX_FILE");
  if (index != nullptr || std::getenv("GIT_DIR") != nullptr) {
    const Whereabouts told = look_around({});
    if (!told.top.empty() && told.git_folder != found.git_folder) {
      if (is_within(folder, told.top) && found.top.size() <= told.top.size()) {
        found = told;
      } else if (index != nullptr && (*index != '/' || is_within(index, told.git_folder))) {
        index = is_within(index, found.git_folder) ? index : nullptr;
      }
    }
  }
  if (found.top.empty()) {
    throw UsageError(fmt::format("`--staged` needs a git repository, and git finds none at {}: {}",
                                 quote(folder), found.complaint));
  }
  system::Launch launch = on_its_own(found.top);
  launch.environment["GIT_DIR"] = found.git_folder;
  launch.environment["GIT_WORK_TREE"] = found.top;
  if (index != nullptr) {
    launch.environment["GIT_INDEX_FILE"] = index;
  }
  return std::make_unique<GitRepository>(std::move(launch));
}

system::Launch GitRepository::command(const std::vector<std::string>& arguments) const {
  system::Launch launch = launch_;
  launch.arguments = {"git", "--no-optional-locks", "--literal-pathspecs"};
  launch.arguments.insert(launch.arguments.end(), arguments.begin(), arguments.end());
  return launch;
}

std::string GitRepository::output_of(const std::vector<std::string>& arguments,
                                     std::string_view input) const {
  system::Exit exit = system::run(command(arguments), input);
  if (exit.status != 0) {
    throw EnvironmentError(fmt::format("`git {}` failed in {}: {}", arguments.front(), quote(top()),
                                       complaint_of(exit)));
  }
  return std::move(exit.out);
}

std::vector<GitEntry> GitRepository::staged(const std::string& folder) const {
  const std::string listing = output_of({"ls-files", "-z", "-v", "--stage", "--cached",
                                         "--modified", "--", folder.empty() ? "." : folder});
  std::vector<GitEntry> entries = read_index_listing(listing);
  drop_intents_to_add(entries);
  return entries;
}

// `git add -N` lists an empty file that a commit leaves out. Only a diff tells it from a real one.
void GitRepository::drop_intents_to_add(std::vector<GitEntry>& entries) const {
  if (std::none_of(entries.begin(), entries.end(), [](const GitEntry& entry) {
        return !entry.same_on_disk &&
               (entry.object == empty_objects[0] || entry.object == empty_objects[1]);
      })) {
    return;
  }
  const auto changed = [&](const std::string& visibility) {
    const std::string listing = output_of(
        {"diff", "--cached", "--name-only", "-z", "--no-renames", "--diff-filter=d", visibility});
    std::set<std::string> paths;
    for (std::string_view rest = listing; !rest.empty();) {
      paths.emplace(take_until(rest, '\0'));
    }
    return paths;
  };
  const std::set<std::string> with = changed("--ita-visible-in-index");
  const std::set<std::string> without = changed("--ita-invisible-in-index");
  std::erase_if(entries, [&](const GitEntry& entry) {
    return with.contains(entry.path) && !without.contains(entry.path);
  });
}

std::vector<GitEntry> GitRepository::committed(const std::string& commit) const {
  return read_tree_listing(output_of({"ls-tree", "-r", "-z", commit}));
}

std::unique_ptr<GitRepository> GitRepository::submodule(const std::string& path) const {
  const std::string folder = join_path(top(), path);
  return system::kind_of(join_path(folder, ".git")) == system::FileKind::missing
             ? nullptr
             : std::make_unique<GitRepository>(on_its_own(folder));
}

std::vector<std::string> GitRepository::link_targets(const std::vector<GitEntry>& entries) const {
  std::string request;
  for (const GitEntry& entry : entries) {
    request += entry.kind == GitEntry::Kind::link ? entry.object + '\n' : "";
  }
  return read_sized_objects(
      request.empty() ? "" : output_of({"cat-file", "--batch=%(objectsize)"}, request));
}

system::FileContent GitRepository::checked_out(const GitEntry& entry, std::uint64_t limit) const {
  const auto too_large = [&] {
    return system::FileContent{
        .too_large = true,
        .problem = fmt::format("it is larger than the limit of {} MiB", limit >> 20U)};
  };
  // A batch's request is one line, in which blanks divide the object from the path.
  if (entry.path.find_first_of("\r\n") != std::string::npos ||
      entry.path.find_first_of(" \t") == 0) {
    std::string bytes = output_of({"cat-file", "--filters", "--path=" + entry.path, entry.object});
    return bytes.size() > limit ? too_large() : system::FileContent{std::move(bytes)};
  }
  const std::lock_guard lock(reader_mutex_);
  if (!reader_) {
    reader_ = std::make_unique<system::Process>(command({"cat-file", "--batch", "--filters"}));
  }
  // The reply gives the size before filters, so its end is marked by asking for something that is
  // not there. No file holds its own hash, and so none holds that mark.
  reader_->write(fmt::format("{0} {1}\nend-of-{0}\n", entry.object, entry.path));
  const std::optional<std::string> header = reader_->read_until("\n");
  const bool is_there = header && !header->ends_with("missing");
  std::optional<std::string> bytes =
      is_there ? reader_->read_until(fmt::format("\nend-of-{} missing\n", entry.object), limit)
               : std::nullopt;
  if (bytes) {
    return {std::move(bytes)};
  }
  const std::unique_ptr<system::Process> spent = std::move(reader_);
  if (is_there && !spent->has_ended()) {
    return too_large();
  }
  throw EnvironmentError(
      fmt::format("git cannot check out {}: {}", quote(entry.path),
                  header && !is_there ? *header : complaint_of(spent->finish())));
}

}  // namespace kiln
