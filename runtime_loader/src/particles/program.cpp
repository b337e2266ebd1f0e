#include "particles/program.h"

#include <algorithm>
#include <cmath>

#include "kiln/view.h"
#include "memory/failure.h"

namespace kiln::particles {
namespace {

/// Takes `count` items from the front of `rest`.
template <class T>
bool take(std::span<const std::byte>& rest, std::uint32_t count, std::span<const T>& array) {
  if (count > rest.size() / sizeof(T)) {
    return false;
  }
  array = {reinterpret_cast<const T*>(rest.data()), count};
  rest = rest.subspan(array.size_bytes());
  return true;
}

/// No count or index is large enough to look like an infinity, so every word can be tested.
bool all_finite(std::span<const std::byte> bytes) {
  for (std::size_t at = 0; at < bytes.size(); at += sizeof(float)) {
    if (!std::isfinite(layout::load<float>(&bytes[at]))) {
      return false;
    }
  }
  return true;
}

bool is_sound_system(const Program& program, std::uint32_t index) {
  const System& system = program.systems[index];
  return system.written < program.systems.size() &&
         (system.parent == no_system || system.parent < index) &&
         system.capacity <= max_system_particles && has_sound_emitter(program, index) &&
         has_sound_look(program, index) && has_sound_motion(program, index) &&
         has_sound_services(program, index) && has_sound_shape(program, index) &&
         has_sound_strips(program, index);
}

}  // namespace

Result<Program> read_program(std::span<const std::byte> bytes, std::uint32_t written) {
  Program program;
  std::span<const std::byte> rest = bytes;
  std::span<const ProgramHeader> header;
  const bool whole = take(rest, 1, header) && take(rest, header[0][0], program.systems) &&
                     take(rest, header[0][1], program.lists) &&
                     take(rest, header[0][2], program.numbers) && rest.empty();
  if (!whole || program.systems.size() != written || written > max_systems) {
    return failure(ErrorCode::damaged, "the particle program has the wrong size");
  }
  if (!all_finite(bytes)) {
    return failure(ErrorCode::damaged, "the particle program has a number that is not finite");
  }
  for (std::uint32_t index = 0; index < written; ++index) {
    if (!is_sound_system(program, index)) {
      return failure(ErrorCode::damaged, "system %u of the particle program is malformed", index);
    }
  }
  std::uint32_t culprit = 0;
  if (total_capacity(program) > max_effect_particles || !check_prewarm(program, culprit)) {
    return failure(ErrorCode::damaged, "the particle program passes a limit");
  }
  return program;
}

double prewarm_steps(const System& system) {
  return std::ceil(system.prewarm_cycles * double{system.duration} / prewarm_step - 1e-3);
}

Status check_prewarm(const Program& program, std::uint32_t& culprit) {
  std::array<double, max_systems> steps{};
  double total = 0;
  for (culprit = 0; culprit < program.systems.size(); ++culprit) {
    const System& system = program.systems[culprit];
    const double own = std::max(steps[culprit], prewarm_steps(system));
    const double work = own * (system.capacity - system.ring_size);
    total += work;
    if (own > max_prewarm_steps) {
      return failure(ErrorCode::limit_exceeded, "prewarming takes %.0f steps; the limit is %.0f",
                     own, max_prewarm_steps);
    }
    if (work > max_system_prewarm_work || total > max_effect_prewarm_work) {
      return failure(ErrorCode::limit_exceeded,
                     "prewarming takes %.0f steps of %u particles; steps times particles may be "
                     "%.0f for a system and %.0f for an effect",
                     own, system.capacity - system.ring_size, max_system_prewarm_work,
                     max_effect_prewarm_work);
    }
    for (const SubEmitter& slot : program.items(system.sub_emitters)) {
      if (!slot.is_empty()) {
        steps[slot.system] = std::max(steps[slot.system], own);
      }
    }
  }
  return {};
}

std::uint64_t total_capacity(const Program& program) {
  std::uint64_t total = 0;
  for (const System& system : program.systems) {
    total += system.capacity;
  }
  return total;
}

}  // namespace kiln::particles
