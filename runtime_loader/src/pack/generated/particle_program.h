// Generated from schema/particle_program.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/view.h"

namespace kiln::content {

class BakedParticle;

/// An effect as the simulator runs it.
class BakedParticle : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// How many systems it has.
  std::uint32_t systems() const { return read_field<std::uint32_t>(layout_type, 0, 4); }
  /// The most particles that one instance can hold.
  std::uint32_t max_particles() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
  /// The program's layout. A runtime with another compiles the systems itself.
  std::uint32_t format() const { return read_field<std::uint32_t>(layout_type, 0, 12); }
  /// The compiled systems.
  kiln::Blob program() const { return read_field<kiln::Blob>(layout_type, 0, 16); }
};

}  // namespace kiln::content
// NOLINTEND
