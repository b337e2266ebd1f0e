// The line that shows how far a long bake is. A quick one prints nothing at all.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "build/compilation.h"

namespace kiln {

/// It draws from a thread of its own, so it appears and its clock runs during one long bake too.
class ProgressBar {
 public:
  /// Sends text and control sequences to a terminal.
  using Write = std::function<void(std::string_view)>;

  /// It first draws once bakes have gone on for `delay`.
  ProgressBar(Write write, std::chrono::milliseconds delay)
      : write_(std::move(write)), delay_(delay) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  /// After the last report of a compilation the line is gone. Calls must not overlap.
  void update(const BakeProgress& progress);

 private:
  void draw_until_over();
  void erase();

  Write write_;
  std::chrono::milliseconds delay_;
  std::mutex mutex_;
  std::condition_variable woken_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;  ///< 0 while nothing is being baked.
  std::string id_;
  std::thread drawer_;
};

/// A callback that keeps a bar on standard error; empty unless that is a terminal that can erase.
std::function<void(const BakeProgress&)> progress_on_terminal();

}  // namespace kiln
