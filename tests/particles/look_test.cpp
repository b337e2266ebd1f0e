// Size, colour, rotation, the texture sheet and custom data, against their formulas.
#include <doctest/doctest.h>

#include <cmath>
#include <numbers>
#include <set>

#include "pack/hash.h"
#include "stage.h"
#include "support/findings.h"

namespace kiln::test {
namespace {

using doctest::Approx;

constexpr double degree = std::numbers::pi / 180;

/// A system that has played `steps` steps, with its particles in the order in which they are drawn.
struct Shown {
  explicit Shown(const std::string& fields, int steps = 50) : stage("a: {" + fields + "}") {
    stage.run(steps);
    const ParticleDrawList list = stage.simulator.write_draw_list();
    REQUIRE(list.batches.size() == 1);
    batch = list.batches[0];
    particles.resize(batch.instances.size());
    stage.effects.read_particles(stage.effect, 0, particles);
  }

  Stage stage;
  ParticleBatch batch;
  std::vector<Particle> particles;
};

/// Particles of every age up to 0.83 of their 1 s, and of every speed from 0 to 8.
const std::string assorted =
    "StartLifetime: 1, StartSpeed: {Min: 0, Max: 8}, Emission: {RateOverTime: 397}, ";
const std::string thousand = "Emission: {Bursts: [{Count: 1000}]}, ";

/// Where a particle's speed lies from 2 to 6.
double pace(const Particle& particle) {
  const Vector3 velocity = particle.velocity;
  return std::clamp((std::hypot(velocity.x, velocity.y, velocity.z) - 2.0) / 4, 0.0, 1.0);
}

void check_numbers(Vector3 actual, double x, double y, double z) {
  CHECK(actual.x == Approx(x).epsilon(1e-4));
  CHECK(actual.y == Approx(y).epsilon(1e-4));
  CHECK(actual.z == Approx(z).epsilon(1e-4));
}

Vector3 xyz(Vector4 numbers) {
  return {numbers.x, numbers.y, numbers.z};
}

TEST_CASE("size is the start size times its factors by age and by speed, axis by axis") {
  const Shown shown(assorted + R"(StartSize3D: true, StartSizeX: 2, StartSizeY: 3, StartSizeZ: 4,
      SizeOverLifetime: {SeparateAxes: true, X: {Curve: [[0, 1], [1, 3]]}, Z: 0.5},
      SizeBySpeed: {SeparateAxes: true, Y: {Curve: [[0, 1], [1, 5]]}, Z: 3, Range: [2, 6]})");
  REQUIRE(shown.batch.sizes.size() == shown.particles.size());
  for (std::size_t index = 0; index < shown.particles.size(); ++index) {
    const Particle& particle = shown.particles[index];
    for (const Vector3 size : {particle.size, xyz(shown.batch.sizes[index])}) {
      check_numbers(size, 2 * (1 + 2.0 * particle.age), 3 * (1 + 4 * pace(particle)), 6);
    }
    CHECK(shown.batch.instances[index].size == Approx(particle.size.x));
  }
}

TEST_CASE("one size by speed needs no further array") {
  const Shown shown(assorted + "SizeBySpeed: {Size: {Curve: [[0, 1], [1, 2]]}, Range: [2, 6]}");
  CHECK(shown.batch.sizes.empty());
  for (std::size_t index = 0; index < shown.particles.size(); ++index) {
    const double size = 1 + pace(shown.particles[index]);
    check_numbers(shown.particles[index].size, size, size, size);
    CHECK(shown.batch.instances[index].size == Approx(size));
  }
}

TEST_CASE("separate axes have separate chances, and a shared size has one") {
  const Shown apart(thousand + R"(StartSize3D: true, StartSizeX: {Min: 0, Max: 1},
      StartSizeY: {Min: 0, Max: 1})");
  double covariance = 0;
  for (const Particle& particle : apart.particles) {
    covariance += (particle.size.x - 0.5) * (particle.size.y - 0.5) / 1000;
  }
  CHECK(std::abs(covariance * 12) < 0.1);
  const Shown shared(thousand +
                     "StartSize: {Min: 0, Max: 1}, SizeOverLifetime: {SeparateAxes: true, Y: 2}");
  for (const Vector4 size : shared.batch.sizes) {
    check_numbers(xyz(size), size.x, 2.0 * size.x, size.x);
  }
}

TEST_CASE("a particle collides by its largest size") {
  const Shown shown(R"(Emission: {Bursts: [{Count: 1}]}, StartSpeed: 0, GravityModifier: 1,
      StartSize3D: true, StartSizeX: 0.1, StartSizeY: 0.2, StartSizeZ: 1,
      Collision: {Planes: [{Position: [0, -1, 0]}], Bounce: 0})");
  CHECK(shown.particles[0].position.y == Approx(-0.5).epsilon(0.01));
}

TEST_CASE("colour by speed multiplies the other colours") {
  const Shown shown(assorted +
                    R"(StartColor: [1, 0.5, 1, 1], ColorOverLifetime: {Color: [1, 1, 1, 0.5]},
      ColorBySpeed: {Color: {Gradient: [[0, [0, 1, 1, 1]], [1, [2, 0, 1, 1]]]}, Range: [2, 6]})");
  CHECK(shown.batch.brightness == 2);
  for (std::size_t index = 0; index < shown.particles.size(); ++index) {
    const Color color = shown.particles[index].color;
    const double share = pace(shown.particles[index]);
    check_numbers({color.r, color.g, color.a}, 2 * share, (1 - share) / 2, 0.5);
    const std::uint32_t packed = shown.batch.instances[index].color;
    CHECK(std::abs((packed & 255U) - share * 255) < 0.51);
    CHECK(std::abs((packed >> 24U) - 127.5) < 0.51);
  }
}

TEST_CASE("a random colour comes evenly from all of its gradient, and is kept") {
  for (const char* where : {"StartColor: %", "ColorOverLifetime: {Color: %}"}) {
    std::string field = where;
    field.replace(field.find('%'), 1,
                  "{RandomColor: [[0, [1, 0, 0]], [0.25, [1, 0, 0]], [0.25, [0, 0, 1]]]}");
    Shown shown(thousand + field, 1);
    shown.stage.run(100);
    const std::vector<Particle> later = shown.stage.particles();
    const auto drawn = shown.stage.simulator.write_draw_list().instances;
    int reds = 0;
    for (std::size_t index = 0; index < 1000; ++index) {
      const bool red = shown.particles[index].color.r == 1;
      reds += red ? 1 : 0;
      CHECK(later[index].color.b == (red ? 0 : 1));
      CHECK(drawn[index].color == (red ? 0xff0000ffU : 0xffff0000U));
    }
    CHECK(std::abs(reds - 250) < 45);
  }
}

TEST_CASE("rotation is the start rotation plus the spins by age and by speed, axis by axis") {
  const Shown shown(assorted + R"(StartRotation3D: true, StartRotationX: 10, StartRotationY: 20,
      StartRotationZ: 30, RotationOverLifetime: {SeparateAxes: true, X: 90, Z: -45},
      RotationBySpeed: {SeparateAxes: true, Y: {Curve: [[0, 0], [1, 100]]}, Z: 5, Range: [2, 6]})");
  for (std::size_t index = 0; index < shown.particles.size(); ++index) {
    const Particle& particle = shown.particles[index];
    const double age = particle.age;
    for (const Vector3 rotation : {particle.rotation, xyz(shown.batch.rotations[index])}) {
      check_numbers(rotation, (10 + 90 * age) * degree, (20 + 100 * pace(particle) * age) * degree,
                    (30 - 40 * age) * degree);
    }
  }
}

TEST_CASE("FlipRotation reverses both the start rotation and the spin of its share") {
  const Shown shown(
      thousand + "FlipRotation: 0.3, StartRotation: 10, RotationOverLifetime: {Z: 20}", 60);
  int flipped = 0;
  for (const Particle& particle : shown.particles) {
    CHECK(std::abs(particle.rotation.z) == Approx(30 * degree));
    flipped += particle.rotation.z < 0 ? 1 : 0;
  }
  CHECK(std::abs(flipped - 300) < 45);
  CHECK(shown.batch.rotations.empty());
}

/// Checks a sheet of 4 by 2 tiles against `frames_of`, which gives a particle's unwrapped frame.
void check_sheet(const std::string& fields, int frames, int first_tile,
                 double (*frames_of)(const Particle&)) {
  const Shown shown(assorted + "TextureSheetAnimation: {NumTilesX: 4, NumTilesY: 2, " + fields +
                    "}");
  CHECK(shown.batch.style.tiles_x == 4);
  CHECK(shown.batch.style.tiles_y == 2);
  for (std::size_t index = 0; index < shown.particles.size(); ++index) {
    const Vector4 tile = shown.batch.tiles[index];
    const int frame = static_cast<int>(tile.x) - first_tile;
    CHECK((frame >= 0 && frame < frames && tile.z >= 0 && tile.z < 1));
    CHECK(static_cast<int>(tile.y) == first_tile + (frame + 1) % frames);
    const double error = frame + double{tile.z} - frames_of(shown.particles[index]);
    CHECK(std::abs(std::remainder(error, frames)) < 1e-3);
  }
}

TEST_CASE("a sheet's frame follows age, speed or a rate") {
  check_sheet("StartFrame: 3", 8, 0, [](const Particle& p) { return 8.0 * p.age + 3; });
  check_sheet("TimeMode: FPS, Fps: 25", 8, 0, [](const Particle& p) { return 25.0 * p.age; });
  check_sheet("TimeMode: Speed, SpeedRange: [2, 6]", 8, 0,
              [](const Particle& p) { return pace(p) == 1 ? 7 : 8 * pace(p); });
  check_sheet("Animation: SingleRow, RowMode: Custom, RowIndex: 1", 4, 4,
              [](const Particle& p) { return 4.0 * p.age; });
  check_sheet("FrameOverTime: 1", 8, 0, [](const Particle&) { return 7.0; });
  check_sheet("FrameOverTime: -0.25", 8, 0, [](const Particle&) { return 6.0; });
}

TEST_CASE("age times cycles wraps before the sheet's curve is read") {
  check_sheet("CycleCount: 3, FrameOverTime: {Curve: [[0, 0], [1, 0.5]]}", 8, 0,
              [](const Particle& p) { return 4 * std::fmod(3.0 * p.age, 1); });
}

TEST_CASE("random rows and start frames reach every tile") {
  const Shown shown(thousand + R"(TextureSheetAnimation: {NumTilesX: 3, NumTilesY: 2,
      Animation: SingleRow, FrameOverTime: 0, StartFrame: {Min: 0, Max: 3}})");
  std::set<float> tiles;
  for (const Vector4 tile : shown.batch.tiles) {
    tiles.insert(tile.x);
  }
  CHECK(tiles == std::set<float>{0, 1, 2, 3, 4, 5});
}

TEST_CASE("custom data follows age, as numbers or as a colour that may pass white") {
  const Shown shown(assorted + R"(CustomData: {
      Custom1: {Vector: {X: -7, Y: {Curve: [[0, 0], [1, 10]]}, W: {Min: 2, Max: 3}}},
      Custom2: {Color: {Gradient: [[0, [4, 0, 1, 1]], [1, [0, 2, 1, 0]]]}}})");
  CHECK(shown.batch.brightness == 1);
  for (std::size_t index = 0; index < shown.particles.size(); ++index) {
    const double age = shown.particles[index].age;
    check_numbers(xyz(shown.batch.custom1[index]), -7, 10 * age, 0);
    CHECK(std::abs(shown.batch.custom1[index].w - 2.5) <= 0.5);
    check_numbers(xyz(shown.batch.custom2[index]), 4 - 4 * age, 2 * age, 1);
    CHECK(shown.batch.custom2[index].w == Approx(1 - age));
  }
}

TEST_CASE("a look that cannot work is refused where it is written") {
  for (const char* fields :
       {"SizeBySpeed: {\n Range: [3, 1]}", "ColorBySpeed: {\n Range: [3, 1]}",
        "RotationBySpeed: {\n Range: [3, 1]}", "Renderer: {\n RenderMode: Mesh}",
        "TextureSheetAnimation: {TimeMode: Speed,\n SpeedRange: [3, 1]}",
        "TextureSheetAnimation: {Animation: SingleRow, RowMode: Custom,\n RowIndex: 1}"}) {
    const std::string found = findings(effect_with("a: {" + std::string(fields) + "}"));
    CHECK_MESSAGE(found.starts_with("invalid-effect 2:"), found);
  }
}

std::string every_look(int count) {
  const std::string burst = "Emission: {Bursts: [{Count: " + std::to_string(count) + "}]}, ";
  return effect_with("a: {" + burst + R"(Shape: {Type: Sphere}, StartLifetime: {Min: 0.1, Max: 0.5},
      StartSpeed: {Min: 0, Max: 8}, StartSize3D: true, StartSizeY: {Min: 0, Max: 2},
      StartColor: {RandomColor: [[0, [1, 0, 0]], [1, [0, 3, 1]]]}, FlipRotation: 0.5,
      StartRotation3D: true, StartRotationX: {Min: 0, Max: 90}, Noise: {Strength: 1},
      SizeOverLifetime: {SeparateAxes: true, Z: {Curve: [[0, 0], [1, 1]]}},
      SizeBySpeed: {Size: {Curve: [[0, 1], [1, 2]]}, Range: [1, 1]},
      ColorBySpeed: {Color: {Gradient: [[0, [1, 1, 0]], [1, [0, 1, 1]]]}, Range: [0, 6]},
      RotationOverLifetime: {SeparateAxes: true, Y: {Min: -90, Max: 90}},
      RotationBySpeed: {Z: {Curve: [[0, 0], [1, 360]]}, Range: [0, 8]},
      TextureSheetAnimation: {NumTilesX: 5, NumTilesY: 3, Animation: SingleRow, CycleCount: 2.5},
      CustomData: {Custom1: {Vector: {X: {Min: 0, Max: 1}}}, Custom2: {Color: [2, 1, 0]}},
      Renderer: {RenderMode: Stretch, VelocityScale: 0.1, Flip: [0.5, 0.5, 0], SortMode: Distance}},
    b: {)" + burst + R"(StartSpeed: 0, StartSize: 0, Rotation: [0, 30, 0],
      TextureSheetAnimation: {NumTilesX: 2, TimeMode: Speed, SpeedRange: [0, 0]},
      Renderer: {Alignment: Local, SortMode: OldestInFront}})");
}

std::uint64_t hash_of_frames(InstructionSet set, BakedContent& content) {
  RationedAllocator allocator;
  particles::Simulator simulator(allocator, content.catalog);
  Effects effects = simulator.effects();
  REQUIRE(effects.set_instruction_set(set));
  REQUIRE(effects.set_viewpoint(Viewpoint{.position = {1, 2, 9}}));
  const Effect effect = *effects.create("Fx");
  const std::size_t allocations = allocator.allocations;
  std::uint64_t hash = 0;
  for (int step = 0; step < 20; ++step) {
    simulator.set_frame_time(step / 20.0);
    simulator.step(step_seconds);
    const ParticleDrawList list = simulator.write_draw_list();
    const std::array bounds{effects.bounds(effect).value()};
    hash = hash_bytes(std::as_bytes(list.instances), hash ^ effects.state_hash());
    hash = hash_bytes(std::as_bytes(list.extras), hash);
    hash = hash_bytes(std::as_bytes(std::span(bounds)), hash);
    CHECK(std::ranges::all_of(list.extras,
                              [](Vector4 v) { return std::isfinite(v.x + v.y + v.z + v.w); }));
  }
  CHECK(allocator.allocations == allocations);
  return hash;
}

TEST_CASE("every look is finite, allocates nothing, and is equal on every instruction set") {
  for (const int count : {1, 3, 4, 5, 7, 8, 9, 15, 16, 17, 255, 256, 257}) {
    CAPTURE(count);
    BakedContent content(every_look(count));
    const std::uint64_t expected = hash_of_frames(InstructionSet::scalar, content);
    for (const InstructionSet set : instruction_sets) {
      if (is_available(set)) {
        CHECK(hash_of_frames(set, content) == expected);
      }
    }
  }
}

}  // namespace
}  // namespace kiln::test
