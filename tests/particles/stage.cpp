#include "stage.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstring>

#include "support/sandbox.h"

namespace kiln::test {

std::string effect_with(std::string_view systems) {
  return "Fx: {Type: GameDataParticle, Systems: {" + std::string(systems) + "}}\n";
}

BakedContent::BakedContent(std::string_view content) {
  const Sandbox sandbox(content);
  const Result<Pack> file = Pack::open_file(sandbox.build().c_str());
  REQUIRE(file);
  REQUIRE(bytes.resize(file->bytes().size()));
  std::memcpy(bytes.data(), file->bytes().data(), bytes.size());
  Result<Pack> pack = Pack::open_memory(bytes);
  REQUIRE(pack);
  REQUIRE(catalog.mount(std::move(*pack)));
}

Stage::Stage(std::string_view systems, const EffectOptions& options)
    : content(effect_with(systems)) {
  const Result<Effect> created = effects.create("Fx", options);
  REQUIRE_MESSAGE(created, std::string(created.message()));
  effect = *created;
}

void Stage::run(int steps) {
  for (; steps > 0; --steps) {
    simulator.step(step_seconds);
  }
}

ParticleSystemState Stage::state(std::string_view system) const {
  return effects.system(effect, effects.find_system(effect, system).value());
}

std::vector<Particle> Stage::particles(std::string_view system) const {
  std::vector<Particle> found(state(system).alive);
  effects.read_particles(effect, effects.find_system(effect, system).value(), found);
  std::ranges::sort(found, {}, &Particle::id);
  return found;
}

std::string every_module(int count) {
  return "a: {Emission: {RateOverDistance: 3, Bursts: [{Count: " + std::to_string(count) + R"(}]},
    SimulationSpace: World, Duration: 0.4, StartLifetime: {Min: 0.1, Max: 0.6},
    StartSize: {Min: 0.1, Max: 0.3}, StartRotation: {Min: 0, Max: 360},
    StartColor: {Min: "#ff0000", Max: [0, 2, 1, 0.5]}, GravityModifier: {Min: 1, Max: 3},
    Shape: {Type: Sphere, RadiusThickness: 0.5, Rotation: [10, 20, 30]},
    LimitVelocityOverLifetime: {Limit: {Curve: [[0, 5], [1, 1]]}, Dampen: 0.3, Drag: 0.5,
      MultiplyDragByParticleSize: true, MultiplyDragByParticleVelocity: true},
    SizeOverLifetime: {Size: {CurveMin: [[0, 0, 0, 4], [1, 1, 0, 0]],
      CurveMax: [[0, 1], [0.1, 2], [0.3, 1], [0.5, 3], [0.6, 1], [0.8, 2], [1, 0]]}},
    ColorOverLifetime: {Color: {Gradient: [[0, "#ffffff"], [0.3, "#80ff40c0"], [1, "#00000000"]]}},
    RotationOverLifetime: {Z: {Min: -90, Max: 90}}, Noise: {Strength: {Min: 1, Max: 2}},
    Collision: {Planes: [{Position: [0, -0.5, 0]}, {Position: [3, 0, 0], Normal: [-1, 1, 0]}],
      Bounce: {Min: 0.2, Max: 0.8}, Dampen: 0.1, LifetimeLoss: 0.1},
    SubEmitters: [{Type: Birth, System: b, EmitProbability: 0.5}, {Type: Collision, System: c},
      {Type: Death, System: c}]},
  b: {Parent: a, Position: [1, 0, 0], StartLifetime: 0.2, GravityModifier: {Curve: [[0, 1], [1, 0]]},
    Emission: {RateOverTime: {Min: 10, Max: 40}}, Shape: {Type: ConeVolume, Arc: 200},
    SizeOverLifetime: {Size: {Curve: [[0, 0], [0.1, 1], [0.2, 0], [0.3, 1], [0.4, 0], [0.5, 1],
      [0.6, 0], [0.7, 1], [0.8, 0], [0.9, 1], [1, 0]]}}},
  c: {StartLifetime: 0.1, Emission: {Bursts: [{Count: {Min: 0, Max: 2}}]}, Shape: {Type: Box},
    StartColor: {GradientMin: [[0, "#ff0000"]], GradientMax: [[0, "#0000ff"], [1, "#ffffff"]]}})";
}

}  // namespace kiln::test
