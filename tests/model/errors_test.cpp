// Bad files and bad names get an error that says what is wrong.
#include <doctest/doctest.h>

#include <cmath>
#include <random>

#include "model/inspection.h"
#include "support/gltf.h"

namespace kiln::test {
namespace {

/// The arm as a glTF whose JSON has `before` replaced.
void expect_after_edit(std::string_view before, std::string_view after, std::string_view code,
                       std::string_view words) {
  const GltfWriter arm = skinned_arm();
  std::string json = arm.json("arm.bin");
  json.replace(json.find(before), before.size(), after);
  const ModelProject project("arm.gltf", json);
  project.sandbox().write("arm.bin", arm.buffer());
  expect(project, code, words);
}

TEST_CASE("an unknown bone or clip is reported where it is written, with the nearest name") {
  const std::string arm = skinned_arm().glb();
  const ModelProject socket("arm.glb", arm, "  Sockets:\n    grip: {Bone: hnad}\n");
  expect(socket, "unknown-bone", "`hand`");
  CHECK(socket.problem()["line"].number() == 5);
  expect({"arm.glb", arm, "  UpperBodyRootBone: elbo\n"}, "unknown-bone", "`elbow`");
  expect({"arm.glb", arm, "  BirthStandDeathAnimation: {StandAnimation: idle}\n"}, "unknown-clip",
         "`Idle`");
  expect({"arm.glb", arm, "  Events: [{EventName: hit, Animation: Rase}]\n"}, "unknown-clip",
         "`Raise`");
  expect({"arm.glb", arm,
          "  AnimationMappings: [{AnimationAlias: die, AnimationRaw: Bent}]\n"
          "  BirthStandDeathAnimation: {DeathAnimation: die}\n"},
         "unknown-clip", "`Bend`");
  expect({"arm.glb", arm,
          "  AnimationMappings:\n"
          "    - {AnimationAlias: die, AnimationRaw: Bend}\n"
          "    - {AnimationAlias: die, AnimationRaw: Idle}\n"},
         "duplicate-key", "given twice");
  expect({"arm.glb", arm, "  Events: [{EventName: hit, Animation: Bend, StartingTime: 2}]\n"},
         "no-effect", "ends at 0.500 s");
}

TEST_CASE("a file that is not a model that Kiln reads is named for what it is") {
  expect({"a.obj", "version https://git-lfs.example/spec/v1\n"}, "lfs-pointer", "Git LFS");
  expect({"a.blend", "BLENDER"}, "unsupported-asset", "`.blend`");
  expect({"a.glb", "<html>"}, "invalid-asset", "neither");
  expect({"a.obj", skinned_arm().glb()}, "invalid-asset", "not OBJ text");
  expect({"a.obj", "hello\n"}, "invalid-asset", "no triangles");
  expect({"a.gltf", "{\"extras\":" + std::string(100000, '[')}, "limit-exceeded", "nests");
}

TEST_CASE("each fault in a glTF is named") {
  constexpr std::string_view invalid = "invalid-asset";
  expect_after_edit("2.0", "1.0", "unsupported-asset", "glTF 1.0");
  expect_after_edit("{", R"({"extensionsRequired":["EXT_new"],)", "unsupported-asset", "EXT_new");
  expect_after_edit("arm.bin", "gone.bin", "missing-asset", "`gone.bin`");
  expect_after_edit("}", "", invalid, "not valid glTF");
  expect_after_edit(R"("children":[1])", R"("children":[9])", invalid, "node 9");
  expect_after_edit(R"("children":[1])", R"("children":[1,2])", invalid, "more than one parent");
  expect_after_edit(R"("children":[2])", R"("children":[0,2])", invalid, "loop of parents");
  expect_after_edit("[0,1,0]", "[0,1]", invalid, "count of numbers");
  expect_after_edit("[0,1,0]", "[0,1e99,0]", invalid, "infinite");
  expect_after_edit(R"("count":6)", R"("count":7)", invalid, "accessor 0 does not fit");
  expect_after_edit(R"("count":6)", R"("count":4000000000)", invalid, "accessor 0 does not fit");
  expect_after_edit(R"("count":12)", R"("count":11)", invalid, "middle of a triangle");
  expect_after_edit(R"("byteOffset":0)", R"("byteOffset":99999)", invalid, "past the end");
  expect_after_edit("VEC3", "VEC2", invalid, "needs 3");
  expect_after_edit("[0,1,2]", "[0,1]", invalid, "uses joint 2");
  expect_after_edit("[0,1,2]", "[0,1,2,3]", invalid, "inverse bind");
  expect_after_edit("LINEAR", "CUBICSPLINE", invalid, "do not match its times");
  expect_after_edit(R"("indices":3)", R"("indices":3,"material":0)", invalid, "material");
  expect_after_edit(R"("attributes")", R"("atributes")", invalid, "not valid glTF");
}

TEST_CASE("a glTF property of the wrong type is refused, and not passed over") {
  constexpr std::string_view invalid = "invalid-asset";
  expect_after_edit("[0,1,0]", R"([0,"1",0])", invalid, "/translation/1` must be a number");
  expect_after_edit("[0,1,0]", R"("0 1 0")", invalid, "/translation` must be an array");
  expect_after_edit(R"("mesh":0)", R"("mesh":"0")", invalid, "/mesh` must be a whole number");
  expect_after_edit(R"("indices":3)", R"("indices":3.5)", invalid, "but is `3.5`");
  expect_after_edit(R"("indices":3)", R"("indices":4294967299)", invalid, "must be smaller");
  expect_after_edit(R"("byteOffset":0)", R"("byteOffset":-4)", invalid, "must be 0 or more");
  expect_after_edit(R"("LINEAR")", "1", invalid, "/interpolation` must be a text");
  expect_after_edit("{", R"({"materials":[{"normalTexture":0}],)", invalid,
                    "`/materials/0/normalTexture` must be an object");
}

TEST_CASE("bad numbers in a buffer are refused") {
  GltfWriter normals;
  normals.add_floats(3, {0, 0, 1, 0, 0, 1, NAN, 0, 0});
  normals.add_triangle("", R"(,"NORMAL":0)");
  expect({"a.glb", normals.glb()}, "invalid-asset", "NaN");

  GltfWriter indices;
  indices.add_shorts(1, {0, 1, 3});
  indices.add_triangle(R"(,"indices":0)");
  expect({"a.glb", indices.glb()}, "invalid-asset", "the index 3, but only 3 vertices");

  GltfWriter endless;
  endless.add("accessors", R"({"componentType":5126,"type":"VEC3","count":2000000000})");
  endless.add_triangle("", R"(,"NORMAL":0)");
  expect({"a.glb", endless.glb()}, "limit-exceeded", "more than");

  GltfWriter clip = skinned_arm();
  clip.add_clip("Back", {{0, "scale", {1, 0}, {1, 1, 1, 2, 2, 2}}});
  expect({"a.glb", clip.glb()}, "invalid-asset", "clip `Back` has keys that are out of order");
}

TEST_CASE("each fault in an OBJ is named with its line") {
  const std::string points = "v 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\n";
  for (const auto& [line, words] : {std::pair("f 1 2 4", "line 4: a face names vertex 4"),
                                    std::pair("f 0 1 2", "line 4: a face names vertex 0"),
                                    std::pair("f 1/1 2/1 3/1", "texture coordinate 1"),
                                    std::pair("f 1 2", "line 4: a face needs 3"),
                                    std::pair("v 1,5 0 0", "`1,5` is not a finite number"),
                                    std::pair("v nan 0 0", "`nan` is not a finite number"),
                                    std::pair("v 1 2", "line 4: expected 3 numbers")}) {
    expect({"a.obj", points + line}, "invalid-asset", words);
  }
}

TEST_CASE("a GLB that is cut short is refused") {
  const std::string whole = skinned_arm().glb();
  for (std::size_t size = 4; size < whole.size(); size += 1 + size / 4) {
    expect({"a.glb", whole.substr(0, size)}, "invalid-asset", "cut short");
  }
}

TEST_CASE("a GLB with random damage is refused, or bakes into a pack that verifies") {
  const std::string whole = skinned_arm().glb();
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    std::string bytes = whole;
    // Changing one digit to another keeps the JSON whole, and so reaches past the parser.
    const std::size_t at = bytes.find_first_of("0123456789", random() % bytes.size());
    if (at != std::string::npos) {
      bytes[at] = static_cast<char>('0' + random() % 10);
    }
    bytes[bytes.size() - 1 - random() % skinned_arm().buffer().size()] =
        static_cast<char>(random());
    ModelProject project("a.glb", bytes);
    const int status = project.sandbox().run("check").status;
    REQUIRE(status <= 1);
    if (status == 0) {
      CHECK(project.draw().size() == project.model().triangles() * std::size_t{3});
    }
  }
}

}  // namespace
}  // namespace kiln::test
