// Effects that a game builds in code.
#include <doctest/doctest.h>

#include <limits>

#include "kiln/effect_builder.h"
#include "math/vector.h"
#include "strip_stage.h"

namespace kiln::test {
namespace {

draft::GameDataParticle sparks() {
  draft::GameDataParticle effect;
  draft::ParticleSystem& system = draft::add_system(effect, "a");
  system.start_lifetime = draft::between(0.5F, 1);
  system.start_color = draft::between(Color{1, 0, 0, 1}, Color{0, 0, 1, 1});
  system.emission.emplace().rate_over_time = draft::constant(50);
  system.shape.emplace();
  system.size_over_lifetime.emplace().size = draft::curve({{0, 1}, {1, 0}});
  system.noise.emplace().enabled = false;
  system.trails.emplace().color_over_trail = draft::gradient({{0, {}}, {1, {1, 0, 0, 0}}});
  system.renderer->trail_material = "Glow";
  return effect;
}

TEST_CASE("an effect built in code plays as the same effect in YAML does") {
  StripStage stage(
      "a: {StartLifetime: {Min: 0.5, Max: 1}, StartColor: {Min: [1, 0, 0, 1], Max: [0, 0, 1, 1]}, "
      "Emission: {RateOverTime: 50}, Shape: {}, SizeOverLifetime: {Size: {Curve: [[0, 1], [1, "
      "0]]}}, Noise: {Enabled: false}, Trails: {ColorOverTrail: {Gradient: [[0, [1, 1, 1, 1]], [1, "
      "[1, 0, 0, 0]]]}}, Renderer: {TrailMaterial: Glow}}",
      {.seed = 3});
  stage.run(90);
  const std::uint64_t packed = stage.effects.state_hash();
  const std::span<const StripVertex> shown = stage.strips().vertices;
  const Line vertices(shown.begin(), shown.end());
  stage.effects.destroy(stage.effect);

  REQUIRE(stage.effects.define(std::string("Coded"), sparks()));
  const Effect coded = stage.create("Coded", {.seed = 3});
  stage.run(90);
  CHECK(stage.effects.definition(coded).name == "Coded");
  CHECK(stage.effects.state_hash() == packed);
  CHECK(std::ranges::equal(std::as_bytes(stage.strips().vertices),
                           std::as_bytes(std::span(vertices))));
}

TEST_CASE("an effect built in code is verified, and a refused one changes nothing") {
  StripStage stage("a: {}");
  REQUIRE(stage.effects.define("Coded", sparks()));
  draft::GameDataParticle effect = sparks();
  draft::ParticleSystem& system = effect.systems[0].second;
  std::string expected;
  SUBCASE("range") {
    system.trails->ratio = 2;
    expected = "`Coded`, system `a`: its field `Ratio` is out of range";
  }
  SUBCASE("not finite") {
    system.position.x = std::numeric_limits<float>::infinity();
    expected = "`Position` is not finite";
  }
  SUBCASE("empty curve") {
    system.start_speed = draft::curve({});
    expected = "no valid keys";
  }
  SUBCASE("missing link") {
    system.renderer->material = "Absent";
    expected = "links to `Absent`";
  }
  SUBCASE("link to another type") {
    system.renderer->material = "Fx";
    expected = "not a GameDataMaterial";
  }
  SUBCASE("unknown parent") {
    system.parent = "nobody";
    expected = "`nobody`";
  }
  SUBCASE("repeated name") {
    draft::add_system(effect, "a");
    expected = "an earlier system has this name";
  }
  SUBCASE("repeated parameter") {
    effect.parameters = {{"Power", {}}, {"Power", {}}};
    expected = "two parameters are named `Power`";
  }
  SUBCASE("zero where more is needed") {
    effect.asset_layer_scale = 0;
    expected = "`AssetLayerScale` is out of range";
  }
  SUBCASE("keys out of order") {
    system.start_speed = draft::curve({{1, 0}, {0, 1}});
    expected = "keys out of order";
  }
  SUBCASE("reversed range") {
    system.emission->bursts.push_back({.count = draft::between(9, 2)});
    expected = "`Coded`, system `a`: in `Count`, `Min` is 9, which is above the `Max` of 2";
  }
  SUBCASE("reversed parameter") {
    effect.parameters.push_back({"Power", {.min = 3, .max = 2}});
    expected = "`Coded`: in `Power`, `Min` is 3";
  }
  SUBCASE("reversed distances") {
    effect.culling.thin_distance = 50.0F;
    effect.culling.max_distance = 10.0F;
    expected = "`ThinDistance` is 50";
  }
  SUBCASE("reversed kill speeds") {
    system.collision.emplace().min_kill_speed = 20'000;
    expected = "`MinKillSpeed` is 20000";
  }
  SUBCASE("reversed sizes") {
    system.renderer->min_particle_size = 2000;
    expected = "`MinParticleSize` is 2000";
  }
  SUBCASE("negative colour") {
    system.start_color = draft::between(Color{}, Color{-3, 1, 0, 1});
    expected = "in `StartColor`, a colour has a negative part";
  }
  SUBCASE("alpha above 1") {
    system.start_color = draft::gradient({{0, {1, 1, 1, 255}}});
    expected = "in `StartColor`, a colour has a negative part, or an alpha above 1";
  }
  SUBCASE("late key of a gradient") {
    system.trails->color_over_trail = draft::gradient({{0, {}}, {2, {}}});
    expected = "in `ColorOverTrail`, a key's time must be from 0 to 1, not 2";
  }
  SUBCASE("too many beam points") {
    system.max_particles = 100'000;
    system.beam.emplace().segments = 1000;
    expected = "lower `MaxParticles` or `Segments`";
  }
  const std::string message = stage.effects.define("Coded", effect).message();
  CHECK_MESSAGE(message.find(expected) != std::string::npos, message);
  CHECK(stage.effects.create("Coded"));
}

TEST_CASE("a definition can be replaced or removed while it plays, and its memory comes back") {
  StripStage stage("packed: {}");
  const auto cycle = [&] {
    REQUIRE(stage.effects.define("Fx", sparks()));
    const Effect old = stage.create("Fx");
    draft::GameDataParticle other;
    draft::add_system(other, "b");
    REQUIRE(stage.effects.define("Fx", other));
    const Effect replaced = stage.create("Fx");
    REQUIRE(stage.effects.undefine("Fx"));
    CHECK(stage.effects.undefine("Fx").code() == ErrorCode::not_found);
    const Effect packed = stage.create("Fx");
    for (int frame = 0; frame < 10; ++frame) {
      stage.simulator.clear_events();
      stage.run(1);
    }
    CHECK(!stage.lines().empty());
    for (const auto& [effect, name] :
         {std::pair{old, "a"}, std::pair{replaced, "b"}, std::pair{packed, "packed"}}) {
      CHECK(stage.effects.system(effect, 0).name == name);
      stage.effects.destroy(effect);
    }
    for (int frame = 0; frame < 3; ++frame) {
      stage.simulator.clear_events();
      CHECK(stage.simulator.write_draw_list().batches.empty());
    }
    return stage.allocator.bytes_held;
  };
  const std::size_t held = cycle();
  CHECK(cycle() == held);
}

TEST_CASE("defining and creating survive each refused allocation") {
  StripStage stage("a: {}");
  int refusals = 0;
  for (bool done = false; !done; ++refusals) {
    stage.allocator.allowed = stage.allocator.allocations + refusals;
    Status status = stage.effects.define("Coded", sparks());
    status = status ? stage.effects.create("Coded").status() : status;
    done = static_cast<bool>(status);
    REQUIRE((done || status.code() == ErrorCode::out_of_memory));
  }
  CHECK(refusals > 5);
  stage.run(10);
  CHECK(!stage.lines().empty());
}

TEST_CASE("a built beam is in every frame until it is stopped, or for as long as it lasts") {
  StripStage stage("a: {}");
  draft::BeamBuilder builder;
  builder.points({0, 0, 0}, {8, 0, 0}).width(0.3F).color({1, 0, 0, 1}).material("Glow");
  builder.jitter(4, 0.1F, 20).texture(content::ParticleStripTexture::repeat_per_segment);
  draft::GameDataParticle lasting;
  builder.add_to(lasting, "bolt");
  REQUIRE(stage.effects.define("Bolt", lasting));
  const Effect bolt = stage.create("Bolt");
  for (int step = 0; step < 400; ++step) {
    stage.run(1);
    REQUIRE(stage.line().size() == 5);
  }
  CHECK(stage.line()[4].position == Vector3{8, 0, 0});
  CHECK(stage.line()[4].uv.x == 4);
  CHECK(stage.line()[4].width == 0.3F);
  CHECK(stage.line()[4].color == 0xff0000ff);
  REQUIRE(stage.effects.stop(bolt));
  stage.run(20);
  CHECK(!stage.effects.is_playing(bolt));

  draft::GameDataParticle brief;
  builder.lasts(0.5F).add_to(brief, "bolt");
  REQUIRE(stage.effects.define("Bolt", brief));
  const Effect flash = stage.create("Bolt");
  stage.run(29);
  CHECK(stage.lines().size() == 1);
  stage.run(3);
  CHECK(!stage.effects.is_playing(flash));
}

}  // namespace
}  // namespace kiln::test
