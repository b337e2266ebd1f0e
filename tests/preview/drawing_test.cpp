#include "studio.h"
#include "support/gltf.h"

namespace kiln::test {
namespace {

const std::string square_model = "Square: {Type: GameDataModel, Asset: square.obj}\n";

std::string quarters_look(std::string_view texture_fields = "Format: RGBA8") {
  return fmt::format(
      "Quarters: {{Type: GameDataTexture, Asset: quarters.png, Wrap: Clamp, {}}}\n"
      "Look: {{Type: GameDataMaterial, Texture: Quarters}}\n",
      texture_fields);
}

TEST_CASE("a particle covers the pixels that perspective gives it") {
  const auto box = [](const std::string& fields, const Flags& flags = {}) {
    return box_of(Studio(effect_of({fields})).front("Fx", flags));
  };
  CHECK(box("StartSize: 2") == Box{40, 40, 60, 60});
  CHECK(box("StartSize: 2, Position: [2, 1, 0]") == Box{60, 30, 80, 50});
  CHECK(box("StartSize: 2, Position: [0, 0, -5]") == Box{45, 45, 55, 55});
  CHECK(box("StartSize: 2", {"--size", "200x100"}) == Box{90, 40, 110, 60});
  // It has risen by 1, and its tail of 2 sizes hangs below it.
  CHECK(box("StartSize: 1, StartSpeed: 2, Renderer: {RenderMode: Stretch, LengthScale: 2}") ==
        Box{45, 40, 55, 60});
  const Flags above{"--camera", "0,5,0"};
  CHECK(box("StartSize: 2, Renderer: {RenderMode: HorizontalBillboard}", above) ==
        Box{40, 40, 60, 60});
  CHECK(box("StartSize: 2, Renderer: {RenderMode: VerticalBillboard}", {"--camera", "5,0,0"}) ==
        Box{40, 40, 60, 60});
}

TEST_CASE("edges are smoothed, and triangles that share one neither overlap nor part") {
  const Image image =
      Studio(effect_of({"StartSize: 4, StartRotation: 25, StartColor: [1, 1, 1, 0.4]"}))
          .front("Fx");
  CHECK(red_area(image) ==
        doctest::Approx(40 * 40 * to_linear(std::round(to_byte(0.4)) / 255)).epsilon(0.002));
  std::size_t uneven = 0;
  for (std::uint32_t at = 0; at < 24 * 24; ++at) {
    uneven += image.at(38 + at % 24, 38 + at / 24) != image.at(50, 50) ? 1 : 0;
  }
  CHECK(uneven == 0);
  CHECK(std::ranges::count_if(image.pixels, [&](Pixel pixel) {
          return pixel[0] > 0 && pixel[0] < image.at(50, 50)[0];
        }) > 100);
}

TEST_CASE("each blend mode follows its formula in linear light") {
  const double source = to_linear(0.8);
  const double behind = to_linear(0.4);
  const std::pair<const char*, double> modes[] = {{"Opaque", source},
                                                  {"Cutout", behind},
                                                  {"Cutout, AlphaCutoff: 0.2", source},
                                                  {"Alpha", source * 0.25 + behind * 0.75},
                                                  {"Premultiplied", source + behind * 0.75},
                                                  {"Additive", source * 0.25 + behind},
                                                  {"Multiply", behind * (source * 0.25 + 0.75)}};
  for (const auto& mode : modes) {
    CAPTURE(std::string(mode.first));
    const Studio studio(
        effect_of({"Renderer: {Material: Look}"}) +
        fmt::format("Look: {{Type: GameDataMaterial, Color: [0.8, 0.8, 0.8, 0.25], Blend: {}}}",
                    mode.first));
    check_light(studio.front("Fx", {"--background", "666666"}).at(50, 50),
                {mode.second, mode.second, mode.second});
  }
}

TEST_CASE("a colour above white is as bright as it was written") {
  const Image image = Studio(effect_of({"StartColor: [2, 1, 0, 0.2]"})).front("Fx");
  check_light(image.at(50, 50), {to_linear(2) * 0.2, 0.2, 0}, 2);
}

TEST_CASE("a clear background keeps its alpha") {
  const Image image = Studio(effect_of({"StartColor: [1, 0, 0, 0.4]"}))
                          .front("Fx", {"--background", "transparent"});
  CHECK(image.at(50, 50) == Pixel{255, 0, 0, 102});
  CHECK(image.at(5, 5)[3] == 0);
}

TEST_CASE("what is solid hides what is behind it, in whichever order they come") {
  const Studio studio(
      effect_of(
          {"StartSize: 2, StartColor: Red, Renderer: {Material: Solid, SortingOrder: 1}",
           "StartSize: 8, StartColor: Lime, Position: [0, 0, -1], Renderer: {SortingOrder: 2}",
           "StartSize: 0.5, StartColor: Blue, Position: [0, 0, 1]"}) +
      "Solid: {Type: GameDataMaterial, Blend: Opaque}");
  const Image image = studio.front("Fx");
  check_light(image.at(50, 50), {0, 0, 1});
  check_light(image.at(57, 50), {1, 0, 0});
  check_light(image.at(70, 50), {0, 1, 0});
}

TEST_CASE("a floor that passes behind the camera is cut there, and reaches the horizon") {
  const Image image = Studio(effect_of({"StartSize: 20000, Position: [0, -1, 0], "
                                        "Renderer: {RenderMode: HorizontalBillboard}"}))
                          .front("Fx");
  CHECK(box_of(image) == Box{0, 50, 100, 100});
  CHECK(red_area(image) == doctest::Approx(5000));
}

TEST_CASE("a texture is laid on a slanting surface in perspective") {
  // The floor's middle is 5 away and 2 below, so it is 20 pixels down. Halfway between its ends,
  // which are 12.5 and 50 pixels down, would be 31.
  const Image image = Studio(effect_of({"StartSize: 6, Position: [0, -2, 0], Renderer: "
                                        "{RenderMode: HorizontalBillboard, Material: Look}"}) +
                             quarters_look("Format: RGBA8, GenerateMips: false"))
                          .front("Fx");
  check_light(image.at(40, 68), {1, 0, 0});
  check_light(image.at(40, 71), {0, 0, 1});
}

TEST_CASE("every baked format shows its picture the right way up") {
  for (const std::string format :
       {"RGBA8", "RGBA16F", "BC1", "BC3", "BC4", "BC5", "R8", "ASTC4x4", "ASTC6x6"}) {
    CAPTURE(format);
    const Image image = Studio(effect_of({"StartSize: 4, Renderer: {Material: Look}"}) +
                               quarters_look("ColorSpace: Linear, Format: " + format))
                            .front("Fx");
    const double green = format == "BC4" || format == "R8" ? 0 : 1;
    const double blue = format == "BC5" ? 0 : green;
    check_light(image.at(40, 40), {1, 0, 0});
    check_light(image.at(60, 40), {0, green, 0});
    check_light(image.at(40, 60), {0, 0, blue});
    check_light(image.at(60, 60), {1, green, blue});
  }
}

TEST_CASE("a texture that is far away shows its mean") {
  const Image image = Studio(effect_of({"StartSize: 0.1, Position: [0.05, -0.05, 0], "
                                        "Renderer: {Material: Look}"}) +
                             quarters_look())
                          .front("Fx");
  check_light(image.at(50, 50), {0.5, 0.5, 0.5}, 2);
}

TEST_CASE("a sheet shows the particle's tile, counted by rows from the top left") {
  const Image image =
      Studio(effect_of({"StartSize: 4, Renderer: {Material: Look}, TextureSheetAnimation: "
                        "{NumTilesX: 2, NumTilesY: 2, FrameOverTime: 0, StartFrame: 2}"}) +
             quarters_look())
          .front("Fx");
  check_light(image.at(35, 35), {0, 0, 1});
  check_light(image.at(65, 65), {0, 0, 1});
}

TEST_CASE("a beam is a strip of its width between its points") {
  const Studio studio(
      effect_of({"StartSize: 1, Beam: {SourcePoint: [-3, 0, 0], EndPoint: [2, 0, 0], Jitter: 0}"}));
  CHECK(box_of(studio.front("Fx")) == Box{20, 45, 70, 55});
}

TEST_CASE("a lit surface has the sky, the sun and each light that reaches it") {
  const std::string lit = "StartSize: 8, Renderer: {Material: Lit}";
  const std::string material =
      "Lit: {Type: GameDataMaterial, Lit: true, Color: [0.5, 0.5, 0.5, 1]}";
  const double albedo = to_linear(0.5);
  const double sun = 0.55 / std::sqrt(0.35 * 0.35 + 0.75 * 0.75 + 0.55 * 0.55);
  std::array light{albedo * (0.26 + 0.95 * sun), albedo * (0.27 + 0.90 * sun),
                   albedo * (0.295 + 0.80 * sun)};
  const Image image =
      Studio(effect_of({lit,
                        "Position: [0, 0, 1], StartSize: 0.001, StartColor: Red, "
                        "Lights: {Ratio: 1, Range: 2, Intensity: 3, SizeAffectsRange: false}"}) +
             material)
          .front("Fx");
  check_light(image.at(80, 50), light);
  light[0] += albedo * 3 * 0.75 * 0.75;
  check_light(image.at(50, 50), light, 2);
}

TEST_CASE("a mesh particle has its model's shape, and a one-sided material has no back") {
  const Studio studio(effect_of({"StartSize: 2, Renderer: {RenderMode: Mesh, Meshes: [Square], "
                                 "Alignment: World, Material: Front}"}) +
                      square_model + "Front: {Type: GameDataMaterial, DoubleSided: false}");
  CHECK(box_of(studio.front("Fx")) == Box{30, 30, 70, 70});
  CHECK(red_area(studio.front("Fx", {"--camera", "0,0,-5"})) == 0);
}

TEST_CASE("a model has its host's material and highlight, and keeps its front when mirrored") {
  const Studio studio(square_model + R"(
Plain: {Type: GameDataMaterial, Blend: Opaque, DoubleSided: false}
Coat: {Type: GameDataActorMaterial, Material: Plain}
Tint: {Type: GameDataActorHighlight, To: [1, 0.5, 0, 1], Duration: 0.1s}
Painted: {Type: GameDataUnit, Model: Square, ActorArray: [Coat, Tint], ScaleVector: [-2, 1, 1]}
)");
  const Image image = studio.front("Painted");
  CHECK(box_of(image) == Box{30, 40, 70, 60});
  check_light(image.at(50, 50), {1, to_linear(0.5), 0});
}

TEST_CASE("a skin follows its joints") {
  const Studio studio("Arm: {Type: GameDataModel, Asset: arm.glb}");
  studio.write("arm.glb", skinned_arm().glb());
  // Raised by 45 degrees about the shoulder at (0, 1), each point of the strip has turned so.
  const Image level = studio.front("Arm", {"--size", "400"});
  const Image raised = studio.front("Arm", {"--size", "400", "--clip", "Raise"});
  const auto shows = [](const Image& image, double x, double y) {
    return image.at(std::lround(200 + 40 * x), std::lround(200 - 40 * y))[0] > 0;
  };
  for (const double along : {0.5, 1.5, 1.9}) {
    CHECK(shows(level, along, 1));
    CHECK_FALSE(shows(raised, along, 1));
    CHECK(shows(raised, along * std::sqrt(0.5), 1 + along * std::sqrt(0.5)));
  }
}

TEST_CASE("a morph target moves vertices by its weight, also in a compressed pack") {
  GltfWriter gltf;
  gltf.add_triangle(fmt::format(R"(,"targets":[{{"POSITION":{}}}])",
                                gltf.add_floats(3, {0, 0, 0, 4, 0, 0, 0, 0, 0})));
  gltf.add_clip("Grow", {{0, "weights", {0, 1}, {0, 1}}});
  const Studio studio("Sail: {Type: GameDataModel, Asset: sail.glb}");
  studio.write("sail.glb", gltf.glb());
  const Image image = studio.front("Sail", {"--clip", "Grow"});
  // A right triangle of 3 by 1 metres, in one colour.
  CHECK(red_area(image) / to_linear(image.at(52, 48)[0] / 255.0) ==
        doctest::Approx(150).epsilon(0.02));

  studio.write("kiln.yaml", "Compression: Zstd");
  REQUIRE(studio.run("build", {"-o", studio.path("packed")}).status == 0);
  REQUIRE(run_kiln({"preview", studio.path("packed"), "Sail", "-o", studio.path("packed.png"),
                    "--clip", "Grow", "--time", "0.5"})
              .status == 0);
  CHECK(decode_png(studio.read("packed.png"))->pixels ==
        studio.picture("Sail", {"--clip", "Grow", "--time", "0.5"}).pixels);
}

TEST_CASE("a glyph's ink has the area of its outline, whatever else is in the atlas") {
  const std::string text = "Bar: {Type: GameDataActorText, Text: I, FontSize: 800, Color: White}\n";
  const Image image = Studio(text).front("Bar");
  // In DejaVu Sans, the letter is a bar of 202 by 1493 units, of which an em has 2048.
  CHECK(red_area(image) == doctest::Approx(202.0 * 1493 * 80 * 80 / 2048 / 2048).epsilon(0.03));
  CHECK(Studio(text + "Other: {Type: GameDataActorText, Text: αβγδЖЩ}").front("Bar").pixels ==
        image.pixels);
}

}  // namespace
}  // namespace kiln::test
