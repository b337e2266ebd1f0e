// Reads a baked mesh's buffers on the CPU, as a GPU would.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "kiln/content/models.h"

namespace kiln::animation {

/// The bytes of one value.
std::uint32_t format_size(content::VertexFormat format);
/// The bytes of one index.
std::uint32_t index_size(content::IndexType type);

/// Entry `at` of an index buffer.
std::uint32_t read_index(content::IndexType type, std::span<const std::byte> indices,
                         std::size_t at);

/// One attribute of every vertex.
struct AttributeReader {
  content::VertexFormat format{};
  const std::byte* first = nullptr;
  std::size_t stride = 0;

  /// Components that the format lacks are zero. Positions still need their scale and offset.
  Vector4 operator[](std::size_t vertex) const;
};

/// Nothing if the stream, whose blob is `bytes`, has no such attribute.
std::optional<AttributeReader> find_attribute(content::VertexStream stream,
                                              std::span<const std::byte> bytes,
                                              content::VertexSemantic semantic);

}  // namespace kiln::animation
