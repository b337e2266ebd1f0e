// Walking the live actors, and explaining one.
#include <doctest/doctest.h>

#include <string>

#include "support/scenario.h"

namespace kiln::test {
namespace {

struct Inspected : Scenario {
  Inspected()
      : Scenario(R"(
Stout: {Extends: Figure, Radius: 6, AssetLayerScale: 11}
Ring: {Extends: Drip, Radius: 2, AssetLayerScale: 7}
Aura: {Type: GameDataActorParticle, Particle: Ring, Socket: hand, Scale: 2,
       ScaleVector: [1, 5, 1], Offset: [0, 1, 0], InheritRotation: false}
Hat: {Type: GameDataActorSite, Socket: head, AutoScale: false, AttachForwardOnce: true}
Mark: {Type: GameDataActorSite}
Ogre: {Type: GameDataUnit, Model: Stout, ActorArray: [Mark, Aura], ScaleVector: [1, 1, 4]})") {}

  /// `first` and its siblings, each with its children in brackets.
  std::string outline(Actor first) {
    std::string text;
    for (Actor actor = first; actor; actor = actors.next_sibling(actor)) {
      text.append(actors.definition(actor).id.name).append("(");
      text.append(outline(actors.first_child(actor))).append(")");
    }
    return text;
  }

  Scope ogre = spawn("Ogre");
};

TEST_CASE_FIXTURE(Inspected, "the tree of scopes and actors can be walked") {
  const Scope buff = spawn("Aura", {.owner = ogre});
  REQUIRE(actors.create("Mark", actors.find(buff, "Aura")));
  CHECK(actors.next_scope() == ogre);
  CHECK(actors.next_scope(ogre) == buff);
  CHECK_FALSE(actors.next_scope(buff));
  CHECK(outline(actors.first_child(ogre)) == "Stout(Aura()Aura(Mark()))Mark()");
  CHECK(outline(actors.first_child(buff)).empty());
  CHECK(actors.scope(actors.find(buff, "Mark")) == buff);
  CHECK(actors.parent(actors.find(buff, "Aura")) == actors.model(ogre));
  CHECK_FALSE(actors.parent(actors.model(ogre)));
  CHECK(std::string(actors.definition(ogre).type_name()) == "GameDataUnit");
  CHECK(actors.definition(spawn(Id())).type == nullptr);
}

TEST_CASE_FIXTURE(Inspected, "an explanation gives each factor of the final scale") {
  const ActorExplanation aura = *actors.explain(actors.find(ogre, "Aura"));
  CHECK(aura.host == actors.model(ogre));
  CHECK(aura.socket == "hand");
  CHECK(aura.on_socket);
  CHECK(aura.follows);
  CHECK_FALSE(aura.inherits_rotation);
  check_near(aura.offset, {0, 1, 0});
  CHECK(aura.scale == 2);
  check_near(aura.scale_vector, {1, 5, 1});
  CHECK(aura.fit_by == ActorExplanation::Fit::radius);
  check_near(aura.fit, {3, 3, 3});
  CHECK(aura.outer_from == ActorExplanation::Outer::scope);
  check_near(aura.outer, {1, 1, 4});
  CHECK(aura.asset_scale == 7);
  check_near(aura.final_scale, {42, 210, 168});
  check_near(aura.transform.position, {11, 1, 0});

  const ActorExplanation body = *actors.explain(actors.model(ogre));
  CHECK(body.outer_from == ActorExplanation::Outer::parent);
  check_near(body.final_scale, {11, 11, 44});

  const ActorExplanation hat = *actors.explain(*actors.create("Hat", ogre));
  CHECK(hat.socket == "head");
  CHECK_FALSE(hat.on_socket);
  CHECK_FALSE(hat.follows);
  CHECK(hat.outer_from == ActorExplanation::Outer::none);
}

TEST_CASE_FIXTURE(Inspected, "queries find nothing for a stale handle") {
  const Actor body = actors.model(ogre);
  REQUIRE(actors.destroy(ogre));
  spawn("Ogre");
  CHECK(actors.explain(body).code() == ErrorCode::stale_handle);
  CHECK(actors.context(ogre).code() == ErrorCode::stale_handle);
  for (const Actor found : {actors.first_child(ogre), actors.first_child(body),
                            actors.next_sibling(body), actors.parent(body)}) {
    CHECK_FALSE(found);
  }
  CHECK_FALSE(actors.scope(body));
  CHECK_FALSE(actors.next_slot(ogre));
  CHECK(actors.definition(body).type == nullptr);
}

}  // namespace
}  // namespace kiln::test
