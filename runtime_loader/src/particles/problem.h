// How compiling an effect says what is wrong with it, and where.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "kiln/result.h"

namespace kiln::particles {

/// A place within one system: `module`, then `list[item]`, then `field`. Any part may be empty.
struct Place {
  std::string_view module;
  std::string_view list;
  std::optional<std::uint32_t> item;
  std::string_view field;
};

struct Problem {
  enum class Kind : std::uint8_t { unknown_system, unknown_parameter, loop, limit, invalid };
  Kind kind = Kind::invalid;
  std::optional<std::string_view> system;  ///< Unset for the effect as a whole.
  Place place;
  Status cause;
};

class ProblemSink {
 public:
  virtual void report(const Problem& problem) = 0;

 protected:
  ~ProblemSink() = default;
};

/// Passes problems on, and remembers the first.
class Problems {
 public:
  explicit Problems(ProblemSink* sink) : sink_(sink) {}

  void report(const Problem& problem) {
    if (first_) {
      first_ = problem.cause;
    }
    if (sink_ != nullptr) {
      sink_->report(problem);
    }
  }
  /// Success until something is reported.
  const Status& status() const { return first_; }

 private:
  ProblemSink* sink_;
  Status first_;
};

}  // namespace kiln::particles
