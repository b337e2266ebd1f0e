// The instruction sets that particles can be simulated with. All give the same bits.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln {

/// A family of vector instructions.
enum class InstructionSet : std::uint8_t { scalar, sse4, avx2, avx512, neon };

/// Every set; on any one machine, later ones are faster.
inline constexpr std::array instruction_sets{InstructionSet::scalar, InstructionSet::sse4,
                                             InstructionSet::avx2, InstructionSet::avx512,
                                             InstructionSet::neon};

/// Whether this build can use `set` on this machine.
bool is_available(InstructionSet set);
/// The fastest that is available.
InstructionSet best_instruction_set();
/// The enumerator's spelling, such as "avx2".
std::string_view name_of(InstructionSet set);
/// The set that `name_of` spells as `name`.
std::optional<InstructionSet> instruction_set_named(std::string_view name);

}  // namespace kiln
