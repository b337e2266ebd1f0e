#include "cli/progress_bar.h"

#include <cstdio>
#include <cstdlib>

#include "diagnostics/render.h"
#include "source/system.h"

namespace kiln {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t bar_width = 24;
constexpr std::string_view erase_line = "\r\x1b[K";
/// A line that wrapped on a narrow terminal could not be erased.
constexpr std::string_view wrapping_off = "\x1b[?7l";
constexpr std::string_view wrapping_on = "\x1b[?7h";

}  // namespace

void ProgressBar::update(const BakeProgress& progress) {
  if (progress.done == progress.total) {
    erase();
    return;
  }
  const std::lock_guard lock(mutex_);
  done_ = progress.done;
  total_ = progress.total;
  id_ = progress.id;
  if (!drawer_.joinable()) {
    drawer_ = std::thread([this] { draw_until_over(); });
  }
}

void ProgressBar::draw_until_over() {
  const Clock::time_point start = Clock::now();
  bool is_shown = false;
  std::unique_lock lock(mutex_);
  while (!woken_.wait_for(lock, is_shown ? 100ms : delay_, [this] { return total_ == 0; })) {
    const std::string line =
        fmt::format("{}{}baking [{:<{}}] {}/{} {}s {}{}", erase_line, wrapping_off,
                    std::string(done_ * bar_width / total_, '='), bar_width, done_, total_,
                    (Clock::now() - start) / 1s, printable(id_), wrapping_on);
    // A terminal that is slow or paused must not hold up the bakes.
    lock.unlock();
    write_(line);
    lock.lock();
    is_shown = true;
  }
  if (is_shown) {
    write_(erase_line);
  }
}

void ProgressBar::erase() {
  if (drawer_.joinable()) {
    {
      const std::lock_guard lock(mutex_);
      total_ = 0;
    }
    woken_.notify_one();
    drawer_.join();
  }
}

std::function<void(const BakeProgress&)> progress_on_terminal() {
  const char* terminal = std::getenv("TERM");
  if (!system::is_terminal(2) || (terminal != nullptr && std::string_view(terminal) == "dumb")) {
    return {};
  }
  const auto write = [](std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
  };
  return [bar = std::make_shared<ProgressBar>(write, 500ms)](const BakeProgress& progress) {
    bar->update(progress);
  };
}

}  // namespace kiln
