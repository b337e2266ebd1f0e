// Plays imported effects, and finds their particles where Unity's would be, with X negated.
#include <array>

#include "unity/prefabs.h"

namespace kiln::test {
namespace {

const std::string one_particle =
    "EmissionModule: {enabled: 1, m_Bursts: [{countCurve: {scalar: 1}}]}, ";
const std::string at_speed_one = "InitialModule: {startSpeed: {scalar: 1}}";
const std::string at_rest = "InitialModule: {startSpeed: {scalar: 0}}, ";
const std::string turned_to_x = "m_LocalRotation: {x: 0, y: 0.7071068, z: 0, w: 0.7071068}";

/// Checks where the first particle of `fx` is after a second, in Unity's space.
void check_place(const std::vector<GameObject>& objects, const std::array<double, 3>& expected) {
  const UnityProject project(objects);
  const std::string written = project.systems();
  INFO(written);
  const Json position = run_kiln({"simulate", project.files.path("out"), "Fx", "--time", "1",
                                  "--particles", "--format", "json"})
                            .json()["systems"]["fx"]["particles"][0]["position"];
  for (std::size_t axis = 0; axis < 3; ++axis) {
    CHECK(position[axis].number() * (axis == 0 ? -1 : 1) ==
          doctest::Approx(expected[axis]).epsilon(0.02));
  }
}

TEST_CASE("particles leave along Unity's +Z, whichever axes their system is given") {
  for (const std::string renderer : {"", "m_RenderAlignment: 2"}) {
    check_place({{one_particle + at_speed_one, "", renderer}}, {0, 0, 1});
    check_place({{one_particle + at_speed_one, upright, renderer}}, {0, 1, 0});
    check_place({{one_particle + at_speed_one, turned_to_x, renderer}}, {1, 0, 0});
    // About Z first, which leaves the axis as it is, and then down by 30 degrees.
    check_place(
        {{one_particle + at_speed_one +
              ", ShapeModule: {enabled: 1, angle: 0, radius: {value: 0}, m_Position: {x: 2, "
              "y: 3}, m_Rotation: {x: 30, y: 90, z: 45}}",
          "", renderer}},
        {2.866, 2.5, 0});
  }
}

TEST_CASE("an edge emits along Unity's +Y") {
  check_place(
      {{one_particle + at_speed_one + ", ShapeModule: {enabled: 1, type: 12, radius: {value: 0}}"}},
      {0, 1, 0});
}

TEST_CASE("an arc starts at Unity's +X") {
  check_place({{one_particle + at_speed_one +
                ", ShapeModule: {enabled: 1, type: 10, radiusThickness: 0, arc: {value: 0.1}}"}},
              {2, 0, 0});
}

TEST_CASE("velocity follows the system's axes or the world's") {
  const std::string velocity =
      one_particle + at_rest +
      "VelocityModule: {enabled: 1, x: {scalar: 1}, y: {scalar: 2}, z: {scalar: 3}";
  check_place({{velocity + "}", upright}}, {1, 3, -2});
  check_place({{velocity + ", inWorldSpace: 1}", upright}}, {1, 2, 3});
}

TEST_CASE("an orbit is in radians, and turns from Z to X") {
  check_place({{one_particle + at_rest +
                "ShapeModule: {enabled: 1, radius: {value: 0}, m_Position: {z: 1}}, "
                "VelocityModule: {enabled: 1, orbitalY: {scalar: 1.5707964}}"}},
              {1, 0, 0});
}

TEST_CASE("plain game objects are folded in, and the root's position is left out") {
  const GameObject root{"", turned_to_x + ", m_LocalPosition: {x: 50}", "", "root", 20};
  const GameObject child{
      one_particle + at_speed_one, "m_LocalPosition: {x: 1, y: 2}", "", "fx", 10, 21};
  check_place({root, child}, {1, 2, -1});
  CHECK(UnityProject({root, child}).dump()["Fx"]["Systems"].size() == 1);
}

TEST_CASE("a parent's scale moves a system that does not take it") {
  check_place({{"", "m_LocalScale: {x: 1, y: 3, z: 2}", "", "root", 20},
               {"scalingMode: 1, " + one_particle + at_speed_one, "m_LocalPosition: {y: 1}", "",
                "fx", 10, 21}},
              {0, 3, 1});
}

TEST_CASE("a collision plane is where its transform is") {
  check_place({{one_particle + at_speed_one +
                ", CollisionModule: {enabled: 1, m_Planes: [{fileID: 21}], radiusScale: 0}"},
               {"", upright + ", m_LocalPosition: {z: 0.25}", "", "wall", 20, 11}},
              {0, 0, -0.5});
}

TEST_CASE("a billboard turns clockwise, in radians") {
  CHECK(
      imported("InitialModule: {startRotation: {scalar: 1.5707964}}, RotationModule: {enabled: 1, "
               "curve: {minMaxState: 3, minScalar: 0, scalar: 3.1415927}}") ==
      "StartRotation: -90 RotationOverLifetime: {Z: {Min: -180, Max: 0}}");
}

TEST_CASE("a mesh's angles are put in our order") {
  const std::string mesh =
      "m_RenderMode: 4, m_RenderAlignment: 1, m_Mesh: {fileID: 10202, guid: "
      "0000000000000000e000000000000000}";
  const std::string flat = "InitialModule: {rotation3D: 1, startRotationX: {scalar: 1.5707964}";
  CHECK(mentions(imported(flat + ", startRotation: {scalar: 0.5235988}}", mesh),
                 "StartRotationX: 90 StartRotationY: 30 Renderer"));
  CHECK(
      mentions(imported(flat + "}, RotationModule: {enabled: 1, curve: {scalar: 0.5235988}}", mesh),
               "StartRotationX: 90 RotationOverLifetime: {SeparateAxes: true, Y: 30}"));
}

}  // namespace
}  // namespace kiln::test
