#include <algorithm>

#include "model_actors/puppet.h"

namespace kiln::test {
namespace {

struct Clothed : PuppetShow {
  Clothed()
      : PuppetShow(R"(
Body: {Extends: Arm, BirthStandDeathAnimation: {DeathAnimation: Bend}}
Hero: {Type: GameDataUnit, Model: Body}
Shape: {Type: GameDataActorModel, Model: Body}
Large: {Extends: Arm, AssetLayerScale: 2}
Giant: {Type: GameDataUnit, Model: Large, ScaleVector: [3, 3, 3], ActorArray: [Frill]}
Smiler: {Type: GameDataUnit, Model: Puppet, ActorArray: [Frill]}
Sleeve: {Type: GameDataActorAdditionModel, Model: Arm}
Armour: {Extends: Sleeve, CullHostMesh: true}
Frill: {Type: GameDataActorAdditionModel, Model: Cuff}
Askew: {Extends: Frill, Socket: hand, Offset: [1, 2, 3], Rotation: [0, 90, 0], Scale: 5}
Bell: {Type: GameDataActorSite, Socket: tassel})") {}

  bool is_drawn(Actor actor) {
    return std::ranges::count(world.frame().meshes, actor, &MeshDraw::actor) > 0;
  }
};

TEST_CASE_FIXTURE(Clothed,
                  "an addition's joints are its host's, from the moment that it is added") {
  const Actor early = add("Sleeve");
  play(0.25);
  start("Raise");
  play(1);
  for (const Actor sleeve : {early, add("Sleeve")}) {
    // The shoulder, at (0, 1, 0), has turned a quarter about Z.
    const MeshDraw draw = draw_of(sleeve);
    check_near(draw.joints[2].x, {0, 1, 0});
    check_near(draw.joints[2].origin, {1, 1, 0});
  }
}

TEST_CASE_FIXTURE(Clothed, "a node that the host lacks is carried along, with what is on it") {
  const Actor frill = add("Frill");
  const Actor bell = succeeded(actors.create("Bell", frill));
  start("Raise");
  play(1);
  check_near(draw_of(frill).transform.origin, {-0.5F, 2, 0});
  check_near(actors.transform(bell)->origin, {-0.5F, 2, 0});
}

TEST_CASE_FIXTURE(Clothed, "an addition ignores its own placing, and takes all of its host's") {
  const Matrix askew = draw_of(add("Askew")).transform;
  check_near(askew.origin, {1, 1.5F, 0});
  check_near(askew.x, {1, 0, 0});
  const Scope giant = spawn("Giant", {.transform = {.position = {10, 0, 0}}});
  check_near(draw_of(actors.find(giant, "Frill")).transform.origin, {10 + 6, 6 * 1.5F, 0});
}

TEST_CASE_FIXTURE(Clothed, "an addition's morph targets follow the host's of the same name") {
  const Scope smiler = spawn("Smiler");
  REQUIRE(animations.set_morph_weight(actors.model(smiler), "smile", 0.5F));
  play(0.1);
  const MeshDraw draw = draw_of(actors.find(smiler, "Frill"));
  CHECK(draw.morph_weights[0] == 0);
  CHECK(draw.morph_weights[1] == 0.5F);
}

TEST_CASE_FIXTURE(Clothed, "CullHostMesh hides the host alone, until the last such has gone") {
  const Actor frill = add("Frill");
  CHECK(is_drawn(body));
  const std::array armour{add("Armour"), add("Armour")};
  REQUIRE(actors.kill(armour[0]));
  CHECK_FALSE(is_drawn(body));
  CHECK((is_drawn(frill) && is_drawn(armour[1])));
  REQUIRE(actors.destroy(armour[1]));
  CHECK(is_drawn(body));
}

TEST_CASE_FIXTURE(Clothed, "an addition is worn to the end of its host's death") {
  const Actor frill = add("Frill");
  play(0.25);
  REQUIRE(actors.kill(hero));
  play(0.25);
  check_near(draw_of(frill).transform.origin, Vector3{1, 1, 0} + normalized(Vector3{-1, 1, 0}) / 2);
  play(0.25);
  CHECK(told() == "created Frill at 0, destroyed Body at 45, destroyed Frill at 45");
  CHECK_FALSE(actors.alive(hero));
}

TEST_CASE_FIXTURE(Clothed, "an addition with no host stands at rest") {
  const Scope scope = spawn("Frill");
  play(0.1);
  check_near(draw_of(actors.find(scope, "Frill")).transform.origin, {1, 1.5F, 0});
  REQUIRE(actors.kill(scope));
  CHECK_FALSE(actors.alive(scope));
}

TEST_CASE_FIXTURE(Clothed,
                  "an addition that is older than its host is worn through its death too") {
  const Scope scope = spawn(Id());
  REQUIRE(actors.set_slot(scope, "cuff", "Frill"));
  REQUIRE(actors.set_slot(scope, "body", "Shape"));
  const Actor frill = actors.find(scope, "Frill");
  REQUIRE(actors.kill(scope));
  play(0.25);
  CHECK(is_drawn(frill));
  play(0.25);
  CHECK_FALSE(actors.alive(scope));
}

TEST_CASE_FIXTURE(Clothed, "an addition's explanation has its host's asset scale") {
  const ActorExplanation why = succeeded(actors.explain(actors.find(spawn("Giant"), "Frill")));
  CHECK(why.asset_scale == 2);
  check_near(why.final_scale, {6, 6, 6});
}

}  // namespace
}  // namespace kiln::test
