#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "diagnostics/diagnostic.h"
#include "source/path.h"
#include "source/system/new_file.h"

namespace kiln::system {
namespace {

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

NewFile::NewFile(std::string target, std::string_view suffix) : target_(std::move(target)) {
  struct stat old {};
  const bool exists = stat(target_.c_str(), &old) == 0;
  if (exists && S_ISDIR(old.st_mode)) {
    fail_to_write(target_, EISDIR);  // Now, and not after other files have been renamed.
  }
  for (unsigned serial = 0; descriptor_ < 0; ++serial) {
    path_ = join_path(folder_of(target_),
                      fmt::format(".{}-{}-{}{}", getpid(), serial, file_name_of(target_), suffix));
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno != EEXIST) {
      fail_to_write(target_);
    }
  }
  if (exists) {
    fchmod(descriptor_, old.st_mode & 0777U);
  }
}

NewFile::~NewFile() {
  if (descriptor_ >= 0) {
    ::close(descriptor_);
  }
  if (!path_.empty()) {
    unlink(path_.c_str());
  }
}

void NewFile::write_at(std::uint64_t offset, std::span<const std::byte> bytes) {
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

void NewFile::close() {
  step_off_tick(descriptor_);
  if (::close(std::exchange(descriptor_, -1)) != 0) {
    fail_to_write(target_);
  }
}

void NewFile::commit() {
  if (std::rename(path_.c_str(), target_.c_str()) != 0) {
    fail_to_write(target_);
  }
  path_.clear();
}

}  // namespace kiln::system
