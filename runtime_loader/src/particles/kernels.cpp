// Highway includes this file again for each instruction set. The stages are in kernels/, a module
// a file. Highway's own dispatch would need its library, so the choice is made at the end.
#include "particles/kernels.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "math/transform.h"
#include "particles/brood.h"
#include "particles/lookahead.h"
#include "particles/pseudo_inverse.h"
#include "particles/random.h"
#include "particles/sample.h"
#include "particles/services/queries.h"
#include "particles/services/ready_forms.h"
#include "particles/shape_mesh.h"

#ifndef HWY_TARGET_INCLUDE
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#define HWY_BROKEN_EMU128 1        // So that every compiler's fallback is the one-lane target.
#define HWY_IS_DEBUG_BUILD 0       // Its assertions would need its library.
#define TOOLCHAIN_MISS_SYS_AUXV_H  // NEON is always there, and must not ask for +crypto.
#define HWY_TARGET_INCLUDE "particles/kernels.cpp"
#endif
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kiln::particles::HWY_NAMESPACE {
namespace {

// Each part builds on those before it.
// clang-format off
#include "particles/kernels/lanes.inl"
#include "particles/kernels/block.inl"
#include "particles/kernels/velocity.inl"
#include "particles/kernels/values.inl"
#include "particles/kernels/triples.inl"
#include "particles/kernels/angles.inl"
#include "particles/kernels/appearance.inl"
#include "particles/kernels/spin.inl"
#include "particles/kernels/pose.inl"
#include "particles/kernels/records.inl"
#include "particles/kernels/reading.inl"
#include "particles/kernels/forms.inl"
#include "particles/kernels/mesh.inl"
#include "particles/kernels/shape.inl"
#include "particles/kernels/services.inl"
#include "particles/kernels/birth.inl"
#include "particles/kernels/motion.inl"
#include "particles/kernels/steering.inl"
#include "particles/kernels/limit.inl"
#include "particles/kernels/noise.inl"
#include "particles/kernels/collision.inl"
#include "particles/kernels/trigger.inl"
#include "particles/kernels/ring.inl"
#include "particles/kernels/elders.inl"
#include "particles/kernels/flight.inl"
#include "particles/kernels/advance.inl"
#include "particles/kernels/sheet.inl"
#include "particles/kernels/extras.inl"
#include "particles/kernels/draw.inl"
#include "particles/kernels/seeded.inl"
#include "particles/kernels/brood.inl"
#include "particles/kernels/strips.inl"
#include "particles/kernels/ready.inl"
// clang-format on

constexpr Kernels kernels{schedule, bear,       advance,  draw,        measure,   mark_elders,
                          breed,    find_heads, lay_beam, mesh_strips, list_near, sample_swirl};

}  // namespace
}  // namespace kiln::particles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kiln::particles {
namespace {

[[maybe_unused]] constexpr Kernels with_narrow(Kernels wide) {
#if HWY_TARGETS & HWY_SSE4
  wide.narrow = &N_SSE4::kernels;
#endif
  return wide;
}

#if HWY_TARGETS & HWY_AVX2
constexpr Kernels avx2_kernels = with_narrow(N_AVX2::kernels);
#endif
#if HWY_TARGETS & HWY_AVX3
constexpr Kernels avx512_kernels = with_narrow(N_AVX3::kernels);
#endif

}  // namespace

const Kernels* kernels_for(InstructionSet set) {
#if HWY_ARCH_X86
  __builtin_cpu_init();
  // Highway builds each target with a few extensions besides the one that it is named for.
  const bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
                    __builtin_cpu_supports("aes");
  const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool avx512 = avx2 && __builtin_cpu_supports("avx512f") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512bw");
#endif
  switch (set) {
    case InstructionSet::scalar:
      return &N_SCALAR::kernels;
#if HWY_TARGETS & HWY_SSE4
    case InstructionSet::sse4:
      return sse4 ? &N_SSE4::kernels : nullptr;
#endif
#if HWY_TARGETS & HWY_AVX2
    case InstructionSet::avx2:
      return avx2 ? &avx2_kernels : nullptr;
#endif
#if HWY_TARGETS & HWY_AVX3
    case InstructionSet::avx512:
      return avx512 ? &avx512_kernels : nullptr;
#endif
#if HWY_TARGETS & HWY_NEON
    case InstructionSet::neon:
      return &N_NEON::kernels;
#endif
    default:
      return nullptr;
  }
}

}  // namespace kiln::particles
#endif
