#include "preview/cards.h"

#include "bake/baker.h"
#include "bake/sound/decode_sound.h"
#include "bake/texture/formats.h"
#include "math/functions.h"
#include "math/vector.h"
#include "preview/lettering.h"

namespace kiln::preview {
namespace {

constexpr Light chequers[] = {Light{0.07F, 0.07F, 0.075F, 1}, Light{0.13F, 0.13F, 0.14F, 1}};
constexpr Light wave_ink{0.15F, 0.55F, 0.95F, 1};
constexpr Light loop_ink{1, 0.6F, 0.1F, 1};

/// Data shows as its numbers would in a paint program, and a single channel as grey.
Light shown_texel(Light texel, content::GameDataTexture texture) {
  const content::BakedTexture baked = *texture.baked();
  if (texture.usage() == content::TextureUsage::normal_map) {
    const Lanes normal = texel * 2 - 1;
    texel[2] = std::sqrt(saturated(1 - normal[0] * normal[0] - normal[1] * normal[1])) / 2 + 0.5F;
  } else if (texture.usage() == content::TextureUsage::mask ||
             traits_of(baked.format()).channels == 1) {
    texel = with_alpha(white * texel[0], 1);
  }
  const bool is_data = baked.color_space() == content::ColorSpace::linear &&
                       (baked.format() != content::TextureFormat::rgba16f ||
                        texture.usage() != content::TextureUsage::general);
  return is_data ? light_of(Color{texel[0], texel[1], texel[2], texel[3]}) : saturated(texel);
}

void draw_square(Vector3 middle, float half, const Surface& surface, Light color, Canvas& canvas) {
  const auto corner = [&](float x, float y) {
    return Vertex{.position = lanes_of(middle + Vector3{x, y, 0} * half),
                  .normal = Lanes{0, 0, 1, 0},
                  .color = color,
                  .uv = Lanes{(1 + x) / 2, (1 - y) / 2, 0, 0}};
  };
  const std::array corners{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
  canvas.draw({corners, quad_indices}, surface);
}

/// Each half has the whole texture, and the far one is drawn first.
void draw_ball(Vector3 middle, float radius, const Surface& surface, Canvas& canvas) {
  constexpr int rings = 32;
  const auto corner = [&](int column, int row) {
    const auto round = math::sine_cosine_degrees(180.0 * column / rings + 90);
    const auto down = math::sine_cosine_degrees(180.0 * row / rings);
    const Vector3 normal{static_cast<float>(round.sine * down.sine),
                         static_cast<float>(down.cosine),
                         static_cast<float>(round.cosine * down.sine)};
    return Vertex{.position = lanes_of(middle + normal * radius),
                  .normal = lanes_of(normal),
                  .uv = Lanes{static_cast<float>(std::abs(column - rings)) / rings,
                              static_cast<float>(row) / rings, 0, 0}};
  };
  for (int column = 0; column < 2 * rings; ++column) {
    for (int row = 0; row < rings; ++row) {
      const std::array corners{corner(column, row + 1), corner(column + 1, row + 1),
                               corner(column + 1, row), corner(column, row)};
      canvas.draw({corners, quad_indices}, surface);
    }
  }
}

std::vector<std::byte> samples_of(content::BakedSound sound, Assets& assets) {
  const std::span<const std::byte> data = assets.blob(sound.data());
  if (sound.codec() == content::SoundCodec::pcm16) {
    return {data.begin(), data.end()};
  }
  try {
    return decode_sound({data, "the sound"}, sound.seconds() + 1.0).samples;
  } catch (const BakeProblem& problem) {
    throw ContentError(problem.message);
  }
}

}  // namespace

Image texture_card(const Card& card, content::GameDataTexture texture, Assets& assets) {
  const Texture& decoded = assets.texture(texture.baked().value_or(content::BakedTexture()));
  const Extent whole = decoded.size();
  const float scale = std::min(static_cast<float>(card.size.width) / whole.width,
                               static_cast<float>(card.size.height) / whole.height);
  const int width = std::max(static_cast<int>(std::lround(whole.width * scale)), 1);
  const int height = std::max(static_cast<int>(std::lround(whole.height * scale)), 1);
  Image image = filled_image(card.size, card.background);
  const int left = (static_cast<int>(image.width) - width) / 2;
  const int top = (static_cast<int>(image.height) - height) / 2;
  const Vector2 step{1.0F / width, 1.0F / height};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Light texel =
          decoded.sample({{(x + 0.5F) * step.x, (y + 0.5F) * step.y}, {step.x, 0}, {0, step.y}},
                         {.filter = texture.filter()});
      paint(image, left + x, top + y, chequers[(x / 16 + y / 16) % 2], card.background[3]);
      paint(image, left + x, top + y, shown_texel(texel, texture));
    }
  }
  return image;
}

Image material_card(const Card& card, const Surface& material, Canvas& canvas) {
  constexpr Surface plain{.blend = content::BlendMode::opaque};
  constexpr float field_of_view = 15;
  const float aspect = static_cast<float>(card.size.width) / card.size.height;
  const float distance = std::max(1.25F, 2.4F / aspect) / half_height_of(field_of_view);
  const Camera camera({{0, 0, distance}, {}, field_of_view}, card.size);
  return canvas.render(camera, card.background, {camera.eye()}, [&] {
    for (int row = 0; row < 10; ++row) {
      for (int column = 0; column < 20; ++column) {
        draw_square({(column - 9.5F) / 4, (row - 4.5F) / 4, -1.1F}, 0.125F, plain,
                    chequers[(row + column) % 2], canvas);
      }
    }
    draw_square({-1.15F, 0, 0}, 1, material, white, canvas);
    draw_ball({1.15F, 0, 0}, 1, material, canvas);
  });
}

Image font_card(const Card& card, content::GameDataFont font, Assets& assets) {
  const content::BakedFont baked = font.baked().value_or(content::BakedFont());
  const Texture& atlas = assets.texture(baked.atlas());
  Image image = filled_image(card.size, card.background);
  const Light ink = ink_for(card.background);
  const float area = static_cast<float>(image.width) * static_cast<float>(image.height);
  const float em = std::max(std::sqrt(area / (baked.glyphs().size() + 30.0F)) * 0.6F, 10.0F);
  const float cell = em * 1.4F;
  const int columns = std::max(static_cast<int>(image.width / cell - 0.5F), 1);
  const float scale = em / font.pixels_per_em();
  int index = 0;
  for (const content::Glyph glyph : baked.glyphs()) {
    const auto [row, column] = std::div(index++, columns);
    const float middle = image.width / 2.0F + (column + 0.5F - columns / 2.0F) * cell;
    const float left = middle + within(glyph.left() - glyph.advance() / 2, -16, 16) * em;
    const float top = (row + 1) * cell - within(glyph.top(), -16, 16) * em;
    const int right = static_cast<int>(within(left + glyph.width() * scale, 0, image.width));
    const int bottom = static_cast<int>(within(top + glyph.height() * scale, 0, image.height));
    for (auto y = static_cast<int>(std::ceil(std::max(top, 0.0F))); y < bottom; ++y) {
      for (auto x = static_cast<int>(std::ceil(std::max(left, 0.0F))); x < right; ++x) {
        const Vector2 uv{(glyph.x() + (x + 0.5F - left) / scale) / atlas.size().width,
                         (glyph.y() + (y + 0.5F - top) / scale) / atlas.size().height};
        const float inside = (atlas.sample({uv})[0] - 0.5F) * 2 * font.spread();
        paint(image, x, y, ink, inside * scale + 0.5F);
      }
    }
  }
  return image;
}

Image sound_card(const Card& card, content::BakedSound sound, Assets& assets) {
  const std::vector<std::byte> samples = samples_of(sound, assets);
  const std::size_t channels = std::max(sound.channels(), 1U);
  const std::size_t frames = samples.size() / 2 / channels;
  Image image = filled_image(card.size, card.background);
  const float lane = static_cast<float>(image.height) / channels;
  const bool has_loop = sound.loop_start() > 0 || sound.loop_end() < sound.frames();
  for (std::uint32_t x = 0; x < image.width && frames > 0; ++x) {
    const std::size_t first = frames * x / image.width;
    const std::size_t last = std::min(frames * (x + 1) / image.width, frames - 1);
    const bool loops = has_loop && first >= sound.loop_start() && first < sound.loop_end();
    for (std::size_t channel = 0; channel < channels; ++channel) {
      float top = static_cast<float>(image.height);
      float bottom = 0;
      for (std::size_t frame = first; frame <= last; ++frame) {
        const auto sample = layout::load<std::int16_t>(&samples[(frame * channels + channel) * 2]);
        const float y = (channel + 0.5F - sample / 32768.0F * 0.45F) * lane;
        top = std::min(top, y - 0.5F);
        bottom = std::max(bottom, y + 0.5F);
      }
      for (auto y = static_cast<int>(top); y <= static_cast<int>(bottom); ++y) {
        paint(image, static_cast<int>(x), y, loops ? loop_ink : wave_ink,
              std::min(bottom, y + 1.0F) - std::max(top, static_cast<float>(y)));
      }
    }
  }
  return image;
}

Image message_card(const Card& card, std::span<const std::string> lines) {
  Image image = filled_image(card.size, card.background);
  const auto width = static_cast<int>(image.width);
  Lettering lettering(std::clamp(width / 24, 9, 20));
  const int spacing = lettering.size() * 3 / 2;
  int baseline = (static_cast<int>(image.height) - spacing * static_cast<int>(lines.size())) / 2 +
                 lettering.size();
  for (const std::string& line : lines) {
    const std::string shown = lettering.fitted(line, width - 8);
    lettering.write(image, (width - lettering.width_of(shown)) / 2, baseline, shown,
                    ink_for(card.background));
    baseline += spacing;
  }
  return image;
}

}  // namespace kiln::preview
