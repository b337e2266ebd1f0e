#include "particles/flight.h"

namespace kiln::particles {

Flight flight_of(const System& system, const Layout& layout) {
  const bool has_more_streams = (layout.last_position | layout.path_start | layout.tilt |
                                 layout.speed_modifier | layout.added_velocity) != 0;
  const bool is_steered = system.force.on != 0 || system.feels_fields != 0 ||
                          system.has(Feature::limit) || system.has(Feature::noise) ||
                          system.has(Feature::collision);
  const Value& spin = system.spin[2];
  const bool spins_evenly =
      !spin.has_tracks() && system.flip_rotation == 0 && !system.spin_speeds.is_on();
  return {.is_whole_step =
              !has_more_streams && !is_steered && spins_evenly && system.gravity.is_constant(),
          .spins = system.has(Feature::spin) && !is_zero(spin),
          .slowest_spin = spin.low[0],
          .fastest_spin = spin.is_constant() ? spin.low[0] : spin.high[0]};
}

void set_pull(Flight& flight, const System& system, Vector3 gravity) {
  gravity = system.has(Feature::gravity) ? gravity : Vector3{};
  // Adding negative zero is the one sum that leaves every number as it was.
  const auto pull = [&](float rate) { return rate != 0 ? system.gravity.low[0] * rate : -0.0F; };
  flight.pull = {pull(gravity.x), pull(gravity.y), pull(gravity.z)};
  flight.is_pulled_aside = gravity.x != 0 || gravity.z != 0;
}

}  // namespace kiln::particles
