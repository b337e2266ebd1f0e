#include <doctest/doctest.h>

#include <cmath>

#include "math/functions.h"
#include "math/transform.h"
#include "stage.h"
#include "support/gltf.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

using doctest::Approx;

/// Particles, taken back to where they were born.
std::vector<Particle> at_birth(std::vector<Particle> particles) {
  REQUIRE_FALSE(particles.empty());
  for (Particle& particle : particles) {
    particle.position = particle.position - particle.velocity * particle.age;
  }
  return particles;
}

std::string burst_from(const std::string& shape, int count = 16000) {
  return "a: {MaxParticles: 16000, StartSpeed: 1, Emission: {Bursts: [{Count: " +
         std::to_string(count) + "}]}, Shape: " + shape + "}";
}

std::vector<Particle> born_in(const std::string& shape, int count = 16000) {
  Stage stage(burst_from(shape, count));
  stage.run(1);
  REQUIRE(stage.state().alive == count);
  return at_birth(stage.particles());
}

template <class Test>
double share(const std::vector<Particle>& particles, Test test) {
  const auto passes = [&](const Particle& p) { return test(p.position, p.velocity); };
  return static_cast<double>(std::ranges::count_if(particles, passes)) / particles.size();
}

/// Three standard deviations of a share of 16,000 are at most 0.012.
Approx about(double expected) {
  return Approx(expected).epsilon(0.012 / (1 + expected));
}
bool near(double a, double b) {
  return std::abs(a - b) < 1e-4;
}
float from_axis(Vector3 a) {
  return std::hypot(a.x, a.z);
}

TEST_CASE("a cone is even by area, and spreads with the distance from its axis") {
  const auto cone = born_in("{Type: Cone, Angle: 30, Radius: 2}");
  CHECK(share(cone, [](Vector3 p, Vector3) { return from_axis(p) < 1; }) == about(0.25));
  CHECK(share(cone, [](Vector3 p, Vector3) { return p.x > 0 && p.z > 0; }) == about(0.25));
  CHECK(share(cone, [](Vector3 p, Vector3 v) {
          const double slope = std::tan(30 * math::radians_per_degree) / 2;
          return near(p.y, 0) && near(length(v), 1) && near(v.x / v.y, p.x * slope);
        }) == 1);
}

TEST_CASE("a cone's volume reaches its length") {
  const auto cone = born_in("{Type: ConeVolume, Angle: 0, Length: 4}");
  CHECK(share(cone, [](Vector3 p, Vector3) { return p.y < 4.001; }) == 1);
  CHECK(share(cone, [](Vector3 p, Vector3) { return p.y > 3; }) == about(0.25));
}

TEST_CASE("a sphere is even by volume, and its shell has thickness 0") {
  const auto ball = born_in("{Type: Sphere, Radius: 2}");
  CHECK(share(ball, [](Vector3 p, Vector3) { return length(p) < 1; }) == about(0.125));
  CHECK(share(ball, [](Vector3, Vector3 v) { return v.y > 0.5; }) == about(0.25));
  CHECK(share(born_in("{Type: Hemisphere, Radius: 2, RadiusThickness: 0}"),
              [](Vector3 p, Vector3 v) { return near(dot(p, v), 2) && v.y >= 0; }) == 1);
}

TEST_CASE("an arc runs from +X towards -Z") {
  CHECK(share(born_in("{Type: Circle, Arc: 90, RadiusThickness: 0}"), [](Vector3 p, Vector3 v) {
          return near(length(p), 1) && v.x >= 0 && v.z <= 0 && v.y == 0;
        }) == 1);
}

TEST_CASE("boxes, rectangles and edges take the shape's transform") {
  const auto box = born_in("{Type: Box, Scale: [2, 4, 0], Position: [10, 0, 0]}");
  CHECK(share(box, [](Vector3 p, Vector3 v) {
          return std::abs(p.x - 10) <= 1 && std::abs(p.y) < 2.001 && p.z == 0 && near(v.y, 1);
        }) == 1);
  CHECK(share(box, [](Vector3 p, Vector3) { return p.y > 1; }) == about(0.25));
  CHECK(share(born_in("{Type: Rectangle, Rotation: [90, 0, 0]}"),
              [](Vector3 p, Vector3 v) { return near(p.z, 0) && near(v.z, 1); }) == 1);
  CHECK(share(born_in("{Type: SingleSidedEdge, Radius: 4}"),
              [](Vector3 p, Vector3) { return p.x > 2 && p.z == 0; }) == about(0.25));
}

TEST_CASE("a cone's volume is even by volume, and its side by area") {
  // The radius grows from 1 to 3, and is 2 half-way up.
  const std::string cone = "{Type: ConeVolume, Angle: 45, Radius: 1, Length: 2";
  const auto low = [](Vector3 p, Vector3) { return p.y < 1; };
  const auto solid = born_in(cone + "}");
  CHECK(share(solid, low) == about(7.0 / 26));
  CHECK(share(solid, [](Vector3 p, Vector3) { return from_axis(p) < (1 + p.y) / 2; }) ==
        about(0.25));
  const auto side = born_in(cone + ", RadiusThickness: 0}");
  CHECK(share(side, low) == about(3.0 / 8));
  CHECK(share(side, [](Vector3 p, Vector3) { return near(from_axis(p), 1 + p.y); }) == 1);
}

TEST_CASE("a box's shell is even by area, and with thickness by volume") {
  const auto on_x = [](Vector3 p, Vector3) { return near(std::abs(p.x), 0.5); };
  const auto on_z = [](Vector3 p, Vector3) { return near(std::abs(p.z), 2); };
  const auto faces = born_in("{Type: BoxShell, Scale: [1, 2, 4]}");
  CHECK(share(faces, on_x) == about(8.0 / 14));
  CHECK(share(faces, on_z) == about(2.0 / 14));
  CHECK(share(faces, [](Vector3 p, Vector3) { return near(p.y, -1); }) == about(2.0 / 14));

  const auto walls = born_in("{Type: BoxShell, Scale: [2, 2, 2], BoxThickness: [0.5, 0.5, 0.2]}");
  CHECK(share(walls, [](Vector3 p, Vector3) {
          return std::abs(p.x) < 0.499 && std::abs(p.y) < 0.499 && std::abs(p.z) < 0.799;
        }) == 0);
  CHECK(share(walls, [](Vector3 p, Vector3) { return p.x > 0.5; }) == about(2 / 6.4));
  CHECK(share(walls, [](Vector3 p, Vector3) { return p.z > 0.8; }) == about(0.8 / 6.4));
}

TEST_CASE("a box's edges are even by length, and with thickness by volume") {
  const auto edges = born_in("{Type: BoxEdge, Scale: [1, 2, 4]}");
  CHECK(share(edges, [](Vector3 p, Vector3) {
          return near(std::abs(p.x), 0.5) + near(std::abs(p.y), 1) + near(std::abs(p.z), 2) >= 2;
        }) == 1);
  CHECK(share(edges, [](Vector3 p, Vector3) { return std::abs(p.z) < 1.999; }) == about(4.0 / 7));
  CHECK(share(edges, [](Vector3 p, Vector3) { return std::abs(p.x) < 0.499; }) == about(1.0 / 7));
  // Eight corners and twelve bars, which have twice a corner's volume.
  const auto bars = born_in("{Type: BoxEdge, Scale: [4, 4, 4], BoxThickness: [0.5, 0.5, 0.5]}");
  CHECK(share(bars, [](Vector3 p, Vector3) {
          return std::min({std::abs(p.x), std::abs(p.y), std::abs(p.z)}) > 1;
        }) == about(8.0 / 32));
  CHECK(share(born_in("{Type: BoxEdge, Scale: [3, 0, 1]}"),
              [](Vector3 p, Vector3) { return near(std::abs(p.z), 0.5); }) == about(0.75));
}

TEST_CASE("a donut is even by volume, and its shell by area") {
  const auto outside = [](Vector3 p, Vector3) { return from_axis(p) > 2; };
  const auto from_ring = [](Vector3 p) { return p - normalized(Vector3{p.x, 0, p.z}) * 2; };
  const auto solid = born_in("{Type: Donut, Radius: 2, DonutRadius: 1}");
  CHECK(share(solid, outside) == about(0.5 + 1 / (3 * math::pi)));
  CHECK(share(solid, [&](Vector3 p, Vector3) { return length(from_ring(p)) < 0.5; }) ==
        about(0.25));
  const auto shell = born_in("{Type: Donut, Radius: 2, DonutRadius: 1, RadiusThickness: 0}");
  CHECK(share(shell, outside) == about(0.5 + 1 / (2 * math::pi)));
  CHECK(share(shell, [&](Vector3 p, Vector3 v) { return near(length(from_ring(p) - v), 0); }) == 1);
}

/// The places along an edge from 0 to 1 of ten births a second, over two cycles of a second.
std::vector<Particle> along_edge(const std::string& fields) {
  Stage stage(
      "a: {Duration: 1, StartSpeed: 0, Emission: {RateOverTime: 10}, Shape: {Type: "
      "SingleSidedEdge, Radius: 0.5, Position: [0.5, 0, 0], " +
      fields + "}}");
  stage.run(120);
  REQUIRE(stage.state().alive >= 19);
  return stage.particles();
}

TEST_CASE("births loop or go to and fro along an arc, at its speed") {
  const auto follows = [](const std::string& fields, auto place) {
    CAPTURE(fields);
    for (const Particle& particle : along_edge(fields)) {
      CHECK(particle.position.x == Approx(place((particle.id + 1) / 10.0)).epsilon(1e-4));
    }
  };
  follows("ArcMode: Loop, ArcSpeed: 0.7", [](double t) { return std::fmod(0.7 * t, 1); });
  follows("ArcMode: Loop, ArcSpeed: -0.3", [](double t) { return 1 - 0.3 * t; });
  follows("ArcMode: PingPong", [](double t) { return 1 - std::abs(1 - t); });
  follows("ArcMode: Loop, ArcSpeed: 0.45, ArcSpread: 0.25",
          [](double t) { return std::floor(0.45 * t * 4) / 4; });
  follows("ArcMode: Loop, ArcSpeed: {Curve: [[0, 0], [1, 0.8]]}",
          [](double t) { return 0.4 * (std::floor(t) + std::pow(std::fmod(t, 1), 2)); });
}

TEST_CASE("a burst is spread evenly, and reaches both ends of an open arc") {
  for (const auto& [arc, gap] : {std::pair{"360", 72.0}, {"180", 45.0}}) {
    for (const Particle& particle :
         born_in(std::string("{Type: Circle, ArcMode: BurstSpread, Arc: ") + arc + "}", 5)) {
      const double angle = particle.id * gap * math::radians_per_degree;
      CHECK(particle.velocity.x == Approx(std::cos(angle)));
      CHECK(particle.velocity.z == Approx(-std::sin(angle)));
    }
  }
}

TEST_CASE("a spread keeps random births to its multiples") {
  const auto spokes = born_in("{Type: Circle, ArcSpread: 0.25}");
  CHECK(share(spokes, [](Vector3, Vector3 v) { return near(v.x * v.z, 0); }) == 1);
  CHECK(share(spokes, [](Vector3, Vector3 v) { return near(v.z, 1); }) == about(0.25));
}

TEST_CASE("directions and positions can be randomised") {
  const auto any = born_in("{Type: Box, RandomDirectionAmount: 1}");
  CHECK(share(any, [](Vector3, Vector3 v) { return near(length(v), 1); }) == 1);
  CHECK(share(any, [](Vector3, Vector3 v) { return v.y < -0.5; }) == about(0.25));
  // Half-way to a random direction halves its angle from +Y.
  CHECK(share(born_in("{Type: Box, RandomDirectionAmount: 0.5}"),
              [](Vector3, Vector3 v) { return v.y > std::sqrt(0.5); }) == about(0.5));
  CHECK(share(born_in("{Type: BoxShell, Position: [3, 0, 0], SphericalDirectionAmount: 1}"),
              [](Vector3 p, Vector3 v) {
                return near(dot(normalized(p - Vector3{3, 0, 0}), v), 1);
              }) == 1);
  const auto moved = born_in("{Type: Sphere, Radius: 0, RandomPositionAmount: 2}");
  CHECK(share(moved, [](Vector3 p, Vector3) { return length(p) < 2.001; }) == 1);
  CHECK(share(moved, [](Vector3 p, Vector3) { return length(p) < 1; }) == about(0.125));
}

TEST_CASE("an aligned particle faces the way that it leaves, after its start rotation") {
  // The spokes and the box are the directions at which angles are degenerate.
  for (const std::string shape : {"Sphere", "Circle, ArcSpread: 0.25", "Box"}) {
    for (const Particle& particle :
         born_in("{Type: " + shape + ", AlignToDirection: true}, StartRotation: 30", 100)) {
      const Quaternion turn = from_euler_degrees(particle.rotation / math::radians_per_degree);
      check_near(rotate(turn, {0, 0, 1}), particle.velocity);
      CHECK(near(rotate(turn * from_euler_degrees({0, 0, -30}), {1, 0, 0}).y, 0));
    }
  }
}

/// An effect that emits from `Tiles`, two upward triangles of areas 0.5 and 4.5 in one plane;
/// from `Fold`, two that share an edge at a crease; or from `Arm`, which is `skinned_arm`.
struct MeshStage {
  explicit MeshStage(const std::string& shape)
      : project(effect_with(burst_from(shape)) + R"(
Tiles: {Type: GameDataModel, Asset: tiles.obj}
Large: {Extends: Tiles, AssetLayerScale: 2}
Fold: {Type: GameDataModel, Asset: fold.obj}
Arm: {Type: GameDataModel, Asset: arm.glb})") {
    project.write("tiles.obj",
                  "v -1 0 0\nv -1 0 1\nv 0 0 0\nv 1 0 0\nv 1 0 3\nv 4 0 0\nf 1 2 3\nf 4 5 6\n");
    project.write("fold.obj", "v 0 0 0\nv 4 0 0\nv 0 3 0\nv 0 0 3\nf 1 2 3\nf 2 1 4\n");
    project.write("arm.glb", skinned_arm().glb());
    Result<Pack> pack = Pack::open_file(project.build().c_str());
    REQUIRE(pack);
    REQUIRE(catalog.mount(std::move(*pack)));
  }

  std::vector<Particle> births() {
    if (!effect) {
      effect = *effects.create("Fx");
    }
    REQUIRE(effects.restart(effect));
    simulator.step(step_seconds);
    std::vector<Particle> found(16000);
    REQUIRE(effects.read_particles(effect, 0, found) == found.size());
    return at_birth(found);
  }

  Sandbox project;
  Catalog catalog{system_allocator(), {}};
  RationedAllocator allocator;
  particles::Simulator simulator{allocator, catalog};
  Effects effects = simulator.effects();
  Effect effect;
};

TEST_CASE("a mesh's triangles are even by area, and emit along their normals") {
  const auto born =
      MeshStage("{Type: Mesh, Mesh: Tiles, MeshShapeType: Triangle, NormalOffset: 2}").births();
  CHECK(share(born, [](Vector3 p, Vector3) { return p.x < 0.5; }) == about(0.1));
  CHECK(share(born, [](Vector3 p, Vector3) { return p.z > 1.5; }) == about(0.9 / 4));
  CHECK(share(born, [](Vector3 p, Vector3 v) {
          return near(p.y, 2) && near(v.y, 1) && p.x + p.z < (p.x < 0.5 ? 0.001 : 4.001);
        }) == 1);
}

TEST_CASE("a mesh's vertices count alike, at the model's scale") {
  CHECK(share(MeshStage("{Type: Mesh, Mesh: Large}").births(),
              [](Vector3 p, Vector3) { return p.x > 7.999; }) == about(1.0 / 6));
}

TEST_CASE("a mesh's edges are even by length, and one that is shared counts once") {
  const auto born = MeshStage("{Type: Mesh, Mesh: Fold, MeshShapeType: Edge}").births();
  CHECK(share(born, [](Vector3 p, Vector3) { return near(p.y, 0) && near(p.z, 0); }) ==
        about(4.0 / 20));
  CHECK(share(born, [](Vector3 p, Vector3) { return near(p.x, 0); }) == about(6.0 / 20));
}

TEST_CASE("a skinned mesh follows the matrices that the game gives, on every instruction set") {
  MeshStage stage("{Type: SkinnedMesh, Mesh: Arm}");
  CHECK(share(stage.births(), [](Vector3 p, Vector3 v) { return near(p.z, 0) && near(v.z, 1); }) ==
        1);
  std::array<Matrix, 3> joints;
  joints[2] = to_matrix({{0, 0, 7}, from_euler_degrees({0, 90, 0})});
  const std::size_t allocations = stage.allocator.allocations;
  REQUIRE(stage.effects.set_shape_pose(stage.effect, "Arm", joints));
  CHECK(share(stage.births(), [](Vector3 p, Vector3 v) { return near(p.z, 5) && near(v.x, 1); }) ==
        about(1.0 / 3));
  CHECK(stage.allocator.allocations == allocations);
  const std::uint64_t hash = stage.effects.state_hash();
  for (const InstructionSet set : instruction_sets) {
    if (stage.effects.set_instruction_set(set)) {
      stage.births();
      CHECK(stage.effects.state_hash() == hash);
    }
  }

  const auto refusal = [&](Id model, std::span<const Matrix> pose) {
    return stage.effects.set_shape_pose(stage.effect, model, pose).code();
  };
  CHECK(refusal("Tiles", joints) == ErrorCode::not_found);
  CHECK(refusal("Arm", std::span(joints).first(2)) == ErrorCode::invalid_argument);
  joints[0].origin.x = NAN;
  CHECK(refusal("Arm", joints) == ErrorCode::invalid_argument);
  CHECK(stage.effects.state_hash() == hash);

  // The next effect takes over the memory, but not the pose.
  stage.effects.destroy(std::exchange(stage.effect, {}));
  CHECK(share(stage.births(), [](Vector3 p, Vector3) { return near(p.z, 0); }) == 1);
}

TEST_CASE("a mesh shape survives each refused allocation") {
  MeshStage stage("{Type: SkinnedMesh, Mesh: Arm, MeshShapeType: Edge}");
  for (std::size_t allowed = 0; !stage.effect; ++allowed) {
    stage.allocator.allowed = stage.allocator.allocations + allowed;
    const Result<Effect> created = stage.effects.create("Fx");
    REQUIRE((created || created.code() == ErrorCode::out_of_memory));
    stage.effect = created ? *created : Effect{};
  }
  stage.allocator.allowed = SIZE_MAX;
  CHECK(share(stage.births(), [](Vector3 p, Vector3) { return p.x < 0.999; }) ==
        about(3.618 / 7.736));
}

TEST_CASE("a particle actor emits from its host's pose") {
  for (const std::string type : {"SkinnedMesh", "Mesh"}) {
    Scenario scenario(
        effect_with("a: {StartSpeed: 0, Emission: {Bursts: [{Time: 0.49, Count: 60}]},"
                    " Shape: {Type: " +
                    type + ", Mesh: Waver}}") +
        R"(
Waver: {Extends: Figure, BirthStandDeathAnimation: {StandAnimation: Wave}}
Aura: {Type: GameDataActorParticle, Particle: Fx}
Hero: {Type: GameDataUnit, Model: Waver, ActorArray: [Aura]})");
    scenario.spawn("Hero");
    scenario.play(0.5);
    const Effects effects = scenario.world.effects();
    std::vector<Particle> born(60);
    REQUIRE(effects.read_particles(effects.next(), 0, born) == born.size());
    const auto height = [](const Particle& particle) { return particle.position.y; };
    CHECK(height(std::ranges::min(born, {}, height)) ==
          Approx(type == "Mesh" ? 0 : 1).epsilon(0.001));
  }
}

TEST_CASE("a mesh shape without a model is an error") {
  const Outcome outcome = Sandbox(effect_with("a: {Shape: {Type: Mesh}}")).run("check");
  CHECK(outcome.status == 1);
  CHECK((outcome.out + outcome.err).find("needs `Mesh`") != std::string::npos);
}

}  // namespace
}  // namespace kiln::test
