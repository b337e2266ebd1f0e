// What sound glTF files become.
#include "support/gltf.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

#include "math/vector.h"
#include "model/inspection.h"

namespace kiln::test {
namespace {

void add_primitive(GltfWriter& file, std::string_view primitive) {
  file.add("meshes", fmt::format(R"({{"primitives":[{}]}})", primitive));
  file.add("nodes", R"({"mesh":0})");
}

TEST_CASE("the dump of a model has its figures, clips and sockets, and nothing else") {
  const ModelProject arm("arm.glb", skinned_arm().glb(), "  Sockets: {grip: hand}\n");
  const Json baked = arm.sandbox().dump()["It"]["Baked"];
  CHECK(baked.size() == 7);
  CHECK(baked["Triangles"].number() == 4);
  CHECK(baked["Vertices"].number() == 6);
  CHECK(baked["Joints"].number() == 3);
  CHECK(baked["MorphTargets"].number() == 0);
  CHECK(baked["Animations"].size() == 4);
  CHECK(baked["Animations"]["Bend"].number() == 0.5);
  CHECK(baked["Sockets"].compact() == R"(["Arm","elbow","grip","hand","shoulder"])");
  CHECK(baked["Bounds"]["Min"][1].number() == 0.75);
  CHECK(baked["Bounds"]["Max"].items()[0].number() == 2);
}

TEST_CASE("skinned vertices follow their bones") {
  ModelProject arm("arm.glb", skinned_arm().glb());
  const std::vector<Corner> bent = arm.draw("Bend", 0.5F);
  CHECK(draws_at(bent, {0, 0.75F, 0}));
  CHECK(draws_at(bent, {1.25F, 2, 0}));
  CHECK(draws_at(bent, {0.75F, 2, 0}));
}

TEST_CASE("a GLB and a glTF with an escaped buffer and a byte-order mark bake alike") {
  const GltfWriter file = skinned_arm();
  ModelProject binary("arm.GLB", file.glb());
  for (const auto& [uri, name] :
       {std::pair("an%20arm.bin", "art/an arm.bin"), std::pair("a+b.bin", "art/a+b.bin")}) {
    ModelProject text("art/arm.gltf", "\xEF\xBB\xBF" + file.json(uri));
    text.sandbox().write(name, file.buffer());
    CHECK(text.model().meshes()[0].vertices().bytes().hash ==
          binary.model().meshes()[0].vertices().bytes().hash);
  }
}

TEST_CASE("an integer may be written with a fraction of zero, and what is absent as null") {
  GltfWriter file;
  file.add_triangle();
  file.add("nodes", R"({"mesh":0.0,"translation":[0,0,4],"scale":null})");
  ModelProject project("a.glb", file.glb());
  CHECK(draws_at(project.draw(), {0, 0, 4}));
}

TEST_CASE("only the default scene is drawn, and each instance counts") {
  GltfWriter file;
  file.add_triangle();
  file.add("nodes", R"({"mesh":0,"matrix":[-2,0,0,0, 0,2,0,0, 0,0,2,0, 0,0,5,1]})");
  file.add("nodes", R"({"mesh":0,"translation":[0,1,0]})");
  file.add("nodes", R"({"children":[1,2],"translation":[10,0,0]})");
  file.add("scenes", R"({"nodes":[3]})");
  ModelProject project("scene.glb", file.glb());
  CHECK(project.model().triangles() == 2);
  CHECK(project.model().vertices() == 6);  // The mirrored instance has a copy.
  CHECK(is_near(project.model().bounds().min(), {8, 0, 0}));
  CHECK(is_near(project.model().bounds().max(), {11, 2, 5}));
  CHECK(draws_at(project.draw(), {8, 0, 5}));
}

TEST_CASE("strips and fans keep their winding, and get flat normals") {
  for (const auto& [mode, order] : {std::pair(5, std::vector<std::uint16_t>{0, 1, 3, 2}),
                                    std::pair(6, std::vector<std::uint16_t>{0, 1, 2, 3})}) {
    GltfWriter file;
    file.add_floats(3, {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0});
    file.add_shorts(1, order);
    add_primitive(file,
                  fmt::format(R"({{"attributes":{{"POSITION":0}},"indices":1,"mode":{}}})", mode));
    ModelProject project("quad.glb", file.glb());
    CHECK(project.model().triangles() == 2);
    CHECK(project.model().vertices() == 4);
    for (const Corner& corner : project.draw()) {
      CHECK(corner.normal == Vector3{0, 0, 1});
    }
  }
}

TEST_CASE("interleaved, quantised and sparse accessors are decoded") {
  GltfWriter file;
  const std::vector<std::int16_t> vertices{0, 0, 0, 99, 32767, 0, 0, 99, 0, -32768, 0, 99};
  file.add_view(std::as_bytes(std::span(vertices)), R"(,"byteStride":8)");
  const std::vector<std::int16_t> sparse{0, 0, 0, 32767};
  file.add_view(std::as_bytes(std::span(sparse)));
  file.add("accessors", R"({"bufferView":0,"componentType":5122,"normalized":true,"type":"VEC3",)"
                        R"("count":3,"sparse":{"count":1,"values":{"bufferView":1,"byteOffset":2},)"
                        R"("indices":{"bufferView":1,"componentType":5123}}})");
  file.add("extensionsRequired", R"("KHR_mesh_quantization")");
  add_primitive(file, R"({"attributes":{"POSITION":0}})");
  const std::vector<Corner> corners = ModelProject("packed.glb", file.glb()).draw();
  CHECK(draws_at(corners, {0, 0, 1}));
  CHECK(draws_at(corners, {1, 0, 0}));
  CHECK(draws_at(corners, {0, -1, 0}));
}

TEST_CASE("positions are quantised only where that moves them under 0.1 mm") {
  for (const float scale : {1.0F, 1000.0F}) {
    GltfWriter file;
    file.add_floats(3, {0, 0, 0, 1, 0, 0, 0.123456F, 1, 0});
    file.add("meshes", R"({"primitives":[{"attributes":{"POSITION":0}}]})");
    file.add("nodes", fmt::format(R"({{"mesh":0,"scale":[{},1,1]}})", scale));
    ModelProject project("wide.glb", file.glb());
    CHECK(project.model().meshes()[0].vertices().stride() == (scale == 1 ? 12 : 16));
    CHECK(is_near(project.draw()[2].position, {0.123456F * scale, 1, 0}, 0.0001F));
  }
}

TEST_CASE("vertices that differ in only one of many morph targets are not welded") {
  for (const int different : {0, 39}) {
    GltfWriter file;
    file.add_floats(3, {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0});
    std::vector<float> deltas(18);
    file.add_floats(3, deltas);
    deltas[2] = 4;
    file.add_floats(3, deltas);
    std::vector<std::string> targets(40, R"({"POSITION":1})");
    targets[static_cast<std::size_t>(different)] = R"({"POSITION":2})";
    add_primitive(file, fmt::format(R"({{"attributes":{{"POSITION":0}},"targets":[{}]}})",
                                    fmt::join(targets, ",")));
    std::vector<float> weights(40);
    weights.resize(80, 1);
    file.add_clip("Grow", {{0, "weights", {0, 1}, weights}});
    ModelProject project("morph.glb", file.glb());
    CHECK(project.model().morph_targets() == 40);
    CHECK(project.model().vertices() == 4);
    CHECK(draws_at(project.draw("Grow", 0.25F), {0, 0, 1}));
  }
}

TEST_CASE("a vertex keeps its four largest weights, which then sum to one") {
  GltfWriter file;
  const auto thrice = [](auto four) {
    decltype(four) all;
    for (int vertex = 0; vertex < 3; ++vertex) {
      all.insert(all.end(), four.begin(), four.end());
    }
    return all;
  };
  file.add_floats(3, {0, 0, 0, 1, 0, 0, 0, 1, 0});
  file.add_shorts(4, thrice(std::vector<std::uint16_t>{1, 0, 0, 0}));
  file.add_floats(4, thrice(std::vector<float>{0.05F, 0.1F, 0.1F, 0.1F}));
  file.add_shorts(4, thrice(std::vector<std::uint16_t>{1, 999, 0, 0}));
  file.add_floats(4, thrice(std::vector<float>{0.5F, 0, 0, 0}));
  file.add("meshes", R"({"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2,)"
                     R"("JOINTS_1":3,"WEIGHTS_1":4}}]})");
  file.add("nodes", R"({"mesh":0,"skin":0,"translation":[100,0,0]})");
  file.add("nodes", R"({"name":"still"})");
  file.add("nodes", R"({"translation":[0,0,8]})");
  file.add("skins", R"({"joints":[1,2]})");
  CHECK(draws_at(ModelProject("skin.glb", file.glb()).draw(), {0, 0, 8 * 0.5F / 0.8F}));
}

TEST_CASE("clips with no name, or the same name, get names of their own") {
  GltfWriter file;
  file.add_triangle();
  for (const char* name : {"", "Run", "Run", "Clip_0"}) {
    file.add_clip(name, {{0, "scale", {1}, {1, 1, 1}}});
  }
  ModelProject project("clips.glb", file.glb());
  std::string names;
  for (const Entry<float> clip : project.model().animations()) {
    names += std::string(clip.key) + " ";
  }
  CHECK(names == "Clip_0_0 Run Run_2 Clip_0 ");
}

TEST_CASE("a material keeps its factors, sampler, transform and pixels") {
  // An uncompressed TGA of two pixels.
  const std::array<unsigned char, 24> image{0, 0, 2, 0, 0,  0, 0, 0, 0, 0, 0, 0,
                                            2, 0, 1, 0, 24, 0, 1, 2, 3, 4, 5, 6};
  GltfWriter file;
  file.add_view(std::as_bytes(std::span(image)));
  file.add("images", R"({"bufferView":0})");
  file.add("images", R"({"uri":"gone.png"})");
  file.add("samplers", R"({"wrapS":33071,"magFilter":9728})");
  file.add("textures", R"({"source":0,"sampler":0})");
  file.add("textures", R"({"source":1})");
  file.add(
      "materials",
      R"({"name":"Steel","alphaMode":"MASK","doubleSided":true,"emissiveTexture":{"index":1},)"
      R"("normalTexture":{"index":0,"scale":2},"pbrMetallicRoughness":{"roughnessFactor":0.25,)"
      R"("baseColorFactor":[0.5,1,1,1],"baseColorTexture":{"index":0,"extensions":)"
      R"({"KHR_texture_transform":{"scale":[2,3]}}}}})");
  file.add_triangle(R"(,"material":0)");
  file.add_triangle();
  ModelProject project("steel.glb", file.glb());
  CHECK(project.problem()["code"].text() == "missing-asset-part");

  const content::ModelMaterial steel = project.model().materials()[0];
  CHECK(steel.base_color().x == 0.5F);
  CHECK(steel.roughness() == 0.25F);
  CHECK(steel.alpha_mode() == content::ModelAlphaMode::mask);
  CHECK(steel.double_sided());
  REQUIRE(steel.textures().size() == 2);
  CHECK(steel.textures()[0].wrap_u() == content::TextureWrap::clamp);
  CHECK(steel.textures()[0].filter() == content::TextureFilter::nearest);
  CHECK(steel.textures()[0].uv_scale().y == 3);
  CHECK(steel.textures()[1].strength() == 2);
  const content::BakedTexture normals = project.model().images()[steel.textures()[1].image()];
  CHECK(normals.width() == 2);
  CHECK(normals.color_space() == content::ColorSpace::linear);
  CHECK(project.model().meshes()[1].material() == 1);
}

}  // namespace
}  // namespace kiln::test
