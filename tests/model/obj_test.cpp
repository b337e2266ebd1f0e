// What sound OBJ files become.
#include <doctest/doctest.h>
#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "math/vector.h"
#include "support/model_project.h"

namespace kiln::test {
namespace {

/// The area of the triangles, all of which must face +Z.
float front_area(const std::vector<Corner>& corners) {
  float area = 0;
  for (std::size_t at = 0; at < corners.size(); at += 3) {
    const Vector3 a = corners[at].position;
    const float twice = cross(corners[at + 1].position - a, corners[at + 2].position - a).z;
    CHECK(twice > -1e-4F);
    area += twice / 2;
  }
  return area;
}

TEST_CASE("an OBJ bakes alike however it was saved") {
  ModelProject clean("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  for (const char* text : {"\xEF\xBB\xBFv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nf 1 2 3",
                           "v 0 0 0\rv +1.0 0 1e-60\rv\t0 1e0 0 # top\rf -3 -2 -1 \r",
                           "# C:\\art\\\nv 0 0 0 1\nv 1 0 0\n  v 0 1 0\nf 1// \\\n 2// 3//\n"}) {
    ModelProject other("a.obj", text);
    CHECK(other.model().meshes()[0].vertices().bytes().hash ==
          clean.model().meshes()[0].vertices().bytes().hash);
  }
}

TEST_CASE("a concave face is covered exactly, from whichever corner it starts") {
  for (int start = 0; start < 8; ++start) {
    std::string text = "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf";
    for (int corner = 0; corner < 8; ++corner) {
      text += fmt::format(" {}", (start + corner) % 8 + 1);
    }
    CHECK(front_area(ModelProject("u.obj", text).draw()) == doctest::Approx(7).epsilon(0.001));
  }
}

TEST_CASE("a face may have over 255 corners") {
  std::string text;
  std::string face = "f";
  for (int corner = 1; corner <= 300; ++corner) {
    const double angle = corner * std::numbers::pi / 150;
    text += fmt::format("v {} {} 0\n", std::cos(angle), std::sin(angle));
    face += fmt::format(" {}", corner);
  }
  ModelProject disc("disc.obj", text + face);
  CHECK(disc.model().triangles() == 298);
  CHECK(front_area(disc.draw()) == doctest::Approx(std::numbers::pi).epsilon(0.001));
}

TEST_CASE("smoothing groups decide whether an edge is hard") {
  const std::string roof = "v 0 0 0\nv 0 0 1\nv 1 -1 0\nv -1 -1 0\nf 1 2 3\nf 2 1 4\n";
  CHECK(ModelProject("roof.obj", "s off\n" + roof).model().vertices() == 6);
  ModelProject smooth("roof.obj", "s 1\n" + roof);
  CHECK(smooth.model().vertices() == 4);
  for (const Corner& corner : smooth.draw()) {
    CHECK(is_near(corner.normal, {0, 1, 0}) == is_near(corner.position * Vector3{1, 1, 0}, {}));
  }
}

TEST_CASE("colours and normals are kept, and V is turned to run downwards") {
  ModelProject project("a.obj",
                       "v 0 0 0 1 0 0\nv 1 0 0\nv 0 1 0\nvt 0.5 0.25\nvn 2 0 0\nf 1/1/1 2 3\n");
  const std::vector<Corner> corners = project.draw();
  CHECK(corners[0].uv.y == 0.75F);
  CHECK(corners[0].color.y == 0);
  CHECK(corners[1].color.y == 1);
  CHECK(corners[0].normal == Vector3{1, 0, 0});
  CHECK(corners[1].normal == Vector3{0, 0, 1});
}

TEST_CASE("objects become sockets, and materials come from a library with spaces in its name") {
  ModelProject project("art/a.obj",
                       "mtllib my paints.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\no Caf\xE9\n"
                       "usemtl red\nf 1 2 3\nusemtl glass\nf 1 2 3\nusemtl red\nf 3 2 1\n");
  CHECK(project.problem()["message"].text() ==
        "`art/a.obj`: its material library `my paints.mtl` is missing (used by `It`)");
  project.sandbox().write("art/my paints.mtl", "newmtl glass\nd 0.5\nnewmtl red\nKd 1 0 0\n");
  CHECK(project.sandbox().check().size() == 0);

  const content::BakedModel model = project.model();
  CHECK(model.sockets()[0] == "Café");
  REQUIRE(model.meshes().size() == 2);
  CHECK(model.meshes()[0].lods()[0].index_count() == 6);
  CHECK(model.materials()[model.meshes()[0].material()].base_color().x == 1);
  CHECK(model.materials()[model.meshes()[1].material()].alpha_mode() ==
        content::ModelAlphaMode::blend);
}

}  // namespace
}  // namespace kiln::test
