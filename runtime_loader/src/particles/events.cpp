// Gathers the events of a step from the instances, and delivers them.

#include "particles/simulator.h"

namespace kiln::particles {

void Simulator::clear_events() {
  defined_.collect();
  events_.clear();
}

void Simulator::gather_events(Effect effect, Instance& instance) {
  const Recipe& recipe = instance.recipe();
  instance.outbox.has_news = false;
  instance.outbox.take_diagnostics(
      [&](EffectDiagnostic kind, std::uint32_t index, const char* message) {
        EffectEvent event{EffectEvent::Kind::diagnostic, effect, recipe.id, index,
                          recipe.parts[index].name,      time_};
        event.diagnostic = kind;
        event.message = message;
        static_cast<void>(events_.push(event));
      });
  // Descendants come before those that waited for them.
  for (auto index = static_cast<std::uint32_t>(recipe.parts.size()); index-- > 0;) {
    if (instance.systems()[index].just_stopped &&
        recipe.program.systems[index].has(Feature::reports_stop)) {
      events_.push_reserved(
          {EffectEvent::Kind::stopped, effect, recipe.id, index, recipe.parts[index].name, time_});
    }
  }
}

void Simulator::finish_step() {}

}  // namespace kiln::particles
