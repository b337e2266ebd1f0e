// What an instance has to tell the game. It waits here until the step is over, so that instances
// stay independent of one another.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "kiln/effect_event.h"

namespace kiln::particles {

class Outbox {
 public:
  /// How many kinds of `EffectDiagnostic` there may be.
  static constexpr std::size_t kinds = 8;

  /// Has the next step report `kind`, unless it was raised before. `message` is a literal.
  void diagnose(EffectDiagnostic kind, std::uint32_t system, const char* message) {
    const auto index = static_cast<std::size_t>(kind);
    if (messages_[index] == nullptr) {
      messages_[index] = message;
      systems_[index] = static_cast<std::uint8_t>(system);
      due_ |= 1U << index;
      has_news = true;
    }
  }
  /// Lets `kind` be raised once more.
  void rearm(EffectDiagnostic kind) {
    if (const auto index = static_cast<std::size_t>(kind); (due_ >> index & 1U) == 0) {
      messages_[index] = nullptr;
    }
  }
  /// Calls `report(kind, system, message)` for each diagnostic that is due, and forgets it.
  template <class Report>
  void take_diagnostics(Report report) {
    for (std::size_t index = 0; due_ != 0; ++index, due_ >>= 1U) {
      if ((due_ & 1U) != 0) {
        report(static_cast<EffectDiagnostic>(index), systems_[index], messages_[index]);
      }
    }
  }

  bool has_news = false;   ///< There is something to gather, besides systems that stopped.
  bool cleared = false;    ///< Since events were gathered, the particles were removed.
  bool restarted = false;  ///< Since events were gathered, the effect began again.

 private:
  std::uint8_t due_ = 0;
  std::array<std::uint8_t, kinds> systems_{};
  std::array<const char*, kinds> messages_{};
};

}  // namespace kiln::particles
