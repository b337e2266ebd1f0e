// What a helper program does to itself before it reads a file that may be damaged. It needs no
// other part of the compiler.
#pragma once

#include <cstdint>
#include <cstdio>

namespace kiln::system {

struct Confinement {
  std::uint64_t seconds = 0;  ///< Of the processor, so that a busy machine fails no sound file.
  int out_of_time = 0;        ///< The exit status once they are spent.
  std::uint64_t bytes = 0;    ///< Of address space. Past them, allocations fail.
};

/// Lowers this process's limits, and turns its core dumps off.
void confine(const Confinement& limits);

/// Returns standard output, and sends whatever is printed from now on to standard error.
std::FILE* take_standard_output();

}  // namespace kiln::system
