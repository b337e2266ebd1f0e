#include "check/workers.h"

#include <atomic>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>

#include "source/system.h"

namespace kiln {

Workers::Workers(unsigned threads) : arenas_(threads != 0 ? threads : system::processor_count()) {}

void Workers::run(std::size_t count, std::size_t batch, Diagnostics& diagnostics, const Job& job) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::map<std::size_t, Diagnostics> reported;
  std::exception_ptr thrown;

  const auto work = [&](Arena& arena) {
    try {
      for (std::size_t first = next.fetch_add(batch); first < count;
           first = next.fetch_add(batch)) {
        for (std::size_t index = first; index < std::min(first + batch, count); ++index) {
          Diagnostics found;
          job(index, arena, found);
          if (!found.all().empty()) {
            const std::scoped_lock lock(mutex);
            reported.emplace(index, std::move(found));
          }
        }
      }
    } catch (...) {
      const std::scoped_lock lock(mutex);
      thrown = std::current_exception();
      next = count;
    }
  };
  std::vector<std::jthread> threads;
  try {
    for (std::size_t helper = 1; helper < arenas_.size() && helper * batch < count; ++helper) {
      threads.emplace_back(work, std::ref(arenas_[helper]));
    }
  } catch (const std::system_error&) {
    // The threads that did start can do all of the work.
  }
  work(arenas_.front());
  threads.clear();

  if (thrown) {
    std::rethrow_exception(thrown);
  }
  for (auto& entry : reported) {
    diagnostics.append(std::move(entry.second));
  }
}

}  // namespace kiln
