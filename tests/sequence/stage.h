// A runner for a test, and a log of what its steps did.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <utility>

#include "kiln/sequence_runner.h"

namespace kiln::test {

/// Fails the test if a call was refused.
template <class T>
T granted(Result<T> result) {
  INFO(std::string(result.message()));
  REQUIRE(static_cast<bool>(result));
  return std::move(*result);
}

class SequenceStage {
 public:
  explicit SequenceStage(Allocator& allocator = system_allocator())
      : runner(granted(SequenceRunner::create(allocator))),
        warnings_(granted(
            runner.events().subscribe<SequenceWarning>([this](const SequenceWarning& warning) {
              note("[" + std::string(warning.message) + "]");
            }))) {}

  void note(const std::string& word) { log_ += (log_.empty() ? "" : " ") + word; }
  /// An action that notes `word`.
  auto say(const char* word) {
    return [this, word] { note(word); };
  }
  /// A `fill` of one step that notes `word`.
  auto saying(const char* word) {
    return [this, word](SequenceBuilder& steps) { steps.act(word, say(word)); };
  }
  /// What was noted since the last call, with warnings in brackets.
  std::string heard() { return std::exchange(log_, {}); }

  SequenceRun play(const Sequence& sequence, SequenceSource source = {}) {
    return granted(runner.play(sequence, source));
  }
  SequenceRun play(SequenceBuilder& builder, SequenceSource source = {}) {
    return play(granted(builder.build()), source);
  }
  /// Ticks, and returns what has been noted.
  std::string tick(double seconds = 1) {
    runner.tick(seconds);
    return heard();
  }

 private:
  std::string log_;

 public:
  SequenceRunner runner;

 private:
  Subscription warnings_;
};

}  // namespace kiln::test
