#include "actors/sound_scene.h"

#include <algorithm>
#include <tuple>

namespace kiln {

SoundScene::SoundScene(Allocator& allocator) : tallies(allocator), rivals(allocator) {
  volumes.fill(1);
}

float* SoundScene::volume_of(content::SoundCategory category) {
  const auto index = static_cast<std::size_t>(category);
  return index < volumes.size() ? &volumes[index] : nullptr;
}

void SoundScene::silence_extras(std::span<Voice> voices) {
  std::ranges::sort(rivals, {}, [](const Rival& rival) {
    return std::tuple(rival.definition, -rival.loudness, rival.serial);
  });
  std::size_t first = 0;
  for (std::size_t index = 0; index < rivals.size(); ++index) {
    const Rival& rival = rivals[index];
    first = rival.definition == rivals[first].definition ? first : index;
    if (index - first >= rival.most_audible) {
      voices[rival.voice].gain = 0;
    }
  }
  rivals.clear();
}

}  // namespace kiln
