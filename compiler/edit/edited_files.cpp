#include "edit/edited_files.h"

#include <bit>
#include <tuple>

#include "source/path.h"

namespace kiln {
namespace {

/// Removes the first character from `text`, which is valid UTF-8.
std::uint32_t take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  const int size = std::max(std::countl_one(first), 1);
  std::uint32_t code = size == 1 ? first : first & (0x7fU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
  }
  text.remove_prefix(std::min<std::size_t>(size, text.size()));
  return code;
}

/// Without a byte-order mark.
std::string encode(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::utf8 || encoding == Encoding::utf8_bom) {
    return std::string(text);
  }
  const bool is_big = encoding == Encoding::utf16_big || encoding == Encoding::utf32_big;
  const unsigned size =
      encoding == Encoding::utf32_little || encoding == Encoding::utf32_big ? 4 : 2;
  std::string bytes;
  const auto put = [&](std::uint32_t unit) {
    for (unsigned index = 0; index < size; ++index) {
      bytes += static_cast<char>(unit >> (8 * (is_big ? size - 1 - index : index)));
    }
  };
  while (!text.empty()) {
    const std::uint32_t code = take_character(text);
    if (size == 2 && code >= 0x10000) {
      put(0xd800 + ((code - 0x10000) >> 10U));
      put(0xdc00 + (code & 0x3ffU));
    } else {
      put(code);
    }
  }
  return bytes;
}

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

std::vector<Change> EditedFiles::apply(const std::vector<Fix>& edits) {
  std::vector<Change> changes;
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
  constexpr std::size_t longest_mark = 4;
  const std::string bytes = read(file.path, UINT64_MAX).bytes.value_or("");
  const std::string body = encode(file.text, file.encoding);
  if (!bytes.ends_with(body) || bytes.size() - body.size() > longest_mark) {
    refuse_changed(file.path);
  }
  std::shared_ptr<const Versions>& versions = edited_[file.path];
  versions = std::make_shared<Versions>(
      Versions{versions ? versions->saved : bytes,
               bytes.substr(0, bytes.size() - body.size()) + encode(text, file.encoding)});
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
