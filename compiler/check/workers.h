// Runs independent pieces of work on several threads, with results that do not depend on how many.
#pragma once

#include <deque>
#include <functional>

#include "diagnostics/diagnostic.h"
#include "source/arena.h"

namespace kiln {

class Workers {
 public:
  using Job = std::function<void(std::size_t index, Arena& arena, Diagnostics& diagnostics)>;

  /// 0 asks for a thread a processor.
  explicit Workers(unsigned threads);

  /// Calls `job` for each index below `count`, and adds what they report in order of index. Threads
  /// take `batch` indices at a time. What jobs put in their arena lasts as long as this object.
  /// If a job throws, the rest are skipped and the exception comes out here.
  void run(std::size_t count, std::size_t batch, Diagnostics& diagnostics, const Job& job);

 private:
  std::deque<Arena> arenas_;
};

}  // namespace kiln
