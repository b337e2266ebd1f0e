#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "build/pack_folder.h"
#include "diagnostics/diagnostic.h"
#include "source/path.h"
#include "source/system.h"

namespace kiln {
namespace {

constexpr std::size_t chunk_size = std::size_t{256} * 1024;

[[noreturn]] void fail_to_write(std::string_view path, int cause = errno) {
  throw EnvironmentError(
      fmt::format("cannot write {}: {}", quote(path), std::generic_category().message(cause)));
}

/// The system's clock moves in ticks, so a write soon after ours could leave the same stamp. No
/// write leaves a time that lies between two ticks.
void step_off_tick(int descriptor) {
  struct stat info {};
  if (fstat(descriptor, &info) == 0) {
    info.st_mtim.tv_nsec += info.st_mtim.tv_nsec < 999'999'999 ? 1 : -1;
    const timespec times[] = {info.st_atim, info.st_mtim};
    futimens(descriptor, times);
  }
}

}  // namespace

std::vector<std::string> staged_files_in(const std::string& folder) {
  std::vector<std::string> paths;
  for (const system::FolderEntry& entry : system::list_folder(folder)) {
    if (entry.name.starts_with('.') && entry.name.ends_with(staged_suffix)) {
      paths.push_back(join_path(folder, entry.name));
    }
  }
  return paths;
}

system::FolderLock lock_for_writing(const std::string& folder) {
  system::create_folders(folder);
  return {folder, system::FolderLock::Mode::exclusive};
}

struct StagedFile::Hasher {
  XXH3_state_t state{};
};

StagedFile::StagedFile(std::string target) : target_(std::move(target)) {
  struct stat old {};
  const bool exists = stat(target_.c_str(), &old) == 0;
  if (exists && S_ISDIR(old.st_mode)) {
    fail_to_write(target_, EISDIR);  // Now, and not after other files have been renamed.
  }
  for (unsigned serial = 0; descriptor_ < 0; ++serial) {
    path_ = join_path(folder_of(target_), fmt::format(".{}-{}-{}{}", getpid(), serial,
                                                      file_name_of(target_), staged_suffix));
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno != EEXIST) {
      fail_to_write(target_);
    }
  }
  if (exists) {
    fchmod(descriptor_, old.st_mode & 0777U);
  }
}

StagedFile::~StagedFile() {
  if (descriptor_ >= 0) {
    close(descriptor_);
  }
  if (!path_.empty()) {
    unlink(path_.c_str());
  }
}

void StagedFile::write_at(std::uint64_t offset, std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t count =
        pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count >= 0) {
      bytes = bytes.subspan(count);
      offset += count;
    } else if (errno != EINTR) {
      fail_to_write(target_);
    }
  }
}

void StagedFile::begin(std::uint64_t head_size) {
  written_ = head_size;
  if (head_size == 0) {
    hasher_ = std::make_unique<Hasher>();
    XXH3_64bits_reset(&hasher_->state);
  }
}

void StagedFile::write_next(std::span<const std::byte> bytes) {
  if (hasher_) {
    XXH3_64bits_update(&hasher_->state, bytes.data(), bytes.size());
  }
  write_at(std::exchange(written_, written_ + bytes.size()), bytes);
}

void StagedFile::flush() {
  write_next(buffer_);
  buffer_.clear();
}

void StagedFile::append(std::span<const std::byte> bytes) {
  // The system takes whole, aligned chunks much more cheaply.
  while (!bytes.empty()) {
    const std::size_t room = chunk_size - (written_ + buffer_.size()) % chunk_size;
    const std::span<const std::byte> part = bytes.first(std::min(room, bytes.size()));
    bytes = bytes.subspan(part.size());
    if (part.size() == chunk_size) {
      write_next(part);
      continue;
    }
    buffer_.insert(buffer_.end(), part.begin(), part.end());
    if (part.size() == room) {
      flush();
    }
  }
}

void StagedFile::end(std::span<const std::byte> head) {
  flush();
  buffer_.shrink_to_fit();
  write_at(0, head);
  step_off_tick(descriptor_);
  if (close(std::exchange(descriptor_, -1)) != 0) {
    fail_to_write(target_);
  }
}

std::uint64_t StagedFile::hash() const {
  const std::optional<std::uint64_t> hash =
      hasher_ ? XXH3_64bits_digest(&hasher_->state) : hash_of_file(path_);
  if (!hash) {
    throw EnvironmentError(fmt::format("cannot read back {}", quote(target_)));
  }
  return *hash;
}

void StagedFile::commit() {
  if (std::rename(path_.c_str(), target_.c_str()) != 0) {
    fail_to_write(target_);
  }
  path_.clear();
}

std::optional<std::uint64_t> hash_of_file(const std::string& path) {
  if (system::kind_of(path) != system::FileKind::file) {
    return std::nullopt;
  }
  std::vector<std::byte> chunk(chunk_size);
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) {
    return std::nullopt;
  }
  XXH3_state_t state{};
  XXH3_64bits_reset(&state);
  ssize_t count = 0;
  do {
    count = read(descriptor, chunk.data(), chunk.size());
    XXH3_64bits_update(&state, chunk.data(), count > 0 ? count : 0);
  } while (count > 0 || (count < 0 && errno == EINTR));
  close(descriptor);
  return count == 0 ? std::optional(XXH3_64bits_digest(&state)) : std::nullopt;
}

void forget_pages(const Pack& pack) {
  madvise(const_cast<std::byte*>(pack.bytes().data()), pack.bytes().size(), MADV_DONTNEED);
}

}  // namespace kiln
