#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <memory>
#include <system_error>
#include <utility>

#include "diagnostics/diagnostic.h"
#include "source/open_folder.h"
#include "source/path.h"
#include "source/system.h"

namespace kiln::system {
namespace {

std::string last_problem() {
  return std::generic_category().message(errno);
}

[[noreturn]] void fail(std::string_view action, std::string_view path) {
  const std::string problem = last_problem();
  throw EnvironmentError(fmt::format("cannot {} {}: {}", action, quote(path), problem));
}

bool was_missing() {
  return errno == ENOENT || errno == ENOTDIR;
}

/// Whether a change from now on is sure to give the file another time of change.
bool has_settled(const struct stat& info) {
  using Seconds = std::chrono::duration<double>;
  // File times advance in ticks, which on FAT and the like are as long as two seconds. And a write
  // sets the time as it starts, so a large one may be going on still.
  const double tick = info.st_ctim.tv_nsec == 0 ? 3 : 0.05;
  const double writing = static_cast<double>(info.st_size) / 50e6;
  const double changed =
      static_cast<double>(info.st_ctim.tv_sec) + static_cast<double>(info.st_ctim.tv_nsec) / 1e9;
  return changed + tick + writing <
         Seconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

Stamp stamp_from(const struct stat& info) {
  Stamp stamp = 0;
  const auto mix = [&](auto... fields) {
    for (const std::uint64_t field : {static_cast<std::uint64_t>(fields)...}) {
      stamp = (stamp ^ field) * 0x9e3779b97f4a7c15;
      stamp ^= stamp >> 29U;
    }
  };
  mix(info.st_dev, info.st_ino, info.st_size, info.st_mtim.tv_sec, info.st_mtim.tv_nsec,
      info.st_ctim.tv_sec, info.st_ctim.tv_nsec);
  return has_settled(info) ? stamp : no_stamp;
}

FileContent read_open_file(int descriptor, std::uint64_t limit) {
  struct stat info {};
  if (fstat(descriptor, &info) != 0 || !S_ISREG(info.st_mode)) {
    return {.problem = S_ISDIR(info.st_mode) ? "it is a folder" : "it is not a regular file"};
  }
  if (static_cast<std::uint64_t>(info.st_size) > limit) {
    return {.too_large = true,
            .problem = fmt::format("it is larger than the limit of {} MiB", limit >> 20U)};
  }
  const Stamp stamp = stamp_from(info);
  std::string bytes(info.st_size, '\0');
  std::size_t filled = 0;
  while (filled < bytes.size()) {
    const ssize_t count = read(descriptor, bytes.data() + filled, bytes.size() - filled);
    if (count > 0) {
      filled += count;
    } else if (count == 0) {
      bytes.resize(filled);
    } else if (errno != EINTR) {
      return {.problem = last_problem()};
    }
  }
  return {.bytes = std::move(bytes), .stamp = stamp};
}

Stamp stamp_at(int folder, const char* path) {
  struct stat info {};
  if (fstatat(folder, path, &info, 0) != 0) {
    return was_missing() ? absent_stamp : no_stamp;
  }
  return stamp_from(info);
}

FileContent read_at(int folder, const char* path, std::uint64_t limit) {
  const int descriptor = openat(folder, path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) {
    const bool missing = was_missing();
    return {
        .missing = missing, .problem = last_problem(), .stamp = missing ? absent_stamp : no_stamp};
  }
  const std::unique_ptr<const int, void (*)(const int*)> closer(
      &descriptor, [](const int* open) { close(*open); });
  return read_open_file(descriptor, limit);
}

}  // namespace

FileKind kind_of(const std::string& path) {
  struct stat info {};
  if (stat(path.c_str(), &info) != 0) {
    return FileKind::missing;
  }
  if (S_ISDIR(info.st_mode)) {
    return FileKind::folder;
  }
  return S_ISREG(info.st_mode) ? FileKind::file : FileKind::other;
}

Stamp stamp_of(const std::string& path) {
  return stamp_at(AT_FDCWD, path.c_str());
}

FileContent read_file(const std::string& path, std::uint64_t limit) {
  return read_at(AT_FDCWD, path.c_str(), limit);
}

OpenFolder::OpenFolder(std::string path)
    : path_(std::move(path)),
      descriptor_(open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {}

OpenFolder::~OpenFolder() {
  if (descriptor_ >= 0) {
    close(descriptor_);
  }
}

std::string OpenFolder::whole_path(std::string_view path) const {
  return path.starts_with('/') ? std::string(path) : join_path(path_, path);
}

auto OpenFolder::at(std::string_view path, const auto& use) const {
  std::array<char, 256> text;
  if (descriptor_ < 0 || path.empty() || path.size() >= text.size()) {
    return use(AT_FDCWD, whole_path(path).c_str());
  }
  text[path.copy(text.data(), path.size())] = '\0';
  return use(descriptor_, text.data());
}

Stamp OpenFolder::stamp_of(std::string_view path) const {
  return at(path, stamp_at);
}

FileContent OpenFolder::read_file(std::string_view path, std::uint64_t limit) const {
  return at(path, [&](int folder, const char* name) { return read_at(folder, name, limit); });
}

std::vector<FolderEntry> list_folder(const std::string& path) {
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.c_str()), closedir);
  if (!folder) {
    if (was_missing()) {
      return {};
    }
    fail("list", path);
  }
  std::vector<FolderEntry> entries;
  while (const dirent* found = readdir(folder.get())) {
    FolderEntry entry{found->d_name};
    if (entry.name == "." || entry.name == "..") {
      continue;
    }
    if (found->d_type == DT_REG || found->d_type == DT_DIR) {
      entry.kind = found->d_type == DT_REG ? FileKind::file : FileKind::folder;
    } else {
      entry.kind = kind_of(join_path(path, entry.name));
      entry.is_link = true;  // Or of a kind that this file system does not tell.
    }
    entries.push_back(std::move(entry));
  }
  std::sort(entries.begin(), entries.end(),
            [](const FolderEntry& a, const FolderEntry& b) { return a.name < b.name; });
  return entries;
}

std::string absolute_path(const std::string& path) {
  const std::unique_ptr<char, void (*)(void*)> resolved(
      realpath(path.empty() ? "." : path.c_str(), nullptr), free);
  if (resolved) {
    return resolved.get();
  }
  if (path.empty() || path == "/") {
    fail("find", "the working folder");
  }
  return follow_path(absolute_path(std::string(folder_of(path))), file_name_of(path)).value_or("/");
}

void create_folders(const std::string& path) {
  if (path.empty() || kind_of(path) == FileKind::folder) {
    return;
  }
  create_folders(std::string(folder_of(path)));
  if (mkdir(path.c_str(), 0777) != 0 && (errno != EEXIST || kind_of(path) != FileKind::folder)) {
    fail("create the folder", path);
  }
}

void remove_file(const std::string& path) {
  if (unlink(path.c_str()) != 0 && !was_missing()) {
    fail("remove", path);
  }
}

ReplacementFile::ReplacementFile(std::string path) : path_(std::move(path)) {
  static std::atomic<unsigned> serial;
  const std::string folder(folder_of(path_));
  create_folders(folder);
  do {
    temporary_ = join_path(folder, fmt::format(".kiln-{}-{}.tmp", getpid(), serial++));
    descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  } while (descriptor_ < 0 && errno == EEXIST);
  if (descriptor_ < 0) {
    fail("write", path_);
  }
  struct stat old {};
  if (stat(path_.c_str(), &old) == 0) {
    fchmod(descriptor_, old.st_mode & 0777U);
  }
}

ReplacementFile::~ReplacementFile() {
  if (descriptor_ >= 0) {
    close(descriptor_);
  }
  if (!temporary_.empty()) {
    unlink(temporary_.c_str());
  }
}

void ReplacementFile::write(std::span<const std::byte> bytes) {
  constexpr std::size_t buffer_size = std::size_t{256} * 1024;
  if (buffer_.size() + bytes.size() > buffer_size) {
    flush();
  }
  if (bytes.size() > buffer_size) {
    write_through(bytes);
  } else {
    buffer_.insert(buffer_.end(), bytes.begin(), bytes.end());
  }
}

void ReplacementFile::write_through(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes = bytes.subspan(count);
    } else if (errno != EINTR) {
      fail("write", path_);
    }
  }
}

void ReplacementFile::flush() {
  write_through(buffer_);
  buffer_.clear();
}

void ReplacementFile::commit() {
  flush();
  if (close(std::exchange(descriptor_, -1)) != 0 ||
      rename(temporary_.c_str(), path_.c_str()) != 0) {
    fail("write", path_);
  }
  temporary_.clear();
}

void write_file(const std::string& path, std::string_view bytes) {
  ReplacementFile file(path);
  file.write(std::as_bytes(std::span(bytes)));
  file.commit();
}

bool is_terminal(int stream) {
  return isatty(stream) != 0;
}

unsigned processor_count() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

}  // namespace kiln::system
