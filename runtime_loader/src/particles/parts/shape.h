// The part of a system that decides where particles are born, and how they leave.
#pragma once

#include "particles/tables.h"

namespace kiln::particles {

enum class Form : std::uint32_t { point, cone, sphere, circle, donut, box, frame, edge, mesh };
enum class ArcMode : std::uint32_t { random, loop, ping_pong, burst_spread };

/// The points of a box whose distance from its centre, along each axis, is between two bounds.
struct Slab {
  Vector3 inner;
  Vector3 outer;
  float before = 0;  ///< The share of births that go to earlier slabs.
};

/// The stretch of a turn, or of an edge, that emits.
struct Arc {
  float turns = 0;
  ArcMode mode = ArcMode::random;
  float spread = 0;  ///< Places are multiples of this share, unless it is 0.
  Value speed;
};

/// Forms share fields, so that a hemisphere is a sphere and a rectangle is a flat box.
struct Shape {
  Form form = Form::point;
  float radius = 0;
  float hollow = 0;  ///< The share of the area or volume that does not emit.
  float sine = 0;    ///< Of a cone's angle.
  float cosine = 0;
  float slant = 0;   ///< The length of the side of a cone's volume.
  float lowest = 0;  ///< The least height on a unit sphere.
  float tube = 0;    ///< The radius of a donut's tube.
  float normal_offset = 0;
  Vector3 extent;             ///< Of a box.
  std::array<Slab, 3> slabs;  ///< A frame is a box's shell or edges, cut into these.
  Arc arc;
  Matrix matrix;   ///< For positions.
  Matrix heading;  ///< For directions.
  float random_direction = 0;
  float spherical_direction = 0;
  float random_position = 0;
  Flag aligns = 0;
};

struct ShapePart {
  Shape shape;
  Value start_speed;
};

class SystemCompiler;
struct Program;

void compile_shape(SystemCompiler& compiler);
/// Whether this part of system `index`, which may be hostile, is safe to run.
bool has_sound_shape(const Program& program, std::uint32_t index);

}  // namespace kiln::particles
