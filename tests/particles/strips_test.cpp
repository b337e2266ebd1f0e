#include <doctest/doctest.h>

#include <cmath>
#include <limits>

#include "math/vector.h"
#include "strip_stage.h"

namespace kiln::test {
namespace {

doctest::Approx near(double number) {
  return doctest::Approx(number).epsilon(1e-4);
}

/// `count` particles that rise at 6 m/s, 0.1 m a step, for one second.
std::string comet(const std::string& trails, const std::string& more = "", int count = 1) {
  return "a: {Loop: false, Duration: 0.1, StartLifetime: 1, StartSpeed: 6, " + more +
         " Emission: {Bursts: [{Count: " + std::to_string(count) +
         "}]}, Renderer: {TrailMaterial: Glow}, Trails: {" + trails + "}}";
}

/// A particle every 0.1 s, a metre apart.
std::string ribbon(const std::string& trails, const std::string& more = "") {
  return "a: {StartLifetime: 0.8, StartSpeed: 10, Emission: {Bursts: [{Count: 1, Cycles: 0, "
         "Interval: 0.1}]}, " +
         more + " Renderer: {TrailMaterial: Glow}, Trails: {Mode: Ribbon, " + trails + "}}";
}

std::string beam(const std::string& fields, const std::string& name = "a") {
  return name + ": {StartSize: 0.5, MaxParticles: 1, Emission: {Bursts: [{Count: 1}]}, " +
         "Renderer: {Material: Glow}, Beam: {" + fields + "}}";
}

float longest_segment(const std::vector<Line>& lines) {
  float longest = 0;
  for (const Line& line : lines) {
    for (std::size_t index = 1; index < line.size(); ++index) {
      longest = std::max(longest, length(line[index].position - line[index - 1].position));
    }
  }
  return longest;
}

TEST_CASE("a trail runs from its particle to its birth, with points added by distance") {
  StripStage stage(comet("MinVertexDistance: 0.25"));
  stage.run(10);
  const Line line = stage.line();
  const std::array heights{1.0, 0.9, 0.6, 0.3, 0.0};
  REQUIRE(line.size() == heights.size());
  for (std::size_t index = 0; index < line.size(); ++index) {
    CHECK(line[index].position.y == near(heights[index]));
    CHECK(line[index].tangent.y == near(-1));
  }
  CHECK(stage.effects.trail_points(stage.effect) == 4);
  CHECK(stage.strips().batches[0].material == Id("Glow"));
}

TEST_CASE("a trail is as long as its lifetime, which size may multiply") {
  StripStage plain(comet("Lifetime: 0.11", "StartSize: 2,"));
  StripStage sized(comet("Lifetime: 0.11, SizeAffectsLifetime: true", "StartSize: 2,"));
  plain.run(40);
  sized.run(40);
  CHECK(plain.line().back().position.y == near(4 - 6 * 0.11));
  CHECK(sized.line().back().position.y == near(4 - 6 * 0.22));
}

TEST_CASE("a trail's width and colour are products of the particle's and its own") {
  const std::string look = "StartSize: 2, StartColor: [1, 0.5, 1, 1],";
  const std::string fields =
      "WidthOverTrail: {Curve: [[0, 1], [1, 0]]}, ColorOverTrail: {Gradient: [[0, [1, 1, 1, 1]], "
      "[1, [1, 1, 1, 0]]]}, ColorOverLifetime: {Gradient: [[0, [1, 1, 1, 1]], [1, [0, 1, 1, 1]]]}";
  StripStage inheriting(comet(fields, look));
  StripStage own(comet(fields + ", SizeAffectsWidth: false, InheritParticleColor: false", look));
  inheriting.run(15);
  own.run(15);
  for (const StripVertex& vertex : inheriting.line()) {
    CHECK(vertex.width == near(2 * vertex.position.y / 1.5));
    CHECK((vertex.color & 0xffffffU) == 0xff80bf);
    CHECK(std::abs((vertex.color >> 24U) - 255 * vertex.position.y / 1.5) <= 0.51);
  }
  CHECK(own.line()[0].width == near(1));
  CHECK(own.line()[0].color == 0xffffffbf);
}

TEST_CASE("each texture mode lays the texture as it says") {
  // The points are at 2, 1.8, 1.2, 0.6 and 0.
  for (const auto& [mode, second, last] :
       {std::tuple{"Stretch", 0.1, 1}, std::tuple{"Tile", 0.2, 2},
        std::tuple{"DistributePerSegment", 0.25, 1}, std::tuple{"RepeatPerSegment", 1.0, 4}}) {
    StripStage stage(comet(std::string("MinVertexDistance: 0.55, TextureMode: ") + mode));
    stage.run(20);
    CHECK(stage.line()[0].uv.x == 0);
    CHECK(stage.line()[1].uv.x == near(second));
    CHECK(stage.line().back().uv.x == near(last));
  }
}

TEST_CASE("the ratio is the chance of a trail, and without a material there is none") {
  StripStage some(comet("Ratio: 0.25", "", 1000));
  some.run(5);
  CHECK(std::abs(static_cast<int>(some.lines().size()) - 250) < 50);

  StripStage none("a: {Emission: {RateOverTime: 60}, Trails: {}}");
  none.run(30);
  CHECK(none.strips().batches.empty());
  CHECK(none.effects.trail_points(none.effect) == 0);
}

TEST_CASE("a trail dies with its particle, or lingers and holds back the stop") {
  StripStage dying(comet(""));
  dying.run(62);
  CHECK(dying.lines().empty());
  CHECK(dying.effects.trail_points(dying.effect) == 0);
  CHECK(!dying.effects.is_playing(dying.effect));

  StripStage stage(comet("DieWithParticles: false, Lifetime: 0.5", "StopAction: Callback,"));
  stage.run(75);
  CHECK(stage.effects.system(stage.effect, 0).alive == 0);
  CHECK(stage.line()[0].position.y == near(6));
  CHECK(stage.line().back().position.y == near(4.5));
  stage.run(14);
  CHECK(stage.effects.is_playing(stage.effect));
  CHECK(stage.effects.events().empty());
  stage.run(3);
  CHECK(!stage.effects.is_playing(stage.effect));
  CHECK(stage.effects.events().size() == 1);
  CHECK(stage.effects.trail_points(stage.effect) == 0);
}

TEST_CASE("points follow a local emitter unless they are in the world") {
  for (const bool in_world : {false, true}) {
    StripStage stage(comet(in_world ? "WorldSpace: true" : ""));
    stage.run(10);
    REQUIRE(stage.effects.set_transform(stage.effect, {.position = {5, 0, 0}}));
    stage.run(1);
    CHECK(stage.line()[0].position.x == near(5));
    CHECK(stage.line().back().position.x == near(in_world ? 0 : 5));
  }
}

TEST_CASE("no strip stretches across a teleport") {
  for (const std::string& systems :
       {comet(""), comet("WorldSpace: true"), comet("WorldSpace: true, DieWithParticles: false"),
        comet("", "SimulationSpace: World,"),
        ribbon("AttachRibbonsToTransform: true", "SimulationSpace: World,")}) {
    StripStage stage(systems);
    stage.run(20);
    REQUIRE(stage.effects.teleport(stage.effect, {.position = {100, 0, 0}}));
    for (int step = 0; step < 20; ++step) {
      CHECK(longest_segment(stage.lines()) < 1.01F);
      stage.run(1);
    }
    CHECK(!stage.lines().empty());
  }
}

TEST_CASE("no trail is left by a restart, a clear or an earlier effect") {
  StripStage stage(comet("DieWithParticles: false"), {.seed = 1});
  stage.run(5);
  const std::uint64_t early = stage.effects.state_hash();
  stage.run(60);
  REQUIRE(!stage.lines().empty());
  SUBCASE("restart") {
    REQUIRE(stage.effects.restart(stage.effect));
  }
  SUBCASE("clear") {
    REQUIRE(stage.effects.stop(stage.effect, StopMode::clear));
    CHECK(stage.lines().empty());
    REQUIRE(stage.effects.restart(stage.effect));
  }
  SUBCASE("reuse") {
    stage.allocator.allowed = stage.allocator.allocations;
    stage.effects.destroy(stage.effect);
    stage.effect = stage.create("Fx", {.seed = 1});
  }
  CHECK(stage.lines().empty());
  stage.run(5);
  CHECK(stage.effects.state_hash() == early);
}

TEST_CASE("running out of trail points is reported once, and the game can raise the limit") {
  CHECK(EffectOptions().max_trail_points == 65'536);
  const std::string one = comet("MinVertexDistance: 0, DieWithParticles: false", "", 5);
  StripStage stage(one + ", b" + one.substr(1), {.max_trail_points = 100});
  stage.run(10);
  CHECK(stage.effects.trail_points(stage.effect) == 100);
  CHECK(stage.shortages() == 0);
  stage.run(10);
  CHECK(stage.effects.trail_points(stage.effect) == 100);
  CHECK(stage.shortages() == 1);
  CHECK(stage.lines().at(0)[0].position.y == near(2));

  stage.allocator.allowed = stage.allocator.allocations;
  CHECK(stage.effects.raise_trail_limit(stage.effect, 300).code() == ErrorCode::out_of_memory);
  stage.allocator.allowed = SIZE_MAX;
  CHECK(stage.effects.raise_trail_limit(stage.effect, 1U << 30U).code() ==
        ErrorCode::limit_exceeded);
  REQUIRE(stage.effects.raise_trail_limit(stage.effect, 300));
  stage.run(20);
  CHECK(stage.effects.trail_points(stage.effect) == 300);
  CHECK(stage.shortages() == 1);
  stage.run(1);
  CHECK(stage.shortages() == 2);
}

TEST_CASE("an effect reserves only the points that it can use, and they are enough at any speed") {
  for (const char* dies : {"true", "false"}) {
    for (const float speed : {0.1F, 0.95F, 1.0F, 7.0F, 100.0F}) {
      StripStage stage(
          std::string("a: {MaxParticles: 8, StartLifetime: {Min: 0.1, Max: 0.3}, Emission: "
                      "{RateOverTime: 1000}, Renderer: {TrailMaterial: Glow}, Trails: "
                      "{MinVertexDistance: 0, Lifetime: 2, DieWithParticles: ") +
          dies + "}}");
      // A full pool would take 104 bytes a point.
      CHECK(stage.allocator.bytes_held < 65'536 * 104 / 10);
      REQUIRE(stage.effects.set_speed(stage.effect, speed));
      const std::size_t allocations = stage.allocator.allocations;
      bool fits = true;
      for (int step = 0; step < 600; ++step) {
        stage.run(1);
        const StripDrawList list = stage.strips();
        fits = fits && list.vertices.size() <= list.room_needed;
      }
      CHECK(fits);
      CHECK(stage.shortages() == 0);
      CHECK(stage.allocator.allocations == allocations);
    }
  }
}

TEST_CASE("ribbons join particles by age, are dealt in turn, and may join the emitter") {
  StripStage one(ribbon(""));
  one.run(75);
  const Line line = one.line();
  REQUIRE(line.size() == 8);
  for (std::size_t index = 0; index < line.size(); ++index) {
    CHECK(line[index].position.y == near(0.5 + static_cast<double>(index)));
  }

  StripStage two(ribbon("RibbonCount: 2, AttachRibbonsToTransform: true"));
  two.run(75);
  REQUIRE(two.lines().size() == 2);
  for (const Line& each : two.lines()) {
    REQUIRE(each.size() == 5);
    CHECK(each[0].position == Vector3{});
    CHECK(each[2].position.y - each[1].position.y == near(2));
  }
}

TEST_CASE("a beam joins its system's points or the game's, and writes no billboards") {
  StripStage stage(beam("SourcePoint: [1, 0, 0], EndPoint: [1, 0, 4]") + ", " + beam("", "b"),
                   {.transform = {.position = {0, 10, 0}}});
  stage.run(1);
  CHECK(stage.simulator.write_draw_list().instances.empty());
  REQUIRE(stage.lines().size() == 2);
  CHECK(stage.lines()[0][0].position == Vector3{1, 10, 0});
  CHECK(stage.lines()[0][1].position == Vector3{1, 10, 4});
  CHECK(stage.lines()[0][0].width == 0.5F);

  REQUIRE(stage.effects.set_beam_points(stage.effect, Vector3{1, 2, 3}, Vector3{4, 5, 6}));
  REQUIRE(stage.effects.set_beam_points(stage.effect, {}, Vector3{7, 8, 9}, 1));
  CHECK(stage.lines()[0][0].position == Vector3{1, 2, 3});
  CHECK(stage.lines()[0][1].position == Vector3{4, 5, 6});
  CHECK(stage.lines()[1][0].position == Vector3{0, 10, 0});
  CHECK(stage.lines()[1][1].position == Vector3{7, 8, 9});

  const Vector3 nowhere{std::numeric_limits<float>::quiet_NaN(), 0, 0};
  CHECK(stage.effects.set_beam_points(stage.effect, nowhere, {}).code() ==
        ErrorCode::invalid_argument);
  CHECK(stage.effects.set_beam_points(stage.effect, {}, {}, 2).code() == ErrorCode::not_found);
  REQUIRE(stage.effects.set_beam_points(stage.effect, Vector3{}, Vector3{}));
  CHECK(stage.lines().empty());

  stage.effects.destroy(stage.effect);
  CHECK(stage.effects.set_beam_points(stage.effect, {}, {}).code() == ErrorCode::stale_handle);
  stage.create("Fx");
  stage.run(1);
  CHECK(stage.lines().at(0)[1].position == Vector3{1, 0, 4});
}

TEST_CASE("a beam strays within its jitter, and takes a new course at its rate") {
  StripStage stage(beam("EndPoint: [0, 64, 0], Segments: 64, Jitter: 0.5, JitterRate: 4"));
  stage.run(1);
  const Line first = stage.line();
  REQUIRE(first.size() == 65);
  CHECK(first[0].position == Vector3{});
  CHECK(first[64].position == Vector3{0, 64, 0});
  double farthest = 0;
  for (std::size_t index = 0; index < first.size(); ++index) {
    CHECK(first[index].position.y == near(static_cast<double>(index)));
    farthest =
        std::max<double>(farthest, std::hypot(first[index].position.x, first[index].position.z));
  }
  CHECK(farthest > 0.45);
  CHECK(farthest <= 0.5001);
  stage.run(13);
  CHECK(stage.line()[9].position == first[9].position);
  stage.run(2);
  CHECK(stage.line()[9].position != first[9].position);
}

TEST_CASE("a beam's width, colour and texture run from source to end") {
  StripStage stage(beam(
      "EndPoint: [0, 4, 0], Segments: 2, WidthOverLength: {Curve: [[0, 1], [1, 3]]}, TextureMode: "
      "Tile, TextureSpeed: 2.5, ColorOverLength: {Gradient: [[0, [2, 0, 0, 1]], [1, [0, 0, 2, "
      "1]]]}"));
  stage.run(30);
  const Line line = stage.line();
  CHECK(line[1].width == near(1));
  CHECK(line[0].color == 0xff0000ff);
  CHECK(line[2].color == 0xffff0000);
  CHECK(stage.strips().batches[0].brightness == 2);
  CHECK(line[0].uv.x == near(-0.25));
  CHECK(line[2].uv.x == near(3.75));
}

TEST_CASE("with a viewpoint the edges face it, within the bounds") {
  StripStage stage(beam(""));
  stage.run(1);
  REQUIRE(stage.effects.set_viewpoint(Viewpoint{.position = {9, 0, 0}}));
  const StripBatch batch = stage.strips().batches[0];
  REQUIRE(batch.vertices.size() == 6);
  CHECK(batch.vertices[1].position == Vector3{0, 0, 0.25F});
  CHECK(batch.vertices[2].position == Vector3{0, 0, -0.25F});
  CHECK(batch.bounds.min == Vector3{-0.25F, -0.25F, -0.25F});
  CHECK(batch.bounds.max == Vector3{0.25F, 1.25F, 0.25F});

  REQUIRE(stage.effects.set_viewpoint(Viewpoint{.position = {9, 0, 0}, .field_of_view = 0}));
  CHECK(stage.line()[0].position == Vector3{-0.25F, 0, 0});
  // Seen end on, it has no side that faces the viewer.
  REQUIRE(stage.effects.set_viewpoint(Viewpoint{.position = {0, 9, 0}}));
  CHECK(length(stage.line()[0].position) == near(0.25));
}

TEST_CASE("strips are batched by material across effects, into the game's buffer if it is enough") {
  StripStage stage(beam("") +
                   ", b: {MaxParticles: 1, Emission: {Bursts: [{Count: 1}]}, Beam: {}, Renderer: "
                   "{Material: Smoke, SortingOrder: -1}}");
  stage.create("Fx");
  REQUIRE(stage.simulator.set_visible(stage.create("Fx"), false));
  stage.run(1);
  std::vector<StripVertex> buffer(stage.strips().room_needed);
  stage.effects.set_buffers(ParticleBuffers{.strips = buffer});
  const StripDrawList list = stage.strips();
  REQUIRE(list.batches.size() == 2);
  CHECK(list.batches[0].material == Id("Smoke"));
  CHECK(list.batches[0].vertices.data() == buffer.data());
  CHECK(list.batches[1].vertices.data() == &buffer[12]);
  CHECK(list.vertices.size() == 24);

  stage.effects.set_buffers(ParticleBuffers{.strips = std::span(buffer).first(5)});
  CHECK(stage.strips().vertices.size() == 24);
  CHECK(stage.strips().vertices.data() != buffer.data());
}

TEST_CASE("between steps a trail's head stays on its particle, and its tail moves as smoothly") {
  StripStage stage(comet("MinVertexDistance: 0, Lifetime: 0.1"));
  stage.simulator.set_frame_time(0.5);
  stage.run(20);
  for (const double share : {0.0, 0.25, 0.9}) {
    stage.simulator.set_frame_time(share);
    const Line line = stage.line();
    CHECK(line[0].position == stage.simulator.write_draw_list().instances[0].position);
    CHECK(line[0].position.y == near(1.9 + share / 10));
    CHECK(line[1].position.y < line[0].position.y);
    CHECK(line.back().position.y == near(1.3 + share / 10));
  }
}

TEST_CASE("an effect's bounds hold its strips") {
  for (const std::string& systems :
       {comet("DieWithParticles: false, WidthOverTrail: 3"), ribbon("WidthOverTrail: 3"),
        beam("EndPoint: [50, 0, 0], Segments: 20, Jitter: 2")}) {
    StripStage stage(systems);
    stage.run(70);
    const Bounds whole = stage.effects.bounds(stage.effect).value();
    REQUIRE(stage.strips().batches.size() == 1);
    const Bounds drawn = stage.strips().batches[0].bounds;
    CHECK(min(whole.min, drawn.min) == whole.min);
    CHECK(max(whole.max, drawn.max) == whole.max);
  }
}

TEST_CASE("every instruction set gives the same strips") {
  for (const int count : {1, 7, 8, 9, 17, 300}) {
    const std::string busy = "Shape: {Type: Sphere}, Noise: {Strength: 2}, GravityModifier: 1,";
    StripStage stage(comet("DieWithParticles: false, Lifetime: {Min: 0.1, Max: 1}", busy, count) +
                     ", b" + ribbon("RibbonCount: 3", busy).substr(1) + ", " +
                     beam("Segments: 9, Jitter: 1, JitterRate: 9", "c"));
    std::optional<std::uint64_t> first_hash;
    Line first;
    for (const InstructionSet set : {InstructionSet::scalar, InstructionSet::sse4,
                                     InstructionSet::avx2, InstructionSet::avx512}) {
      if (!stage.effects.set_instruction_set(set)) {
        continue;
      }
      REQUIRE(stage.effects.restart(stage.effect));
      stage.run(65);
      const std::span<const StripVertex> vertices = stage.strips().vertices;
      if (!first_hash) {
        first_hash = stage.effects.state_hash();
        first.assign(vertices.begin(), vertices.end());
      }
      CHECK(stage.effects.state_hash() == *first_hash);
      CHECK(std::ranges::equal(std::as_bytes(vertices), std::as_bytes(std::span(first))));
    }
  }
}

}  // namespace
}  // namespace kiln::test
