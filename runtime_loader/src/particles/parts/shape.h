// The part of a system that decides where particles are born, and how they leave.
#pragma once

#include "particles/tables.h"

namespace kiln::particles {

enum class Form : std::uint32_t { point, cone, sphere, circle, box };

/// Forms share fields, so that a hemisphere is a sphere and a rectangle is a flat box.
struct Shape {
  Form form = Form::point;
  float radius = 0;
  float hollow = 0;  ///< The share of the area or volume that does not emit.
  float arc = 0;     ///< In turns.
  float sine = 0;    ///< Of a cone's angle.
  float cosine = 0;
  float length = 0;  ///< Of a cone's volume.
  float lowest = 0;  ///< The least height on a unit sphere.
  Vector3 extent;    ///< Of a box.
  Matrix matrix;     ///< For positions.
  Matrix heading;    ///< For directions.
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
