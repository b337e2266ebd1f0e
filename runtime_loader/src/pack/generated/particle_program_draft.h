// Generated from schema/particle_program.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "pack/generated/particle_program.h"

namespace kiln::draft {

/// An effect as the simulator runs it.
struct BakedParticle {
  /// How many systems it has.
  std::uint32_t systems = 0;
  /// The most particles that one instance can hold.
  std::uint32_t max_particles = 0;
  /// The program's layout. A runtime with another compiles the systems itself.
  std::uint32_t format = 0;
  /// The compiled systems.
  kiln::Blob program{};

  static constexpr std::uint32_t block_size = 24;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, systems);
    visit_field(8, max_particles);
    visit_field(12, format);
    visit_field(16, program);
  }
};

}  // namespace kiln::draft
// NOLINTEND
