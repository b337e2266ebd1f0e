#include "preview/shading.h"

#include "math/vector.h"

namespace kiln::preview {
namespace {

using content::BlendMode;

constexpr Light sunlight{0.95F, 0.90F, 0.80F, 0};
constexpr Light skylight{0.36F, 0.39F, 0.45F, 0};
constexpr Light groundlight{0.16F, 0.15F, 0.14F, 0};

/// White where there is no texture.
inline Light sample_slot(const TextureSlot& slot, const Fragment& fragment) {
  if (slot.texture == nullptr) {
    return white;
  }
  const auto turned = [&](Lanes sets) {
    const float u = slot.uv_set == 0 ? sets[0] : sets[2];
    const float v = slot.uv_set == 0 ? sets[1] : sets[3];
    return Vector2{slot.u_axis.x * u + slot.v_axis.x * v, slot.u_axis.y * u + slot.v_axis.y * v};
  };
  const Vector2 uv = turned(fragment.point.uv);
  return slot.texture->sample({{uv.x + slot.uv_offset.x, uv.y + slot.uv_offset.y},
                               turned(fragment.uv_across),
                               turned(fragment.uv_down)},
                              slot.sampler);
}

Vector3 normal_at(const Surface& surface, const Fragment& fragment) {
  Vector3 normal = normalized(vector_of(fragment.point.normal));
  if (surface.normals.texture != nullptr && fragment.point.tangent[3] != 0) {
    const Lanes bump = sample_slot(surface.normals, fragment) * 2 - 1;
    const Vector3 tangent = normalized(vector_of(fragment.point.tangent));
    const Vector3 bitangent = cross(normal, tangent) * (fragment.point.tangent[3] < 0 ? -1 : 1);
    const float height = std::sqrt(saturated(1 - bump[0] * bump[0] - bump[1] * bump[1]));
    const Vector3 aside = (tangent * bump[0] + bitangent * bump[1]) * surface.normals.strength;
    normal = normalized(aside + normal * height, normal);
  }
  return fragment.is_back ? -normal : normal;
}

Light point_light_at(Vector3 position, Vector3 normal, const Lighting& lighting) {
  Light sum{};
  for (const PointLight& light : lighting.lights) {
    const Vector3 offset = light.position - position;
    const float reach = 1 - dot(offset, offset) / (light.range * light.range);
    if (reach > 0) {
      sum += light.light * (reach * reach * saturated(dot(normal, normalized(offset, normal))));
    }
  }
  return sum;
}

/// The sun's highlight: the GGX distribution, faded to nothing on a surface that is wholly rough.
float highlight_of(Vector3 normal, Vector3 to_eye, float roughness) {
  const float facing = saturated(dot(normal, normalized(to_eye + to_sun())));
  const float width = std::max(roughness * roughness, 0.04F);
  const float spread = facing * facing * (width * width - 1) + 1;
  return width * width / (4 * spread * spread) * (1 - roughness);
}

Light lit(Light albedo, const Surface& surface, const Fragment& fragment,
          const Lighting& lighting) {
  const Vector3 position = vector_of(fragment.point.position);
  const Vector3 normal = normal_at(surface, fragment);
  const float open =
      1 + surface.occlusion.strength * (sample_slot(surface.occlusion, fragment)[0] - 1);
  const Light sun = sunlight * saturated(dot(normal, to_sun()));
  const Light sky = mix(groundlight, skylight, normal.y / 2 + 0.5F) * open;
  const Light finish = sample_slot(surface.metallic_roughness, fragment);
  const Light reflected = mix(white * 0.04F, albedo, surface.metallic * finish[2]);
  const float highlight = highlight_of(normal, normalized(lighting.eye - position),
                                       saturated(surface.roughness * finish[1]));
  return albedo * (sky + sun + point_light_at(position, normal, lighting)) +
         reflected * sun * highlight + surface.emissive * sample_slot(surface.emission, fragment);
}

Blend blend_of(Light light, float alpha, const Surface& surface) {
  switch (surface.blend) {
    case BlendMode::opaque:
      return {with_alpha(light, 1), Light{}, true};
    case BlendMode::cutout:
      return {with_alpha(light, 1), Light{}, alpha >= surface.alpha_cutoff};
    case BlendMode::alpha:
      return {with_alpha(light, 1) * alpha, white * (1 - alpha), alpha > 0};
    case BlendMode::premultiplied:
      return {with_alpha(light, alpha), white * (1 - alpha), true};
    case BlendMode::additive:
      return {with_alpha(light, 0) * alpha, white, alpha > 0};
    case BlendMode::multiply:
      return {Light{}, with_alpha(mix(white, light, alpha), 1), alpha > 0};
  }
  return {};
}

/// How far each UV moves within one pixel.
Lanes uv_width(const Fragment& fragment) {
  const auto magnitude = [](Lanes lanes) { return lanes < Lanes{} ? -lanes : lanes; };
  return magnitude(fragment.uv_across) + magnitude(fragment.uv_down);
}

float glyph_cover(const Surface& surface, const Fragment& fragment) {
  const Extent field = surface.base.texture->size();
  const Lanes width = uv_width(fragment);
  const float texels = length({width[0] * field.width, width[1] * field.height, 0}) * 0.7071F;
  const float inside = (sample_slot(surface.base, fragment)[0] - 0.5F) * surface.base.strength;
  return saturated(inside / texels + 0.5F);
}

/// How much of a pixel is on a line at a whole `place`. Lines fade before they crowd together.
float line_cover(float place, float width) {
  const float distance = std::abs(place - std::floor(place + 0.5F));
  return saturated(1 - distance / width) * saturated(1.25F - 5 * width);
}

Blend shade_ground(const Surface& surface, const Fragment& fragment, const Lighting& lighting) {
  const Lanes uv = fragment.point.uv;
  const float inward = saturated(1 - uv[2] * uv[2] - uv[3] * uv[3]);
  if (inward == 0) {
    return {};
  }
  const Lanes width = uv_width(fragment);
  const auto lines = [&](float cells) {
    return std::max(line_cover(uv[0] / cells, width[0] / cells),
                    line_cover(uv[1] / cells, width[1] / cells));
  };
  const float fade = inward * inward;
  const float alpha = surface.color[3] * fade * (0.25F + lines(1) + 1.5F * lines(10));
  const Light glow = point_light_at(vector_of(fragment.point.position), {0, 1, 0}, lighting);
  return {with_alpha(surface.color, 1) * alpha + glow * (0.03F * fade + alpha), white * (1 - alpha),
          true};
}

}  // namespace

Vector3 to_sun() {
  return normalized(Vector3{-0.35F, 0.75F, 0.55F});
}

Blend shade(const Surface& surface, const Fragment& fragment, const Lighting& lighting) {
  if (surface.kind == Surface::Kind::ground) {
    return shade_ground(surface, fragment, lighting);
  }
  Light light = surface.color * fragment.point.color;
  if (surface.kind == Surface::Kind::glyphs) {
    light[3] *= glyph_cover(surface, fragment);
  } else {
    light *= sample_slot(surface.base, fragment);
  }
  const float alpha = saturated(light[3]);
  return blend_of(surface.is_lit ? lit(light, surface, fragment, lighting) : light, alpha, surface);
}

}  // namespace kiln::preview
