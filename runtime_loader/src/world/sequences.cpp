#include "kiln/sequences.h"

#include "world/state.h"

namespace kiln {

Sequences World::sequences() {
  return Sequences(state_->director);
}

}  // namespace kiln
