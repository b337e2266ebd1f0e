#include "animation/vertices.h"

#include <algorithm>
#include <array>

namespace kiln::animation {
namespace {

using content::VertexFormat;

template <class Component>
Vector4 read_four(const std::byte* at, float one) {
  const auto stored = layout::load<std::array<Component, 4>>(at);
  const auto read = [&](std::size_t index) {
    return std::max(static_cast<float>(stored[index]) / one, -1.0F);
  };
  return {read(0), read(1), read(2), read(3)};
}

}  // namespace

std::uint32_t format_size(VertexFormat format) {
  switch (format) {
    case VertexFormat::snorm8x4:
    case VertexFormat::uint8x4:
      return 4;
    case VertexFormat::float2:
    case VertexFormat::unorm16x4:
    case VertexFormat::uint16x4:
      return 8;
    case VertexFormat::float3:
      return 12;
  }
  return 0;
}

std::uint32_t index_size(content::IndexType type) {
  return type == content::IndexType::uint16 ? 2 : 4;
}

std::uint32_t read_index(content::IndexType type, std::span<const std::byte> indices,
                         std::size_t at) {
  return type == content::IndexType::uint16 ? layout::load<std::uint16_t>(&indices[at * 2])
                                            : layout::load<std::uint32_t>(&indices[at * 4]);
}

Vector4 AttributeReader::operator[](std::size_t vertex) const {
  const std::byte* at = first + vertex * stride;
  switch (format) {
    case VertexFormat::float2: {
      const auto value = layout::load<Vector2>(at);
      return {value.x, value.y};
    }
    case VertexFormat::float3: {
      const auto value = layout::load<Vector3>(at);
      return {value.x, value.y, value.z};
    }
    case VertexFormat::snorm8x4:
      return read_four<std::int8_t>(at, INT8_MAX);
    case VertexFormat::unorm16x4:
      return read_four<std::uint16_t>(at, UINT16_MAX);
    case VertexFormat::uint8x4:
      return read_four<std::uint8_t>(at, 1);
    case VertexFormat::uint16x4:
      return read_four<std::uint16_t>(at, 1);
  }
  return {};
}

std::optional<AttributeReader> find_attribute(content::VertexStream stream,
                                              std::span<const std::byte> bytes,
                                              content::VertexSemantic semantic) {
  for (const content::VertexAttribute attribute : stream.attributes()) {
    if (attribute.semantic() == semantic) {
      return AttributeReader{attribute.format(), bytes.data() + attribute.offset(),
                             stream.stride()};
    }
  }
  return std::nullopt;
}

}  // namespace kiln::animation
