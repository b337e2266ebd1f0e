// The solids of a figure, as polygons.
#include "figure.h"
#include "math/functions.h"

namespace kiln::sample {

Vector3 around(double degrees, float radius, float height) {
  const auto [sine, cosine] = math::sine_cosine_degrees(degrees);
  return {static_cast<float>(sine) * radius, height, static_cast<float>(cosine) * radius};
}

void Figure::add_polygon(const Place& place, std::span<const Vector3> corners,
                         std::span<const Vector3> normals, Paint paint) {
  for (std::size_t corner = 2; corner < corners.size(); ++corner) {
    for (const std::size_t offset : {std::size_t{0}, corner - 1, corner}) {
      indices_.push_back(static_cast<std::uint16_t>(vertices_.size() + offset));
    }
  }
  const Vector3 origin =
      (bones_.empty() ? Vector3() : bones_[place.bone].position) + place.position;
  const Quaternion turn = from_euler_degrees(place.degrees);
  const auto [x, y, z] = place.scale;
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    const Vector3 normal = normalized(normals[corner] * Vector3{y * z, x * z, x * y});
    vertices_.push_back({origin + rotate(turn, corners[corner] * place.scale), rotate(turn, normal),
                         paint, place.bone});
  }
}

void Figure::add_face(const Place& place, std::span<const Vector3> corners, Paint paint) {
  // The diagonals give a normal even where two corners of a quad meet.
  const Vector3 normal = cross(corners[2] - corners[0], corners.back() - corners[1]);
  add_polygon(place, corners, std::vector(corners.size(), normalized(normal)), paint);
}

void Figure::add_box(const Place& place, Vector3 size, Paint paint) {
  constexpr Vector3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  for (int face = 0; face < 6; ++face) {
    const float side = face % 2 == 0 ? 0.5F : -0.5F;
    const Vector3 out = axes[face / 2] * size * side;
    const Vector3 across = axes[(face / 2 + 1) % 3] * size * side;
    const Vector3 up = axes[(face / 2 + 2) % 3] * size / 2;
    add_face(place, {{out - across - up, out + across - up, out + across + up, out - across + up}},
             paint);
  }
}

void Figure::add_lathe(const Place& place, const std::vector<Vector2>& outline, int sides,
                       Paint paint, Finish finish) {
  for (std::size_t row = 0; row + 1 < outline.size(); ++row) {
    for (int side = 0; side < sides; ++side) {
      std::vector<Vector3> corners;
      std::vector<Vector3> normals;
      for (const auto& [right, up] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
        const std::size_t at = row + up;
        const double degrees = 360.0 * (side + right) / sides;
        const Vector2 below = outline[at > 0 ? at - 1 : at];
        const Vector2 above = outline[std::min(at + 1, outline.size() - 1)];
        const bool on_axis = outline[at].x == 0;
        if (!on_axis || right == 0) {
          corners.push_back(around(degrees, outline[at].x, outline[at].y));
          normals.push_back(around(degrees, on_axis ? 0 : above.y - below.y, below.x - above.x));
        }
      }
      if (finish == Finish::smooth) {
        add_polygon(place, corners, normals, paint);
      } else {
        add_face(place, corners, paint);
      }
    }
  }
}

void Figure::add_ball(const Place& place, float radius, Paint paint, Finish finish) {
  const int rows = finish == Finish::smooth ? 5 : 3;
  std::vector<Vector2> outline;
  for (int row = 0; row <= rows; ++row) {
    const Vector3 point = around(180.0 * row / rows, radius);
    outline.push_back({point.x, -point.z});
  }
  add_lathe(place, outline, 2 * rows, paint, finish);
}

}  // namespace kiln::sample
