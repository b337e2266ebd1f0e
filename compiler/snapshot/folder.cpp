#include "snapshot/folder.h"

#include <algorithm>

#include "check/snapshot_marker.h"
#include "preview/png.h"
#include "snapshot/file_names.h"
#include "source/path.h"
#include "source/stand_ins.h"
#include "source/text_file.h"

namespace kiln {

bool StoredSnapshot::claims_picture() const {
  return state == State::damaged ? file->text.find("  pixels: ") != std::string::npos
                                 : snapshot.has_picture();
}

SnapshotFolder::SnapshotFolder(std::string root, std::string folder)
    : root_(std::move(root)),
      folder_(std::move(folder)),
      entries_(system::list_folder(join_path(root_, folder_))) {
  for (const auto& [name, kind, is_link] : entries_) {
    if (name.ends_with(snapshot_extension) && !name.starts_with('.')) {
      stems_.push_back(name.substr(0, name.size() - snapshot_extension.size()));
    }
  }
  std::ranges::sort(stems_);
}

std::string SnapshotFolder::snapshot_path(std::string_view stem) const {
  return join_path(folder_, stem).append(snapshot_extension);
}

std::string SnapshotFolder::picture_path(std::string_view stem) const {
  return join_path(folder_, stem) + ".png";
}

StoredSnapshot SnapshotFolder::read(std::string_view stem) const {
  using State = StoredSnapshot::State;
  StoredSnapshot stored{.file = std::make_shared<SourceFile>(SourceFile{snapshot_path(stem)})};
  SourceFile& file = *stored.file;
  system::FileContent content = system::read_file(join_path(root_, file.path), max_text_file_size);
  if (content.missing) {
    return stored;
  }
  if (!content.bytes) {
    stored.state = State::foreign;
    stored.faults.report(Code::unreadable_file, {&file}, "cannot read {}: {}", quote(file.path),
                         content.problem);
    return stored;
  }
  const bool is_empty = content.bytes->empty();
  const bool is_text = decode_text(std::move(*content.bytes), file, stored.faults);
  if (!is_empty && !has_snapshot_heading(file.text)) {
    stored.state = State::foreign;
    if (!is_lfs_pointer(file.text)) {
      file.text.clear();
      stored.faults = {};
      stored.faults
          .report(Code::invalid_snapshot, {&file}, "{} is not a snapshot that Kiln wrote",
                  quote(file.path))
          .help = "Kiln will not overwrite it: move or delete it";
    }
    return stored;
  }
  std::optional<Snapshot> parsed = is_text ? parse_snapshot(file, stored.faults) : std::nullopt;
  stored.state = parsed ? State::whole : State::damaged;
  stored.snapshot = std::move(parsed).value_or(Snapshot());
  for (Diagnostic& fault : stored.faults.all()) {
    fault.help = "once the content is as you want it, run `kiln snapshot --update`";
  }
  return stored;
}

StoredPicture SnapshotFolder::read_picture(std::string_view stem) const {
  const system::FileContent content =
      system::read_file(join_path(root_, picture_path(stem)), max_text_file_size);
  if (!content.bytes) {
    return {.exists = !content.missing};
  }
  return {true, is_lfs_pointer(*content.bytes), decode_png(*content.bytes)};
}

void SnapshotFolder::claim() const {
  if (std::ranges::find(entries_, snapshot_marker_name, &system::FolderEntry::name) !=
      entries_.end()) {
    return;
  }
  for (const auto& [name, kind, is_link] : entries_) {
    const std::string stem = name.substr(0, name.rfind('.'));
    const bool is_ours = std::ranges::binary_search(stems_, stem) &&
                         (name.ends_with(snapshot_extension) || name.ends_with(".png"));
    if (!is_ours && !name.starts_with('.') && extension_of(name) != ".md") {
      throw ContentError(
          fmt::format("builds pass over the folder of snapshots, but it holds {}; move that, or "
                      "name another `Folder` under `Snapshots` in kiln.yaml",
                      quote(join_path(folder_, name))),
          Code::invalid_snapshot);
    }
  }
  system::write_file(join_path(root_, join_path(folder_, snapshot_marker_name)),
                     "This file makes Kiln's builds pass over the folder. Commit it too.\n");
}

void SnapshotFolder::write(std::string_view stem, const Snapshot& snapshot) const {
  system::write_file(join_path(root_, snapshot_path(stem)), to_text(snapshot));
}

void SnapshotFolder::write_picture(std::string_view stem, const Image& image) const {
  system::write_file(join_path(root_, picture_path(stem)), encode_png(image));
}

void SnapshotFolder::remove(std::string_view stem) const {
  system::remove_file(join_path(root_, snapshot_path(stem)));
}

void SnapshotFolder::remove_picture(std::string_view stem) const {
  system::remove_file(join_path(root_, picture_path(stem)));
}

}  // namespace kiln
