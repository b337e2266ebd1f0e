#include "build/observed_files.h"

#include <algorithm>
#include <tuple>

#include "bake/outcome.h"
#include "build/archive.h"
#include "build/pack_folder.h"
#include "build/pack_manifest.h"
#include "check/workers.h"

namespace kiln {
namespace {

using system::FolderEntry;

// Each of these fills in the answer and the stamp of `asked`, and returns the answer in full.

system::FileContent ask_content(const Files& files, Observation& asked, std::uint64_t limit) {
  system::FileContent content = files.read(asked.path, limit);
  asked.answer = fingerprint_of(content);
  asked.stamp = content.stamp;
  return content;
}

system::FileKind ask_kind(const Files& files, Observation& asked) {
  const system::FileKind kind = files.kind_of(asked.path);
  asked.answer = static_cast<std::uint64_t>(kind);
  return kind;
}

std::string ask_identity(const Files& files, Observation& asked) {
  std::string identity = files.identity(asked.path);
  asked.answer = hash_text(identity);
  return identity;
}

/// No build reads what builds write, so an output folder among the sources changes no answer.
bool is_output(const FolderEntry& entry) {
  return entry.kind != system::FileKind::folder &&
         (entry.name.ends_with(pack_extension) || entry.name.ends_with(manifest_suffix) ||
          entry.name.ends_with(staged_suffix) ||
          system::ReplacementFile::is_unfinished(entry.name));
}

/// If the folder is closed it throws, and the answer is 0.
std::vector<FolderEntry> ask_listing(const Files& files, Observation& asked) {
  asked.answer = 0;
  asked.stamp = system::no_stamp;
  const system::Stamp stamp = files.stamp(asked.path);
  std::vector<FolderEntry> entries = files.list(asked.path);
  std::erase_if(entries, is_output);
  asked.answer = 1;
  for (const FolderEntry& entry : entries) {
    const std::uint64_t form = 2U * static_cast<unsigned>(entry.kind) + (entry.is_link ? 1U : 0U);
    asked.answer = hash_text(entry.name, asked.answer + form);
  }
  // What a link leads to can change while its folder does not.
  asked.stamp = std::ranges::any_of(entries, &FolderEntry::is_link) ? system::no_stamp : stamp;
  return entries;
}

void ask_again(const Files& files, Observation& asked) {
  if (asked.stamp != system::no_stamp && asked.stamp == files.stamp(asked.path)) {
    return;
  }
  switch (asked.question) {
    case Question::content:
      ask_content(files, asked, max_asset_size);
      break;
    case Question::kind:
      ask_kind(files, asked);
      break;
    case Question::identity:
      ask_identity(files, asked);
      break;
    case Question::listing:
      try {
        ask_listing(files, asked);
      } catch (const EnvironmentError&) {
        // Being closed is an answer too.
      }
  }
}

/// Typefaces and tools are large, and the same for every compilation that a process makes.
void ask_of_installed_file(const Files& files, Observation& asked) {
  static std::mutex mutex;
  static std::unordered_map<std::string, Observation> latest;
  const std::scoped_lock lock(mutex);
  Observation& known = latest[asked.path];
  if (known.stamp == system::no_stamp) {
    known = asked;
  }
  ask_again(files, known);
  asked = known;
}

}  // namespace

bool is_asked_before(const Observation& a, const Observation& b) {
  return std::tie(a.question, a.path) < std::tie(b.question, b.path);
}

Refreshed refresh(Observations& observations, const Files& files, unsigned threads) {
  Refreshed result;
  std::mutex mutex;
  Diagnostics none;
  Workers(threads).run(observations.size(), 256, none, [&](std::size_t at, Arena&, Diagnostics&) {
    Observation& each = observations[at];
    const std::uint64_t answer = each.answer;
    const system::Stamp stamp = each.stamp;
    ask_again(files, each);
    if (each.answer != answer || each.stamp != stamp) {
      const std::scoped_lock lock(mutex);
      result.has_new_stamps |= each.stamp != system::no_stamp;
      if (each.answer != answer) {
        result.changed.push_back(at);
      }
    }
  });
  std::ranges::sort(result.changed);
  return result;
}

system::FileKind ObservedFiles::kind_of(std::string_view path) const {
  Observation asked{Question::kind, std::string(path)};
  const system::FileKind kind = ask_kind(*files_, asked);
  note(std::move(asked));
  return kind;
}

system::FileContent ObservedFiles::read(std::string_view path, std::uint64_t limit) const {
  Observation asked{Question::content, std::string(path)};
  system::FileContent content = ask_content(*files_, asked, limit);
  note(std::move(asked));
  return content;
}

std::vector<FolderEntry> ObservedFiles::list(std::string_view folder) const {
  Observation asked{Question::listing, std::string(folder)};
  try {
    std::vector<FolderEntry> entries = ask_listing(*files_, asked);
    note(asked);
    return entries;
  } catch (const EnvironmentError&) {
    note(asked);
    throw;
  }
}

std::string ObservedFiles::identity(std::string_view folder) const {
  Observation asked{Question::identity, std::string(folder)};
  std::string answer = ask_identity(*files_, asked);
  note(std::move(asked));
  return answer;
}

std::uint64_t ObservedFiles::fingerprint(const std::string& path) const {
  std::unique_lock lock(mutex_);
  if (const auto known = fingerprints_.find(path); known != fingerprints_.end()) {
    return known->second;
  }
  lock.unlock();
  Observation asked{Question::content, path};
  const auto before = std::ranges::lower_bound(earlier_, asked, is_asked_before);
  if (before != earlier_.end() && !is_asked_before(asked, *before)) {
    asked = *before;
  }
  (path.starts_with('/') ? ask_of_installed_file : ask_again)(*files_, asked);
  lock.lock();
  fingerprints_.emplace(path, asked.answer);
  return noted_.emplace_back(std::move(asked)).answer;
}

bool ObservedFiles::merge_into(Observations& all) {
  const std::scoped_lock lock(mutex_);
  // Most were asked in order, which a merge sort makes use of.
  std::ranges::stable_sort(noted_, is_asked_before);
  Observations fresh;
  bool agrees = true;
  auto old = all.begin();
  for (Observation& each : noted_) {
    old = std::lower_bound(old, all.end(), each, is_asked_before);
    if (old != all.end() && !is_asked_before(each, *old)) {
      agrees &= old->answer == each.answer;
    } else if (!fresh.empty() && !is_asked_before(fresh.back(), each)) {
      agrees &= fresh.back().answer == each.answer;
    } else {
      fresh.push_back(std::move(each));
    }
  }
  noted_ = {};
  const auto first_fresh = all.insert(all.end(), std::make_move_iterator(fresh.begin()),
                                      std::make_move_iterator(fresh.end()));
  std::inplace_merge(all.begin(), first_fresh, all.end(), is_asked_before);
  return agrees;
}

void ObservedFiles::note(Observation observation) const {
  const std::scoped_lock lock(mutex_);
  noted_.push_back(std::move(observation));
}

}  // namespace kiln
