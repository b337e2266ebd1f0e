#include <fcntl.h>
#include <link.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "source/cache_files.h"
#include "source/process.h"

namespace kiln::system {
namespace {

std::string build_id_among(std::string_view notes) {
  const auto padded = [](std::size_t size) { return (size + 3) / 4 * 4; };
  ElfW(Nhdr) note{};
  while (notes.size() >= sizeof note) {
    std::memcpy(&note, notes.data(), sizeof note);
    const std::size_t start = sizeof note + padded(note.n_namesz);
    if (start + padded(note.n_descsz) > notes.size()) {
      break;
    }
    if (note.n_type == NT_GNU_BUILD_ID) {
      return std::string(notes.substr(start, note.n_descsz));
    }
    notes.remove_prefix(start + padded(note.n_descsz));
  }
  return "";
}

std::string identity_of(const dl_phdr_info& code) {
  for (const ElfW(Phdr) & segment : std::span(code.dlpi_phdr, code.dlpi_phnum)) {
    if (segment.p_type != PT_NOTE) {
      continue;
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
    const auto* notes = reinterpret_cast<const char*>(code.dlpi_addr + segment.p_vaddr);
    if (std::string id = build_id_among({notes, segment.p_memsz}); !id.empty()) {
      return id;
    }
  }
  const FileUse use =
      use_of(*code.dlpi_name != '\0' ? code.dlpi_name : "/proc/self/exe").value_or(FileUse());
  return std::to_string(use.size) + ' ' + std::to_string(use.modified);
}

}  // namespace

std::optional<FileUse> use_of(const std::string& path) {
  struct stat info {};
  if (stat(path.c_str(), &info) != 0 || !S_ISREG(info.st_mode)) {
    return std::nullopt;
  }
  // Unsigned, since a file may claim any year.
  const std::uint64_t time =
      static_cast<std::uint64_t>(info.st_mtim.tv_sec) * 1'000'000'000 + info.st_mtim.tv_nsec;
  return FileUse{static_cast<std::uint64_t>(info.st_size), static_cast<std::int64_t>(time)};
}

void touch(const std::string& path) {
  utimensat(AT_FDCWD, path.c_str(), nullptr, 0);
}

bool read_part(const std::string& path, std::uint64_t offset, std::span<std::byte> bytes) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) {
    return false;
  }
  while (!bytes.empty()) {
    const ssize_t count = pread(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count > 0) {
      bytes = bytes.subspan(count);
      offset += count;
    } else if (count == 0 || errno != EINTR) {
      break;
    }
  }
  close(descriptor);
  return bytes.empty();
}

FolderLock::FolderLock(const std::string& folder, Mode mode)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  const int operation =
      mode == Mode::shared ? LOCK_SH : LOCK_EX | (mode == Mode::exclusive_if_free ? LOCK_NB : 0);
  while (descriptor_ >= 0 && flock(descriptor_, operation) != 0) {
    if (errno != EINTR) {
      is_busy_ = errno == EWOULDBLOCK;
      break;
    }
  }
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) {
    close(descriptor_);
  }
}

std::vector<LoadedCode> loaded_code() {
  std::vector<LoadedCode> all;
  dl_iterate_phdr(
      [](dl_phdr_info* code, std::size_t /*size*/, void* list) {
        static_cast<std::vector<LoadedCode>*>(list)->push_back(
            {code->dlpi_name, identity_of(*code)});
        return 0;
      },
      &all);
  return all;
}

std::vector<std::string> libraries_of(const std::string& program) {
  // As `ldd` does. The loader prints lines of `NAME => PATH (ADDRESS)`, and runs nothing.
  const std::string lines =
      run({.arguments = {program}, .environment = {{"LD_TRACE_LOADED_OBJECTS", "1"}}}).out;
  constexpr std::string_view arrow = "=> /";
  std::vector<std::string> paths;
  for (std::size_t at = lines.find(arrow); at != std::string::npos; at = lines.find(arrow, at)) {
    at += arrow.size() - 1;
    paths.push_back(lines.substr(at, lines.find(" (0x", at) - at));
  }
  return paths;
}

}  // namespace kiln::system
