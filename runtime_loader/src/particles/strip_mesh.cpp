#include "particles/strip_mesh.h"

#include <cmath>
#include <limits>
#include <utility>

#include "math/transform.h"

namespace kiln::particles {
namespace {

constexpr float huge = std::numeric_limits<float>::max();
constexpr Bounds no_bounds{{huge, huge, huge}, {-huge, -huge, -huge}};

/// Measures the line, and drops each point that lies on the one before, as it has no direction.
/// `keep(from, to)` is told where each of the others goes.
template <class Keep>
std::span<StripPoint> measured(std::span<StripPoint> line, Keep keep) {
  constexpr float least_gap = 1e-6F;
  if (line.empty()) {
    return line;
  }
  StripPoint last{line[0].position};
  line[0] = last;
  std::size_t kept = 1;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const float gap = length(line[index].position - last.position);
    if (gap > least_gap && gap <= huge) {
      last = {line[index].position, last.distance + gap};
      keep(index, kept);
      line[kept++] = last;
    }
  }
  return line.first(kept);
}

}  // namespace

StripMesh::StripMesh(const Kernels& kernels, StripBlock* block, StripVertex* out,
                     const std::optional<Viewpoint>& viewpoint)
    : kernels_(kernels), block_(block), first_(out), canvas_{.next = out, .bounds = no_bounds} {
  if (viewpoint && viewpoint->field_of_view > 0) {
    canvas_.facing = StripCanvas::Facing::point;
    canvas_.eye = viewpoint->position;
  } else if (viewpoint) {
    canvas_.facing = StripCanvas::Facing::direction;
    canvas_.eye = rotate(viewpoint->rotation, {0, 0, 1});
  }
}

void StripMesh::begin(const Job& job, const StripStyle& style, float slide) {
  job_ = job;
  block_->style = &style;
  block_->slide = slide;
}

void StripMesh::add(std::span<StripPoint> line, std::uint32_t seed, const StripLook& look) {
  gather(measured(line, [](std::size_t, std::size_t) {}), seed,
         [look](std::size_t) { return look; });
}

void StripMesh::add(std::span<StripPoint> line, std::uint32_t seed, std::span<StripLook> looks) {
  gather(measured(line, [=](std::size_t from, std::size_t to) { looks[to] = looks[from]; }), seed,
         [=](std::size_t index) { return looks[index]; });
}

void StripMesh::end() {
  if (block_->count > 0) {
    kernels_.mesh_strips(job_, *block_, canvas_);
    block_->count = 0;
    block_->piece_count = 0;
  }
}

Bounds StripMesh::take_bounds() {
  return std::exchange(canvas_.bounds, no_bounds);
}

void StripMesh::set_position(std::size_t slot, Vector3 position) {
  block_->position[0][slot] = position.x;
  block_->position[1][slot] = position.y;
  block_->position[2][slot] = position.z;
}

template <class LookOf>
void StripMesh::gather(std::span<const StripPoint> line, std::uint32_t seed, LookOf look_of) {
  if (line.size() < 2) {
    return;
  }
  const StripStroke stroke{seed, static_cast<std::uint32_t>(line.size()), line.back().distance};
  for (std::uint32_t next = 0; next < stroke.points;) {
    const auto room = static_cast<std::uint32_t>(StripBlock::most - block_->count);
    const std::uint32_t count = std::min(room, stroke.points - next);
    block_->pieces[block_->piece_count++] = {stroke, next, count};
    if (next > 0) {
      set_position(0, line[next - 1].position);
    }
    std::size_t at = block_->count;
    for (const std::uint32_t stop = next + count; next < stop; ++next, ++at) {
      const StripLook look = look_of(next);
      set_position(at + 1, line[next].position);
      block_->distance[at] = line[next].distance;
      block_->width[at] = look.width;
      block_->color[0][at] = look.color.r;
      block_->color[1][at] = look.color.g;
      block_->color[2][at] = look.color.b;
      block_->color[3][at] = look.color.a;
    }
    block_->count = at;
    if (next < stroke.points) {
      set_position(at + 1, line[next].position);
    }
    if (count == room) {
      end();
    }
  }
}

}  // namespace kiln::particles
