#include "incremental/varied_project.h"

#include "font/font_file.h"
#include "support/gltf.h"

namespace kiln::test {
namespace {

/// In the text, `<a|b>` is a choice.
VariedFile varied_text(std::string path, std::string_view text) {
  VariedFile file{std::move(path), {{""}}};
  for (const char letter : text) {
    if (letter == '<' || letter == '>') {
      file.parts.push_back({""});
    } else if (letter == '|') {
      file.parts.back().emplace_back();
    } else {
      file.parts.back().back() += letter;
    }
  }
  file.choices.resize(file.parts.size());
  return file;
}

VariedFile varied_asset(std::string path, Words versions) {
  return {std::move(path), {std::move(versions)}, {0}};
}

}  // namespace

std::string VariedFile::bytes() const {
  std::string all;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    all += parts[part][choices[part]];
  }
  return is_broken ? "\"[" + all.substr(0, all.size() / 2) : all;
}

std::vector<VariedFile> varied_files() {
  const GltfWriter arm = skinned_arm();
  std::string other_buffer = arm.buffer();
  other_buffer[0] ^= 1;
  return {
      varied_text("kiln.yaml", R"(
Name: game
Schemas: [types.yaml]
<||Packs: {camp: {Roots: [Camp, Hit, Loot]}, fx: {Include: ["fx/**"]}, words: {Roots: [Title, Sign]}}>
<|Budgets: {LiveParticles: 100, PackBytes: 1MB}|Budgets: {PackBytes: 2kB}>
Diagnostics: {over-budget: warning, endless-transient: <warning|warning|"off">}
)"),
      varied_text("types.yaml", R"(
Types:
  Item:
    Extends: GameData
    Fields:
      Price: {Type: Int, Default: <1|2>}
      Icon: {Type: Asset}
)"),
      varied_text("items.yaml",
                  "Loot: {Type: Item, Icon: /art/<icon|icon|a>.tga<|, Price: 7|, Price: 9>}\n"),
      varied_text("fx/looks.yaml", R"(<|# a comment
>
Sprite: {Type: GameDataTexture, Asset: /art/<a|a|b>.tga, Wrap: <Clamp|Repeat>}
Look: {Type: GameDataMaterial, Texture: <Sprite|Sprite|Ground>, Blend: <Additive|Alpha>}
)"),
      varied_text("fx/ground.yaml",
                  "Ground: {Type: GameDataTexture, Asset: /art/b.tga, Wrap: <Clamp|Repeat>}\n"),
      varied_text("fx/sparks.yaml", R"(
Sparks:
  Type: GameDataParticle
  Systems:
    main:
      Loop: <false|false|false|true>
      StartSpeed: <1|2|3>
      MaxParticles: <10|20|30|500>
      Emission: {RateOverTime: <200|300>}
      Renderer: {Material: Look}
)"),
      varied_text("fx/base.yaml", R"(
Base:
  Type: GameDataActorParticle
  Abstract: true
  Particle: Sparks
  IsTransient: <false|true>
  Scale: <1|2|3>
  Allow: [<|endless-transient>]
)"),
      varied_text("fx/glow.yaml", R"(<|
>Glow: {Extends: Base, Socket: <hand|elbow|shoulder|wing>, PlaySpeed: <1|2>}
<||Extra: {Extends: Base}|glow: {Extends: Base}>
)"),
      varied_text("arm.yaml", R"(
Arm:
  Type: GameDataModel
  Asset: /art/arm.gltf
  Sockets: {<wing|wing|tail>: {Bone: hand, Offset: [0, <0|1>, 0]}}
)"),
      varied_text("hero.yaml",
                  "Hero: {Type: GameDataUnit, Model: Arm, ActorArray: [Glow<|, Ring>]}\n"),
      varied_text("sounds.yaml", R"(
Hum: {Type: GameDataSound, Asset: /art/hum.wav}
Ring: {Type: GameDataActorSound, Sound: [Hum], LoopCount: <1|2|3><||, Scale: 2>}
)"),
      varied_text("hit.yaml",
                  "<|\n>Hit: {Type: GameDataActorScope, ActorArray: [<Ring|Ring, Glow>]}\n"),
      varied_text("guard.yaml", R"(
Guard: {Type: GameDataPrefab, Root: {Unit: Hero, Children: {<Hat|Hat|Cap>: {Position: [0, <1|2>, 0]}}}}
)"),
      varied_text("camp.yaml", R"(
Camp: {Type: GameDataPrefab, Root: {Prefab: Guard, Overrides: {Hat: {Position: [<1|2|3>, 0, 0]}}}}
)"),
      varied_text("words/font.yaml", R"(
Letters:
  Type: GameDataFont
  Asset: /art/letters.ttf
  DefaultFallbacks: false
  CharacterRanges: []
  PixelsPerEm: <8|9>
)"),
      varied_text("words/title.yaml",
                  "Title: {Type: GameDataActorText, Font: Letters, Text: <A|B|AC|AZ>}\n"),
      varied_text("words/sign.yaml",
                  "Sign: {Type: GameDataActorText, Font: Letters, Text: <B|C|D>}\n"),
      varied_text("aside.yaml", R"(<|
>Buzz: {Type: GameDataSound, Asset: /art/buzz.wav}
Aside: {Type: GameDataActorSound, Sound: [Buzz]<, Scale: 2|, Scale: 3|>}
)"),
      varied_asset("art/buzz.wav", {level_sound(4), level_sound(5)}),
      varied_asset("art/a.tga", {grey_image(1), grey_image(90), grey_image(200), grey_image(1, 8)}),
      varied_asset("art/b.tga", {grey_image(200), grey_image(90), grey_image(30)}),
      varied_asset("art/icon.tga", {grey_image(5), grey_image(6)}),
      varied_asset("art/hum.wav", {level_sound(1), level_sound(2), level_sound(3)}),
      varied_asset("art/arm.gltf", {arm.json("arm.bin"), arm.json("arm.bin") + '\n'}),
      varied_asset("art/arm.bin", {arm.buffer(), other_buffer}),
      varied_asset("art/letters.ttf",
                   {font_file(truetype_tables()), font_file(truetype_tables({{0, 0, 300, 400}}))}),
  };
}

}  // namespace kiln::test
