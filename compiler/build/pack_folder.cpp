#include "build/pack_folder.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <utility>

#include "diagnostics/diagnostic.h"
#include "source/path.h"
#include "source/system.h"

namespace kiln {
namespace {

constexpr std::size_t chunk_size = std::size_t{256} * 1024;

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

StagedFile::StagedFile(std::string target) : file_(std::move(target), staged_suffix) {}

StagedFile::~StagedFile() = default;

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
  file_.write_at(std::exchange(written_, written_ + bytes.size()), bytes);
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
  file_.write_at(0, head);
  file_.close();
}

std::uint64_t StagedFile::hash() const {
  const std::optional<std::uint64_t> hash =
      hasher_ ? XXH3_64bits_digest(&hasher_->state) : hash_of_file(path());
  if (!hash) {
    throw EnvironmentError(fmt::format("cannot read back {}", quote(file_.target())));
  }
  return *hash;
}

std::optional<std::uint64_t> hash_of_file(const std::string& path) {
  const std::optional<system::FileUse> use = system::use_of(path);
  if (!use) {
    return std::nullopt;
  }
  std::vector<std::byte> chunk(chunk_size);
  XXH3_state_t state{};
  XXH3_64bits_reset(&state);
  for (std::uint64_t offset = 0; offset < use->size; offset += chunk.size()) {
    chunk.resize(std::min<std::uint64_t>(chunk_size, use->size - offset));
    if (!system::read_part(path, offset, chunk)) {
      return std::nullopt;
    }
    XXH3_64bits_update(&state, chunk.data(), chunk.size());
  }
  return XXH3_64bits_digest(&state);
}

}  // namespace kiln
