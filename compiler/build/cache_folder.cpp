#include "build/cache_folder.h"

#include "diagnostics/amounts.h"
#include "source/path.h"
#include "source/system.h"

namespace kiln {

std::string CacheFolder::path_of(std::string_view name) const {
  return join_path(path_, name);
}

bool CacheFolder::create(std::string_view folder) const {
  const std::string ignore_file = join_path(path_of(folder), ".gitignore");
  try {
    if (system::kind_of(ignore_file) == system::FileKind::missing) {
      system::write_file(ignore_file, "*\n");
    }
    return true;
  } catch (const EnvironmentError&) {
    return false;
  }
}

std::optional<std::string> CacheFolder::read(std::string_view name) const {
  return system::read_file(path_of(name)).bytes;
}

bool CacheFolder::write(std::string_view name,
                        std::span<const std::span<const std::byte>> pieces) const {
  if (!create(name.substr(0, name.find('/')))) {
    return false;
  }
  try {
    system::ReplacementFile file(path_of(name));
    for (const std::span<const std::byte> piece : pieces) {
      file.write(piece);
    }
    file.commit();
    return true;
  } catch (const EnvironmentError&) {
    return false;
  }
}

bool CacheFolder::write(std::string_view name, std::string_view bytes) const {
  const std::span<const std::byte> piece = std::as_bytes(std::span(bytes));
  return write(name, std::span(&piece, 1));
}

void CacheFolder::remove(std::string_view name) const {
  try {
    system::remove_file(path_of(name));
  } catch (const EnvironmentError&) {
    // Whoever reads it next finds it damaged or out of date too.
  }
}

void CacheFolder::discard_damaged(std::string_view name) {
  const std::scoped_lock lock(mutex_);
  damaged_.emplace(name);
  remove(name);
}

void CacheFolder::report_damage(Diagnostics& diagnostics) const {
  const std::scoped_lock lock(mutex_);
  if (!damaged_.empty()) {
    diagnostics
        .report(Code::damaged_cache, {}, "the cache had {}, which Kiln has removed",
                counted(damaged_.size(), "damaged file"))
        .help = "the result is right; if this comes back, check the disk that holds the cache";
  }
}

}  // namespace kiln
