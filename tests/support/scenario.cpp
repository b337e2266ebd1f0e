#include "support/scenario.h"

#include <doctest/doctest.h>

#include <array>
#include <cmath>
#include <cstdint>

#include "math/vector.h"

namespace kiln::test {
namespace {

constexpr std::string_view assets = R"(
Figure: {Type: GameDataModel, Asset: figure.gltf}
Beep: {Type: GameDataSound, Asset: beep.wav}
Boop: {Extends: Beep}
Drip:
  Type: GameDataParticle
  Systems:
    drops:
      Duration: 1
      SimulationSpace: World
      StartLifetime: 0.5
      StartSpeed: 0
      Emission: {RateOverTime: 60}
)";

constexpr std::string_view figure = R"({
"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
"nodes": [{"name": "hand", "mesh": 0, "translation": [1, 0, 0]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"buffers": [{"uri": "figure.bin", "byteLength": 124}],
"bufferViews": [{"buffer": 0, "byteLength": 124}],
"accessors": [
  {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3,
   "min": [0, 0, 0], "max": [1, 1, 0]},
  {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "type": "SCALAR", "count": 2,
   "min": [0], "max": [1]},
  {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "type": "SCALAR", "count": 2,
   "min": [0], "max": [0.5]},
  {"bufferView": 0, "byteOffset": 52, "componentType": 5126, "type": "VEC3", "count": 2},
  {"bufferView": 0, "byteOffset": 76, "componentType": 5126, "type": "VEC3", "count": 2},
  {"bufferView": 0, "byteOffset": 100, "componentType": 5126, "type": "VEC3", "count": 2}],
"animations": [
  {"name": "Wave", "samplers": [{"input": 1, "output": 3}],
   "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]},
  {"name": "Rise", "samplers": [{"input": 2, "output": 4}],
   "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]},
  {"name": "Fall", "samplers": [{"input": 2, "output": 5}],
   "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]})";

constexpr std::array<float, 31> figure_numbers{
    0, 0, 0, 1,    0,  0, 0, 1, 0,  // The triangle.
    0, 1, 0, 0.5F,                  // The times of a long clip, and of a short one.
    1, 0, 0, 1,    2,  0,           // Wave.
    1, 0, 0, 1,    0,  1,           // Rise.
    1, 0, 0, 1,    -1, 0};          // Fall.

/// Half a second of silence: 4000 frames of 16-bit mono at 8 kHz.
std::string silent_wav() {
  using namespace std::string_literals;
  return "RIFF\x64\x1f\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x80\x3e\0\0\2\0\x10\0"
         "data\x40\x1f\0\0"s +
         std::string(8000, '\0');
}

template <class T>
T required(Result<T> result) {
  REQUIRE_MESSAGE(static_cast<bool>(result), std::string(result.message()));
  return std::move(*result);
}

}  // namespace

ScenarioProject::ScenarioProject(std::string_view content) {
  write("content.yaml", std::string(assets).append(content));
  write("figure.gltf", figure);
  write("figure.bin", std::as_bytes(std::span(figure_numbers)));
  write("beep.wav", silent_wav());
}

Scenario::Scenario(std::string_view content, const WorldOptions& options)
    : project(content), world(required(World::create(options))) {
  const Status mounted = world.content().mount(project.build().c_str());
  REQUIRE_MESSAGE(static_cast<bool>(mounted), std::string(mounted.message()));
}

Scope Scenario::spawn(Id id, const SpawnOptions& options) {
  return required(actors.spawn(id, options));
}

void Scenario::play(double seconds) {
  const long steps = std::lround(seconds * World::steps_per_second);
  for (long frame = 0; frame < std::max(steps, 1L); ++frame) {
    world.step(steps == 0 ? 0.0 : 1.0 / World::steps_per_second);
    for (const Event& event : world.events()) {
      history_.append(history_.empty() ? "" : ", ").append(name_of(event.kind)).append(" ");
      history_.append(event.name).append(" at ");
      history_.append(std::to_string(std::lround(event.time * World::steps_per_second)));
    }
  }
}

Matrix Scenario::transform(Scope scope, Id actor) {
  return required(actors.transform(actors.find(scope, actor)));
}

void check_near(Vector3 actual, Vector3 expected) {
  INFO("got ", actual.x, ", ", actual.y, ", ", actual.z);
  INFO("expected ", expected.x, ", ", expected.y, ", ", expected.z);
  CHECK(length(actual - expected) < 1e-3F);
}

}  // namespace kiln::test
