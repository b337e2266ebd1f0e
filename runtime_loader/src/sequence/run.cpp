#include "sequence/run.h"

#include <utility>

namespace kiln::sequencing {

void* Run::find_kept(std::uint32_t enter, const void* type) {
  for (; enter != nowhere; enter = program().code[enter].within) {
    const Instruction& step = program().code[enter];
    for (const KeptState& kept : step.program->kept) {
      if (kept.type.key == type) {
        return state_of(step) + kept.offset;
      }
    }
  }
  return nullptr;
}

bool RunIndex::add(std::uint64_t hash, Run& run) {
  Run** newest = newest_.insert(key_of(hash));
  if (newest == nullptr) {
    return false;
  }
  Run* older = std::exchange(*newest, &run);
  (run.*neighbours_).older = older;
  if (older != nullptr) {
    (older->*neighbours_).newer = &run;
  }
  return true;
}

void RunIndex::remove(std::uint64_t hash, Run& run) {
  const auto [older, newer] = std::exchange(run.*neighbours_, {});
  if (older != nullptr) {
    (older->*neighbours_).newer = newer;
  }
  if (newer != nullptr) {
    (newer->*neighbours_).older = older;
  } else if (older != nullptr) {
    *newest_.find(key_of(hash)) = older;
  } else {
    newest_.erase(key_of(hash));
  }
}

Run* RunIndex::oldest(std::uint64_t hash) const {
  Run* const* newest = newest_.find(key_of(hash));
  Run* run = newest != nullptr ? *newest : nullptr;
  while (run != nullptr && (run->*neighbours_).older != nullptr) {
    run = (run->*neighbours_).older;
  }
  return run;
}

}  // namespace kiln::sequencing
