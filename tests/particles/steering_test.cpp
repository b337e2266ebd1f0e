// Force, added and inherited velocity, limits by axis, the options of noise, and random numbers.
#include <doctest/doctest.h>

#include <cmath>
#include <numeric>

#include "math/functions.h"
#include "math/transform.h"
#include "particles/random.h"
#include "stage.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

using doctest::Approx;

std::string burst(int count, const std::string& fields) {
  return "a: {Emission: {Bursts: [{Count: " + std::to_string(count) + "}]}, " + fields + "}";
}

Particle steered_for(int steps, const std::string& fields, const Transform& transform = {}) {
  Stage stage(burst(1, fields), {.transform = transform});
  stage.run(steps);
  return stage.particles().at(0);
}

/// Runs steps in which the effect moves at `velocity` from `place`.
void drive(Stage& stage, int steps, Vector3& place, Vector3 velocity) {
  for (; steps > 0; --steps) {
    place = place + velocity / 60;
    REQUIRE(stage.effects.set_transform(stage.effect, {.position = place}));
    stage.run(1);
  }
}

TEST_CASE("force, velocity and limits act along the system's axes or the world's") {
  const Transform turned{.rotation = from_euler_degrees({0, 0, 90})};
  for (const std::string pool : {"Local", "World"}) {
    for (const std::string axes : {"Local", "World"}) {
      const auto with = [&](const std::string& module) {
        return steered_for(
            60,
            "StartSpeed: 0, SimulationSpace: " + pool + ", " + module + ", Space: " + axes + "}",
            turned);
      };
      const Vector3 way = axes == "Local" ? Vector3{0, 1, 0} : Vector3{1, 0, 0};
      check_near(with("ForceOverLifetime: {X: 3").position, way * (3.0F * 61 / 120));
      check_near(with("VelocityOverLifetime: {X: 3").position, way * 3);
      check_near(with("ForceOverLifetime: {X: -5, Y: -5, Space: World}, LimitVelocityOverLifetime:"
                      " {SeparateAxes: true, LimitX: 2, LimitY: 9, Dampen: 1")
                     .velocity,
                 Vector3{-5, -5, 0} + way * 3);
    }
  }
}

TEST_CASE("each axis has a limit of its own, which holds both ways") {
  for (const float sign : {1.0F, -1.0F}) {
    const std::string push = std::to_string(20 * sign);
    const Particle particle = steered_for(
        60, "StartSpeed: 0, ForceOverLifetime: {X: " + push + ", Y: " + push + ", Z: " + push +
                "}, LimitVelocityOverLifetime: {SeparateAxes: true, LimitX: 2, LimitY: 3, LimitZ: "
                "4, Dampen: 1}");
    check_near(particle.velocity, Vector3{2, 3, 4} * sign);
  }
}

TEST_CASE("a step follows a plain model of its order") {
  const Particle particle =
      steered_for(45, R"(StartSpeed: 4, StartLifetime: 1, GravityModifier: 0.5,
      ForceOverLifetime: {Y: {Curve: [[0, 20], [1, 0]]}},
      VelocityOverLifetime: {Y: {Curve: [[0, 3], [1, -2]]}, SpeedModifier: {Curve: [[0, 2], [1, 0]]}},
      LimitVelocityOverLifetime: {Limit: 5, Dampen: 0.3, Drag: 0.7})");
  double stored = 4;
  double total = 0;
  double height = 0;
  for (int step = 1; step <= 45; ++step) {
    const double age = step * step_seconds;
    stored += (20 * (1 - age) - 9.81 / 2) * step_seconds;
    const double added = 3 - 5 * age;
    total = std::min(stored + added, 5 + (stored + added - 5) * std::pow(0.7, 30 * step_seconds));
    total -= 0.7 * step_seconds;
    stored = total - added;
    height += total * (2 - 2 * age) * step_seconds;
  }
  CHECK(particle.velocity.y == Approx(total));
  CHECK(particle.position.y == Approx(height));
}

TEST_CASE("the limit gives the figure that was measured in Unity, also along one axis") {
  for (const std::string limit : {"Limit: 0.12", "SeparateAxes: true, LimitY: 0.12"}) {
    CHECK(steered_for(1, "StartSpeed: 10, LimitVelocityOverLifetime: {Dampen: 0.26, " + limit + "}")
              .velocity.y == Approx(8.6190977).epsilon(2e-7));
  }
}

TEST_CASE("a randomised force is chosen anew at each step, and for each axis") {
  const auto spread = [](const std::string& randomized) {
    Stage stage(burst(1000,
                      "StartSpeed: 0, ForceOverLifetime: {X: {Min: -1, Max: 1}, "
                      "Y: {Min: -1, Max: 1}, Randomized: " +
                          randomized + "}"));
    stage.run(60);
    double squares = 0;
    for (const Particle& particle : stage.particles()) {
      squares += std::pow(particle.velocity.x - particle.velocity.y, 2);
    }
    return squares / 1000 / (2.0 / 3);
  };
  CHECK(spread("false") == Approx(1).epsilon(0.06));
  CHECK(spread("true") * 60 == Approx(1).epsilon(0.06));
}

TEST_CASE("an orbit keeps its radius about its centre, at any rate and speed modifier") {
  const std::string start =
      "StartSpeed: 0, Shape: {Type: Sphere, Radius: 0, Position: [3, 0, 0]}, ";
  for (const std::string pool : {"Local", "World"}) {
    const auto orbit = [&](const std::string& fields) {
      return steered_for(
                 60,
                 start + "SimulationSpace: " + pool + ", VelocityOverLifetime: {" + fields + "}",
                 {{0, 5, 0}, from_euler_degrees({0, 180, 0})})
          .position;
    };
    check_near(orbit("OrbitalY: 90"), {0, 5, 3});
    check_near(orbit("OrbitalY: 3690"), {0, 5, 3});
    check_near(orbit("OrbitalY: 900, SpeedModifier: -0.1"), {0, 5, -3});
    check_near(orbit("OrbitalZ: 90, OrbitalOffsetX: 1"), {-1, 7, 0});
    check_near(orbit("OrbitalX: 180, OrbitalOffsetY: 1, OrbitalOffsetZ: 2"), {-3, 7, -4});
    check_near(orbit("Radial: 5, OrbitalOffsetY: -4"), {-6, 9, 0});
  }
}

TEST_CASE("particles in world space inherit their emitter's first or current velocity") {
  const auto inherited = [](const std::string& mode, const std::string& space) {
    Stage stage(burst(1, "StartSpeed: 0, InheritVelocity: {Curve: 0.5, Mode: " + mode +
                             "}, SimulationSpace: " + space));
    Vector3 place;
    drive(stage, 30, place, {4, 0, 0});
    drive(stage, 30, place, {0, 0, 8});
    return stage.particles().at(0);
  };
  check_near(inherited("Initial", "World").position, {2, 0, 0});
  check_near(inherited("Current", "World").position, {1, 0, 2});
  check_near(inherited("Current", "Local").velocity, {});
}

TEST_CASE("a teleport gives no velocity to inherit") {
  Stage stage(burst(1,
                    "StartSpeed: 0, SimulationSpace: World, "
                    "InheritVelocity: {Curve: 1, Mode: Current}"));
  stage.run(1);
  REQUIRE(stage.effects.teleport(stage.effect, {.position = {100, 0, 0}}));
  stage.run(1);
  check_near(stage.particles().at(0).position, {});
}

TEST_CASE("a sub-emitter's particles inherit from their parent particle") {
  const auto child = [](const std::string& trigger, const std::string& mode) {
    Stage stage(burst(1,
                      "StartLifetime: 0.505, StartSpeed: 2, ForceOverLifetime: {Y: 6}, "
                      "SubEmitters: [{System: b, Type: " +
                          trigger + "}]") +
                ", b: {StartSpeed: 0, SimulationSpace: World, Emission: {Bursts: [{Count: 1}]}, "
                "InheritVelocity: {Curve: 1, Mode: " +
                mode + "}}");
    stage.run(60);
    return stage.particles("b").at(0).velocity.y;
  };
  CHECK(child("Birth", "Initial") == Approx(2.1));
  CHECK(child("Birth", "Current") == Approx(5));
  CHECK(child("Death", "Initial") == Approx(5.1));
  CHECK(child("Death", "Current") == Approx(5.1));
}

TEST_CASE("a child follows its own parent while others die") {
  Stage stage(burst(100, R"(StartLifetime: {Min: 0.1, Max: 1}, Shape: {Type: Sphere},
      VelocityOverLifetime: {X: {Curve: [[0, 0], [1, 9]]}}, SubEmitters: [{System: b}])") +
              R"(, b: {StartSpeed: 0, SimulationSpace: World, Emission: {Bursts: [{Count: 1}]},
                       InheritVelocity: {Curve: 1, Mode: Current}})");
  stage.run(30);
  const std::vector<Particle> parents = stage.particles();
  stage.run(1);
  REQUIRE(parents.size() > 30);
  REQUIRE(parents.size() < 70);
  const std::vector<Particle> children = stage.particles("b");
  for (const Particle& parent : parents) {
    check_near(children.at(parent.id).velocity, parent.velocity);
  }
}

TEST_CASE("lifetime follows the speed of the emitter, or of the parent particle") {
  const std::string module =
      "StartLifetime: 2, LifetimeByEmitterSpeed: {Curve: {Curve: [[0, 1], [1, 3]]}, Range: [2, 6]}";
  for (const auto& [speed, lifetime] : {std::pair{0.0F, 2}, {3.0F, 3}, {50.0F, 6}}) {
    Stage stage(burst(1, module));
    Vector3 place;
    drive(stage, 1, place, {0, speed, 0});
    CHECK(stage.particles().at(0).lifetime == Approx(lifetime));
  }
  Stage stage(
      burst(1, "StartSpeed: 4, StartLifetime: 0.1, SubEmitters: [{System: b, Type: Death}]") +
      ", b: {Emission: {Bursts: [{Count: 1}]}, " + module + "}");
  stage.run(10);
  CHECK(stage.particles("b").at(0).lifetime == Approx(4));
}

/// Reads the noise of one effect at chosen places and times.
struct Flow {
  /// A particle is born at `time`, which is whole, and `at` returns it a second later.
  explicit Flow(const std::string& fields, int time = 0)
      : stage(
            "a: {StartSpeed: 0, SimulationSpace: World, Duration: 100000, Emission: {Bursts: "
            "[{Count: 1, Time: " +
            std::to_string(time) + "}]}, Noise: {Frequency: 1, " + fields + "}}"),
        wait(time) {}

  /// The particle's position is how far it was carried.
  Particle at(Vector3 point) {
    REQUIRE(stage.effects.teleport(stage.effect, {.position = point}));
    REQUIRE(stage.effects.restart(stage.effect));
    if (wait > 0) {
      stage.simulator.step(wait);
    }
    stage.simulator.step(1);
    Particle particle = stage.particles().at(0);
    particle.position = particle.position - point;
    return particle;
  }

  Stage stage;
  int wait;
};

Vector3 probe(int index) {
  return Vector3{0.031F, -0.017F, 0.011F} * static_cast<float>(index);
}

TEST_CASE("noise has strengths by axis, remapping, and amounts for position, rotation and size") {
  Flow plain("Strength: 1");
  Flow axes("SeparateAxes: true, StrengthX: 2, StrengthY: 0, StrengthZ: -1, RemapZ: [[0, 3]]");
  Flow mirrored("SeparateAxes: true, RemapX: [[0, 1], [1, -1]], RemapY: [[0, 2]]");
  Flow remapped("Strength: 2, Remap: [[0, 1], [1, 0]]");
  Flow amounts("PositionAmount: 0.25, RotationAmount: 90, SizeAmount: 0.8");
  for (int index = 0; index < 200; index += 7) {
    const Vector3 flow = plain.at(probe(index)).position;
    check_near(axes.at(probe(index)).position, {2 * flow.x, 0, -3});
    check_near(mirrored.at(probe(index)).position, {-std::clamp(flow.x, -1.0F, 1.0F), 2, flow.z});
    check_near(remapped.at(probe(index)).position,
               Vector3{1, 1, 1} - min(max(flow, {-1, -1, -1}), {1, 1, 1}));
    const Particle particle = amounts.at(probe(index));
    check_near(particle.position, flow / 4);
    CHECK(particle.rotation.z == Approx(flow.z * math::pi / 2).epsilon(1e-4));
    CHECK(particle.size.x == Approx(std::max(0.0, 1 + 0.8 * flow.x)).epsilon(1e-4));
  }
}

TEST_CASE("noise's size reaches the drawn instances") {
  Stage stage(burst(1, "Noise: {SizeAmount: 0.5, Damping: false, Remap: [[0, 1]]}, Renderer: {}"));
  stage.run(1);
  CHECK(stage.simulator.write_draw_list().instances[0].size == Approx(1.5));
}

TEST_CASE("noise scrolls along +Y, and is as fine after hours") {
  Flow still("OctaveCount: 2");
  Flow scrolling("OctaveCount: 2, ScrollSpeed: 0.5", 2);
  Flow late("OctaveCount: 2, ScrollSpeed: 100", 90000);
  for (int index = 0; index < 100; index += 7) {
    const Vector3 point = probe(index);
    check_near(scrolling.at(point + Vector3{0, 1.25F, 0}).position, still.at(point).position);
    const float change =
        length(late.at(point + Vector3{0, 0.001F, 0}).position - late.at(point).position);
    CHECK(change > 0);
    CHECK(change < 0.05);
  }
}

TEST_CASE("octaves add finer swirls by their weights, and keep the strength") {
  Flow one("OctaveCount: 1");
  Flow two("OctaveCount: 2, OctaveMultiplier: 1, OctaveScale: 1");
  Flow finer("OctaveCount: 2, OctaveMultiplier: 0.75, OctaveScale: 3");
  Flow four("OctaveCount: 4");
  double squares = 0;
  for (int index = 0; index < 1000; ++index) {
    squares += std::pow(length(four.at(probe(index * 30)).position), 2);
  }
  CHECK(std::sqrt(squares / 1000) == Approx(1).epsilon(0.04));
  for (int index = 0; index < 100; index += 7) {
    const Vector3 point = probe(index);
    const Vector3 second =
        two.at(point * 3).position * std::sqrt(2.0F) - one.at(point * 3).position;
    check_near(finer.at(point).position, (one.at(point).position + second * 0.75F) / 1.25F);
  }
}

/// Every module of motion, in one system and its sub-emitter.
std::string all_motion(int count, const std::string& shape, const std::string& more = "") {
  return burst(count,
               "Shape: {AlignToDirection: true, RandomDirectionAmount: 0.3, "
               "SphericalDirectionAmount: 1, " +
                   shape + "}, " + more + R"(
    StartLifetime: {Min: 0.05, Max: 0.4}, GravityModifier: 1, Renderer: {},
    ForceOverLifetime: {X: {Min: -3, Max: 3}, Randomized: true, Space: World},
    VelocityOverLifetime: {Y: {Min: 0, Max: 1}, OrbitalY: {Min: -900, Max: 900}, Radial: 1,
      SpeedModifier: {Curve: [[0, 1], [0.5, 0]]}},
    InheritVelocity: {Curve: 0.5}, LifetimeByEmitterSpeed: {Curve: {Min: 1, Max: 2}, Range: [1, 1]},
    LimitVelocityOverLifetime: {SeparateAxes: true, LimitX: 0, Dampen: 0.5, Drag: 1,
      MultiplyDragByParticleSize: true, MultiplyDragByParticleVelocity: true},
    Noise: {SeparateAxes: true, OctaveCount: 3, ScrollSpeed: {Curve: [[0, 1], [1, 2]]},
      RemapY: [[0, 1], [1, -1]], RotationAmount: 50, SizeAmount: {Min: 0, Max: 1}},
    SubEmitters: [{System: b}])") +
         R"(,
  b: {SimulationSpace: World, StartLifetime: 0.2, Emission: {RateOverTime: 20},
    InheritVelocity: {Mode: Current, Curve: 1},
    Shape: {Type: Donut, ArcMode: PingPong, ArcSpread: 0.1, RandomPositionAmount: 0.1}})";
}

TEST_CASE("shapes and motion are equal on every instruction set, and allocate nothing") {
  const std::array shapes{"Type: BoxEdge", "Type: ConeVolume, ArcMode: BurstSpread", "Type: Donut"};
  for (const int count : {1, 3, 4, 5, 7, 8, 9, 15, 16, 17, 33, 257}) {
    CAPTURE(count);
    Stage stage(all_motion(count, shapes[count % 3], "SimulationSpace: World,"));
    const std::size_t allocations = stage.allocator.allocations;
    std::vector<std::uint64_t> hashes;
    for (const InstructionSet set : instruction_sets) {
      if (!stage.effects.set_instruction_set(set)) {
        continue;
      }
      REQUIRE(stage.effects.teleport(stage.effect, {}));
      REQUIRE(stage.effects.restart(stage.effect));
      Vector3 place;
      std::uint64_t hash = 0;
      for (int step = 0; step < 20; ++step) {
        drive(stage, 1, place, {3, 0, 1});
        hash = hash * 31 + stage.effects.state_hash();
      }
      hashes.push_back(hash);
    }
    CHECK(std::ranges::count(hashes, hashes[0]) == hashes.size());
    CHECK(stage.allocator.allocations == allocations);
  }
}

TEST_CASE("no shape or module of motion gives NaN from zero speed, size or scale") {
  for (const std::string shape :
       {"Type: Sphere, Radius: 0", "Type: Donut, Radius: 0, DonutRadius: 0", "Type: Circle, Arc: 0",
        "Type: ConeVolume, Radius: 0, Angle: 0, RadiusThickness: 0", "Type: ConeVolume, Angle: 90",
        "Type: BoxShell, Scale: [0, 0, 0]", "Type: BoxEdge, Scale: [0, 0, 0]",
        "Type: SingleSidedEdge, Radius: 0, ArcMode: BurstSpread"}) {
    for (const std::string space : {"Local", "World"}) {
      CAPTURE(shape);
      Stage stage(
          all_motion(9, shape, "StartSpeed: 0, StartSize: 0, SimulationSpace: " + space + ","));
      for (const Vector3 scale :
           {Vector3{0, 0, 0}, {1, 0, 1}, {1e-12F, 1e-12F, 1e-12F}, {1, 1, 1}}) {
        REQUIRE(stage.effects.teleport(stage.effect, {.scale = scale}));
        REQUIRE(stage.effects.restart(stage.effect));
        stage.run(6);
        REQUIRE(stage.state().alive > 0);
        for (const std::string_view system : {"a", "b"}) {
          CHECK(std::ranges::all_of(stage.particles(system), [](const Particle& p) {
            return is_finite(p.position + p.velocity + p.size + p.rotation);
          }));
        }
      }
    }
  }
}

TEST_CASE("no two purposes give correlated random numbers") {
  // Each part's run of purposes begins at a hundred, and none has sixty.
  constexpr std::size_t samples = 1024;
  std::vector<std::array<std::uint8_t, samples>> quarters;
  for (std::uint32_t purpose = 0; purpose < 700; purpose += purpose % 100 == 59 ? 41 : 1) {
    auto& row = quarters.emplace_back();
    for (std::uint32_t id = 0; id < samples; ++id) {
      row[id] = static_cast<std::uint8_t>(
          4 * particles::chance(particles::scramble(id), particles::Purpose{purpose}));
    }
  }
  double worst = 0;
  for (std::size_t first = 0; first < quarters.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      std::array<int, 16> cells{};
      for (std::size_t id = 0; id < samples; ++id) {
        ++cells[quarters[first][id] * 4 + quarters[second][id]];
      }
      const auto add = [](double sum, int count) {
        return sum + (count - 64) * (count - 64) / 64.0;
      };
      worst = std::max(worst, std::accumulate(cells.begin(), cells.end(), 0.0, add));
    }
  }
  // Chi-squared with 15 degrees of freedom passes this once in fifty million pairs.
  CHECK(worst < 66);
}

}  // namespace
}  // namespace kiln::test
