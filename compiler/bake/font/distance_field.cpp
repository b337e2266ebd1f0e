#include "bake/font/distance_field.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

OutlinePoint operator-(OutlinePoint a, OutlinePoint b) {
  return {a.x - b.x, a.y - b.y};
}

double dot(OutlinePoint a, OutlinePoint b) {
  return a.x * b.x + a.y * b.y;
}

double cross(OutlinePoint a, OutlinePoint b) {
  return a.x * b.y - a.y * b.x;
}

OutlinePoint point_along(const OutlineEdge& edge, double part) {
  const OutlinePoint run = edge.to - edge.from;
  return {edge.from.x + run.x * part, edge.from.y + run.y * part};
}

bool spans_height(const OutlineEdge& edge, double y) {
  return (edge.from.y <= y) != (edge.to.y <= y);
}

bool is_inside(const Outline& outline, OutlinePoint point) {
  int winding = 0;
  for (const OutlineEdge& edge : outline) {
    if (spans_height(edge, point.y) &&
        point_along(edge, (point.y - edge.from.y) / (edge.to.y - edge.from.y)).x > point.x) {
      winding += edge.to.y > edge.from.y ? 1 : -1;
    }
  }
  return winding != 0;
}

/// Where other edges meet `edge`, as ascending parts of its length from 0 to 1.
std::vector<double> find_cuts(const OutlineEdge& edge, const Outline& outline) {
  constexpr double slack = 1e-9;
  const OutlinePoint run = edge.to - edge.from;
  std::vector<double> cuts{0, 1};
  for (const OutlineEdge& other : outline) {
    const OutlinePoint other_run = other.to - other.from;
    const double turn = cross(run, other_run);
    if (turn == 0) {
      continue;
    }
    const double here = cross(other.from - edge.from, other_run) / turn;
    const double there = cross(other.from - edge.from, run) / turn;
    if (here > slack && here < 1 - slack && there > -slack && there < 1 + slack) {
      cuts.push_back(here);
    }
  }
  std::sort(cuts.begin(), cuts.end());
  cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
  return cuts;
}

bool borders_ink(const OutlineEdge& edge, const Outline& outline) {
  const OutlinePoint run = edge.to - edge.from;
  const double step = 1e-4 / std::sqrt(dot(run, run));
  const OutlinePoint middle = point_along(edge, 0.5);
  return is_inside(outline, middle - OutlinePoint{run.y * step, -run.x * step}) !=
         is_inside(outline, middle - OutlinePoint{-run.y * step, run.x * step});
}

/// Accents and the strokes of a variable font overlap. An edge buried in ink would show as a seam.
Outline without_buried_edges(const Outline& outline) {
  // Real glyphs have a few crossings. A scribble has so many that testing each would take hours.
  const std::size_t most_pieces = outline.size() * 4;
  Outline pieces;
  for (const OutlineEdge& edge : outline) {
    const std::vector<double> cuts = find_cuts(edge, outline);
    for (std::size_t index = 1; index < cuts.size(); ++index) {
      pieces.push_back({point_along(edge, cuts[index - 1]), point_along(edge, cuts[index])});
    }
    if (pieces.size() > most_pieces) {
      return outline;
    }
  }
  std::erase_if(pieces, [&](const OutlineEdge& piece) {
    return dot(piece.to - piece.from, piece.to - piece.from) == 0 || !borders_ink(piece, outline);
  });
  return pieces;
}

double squared_distance(const OutlineEdge& edge, OutlinePoint point) {
  const OutlinePoint run = edge.to - edge.from;
  const double part = std::clamp(dot(point - edge.from, run) / dot(run, run), 0.0, 1.0);
  const OutlinePoint gap = point - point_along(edge, part);
  return dot(gap, gap);
}

/// Lowers each of a row's squared distances to that of `edge`, where the edge is within reach.
void approach(const OutlineEdge& edge, OutlinePoint first_centre, double reach,
              std::span<double> row) {
  if (std::min(edge.from.y, edge.to.y) - reach > first_centre.y ||
      std::max(edge.from.y, edge.to.y) + reach < first_centre.y) {
    return;
  }
  const double from = std::min(edge.from.x, edge.to.x) - reach - first_centre.x;
  const double to = std::max(edge.from.x, edge.to.x) + reach - first_centre.x;
  const std::size_t end = std::min(static_cast<std::size_t>(to + 1), row.size());
  for (auto column = static_cast<std::size_t>(std::max(from, 0.0)); column < end; ++column) {
    const OutlinePoint centre{first_centre.x + static_cast<double>(column), first_centre.y};
    row[column] = std::min(row[column], squared_distance(edge, centre));
  }
}

}  // namespace

FieldBox field_box(const Outline& outline, std::uint32_t spread) {
  if (outline.empty()) {
    return {};
  }
  OutlinePoint low = outline.front().from;
  OutlinePoint high = low;
  for (const OutlineEdge& edge : outline) {
    low = {std::min(low.x, edge.to.x), std::min(low.y, edge.to.y)};
    high = {std::max(high.x, edge.to.x), std::max(high.y, edge.to.y)};
  }
  return {static_cast<std::int32_t>(std::floor(low.x) - spread),
          static_cast<std::int32_t>(std::ceil(high.y) + spread),
          static_cast<std::uint32_t>(std::ceil(high.x) - std::floor(low.x)) + 2 * spread,
          static_cast<std::uint32_t>(std::ceil(high.y) - std::floor(low.y)) + 2 * spread};
}

void draw_field(const Outline& outline, const FieldBox& box, std::uint32_t spread,
                std::span<std::byte> pixels, std::size_t stride) {
  const Outline border = without_buried_edges(outline);
  const double reach = spread;
  std::vector<double> squares;
  Outline crossing;
  for (std::uint32_t row = 0; row < box.height; ++row) {
    OutlinePoint centre{box.left + 0.5, box.top - 0.5 - row};
    squares.assign(box.width, reach * reach);
    for (const OutlineEdge& edge : border) {
      approach(edge, centre, reach, squares);
    }
    crossing.clear();
    std::copy_if(outline.begin(), outline.end(), std::back_inserter(crossing),
                 [&](const OutlineEdge& edge) { return spans_height(edge, centre.y); });
    for (std::uint32_t column = 0; column < box.width; ++column, centre.x += 1) {
      const double depth = std::sqrt(squares[column]) * (is_inside(crossing, centre) ? 1 : -1);
      pixels[row * stride + column] =
          static_cast<std::byte>(static_cast<int>(128 + depth / reach * 127.5));
    }
  }
}

}  // namespace kiln
