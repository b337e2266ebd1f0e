#include "particles/emitter_graph.h"

#include "memory/failure.h"

namespace kiln::particles {
namespace {

using Counts = std::array<std::size_t, max_systems>;

/// For each system, the roots that reach it by any number of ways.
Counts count_roots(const Program& program) {
  Counts counts{};
  for (std::size_t root = 0; root < program.systems.size(); ++root) {
    if (!program.systems[root].has(Feature::sub_emitter)) {
      const SystemSet reach = reach_of(program, SystemSet().set(root));
      for (std::size_t index = root; index < program.systems.size(); ++index) {
        counts[index] += reach[index] ? 1 : 0;
      }
    }
  }
  return counts;
}

}  // namespace

SystemSet reach_of(const Program& program, SystemSet systems) {
  for (std::size_t index = 0; index < program.systems.size(); ++index) {
    if (systems[index]) {
      add_sub_emitters(program, index, systems);
    }
  }
  return systems;
}

std::uint32_t first_shared_system(const Program& program) {
  const Counts roots = count_roots(program);
  const auto* const found =
      std::ranges::find_if(roots, [](std::size_t count) { return count > 1; });
  return static_cast<std::uint32_t>(found - roots.begin());
}

std::uint32_t first_delayed_prewarm(const Program& program) {
  // From each system down: the levels of its longest chain, and of its longest with a delay.
  Counts levels{};
  Counts delayed_levels{};
  std::uint32_t found = no_system;
  for (auto index = static_cast<std::uint32_t>(program.systems.size()); index-- > 0;) {
    const System& system = program.systems[index];
    levels[index] = 1;
    for (const SubEmitter& slot : program.items(system.sub_emitters)) {
      if (slot.is_empty()) {
        continue;
      }
      levels[index] = std::max(levels[index], levels[slot.system] + 1);
      if (delayed_levels[slot.system] > 0) {
        delayed_levels[index] = std::max(delayed_levels[index], delayed_levels[slot.system] + 1);
      }
    }
    if (!is_zero(system.start_delay)) {
      delayed_levels[index] = levels[index];
    }
    if (system.prewarm_cycles > 0 && delayed_levels[index] >= 3) {
      found = index;
    }
  }
  return found;
}

Status check_update_order(const Recipe& recipe, std::span<const std::uint32_t> order) {
  if (order.empty()) {
    return {};
  }
  Counts listed{};
  for (const std::uint32_t index : order) {
    if (index >= recipe.parts.size()) {
      return failure(ErrorCode::not_found,
                     "the update order lists system %u, but the effect has %zu systems", index,
                     recipe.parts.size());
    }
    ++listed[index];
  }
  const Counts roots = count_roots(recipe.program);
  for (std::size_t index = 0; index < recipe.parts.size(); ++index) {
    if (listed[index] != roots[index]) {
      return failure(ErrorCode::invalid_argument,
                     "the update order must list system %s once for each root that reaches it: "
                     "%zu in all, not %zu",
                     Quoted(recipe.parts[index].name).text, roots[index], listed[index]);
    }
  }
  return {};
}

}  // namespace kiln::particles
