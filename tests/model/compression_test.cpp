// glTF files whose data is compressed, or written into their JSON.
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <fmt/core.h>
#include <meshoptimizer.h>

#include <random>

#include "model/inspection.h"
#include "support/gltf.h"

namespace kiln::test {
namespace {

constexpr std::array<float, 9> triangle{0, 0, 0, 2, 0, 0, 0, 3, 0};

void check_triangle(ModelProject& project) {
  const std::vector<Corner> corners = project.draw();
  REQUIRE(corners.size() == 3);
  CHECK(draws_at(corners, {2, 0, 0}));
  CHECK(draws_at(corners, {0, 3, 0}));
  CHECK(is_near(front_of(corners), {0, 0, 1}));
}

std::string draco_triangle() {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(1);
  const int position =
      builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  const int color = builder.AddAttribute(draco::GeometryAttribute::COLOR, 4, draco::DT_UINT8);
  const std::array<std::uint8_t, 4> orange{255, 51, 0, 255};
  builder.SetAttributeValuesForFace(position, draco::FaceIndex(0), triangle.data(), &triangle[3],
                                    &triangle[6]);
  builder.SetPerFaceAttributeValueForFace(color, draco::FaceIndex(0), orange.data());
  draco::Encoder encoder;
  encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 14);
  draco::EncoderBuffer buffer;
  REQUIRE(encoder.EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok());
  return {buffer.data(), buffer.size()};
}

std::string draco_glb(const std::string& compressed) {
  GltfWriter file;
  file.add("extensionsRequired", R"("KHR_draco_mesh_compression")");
  file.add_view(std::as_bytes(std::span(compressed)));
  file.add("accessors", R"({"componentType":5126,"type":"VEC3","count":3})");
  file.add("accessors", R"({"componentType":5121,"normalized":true,"type":"VEC4","count":3})");
  file.add("accessors", R"({"componentType":5123,"type":"SCALAR","count":3})");
  file.add(
      "meshes",
      R"({"primitives":[{"attributes":{"POSITION":0,"COLOR_0":1},"indices":2,"extensions":)"
      R"({"KHR_draco_mesh_compression":{"bufferView":0,"attributes":{"POSITION":0,"COLOR_0":1}}}}]})");
  file.add("nodes", R"({"mesh":0})");
  return file.glb();
}

/// As gltfpack writes it: its views lie in a second buffer that has no data.
struct MeshoptFile {
  std::string json;
  std::string buffer;

  MeshoptFile() {
    std::array<std::uint32_t, 9> filtered{};
    meshopt_encodeFilterExp(filtered.data(), 3, 12, 15, triangle.data());
    std::array<unsigned char, 512> bytes{};
    const std::size_t first = meshopt_encodeVertexBuffer(bytes.data(), 256, filtered.data(), 3, 12);
    const std::array<unsigned, 3> indices{0, 1, 2};
    const std::size_t second = meshopt_encodeIndexBuffer(&bytes[256], 256, indices.data(), 3);
    buffer.assign(bytes.begin(), bytes.end());
    json = fmt::format(
        R"({{"asset":{{"version":"2.0"}},"extensionsRequired":["{0}"],"nodes":[{{"mesh":0}}],
"buffers":[{{"uri":"a.bin","byteLength":512}},{{"byteLength":44,"extensions":{{"{0}":{{"fallback":true}}}}}}],
"bufferViews":[{{"buffer":1,"byteLength":36,"byteStride":12,"extensions":{{"{0}":{{"buffer":0,
"byteLength":{1},"count":3,"mode":"ATTRIBUTES","byteStride":12,"filter":"EXPONENTIAL"}}}}}},
{{"buffer":1,"byteOffset":36,"byteLength":6,"extensions":{{"{0}":{{"buffer":0,"byteOffset":256,
"byteLength":{2},"byteStride":2,"count":3,"mode":"TRIANGLES"}}}}}}],
"accessors":[{{"bufferView":0,"componentType":5126,"type":"VEC3","count":3}},
{{"bufferView":1,"componentType":5123,"type":"SCALAR","count":3}}],
"meshes":[{{"primitives":[{{"attributes":{{"POSITION":0}},"indices":1}}]}}]}})",
        "EXT_meshopt_compression", first, second);
  }
};

TEST_CASE("Draco primitives are decoded") {
  ModelProject project("a.glb", draco_glb(draco_triangle()));
  check_triangle(project);
  CHECK(project.draw()[0].color.y == doctest::Approx(0.2));
}

TEST_CASE("Draco data that is cut short is refused, and damage to it stops nothing but its model") {
  const std::string whole = draco_triangle();
  expect({"a.glb", draco_glb(whole.substr(0, whole.size() / 2))}, "invalid-asset", "Draco data");
  std::mt19937 random(1);
  for (int round = 0; round < 20; ++round) {
    std::string bytes = whole;
    bytes[random() % bytes.size()] = static_cast<char>(random());
    CHECK(ModelProject("a.glb", draco_glb(bytes)).sandbox().run("check").status <= 1);
  }
}

TEST_CASE("meshopt views are decoded, though their own buffer has no data") {
  const MeshoptFile file;
  ModelProject project("a.gltf", file.json);
  project.sandbox().write("a.bin", file.buffer);
  check_triangle(project);
}

TEST_CASE("a meshopt view that is described wrongly is refused") {
  const MeshoptFile file;
  for (const auto& [before, after] :
       {std::pair(R"("count":3)", R"("count":2000000000)"),
        std::pair(R"(3,"mode":"TRIANGLES")", R"(4,"mode":"TRIANGLES")"),
        std::pair(R"(12,"filter")", R"(6,"filter")"), std::pair("EXPONENTIAL", "QUATERNION"),
        std::pair(R"("byteOffset":256)", R"("byteOffset":511)"),
        std::pair(R"("byteOffset":256)", R"("byteOffset":0)")}) {
    const ModelProject project("a.gltf", edited(file.json, before, after));
    project.sandbox().write("a.bin", file.buffer);
    expect(project, "invalid-asset", "is damaged");
  }
}

TEST_CASE("a data URI may have any media type") {
  for (const char* type : {"application/octet-stream", "image/x-tga", ""}) {
    GltfWriter file;
    file.add("images", fmt::format(R"({{"uri":"data:{};base64,{}"}})", type, two_pixels_base64));
    file.add("textures", R"({"source":0})");
    file.add("materials", R"({"emissiveTexture":{"index":0}})");
    file.add_triangle(R"(,"material":0)");
    ModelProject project(
        "a.gltf", file.json(fmt::format(
                      "data:{};base64,AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAQEAAAAAA", type)));
    check_triangle(project);
    REQUIRE(project.model().images().size() == 1);
    CHECK(project.model().images()[0].width() == 2);
  }
}

}  // namespace
}  // namespace kiln::test
