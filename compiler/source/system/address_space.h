// A cap on the process's address space, as `ulimit -v` sets one. Room that is only reserved counts
// against it, such as the stack and the heap of each thread.
#pragma once

#include <cstdint>
#include <optional>

namespace kiln::system {

/// In bytes; nothing if there is no cap.
std::optional<std::uint64_t> address_space_cap();

/// `threads`, or as many as leave most of the cap for content. It also has those share their heaps,
/// so call it before the first starts.
unsigned fit_threads_to_cap(unsigned threads);

}  // namespace kiln::system
