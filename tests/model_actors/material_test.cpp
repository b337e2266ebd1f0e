#include "model_actors/puppet.h"

namespace kiln::test {
namespace {

struct Coated : PuppetShow {
  Coated()
      : PuppetShow(R"(
Hero: {Type: GameDataUnit, Model: Arm}
Sleeve: {Type: GameDataActorAdditionModel, Model: Arm}
Ice: {Type: GameDataMaterial}
Gold: {Type: GameDataMaterial}
Freeze:
  Type: GameDataActorMaterial
  Material: Ice
  Priority: Priority3
  PropertyAnimations: [{PropertyName: Frost}, {PropertyName: Gloss, StartValue: 10, EndValue: 6}]
  IntroDuration: 0.5
  OutroDuration: 1
Manual: {Extends: Freeze, AutoPlay: false}
Blink: {Extends: Freeze, ForceOneShot: true}
Brief: {Extends: Blink, KillOnFinish: true}
Passing: {Extends: Freeze, IsTransient: true}
Bare: {Extends: Freeze, Material: null}
Gild: {Type: GameDataActorMaterial, Material: Gold, Priority: Priority2}
Regild: {Extends: Gild, Priority: Priority3})") {}

  doctest::Approx frost() {
    const MeshDraw draw = draw_of(body);
    REQUIRE(draw.properties.size() == 2);
    return doctest::Approx(draw.properties[0].value);
  }
  std::string_view material() { return draw_of(body).material.name; }
};

TEST_CASE_FIXTURE(Coated, "a material's numbers go forward in its intro, and back when killed") {
  CHECK_FALSE(draw_of(body).material);
  const Actor sleeve = add("Sleeve");
  const Actor freeze = add("Freeze");
  play(0.25);
  for (const Actor model : {body, sleeve}) {
    const MeshDraw draw = draw_of(model);
    CHECK(draw.material == Id("Ice"));
    CHECK(draw.properties[1].name == "Gloss");
    CHECK(draw.properties[1].value == doctest::Approx(8));
  }
  play(1);
  CHECK(1 == frost());
  REQUIRE(actors.kill(freeze));
  play(0.25);
  CHECK(0.75 == frost());
  play(0.75);
  CHECK(told() == "created Sleeve at 0, created Freeze at 0, destroyed Freeze at 135");
  CHECK(draw_of(body).properties.empty());
}

TEST_CASE_FIXTURE(Coated, "the highest priority shows, and of equals the newest") {
  const Actor freeze = add("Freeze");
  add("Gild");
  CHECK(material() == "Ice");
  const Actor regild = add("Regild");
  CHECK(material() == "Gold");
  CHECK(draw_of(body).properties.empty());
  REQUIRE(actors.destroy(regild));
  CHECK(material() == "Ice");
  REQUIRE(actors.stop(freeze, false));
  CHECK(material() == "Gold");
}

TEST_CASE_FIXTURE(Coated, "the game plays and stops a material, whose outro begins where it is") {
  const Actor manual = add("Manual");
  play(0.25);
  CHECK(0 == frost());
  REQUIRE(actors.play(manual));
  play(0.25);
  REQUIRE(actors.stop(manual, true));
  play(0.25);
  CHECK(0.25 == frost());
  play(0.25);
  CHECK(material().empty());
  REQUIRE(actors.play(manual));
  REQUIRE(actors.set_play_speed(manual, 0.5F));
  play(0.25);
  CHECK(0.25 == frost());
}

TEST_CASE_FIXTURE(Coated, "a one-shot's outro follows its intro, and KillOnFinish then ends it") {
  const Actor blink = add("Blink");
  play(0.75);
  CHECK(0.75 == frost());
  play(0.75);
  CHECK(material().empty());
  CHECK(actors.alive(blink));
  add("Brief");
  add("Passing");
  play(2);
  CHECK(told().ends_with("destroyed Brief at 180, destroyed Passing at 180"));
}

TEST_CASE_FIXTURE(Coated, "without a Material, the numbers apply to the host's own") {
  add("Bare");
  play(0.25);
  CHECK(0.5 == frost());
  CHECK_FALSE(draw_of(body).material);
}

}  // namespace
}  // namespace kiln::test
