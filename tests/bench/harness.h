// What the benchmarks of the runtime share: content that is baked on the spot, and a stopwatch.
#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <utility>

#include "kiln/world.h"

namespace kiln::bench {

/// Ends the program if a `Status` or a `Result` is a failure, and otherwise hands it back.
template <class Outcome>
Outcome require(Outcome outcome) {
  if (!outcome) {
    std::fprintf(stderr, "%s\n", outcome.message());
    std::exit(EXIT_FAILURE);
  }
  return outcome;
}

/// `require`, for an outcome that is of no further use.
template <class Outcome>
void check(Outcome outcome) {
  static_cast<void>(require(std::move(outcome)));
}

/// A world with one pack.
inline World open_world(const std::string& pack, const WorldOptions& options = {}) {
  World world = std::move(*require(World::create(options)));
  check(world.content().mount(pack.c_str()));
  return world;
}

/// The processor time that this thread has had.
inline double thread_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

/// The seconds of the quickest of several runs of `work`, since noise only ever adds. `between`
/// follows each, and is not timed.
template <class Work, class Between = void (*)()>
double least_seconds(
    int runs, Work work, Between between = [] {}) {
  double least = 1e9;
  for (int run = 0; run < runs; ++run) {
    const double start = thread_seconds();
    work();
    least = std::min(least, thread_seconds() - start);
    between();
  }
  return least;
}

/// A temporary project: the starter sample's content and assets, and `content` besides.
class Project {
 public:
  explicit Project(std::string_view content)
      : root_(std::filesystem::temp_directory_path() / "kiln-bench-XXXXXX") {
    if (mkdtemp(root_.data()) == nullptr) {
      std::perror("mkdtemp");
      std::exit(EXIT_FAILURE);
    }
    for (const std::string folder : {"/assets", "/content"}) {
      std::filesystem::copy(KILN_STARTER + folder, root_ + folder);
    }
    std::ofstream(root_ + "/content/bench.yaml") << content;
  }
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;
  ~Project() { std::filesystem::remove_all(root_); }

  const std::string& root() const { return root_; }
  /// Runs `kiln build` with at most one more flag, and returns the path of the pack.
  std::string build(const char* flag = nullptr) const {
    const std::string output = root_ + "/.packs" + (flag != nullptr ? flag : "");
    const std::array<const char*, 7> arguments{KILN_PROGRAM,   "build", root_.c_str(), "-o",
                                               output.c_str(), flag,    nullptr};
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, (root_ + "/.log").c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child = 0;
    int status = posix_spawn(&child, KILN_PROGRAM, &quiet, nullptr,
                             const_cast<char* const*>(arguments.data()), environ);
    posix_spawn_file_actions_destroy(&quiet);
    if (status != 0 || waitpid(child, &status, 0) != child || status != 0) {
      std::fprintf(stderr, "the content does not build: see %s/.log\n", root_.c_str());
      std::exit(EXIT_FAILURE);
    }
    return output + "/content.kpak";
  }

 private:
  std::string root_;
};

}  // namespace kiln::bench
