// Content may be half edited while the game runs, so a call that fails is logged and play goes on.
#pragma once

#include <cstdio>

#include "kiln/result.h"

namespace arena {

/// Logs a failure. Returns whether the call succeeded.
inline bool check(const kiln::Status& status) {
  if (!status) {
    std::fprintf(stderr, "arena: %s\n", status.message());
  }
  return static_cast<bool>(status);
}

/// Logs a failure. Returns the value, or else an empty one, such as a null handle.
template <class T>
T check(const kiln::Result<T>& result) {
  check(result.status());
  return result.value_or({});
}

}  // namespace arena
