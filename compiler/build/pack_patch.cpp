#include "build/pack_patch.h"

#include <algorithm>
#include <deque>
#include <map>

#include "build/pack_folder.h"
#include "build/packing.h"
#include "source/path.h"

namespace kiln {
namespace {

using Outcome = PatchedPack::Outcome;

Pack open_whole_pack(const std::string& path) {
  Result<Pack> pack = Pack::open_file(path.c_str());
  if (pack.code() == ErrorCode::io) {
    throw EnvironmentError(pack.message());
  }
  if (!pack) {
    throw ContentError(pack.message());
  }
  if (pack->is_patch()) {
    throw ContentError(fmt::format(
        "{} is a patch, and patches are made from whole packs: give the build that it stands for",
        quote(path)));
  }
  return std::move(*pack);
}

/// Puts an entry of `pack` in the draft. Its bytes come from that pack as the stream's donor.
void take_entry(const Pack& pack, const PackEntry& entry, PackDraft& draft) {
  draft.add({entry.key, entry.type, pack.name(entry), {}, entry.hash, entry.source_hash},
            entry.plain_size);
}

/// A draft with the facts of `after`, which is the file `path`, and no items yet.
PackDraft draft_like(const Pack& after, const std::string& path) {
  PackDraft draft{.facts = after.header()};
  // The stream asks only for what its donor has damaged.
  draft.read = [path](std::size_t, std::vector<std::byte>&) -> std::span<const std::byte> {
    throw ContentError(fmt::format("{} is damaged; `kiln verify` says where", quote(path)));
  };
  return draft;
}

void draft_changes(const Pack& before, const Pack& after, PackDraft& draft, PatchedPack& result) {
  for (const PackEntry& entry : after.entries()) {
    const PackEntry* old = before.find(entry.key);
    const bool differs = old == nullptr || old->type != entry.type || old->hash != entry.hash ||
                         old->source_hash != entry.source_hash ||
                         before.name(*old) != after.name(entry);
    // Each pack speaks for its own layout, so these go along though they are the same.
    if (differs || entry.type == schema_entry_type || entry.type == layout_pins_entry_type) {
      take_entry(after, entry, draft);
    }
    if (differs && entry.is_definition()) {
      ++(old != nullptr && old->is_definition() ? result.changed : result.added);
    }
  }
  for (const PackEntry& old : before.entries()) {
    const PackEntry* entry = after.find(old.key);
    if (entry == nullptr) {
      draft.add_note(old.key, removal_entry_type, old.is_definition() ? before.name(old) : "");
    }
    result.removed += old.is_definition() && (entry == nullptr || !entry->is_definition()) ? 1 : 0;
  }
}

/// Stages files in one folder, and puts them in place together.
class PatchWriter {
 public:
  explicit PatchWriter(const std::string& folder) : lock_(lock_for_writing(folder)) {
    for (const std::string& path : staged_files_in(folder)) {
      if (path.ends_with(fmt::format("{}{}", pack_extension, staged_suffix))) {
        system::remove_file(path);
      }
    }
  }

  PatchedPack patch(const std::string& before_path, const std::string& after_path,
                    const std::string& output, bool even_if_same) {
    const Pack before = open_whole_pack(before_path);
    const Pack after = open_whole_pack(after_path);
    if (before.is_for_server() != after.is_for_server()) {
      throw ContentError(fmt::format("only one of {} and {} was built with `--server`",
                                     quote(before_path), quote(after_path)));
    }
    PatchedPack result{pack_name_of(before_path)};
    if (before.build() == after.build() && !even_if_same) {
      result.outcome = Outcome::unchanged;
      return result;
    }
    PackDraft draft = draft_like(after, after_path);
    draft.facts.base = before.build();
    draft.facts.result = after.build();
    draft.add_note(base_entry_id.hash, base_entry_type, result.name);
    draft_changes(before, after, draft, result);
    stage(draft, after, output, result);
    return result;
  }

  PatchedPack copy(const std::string& path, const std::string& output) {
    const Pack pack = open_whole_pack(path);
    PatchedPack result{pack_name_of(path), Outcome::added};
    PackDraft draft = draft_like(pack, path);
    draft_changes(Pack(), pack, draft, result);
    stage(draft, pack, output, result);
    return result;
  }

  void commit() { std::ranges::for_each(files_, &StagedFile::commit); }

 private:
  void stage(const PackDraft& draft, const Pack& donor, const std::string& output,
             PatchedPack& result) {
    result.path = output;
    result.size = stream_pack(draft, &donor, 1, files_.emplace_back(output));
  }

  system::FolderLock lock_;
  std::deque<StagedFile> files_;
};

}  // namespace

std::string pack_name_of(const std::string& path) {
  const std::string_view name = file_name_of(path);
  return std::string(name.substr(0, name.size() - extension_of(name).size()));
}

PatchedPack write_patch(const std::string& before, const std::string& after,
                        const std::string& output) {
  PatchWriter writer(system::absolute_path(std::string(folder_of(output))));
  PatchedPack result = writer.patch(before, after, output, true);
  writer.commit();
  return result;
}

std::vector<PatchedPack> write_patches(const std::vector<std::string>& before,
                                       const std::vector<std::string>& after,
                                       const std::string& folder) {
  std::map<std::string, std::pair<std::string, std::string>> pairs;
  for (const std::string& path : before) {
    pairs[pack_name_of(path)].first = path;
  }
  for (const std::string& path : after) {
    pairs[pack_name_of(path)].second = path;
  }
  PatchWriter writer(folder);
  std::vector<PatchedPack> results;
  for (const auto& [name, pair] : pairs) {
    const auto& [older, newer] = pair;
    const std::string output = join_path(
        folder, fmt::format("{}{}{}", name, older.empty() ? "" : ".patch", pack_extension));
    if (newer.empty()) {
      open_whole_pack(older);
      results.push_back({name, Outcome::dropped});
    } else {
      results.push_back(older.empty() ? writer.copy(newer, output)
                                      : writer.patch(older, newer, output, false));
    }
  }
  writer.commit();
  return results;
}

}  // namespace kiln
