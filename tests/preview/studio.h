// Takes pictures of a test's content through the command, from a camera whose numbers are simple.
#pragma once

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "kiln/geometry.h"
#include "preview/png.h"
#include "support/sandbox.h"

namespace kiln::test {

using Flags = std::vector<std::string>;

inline double to_linear(double value) {
  return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

/// The byte for an amount of light.
inline double to_byte(double light) {
  light = std::min(light, 1.0);
  return 255 * (light <= 0.0031308 ? light * 12.92 : 1.055 * std::pow(light, 1 / 2.4) - 0.055);
}

inline void check_light(Pixel pixel, std::array<double, 3> light, double tolerance = 1) {
  for (std::size_t channel = 0; channel < 3; ++channel) {
    CAPTURE(channel);
    CAPTURE(+pixel[channel]);
    CHECK(std::abs(pixel[channel] - to_byte(light[channel])) <= tolerance);
  }
}

/// The left, top, right and bottom edges of all that is not black.
using Box = std::array<std::uint32_t, 4>;
inline Box box_of(const Image& image) {
  Box box{image.width, image.height, 0, 0};
  for (std::uint32_t y = 0; y < image.height; ++y) {
    for (std::uint32_t x = 0; x < image.width; ++x) {
      if (image.at(x, y) != Pixel{0, 0, 0, 255}) {
        box = {std::min(box[0], x), std::min(box[1], y), std::max(box[2], x + 1),
               std::max(box[3], y + 1)};
      }
    }
  }
  return box;
}

/// How many pixels' worth of red light there is.
inline double red_area(const Image& image) {
  double sum = 0;
  for (const Pixel& pixel : image.pixels) {
    sum += to_linear(pixel[0] / 255.0);
  }
  return sum;
}

/// The fields of a particle system that shows one particle, which stays where it is put.
inline std::string lone_particle(std::string_view fields) {
  return fmt::format(
      "{{Loop: false, StartLifetime: 100, Emission: {{Bursts: [{{Count: 1}}]}}, {}{}}}",
      fields.find("StartSpeed") == std::string_view::npos ? "StartSpeed: 0, " : "", fields);
}

/// The effect `Fx`, of such systems.
inline std::string effect_of(const std::vector<std::string>& systems) {
  std::string text = "Fx:\n  Type: GameDataParticle\n  Systems:\n";
  for (std::size_t index = 0; index < systems.size(); ++index) {
    text += fmt::format("    s{}: {}\n", index, lone_particle(systems[index]));
  }
  return text;
}

/// A square from -1 to 1 in the XY plane, which faces +Z and has the whole of a texture.
inline constexpr std::string_view square_obj =
    "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";

class Studio : public Sandbox {
 public:
  explicit Studio(const std::string& content) : Sandbox(content) {
    write("square.obj", square_obj);
    // Red and green above, and blue and white below.
    Image quarters{24, 24};
    for (std::size_t at = 0; at < std::size_t{24} * 24; ++at) {
      constexpr Pixel colors[] = {
          {255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 255}};
      quarters.pixels.push_back(colors[at / 24 / 12 * 2 + at % 24 / 12]);
    }
    write("quarters.png", encode_png(quarters));
  }

  Outcome preview(const std::string& id, Flags flags, const std::string& file = "out.png") const {
    flags.insert(flags.begin(), {id, "-o", path(file), "--format", "json"});
    return run("preview", flags);
  }

  Image picture(const std::string& id, const Flags& flags) const {
    const Outcome outcome = preview(id, flags);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.out);
    return decode_png(read("out.png")).value();
  }

  /// In the plane Z = 0, a metre is 10 pixels, and the origin is at pixel (50, 50).
  /// `flags` are pairs, which replace those here.
  Image front(const std::string& id, Flags flags = {}) const {
    for (const auto& [name, value] : {std::pair{"--camera", "0,0,5"},
                                      {"--fov", "90"},
                                      {"--size", "100x100"},
                                      {"--background", "black"},
                                      {"--time", "0.5"}}) {
      if (std::ranges::find(flags, name) == flags.end()) {
        flags.insert(flags.end(), {name, value});
      }
    }
    flags.emplace_back("--no-grid");
    return picture(id, flags);
  }
};

}  // namespace kiln::test
