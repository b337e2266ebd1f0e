// Fonts, as a game reads them. Expected values come from fonts written here, or from stb_truetype.
#include <doctest/doctest.h>
#include <fmt/core.h>

#include <cmath>
#include <cstdlib>
#include <cstring>

#include "bake/font/default_typefaces.h"
#include "font/font_file.h"
#include "pack/generated/text_draft.h"
#include "pack/hash.h"
#include "pack/text_checks.h"
#include "source/system.h"
#include "support/findings.h"
#include "support/media.h"

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>

namespace kiln::test {
namespace {

constexpr std::string_view alone = "DefaultFallbacks: false";

std::string installed(const DefaultTypeface& typeface) {
  for (const std::string& folder : typeface_folders()) {
    if (auto bytes = system::read_file(fmt::format("{}/{}", folder, typeface.file_name)).bytes) {
      return *bytes;
    }
  }
  FAIL("install ", std::string(typeface.package));
  return "";
}

struct Oracle {
  std::string bytes;
  stbtt_fontinfo info{};

  explicit Oracle(const DefaultTypeface& typeface) : bytes(installed(typeface)) {
    REQUIRE(stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(bytes.data()), 0) != 0);
  }
  float ems(int units) const {
    return static_cast<float>(units) * stbtt_ScaleForMappingEmToPixels(&info, 1);
  }
};

struct Font : BakedAsset<content::GameDataFont> {
  explicit Font(const std::string& file, std::string_view fields = alone)
      : BakedAsset(file, std::string(fields)) {}

  content::Glyph glyph(char32_t character) const {
    for (const content::Glyph each : baked().glyphs()) {
      if (each.character() == character) {
        return each;
      }
    }
    FAIL("no glyph for ", std::uint32_t{character});
    return {};
  }

  /// Calls `visit(x, y, depth)` for each pixel of a glyph. All are in pixels, and `depth` is
  /// inward.
  void each_pixel(content::Glyph glyph, const auto& visit) const {
    const std::span<const std::byte> pixels = catalog.blob(baked().atlas().pixels());
    const double em = view.pixels_per_em();
    for (std::uint32_t row = 0; row < glyph.height(); ++row) {
      for (std::uint32_t column = 0; column < glyph.width(); ++column) {
        const std::byte pixel =
            pixels[(glyph.y() + row) * baked().atlas().width() + glyph.x() + column];
        visit(glyph.left() * em + column + 0.5, glyph.top() * em - row - 0.5,
              (std::to_integer<int>(pixel) / 255.0 - 0.5) * 2 * view.spread());
      }
    }
  }

  /// The greatest distance in pixels between the field and `expected(x, y)`.
  double error_from(char32_t character, const auto& expected) const {
    const double spread = view.spread();
    double worst = 0;
    REQUIRE(glyph(character).width() > 0);
    each_pixel(glyph(character), [&](double x, double y, double depth) {
      worst =
          std::max(worst, std::abs(depth - std::clamp<double>(expected(x, y), -spread, spread)));
    });
    return worst;
  }

  /// "AB-50 BC20 ", in thousandths of an em.
  std::string kerning() const {
    std::string text;
    for (const content::KerningPair pair : baked().kerning()) {
      text += fmt::format("{:c}{:c}{:.0f} ", pair.first(), pair.second(), pair.advance() * 1000);
    }
    return text;
  }
};

FontTables with(FontTables tables, const std::string& tag, const std::string& table) {
  tables[tag] = table;
  return tables;
}

/// The one diagnostic of a font with this file, as "code: message".
std::string refusal(const std::string& file) {
  const Sandbox project("It: {Type: GameDataFont, Asset: it.ttf, DefaultFallbacks: false}");
  project.write("it.ttf", file);
  const Json found = project.check();
  REQUIRE(found.size() == 1);
  return found[0]["code"].text() + ": " + found[0]["message"].text();
}

double depth_in_rectangle(double x, double y, double width, double height) {
  const double across = std::abs(x - width / 2) - width / 2;
  const double along = std::abs(y - height / 2) - height / 2;
  return -std::hypot(std::max(across, 0.0), std::max(along, 0.0)) -
         std::min(std::max(across, along), 0.0);
}

TEST_CASE("the field is the distance to the outline, with no seam where contours overlap or abut") {
  const std::vector<Rectangle> shapes[] = {
      {{0, 0, 500, 700}},
      {{0, 0, 300, 700}, {200, 0, 500, 700}},
      {{0, 0, 500, 300}, {0, 300, 200, 700}, {200, 300, 500, 700}},
      {{0, 0, 500, 700}, {100, 100, 200, 200}}};
  for (const std::vector<Rectangle>& shape : shapes) {
    const Font font(font_file(truetype_tables(shape)), "DefaultFallbacks: false, Spread: 6");
    CHECK(font.error_from(
              'C', [](double x, double y) { return depth_in_rectangle(x, y, 24, 33.6); }) < 0.03);
    CHECK(font.glyph('C').width() == 24 + 2 * 6);
  }
}

TEST_CASE("an OTF's cubic curves are followed") {
  const Font font(font_file(circle_tables()), "DefaultFallbacks: false, PixelsPerEm: 100");
  CHECK(font.error_from('A', [](double x, double y) { return 40 - std::hypot(x - 40, y - 40); }) <
        0.06);
}

TEST_CASE("metrics are those of the font's tables, also in a collection") {
  const Font font("ttcf" + words({1, 0, 0, 1, 0, 16}) + font_file(truetype_tables(), 16));
  CHECK(font.baked().glyph_count() == 4);
  CHECK(font.baked().ascent() == 0.8F);
  CHECK(font.baked().descent() == 0.2F);
  CHECK(font.baked().line_height() == 1.1F);
  CHECK(font.glyph('B').advance() == 0.8F);
  CHECK(font.baked().missing_glyph().advance() == 0.6F);
  CHECK(font.warnings() == "");
}

TEST_CASE("kerning comes from GPOS, or else from either form of kern") {
  const FontTables old = with(truetype_tables(), "kern", kern_table);
  CHECK(Font(font_file(old)).kerning() == "AB-50 DA30 ");
  const std::string apple = words({1, 0, 0, 1, 0, 22, 0, 0, 1, 0, 0, 0, 2, 3, -8});
  CHECK(Font(font_file(with(old, "kern", apple))).kerning() == "BC-8 ");
  CHECK(Font(font_file(with(old, "GPOS", sample_gpos()))).kerning() == "AC-15 BB-20 BC-20 DD40 ");
}

TEST_CASE("real typefaces agree with stb_truetype") {
  const Oracle latin(default_typefaces[0]);
  const Oracle chinese(default_typefaces[1]);
  const Font font(latin.bytes, "Characters: 你好星火é");
  for (const char32_t character : std::u32string(U"Ag8@é你好星火")) {
    const Oracle& oracle = character < 0x100 ? latin : chinese;
    const int code = static_cast<int>(character);
    int advance = 0;
    stbtt_GetCodepointHMetrics(&oracle.info, code, &advance, nullptr);
    CHECK(font.glyph(character).advance() == doctest::Approx(oracle.ems(advance)));
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    unsigned char* field = stbtt_GetCodepointSDF(&oracle.info, oracle.ems(48), code, 6, 128, 25,
                                                 &width, &height, &left, &top);
    CHECK(font.error_from(character, [&](double x, double y) {
      return (field[static_cast<int>(-y - top) * width + static_cast<int>(x - left)] - 127.5) / 25;
    }) < 0.1);
    stbtt_FreeSDF(field, nullptr);
  }
  std::string expected;
  for (int first = ' '; first <= '~'; ++first) {
    for (int second = ' '; second <= '~'; ++second) {
      const int units = stbtt_GetCodepointKernAdvance(&latin.info, first, second);
      expected +=
          units != 0 ? fmt::format("{:c}{:c}{:.0f} ", first, second, latin.ems(units) * 1000) : "";
    }
  }
  CHECK(expected.size() > 1000);
  CHECK(Font(latin.bytes).kerning() == expected);
}

TEST_CASE("the atlas is the same bytes on every machine") {
  const Font font(font_file(circle_tables()));
  check_golden(
      "font_atlas_hash.txt",
      fmt::format("{:016x}\n", hash_bytes(font.catalog.blob(font.baked().atlas().pixels()))));
}

TEST_CASE("text with no font gets the default one, which is baked again for a new character") {
  const Sandbox project("Sign: {Type: GameDataActorText}\nSite: {Type: GameDataActorSite}");
  const Json dump = project.dump();
  CHECK(dump["Sign"]["Font"].is_null());
  CHECK(dump["Sign"]["Baked"]["Font"].text() == "$DefaultFont.content");
  CHECK(dump["$DefaultFont.content"]["Baked"]["GlyphCount"].number() == 95 + 5);
  CHECK(findings(project) == "");
  CHECK(project.run("check", {"--format", "json"}).json()["stats"]["definitions"].number() == 2);
  CHECK(project.run("dump", {"--origin"}).status == 0);
  CHECK(run_kiln({"rename", "$DefaultFont.content", "Mine", project.path()}).status == 1);
  project.write("content.yaml", "Sign: {Type: GameDataActorText, Text: \"é\\n\"}");
  CHECK(project.dump()["$DefaultFont.content"]["Baked"]["GlyphCount"].number() == 95 + 1);
}

TEST_CASE("the default font is stored once, and needed by just the packs that have text") {
  const Sandbox project("A: {Type: GameDataActorText}");
  project.write("b.yaml", "B: {Type: GameDataActorText}\nC: {Type: GameDataActorSite}");
  project.write("kiln.yaml",
                "Packs: {a: {Include: [content.yaml]}, b: {Roots: [B]}, c: {Roots: [C]}}");
  const Json packs = project.run("build", {"--format", "json"}).json()["packs"];
  REQUIRE(packs.size() == 4);
  for (const Json& pack : packs.items()) {
    CHECK(pack["definitions"].number() == 1);
    const std::string file = project.path("baked/" + pack["file"].text());
    const Json needs = run_kiln({"inspect", file, "--format", "json"}).json()["packs"][0]["needs"];
    CHECK(needs.compact() ==
          (file.ends_with("/a.kpak") || file.ends_with("/b.kpak") ? R"(["shared"])" : "[]"));
  }
  CHECK(project.run("deps", {"--id", "$DefaultFont.content", "--why"}).status == 0);
}

TEST_CASE("only what needs a default typeface looks for it, in KILN_FONT_PATH") {
  const Sandbox text("\nSign: {Type: GameDataActorText, Text: AB}");
  CHECK(findings(text) == "");
  const char* setting = std::getenv("KILN_FONT_PATH");
  const std::string before = setting != nullptr ? setting : "";
  setenv("KILN_FONT_PATH", (text.path("none") + ':' + text.path(".fonts")).c_str(), 1);
  CHECK(findings(text) == "missing-asset 2:1");
  CHECK(findings("Site: {Type: GameDataActorSite}") == "");
  CHECK(Font(font_file(truetype_tables()), "CharacterRanges: [], Characters: AB").warnings() == "");
  for (const DefaultTypeface& typeface : default_typefaces) {
    text.write(fmt::format(".fonts/{}", typeface.file_name), font_file(truetype_tables()));
  }
  CHECK(text.dump()["$DefaultFont.content"]["Baked"]["GlyphCount"].number() == 4);
  setenv("KILN_FONT_PATH", before.c_str(), 1);
}

TEST_CASE("fallbacks fill in, and what none has is named where it is asked for") {
  const Sandbox project(R"(It:
  Type: GameDataFont
  Asset: a.ttf
  Fallbacks: [b.ttf]
  DefaultFallbacks: false
  Characters: AY
  CharacterRanges: [{First: 0x41, Last: 0x46}, {First: 0x378, Last: 0x379}]
Good: {Type: GameDataActorText, Font: It, Text: "A\tE"}
Bad: {Extends: Good, Text: A星火})");
  project.write("a.ttf", font_file(truetype_tables()));
  project.write("b.ttf", font_file(with(circle_tables(), "cmap",
                                        words({0, 1, 3, 1, 0, 12, 6, 14, 0, 'D', 2, 1, 2}))));
  CHECK(findings(project) == "missing-glyph 6:15; missing-glyph 7:21; missing-glyph 9:28");
  CHECK(project.check()[2]["message"].text() ==
        "the font `It` has no glyph for `星` (U+661F) or `火` (U+706B)");
  CHECK(project.dump()["It"]["Baked"]["GlyphCount"].number() == 5);
  project.write("b.ttf", "wOF2");
  CHECK(findings(project) == "unsupported-asset 4:15");
}

TEST_CASE("a file that is no sound font is refused by name and cause") {
  CHECK(refusal("wOF2 and more") ==
        "unsupported-asset: `it.ttf` is in the WOFF2 format, which Kiln does not read (used by "
        "`It`)");
  CHECK(refusal("<html>") ==
        "invalid-asset: `it.ttf` is not a TrueType or OpenType font (used by `It`)");
  CHECK(refusal("") == "invalid-asset: `it.ttf` is empty (used by `It`)");
  CHECK(refusal(font_file(with(truetype_tables(), "kern", kern_table.substr(0, 24))))
            .find("its kerning runs past") != std::string::npos);
  FontTables tiny_em = truetype_tables();
  tiny_em["head"].replace(18, 2, words({16}));
  CHECK(refusal(font_file(tiny_em)).find("reaches over 16 ems") != std::string::npos);
  CHECK(findings("It: {Type: GameDataFont, PixelsPerEm: 256, Spread: 64,\n"
                 "  CharacterRanges: [{First: 0x4e00, Last: 0x5fff}]}") == "limit-exceeded 1:39");
}

TEST_CASE("a truncated font is always an error, and a changed byte never a crash") {
  const Sandbox project(
      "It: {Type: GameDataFont, Asset: it.ttf, DefaultFallbacks: false, PixelsPerEm: 8}");
  const auto status_with = [&](const std::string& file) {
    project.write("it.ttf", file);
    return project.run("build").status;
  };
  for (const FontTables& tables : {with(truetype_tables(), "GPOS", sample_gpos()),
                                   with(circle_tables(), "kern", kern_table)}) {
    const std::string whole = font_file(tables);
    for (std::size_t at = 0; at < whole.size(); ++at) {
      INFO("byte ", at);
      CHECK((at % 7 != 0 || status_with(whole.substr(0, at)) == 1));
      std::string changed = whole;
      changed[at] = static_cast<char>(~changed[at]);
      CHECK(status_with(changed) <= 1);
    }
  }
}

TEST_CASE("the runtime refuses a font that a layout would misread") {
  const Font font(font_file(with(truetype_tables(), "kern", kern_table)));
  const auto fault_after = [&](auto change) {
    draft::GameDataFont written;
    draft::BakedFont& baked = written.baked.emplace();
    const content::BakedTexture atlas = font.baked().atlas();
    baked.atlas.format = atlas.format();
    baked.atlas.levels = {{.size = 1}};
    baked.atlas.pixels = atlas.pixels();
    baked.glyphs = {{.character = 'A', .width = 1}, {.character = 'B'}};
    baked.kerning = {{.first = 'A', .second = 'B'}, {.first = 'B', .second = 'A'}};
    baked.glyph_count = baked.kerning_count = 2;
    change(baked);
    RecordWriter out(system_allocator());
    write_draft(out, written);
    Definition definition = font.catalog.find("It");
    definition.bytes = out.bytes().data();
    const Status status = check_font(definition, font.catalog);
    const std::string message = status.message();
    return status ? "" : message.substr(message.find(": ") + 2);
  };
  CHECK(fault_after([](auto&) {}) == "");
  CHECK(fault_after([](auto& it) { it.glyphs[0].x = 1; }) == "a glyph lies outside its atlas");
  CHECK(fault_after([](auto& it) { it.missing_glyph.height = 2; }) ==
        "a glyph lies outside its atlas");
  CHECK(fault_after([](auto& it) { it.glyphs[1].character = 'A'; }) ==
        "its glyphs are out of order");
  CHECK(fault_after([](auto& it) { it.kerning[1].first = 'A'; }) ==
        "its kerning pairs are out of order");
  CHECK(fault_after([](auto& it) { it.glyph_count = 3; }) == "its counts do not match its lists");
  CHECK(fault_after([](auto& it) { it.atlas.pixels = {}; }) != "");
}

}  // namespace
}  // namespace kiln::test
