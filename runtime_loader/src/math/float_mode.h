// Makes float arithmetic independent of how the host has set up the calling thread.
#pragma once

#include <cstdint>

namespace kiln {

/// While it lives, the thread rounds to nearest, traps on nothing, and flushes denormals to zero.
/// The host's mode comes back afterwards.
class FloatMode {
 public:
  FloatMode();
  FloatMode(const FloatMode&) = delete;
  FloatMode& operator=(const FloatMode&) = delete;
  ~FloatMode();

 private:
  std::uint64_t host_mode_;
};

}  // namespace kiln
