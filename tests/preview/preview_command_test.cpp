#include <gif_lib.h>

#include <filesystem>

#include "pack/hash.h"
#include "studio.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

struct SampleStudio : Studio {
  explicit SampleStudio(std::string_view sample, const std::string& more = "") : Studio("") {
    copy_from_source(sample);
    write("content/more.yaml", more);
  }
};

/// One particle that rises at 1 m/s, and is gone after 2 s.
const std::string riser = R"(
Fx:
  Type: GameDataParticle
  Systems:
    dot: {Loop: false, Duration: 0.1s, StartLifetime: 2, StartSpeed: 1, StartSize: 1, Emission: {Bursts: [{Count: 1}]}}
)";

std::vector<double> times_of(const Outcome& outcome) {
  REQUIRE_MESSAGE(outcome.status == 0, outcome.out);
  std::vector<double> times;
  for (const Json& time : outcome.json()["times"].items()) {
    times.push_back(time.number());
  }
  return times;
}

std::string preview_error(const Outcome& outcome, int status) {
  CHECK(outcome.status == status);
  return outcome.json()["diagnostics"][0]["message"].text();
}

TEST_CASE("a subject of any size, anywhere, is framed in the middle with a margin") {
  for (const std::string scale : {"0.001", "1", "500"}) {
    CAPTURE(scale);
    const Studio studio("Square: {Type: GameDataModel, Asset: square.obj, Scale: " + scale + "}");
    const Image image =
        studio.picture("Square", {"--time", "0", "--size", "200x100", "--yaw", "0", "--pitch", "0",
                                  "--position", "3,2,1", "--background", "black", "--no-grid"});
    CHECK(box_of(image) == Box{56, 6, 144, 94});
  }
}

TEST_CASE("an effect is framed even if it would be culled from afar") {
  const Studio studio(effect_of({"StartSize: 0.1"}) + "  Culling: {MaxDistance: 2}\n");
  CHECK(box_of(studio.picture("Fx", {"--time", "1", "--size", "100", "--background", "black",
                                     "--no-grid"})) == Box{6, 6, 94, 94});
}

TEST_CASE("the camera that is reported takes the same picture") {
  const Studio studio(riser);
  const Json camera = studio.preview("Fx", {"--time", "1", "--size", "64"}).json()["camera"];
  const std::string framed = studio.read("out.png");
  const auto spelled = [](const Json& point) {
    return fmt::format("{},{},{}", point[0].number(), point[1].number(), point[2].number());
  };
  studio.picture("Fx", {"--time", "1", "--size", "64", "--camera", spelled(camera["position"]),
                        "--look-at", spelled(camera["look_at"])});
  CHECK(studio.read("out.png") == framed);
}

TEST_CASE("a sheet spreads its pictures over the subject's life") {
  const Studio studio(riser);
  const Outcome outcome = studio.preview("Fx", {"--frames", "4", "--size", "100x80"});
  const std::vector<double> times = times_of(outcome);
  REQUIRE(times.size() == 4);
  for (std::size_t index = 0; index < 4; ++index) {
    CHECK(std::abs(times[index] - (0.25 + 0.5 * static_cast<double>(index))) < 0.06);
  }
  const Image sheet = decode_png(studio.read("out.png")).value();
  CHECK(sheet.width == 2 * 104 + 4);
  CHECK(sheet.height == 2 * 84 + 30);
  CHECK(times_of(studio.preview("Fx", {"--frames", "2", "--duration", "1"})) ==
        std::vector{0.5, 1.0});
  CHECK(times_of(studio.preview("Fx", {"--time", "1.5,250ms"})) == std::vector{0.25, 1.5});
}

TEST_CASE("the subject is played as the flags say") {
  const Studio studio(riser);
  CHECK(box_of(studio.front("Fx", {"--time", "1"})) == Box{45, 35, 55, 45});
  CHECK(box_of(studio.front("Fx", {"--time", "1", "--velocity", "2,0,0"})) == Box{65, 35, 75, 45});
  CHECK(red_area(studio.front("Fx", {"--time", "3"})) == 0);
}

TEST_CASE("a clip moves the model, and its sockets' markers") {
  const ScenarioProject project("");
  // The hand rests at (1, 0, 0), and is halfway through rising by 2.
  REQUIRE(project
              .run("preview",
                   {"Figure", "-o", project.path("out.png"), "--clip", "Wave", "--time", "0.5",
                    "--socket", "hand", "--camera", "0,0,5", "--fov", "90", "--size", "100"})
              .status == 0);
  check_light(decode_png(project.read("out.png"))->at(60, 40), {1, 0.85, 0.3});
}

TEST_CASE("a model that stands still is shown from all round") {
  const Studio studio("Square: {Type: GameDataModel, Asset: square.obj}");
  const Outcome outcome = studio.preview("Square", {"--size", "40"});
  CHECK(outcome.json()["still"].boolean());
  CHECK(times_of(outcome).size() == 12);
}

TEST_CASE("what needs a game to show is given what it needs") {
  const SampleStudio studio("samples/gallery", R"(
Flash: {Type: GameDataActorHighlight, To: Red, Duration: 0.1s}
Swing: {Type: GameDataAnimationSequence, Playbacks: [{AnimationRaw: Attack}]}
Plots: {Type: GameDataActorGrid, GridSize: 1, StateModels: [Shard, null]}
Zap: {Type: GameDataActorBeam, Beam: Lightning}
Wake: {Type: GameDataParticle, Systems: {foam: {Emission: {RateOverDistance: 5}}}}
)");
  const std::string pack = studio.build();
  const auto note_of = [&](Flags flags) {
    flags.insert(flags.begin(), {"preview", pack, "-o", studio.path("out.png"), "--format", "json",
                                 "--frames", "1", "--size", "32"});
    const Json report = run_kiln(flags).json();
    CHECK(report["visible"].boolean());
    return report["note"].text();
  };
  CHECK(note_of({"Flash"}) == "on Shard");
  CHECK(note_of({"Flash", "--on", "EnchantedSquire"}) == "on EnchantedSquire");
  CHECK(note_of({"Swing"}) == "on Squire");
  CHECK(note_of({"Plots"}).empty());
  CHECK(note_of({"Zap"}).empty());
  CHECK(note_of({"Wake"}) == "moving at 3 m/s");
}

TEST_CASE("every definition of the samples has a picture") {
  for (const std::string sample : {"starter", "gallery", "scenes", "own_types"}) {
    const SampleStudio studio("samples/" + sample);
    const std::string pack = studio.build();
    for (const std::string& id : run_kiln({"dump", pack}).json().keys()) {
      CAPTURE(id);
      CHECK(run_kiln({"preview", pack, id, "-o", studio.path("out.png"), "--frames", "1", "--size",
                      "64"})
                .status == 0);
      const Image image = decode_png(studio.read("out.png")).value();
      CHECK(std::ranges::count(image.pixels, image.pixels.front()) < std::ssize(image.pixels));
    }
  }
}

TEST_CASE("a texture is shown whole, a sound as its wave, and data as words") {
  const Studio studio(
      "Quarters: {Type: GameDataTexture, Asset: quarters.png}\nSpot: {Type: GameDataActorSite}");
  const Image image = studio.picture("Quarters", {"--size", "200x100", "--background", "black"});
  CHECK(box_of(image) == Box{50, 0, 150, 100});
  check_light(image.at(125, 25), {0, 1, 0});
  CHECK_FALSE(studio.preview("Spot", {}).json()["visible"].boolean());

  const SampleStudio starter("samples/starter");
  CHECK(starter.preview("Hit", {}).json()["note"].text().starts_with("sound Clang, "));
  // Struck metal dies away.
  const Image wave = starter.picture("Clang", {"--size", "100", "--background", "black"});
  CHECK(wave.at(2, 40)[2] > 0);
  CHECK(wave.at(97, 40)[2] == 0);
}

TEST_CASE("black text gets a pale background") {
  const Studio studio("Sign: {Type: GameDataActorText, Text: Hi}");
  CHECK(studio.picture("Sign", {"--size", "64"}).at(0, 0)[0] > 180);
}

TEST_CASE("a GIF has the same pictures, and lasts as long as they do") {
  const Studio studio(riser);
  const Flags camera{"--camera", "0,0,5",        "--fov", "90",       "--size",
                     "100",      "--background", "black", "--no-grid"};
  Flags flags{"--duration", "1"};
  flags.insert(flags.end(), camera.begin(), camera.end());
  const std::vector<double> times = times_of(studio.preview("Fx", flags, "out.gif"));
  GifFileType* gif = DGifOpenFileName(studio.path("out.gif").c_str(), nullptr);
  REQUIRE(DGifSlurp(gif) == GIF_OK);
  CHECK(gif->ImageCount == 30);
  std::vector<Pixel> shown(std::size_t{100} * 100);
  int hundredths = 0;
  for (int index = 0; index < gif->ImageCount; ++index) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, index, &control);
    hundredths += control.DelayTime;
    for (std::size_t at = 0; at < shown.size(); ++at) {
      if (const int code = gif->SavedImages[index].RasterBits[at];
          code != control.TransparentColor) {
        const GifColorType color = gif->SColorMap->Colors[code];
        shown[at] = {color.Red, color.Green, color.Blue, 255};
      }
    }
  }
  DGifCloseFile(gif, nullptr);
  CHECK(hundredths == 100);
  CHECK(shown == studio.front("Fx", {"--time", fmt::format("{}", times.back())}).pixels);
}

TEST_CASE("the pixels are the same with any number of threads, and as recorded") {
  const SampleStudio studio("samples/gallery");
  std::string record;
  for (const std::string id : {"Showcase", "Rain", "FlameLook"}) {
    const Image alone = studio.picture(id, {"--time", "1.5", "--size", "240x135", "-j", "1"});
    CHECK(studio.picture(id, {"--time", "1.5", "--size", "240x135", "-j", "5"}).pixels ==
          alone.pixels);
    record += fmt::format("{} {:016x}\n", id, hash_bytes(std::as_bytes(std::span(alone.pixels))));
  }
  check_golden("preview_hashes.txt", record);
}

TEST_CASE("a picture that is made in slabs has no seam") {
  const Image image = Studio(effect_of({"StartSize: 8"})).front("Fx", {"--size", "4000x300"});
  CHECK(box_of(image) == Box{1880, 30, 2120, 270});
  CHECK(std::ranges::count(image.pixels, Pixel{255, 255, 255, 255}) == 240 * 240);
}

TEST_CASE("a wrong request says what is wrong, and writes nothing") {
  const SampleStudio studio("samples/starter");
  const auto refused = [&](const Flags& flags, int status, const std::string& file = "out.png") {
    return preview_error(studio.preview("Hero", flags, file), status);
  };
  CHECK(refused({}, 2, "out.jpg").starts_with("-o must name a .png or a .gif"));
  CHECK(refused({"--size", "0x5"}, 2).starts_with("--size must be like 640x480"));
  CHECK(refused({"--time", "1,,2"}, 2).starts_with("--time must be a time"));
  CHECK(refused({"--background", "blurple"}, 2).starts_with("--background must be"));
  CHECK(refused({"--camera", "1,1,1", "--yaw", "5"}, 2) == "--yaw does not go with --camera");
  CHECK(refused({"--camera", "0,0,0"}, 2).starts_with("--camera must not be at"));
  CHECK(refused({"--duration", "1h"}, 2, "out.gif").starts_with("108000 pictures of 480 by 360"));
  CHECK(refused({"--frames", "9", "--columns", "9", "--size", "4096x8"}, 2)
            .starts_with("the sheet would be"));
  CHECK(refused({"--clip", "Atack"}, 1) == "`Hero` has no clip `Atack`; did you mean `Attack`?");
  CHECK(refused({"--socket", "sword_top"}, 1).ends_with("did you mean `sword_tip`?"));
  CHECK(refused({"--on", "Squire"}, 2).starts_with("--on is for an actor"));
  CHECK(preview_error(studio.preview("Hreo", {}), 1).find("`Hero`") != std::string::npos);
  CHECK_FALSE(std::filesystem::exists(studio.path("out.png")));
}

TEST_CASE("a server's pack is refused, since it has nothing to draw with") {
  const SampleStudio studio("samples/starter");
  REQUIRE(studio.run("build", {"--server", "-o", studio.path("server")}).status == 0);
  const Outcome outcome = run_kiln(
      {"preview", studio.path("server"), "Hero", "-o", studio.path("out.png"), "--format", "json"});
  CHECK(preview_error(outcome, 1).starts_with("a server's pack has no vertices"));
}

}  // namespace
}  // namespace kiln::test
