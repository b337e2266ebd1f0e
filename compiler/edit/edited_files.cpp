#include "edit/edited_files.h"

#include <tuple>

#include "source/path.h"
#include "source/text_file.h"

namespace kiln {
namespace {

[[noreturn]] void refuse_changed(std::string_view path) {
  throw EnvironmentError(
      fmt::format("{} was changed by something else meanwhile; run this again", quote(path)));
}

}  // namespace

bool comes_before(const Fix& a, const Fix& b) {
  return std::tie(a.span.file->path, a.span.begin, a.span.end) <
         std::tie(b.span.file->path, b.span.begin, b.span.end);
}

bool overlaps(const Fix& earlier, const Fix& later) {
  return earlier.span.file->path == later.span.file->path &&
         (later.span.begin < earlier.span.end || later.span.begin == earlier.span.begin);
}

class EditedFiles::Snapshot final : public Files {
 public:
  explicit Snapshot(const EditedFiles& files) : files_(files), disk_(files.root_) {}

  system::FileKind kind_of(std::string_view path) const override { return disk_.kind_of(path); }
  system::FileContent read(std::string_view path, std::uint64_t limit) const override {
    return files_.read(path, limit);
  }
  std::vector<system::FolderEntry> list(std::string_view folder) const override {
    return disk_.list(folder);
  }
  std::string identity(std::string_view folder) const override { return disk_.identity(folder); }

 private:
  EditedFiles files_;
  DiskFiles disk_;
};

std::unique_ptr<Files> EditedFiles::snapshot() const {
  return std::make_unique<Snapshot>(*this);
}

std::vector<FileChange> EditedFiles::apply(const std::vector<Fix>& edits) {
  std::vector<FileChange> changes;
  Locator locator;
  for (auto edit = edits.begin(); edit != edits.end();) {
    const SourceFile& file = *edit->span.file;
    std::string text;
    std::size_t copied = 0;
    for (; edit != edits.end() && edit->span.file->path == file.path; ++edit) {
      text.append(file.text, copied, edit->span.begin - copied).append(edit->replacement);
      copied = edit->span.end;
      const Position place = locator.locate(edit->span);
      changes.push_back(
          {file.path, place.line, place.column, std::string(edit->span.text()), edit->replacement});
    }
    replace_text(file, text.append(file.text, copied));
  }
  return changes;
}

void EditedFiles::replace_text(const SourceFile& file, std::string_view text) {
  // Reading drops a repeated byte-order mark and a final Ctrl-Z.
  constexpr std::size_t most_dropped = 4;
  const std::string bytes = read(file.path, UINT64_MAX).bytes.value_or("");
  const std::string body = encode_text(file.text, file);
  const std::size_t start = bytes.find(body);
  if (start == std::string::npos || bytes.size() - body.size() > most_dropped) {
    refuse_changed(file.path);
  }
  std::shared_ptr<const Versions>& versions = edited_[file.path];
  versions = std::make_shared<Versions>(
      Versions{versions ? versions->saved : bytes,
               std::string(bytes).replace(start, body.size(), encode_text(text, file))});
}

system::FileContent EditedFiles::read(std::string_view path, std::uint64_t limit) const {
  const auto found = edited_.find(path);
  return found != edited_.end() ? system::FileContent{found->second->edited}
                                : DiskFiles(root_).read(path, limit);
}

void EditedFiles::write(const std::string& path, std::string_view bytes) const {
  // A symbolic link stays one: the file that it leads to is replaced.
  system::write_file(system::absolute_path(join_path(root_, path)), bytes);
}

void EditedFiles::save() const {
  for (const auto& [path, versions] : edited_) {
    if (system::read_file(join_path(root_, path)).bytes != versions->saved) {
      refuse_changed(path);
    }
  }
  auto next = edited_.begin();
  try {
    for (; next != edited_.end(); ++next) {
      write(next->first, next->second->edited);
    }
  } catch (const EnvironmentError& error) {
    std::vector<std::string_view> stuck;
    for (auto written = edited_.begin(); written != next; ++written) {
      try {
        write(written->first, written->second->saved);
      } catch (const EnvironmentError&) {
        stuck.push_back(written->first);
      }
    }
    throw EnvironmentError(fmt::format("{}; {}", error.what(),
                                       stuck.empty()
                                           ? "every file is as it was"
                                           : "could not restore " + quote_all(stuck, "and")));
  }
}

}  // namespace kiln
