#include "world/deep_checks.h"

#include <array>

#include "animation/model_check.h"
#include "kiln/content/sounds.h"
#include "kiln/content/textures.h"
#include "pack/media_checks.h"
#include "pack/text_checks.h"
#include "particles/simulator.h"

namespace kiln {

std::span<const DeepCheck> deep_checks() {
  static const std::array checks{
      animation::model_deep_check(),
      particles::deep_check(),
      DeepCheck{&content::GameDataActorText::layout_type, check_text},
      DeepCheck{&content::GameDataFont::layout_type, check_font},
      DeepCheck{&content::GameDataSound::layout_type, check_sound},
      DeepCheck{&content::GameDataTexture::layout_type, check_texture},
  };
  return checks;
}

}  // namespace kiln
