#include <doctest/doctest.h>

#include <cmath>

#include "kiln/segments.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

struct Ranges : Scenario {
  Ranges()
      : Scenario(R"(
Tile: {Type: GameDataActorSite}
Flat: {Extends: Tile, Rotation: [90, 0, 0]}
Ping: {Type: GameDataActorSound, Sound: [Beep], LoopCount: 1}
Smoke: {Type: GameDataActorParticle, Particle: Drip, Fade: true}
Arrow:
  Type: GameDataActorSegmentedRectangle
  Launch: {Actor: Tile, Length: 1, Width: 2}
  Center: {Actor: Tile, Length: 2, Width: 2}
  Impact: {Actor: Tile, Length: 3, Width: 2}
Big: {Extends: Arrow, Scale: 2}
Unfitted: {Extends: Arrow, AutoScale: false}
Carpet: {Type: GameDataActorSegmentedRectangle, Center: {Actor: Flat, Length: 100}}
Chimes: {Type: GameDataActorSegmentedRectangle, Center: {Actor: Ping, Length: 5}}
Wall: {Type: GameDataActorSegmentedRectangle, Center: {Actor: Smoke, Length: 5}}
Mixed: {Type: GameDataActorSegmentedRectangle, Launch: Tile, Center: Flat}
Cone: {Type: GameDataActorSegmentedSector, RadiusActor: Tile, Radius: 4})") {}

  Actor create(Id id) { return *actors.create(id, spell); }
  /// Checks where a part begins, and what its X and Z have become.
  void check_part(Actor part, Vector3 origin, float width, Vector3 forward) {
    const Matrix matrix = actors.transform(part).value_or({});
    check_near(matrix.origin, origin);
    CHECK(std::hypot(matrix.x.x, matrix.x.z) == doctest::Approx(width));
    check_near(matrix.z, forward);
  }

  Segments segments = world.segments();
  Scope caster = spawn(Id());
  Scope spell = spawn(Id(), {.transform = {{10, 0, 0}}, .source = caster});
};

TEST_CASE_FIXTURE(Ranges, "a rectangle fills the way from its source to its target") {
  const SegmentLayout layout = *segments.layout(create("Arrow"));
  CHECK_FALSE(layout.length);
  CHECK(layout.actual_length == 10);
  CHECK(layout.width == 2);
  REQUIRE(layout.centers.size() == 3);
  check_part(layout.launch, {0, 0, 0}, 1, {1, 0, 0});
  check_part(layout.centers[0], {1, 0, 0}, 1, {1, 0, 0});
  check_part(layout.centers[2], {5, 0, 0}, 1, {1, 0, 0});
  check_part(layout.impact, {7, 0, 0}, 1, {1, 0, 0});
}

TEST_CASE_FIXTURE(Ranges, "it turns and is laid out again, on request or at the next step") {
  const Actor arrow = create("Arrow");
  const Actor first = segments.layout(arrow)->centers[0];
  REQUIRE(entities.set_position(actors.entity(spell), {0, 0, -13}));
  SUBCASE("on request") {
    REQUIRE(segments.update_forward(arrow));
  }
  SUBCASE("at a step") {
    play(1.0 / 60);
  }
  const SegmentLayout layout = *segments.layout(arrow);
  CHECK(layout.actual_length == 13);
  REQUIRE(layout.centers.size() == 5);
  CHECK(layout.centers[0] == first);
  check_part(layout.centers[1], {0, 0, -2.8F}, 1, {0, 0, -0.9F});
  check_part(layout.impact, {0, 0, -10}, 1, {0, 0, -1});

  REQUIRE(actors.destroy(caster));
  play(0.1);
  CHECK(segments.layout(arrow)->actual_length == 13);
}

TEST_CASE_FIXTURE(Ranges, "a length or a width that is set holds until it is unset") {
  const Actor arrow = create("Arrow");
  const Actor spare = segments.layout(arrow)->centers[2];
  REQUIRE(segments.set_length(arrow, 2));
  CHECK(segments.layout(arrow)->length == 2);
  CHECK(segments.layout(arrow)->centers.empty());
  CHECK_FALSE(actors.alive(spare));
  check_part(segments.layout(arrow)->impact, {0.5F, 0, 0}, 1, {0.5F, 0, 0});

  REQUIRE(segments.set_length(arrow, std::nullopt));
  REQUIRE(segments.set_width(arrow, 4));
  REQUIRE(segments.layout(arrow)->centers.size() == 1);
  check_part(segments.layout(arrow)->centers[0], {2, 0, 0}, 2, {1, 0, 0});

  REQUIRE(segments.set_length(arrow, 1e9F));
  CHECK(segments.layout(arrow)->centers.size() == Segments::max_centers);
  CHECK(segments.set_length(arrow, -1).code() == ErrorCode::invalid_argument);
  CHECK(segments.set_width(arrow, NAN).code() == ErrorCode::invalid_argument);
  CHECK(segments.set_width(create("Cone"), 1).code() == ErrorCode::wrong_type);
  CHECK(segments.layout(create("Tile")).code() == ErrorCode::wrong_type);
}

TEST_CASE_FIXTURE(Ranges, "its size is its scope's, or else as it was made") {
  const auto size = [&](Id id, const SpawnOptions& options) {
    const SegmentLayout layout = *segments.layout(actors.find(spawn(id, options), id));
    return Vector3{layout.width, 0, layout.actual_length};
  };
  check_near(size("Arrow", {}), {2, 0, 6});
  check_near(size("Big", {}), {4, 0, 12});
  check_near(size("Arrow", {.volume = Vector3{3, 1, 20}, .target = spell, .source = caster}),
             {3, 0, 20});
  check_near(size("Arrow", {.radius = 2, .target = spell, .source = caster}), {4, 0, 10});
  check_near(size("Unfitted", {.volume = Vector3{3, 1, 20}}), {2, 0, 6});
  check_near(size("Cone", {}), {8, 0, 4});
  check_near(size("Cone", {.radius = 3, .scale = 2}), {12, 0, 6});
}

TEST_CASE_FIXTURE(Ranges, "a sector's actor is scaled to its radius") {
  const Actor cone = create("Cone");
  REQUIRE(segments.layout(cone)->centers.size() == 1);
  const Actor part = segments.layout(cone)->centers[0];
  check_part(part, {0, 0, 0}, 2.5F, {2.5F, 0, 0});
  check_near(actors.transform(part)->y, {0, 1, 0});
  REQUIRE(segments.set_length(cone, 2));
  check_part(part, {0, 0, 0}, 0.5F, {0.5F, 0, 0});
}

TEST_CASE_FIXTURE(Ranges, "a part that is turned is still stretched along the rectangle") {
  const Actor part = segments.layout(create("Carpet"))->centers[0];
  check_near(actors.transform(part)->y, {0.1F, 0, 0});
  check_near(actors.explain(part)->stretch, {1, 0.1F, 1});
}

TEST_CASE_FIXTURE(Ranges, "a transient rectangle ends with its parts, which are not made again") {
  const Scope played = *actors.play_transient(spell, "Chimes");
  CHECK(world.frame().voices.size() == 2);
  play(0.5);
  CHECK_FALSE(actors.alive(played));
}

TEST_CASE_FIXTURE(Ranges, "the parts of a rectangle that is killed fade where they are") {
  const Actor wall = create("Wall");
  const Actor part = segments.layout(wall)->centers[1];
  play(0.25);
  REQUIRE(actors.kill(wall));
  play(0.25);
  check_near(actors.transform(part)->origin, {5, 0, 0});
  play(0.5);
  CHECK_FALSE(actors.first_child(spell));
}

TEST_CASE_FIXTURE(Ranges, "a part that is segmented itself is refused, and leaves nothing") {
  // The compiler refuses that within one project, but another pack can bring it about.
  const Sandbox mod("Flat: {Type: GameDataActorSegmentedSector}");
  REQUIRE(world.content().mount(mod.build().c_str()));
  CHECK(std::string(actors.create("Mixed", spell).message()) ==
        "`Flat` is segmented, so it cannot be a part of another");
  play(0);
  CHECK(history().empty());
  CHECK_FALSE(actors.first_child(spell));
}

}  // namespace
}  // namespace kiln::test
