#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <map>
#include <system_error>

#include "diagnostics/diagnostic.h"
#include "source/path.h"
#include "source/system/folder_watch.h"

namespace kiln::system {
namespace {

constexpr std::uint32_t wanted_events = IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB |
                                        IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF;

class InotifyWatch final : public FolderWatch {
 public:
  InotifyWatch() : descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    if (descriptor_ < 0) {
      throw EnvironmentError("cannot watch files: " + std::generic_category().message(errno));
    }
  }
  InotifyWatch(const InotifyWatch&) = delete;
  InotifyWatch& operator=(const InotifyWatch&) = delete;
  ~InotifyWatch() override { close(descriptor_); }

  /// Asks for every folder again, since its path may by now lead to another.
  bool watch(const std::set<std::string>& folders) override {
    std::multimap<int, std::string> watched;
    bool has_new = false;
    for (const std::string& folder : folders) {
      const int id = inotify_add_watch(descriptor_, folder.c_str(), wanted_events | IN_ONLYDIR);
      if (id >= 0) {
        watched.emplace(id, folder);
        has_new |= !folders_.contains(id);
      } else if (errno == ENOSPC || errno == ENOMEM) {
        throw EnvironmentError(fmt::format(
            "cannot watch {} folders: raise `fs.inotify.max_user_watches`", folders.size()));
      }
    }
    for (const auto& [id, folder] : folders_) {
      if (!watched.contains(id)) {
        inotify_rm_watch(descriptor_, id);
      }
    }
    folders_ = std::move(watched);
    return has_new;
  }

  std::vector<FolderChange> wait(std::optional<std::chrono::milliseconds> patience) override {
    pollfd readable{descriptor_, POLLIN, 0};
    poll(&readable, 1, patience ? static_cast<int>(patience->count()) : -1);
    std::vector<FolderChange> changes;
    std::array<char, 65536> buffer;
    const ssize_t size = read(descriptor_, buffer.data(), buffer.size());
    for (ssize_t at = 0; at < size;) {
      inotify_event event;
      std::memcpy(&event, buffer.data() + at, sizeof event);
      add(event, event.len > 0 ? buffer.data() + at + sizeof event : "", changes);
      at += static_cast<ssize_t>(sizeof event + event.len);
    }
    return changes;
  }

 private:
  void add(const inotify_event& event, std::string_view name,
           std::vector<FolderChange>& changes) const {
    using enum FolderChange::Kind;
    const bool is_writing =
        (event.mask & (IN_CREATE | IN_MODIFY)) != 0 && (event.mask & IN_ISDIR) == 0;
    if ((event.mask & IN_Q_OVERFLOW) != 0) {
      changes.emplace_back();
    }
    // Links can give one folder several paths.
    const auto [first, last] = folders_.equal_range(event.wd);
    for (auto folder = first; folder != last; ++folder) {
      changes.push_back({name.empty() ? unknown
                         : is_writing ? writing
                                      : settled,
                         join_path(folder->second, name)});
    }
  }

  int descriptor_;
  std::multimap<int, std::string> folders_;
};

}  // namespace

std::unique_ptr<FolderWatch> make_folder_watch() {
  return std::make_unique<InotifyWatch>();
}

}  // namespace kiln::system
