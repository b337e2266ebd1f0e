// The services that a game has bound to the slots of one effect, or of the world.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "memory/array.h"

namespace kiln::particles {

enum class ServiceKind : std::uint8_t { force_field, physics, collider, light };

/// Each kind of service has its own slots.
struct ServiceSlot {
  ServiceKind kind = ServiceKind::force_field;
  std::uint64_t name = 0;  ///< As an `Id` hashes it.

  friend bool operator==(const ServiceSlot&, const ServiceSlot&) = default;
};

struct Binding {
  ServiceSlot slot;
  void* service = nullptr;  ///< Points to the interface of the slot's kind.
};

class Bindings {
 public:
  explicit Bindings(Allocator& allocator) : all_(allocator) {}

  /// What a slot holds, in the order given.
  std::span<const Binding> find(ServiceSlot slot) const {
    const auto elsewhere = [&](const Binding& binding) { return binding.slot != slot; };
    const Binding* first = std::ranges::find_if_not(all_, elsewhere);
    return {first, std::find_if(first, all_.end(), elsewhere)};
  }
  /// Replaces what a slot holds, leaving out nulls. False when memory is refused.
  template <class Service>
  [[nodiscard]] bool bind(ServiceSlot slot, std::span<Service* const> services) {
    if (!all_.reserve(all_.size() - find(slot).size() + count(services))) {
      return false;
    }
    all_.truncate(all_.size() - std::ranges::remove(all_, slot, &Binding::slot).size());
    for (Service* service : services) {
      if (service != nullptr) {
        all_.push_reserved({slot, service});
      }
    }
    return true;
  }
  std::size_t size() const { return all_.size(); }
  void clear() { all_.clear(); }

  /// How many of `services` are not null.
  template <class Service>
  static std::size_t count(std::span<Service* const> services) {
    return services.size() - std::ranges::count(services, nullptr);
  }

 private:
  Array<Binding> all_;
};

}  // namespace kiln::particles
