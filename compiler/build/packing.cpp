#include "build/packing.h"

#include <algorithm>
#include <memory>
#include <set>

#include "build/pack_draft.h"
#include "build/pack_folder.h"
#include "build/pack_manifest.h"
#include "pack/hash.h"
#include "source/path.h"

namespace kiln {
namespace {

struct MemorySink final : PackSink {
  void begin(std::uint64_t head_size) override { pack.resize(head_size); }
  void append(std::span<const std::byte> bytes) override {
    pack.insert(pack.end(), bytes.begin(), bytes.end());
  }
  void end(std::span<const std::byte> head) override { std::ranges::copy(head, pack.begin()); }

  std::vector<std::byte> pack;
};

std::vector<std::string> needs_of(const PackDraft& draft) {
  std::set<std::string_view> names;
  for (const PackItem& item : draft.items) {
    if (item.type == need_entry_type) {
      names.insert(item.name);
    }
  }
  return {names.begin(), names.end()};
}

/// `files` are the packs and then the manifest.
PackOutput output_of(const std::string& folder, std::span<const MadeFile> files) {
  PackOutput output{.manifest = join_path(folder, files.back().name),
                    .receipt = receipt_bytes(files)};
  for (const MadeFile& pack : files.first(files.size() - 1)) {
    output.packs.push_back({join_path(folder, pack.name), pack.facts.size, pack.facts.definitions});
  }
  return output;
}

/// One build's turn in the output folder.
class Delivery {
 public:
  Delivery(const PackSource& source, const std::string& folder, std::string_view receipt)
      : source_(source),
        folder_(folder),
        lock_(lock_for_writing(folder)),
        manifest_(fmt::format("{}{}", source.project.settings()["Name"].text(), manifest_suffix)),
        known_(read_receipt(receipt)) {
    // A killed build may have put packs in place that only its staged manifest tells of.
    for (std::string& path : staged_files_in(folder)) {
      if (path.ends_with(fmt::format("-{}{}", manifest_, staged_suffix))) {
        old_manifests_.push_back(std::move(path));
      } else {
        system::remove_file(path);
      }
    }
  }

  void stage_pack(const PlannedPack& plan) {
    PackDraft draft = draft_pack(source_, plan);
    draft.read = [&, read = std::move(draft.read)](std::size_t at, std::vector<std::byte>& buffer) {
      try {
        return read(at, buffer);
      } catch (const DamagedCache&) {
        if (!read_moved(draft.items[at], draft.sizes[at], buffer)) {
          throw;
        }
        return std::span<const std::byte>(buffer);
      }
    };
    MadeFile made{fmt::format("{}{}", plan.name, pack_extension),
                  {.draft = draft.hash(), .definitions = plan.definitions.size()},
                  needs_of(draft)};
    const std::string path = join_path(folder_, made.name);
    const MadeFile* known = untouched(made.name);
    if (known != nullptr && known->facts.draft == made.facts.draft) {
      made.facts = known->facts;
      return add(std::move(made), nullptr);
    }
    // The old pack saves compressing again, and reading blobs, wherever it is still right.
    const Result<Pack> old = Pack::open_file(path.c_str());
    auto file = std::make_unique<StagedFile>(path);
    made.facts.size = stream_pack(draft, old ? &*old : nullptr, source_.threads, *file);
    made.facts.hash = file->hash();
    const bool is_needed = !holds(made);
    add(std::move(made), is_needed ? std::move(file) : nullptr);
  }

  void stage_manifest() {
    const std::string text = manifest_text(source_, made_);
    const std::span<const std::byte> bytes = std::as_bytes(std::span(text));
    MadeFile made{manifest_, {.hash = hash_bytes(bytes), .size = bytes.size()}};
    std::unique_ptr<StagedFile> file;
    if (!holds(made)) {
      file = std::make_unique<StagedFile>(join_path(folder_, manifest_));
      file->end(bytes);
    }
    add(std::move(made), std::move(file));
  }

  /// The manifest goes last, so that it lists every pack that is Kiln's until that pack is gone.
  PackOutput commit() {
    const std::size_t pack_count = made_.size() - 1;
    for (std::size_t index = 0; index < pack_count; ++index) {
      put_in_place(index);
    }
    std::vector<std::string> removed = remove_stale_files();
    put_in_place(pack_count);
    PackOutput output = output_of(folder_, made_);
    output.removed = std::move(removed);
    for (std::size_t index = 0; index < pack_count; ++index) {
      output.packs[index].rewritten = staged_[index] != nullptr;
    }
    return output;
  }

 private:
  FileStamp stamp_of(const std::string& name) const {
    return stamp_of_file(join_path(folder_, name).c_str());
  }

  /// Looks for an entry in all of the last build's packs, since an edit can move it to another.
  bool read_moved(const PackItem& item, std::uint64_t size, std::vector<std::byte>& buffer) {
    for (std::size_t at = last_packs_.size(); at + 1 < known_.size(); ++at) {
      last_packs_.push_back(Pack::open_file(join_path(folder_, known_[at].name).c_str()));
    }
    EntryBuffer plain(system_allocator());
    for (const Result<Pack>& pack : last_packs_) {
      const PackEntry* entry = pack ? pack->find(item.key) : nullptr;
      if (entry == nullptr || entry->hash != item.hash || entry->plain_size != size) {
        continue;
      }
      if (const Result<std::span<const std::byte>> bytes = pack->read(*entry, &plain)) {
        buffer.assign(bytes->begin(), bytes->end());
        return true;
      }
    }
    return false;
  }

  /// What the last build knew of a file, if it has not been touched since.
  const MadeFile* untouched(const std::string& name) const {
    const auto known = std::ranges::find(known_, name, &MadeFile::name);
    return known != known_.end() && known->facts.stamp == stamp_of(name) ? &*known : nullptr;
  }

  /// Whether the folder has this very file already.
  bool holds(const MadeFile& file) const {
    if (const MadeFile* known = untouched(file.name)) {
      return known->facts.hash == file.facts.hash;
    }
    return hash_of_file(join_path(folder_, file.name)) == file.facts.hash;
  }

  void add(MadeFile made, std::unique_ptr<StagedFile> file) {
    made_.push_back(std::move(made));
    staged_.push_back(std::move(file));
  }

  void put_in_place(std::size_t index) {
    if (staged_[index]) {
      staged_[index]->commit();
    }
    made_[index].facts.stamp = stamp_of(made_[index].name);
  }

  /// Where case does not tell names apart, a file that is made may go by a former name too.
  bool is_made(const MadeFile& former) const {
    return std::ranges::any_of(made_, [&](const MadeFile& made) {
      return made.name == former.name || (lower_case(made.name) == lower_case(former.name) &&
                                          stamp_of(made.name) == stamp_of(former.name));
    });
  }

  /// A file goes only if this project is on record as having made exactly those bytes.
  std::vector<std::string> remove_stale_files() {
    std::vector<MadeFile> former = known_;
    const auto add_listed = [&](const std::string& manifest) {
      std::ranges::move(read_manifest(manifest), std::back_inserter(former));
    };
    add_listed(join_path(folder_, manifest_));
    std::ranges::for_each(old_manifests_, add_listed);
    std::vector<std::string> removed;
    for (const MadeFile& file : former) {
      if (!is_made(file) && holds(file)) {
        system::remove_file(removed.emplace_back(join_path(folder_, file.name)));
      }
    }
    std::ranges::for_each(old_manifests_, system::remove_file);
    std::erase_if(removed, [](const std::string& path) { return !path.ends_with(pack_extension); });
    return removed;
  }

  const PackSource& source_;
  const std::string& folder_;
  system::FolderLock lock_;
  std::string manifest_;
  std::vector<MadeFile> known_;
  std::vector<Result<Pack>> last_packs_;  ///< Opened when they are first needed.
  std::vector<std::string> old_manifests_;
  std::vector<MadeFile> made_;
  std::vector<std::unique_ptr<StagedFile>> staged_;  ///< Null where the folder is right already.
};

}  // namespace

PackOutput write_packs(const PackSource& source, std::span<const PlannedPack> plans,
                       const std::string& folder, std::string_view last_receipt) {
  Delivery delivery(source, folder, last_receipt);
  for (const PlannedPack& plan : plans) {
    delivery.stage_pack(plan);
  }
  delivery.stage_manifest();
  return delivery.commit();
}

std::optional<PackOutput> intact_output(const std::string& folder, std::string_view receipt) {
  const std::vector<MadeFile> files = read_receipt(receipt);
  const auto is_untouched = [&](const MadeFile& file) {
    return stamp_of_file(join_path(folder, file.name).c_str()) == file.facts.stamp;
  };
  if (files.empty() || !std::ranges::all_of(files, is_untouched) ||
      !staged_files_in(folder).empty()) {
    return std::nullopt;
  }
  return output_of(folder, files);
}

std::uint64_t pack_size(const PackSource& source, const PlannedPack& plan) {
  return draft_pack(source, plan).plain_size();
}

std::vector<std::byte> pack_in_memory(const PackSource& source, const PlannedPack& plan) {
  static_assert(__STDCPP_DEFAULT_NEW_ALIGNMENT__ >= pack_alignment);
  MemorySink sink;
  stream_pack(draft_pack(source, plan), nullptr, source.threads, sink);
  return std::move(sink.pack);
}

}  // namespace kiln
