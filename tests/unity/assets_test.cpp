// Materials, textures and meshes.
#include "preview/png.h"
#include "unity/prefabs.h"

namespace kiln::test {
namespace {

std::string built_in(int id) {
  return fmt::format("{{fileID: {}, guid: 0000000000000000f000000000000000, type: 0}}", id);
}

/// An effect that is drawn with `Look.mat`, whose `_MainTex` is the asset 3.
struct Painted : UnityProject {
  Painted(const std::string& shader, const std::string& floats = "", const std::string& colors = "",
          const std::string& settings = "")
      : UnityProject({{"looping: 0", "", "m_Materials: [" + unity_reference(2100000, 2) + "]"}}) {
    add("Art/Look.mat", 2,
        unity_header +
            unity_object("Material", 2100000,
                         fmt::format("m_Shader: {}, m_SavedProperties: {{m_TexEnvs: "
                                     "[{{_MainTex: {{m_Texture: {}}}}}], m_Floats: [{}], "
                                     "m_Colors: [{}]}}",
                                     shader, unity_reference(2800000, 3), floats, colors)));
    add("Art/Look.png", 3, encode_png({64, 64, std::vector(64 * 64, Pixel{30, 60, 90, 255})}),
        settings);
  }

  Json material() const { return dump()["LookMaterial"]; }
};

TEST_CASE("a legacy shader doubles its tint, and stale properties do not count") {
  const Painted project(built_in(200), "{_DstBlend: 0}",
                        "{_Color: {r: 0}}, {_TintColor: {r: 0.5, g: 0, b: 1, a: 0.5}}");
  CHECK(project.messages().empty());
  CHECK(project.material()["Blend"].text() == "Additive");
  CHECK(project.material()["Color"].compact() == "[1,0,2,1]");
  CHECK(project.material()["Texture"].text() == "LookTexture");
  CHECK(project.files.read("out/textures/LookTexture.png") ==
        project.files.read("Assets/Art/Look.png"));
}

TEST_CASE("the standard and URP shaders blend as their material says") {
  CHECK(Painted(built_in(211), "{_SrcBlend: 2}, {_DstBlend: 10}").material()["Blend"].text() ==
        "Multiply");
  const Json lit = Painted("{fileID: 4800000, guid: b7839dad95683814aa64166edc107ae2}",
                           "{_SrcBlend: 1}, {_DstBlend: 0}, {_Cull: 2}", "{_BaseColor: {r: 0}}")
                       .material();
  CHECK(lit["Blend"].text() == "Opaque");
  CHECK(lit["Lit"].boolean());
  CHECK(!lit["DoubleSided"].boolean());
  CHECK(lit["Color"].compact() == "[0,1,1,1]");
}

TEST_CASE("a project's own shader is read for its blending and its numbers") {
  const Painted project(unity_reference(4800000, 4), "{_Glow: 3}, {_Stale: 1}, {_To: 1}");
  CHECK(mentions(project.messages(), "missing-reference: `m_Shader` of `Look.mat`"));
  project.add("Glow.shader", 4, R"(Shader "Game/Glow" {
    Properties { _MainTex ("Image", 2D) = "white" {} [HideInInspector] _Glow("Glow", Float) = 1 }
    SubShader { // Blend One Zero
      Blend SrcAlpha [_To]
      Pass { CGPROGRAM float blend; ENDCG } } })");
  CHECK(project.import("Fx.prefab", {"--force"}).status == 0);
  CHECK(project.material()["Blend"].text() == "Additive");
  CHECK(project.material()["Shader"].text() == "Game/Glow");
  CHECK(project.material()["Properties"].compact() == R"({"_Glow":3})");
}

TEST_CASE("a material of Unity 5 repeats its keys") {
  const Painted project(built_in(203));
  project.add("Art/Look.mat", 2,
              unity_header + "--- !u!21 &2100000\nMaterial:\n  m_Shader: " + built_in(203) + R"(
  m_SavedProperties:
    m_Colors:
      data:
        first: {name: _Color}
        second: {r: 1, g: 1, b: 1, a: 1}
      data:
        first: {name: _TintColor}
        second: {r: 0, g: 0.5, b: 0, a: 0.5}
)");
  CHECK(project.material()["Color"].compact() == "[0,1,0,1]");
}

TEST_CASE("a texture keeps its import settings") {
  const Painted project(
      built_in(203), "", "",
      "TextureImporter: {alphaUsage: 2, maxTextureSize: 32, mipmaps: {enableMipMap: "
      "0}, textureSettings: {filterMode: 0, wrapU: 1, wrapV: 1}}");
  const Json texture = project.dump()["LookTexture"];
  CHECK(texture["Wrap"].text() == "Clamp");
  CHECK(texture["Filter"].text() == "Nearest");
  CHECK(texture["Baked"]["Width"].number() == 32);
  CHECK(texture["Baked"]["Mips"].number() == 1);
  CHECK(decode_png(project.files.read("out/textures/LookTexture.png"))->pixels[0][3] == 60);
}

TEST_CASE("a texture that cannot be read has a stand-in") {
  const Painted project(built_in(203));
  project.add("Art/Look.png", 3, "not an image");
  CHECK(mentions(project.messages(), "`_MainTex.m_Texture` of `Look.mat` refers to `Look.png`"));
  CHECK(project.material()["Texture"].text() == "DefaultParticleTexture");
}

TEST_CASE("a stand-in has a dot on each tile of a sheet") {
  const UnityProject project({{"UVModule: {enabled: 1, tilesX: 4, tilesY: 2}", "",
                               "m_Materials: [" + unity_reference(2100000, 9) + "]"}});
  CHECK(project.dump()["DefaultParticle_4x2Texture"]["Baked"]["Width"].number() == 4 * 64);
}

TEST_CASE("an image on black is a mask to a project's own shader") {
  const Painted project(unity_reference(4800000, 4));
  project.add("Art/Look.png", 3,
              encode_png({3, 1, {{0, 0, 0, 255}, {51, 0, 51, 255}, {0, 0, 0, 255}}}));
  CHECK(project.material()["Texture"].text() == "Look_maskTexture");
  CHECK(decode_png(project.files.read("out/textures/Look_maskTexture.png"))->pixels[1] ==
        Pixel{255, 0, 255, 51});
}

TEST_CASE("a list of sprites becomes a row of tiles") {
  const UnityProject project(
      {{fmt::format("UVModule: {{enabled: 1, mode: 1, sprites: [{{sprite: {}}}, {{sprite: {}}}]}}",
                    unity_reference(-5, 2), unity_reference(21300002, 2)),
        "", "m_Materials: [" + built_in(10308) + "]"}});
  const std::vector<Pixel> pixels{{1, 0, 0, 9}, {2, 0, 0, 9}, {3, 0, 0, 9}, {4, 0, 0, 9}};
  project.add(
      "Bits.png", 2, encode_png({2, 2, pixels}),
      "TextureImporter: {spriteMode: 2, fileIDToRecycleName: {21300002: b}, spriteSheet: "
      "{sprites: [{name: b, rect: {x: 0, y: 1, width: 1, height: 1}}, {name: a, internalID: "
      "-5, rect: {x: 1, y: 0, width: 1, height: 1}}]}}");
  const Json dump = project.dump();
  const Json system = dump["Fx"]["Systems"]["fx"];
  CHECK(system["TextureSheetAnimation"]["NumTilesX"].number() == 2);
  const std::string sheet = dump[system["Renderer"]["Material"].text()]["Texture"].text();
  CHECK(decode_png(project.files.read("out/textures/" + sheet + ".png"))->pixels ==
        std::vector{pixels[3], pixels[0]});
}

Json bounds_of_mesh(const UnityProject& project) {
  const Json dump = project.dump();
  return dump[dump["Fx"]["Systems"]["fx"]["Renderer"]["Meshes"][0].text()]["Baked"]["Bounds"];
}

GameObject drawing_mesh(const std::string& reference) {
  return {"looping: 0", "", "m_RenderMode: 4, m_Mesh: " + reference};
}

TEST_CASE("the built-in meshes have Unity's sizes") {
  for (const auto& [id, corner] : {std::pair(10202, "[0.5,0.5,0.5]"),
                                   {10206, "[0.5,1,0.5]"},
                                   {10207, "[0.5,0.5,0.5]"},
                                   {10208, "[0.5,1,0.5]"},
                                   {10209, "[5,0,5]"},
                                   {10210, "[0.5,0.5,0]"}}) {
    CHECK(bounds_of_mesh(UnityProject({drawing_mesh(built_in(id))}))["Max"].compact() == corner);
  }
}

TEST_CASE("the one mesh that is meant is taken out of a model, at its import scale") {
  const UnityProject project({drawing_mesh(unity_reference(4300002, 2))});
  project.add("Rocks.obj", 2,
              "o small\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\no big\nv 4 0 0\nv 0 3 0\nf 1 4 5\n",
              "ModelImporter: {fileIDToRecycleName: {4300000: small, 4300002: big}, meshes: "
              "{globalScale: 2}}");
  CHECK(project.messages().empty());
  CHECK(bounds_of_mesh(project)["Max"].compact() == "[8,6,0]");
}

TEST_CASE("a mesh that Unity saved is read, and mirrored") {
  const UnityProject project({drawing_mesh(unity_reference(4300000, 2))});
  const auto save = [&](std::string_view indices) {
    // The corners (0, 0, 0), (1, 0, 0) and (0, 2, 0).
    project.add(
        "Shard.asset", 2,
        unity_header +
            unity_object("Mesh", 4300000,
                         fmt::format("m_SubMeshes: [{{indexCount: 3}}], m_IndexBuffer: {}, "
                                     "m_VertexData: {{m_VertexCount: 3, m_Channels: "
                                     "[{{dimension: 3}}], _typelessdata: {}0000803f{}00000040{}}}",
                                     indices, std::string(24, '0'), std::string(24, '0'),
                                     std::string(8, '0'))));
  };
  save("000001000200");
  CHECK(bounds_of_mesh(project).compact() == R"({"Min":[-1,0,0],"Max":[0,2,0]})");
  save("000001000900");
  CHECK(project.import("Fx.prefab", {"--force"}).status == 0);
  CHECK(mentions(project.messages(), "an index is beyond its vertices; a sphere stands in"));
}

}  // namespace
}  // namespace kiln::test
