#include "math/float_mode.h"

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace kiln {
namespace {

#if defined(__x86_64__)
/// MXCSR: flush to zero, every exception masked, denormals are zero.
constexpr std::uint64_t own_mode = 0x8000 | 0x1f80 | 0x0040;
std::uint64_t read_mode() {
  return _mm_getcsr();
}
void write_mode(std::uint64_t mode) {
  _mm_setcsr(static_cast<unsigned>(mode));
}
#elif defined(__aarch64__)
/// FPCR: flush to zero, which covers inputs too.
constexpr std::uint64_t own_mode = 0x1000000;
std::uint64_t read_mode() {
  std::uint64_t mode = 0;
  asm volatile("mrs %0, fpcr" : "=r"(mode));
  return mode;
}
void write_mode(std::uint64_t mode) {
  asm volatile("msr fpcr, %0" : : "r"(mode));
}
#else
#error "Kiln knows the floating-point control register of x86-64 and AArch64 only"
#endif

}  // namespace

FloatMode::FloatMode() : host_mode_(read_mode()) {
  write_mode(own_mode);
}

FloatMode::~FloatMode() {
  write_mode(host_mode_);
}

}  // namespace kiln
