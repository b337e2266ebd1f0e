// What reaches the speakers, as SDL's disk driver records it.
#include <doctest/doctest.h>

#include <cmath>
#include <cstring>

#include "arena/session.h"

namespace kiln::test {
namespace {

/// Half of the mixer's rate, and a length that no frame's ends meet.
constexpr std::uint32_t ramp_rate = 24000;
constexpr std::uint32_t ramp_frames = 2500;

/// It climbs from a quarter of full scale, so that it is never silent.
double ramp_level(std::uint32_t frame) {
  return (8192 + 2.0 * frame) / 32768;
}

std::string ramp_wav() {
  std::string file;
  const auto add = [&](auto... values) {
    (file.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
  };
  file += "RIFF";
  add(36 + 2 * ramp_frames);
  file += "WAVEfmt ";
  add(16U, std::uint16_t{1}, std::uint16_t{1}, ramp_rate, 2 * ramp_rate, std::uint16_t{2},
      std::uint16_t{16});
  file += "data";
  add(2 * ramp_frames);
  for (std::uint32_t frame = 0; frame < ramp_frames; ++frame) {
    add(static_cast<std::int16_t>(ramp_level(frame) * 32768));
  }
  return file;
}

/// Left and right, for a second of play. The silence in which the driver waited is left out.
std::vector<Vector2> record(const std::vector<std::string>& arguments) {
  const Sandbox folder;
  Session session(arguments, folder.path("sound.raw"));
  session.run("wait 1");
  session.run("listen");
  CHECK(session.finish() == "");
  const std::string bytes = folder.read("sound.raw");
  std::vector<Vector2> samples(bytes.size() / sizeof(Vector2));
  std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(Vector2));
  std::erase_if(samples, [](Vector2 sample) { return sample.x == 0 && sample.y == 0; });
  return samples;
}

TEST_CASE("voices are resampled, looped, panned and added together") {
  const Sandbox project(R"(
Ramp: {Type: GameDataSound, Asset: ramp.wav, VolumeFactor: 0.5}
Middle: {Type: GameDataActorSound, Sound: [Ramp], LoopCount: 3, Is2D: true}
Right: {Type: GameDataActorSound, Sound: [Ramp], LoopCount: 3, Offset: [5, 0, 0], CutoffDistance: 10, RolloffFactor: 1}
Both: {Type: GameDataActorScope, ActorArray: [Middle, Right]})");
  project.write("ramp.wav", ramp_wav());
  const std::vector<Vector2> heard =
      record({project.build(), "Both", "--camera", "0,0,0", "--look-at", "0,0,-1"});

  // A voice is not listed in the step in which it ends.
  REQUIRE(heard.size() == 3 * 2 * ramp_frames / 800 * 800);
  const double left_gain = 0.5;
  const double right_gain = 0.5 + 0.5 * (1 - 5.0 / 10) * std::sqrt(2);
  double worst = 0;
  for (std::uint32_t index = 0; index < heard.size(); ++index) {
    const double level =
        (ramp_level(index / 2 % ramp_frames) + ramp_level((index + 1) / 2 % ramp_frames)) / 2;
    worst = std::max({worst, std::abs(heard[index].x - level * left_gain),
                      std::abs(heard[index].y - level * right_gain)});
  }
  CHECK(worst < 1e-5);
}

TEST_CASE("the game's music fades in") {
  const std::vector<Vector2> heard = record({});
  REQUIRE(heard.size() > 47000);
  const auto peak = [&](std::size_t first) {
    return std::ranges::max(std::span(heard).subspan(first, 12000), {}, &Vector2::x).x;
  };
  CHECK(peak(35000) > 0.05);
  CHECK(peak(0) < peak(35000) / 2);
}

}  // namespace
}  // namespace kiln::test
