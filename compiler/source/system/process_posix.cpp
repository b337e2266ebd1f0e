#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include "diagnostics/diagnostic.h"
#include "source/system/process.h"

namespace kiln::system {
namespace {

constexpr int signalled = 128;

[[noreturn]] void fail(std::string_view action, int error) {
  throw EnvironmentError(
      fmt::format("cannot {}: {}", action, std::generic_category().message(error)));
}

std::vector<std::string> environment_of(const Launch& launch) {
  std::vector<std::string> settings;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string_view setting = *each;
    if (!launch.environment.contains(std::string(setting.substr(0, setting.find('='))))) {
      settings.emplace_back(setting);
    }
  }
  for (const auto& [name, value] : launch.environment) {
    if (value) {
      settings.push_back(name + '=' + *value);
    }
  }
  return settings;
}

std::vector<char*> null_terminated(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  for (std::size_t index = 0; index < texts.size(); ++index) {
    pointers[index] = texts[index].data();
  }
  return pointers;
}

}  // namespace

bool Exit::has_crashed() const {
  constexpr std::array faults{SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
  return std::ranges::count(faults, status - signalled) > 0;
}

// Sockets, since writing to a pipe whose reader has ended would raise a signal in the compiler.
void Process::Stream::connect(Stream& other) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    fail("start a program", errno);
  }
  descriptor = ends[0];
  other.descriptor = ends[1];
}

void Process::Stream::receive() {
  char buffer[64 * 1024];
  const ssize_t count = read(descriptor, buffer, sizeof buffer);
  if (count > 0) {
    received.append(buffer, count);
  } else if (count == 0 || errno != EINTR) {
    close();
  }
}

void Process::Stream::close() {
  if (descriptor >= 0) {
    ::close(std::exchange(descriptor, -1));
  }
}

Process::Process(const Launch& launch) {
  std::vector<std::string> arguments = launch.arguments;
  std::vector<std::string> settings = environment_of(launch);
  std::array<Stream, 3> theirs;
  in_.connect(theirs[STDIN_FILENO]);
  out_.connect(theirs[STDOUT_FILENO]);
  err_.connect(theirs[STDERR_FILENO]);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_adddup2(&actions, theirs[stream].descriptor, stream);
  }
  if (!launch.folder.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
  }
  const int error =
      posix_spawnp(&id_, arguments.front().c_str(), &actions, nullptr,
                   null_terminated(arguments).data(), null_terminated(settings).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error == ENOENT) {
    throw EnvironmentError(fmt::format("cannot run {}: it is not installed, or not on the PATH",
                                       quote(arguments.front())));
  }
  if (error != 0) {
    fail("run " + quote(arguments.front()), error);
  }
}

Process::~Process() {
  if (id_ > 0) {
    kill(id_, SIGKILL);
    wait();
  }
}

/// Waits until some of `input` can be sent or some output has come.
void Process::exchange(std::string_view& input) {
  pollfd streams[] = {{input.empty() ? -1 : in_.descriptor, POLLOUT, 0},
                      {out_.descriptor, POLLIN, 0},
                      {err_.descriptor, POLLIN, 0}};
  if (poll(streams, std::size(streams), -1) < 0 && errno != EINTR) {
    fail("wait for a program", errno);
  }
  if (streams[0].revents != 0) {
    const ssize_t count =
        send(in_.descriptor, input.data(), input.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count >= 0) {
      input.remove_prefix(count);
    } else if (errno != EINTR && errno != EAGAIN) {
      in_.close();
    }
  }
  if (streams[1].revents != 0) {
    out_.receive();
  }
  if (streams[2].revents != 0) {
    err_.receive();
  }
}

void Process::write(std::string_view input) {
  while (!input.empty() && in_.descriptor >= 0) {
    exchange(input);
  }
}

std::optional<std::string> Process::read_until(std::string_view end, std::uint64_t limit) {
  std::string& received = out_.received;
  std::size_t found = received.find(end);
  while (found == std::string::npos) {
    const std::size_t searched = received.size() - std::min(received.size(), end.size());
    if (has_ended() || searched > limit) {
      return std::nullopt;
    }
    std::string_view nothing;
    exchange(nothing);
    found = received.find(end, searched);
  }
  if (found > limit) {
    return std::nullopt;
  }
  std::string taken = std::exchange(received, received.substr(found + end.size()));
  taken.resize(found);
  return taken;
}

int Process::wait() {
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : signalled + WTERMSIG(status);
}

Exit Process::finish() {
  in_.close();
  while (out_.descriptor >= 0 || err_.descriptor >= 0) {
    std::string_view nothing;
    exchange(nothing);
  }
  return {wait(), std::move(out_.received), std::move(err_.received)};
}

Exit run(const Launch& launch, std::string_view input) {
  Process process(launch);
  process.write(input);
  return process.finish();
}

}  // namespace kiln::system
