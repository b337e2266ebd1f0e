// Warnings, each kept with the definition whose check found it. It holds until that definition, or
// one that it uses, changes; so a build can keep those of the definitions that it does not compile.
#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "diagnostics/diagnostic.h"

namespace kiln {

/// Whether a project may let a code pass. After any other error there is nothing to pack.
bool can_be_lowered(Code code);

/// Findings of one code and topic are one mistake, which several definitions have come upon.
struct Topic {
  std::uint64_t key = 0;   ///< 0 for none.
  std::uint32_t rank = 0;  ///< The first of the lowest rank is reported.
};

struct Finding {
  std::uint32_t origin = 0;  ///< The definition's index.
  Topic topic;
  Diagnostic diagnostic;
  bool is_allowed = false;  ///< By the `Allow` of the definition that it points into.
};

/// Any thread may add to it.
class Findings {
 public:
  /// Calls `check`. Of what that adds to `diagnostics`, it takes all that can be lowered.
  void collect(std::uint32_t origin, Diagnostics& diagnostics, const auto& check,
               Topic topic = {}) {
    const std::size_t first = diagnostics.all().size();
    check();
    if (diagnostics.all().size() > first) {
      claim(origin, topic, diagnostics, first);
    }
  }
  /// In order of origin, and then as they were found.
  std::vector<Finding> take();

 private:
  void claim(std::uint32_t origin, Topic topic, Diagnostics& diagnostics, std::size_t first);

  std::mutex mutex_;
  std::vector<Finding> all_;
};

/// Reports each mistake once, with the related places of all its findings, unless it is allowed.
void report_findings(std::vector<const Finding*> findings, Diagnostics& diagnostics);

/// Adds a related place, unless it is there already or the diagnostic has plenty.
void relate(Diagnostic& diagnostic, Span span, std::string message);

}  // namespace kiln
