#include "kiln/instruction_set.h"

#include "particles/kernels.h"

namespace kiln {

bool is_available(InstructionSet set) {
  return particles::kernels_for(set) != nullptr;
}

InstructionSet best_instruction_set() {
  InstructionSet best = InstructionSet::scalar;
  for (const InstructionSet set : instruction_sets) {
    best = is_available(set) ? set : best;
  }
  return best;
}

std::string_view name_of(InstructionSet set) {
  constexpr std::array<std::string_view, instruction_sets.size()> names{"scalar", "sse4", "avx2",
                                                                        "avx512", "neon"};
  const auto index = static_cast<std::size_t>(set);
  return index < names.size() ? names[index] : "unknown";
}

std::optional<InstructionSet> instruction_set_named(std::string_view name) {
  for (const InstructionSet set : instruction_sets) {
    if (name_of(set) == name) {
      return set;
    }
  }
  return std::nullopt;
}

}  // namespace kiln
