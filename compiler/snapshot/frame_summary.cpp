#include "snapshot/frame_summary.h"

#include <array>

#include "animation/vertices.h"
#include "math/transform.h"
#include "pack/hash.h"

namespace kiln {
namespace {

struct GrowingBox {
  void add(Vector3 point) {
    bounds =
        bounds ? Bounds{min(bounds->min, point), max(bounds->max, point)} : Bounds{point, point};
  }

  void add(const Bounds& box, const Matrix& transform = {}) {
    for (const float x : {box.min.x, box.max.x}) {
      for (const float y : {box.min.y, box.max.y}) {
        for (const float z : {box.min.z, box.max.z}) {
          add(transform_point(transform, {x, y, z}));
        }
      }
    }
  }

  std::optional<Bounds> bounds;
};

void add_mesh_bounds(const MeshDraw& draw, Content content, GrowingBox& box) {
  using content::VertexSemantic;
  const content::ModelMesh mesh = draw.baked.meshes()[draw.mesh];
  const auto attribute = [&](VertexSemantic semantic) {
    return animation::find_attribute(mesh.vertices(), content.blob(mesh.vertices().bytes()),
                                     semantic);
  };
  const auto positions = attribute(VertexSemantic::position);
  const auto joints = attribute(VertexSemantic::joints);
  const auto weights = attribute(VertexSemantic::weights);
  if (draw.joints.empty() || !positions || !joints || !weights) {
    box.add({mesh.bounds().min(), mesh.bounds().max()}, draw.transform);
    return;
  }
  const Vector3 offset = mesh.position_offset();
  const Vector3 scale = mesh.position_scale();
  for (std::size_t vertex = 0, count = mesh.vertex_count(); vertex < count; ++vertex) {
    const Vector4 stored = (*positions)[vertex];
    const Vector3 rest = offset + Vector3{stored.x, stored.y, stored.z} * scale;
    const auto share = [&](float joint, float weight) {
      return transform_point(draw.joints[static_cast<std::size_t>(joint)], rest) * weight;
    };
    const Vector4 joint = (*joints)[vertex];
    const Vector4 weight = (*weights)[vertex];
    box.add(transform_point(draw.transform, share(joint.x, weight.x) + share(joint.y, weight.y) +
                                                share(joint.z, weight.z) +
                                                share(joint.w, weight.w)));
  }
}

/// Takes only numbers and arrays of them: a struct's padding, a handle or an address would make the
/// hash differ where the frame does not.
struct FrameHasher {
  template <class T>
  void add(std::span<const T> items) {
    hash = hash_bytes(std::as_bytes(items), hash);
  }
  template <class... Values>
  void add_each(const Values&... values) {
    (add(std::span<const Values>(&values, 1)), ...);
  }

  std::uint64_t hash = 0;
};

}  // namespace

std::optional<Bounds> bounds_of_frame(const Frame& frame, Content content) {
  GrowingBox box;
  for (const MeshDraw& draw : frame.meshes) {
    add_mesh_bounds(draw, content, box);
  }
  for (const ParticleBatch& batch : frame.particles.batches) {
    box.add(bounds_of(batch));
  }
  for (const StripBatch& batch : frame.particles.strips.batches) {
    box.add(batch.bounds);
  }
  for (const TextDraw& text : frame.texts) {
    for (const GlyphQuad& glyph : text.glyphs) {
      box.add({{glyph.top_left.x, glyph.bottom_right.y}, {glyph.bottom_right.x, glyph.top_left.y}},
              text.transform);
    }
  }
  return box.bounds;
}

std::uint64_t hash_frame(const Frame& frame) {
  FrameHasher hasher;
  for (const MeshDraw& draw : frame.meshes) {
    hasher.add_each(draw.model.hash, draw.mesh, draw.transform, draw.color, draw.material.hash);
    hasher.add(draw.joints);
    hasher.add(draw.morph_weights);
    for (const MaterialProperty& property : draw.properties) {
      hasher.add_each(Id(property.name).hash, property.value);
    }
  }
  for (const ParticleBatch& batch : frame.particles.batches) {
    hasher.add_each(batch.material.hash, batch.brightness, batch.mesh.model.hash, batch.mesh.scale);
    hasher.add(batch.instances);
    for (const std::span<const Vector4> extra :
         {batch.sizes, batch.rotations, batch.velocities, batch.orientations, batch.tiles,
          batch.custom1, batch.custom2}) {
      hasher.add(extra);
    }
  }
  for (const StripBatch& batch : frame.particles.strips.batches) {
    hasher.add_each(batch.material.hash, batch.brightness);
    hasher.add(batch.vertices);
  }
  for (const ParticleLight& light : frame.particles.lights) {
    hasher.add_each(light.position, light.range, light.color, light.intensity);
  }
  for (const TextDraw& text : frame.texts) {
    hasher.add_each(text.color, text.transform);
    // Where a glyph lies in the atlas depends on what other texts say.
    for (const GlyphQuad& glyph : text.glyphs) {
      hasher.add_each(glyph.top_left, glyph.bottom_right);
    }
  }
  for (const Voice& voice : frame.voices) {
    hasher.add_each(voice.sound.hash, voice.time, voice.repeats, voice.is_2d, voice.gain,
                    voice.speed, voice.position);
  }
  for (const MapIcon& icon : frame.icons) {
    hasher.add_each(icon.position, icon.rotation);
  }
  return hasher.hash;
}

}  // namespace kiln
