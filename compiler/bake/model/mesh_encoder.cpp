#include "bake/model/mesh_encoder.h"

#include <cstring>
#include <functional>

#include "animation/vertices.h"

namespace kiln::model {
namespace {

using content::VertexFormat;
using content::VertexSemantic;
using Unorm16x4 = std::array<std::uint16_t, 4>;
using Snorm8x4 = std::array<std::int8_t, 4>;

std::uint16_t unorm16(float value) {
  return static_cast<std::uint16_t>(std::floor(std::clamp(value, 0.0F, 1.0F) * UINT16_MAX + 0.5F));
}

Snorm8x4 encode_direction(Vector3 unit, float w = 0) {
  const auto snorm8 = [](float value) {
    return static_cast<std::int8_t>(std::floor(value * INT8_MAX + 0.5F));
  };
  return {snorm8(unit.x), snorm8(unit.y), snorm8(unit.z), snorm8(w)};
}

/// The largest weight, which is first, takes up the rounding, so that they sum to exactly one.
Unorm16x4 encode_weights(const Weights& weights) {
  Unorm16x4 stored{0, unorm16(weights[1]), unorm16(weights[2]), unorm16(weights[3])};
  stored[0] = static_cast<std::uint16_t>(UINT16_MAX - stored[1] - stored[2] - stored[3]);
  return stored;
}

/// Interleaves attributes into one buffer.
class StreamWriter {
 public:
  explicit StreamWriter(std::size_t vertex_count) : vertex_count_(vertex_count) {}

  /// Adds `values`, if there are any, each as `encode` turns it into `format`. They must last
  /// until `finish`.
  template <class T, class Encode = std::identity>
  void add(VertexSemantic semantic, VertexFormat format, const std::vector<T>& values,
           Encode encode = {}) {
    if (values.empty()) {
      return;
    }
    draft::VertexAttribute& attribute = stream_.attributes.emplace_back();
    attribute.semantic = semantic;
    attribute.format = format;
    attribute.offset = stream_.stride;
    stream_.stride += animation::format_size(format);
    writers_.emplace_back([&values, encode](std::byte* out, std::size_t stride) {
      for (std::size_t vertex = 0; vertex < values.size(); ++vertex) {
        const auto stored = encode(values[vertex]);
        std::memcpy(out + vertex * stride, &stored, sizeof stored);
      }
    });
  }

  draft::VertexStream finish(BakeContext& context) {
    std::vector<std::byte> bytes(vertex_count_ * stream_.stride);
    for (std::size_t index = 0; index < writers_.size(); ++index) {
      writers_[index](&bytes[stream_.attributes[index].offset], stream_.stride);
    }
    stream_.bytes = bytes.empty() ? Blob{} : context.add_blob(std::move(bytes));
    return std::move(stream_);
  }

 private:
  std::size_t vertex_count_;
  draft::VertexStream stream_;
  std::vector<std::function<void(std::byte*, std::size_t)>> writers_;
};

void add_positions(StreamWriter& writer, const RawPrimitive& primitive,
                   const std::optional<Box>& grid, draft::ModelMesh& out) {
  if (!grid) {
    writer.add(VertexSemantic::position, VertexFormat::float3, primitive.positions);
    return;
  }
  out.position_offset = grid->least;
  out.position_scale = grid->most - grid->least;
  writer.add(VertexSemantic::position, VertexFormat::unorm16x4, primitive.positions,
             [origin = out.position_offset, size = out.position_scale](Vector3 position) {
               const auto axis = [](float along, float whole) {
                 return unorm16(whole > 0 ? along / whole : 0);
               };
               const Vector3 along = position - origin;
               return Unorm16x4{axis(along.x, size.x), axis(along.y, size.y), axis(along.z, size.z),
                                UINT16_MAX};
             });
}

void add_surface(StreamWriter& writer, const RawPrimitive& primitive) {
  writer.add(VertexSemantic::normal, VertexFormat::snorm8x4, primitive.normals,
             [](Vector3 normal) { return encode_direction(normal); });
  writer.add(VertexSemantic::tangent, VertexFormat::snorm8x4, primitive.tangents,
             [](Vector4 tangent) {
               return encode_direction(normalized({tangent.x, tangent.y, tangent.z}, {1, 0, 0}),
                                       tangent.w < 0 ? -1 : 1);
             });
  writer.add(VertexSemantic::uv0, VertexFormat::float2, primitive.uvs[0]);
  writer.add(VertexSemantic::uv1, VertexFormat::float2, primitive.uvs[1]);
  writer.add(VertexSemantic::color, VertexFormat::unorm16x4, primitive.colors, [](Vector4 color) {
    return Unorm16x4{unorm16(color.x), unorm16(color.y), unorm16(color.z), unorm16(color.w)};
  });
}

void add_influences(StreamWriter& writer, const RawPrimitive& primitive, std::uint32_t joints) {
  if (joints > UINT8_MAX + 1) {
    writer.add(VertexSemantic::joints, VertexFormat::uint16x4, primitive.joints);
  } else {
    writer.add(VertexSemantic::joints, VertexFormat::uint8x4, primitive.joints, [](Joints wide) {
      std::array<std::uint8_t, 4> narrow{};
      std::ranges::copy(wide, narrow.begin());
      return narrow;
    });
  }
  writer.add(VertexSemantic::weights, VertexFormat::unorm16x4, primitive.weights, encode_weights);
}

/// Every level of detail, one after another.
template <class Index>
void add_indices(const RawPrimitive& primitive, BakeContext& context, draft::ModelMesh& out) {
  std::vector<std::byte> bytes;
  const auto add_level = [&](const std::vector<std::uint32_t>& indices, float error) {
    const std::size_t first = bytes.size() / sizeof(Index);
    draft::MeshLod& lod = out.lods.emplace_back();
    lod.first_index = static_cast<std::uint32_t>(first);
    lod.index_count = static_cast<std::uint32_t>(indices.size());
    lod.error = error;
    bytes.resize(bytes.size() + indices.size() * sizeof(Index));
    for (std::size_t at = 0; at < indices.size(); ++at) {
      const auto index = static_cast<Index>(indices[at]);
      std::memcpy(&bytes[(first + at) * sizeof index], &index, sizeof index);
    }
  };
  add_level(primitive.indices, 0);
  for (const RawLod& lod : primitive.lods) {
    add_level(lod.indices, lod.error);
  }
  out.index_type = sizeof(Index) == 2 ? content::IndexType::uint16 : content::IndexType::uint32;
  out.indices = context.add_blob(std::move(bytes));
}

draft::ModelMesh encode_primitive(const RawMesh& mesh, const RawPrimitive& primitive,
                                  const std::optional<Box>& grid, BakeContext& context) {
  draft::ModelMesh out;
  out.material = primitive.material.value_or(0);
  out.vertex_count = static_cast<std::uint32_t>(primitive.positions.size());
  out.joint_count = joint_count(primitive);
  StreamWriter vertices(out.vertex_count);
  add_positions(vertices, primitive, grid, out);
  add_surface(vertices, primitive);
  add_influences(vertices, primitive, out.joint_count);
  out.vertices = vertices.finish(context);

  // The index 0xFFFF restarts a primitive on some GPUs, so no vertex may have it.
  if (out.vertex_count <= UINT16_MAX) {
    add_indices<std::uint16_t>(primitive, context, out);
  } else {
    add_indices<std::uint32_t>(primitive, context, out);
  }

  for (std::size_t index = 0; index < primitive.morph_targets.size(); ++index) {
    const RawMorphTarget& target = primitive.morph_targets[index];
    StreamWriter deltas(out.vertex_count);
    deltas.add(VertexSemantic::position, VertexFormat::float3, target.positions);
    deltas.add(VertexSemantic::normal, VertexFormat::float3, target.normals);
    deltas.add(VertexSemantic::tangent, VertexFormat::float3, target.tangents);
    draft::MorphTarget& baked = out.morph_targets.emplace_back();
    baked.name = mesh.morph_target_names[index];
    baked.deltas = deltas.finish(context);
  }
  return out;
}

}  // namespace

draft::ModelBounds Box::bounds() const {
  draft::ModelBounds out;
  if (least.x <= most.x) {
    out.min = least + Vector3{};  // Adding zero turns -0 into 0.
    out.max = most + Vector3{};
  }
  return out;
}

std::uint32_t joint_count(const RawPrimitive& primitive) {
  std::uint32_t count = 0;
  for (const Joints& joints : primitive.joints) {
    count = std::max(count, std::ranges::max(joints) + 1U);
  }
  return count;
}

std::vector<draft::ModelMesh> encode_mesh(const RawMesh& mesh, float stretch,
                                          BakeContext& context) {
  Box whole;
  std::vector<Box> boxes;
  for (const RawPrimitive& primitive : mesh.primitives) {
    Box& box = boxes.emplace_back();
    for (const Vector3 position : primitive.positions) {
      box.add(position);
    }
    whole.add(box.least);
    whole.add(box.most);
  }
  const Vector3 size = whole.most - whole.least;
  const float error = std::max({size.x, size.y, size.z}) * stretch / UINT16_MAX / 2;
  const std::optional<Box> grid = error <= max_position_error ? std::optional(whole) : std::nullopt;

  std::vector<draft::ModelMesh> meshes;
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    meshes.push_back(encode_primitive(mesh, mesh.primitives[index], grid, context));
    meshes.back().bounds = boxes[index].bounds();
  }
  return meshes;
}

}  // namespace kiln::model
