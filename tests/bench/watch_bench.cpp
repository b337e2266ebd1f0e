// The time from saving a YAML file to its new pack under `kiln build --watch`, in a project of
// 10,000 files, beside the floor of asking the system about each of those files once.
#include <sys/stat.h>

#include <chrono>
#include <csignal>
#include <thread>
#include <vector>

#include "harness.h"

namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr int file_count = 10'000;
constexpr int saves = 21;

double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

std::string path_of(const std::string& root, int index) {
  return root + "/content/" + std::to_string(index / 100) + '/' + std::to_string(index) + ".yaml";
}

/// An effect and its actor, saved as editors do: beside the file, and renamed over it.
void save(const std::string& path, int index, int rate) {
  std::ofstream(path + '~') << "Effect" << index << ":\n  Type: GameDataParticle\n  Systems:\n"
                            << "    core: {StartSpeed: 5, Emission: {RateOverTime: " << rate
                            << "}}\nActor" << index
                            << ": {Type: GameDataActorParticle, Particle: Effect" << index << "}\n";
  fs::rename(path + '~', path);
}

/// 0 if there is no such file.
ino_t inode_of(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? status.st_ino : 0;
}

/// False if no other file takes the place of `before` within two minutes.
bool wait_for_new_file(const std::string& path, ino_t before) {
  const Clock::time_point start = Clock::now();
  while (inode_of(path) == before && milliseconds_since(start) < 120'000) {
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  }
  return inode_of(path) != before;
}

pid_t start_watching(const std::string& root) {
  const std::array<const char*, 5> arguments{KILN_PROGRAM, "build", root.c_str(), "--watch"};
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const int status = posix_spawn(&child, KILN_PROGRAM, &quiet, nullptr,
                                 const_cast<char* const*>(arguments.data()), environ);
  posix_spawn_file_actions_destroy(&quiet);
  return status == 0 ? child : 0;
}

}  // namespace

int main() {
  std::string root = fs::temp_directory_path() / "kiln-bench-XXXXXX";
  if (mkdtemp(root.data()) == nullptr) {
    std::perror("mkdtemp");
    return EXIT_FAILURE;
  }
  std::ofstream(root + "/kiln.yaml") << "{Name: game, Sources: [content]}";
  std::vector<std::string> paths;
  for (int index = 0; index < file_count; ++index) {
    fs::create_directories(fs::path(paths.emplace_back(path_of(root, index))).parent_path());
    save(paths.back(), index, 10);
  }
  const std::string pack = root + "/baked/game.kpak";
  const pid_t kiln = start_watching(root);
  std::vector<double> times;
  for (bool is_built = kiln != 0 && wait_for_new_file(pack, 0); is_built && times.size() < saves;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    const int index = static_cast<int>(times.size()) * 467;
    const ino_t before = inode_of(pack);
    const Clock::time_point start = Clock::now();
    save(paths[index], index, 11);
    is_built = wait_for_new_file(pack, before);
    times.push_back(milliseconds_since(start));
  }
  if (kiln != 0) {
    kill(kiln, SIGTERM);
    waitpid(kiln, nullptr, 0);
  }
  if (times.size() == saves) {
    const double floor =
        kiln::bench::least_seconds(5, [&] { std::ranges::for_each(paths, inode_of); });
    std::ranges::sort(times);
    std::printf("save to new pack, %d files, a pack of %.1f MB: median %.1f ms (%.1f to %.1f)\n",
                file_count, static_cast<double>(fs::file_size(pack)) / 1e6, times[saves / 2],
                times.front(), times.back());
    std::printf("one stat of each file: %.1f ms\n", floor * 1000);
  } else {
    std::fputs("no new pack came\n", stderr);
  }
  fs::remove_all(root);
  return times.size() == saves ? EXIT_SUCCESS : EXIT_FAILURE;
}
