// What is done to any model's geometry: its space, mirrors, tangents, levels of detail and
// precision.
#include <fmt/core.h>

#include <cmath>
#include <numbers>
#include <random>

#include "math/transform.h"
#include "model/inspection.h"
#include "support/gltf.h"

namespace kiln::test {
namespace {

using content::VertexSemantic;

Vector3 direction_of(Vector4 stored) {
  return normalized(Vector3{stored.x, stored.y, stored.z});
}

/// A gentle bowl of 3,200 triangles, 1 m wide.
std::string bowl(std::string_view smoothing) {
  constexpr int side = 41;
  std::string text = fmt::format("s {}\n", smoothing);
  for (int at = 0; at < side * side; ++at) {
    const int row = at / side;
    const double x = at % side / 40.0;
    const double y = row / 40.0;
    text += fmt::format("v {} {} {}\n", x, y, (x * x + y * y) / 4);
    if (x > 0 && y > 0) {
      text += fmt::format("f {} {} -2 -1\n", -side - 1, -side - 2);
    }
  }
  return text;
}

TEST_CASE("Scale and UpAxis reach vertices, bones, skins and clips") {
  ModelProject arm("arm.glb", skinned_arm().glb(), "  Scale: 2\n  UpAxis: Z\n");
  CHECK(is_near(arm.socket_position("hand", arm.pose()), {4, 0, -2}));
  CHECK(is_near(arm.socket_position("hand", arm.pose("Raise", 1)), {0, 0, -6}));
  CHECK(is_near(arm.socket_position("hand", arm.pose("Slide", 1)), {4, 2, -2}));
  CHECK(draws_at(arm.draw("Bend", 0.5F), {2.5F, 0, -4}));

  ModelProject sideways("arm.glb", skinned_arm().glb(), "  UpAxis: X\n");
  CHECK(is_near(sideways.socket_position("hand", sideways.pose()), {-1, 2, 0}));
  expect({"arm.glb", skinned_arm().glb(), "  Scale: 1e30\n"}, "invalid-asset", "beyond 1e12");
}

TEST_CASE("Scale and UpAxis apply to a model's clip files too") {
  ModelProject arm("arm.glb", skinned_arm().glb(),
                   "  Scale: 10\n  UpAxis: Z\n  Clips: {Shift: {Asset: more.glb, Take: Slide}}\n");
  arm.sandbox().write("more.glb", skinned_arm().glb());
  CHECK(is_near(arm.socket_position("hand", arm.pose("Shift", 1)), {20, 10, -10}));
}

TEST_CASE("a mirrored instance faces outwards, under a matrix that does not mirror") {
  GltfWriter file;
  file.add_floats(3, {0, 0, 0, 1, 0, 0, 0, 0, 0});
  file.add_triangle(R"(,"targets":[{"POSITION":0}])");
  file.add("nodes", R"({"mesh":0,"scale":[-1,1,1]})");
  file.add("nodes", R"({"mesh":0,"scale":[1,1,-1],"children":[3]})");
  file.add("nodes", R"({"mesh":0,"scale":[1,1,-1]})");
  file.add_clip("Grow", {{1, "weights", {0, 1}, {0, 1}}});
  ModelProject project("mirror.glb", file.glb());
  const std::vector<Corner> corners = project.draw();
  const std::vector<Matrix> matrices = project.matrices(project.pose());
  REQUIRE(project.model().parts().size() == 4);
  CHECK(project.model().meshes().size() == 2);
  float facing = 0;
  for (std::size_t part = 0; part < 4; ++part) {
    const Matrix& matrix = matrices[project.model().parts()[part].node()];
    CHECK(determinant(matrix) > 0);
    CHECK(is_near(front_of(corners, part * 3),
                  transform_direction(matrix, corners[part * 3].normal)));
    facing += front_of(corners, part * 3).z;
  }
  CHECK(facing == 2);  // Only the one that is mirrored once in Z has turned round.
  CHECK(draws_at(corners, {-1, 0, 0}));
  CHECK(draws_at(project.draw("Grow", 1), {-2, 0, 0}));
}

TEST_CASE("a skin on mirrored bones faces outwards too") {
  const GltfWriter arm = skinned_arm();
  ModelProject plain("arm.glb", arm.glb());
  ModelProject mirrored("arm.gltf", edited(arm.json("arm.bin"), R"("name":"shoulder")",
                                           R"("name":"shoulder","scale":[-1,1,1])"));
  mirrored.sandbox().write("arm.bin", arm.buffer());
  CHECK(is_near(front_of(mirrored.draw()), front_of(plain.draw())));
  CHECK(draws_at(mirrored.draw("Bend", 0.5F), {-1.25F, 2, 0}));
}

TEST_CASE("tangents follow the image, and part where it is mirrored") {
  const std::string wings =
      "v 0 0 0\nv 1 0 0\nv 0 1 0\nv -1 0 0\nvt 0 0\nvt 1 0\nvt 0 1\n"
      "f 1/1 2/2 3/3\nf 1/1 3/3 4/2\n";
  ModelProject plain("a.obj", wings);
  CHECK(corner_values(plain, VertexSemantic::tangent).empty());
  ModelProject asked("a.obj", wings, "  AlwaysTangents: true\n");
  ModelProject mapped("a.obj", "mtllib a.mtl\nusemtl bumpy\n" + wings);
  mapped.sandbox().write("a.mtl", "newmtl bumpy\nnorm n.tga\n");
  mapped.sandbox().write("n.tga", two_pixels);
  for (ModelProject* project : {&asked, &mapped}) {
    CHECK(project->model().vertices() == 6);
    const std::vector<Corner> corners = project->draw();
    const std::vector<Vector4> tangents = corner_values(*project, VertexSemantic::tangent);
    REQUIRE(tangents.size() == 6);
    for (std::size_t at = 0; at < 6; ++at) {
      const Corner* triangle = &corners[at / 3 * 3];
      const float side = triangle[0].position.x + triangle[1].position.x + triangle[2].position.x;
      CHECK(is_near(direction_of(tangents[at]), {side, 0, 0}));
      // glTF's bitangent points up the image.
      CHECK(is_near(cross(corners[at].normal, direction_of(tangents[at])) * tangents[at].w,
                    {0, 1, 0}));
    }
  }
}

TEST_CASE("levels of detail keep the shares that are asked for, smooth or flat") {
  for (const std::string smoothing : {"1", "off"}) {
    CAPTURE(smoothing);
    ModelProject project("bowl.obj", bowl(smoothing), "  Lods: [0.1, 0.5, 0.5, 1]\n");
    const auto lods = project.model().meshes()[0].lods();
    CHECK(project.model().triangles() == 3200);
    REQUIRE(lods.size() == 3);
    CHECK(lods[1].index_count() == doctest::Approx(4800).epsilon(0.05));
    CHECK(lods[2].index_count() == doctest::Approx(960).epsilon(0.05));
    CHECK(lods[2].first_index() == 9600 + lods[1].index_count());
    CHECK(lods[2].error() > lods[1].error());
    CHECK(lods[2].error() < 0.01F);
  }
}

TEST_CASE("every attribute is stored within its stated error") {
  constexpr std::size_t count = 3000;
  std::mt19937 random(1);
  const auto numbers = [&](std::size_t width, float least, float most) {
    std::vector<float> values(count * width);
    for (float& value : values) {
      value = least + (most - least) * static_cast<float>(random() % 1'000'001) / 1e6F;
    }
    return values;
  };
  const std::vector<float> positions = numbers(3, 0, 13);
  const std::vector<float> normals = numbers(3, -1, 1);
  const std::vector<float> colors = numbers(4, 0, 1);
  std::vector<float> names = numbers(2, 0, 100);
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    names[vertex * 2] = static_cast<float>(vertex);
  }
  GltfWriter file;
  file.add_floats(3, positions);
  file.add_floats(3, normals);
  file.add_floats(4, colors);
  file.add_floats(2, names);
  file.add("meshes", R"({"primitives":[{"attributes":)"
                     R"({"POSITION":0,"NORMAL":1,"COLOR_0":2,"TEXCOORD_0":3,"TEXCOORD_1":3}}]})");
  file.add("nodes", R"({"mesh":0})");
  ModelProject project("cloud.glb", file.glb());
  CHECK(project.model().meshes()[0].position_scale().x > 12);  // It is quantised.
  const std::vector<Corner> corners = project.draw();
  const std::vector<Vector4> second_uvs = corner_values(project, VertexSemantic::uv1);
  REQUIRE(second_uvs.size() == count);
  for (std::size_t at = 0; at < count; ++at) {
    const auto vertex = static_cast<std::size_t>(second_uvs[at].x);
    const auto given = [&](const std::vector<float>& values) {
      return Vector3{values[vertex * 3], values[vertex * 3 + 1], values[vertex * 3 + 2]};
    };
    const Vector3 moved = corners[at].position - given(positions);
    REQUIRE(std::max({std::abs(moved.x), std::abs(moved.y), std::abs(moved.z)}) <= 0.0001F);
    REQUIRE(is_near(normalized(corners[at].normal), normalized(given(normals)),
                    0.4F * std::numbers::pi_v<float> / 180));
    REQUIRE(std::abs(corners[at].color.w - colors[vertex * 4 + 3]) <= 0.00003F);
    REQUIRE(second_uvs[at].y == names[vertex * 2 + 1]);
  }
}

}  // namespace
}  // namespace kiln::test
