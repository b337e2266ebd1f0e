// The pictures of snapshots, and the images of their changes.
#include "snapshot/pictures.h"

#include "preview/png.h"
#include "snapshot/studio.h"

namespace kiln::test {
namespace {

constexpr std::string_view small_pictures = "Snapshots: {Rules: [{PictureWidth: 64}]}";

TEST_CASE("a picture is taken on request, and kept until it is taken away") {
  const Studio project(shot);
  project.write("kiln.yaml", small_pictures);
  project.update();
  CHECK_FALSE(project.files().contains("Shot.png"));
  CHECK(has(project.run("snapshot", {"--pictures"}).out, "it now has a picture"));
  project.update({"--pictures"});
  CHECK(decode_png(project.read("snapshots/Shot.png"))->height == 48);
  CHECK(project.verdicts() == "");
  const Studio::Files before = project.files();
  project.edit("content.yaml", "Loop: false", "Loop: false\n      StartColor: \"#ff0000\"");
  project.update();
  CHECK(project.touched_since(before) == "Shot.png Shot.snap");
  SUBCASE("by a flag") {
    project.update({"--no-pictures"});
  }
  SUBCASE("by a rule, which outranks a flag") {
    project.write("kiln.yaml", "Snapshots: {Rules: [{Picture: false}]}");
    project.update({"--pictures"});
  }
  SUBCASE("with its definition") {
    project.write("content.yaml", "");
    project.update();
  }
  CHECK_FALSE(project.files().contains("Shot.png"));
  CHECK(project.verdicts() == "");
}

TEST_CASE("a changed picture comes with images, all from the recorded camera") {
  const Studio project(shot);
  project.write("kiln.yaml", "Snapshots: {Rules: [{Picture: true, PictureWidth: 96}]}");
  project.update();
  project.edit("content.yaml", "StartSize: 0.5", "StartSize: 0.3");
  const Json verdict = project.report({"-o", project.path("changes")})["snapshots"][0];
  CHECK(verdict["images"]["after"].text() == project.path("changes/Shot.after.png"));
  const Studio::Files images = project.files("changes");
  CHECK(images.at("Shot.before.png") == project.read("snapshots/Shot.png"));
  const ImageDifference difference = compare_images(*decode_png(images.at("Shot.before.png")),
                                                    *decode_png(images.at("Shot.after.png")));
  CHECK(decode_png(images.at("Shot.difference.png"))->pixels == difference.image.pixels);
  CHECK(has(verdict["explanation"].compact(),
            "its picture differs, in " + std::to_string(difference.pixels) + " of 6912 pixels"));
  // A camera that had moved closer would show another grid.
  CHECK(difference.pixels > 0);
  for (std::uint32_t y = 0; y < 72; ++y) {
    CHECK(difference.image.at(0, y)[0] == difference.image.at(0, y)[1]);
  }

  CHECK(project.check().size() == 0);
  project.write("changes/mine.png", "mine");
  project.edit("content.yaml", "StartSize: 0.3", "StartSize: 0.5");
  CHECK(project.verdicts({"-o", project.path("changes")}) == "");
  CHECK(project.files("changes").size() == 1);
}

TEST_CASE("the picture's file must be the one that its snapshot describes") {
  const Studio project(shot);
  project.write("kiln.yaml", small_pictures);
  project.update({"--pictures"});
  const std::string picture = project.read("snapshots/Shot.png");
  project.write("snapshots/Shot.png", picture.substr(0, 40));
  CHECK(has(project.run("snapshot").out, "is not the picture that its snapshot describes"));
  std::filesystem::remove(project.path("snapshots/Shot.png"));
  CHECK(has(project.run("snapshot").out, "`snapshots/Shot.png` is missing"));
  project.update();
  CHECK(project.read("snapshots/Shot.png") == picture);
  // CI need not fetch what only people look at.
  project.write("snapshots/Shot.png", "version https://git-lfs.github.com/spec/v1\noid sha256:" +
                                          std::string(64, 'a') + "\nsize 12\n");
  CHECK(project.verdicts() == "");
}

TEST_CASE("a picture overwrites no image of the user's") {
  const Studio project(shot);
  project.update();
  project.write("snapshots/Shot.png", "mine");
  CHECK(project.verdicts({"--update", "--pictures"}) == "invalid Shot, invalid-snapshot");
  CHECK(project.read("snapshots/Shot.png") == "mine");
}

TEST_CASE("images differ in each pixel that is not the same in both") {
  const Image before{2, 1, {{10, 10, 10, 255}, {10, 10, 10, 255}}};
  const Image after{3, 1, {{10, 10, 10, 255}, {10, 10, 11, 255}, {0, 0, 0, 255}}};
  const ImageDifference difference = compare_images(before, after);
  CHECK(difference.pixels == 2);
  CHECK(difference.image.at(0, 0)[0] < 20);
  CHECK(difference.image.at(1, 0)[0] > 128);
}

}  // namespace
}  // namespace kiln::test
