#include "bake/baker.h"

namespace kiln {

const Baker& font_baker();
const Baker& model_baker();
const Baker& particle_baker();
const Baker& sound_baker();
const Baker& texture_baker();

std::span<const Baker* const> all_bakers() {
  static const Baker* const bakers[] = {&font_baker(), &model_baker(), &particle_baker(),
                                        &sound_baker(), &texture_baker()};
  return bakers;
}

}  // namespace kiln
