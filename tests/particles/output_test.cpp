// The draw list: geometry, batches, order, bounds, the game's buffers, and frames between steps.
#include <doctest/doctest.h>

#include <cmath>

#include "math/transform.h"
#include "stage.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

using doctest::Approx;

/// A world that plays one effect.
struct Show : Scenario {
  explicit Show(const std::string& systems, const EffectOptions& options = {})
      : Scenario(R"(Smoke: {Type: GameDataMaterial}
Giant: {Extends: Figure, AssetLayerScale: 3}
)" + effect_with(systems)),
        effect(effects.create("Fx", options).value_or({})) {
    REQUIRE(effect);
  }

  ParticleDrawList after(double steps) {
    world.step(steps * step_seconds);
    return world.frame().particles;
  }

  Effects effects = world.effects();
  Effect effect;
};

const std::string one_then = "Emission: {Bursts: [{Count: 1}]}, ";
const std::string cloud = R"(Emission: {RateOverTime: 900, Bursts: [{Count: 100}]},
    StartLifetime: {Min: 0.1, Max: 1}, Shape: {Type: Sphere, Radius: 3}, )";
/// At (10, 0, 0), looking along -X.
const Viewpoint from_east{{10, 0, 0}, from_euler_degrees({0, 90, 0}), 90};

/// The matrix of one particle of size 2, one step after its birth at the origin.
Matrix matrix_of(const std::string& fields, const Viewpoint& viewpoint = from_east) {
  Show show(
      "a: {" + one_then + (fields.find("StartSize") == std::string::npos ? "StartSize: 2, " : "") +
      (fields.find("StartSpeed") == std::string::npos ? "StartSpeed: 0, " : "") + fields + "}");
  return particle_matrix(show.after(1).batches[0], 0, viewpoint);
}

void check_square(const Matrix& matrix, Vector3 x, Vector3 y, Vector3 centre = {}) {
  check_near(matrix.x, x);
  check_near(matrix.y, y);
  check_near(matrix.origin, centre);
}

TEST_CASE("each mode and alignment turns its square as it should") {
  const Viewpoint aside{{3, 0, 4}};
  const Viewpoint above{{3, 7, 4}};
  check_square(matrix_of(""), {0, 0, -2}, {0, 2, 0});
  check_square(matrix_of("", aside), {2, 0, 0}, {0, 2, 0});
  check_square(matrix_of("StartRotation: 90"), {0, 2, 0}, {0, 0, 2});
  check_square(matrix_of("Renderer: {Alignment: World}"), {2, 0, 0}, {0, 2, 0});
  check_square(matrix_of("Rotation: [0, 0, 90], Renderer: {Alignment: Local}"), {0, 2, 0},
               {-2, 0, 0});
  check_square(matrix_of("Renderer: {Alignment: Facing}", aside), {1.6F, 0, -1.2F}, {0, 2, 0});
  check_square(matrix_of("Rotation: [0, 0, -90], StartSpeed: 6, Renderer: {Alignment: Velocity}"),
               {0, 0, -2}, {0, 2, 0}, {0.1F, 0, 0});
  check_square(matrix_of("Renderer: {RenderMode: HorizontalBillboard}"), {2, 0, 0}, {0, 0, -2});
  check_square(matrix_of("Renderer: {RenderMode: VerticalBillboard}", above), {1.6F, 0, -1.2F},
               {0, 2, 0});
  check_square(matrix_of(R"(StartRotation3D: true, StartRotationX: 90, StartRotationZ: 90,
                            Renderer: {Alignment: World})"),
               {0, 2, 0}, {0, 0, 2});
}

TEST_CASE("a stretched square trails behind its particle, by size and by speed") {
  const Matrix matrix = matrix_of(R"(StartSpeed: 6, StartSize3D: true, StartSizeX: 0.5,
      StartSizeY: 2, Renderer: {RenderMode: Stretch, LengthScale: 3, VelocityScale: 0.5})");
  check_square(matrix, {0, -9, 0}, {0, 0, -0.5F}, {0, 0.1F - 4.5F, 0});
}

TEST_CASE("a particle with no direction, or at the camera, keeps a square of its size") {
  for (const char* renderer : {"RenderMode: Stretch, LengthScale: 1", "Alignment: Velocity",
                               "RenderMode: VerticalBillboard", "Alignment: Facing"}) {
    for (const Viewpoint& viewpoint : {Viewpoint{}, Viewpoint{{0, 5, 0}}}) {
      const Matrix matrix = matrix_of("Renderer: {" + std::string(renderer) + "}", viewpoint);
      CHECK(length(cross(matrix.x, matrix.y)) == Approx(4));
    }
  }
}

TEST_CASE("a pivot turns with its particle, and a flip mirrors it in place") {
  check_square(matrix_of("StartRotation: 90, Renderer: {Alignment: World, Pivot: [0.5, 0, 1]}"),
               {0, 2, 0}, {-2, 0, 0}, {0, 1, 2});
  check_square(matrix_of("Renderer: {Alignment: World, Pivot: [0.5, 0, 0], Flip: [1, 0, 0]}"),
               {-2, 0, 0}, {0, 2, 0}, {1, 0, 0});
  Show show("a: {Emission: {Bursts: [{Count: 1000}]}, Renderer: {Flip: [0, 0.25, 0]}}");
  const auto sizes = show.after(1).batches[0].sizes;
  CHECK(std::abs(std::ranges::count(sizes, -1.0F, &Vector4::y) - 250) < 45);
}

TEST_CASE("size limits are shares of the view's height") {
  // At 90 degrees and 10 m, the view is 20 m high.
  CHECK(matrix_of("Renderer: {MinParticleSize: 0.5}").y.y == Approx(10));
  CHECK(matrix_of("Renderer: {MaxParticleSize: 0.05}").y.y == Approx(1));
  CHECK(matrix_of("Renderer: {MaxParticleSize: 0.1}", {.field_of_view = 0, .height = 4}).y.y ==
        Approx(0.4));
  CHECK(matrix_of("StartSize: 0, Renderer: {MinParticleSize: 0.5}").y.y == 0);
}

TEST_CASE("each mesh has a batch, its model's scale, and its row of the sheet") {
  Show show(R"(a: {Emission: {Bursts: [{Count: 1000}]}, StartSize: 2,
      TextureSheetAnimation: {NumTilesY: 2, Animation: SingleRow, RowMode: MeshIndex},
      Renderer: {RenderMode: Mesh, Meshes: [Figure, Giant], Alignment: World}})");
  const ParticleDrawList list = show.after(1);
  REQUIRE(list.batches.size() == 2);
  CHECK(list.batches[0].mesh.model == Id("Figure"));
  CHECK(list.batches[1].mesh.model == Id("Giant"));
  CHECK(list.batches[0].instances.size() + list.batches[1].instances.size() == 1000);
  for (const float index : {0.0F, 1.0F}) {
    const ParticleBatch& batch = list.batches[static_cast<std::size_t>(index)];
    CHECK(std::abs(std::ssize(batch.instances) - 500) < 50);
    CHECK(std::ranges::count(batch.tiles, index, &Vector4::x) == std::ssize(batch.instances));
    check_near(particle_matrix(batch, 0, from_east).z, {0, 0, 2 + 4 * index});
  }
}

TEST_CASE("a thousand copies share their batches, which come in sorting order") {
  Show show("a: {" + one_then +
            "MaxParticles: 1, Renderer: {Material: Smoke, SortingOrder: 5}}, b: {" + one_then +
            "MaxParticles: 1}, c: {" + one_then + "MaxParticles: 1}, d: {" + one_then +
            "MaxParticles: 1, Renderer: {RenderMode: None}}");
  for (int copy = 1; copy < 1000; ++copy) {
    REQUIRE(show.effects.create("Fx"));
  }
  const ParticleDrawList list = show.after(1);
  REQUIRE(list.batches.size() == 2);
  CHECK(list.batches[0].instances.size() == 2000);
  CHECK(list.batches[1].material == Id("Smoke"));
  CHECK(list.batches[1].instances.data() == list.instances.data() + 2000);
  CHECK(list.instances.size() == 3000);
  CHECK(list.extras.empty());
}

/// Checks that `rank` never falls within the batch of two copies, and that arrays stay in step.
void check_order(const std::string& mode, double (*rank)(const ParticleInstance&, float age)) {
  Show show("a: {" + cloud + R"(StartSize3D: true, StartSizeX: {Min: 0, Max: 1},
      TextureSheetAnimation: {NumTilesX: 2, TimeMode: FPS, Fps: 1}, Renderer: {SortMode: )" +
            mode + "}}");
  REQUIRE(show.effects.create("Fx", {.transform = {.position = {9, 1, 0}}}));
  REQUIRE(show.effects.set_viewpoint(from_east));
  const ParticleDrawList list = show.after(15);
  REQUIRE(list.batches.size() == 1);
  const ParticleBatch& batch = list.batches[0];
  REQUIRE(batch.instances.size() > 500);
  for (std::size_t index = 1; index < batch.instances.size(); ++index) {
    CHECK(rank(batch.instances[index - 1], batch.tiles[index - 1].z) <=
          rank(batch.instances[index], batch.tiles[index].z) + 1e-5);
    CHECK(batch.sizes[index].x == batch.instances[index].size);
  }
}

TEST_CASE("particles are sorted across the copies of their batch") {
  using Drawn = const ParticleInstance&;
  check_order("Distance", [](Drawn p, float) { return -1.0 * length(p.position - Vector3{10}); });
  check_order("Depth", [](Drawn p, float) { return double{p.position.x}; });
  check_order("OldestInFront", [](Drawn, float age) { return double{age}; });
  check_order("YoungestInFront", [](Drawn, float age) { return -double{age}; });
}

TEST_CASE("particles of one age keep their order while others die") {
  Show show(R"(a: {Emission: {Bursts: [{Count: 200}]}, StartLifetime: {Min: 0.1, Max: 1},
      Renderer: {SortMode: OldestInFront}})");
  for (int frame = 0; frame < 5; ++frame) {
    CHECK(std::ranges::is_sorted(show.after(10).instances, {}, &ParticleInstance::random));
  }
}

bool holds(const Bounds& bounds, Vector3 point) {
  const Vector3 margin{1e-4F, 1e-4F, 1e-4F};
  return min(bounds.min - margin, point) == bounds.min - margin &&
         max(bounds.max + margin, point) == bounds.max + margin;
}

TEST_CASE("the bounds of an effect and of a batch hold every corner") {
  for (const char* renderer : {"", "Pivot: [1, -2, 1]", "RenderMode: Mesh, Meshes: [Giant]",
                               "RenderMode: Stretch, VelocityScale: 0.4, Pivot: [1, 1, 0]"}) {
    Show show("a: {" + cloud + R"(StartSize3D: true, StartSizeY: {Min: 0, Max: 3},
        StartRotation: {Min: 0, Max: 360}, Renderer: {)" +
                  renderer + "}}",
              {.transform = {.position = {50, 0, 0}, .scale = {2, 2, 2}}});
    const ParticleBatch batch = show.after(15).batches[0];
    const Bounds own = bounds_of(batch);
    const Bounds whole = show.effects.bounds(show.effect).value();
    check_near(own.min, whole.min);
    check_near(own.max, whole.max);
    for (std::size_t index = 0; index < batch.instances.size(); ++index) {
      const Matrix matrix = particle_matrix(batch, index, from_east);
      for (const Vector3 corner : {Vector3{-0.5F, -0.5F, 0}, {0.5F, -0.5F, 0}, {0.5F, 0.5F, 0}}) {
        CHECK(holds(own, transform_point(matrix, corner)));
      }
    }
  }
}

TEST_CASE("bounds are no larger than a turning square needs") {
  Show show("a: {" + one_then + "StartSpeed: 0, StartSize: 2}",
            {.transform = {.position = {5, 0, 0}}});
  check_near(show.effects.bounds(show.effect).value().max, {5, 0, 0});
  show.after(1);
  check_near(show.effects.bounds(show.effect).value().max, {6.4142F, 1.4142F, 1.4142F});
  CHECK_FALSE(show.effects.bounds({}));
}

TEST_CASE("the game's buffers are written, or reported as too small with nothing lost") {
  Show show(
      "a: {Emission: {Bursts: [{Count: 13}]}, StartSize: 2, Renderer: {RenderMode: Stretch}}");
  std::vector<ParticleInstance> instances(14);
  std::vector<Vector4> extras(12);
  show.effects.set_buffers(ParticleBuffers{instances, extras});
  ParticleDrawList list = show.after(1);
  CHECK(list.buffers_too_small);
  CHECK(list.instances.size() == 13);
  CHECK(list.instances[12].size == 2);
  CHECK(instances[0].size == 0);

  extras.resize(list.extras.size());
  show.effects.set_buffers(ParticleBuffers{instances, extras});
  list = show.after(0);
  CHECK_FALSE(list.buffers_too_small);
  CHECK(list.batches[0].instances.data() == instances.data());
  CHECK(list.batches[0].velocities.data() == extras.data());
  CHECK(instances[12].size == 2);
  CHECK(instances[13].size == 0);
  CHECK(extras[12].w == Approx(5));

  show.effects.set_buffers(std::nullopt);
  CHECK(show.after(0).instances.data() != instances.data());
}

TEST_CASE("frames between steps show the particles of one step earlier, evenly") {
  for (const char* space : {"Local", "World"}) {
    Show show("a: {" + one_then + "SimulationSpace: " + space +
              R"(, StartLifetime: 1, StartSpeed: 6,
        RotationOverLifetime: {Z: 60}, SizeOverLifetime: {Size: {Curve: [[0, 0], [1, 60]]}}})");
    show.after(0.9);
    for (int frame = 1; frame < 40; ++frame) {
      const ParticleInstance drawn = show.after(0.37).instances[0];
      const double steps = 0.37 * frame - 0.1;
      CHECK(drawn.position.y == Approx(steps / 10));
      CHECK(drawn.size == Approx(steps));
      CHECK(drawn.progress == Approx(steps / 60));
      CHECK(drawn.rotation == Approx(steps * 0.01745329));
    }
    Particle particle;
    show.effects.read_particles(show.effect, 0, {&particle, 1});
    CHECK(particle.position.y == Approx(1.5));
  }
}

TEST_CASE("noise and bounces are interpolated between the places of two steps") {
  const std::string systems =
      "a: {" + one_then + R"(StartSpeed: -9, StartSize: 0, Noise: {Strength: 3},
      Collision: {Planes: [{Position: [0, -0.5, 0]}]}})";
  Show fixed(systems, {.seed = 1});
  Show smooth(systems, {.seed = 1});
  smooth.after(0.25);
  Vector3 before;
  for (int step = 0; step < 20; ++step) {
    const Vector3 now = fixed.after(1).instances[0].position;
    check_near(smooth.after(1).instances[0].position, lerp(before, now, 0.25F));
    CHECK(smooth.effects.state_hash() == fixed.effects.state_hash());
    before = now;
  }
}

TEST_CASE("a newborn is never drawn behind its emitter") {
  Show show("a: {Emission: {RateOverTime: 500}, StartSpeed: 100}");
  show.after(1);
  for (int frame = 0; frame < 20; ++frame) {
    for (const ParticleInstance& drawn : show.after(0.3).instances) {
      CHECK((drawn.position.y > -1e-5F && drawn.progress >= 0));
    }
  }
}

TEST_CASE("a local effect is drawn where the game has just put it, in every frame") {
  Show show("a: {" + one_then + "StartSpeed: 0}");
  show.after(1);
  for (int frame = 1; frame < 20; ++frame) {
    const Transform place{.position = {static_cast<float>(frame * frame), 0, 0}};
    REQUIRE((frame % 5 == 0 ? show.effects.teleport(show.effect, place)
                            : show.effects.set_transform(show.effect, place)));
    check_near(show.after(frame % 3 == 0 ? 2.3 : 0.4).instances[0].position, place.position);
  }
}

TEST_CASE("a paused effect stands still between steps, and a restarted one shows nothing old") {
  Show show("a: {" + one_then + "StartSpeed: 6}");
  show.after(2.5);
  REQUIRE(show.effects.set_speed(show.effect, 0));
  show.after(0.5);
  for (int frame = 0; frame < 5; ++frame) {
    CHECK(show.after(0.3).instances[0].position.y == Approx(0.2));
  }
  REQUIRE(show.effects.set_speed(show.effect, 1));
  REQUIRE(show.effects.restart(show.effect));
  CHECK(show.after(0.1).instances.empty());
  CHECK(show.after(0.5).instances[0].position.y == Approx(0.01));
}

}  // namespace
}  // namespace kiln::test
