// What becomes of particle, sound, text and grid actors when the packs change.
#include <doctest/doctest.h>

#include <string>

#include "kiln/grids.h"
#include "kiln/sounds.h"
#include "kiln/texts.h"
#include "reloading.h"

namespace kiln::test {
namespace {

TEST_CASE("a particle actor keeps its effect while that is the right one, and the game's speed") {
  const auto leak = [](const std::string& fields) {
    return "Pour: {Extends: Drip}\nLeak: {Type: GameDataActorParticle, " + fields + "}";
  };
  Reloading game(leak("Particle: Drip, AutoPlay: false"));
  const Actor actor = game.actor("Leak");
  const auto emitted = [&] { return game.effects.system(game.effects.next(), 0).emitted; };
  game.edit(leak("Particle: Drip"));
  game.run(10);
  game.edit(leak("Particle: Drip, PlaySpeed: 2"));
  game.run(10);
  CHECK(emitted() == 30);

  REQUIRE(game.world.actors().set_play_speed(actor, 3));
  game.edit(leak("Particle: Pour, PlaySpeed: 2"));
  game.run(10);
  CHECK(game.effects.count() == 1);
  CHECK(game.effects.definition(game.effects.next()).name == "Pour");
  CHECK(emitted() == 30);

  REQUIRE(game.world.actors().stop(actor, false));
  game.edit(leak("Particle: Drip"));
  game.run(10);
  CHECK(emitted() == 0);
  CHECK(game.world.actors().alive(actor));
}

TEST_CASE("a sound goes on from the same time, as a new voice only if its samples changed") {
  const auto hum = [](const std::string& sound, const std::string& factor) {
    return "Own: {Extends: Beep, VolumeFactor: " + factor + "}\nHum: {Type: GameDataActorSound, " +
           "MaxInstanceCount: 1, Sound: [" + sound + "]}";
  };
  Reloading game(hum("Own", "1"));
  const Actor actor = game.actor("Hum");
  const auto voice = [&] {
    REQUIRE(game.world.frame().voices.size() == 1);
    return game.world.frame().voices[0];
  };
  REQUIRE(game.world.sounds().set_volume(actor, 0.5F));
  game.run(15);
  game.edit(hum("Own", "0.5"));
  CHECK((voice().serial == 1 && voice().gain == 0.25F && voice().sound.name == "Own"));

  std::string samples = game.read("beep.wav");
  samples.back() = 1;
  game.write("beep.wav", samples);
  game.edit(hum("Own", "0.5"));
  CHECK(voice().serial == 2);
  CHECK(voice().time == doctest::Approx(0.25));

  game.edit(hum("Boop", "1"));
  CHECK((voice().sound.name == "Boop" && voice().time == 0 && voice().gain == 0.5F));
  game.unmount();
  game.run(1);
  CHECK(game.world.frame().voices.empty());
  game.edit(hum("Beep", "1"));
  game.actor("Hum");
  CHECK(voice().sound.name == "Beep");
}

TEST_CASE("a text is laid out again, and keeps what the game gave it") {
  const auto sign = [](const std::string& fields) {
    return "Face: {Type: GameDataFont, PixelsPerEm: 8, CharacterRanges: [], Characters: abc}\n"
           "Sign: {Type: GameDataActorText, Font: Face, " +
           fields + "}";
  };
  Reloading game(sign("Text: a"));
  Texts texts = game.world.texts();
  const Actor written = game.actor("Sign");
  const Actor given = game.actor("Sign");
  REQUIRE(texts.set_text(given, "cd"));
  REQUIRE(texts.set_color(given, {0, 1, 0, 1}));
  CHECK(texts.metrics(given)->missing == 1);
  const float top = texts.metrics(given)->max.y;

  game.edit(sign("Text: abd, FontSize: 100, Color: [1, 0, 0, 1]"));
  CHECK(*texts.text(written) == "abd");
  CHECK(*texts.text(given) == "cd");
  CHECK(texts.metrics(given)->missing == 0);
  CHECK(texts.metrics(given)->max.y == doctest::Approx(2 * top));
  REQUIRE(game.world.frame().texts.size() == 2);
  for (const TextDraw& draw : game.world.frame().texts) {
    CHECK(draw.font.name == "Face");
    CHECK(draw.glyphs.size() == (draw.actor == given ? 2 : 3));
    CHECK(draw.color.r == (draw.actor == given ? 0 : 1));
  }
}

TEST_CASE("a grid keeps its bounds and states, and takes its new models and size") {
  Reloading game("Board: {Type: GameDataActorGrid, GridSize: 2}");
  Grids grids = game.world.grids();
  const Actor grid = game.actor("Board");
  REQUIRE(grids.set_bounds(grid, {0, 0, 20, 20}));
  REQUIRE(grids.set_state(grid, 0, 0, 1));
  CHECK(game.world.frame().meshes.empty());
  game.edit("Board: {Type: GameDataActorGrid, GridSize: 4, StateModels: [Figure, Figure]}");
  CHECK(game.world.frame().meshes.size() == 400);
  game.edit("Board: {Type: GameDataActorGrid, GridSize: 4, StateModels: [null, Figure]}");
  REQUIRE(game.world.frame().meshes.size() == 1);
  CHECK(game.world.frame().meshes[0].model.name == "Figure");
  check_near(game.world.frame().meshes[0].transform.origin, {3, 0, 2});
}

}  // namespace
}  // namespace kiln::test
