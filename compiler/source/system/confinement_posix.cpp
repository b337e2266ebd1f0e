#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "source/system/confinement.h"

namespace kiln::system {
namespace {

volatile std::sig_atomic_t out_of_time_status = 0;

void lower_limit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(most, limit.rlim_cur);
  setrlimit(resource, &limit);
}

}  // namespace

void confine(const Confinement& limits) {
  out_of_time_status = limits.out_of_time;
  std::signal(SIGXCPU, [](int) { _exit(out_of_time_status); });
  lower_limit(RLIMIT_CPU, limits.seconds);
  lower_limit(RLIMIT_AS, limits.bytes);
  lower_limit(RLIMIT_CORE, 0);
}

std::FILE* take_standard_output() {
  std::FILE* taken = fdopen(dup(STDOUT_FILENO), "wb");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  return taken;
}

}  // namespace kiln::system
