#include "world/deep_checks.h"

#include <array>

#include "animation/model_check.h"
#include "particles/simulator.h"

namespace kiln {

std::span<const DeepCheck> deep_checks() {
  static const std::array checks{animation::model_deep_check(), particles::deep_check()};
  return checks;
}

}  // namespace kiln
