// The one program that draws everything. An input that a draw lacks keeps a neutral value.
#pragma once

namespace arena {

inline constexpr const char* vertex_shader = R"(#version 330 core
// A mesh's attributes are numbered as in `VertexSemantic`.
layout(location = 0) in vec3 stored_position;
layout(location = 1) in vec3 stored_normal;
layout(location = 3) in vec2 uv0;
layout(location = 4) in vec2 uv1;
layout(location = 5) in vec4 vertex_color;
layout(location = 6) in vec4 joints;
layout(location = 7) in vec4 weights;
layout(location = 8) in vec3 morph_position;
layout(location = 9) in vec3 morph_normal;
// These belong to an instance.
layout(location = 10) in mat4x3 transform;
layout(location = 14) in vec4 srgb_color;
layout(location = 15) in vec4 tile;

uniform mat4 world_to_clip;
uniform vec3 position_offset, position_scale;
uniform float brightness;
uniform bool skinned;
uniform samplerBuffer skin;

out vec3 position, normal;
out vec4 uvs, color;
flat out int mirrored;

// Kiln's `Matrix` is twelve floats, column by column.
mat4x3 joint(float index) {
  int first = 3 * int(index);
  return mat4x3(texelFetch(skin, first), texelFetch(skin, first + 1), texelFetch(skin, first + 2));
}

vec3 to_linear(vec3 rgb) {
  return mix(pow((rgb + 0.055) / 1.055, vec3(2.4)), rgb / 12.92, lessThan(rgb, vec3(0.04045)));
}

void main() {
  mat4x3 to_world = transform;
  if (skinned) {
    to_world = transform * mat4(joint(joints.x) * weights.x + joint(joints.y) * weights.y +
                                joint(joints.z) * weights.z + joint(joints.w) * weights.w);
  }
  position = to_world * vec4(position_offset + stored_position * position_scale + morph_position, 1);
  gl_Position = world_to_clip * vec4(position, 1);

  // The cofactors turn a normal rightly under any scale, zero included.
  mat3 axes = mat3(to_world);
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  normal = normalize(cofactors * (stored_normal + morph_normal));
  mirrored = int(dot(axes[0], cofactors[0]) < 0.0);
  uvs = vec4(tile.xy + uv0 * tile.zw, uv1);
  color = vertex_color * vec4(to_linear(srgb_color.rgb * brightness), srgb_color.a);
}
)";

inline constexpr const char* fragment_shader = R"(#version 330 core
// As in `BlendMode`.
const int opaque = 0, cutout = 1, premultiplied = 3, additive = 4;

in vec3 position, normal;
in vec4 uvs, color;
flat in int mirrored;

uniform sampler2D base_image, glow_image;
uniform mat4x2 base_uv, glow_uv;  // From both sets of coordinates to the image's.
uniform vec2 base_offset, glow_offset;
uniform vec4 base_color;
uniform vec3 emissive;
uniform int blend;
uniform float alpha_cutoff;
uniform bool lit, double_sided;
uniform float distance_range;     // Above zero for text.

uniform vec3 to_sun, sun, sky, ground;
uniform int light_count;
uniform vec4 lights[2 * 64];      // Position and range, then colour.

out vec4 result;

vec3 light_on(vec3 facing) {
  vec3 light = mix(ground, sky, facing.y * 0.5 + 0.5) + sun * max(dot(facing, to_sun), 0.0);
  for (int index = 0; index < 2 * light_count; index += 2) {
    vec3 way = (lights[index].xyz - position) / lights[index].w;
    float falloff = max(1.0 - dot(way, way), 0.0);
    light += lights[index + 1].rgb * falloff * falloff * max(dot(facing, normalize(way)), 0.0);
  }
  return light;
}

void main() {
  vec2 uv = base_uv * uvs + base_offset;
  vec4 texel = texture(base_image, uv);
  vec3 glow = emissive * texture(glow_image, glow_uv * uvs + glow_offset).rgb;
  if (distance_range > 0.0) {
    float pixel = length(fwidth(uv) * vec2(textureSize(base_image, 0))) * 0.7071;
    texel = vec4(1, 1, 1, clamp((texel.r - 0.5) * distance_range / pixel + 0.5, 0.0, 1.0));
  }
  vec4 surface = texel * base_color * color;
  // Instances of one draw may be mirrored or not, so the GPU cannot cull by itself.
  bool is_back = gl_FrontFacing == bool(mirrored);
  if ((is_back && !double_sided) || (blend == cutout && surface.a < alpha_cutoff)) {
    discard;
  }
  if (lit) {
    surface.rgb *= light_on(normalize(gl_FrontFacing ? normal : -normal));
  }
  // With colour premultiplied, two blend functions serve all six modes.
  float alpha = blend <= cutout ? 1.0 : min(surface.a, 1.0);
  result = vec4((surface.rgb + glow) * (blend == premultiplied ? 1.0 : alpha),
                blend == additive ? 0.0 : alpha);
}
)";

}  // namespace arena
