// Counts bakes as they start and end, for whoever watches a compilation.
#pragma once

#include <map>
#include <mutex>

#include "build/compilation.h"

namespace kiln {

/// Any thread may use it.
class BakeMeter {
 public:
  /// It does nothing if `options` has no `on_progress`. `options` must outlive it.
  BakeMeter(const CompileOptions& options, std::size_t total) : options_(options), total_(total) {}

  /// Notes that the bake of `definition` has begun.
  void start(const SourceDefinition& definition);
  /// Notes that it is over, whether or not it succeeded.
  void finish(const SourceDefinition& definition);

 private:
  void report() const;

  const CompileOptions& options_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::map<std::uint32_t, std::string_view> in_hand_;  ///< By index, the order of starting.
  std::mutex mutex_;
};

}  // namespace kiln
