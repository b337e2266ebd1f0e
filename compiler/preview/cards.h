// Pictures of what is not played in a world: textures, materials, fonts, sounds and plain words.
#pragma once

#include "kiln/content/sounds.h"
#include "kiln/content/text.h"
#include "preview/assets.h"
#include "preview/canvas.h"

namespace kiln::preview {

/// What a card is drawn on.
struct Card {
  Extent size;
  Light background;
};

/// As large as fits, over a chequerboard.
Image texture_card(const Card& card, content::GameDataTexture texture, Assets& assets);
/// On a square and on a ball, before a chequerboard.
Image material_card(const Card& card, const Surface& material, Canvas& canvas);
/// As many of its glyphs as fit, in order.
Image font_card(const Card& card, content::GameDataFont font, Assets& assets);
/// The waveform of each channel, with the part that loops marked.
Image sound_card(const Card& card, content::BakedSound sound, Assets& assets);
/// Lines of text in the middle.
Image message_card(const Card& card, std::span<const std::string> lines);

}  // namespace kiln::preview
