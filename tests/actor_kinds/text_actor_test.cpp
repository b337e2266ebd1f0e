#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "actors/text_characters.h"
#include "kiln/content/text.h"
#include "kiln/texts.h"
#include "support/rationed_allocator.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

using doctest::Approx;
using Counts = std::vector<int>;

/// `Sign` has an em of one metre, and starts at the actor.
struct Writing {
  explicit Writing(const std::string& content)
      : scenario(R"(
Face:
  Type: GameDataFont
  PixelsPerEm: 16
  Spread: 2
  CharacterRanges: []
  Characters: "AVHi -5.\"你好星火，。（）…"
Sign: {Type: GameDataActorText, Font: Face, FontSize: 100, Text: H,
       HorizontalAlignment: Left, VerticalAlignment: Top}
)" + content,
                 {.allocator = &allocator}) {}

  void show(Id id, const SpawnOptions& options = {}) {
    if (scope) {
      REQUIRE(scenario.actors.destroy(scope));
    }
    scope = scenario.spawn(id, options);
    actor = scenario.actors.find(scope, id);
  }
  TextDraw draw() {
    const Frame frame = scenario.world.frame();
    REQUIRE(frame.texts.size() == 1);
    return frame.texts[0];
  }
  TextMetrics say(std::string_view text) {
    REQUIRE(texts.set_text(actor, text));
    return *texts.metrics(actor);
  }
  /// How many glyphs each line has.
  Counts lines_of(std::string_view text) {
    const std::size_t lines = say(text).lines;
    Counts counts(lines);
    for (const GlyphQuad& quad : draw().glyphs) {
      ++counts.at(static_cast<std::size_t>(-(quad.top_left.y + quad.bottom_right.y) / 2 /
                                           font().line_height()));
    }
    return counts;
  }
  content::BakedFont font() {
    return *scenario.world.content().get<content::GameDataFont>("Face")->baked();
  }
  content::Glyph glyph(char32_t character) {
    for (const content::Glyph known : font().glyphs()) {
      if (known.character() == character) {
        return known;
      }
    }
    return font().missing_glyph();
  }

  RationedAllocator allocator;
  Scenario scenario;
  Texts texts = scenario.world.texts();
  Scope scope;
  Actor actor;
};

TEST_CASE("by default a text is a black greeting, centred, with an em of half a metre") {
  Writing writing("Plain: {Type: GameDataActorText}");
  writing.show("Plain");
  CHECK(*writing.texts.text(writing.actor) == "你好，星火");
  const TextDraw draw = writing.draw();
  CHECK(draw.glyphs.size() == 5);
  CHECK(draw.font.name.starts_with("$DefaultFont"));
  CHECK(draw.color.r + draw.color.g + draw.color.b == 0);
  CHECK(draw.color.a == 1);
  const TextMetrics metrics = *writing.texts.metrics(writing.actor);
  CHECK(metrics.min.x == Approx(-1.25));
  CHECK(metrics.max.x == Approx(1.25));
  CHECK(metrics.min.y == Approx(-metrics.max.y));
  CHECK(metrics.missing == 0);
}

TEST_CASE("a draw has all that a renderer needs") {
  Writing writing("Red: {Extends: Sign, Color: [1, 0, 0, 0.5], FontSize: 200, Offset: [0, 2, 0]}");
  writing.show("Red", {.transform = {{5, 0, 0}}});
  const TextDraw draw = writing.draw();
  CHECK(draw.actor == writing.actor);
  CHECK(draw.font.name == "Face");
  CHECK(draw.distance_range == 4);
  CHECK((draw.color.r == 1 && draw.color.g == 0 && draw.color.a == 0.5F));
  check_near(draw.transform.origin, {5, 2, 0});

  REQUIRE(draw.glyphs.size() == 1);
  const GlyphQuad quad = draw.glyphs[0];
  const content::Glyph glyph = writing.glyph(U'H');
  CHECK(quad.top_left.x == Approx(2 * glyph.left()));
  CHECK(quad.top_left.y == Approx(2 * (glyph.top() - writing.font().ascent())));
  CHECK(quad.bottom_right.x - quad.top_left.x == Approx(2.0 * glyph.width() / 16));
  CHECK(quad.top_left.y - quad.bottom_right.y == Approx(2.0 * glyph.height() / 16));

  // An H has ink on its bar, in the middle, and none above that.
  const auto pixels = writing.scenario.world.content().blob(draw.atlas.pixels());
  const auto sample = [&](double down) {
    const double u = (quad.uv_top_left.x + quad.uv_bottom_right.x) / 2;
    const double v = quad.uv_top_left.y + (quad.uv_bottom_right.y - quad.uv_top_left.y) * down;
    return static_cast<int>(
        pixels[static_cast<std::size_t>(v * draw.atlas.height()) * draw.atlas.width() +
               static_cast<std::size_t>(u * draw.atlas.width())]);
  };
  CHECK(std::max(sample(0.44), sample(0.5)) > 128);
  CHECK(sample(0.15) < 128);

  REQUIRE(writing.texts.set_color(writing.actor, {0, 2, 0, 1}));
  CHECK(writing.draw().color.g == 2);
  CHECK(writing.texts.set_color(writing.actor, {0, 0, 0, 2}).code() == ErrorCode::invalid_argument);
  writing.show("Red");
  CHECK(writing.draw().color.g == 0);
}

TEST_CASE("the pen moves by advances, kerning and tabs") {
  Writing writing("");
  writing.show("Sign");
  const double space = writing.glyph(U' ').advance();
  const double wide = writing.glyph(U'H').advance();
  // DejaVu Sans has 2048 units an em: A and V are 1401 wide, and are kerned by -131.
  CHECK(writing.say("AV").max.x == Approx((1401 * 2 - 131) / 2048.0));
  CHECK(writing.say("H H").max.x == Approx(2 * wide + space));
  CHECK(writing.draw().glyphs.size() == 2);
  CHECK(writing.say("H\tH").max.x == Approx(4 * space + wide));
  CHECK(writing.say("H\u00a0H\u3000H").max.x == Approx(3 * wide + space + 1));
  const TextMetrics joined = writing.say("\ufeffH\u200d\x01H  ");
  CHECK(joined.max.x == Approx(2 * wide));
  CHECK(joined.missing == 0);
}

TEST_CASE("each line is aligned by itself, and the lines as a whole") {
  Writing writing(R"(
Middle: {Extends: Sign, HorizontalAlignment: Center, VerticalAlignment: Center}
End: {Extends: Sign, HorizontalAlignment: Right, VerticalAlignment: Bottom})");
  const content::BakedFont font = writing.font();
  const double height = font.ascent() + font.line_height() + font.descent();
  const content::Glyph star = writing.glyph(U'星');
  for (const auto& [id, share] : {std::pair{"Sign", 0.0}, {"Middle", 0.5}, {"End", 1.0}}) {
    CAPTURE(share);
    writing.show(id);
    const TextMetrics metrics = writing.say("星星星\n星");
    CHECK(metrics.min.x == Approx(-3 * share));
    CHECK(metrics.max.x == Approx(3 - 3 * share));
    CHECK(metrics.max.y == Approx(height * share));
    CHECK(metrics.min.y == Approx(height * share - height));
    const std::span<const GlyphQuad> quads = writing.draw().glyphs;
    CHECK(quads[0].top_left.x == Approx(star.left() - 3 * share));
    CHECK(quads[3].top_left.x == Approx(star.left() - share));
    CHECK(quads[0].top_left.y == Approx(height * share - font.ascent() + star.top()));
    CHECK(quads[0].top_left.y - quads[3].top_left.y == Approx(font.line_height()));
  }
}

TEST_CASE("lines wrap between words, and within one that is too long") {
  // An H is 0.75 em wide, and a space 0.32.
  Writing writing("Narrow: {Extends: Sign, WrapWidth: 340}\nThin: {Extends: Sign, WrapWidth: 1}");
  writing.show("Sign");
  CHECK(writing.lines_of("HH HH HH HH HH HH") == Counts{12});
  CHECK(writing.lines_of("H\r\nHH\n\nH\rH\n") == Counts{1, 2, 0, 1, 1, 0});
  writing.show("Narrow");
  CHECK(writing.lines_of("HH HH HHH HH") == Counts{4, 3, 2});
  CHECK(writing.lines_of("HHHH      H") == Counts{4, 1});
  CHECK(writing.draw().glyphs[4].top_left.x == writing.draw().glyphs[0].top_left.x);
  CHECK(writing.lines_of("H HHHHHHHHH") == Counts{1, 4, 4, 1});
  CHECK(writing.lines_of("HH-HHH") == Counts{3, 3});
  CHECK(writing.lines_of("HHH -55") == Counts{3, 3});
  CHECK(writing.lines_of("H HH\u00a0HH") == Counts{1, 4});
  CHECK(writing.lines_of("HH\u200bHHH") == Counts{2, 3});
  CHECK(writing.lines_of("HHH \"H\"") == Counts{3, 3});
  writing.show("Thin");
  CHECK(writing.lines_of("HH H") == Counts{1, 1, 1});
}

TEST_CASE("Chinese wraps anywhere, but keeps its punctuation from the wrong end of a line") {
  Writing writing("Three: {Extends: Sign, WrapWidth: 300}");
  writing.show("Three");
  CHECK(writing.lines_of("你好星火你好星") == Counts{3, 3, 1});
  CHECK(writing.lines_of("你好星，火") == Counts{2, 3});
  CHECK(writing.lines_of("你好（星）火") == Counts{2, 3, 1});
  CHECK(writing.lines_of("你好）。星") == Counts{1, 3, 1});
  CHECK(writing.lines_of("你好……") == Counts{1, 3});
  CHECK(writing.lines_of("你好HHH") == Counts{2, 3});
  CHECK(writing.lines_of("。。。。") == Counts{3, 1});
}

TEST_CASE("a character that the font lacks shows the missing glyph, and is counted") {
  Writing writing("");
  writing.show("Sign");
  const TextMetrics metrics = writing.say("Z😀H");
  CHECK(metrics.missing == 2);
  const content::Glyph missing = writing.font().missing_glyph();
  CHECK(metrics.max.x == Approx(2 * missing.advance() + writing.glyph(U'H').advance()));
  const TextDraw draw = writing.draw();
  REQUIRE(draw.glyphs.size() == 3);
  CHECK(draw.glyphs[1].uv_top_left.x == Approx(1.0 * missing.x() / draw.atlas.width()));
}

TEST_CASE("set_text copies a text, and a refused one changes nothing") {
  Writing writing("Place: {Type: GameDataActorSite}");
  writing.show("Sign");
  const Actor actor = writing.actor;
  Texts texts = writing.texts;
  writing.say(std::string("Hi 你好"));
  writing.say(texts.text(actor)->substr(3));
  CHECK(std::string(texts.set_text(actor, "Hi\xe4\xbd").message()) ==
        "the text is not UTF-8: byte 2, 0xe4, begins no valid character");

  writing.allocator.allowed = writing.allocator.allocations;
  CHECK(texts.set_text(actor, std::string(1000, 'H')).code() == ErrorCode::out_of_memory);
  CHECK(*texts.text(actor) == "你好");
  CHECK(writing.draw().glyphs.size() == 2);
  CHECK(writing.say("HHHHH").lines == 1);
  CHECK(writing.say({}).max.x == 0);
  CHECK(writing.scenario.world.frame().texts.empty());

  writing.allocator.allowed = SIZE_MAX;
  writing.show("Sign");
  CHECK(*texts.text(writing.actor) == "H");
  CHECK(texts.set_text(actor, "H").code() == ErrorCode::stale_handle);
  writing.show("Place");
  CHECK(texts.metrics(writing.actor).code() == ErrorCode::wrong_type);
}

TEST_CASE("a text stays until it is killed") {
  Writing writing("");
  writing.show("Sign", {.transient = true});
  writing.scenario.play(1);
  REQUIRE(writing.scenario.actors.kill(writing.actor));
  CHECK_FALSE(writing.scenario.actors.alive(writing.actor));
}

TEST_CASE("UTF-8 is read strictly, and a bad byte is passed alone") {
  const std::vector<std::pair<std::string_view, char32_t>> valid{{"\x7f", 0x7f},
                                                                 {"\xc2\x80", 0x80},
                                                                 {"\xe0\xa0\x80", 0x800},
                                                                 {"\xed\x9f\xbf", 0xd7ff},
                                                                 {"\xf0\x90\x80\x80", 0x10000},
                                                                 {"\xf4\x8f\xbf\xbf", 0x10ffff}};
  for (const auto& [text, character] : valid) {
    std::size_t at = 0;
    CHECK((read_character(text, at) == character));
    CHECK(at == text.size());
  }
  for (const std::string_view text :
       {"\x80", "\xc1\xbf", "\xc2", "\xc2H", "\xe0\x9f\xbf", "\xed\xa0\x80", "\xf0\x8f\xbf\xbf",
        "\xf4\x90\x80\x80", "\xf8\x88\x80\x80\x80", "\xff"}) {
    std::size_t at = 0;
    CHECK_FALSE(read_character(text, at));
    CHECK(at == 1);
  }
}

}  // namespace
}  // namespace kiln::test
