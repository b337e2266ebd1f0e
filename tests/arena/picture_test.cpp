// The arena's OpenGL against `kiln preview`'s software, which share nothing but the draw lists.
#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "arena/session.h"
#include "preview/png.h"
#include "support/gltf.h"

namespace kiln::test {
namespace {

constexpr Pixel backdrop{0x50, 0x60, 0x70, 255};

/// Whether a pixel has a channel that is over 8 of 255 beyond those of the nine pixels round it in
/// `other`. The neighbours allow for edges, which no two renderers sample alike.
bool stands_out(const Image& image, const Image& other, int x, int y) {
  for (int channel = 0; channel < 3; ++channel) {
    int least = 255;
    int most = 0;
    for (int near = 0; near < 9; ++near) {
      const int level = other.at(std::clamp<int>(x + near % 3 - 1, 0, other.width - 1),
                                 std::clamp<int>(y + near / 3 - 1, 0, other.height - 1))[channel];
      least = std::min(least, level);
      most = std::max(most, level);
    }
    if (image.at(x, y)[channel] < least - 8 || image.at(x, y)[channel] > most + 8) {
      return true;
    }
  }
  return false;
}

bool is_drawn_on(Pixel pixel) {
  return std::max({std::abs(pixel[0] - backdrop[0]), std::abs(pixel[1] - backdrop[1]),
                   std::abs(pixel[2] - backdrop[2])}) > 2;
}

struct Difference {
  int drawn = 0;  ///< Pixels that either picture has drawn on.
  int wrong = 0;  ///< Those in which either stands out from the other.

  /// The tolerance.
  bool is_small() const { return wrong <= drawn * 2 / 100; }
};

/// Within the rectangle that starts at `left` and `top`.
Difference difference_of(const Image& one, const Image& other, Extent size, int left = 0,
                         int top = 0) {
  Difference difference;
  for (int y = top; y < top + int(size.height); ++y) {
    for (int x = left; x < left + int(size.width); ++x) {
      if (is_drawn_on(one.at(x, y)) || is_drawn_on(other.at(x, y))) {
        ++difference.drawn;
        difference.wrong += stands_out(one, other, x, y) || stands_out(other, one, x, y) ? 1 : 0;
      }
    }
  }
  return difference;
}

/// The arena's project, and both programs' pictures of it.
struct Studio : Sandbox {
  Studio() { copy_from_source("samples/arena"); }

  /// Flags that both programs take.
  std::vector<std::string> arguments_for(const std::string& id) const {
    std::vector<std::string> all{pack, id, "--background", "#506070", "--seed", "7"};
    all.insert(all.end(), view.begin(), view.end());
    return all;
  }

  Image screenshot(const std::string& id, const std::string& seconds) const {
    Session session(arguments_for(id));
    session.run("wait " + seconds);
    return session.screenshot();
  }

  Image preview(const std::string& id, const std::string& seconds) const {
    std::vector<std::string> arguments = arguments_for(id);
    arguments.insert(arguments.begin(),
                     {"preview", "-o", path("preview.png"), "--no-grid", "--time", seconds});
    const Outcome outcome = run_kiln(arguments);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    return decode_png(read("preview.png")).value();
  }

  std::string pack;
  std::vector<std::string> view;
};

Image card() {
  Image image{32, 32};
  for (int index = 0; index < 32 * 32; ++index) {
    const int x = index % 32;
    const int y = index / 32;
    image.pixels.push_back({std::uint8_t(250 - 6 * y), std::uint8_t(60 + 6 * x),
                            std::uint8_t(x < 16 && y < 16 ? 240 : 30), std::uint8_t(8 * x)});
  }
  return image;
}

/// A glowing square on a turned node, with its picture shifted, turned and repeated.
std::string poster() {
  GltfWriter gltf;
  gltf.add("images", R"({"uri":"card.png"})");
  gltf.add("textures", R"({"source":0})");
  gltf.add("materials", R"({"emissiveFactor":[0.4,0,0],"emissiveTexture":{"index":0,"texCoord":1},
    "pbrMetallicRoughness":{"metallicFactor":0,"baseColorTexture":{"index":0,"extensions":
      {"KHR_texture_transform":{"offset":[0.2,0.1],"rotation":0.4,"scale":[1.5,0.8]}}}}})");
  const int positions =
      gltf.add_floats(3, {-0.5, -0.5, 0, 0.5, -0.5, 0, -0.5, 0.5, 0, 0.5, 0.5, 0});
  const int first_uvs = gltf.add_floats(2, {0, 1, 1, 1, 0, 0, 1, 0});
  const int second_uvs = gltf.add_floats(2, {0, 0, 0, 1, 1, 0, 1, 1});
  gltf.add("meshes", fmt::format(R"({{"primitives":[{{"mode":5,"material":0,"attributes":
    {{"POSITION":{},"TEXCOORD_0":{},"TEXCOORD_1":{}}}}}]}})",
                                 positions, first_uvs, second_uvs));
  gltf.add("nodes", R"({"mesh":0,"rotation":[0,0.28,0,0.96],"scale":[1.3,1,1]})");
  gltf.add("scenes", R"({"nodes":[0]})");
  return gltf.glb();
}

constexpr int lineup_side = 6;
constexpr int cell_pixels = 80;

/// A prefab that sets the cells in rows, two metres apart, across the view from (0, 18, 24).
std::string lineup(std::string_view id, const std::vector<std::string>& cells) {
  std::string text = fmt::format("{}:\n  Type: GameDataPrefab\n  Root:\n    Children:\n", id);
  for (int index = 0; index < std::ssize(cells); ++index) {
    const int across = 2 * (index % lineup_side) + 1 - lineup_side;
    const int up = lineup_side - 1 - 2 * (index / lineup_side);
    text += fmt::format("      {0}: {{Scope: {0}, Position: [{1}, {2}, {3}]}}\n", cells[index],
                        across, 0.8 * up, -0.6 * up);
  }
  return text;
}

TEST_CASE_FIXTURE(Studio,
                  "every kind of draw looks as it does in the preview, and unlike the next kind") {
  std::filesystem::copy(source_path("tests/arena/lineup.yaml"), path("content"));
  write("card.png", encode_png(card()));
  write("poster.glb", poster());
  std::vector<std::string> cells;
  std::istringstream lines(read("content/lineup.yaml"));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("Cell")) {
      cells.push_back(line.substr(0, line.find(':')));
    }
  }
  REQUIRE(cells.size() == 30);
  std::vector<std::string> shifted = cells;
  std::ranges::rotate(shifted, shifted.begin() + 1);
  write("content/lineups.yaml", lineup("Lineup", cells) + lineup("Shifted", shifted));
  pack = build();
  // From 30 m, this angle shows 12 m.
  view = {"--size", "480x480", "--camera", "0,18,24", "--look-at", "0,0,0", "--fov", "22.62"};

  const Image drawn = screenshot("Lineup", "0.15");
  const Image right = preview("Lineup", "0.15");
  const Image wrong = preview("Shifted", "0.15");
  for (int index = 0; index < std::ssize(cells); ++index) {
    const auto against = [&](const Image& other) {
      return difference_of(drawn, other, {cell_pixels, cell_pixels},
                           index % lineup_side * cell_pixels, index / lineup_side * cell_pixels);
    };
    const Difference difference = against(right);
    INFO(cells[index], ": ", difference.wrong, " of ", difference.drawn, " pixels are wrong");
    CHECK(difference.drawn > 300);
    CHECK(difference.is_small());
    CHECK_FALSE(against(wrong).is_small());
  }
}

TEST_CASE_FIXTURE(Studio, "the yard and its fires look as they do in the preview") {
  pack = build();
  view = {"--size", "320x180", "--camera", "0,4,3", "--look-at", "0,1,-5", "--fov", "45"};
  const Image drawn = screenshot("Yard", "1");
  const Difference difference = difference_of(drawn, preview("Yard", "1"), {320, 180});
  INFO(difference.wrong, " of ", difference.drawn, " pixels are wrong");
  CHECK(difference.drawn > 320 * 180 / 2);
  CHECK(difference.is_small());
  CHECK_FALSE(difference_of(drawn, preview("Grounds", "1"), {320, 180}).is_small());
}

TEST_CASE("the viewer mounts the packs that one needs, and frames each kind of definition") {
  Sandbox project;
  project.copy_from_source("samples/arena");
  project.write("kiln.yaml", project.read("kiln.yaml") + R"(
Packs:
  looks: {Include: [content/looks.yaml]}
  rest: {Include: ["content/**"]})");
  REQUIRE(project.run("build").status == 0);
  for (const char* id : {"KnightModel", "GlowLook", "FireEffect", "KingUnit", "WaveBanner"}) {
    CAPTURE(std::string(id));
    Session session({project.path("baked/rest.kpak"), id, "--background", "#506070"});
    session.run("wait 0.5");
    const Image picture = session.screenshot();
    const int drawn = difference_of(picture, picture, {320, 180}).drawn;
    CHECK(drawn > 320 * 180 / 100);
    CHECK(difference_of(picture, picture, {318, 178}, 1, 1).drawn == drawn);
  }
}

}  // namespace
}  // namespace kiln::test
