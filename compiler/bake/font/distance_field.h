// Turns a glyph's outline into a signed distance field. It uses only arithmetic and square roots,
// so every machine writes the same bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace kiln {

/// In pixels from the pen, with +Y up.
struct OutlinePoint {
  double x = 0;
  double y = 0;
};

struct OutlineEdge {
  OutlinePoint from;
  OutlinePoint to;
};

/// Closed contours of straight edges, filled by the non-zero rule. They may overlap.
using Outline = std::vector<OutlineEdge>;

/// Whole pixels around an outline.
struct FieldBox {
  std::int32_t left = 0;
  std::int32_t top = 0;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
};

/// The outline's bounds with `spread` more on each side; empty for an empty outline.
FieldBox field_box(const Outline& outline, std::uint32_t spread);

/// Writes the box's rows from the top, `stride` bytes apart. A byte is the distance from its
/// pixel's centre to the ink's edge: 0 at `spread` outside, and 255 at `spread` inside.
void draw_field(const Outline& outline, const FieldBox& box, std::uint32_t spread,
                std::span<std::byte> pixels, std::size_t stride);

}  // namespace kiln
