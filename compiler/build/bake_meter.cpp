#include "build/bake_meter.h"

namespace kiln {

void BakeMeter::start(const SourceDefinition& definition) {
  if (options_.on_progress) {
    const std::lock_guard lock(mutex_);
    in_hand_.emplace(definition.index, definition.id);
    report();
  }
}

void BakeMeter::finish(const SourceDefinition& definition) {
  if (options_.on_progress) {
    const std::lock_guard lock(mutex_);
    in_hand_.erase(definition.index);
    ++done_;
    report();
  }
}

void BakeMeter::report() const {
  options_.on_progress({done_, total_, in_hand_.empty() ? "" : in_hand_.begin()->second});
}

}  // namespace kiln
