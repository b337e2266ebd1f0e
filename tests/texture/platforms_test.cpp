#include <doctest/doctest.h>

#include "kiln/content/models.h"
#include "pack/hash.h"
#include "support/findings.h"
#include "support/gltf.h"
#include "texture/gpu_formats.h"
#include "texture/image_files.h"

namespace kiln::test {
namespace {

using content::TextureFormat;

/// A project of one texture, `It`.
struct Wall : Sandbox {
  explicit Wall(const std::string& fields = "", const Image& image = slope(64, 32, true))
      : Sandbox("It: {Type: GameDataTexture, Asset: it.png, " + fields + "}") {
    write("it.png", encode(image));
  }

  /// As in `BC1 64x32`.
  std::string on(const std::string& platform) const {
    const Json dumped = run("dump", {"--platform", platform}).json();
    const Json& baked = dumped["It"]["Baked"];
    return baked["Format"].text() + ' ' + baked["Width"].compact() + 'x' +
           baked["Height"].compact();
  }
};

TEST_CASE("the built-in platforms choose formats and the greatest size") {
  const Wall wide("", slope(4100, 4, true));
  CHECK(wide.on("desktop") == "BC1 4100x4");
  CHECK(wide.on("mobile") == "ASTC6x6 1025x1");
  CHECK(Wall("Usage: NormalMap").on("desktop") == "BC5 64x32");
  CHECK(Wall("Usage: NormalMap").on("mobile") == "ASTC4x4 64x32");
  CHECK(Wall("Usage: Mask").on("desktop") == "BC4 64x32");
}

TEST_CASE("kiln.yaml changes platforms and adds its own") {
  const Wall wall;
  CHECK(wall.on("mobile") == "ASTC6x6 64x32");
  wall.write("kiln.yaml",
             "Platforms:\n"
             "  mobile: {MaxTextureSize: 16}\n"
             "  web: {TextureCompression: None}\n"
             "  watch: {TextureCompression: ASTC8x8, MaxTextureSize: 40}\n"
             "  handheld: {MaxTextureSize: 4}\n");
  CHECK(wall.on("mobile") == "ASTC6x6 16x8");
  CHECK(wall.on("web") == "RGBA8 64x32");
  CHECK(wall.on("watch") == "ASTC8x8 32x16");
  CHECK(wall.on("handheld") == "RGBA8 4x2");
  CHECK(wall.on("desktop") == "BC1 64x32");
}

TEST_CASE("a definition overrides each platform") {
  const Wall wall("MaxSize: 32, Platforms: {mobile: {Format: ASTC4x4, MaxSize: 64}}");
  wall.write("kiln.yaml", "Platforms: {mobile: {MaxTextureSize: 8}}");
  CHECK(wall.on("desktop") == "BC1 32x16");
  CHECK(wall.on("mobile") == "ASTC4x4 64x32");
}

TEST_CASE("a texture that is too large starts at a smaller level") {
  const std::string file = encode(slope(21, 9, false));
  const Texture small(file, "MaxSize: 9, GenerateMips: false");
  CHECK(small.baked().mips() == 1);
  CHECK(small.decoded().pixels == Texture(file).decoded(2).pixels);
}

TEST_CASE("a format of another platform is a warning") {
  const Wall wall("Format: BC1");
  CHECK(findings(wall).empty());
  CHECK(wall.run("check", {"--platform", "mobile", "--format", "json"})
            .json()["diagnostics"][0]["code"]
            .text() == "suspicious-value");
}

TEST_CASE("an unknown platform is an error with a suggestion") {
  for (const std::string command : {"check", "build", "dump"}) {
    const Outcome outcome = Wall().run(command, {"--platform", "moblie"});
    CHECK(outcome.status == 2);
    CHECK(outcome.err.find("did you mean `mobile`?") != std::string::npos);
  }
  const Wall wall("Platforms: {moblie: {MaxSize: 4}}");
  CHECK(findings(wall) == "unknown-value 1:56");
  CHECK(wall.check()[0]["help"].text() == "did you mean `mobile`?");
  wall.write("kiln.yaml", "Platforms: {moblie: {}}");
  CHECK(findings(wall).empty());
}

TEST_CASE("each platform has its own entries in the cache") {
  const Wall wall;
  const auto reused = [&](const std::string& platform) {
    return wall.run("build", {"--platform", platform, "--format", "json"})
        .json()["stats"]["reused"]
        .number();
  };
  CHECK(reused("desktop") == 0);
  CHECK(reused("mobile") == 0);
  CHECK(reused("desktop") == 1);
  CHECK(reused("mobile") == 1);
}

TEST_CASE("ASTC has the same bytes on every machine") {
  const Image noise = painted(48, 48, [](std::uint32_t x, std::uint32_t y) {
    const auto byte = [](std::uint32_t value) { return static_cast<std::uint8_t>(value); };
    return Pixel{byte(x * y / 4), byte(x * x + y), byte(5 * y), byte(x < 24 ? 255 : 3 * x)};
  });
  std::string hashes;
  for (const std::string format : {"ASTC4x4", "ASTC6x6", "ASTC8x8"}) {
    const Texture texture(encode(noise), "Format: " + format);
    hashes += format + ' ' +
              std::to_string(hash_bytes(texture.catalog.blob(texture.baked().pixels()))) + '\n';
  }
  check_golden("astc_hashes.txt", hashes);
}

TEST_CASE("a model's images are baked as their slots and the platform need") {
  GltfWriter file;
  for (const std::uint32_t index : {0U, 1U}) {
    const std::string image = encode(slope(8 << index, 8, false));
    const int view = file.add_view(std::as_bytes(std::span(image)));
    file.add("images", R"({"bufferView":)" + std::to_string(view) + "}");
    file.add("textures", R"({"source":)" + std::to_string(index) + "}");
  }
  file.add("materials",
           R"({"alphaMode":"MASK","normalTexture":{"index":0},"occlusionTexture":{"index":0},)"
           R"("pbrMetallicRoughness":{"baseColorTexture":{"index":0}}})");
  file.add("materials",
           R"({"occlusionTexture":{"index":1},"pbrMetallicRoughness":)"
           R"({"baseColorTexture":{"index":0},"metallicRoughnessTexture":{"index":1}}})");
  file.add_triangle(R"(,"material":0)");
  file.add_triangle(R"(,"material":1)");
  const Sandbox project("It: {Type: GameDataModel, Asset: it.glb}");
  project.write("it.glb", file.glb());
  project.write("kiln.yaml", "Platforms: {desktop: {MaxTextureSize: 8}}");
  Catalog catalog{system_allocator(), {}};
  REQUIRE(catalog.mount(std::move(*Pack::open_file(project.build().c_str()))));
  const content::BakedModel model = *content::GameDataModel(catalog.prepare("It")->bytes).baked();
  const auto slot = [&](std::size_t material, content::ModelTextureRole role) {
    for (const content::ModelTextureSlot each : model.materials()[material].textures()) {
      if (each.role() == role) {
        return each.image();
      }
    }
    FAIL("the material lacks the slot");
    return 0U;
  };
  using enum content::ModelTextureRole;
  const auto images = model.images();
  CHECK(images[slot(0, base_color)].format() == TextureFormat::bc3);
  CHECK(images[slot(0, normal)].format() == TextureFormat::bc5);
  CHECK(images[slot(0, occlusion)].format() == TextureFormat::bc4);
  CHECK(images[slot(1, base_color)].format() == TextureFormat::bc1);
  CHECK(images[slot(1, metallic_roughness)].color_space() == content::ColorSpace::linear);
  CHECK(images[slot(1, metallic_roughness)].width() == 8);
  CHECK(slot(1, occlusion) == slot(1, metallic_roughness));
}

}  // namespace
}  // namespace kiln::test
