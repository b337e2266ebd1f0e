// Mistakes that show only across definitions.
#include <doctest/doctest.h>

#include "support/findings.h"
#include "support/gltf.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

/// Has the definitions of a `ScenarioProject`, and `Arm`, a skinned model.
class Project : public ScenarioProject {
 public:
  explicit Project(std::string_view content) : ScenarioProject("") {
    write("arm.glb", skinned_arm().glb());
    write("arm.yaml", "Arm: {Type: GameDataModel, Asset: arm.glb}\n");
    write("it.yaml", content);
  }

  /// "unknown-socket 2" for each diagnostic, with its line.
  std::string lines() const {
    std::string result;
    for (const Json& each : check().items()) {
      result += (result.empty() ? "" : "; ") + each["code"].text() + ' ' + each["line"].compact();
    }
    return result;
  }

  Json only() const {
    const std::vector<Json> all = check().items();
    REQUIRE(all.size() == 1);
    return all[0];
  }
};

TEST_CASE("a socket that the hosts lack is one error, with a suggestion and the hosts") {
  const Project project(R"(Mark: {Type: GameDataActorSite, Socket: elbwo}
Big: {Extends: Mark, Scale: 2}
A: {Type: GameDataUnit, Model: Arm, ActorArray: [Mark]}
B: {Type: GameDataUnit, Model: Arm, ImpactActors: [Big]}
C: {Extends: A})");
  CHECK(project.lines() == "unknown-socket 1");
  const Json error = project.only();
  CHECK(error["help"].text() == "did you mean `elbow`?");
  REQUIRE(error["related"].items().size() == 2);
  CHECK(error["related"].items()[0]["line"].compact() == "3");
}

TEST_CASE("a model actor is the host where there is no unit's model") {
  const std::string actors = R"(Mark: {Type: GameDataActorSite, Socket: elbow}
Limb: {Type: GameDataActorModel, Model: Arm}
Body: {Type: GameDataActorModel, Model: Figure}
)";
  const auto lines = [&](const char* owner) { return Project(actors + owner).lines(); };
  CHECK(lines("S: {Type: GameDataActorScope, ActorArray: [Mark, Limb, Body]}").empty());
  CHECK(lines("S: {Type: GameDataActorScope, ActorArray: [Mark, Body]}") == "unknown-socket 1");
  CHECK(lines("S: {Type: GameDataActorScope, ActorArray: [Mark]}").empty());
  CHECK(lines("U: {Type: GameDataUnit, Model: Arm, ActorArray: [Body, Mark]}").empty());
  CHECK(lines("U: {Type: GameDataUnit, ActorArray: [Mark]}") == "missing-host 1");
}

TEST_CASE("an action has both sockets on its host, and a beam only one") {
  CHECK(Project(R"(Hit: {Type: GameDataActorAction, LaunchSocket: hand, ImpactSocket: chest}
Ray: {Type: GameDataActorBeam, LaunchSocket: hand, ImpactSocket: chest}
Zap: {Type: GameDataActorBeam, LaunchSocket: wand}
U: {Type: GameDataUnit, Model: Arm, ActorArray: [Hit, Ray, Zap]})")
            .lines() == "unknown-socket 1; unknown-socket 3");
}

TEST_CASE("nothing is said through a broken definition") {
  const std::string actors = R"(Mark: {Type: GameDataActorSite, Socket: nowhere}
Glow: {Type: GameDataActorHighlight}
U: {Type: GameDataUnit, Model: M, ActorArray: [Mark, Glow]}
)";
  CHECK(Project(actors).lines() == "unknown-id 3");
  CHECK(Project(actors + "M: {Type: GameDataModel, Asset: no.glb}").lines() == "missing-asset 4");
  CHECK(Project(actors + "M: {Extends: Arm, Sokcets: {}}").lines() == "unknown-field 4");
  CHECK(Project(actors + "M: {Extends: Beep}").lines() == "wrong-link-type 3");
  CHECK(Project("Glow: {Type: GameDataActorHighlight}\n"
                "S: {Type: GameDataActorScope, ActorArray: [Glow, Lost]}")
            .lines() == "unknown-id 2");
}

TEST_CASE("animations are checked against the unit of a game's type that links to them") {
  const Project project(
      R"(Combo: {Type: GameDataAnimationSequence, Playbacks: [Raise, Bnd], SequenceActors: [Mark]}
Cast: {Type: GameDataAnimationBracket, BirthStandDeathAnimation: {BirthAnimation: up, StandAnimation: Idel}}
Mark: {Type: GameDataActorSite, Socket: foot}
Aliased: {Extends: Arm, AnimationMappings: [{AnimationAlias: up, AnimationRaw: Raise}]}
U: {Type: Fighter, Model: Aliased, Attacks: [Combo], Spell: Cast})");
  declare_types(project, R"(  Fighter:
    Extends: GameDataUnit
    Fields:
      Attacks: {Type: List<Link<GameDataAnimationSequence>>}
      Spell: {Type: Link<GameDataAnimationBracket>}
)");
  CHECK(project.lines() == "unknown-clip 1; unknown-clip 2; unknown-socket 3");
}

TEST_CASE("an addition model needs all its bones on its host") {
  const std::string sleeve = "Sleeve: {Type: GameDataActorAdditionModel, Model: Arm}\n";
  CHECK(Project(sleeve + "U: {Type: GameDataUnit, Model: Arm, ActorArray: [Sleeve]}")
            .lines()
            .empty());
  const Project misfit(sleeve + "U: {Type: GameDataUnit, Model: Figure, ActorArray: [Sleeve]}");
  CHECK(misfit.only()["message"].text() ==
        "the skeleton of `Arm` does not fit `Figure`, which has no bone `shoulder` or `elbow`");
}

TEST_CASE("a host modifier with no host is one warning") {
  const Project project(R"(Glow: {Type: GameDataActorHighlight}
A: {Type: GameDataUnit, ActorArray: [Glow]}
B: {Type: GameDataActorScope, ActorArray: [Glow]}
C: {Type: GameDataUnit, Model: Arm, ActorArray: [Glow]}
Unlisted: {Type: GameDataActorMaterial})");
  CHECK(project.lines() == "missing-host 1");
  CHECK(project.only()["related"].items().size() == 2);
  CHECK(project.run("check").status == 0);
}

TEST_CASE("a transient that can never end is a warning") {
  const auto lines = [](const std::string& fields) {
    return Project("It: {IsTransient: true, Type: GameDataActor" + fields + "}").lines();
  };
  for (const char* fields :
       {"Particle, Particle: Drip", "Particle, Particle: Drip, ForceOneShot: true, PlaySpeed: 0",
        "Sound, Sound: [Beep]", "Highlight, RepeatBehavior: Forever", "Text", "AdditionModel",
        "Beam, Beam: Drip, Duration: 0"}) {
    CHECK(lines(fields) == "endless-transient 1");
  }
  for (const char* fields :
       {"Particle, Particle: Drip, ForceOneShot: true", "Highlight",
        "Sound, Sound: [Beep], LoopCount: 2", "Model, Model: Arm", "Beam, Beam: Drip"}) {
    CHECK(lines(fields).empty());
  }
}

TEST_CASE("a segmented actor's parts are transient with it, and are not segmented") {
  const std::string parts = R"(Label: {Type: GameDataActorText}
Fan: {Type: GameDataActorSegmentedSector, RadiusActor: Label}
)";
  CHECK(Project(parts + "It: {Extends: Fan, IsTransient: true}").lines() == "endless-transient 2");
  CHECK(Project(parts + "It: {Type: GameDataActorSegmentedRectangle, Center: Fan}").lines() ==
        "wrong-link-type 3");
}

TEST_CASE("impacts and steps make an actor transient") {
  const std::string hum = R"(Hum: {Type: GameDataActorSound, Sound: [Beep]}
Both: {Type: GameDataActorScope, ActorArray: [Hum]}
)";
  const auto step = [&](const std::string& played) {
    return Project(hum + "S: {Type: GameDataSequence, Steps: [{PlayTransient: " + played + "}]}")
        .lines();
  };
  CHECK(Project(hum + "U: {Type: GameDataUnit, ImpactActors: [Hum]}").lines() ==
        "endless-transient 3");
  CHECK(step("Hum") == "endless-transient 3");
  CHECK(step("Both") == "endless-transient 2");
  CHECK(step("{Link: Both, Duration: 1s}").empty());
}

TEST_CASE("a field with no effect where it stands is a warning") {
  for (const std::string fields :
       {"ActorAdditionModel, Socket: hand", "ActorHighlight, Offset: [0, 1, 0]",
        "ActorSound, Is2D: true, CutoffDistance: 5", "ActorSound, ForceOneShot: true, LoopCount: 2",
        "ActorSound, PlayMode: Sequential, Sound: [{Link: Beep, Weight: 2}]",
        "ActorSound, Scale: 2", "ActorSound, MaxInstanceCount: 1, MaxAudibleCount: 2",
        "AnimationBracket, SkipBirthAnimation: true, BirthStandDeathAnimation: {BirthAnimation: A}",
        "Prefab, Root: {Name: A, Children: {B: {Name: C}}}"}) {
    CAPTURE(fields);
    CHECK(Project("It: {Type: GameData" + fields + "}\nChild: {Extends: It}").lines() ==
          "no-effect 1");
  }
}

TEST_CASE("an asset that no baker reads must still exist") {
  const Project project(R"(Serif: {Type: Book, Pages: [fonts/serif.tff]}
Sans: {Type: Book, Pages: [fonts]}
Book: {Type: Book, Pages: [fonts/serif.ttf,
  lost.txt]})");
  project.write("fonts/serif.ttf", "font");
  declare_types(project, "  Book: {Definition: true, Fields: {Pages: {Type: List<Asset>}}}\n");
  CHECK(project.lines() == "missing-asset 1; missing-asset 2; missing-asset 4");
  CHECK(project.check().items().at(0)["help"].text() == "did you mean `fonts/serif.ttf`?");
}

TEST_CASE("a loop of systems is shown whole") {
  const Project project(R"(It:
  Type: GameDataParticle
  Systems:
    a: {SubEmitters: [{System: b}]}
    b: {}
    c: {Parent: b, SubEmitters: [{System: a}]})");
  CHECK(project.only()["message"].text().ends_with(": `c` -> `a` -> `b` -> `c`"));
}

TEST_CASE("a misspelt bone, clip or system gets a suggestion") {
  const auto help = [](const char* content) { return Project(content).only()["help"].text(); };
  CHECK(help("M: {Extends: Arm, Sockets: {grip: elbw}}") == "did you mean `elbow`?");
  CHECK(help("M: {Extends: Arm, BirthStandDeathAnimation: {StandAnimation: idle}}") ==
        "did you mean `Idle`?");
  CHECK(help("P: {Extends: Drip, Systems: {mist: {Parent: drosp}}}") == "did you mean `drops`?");
}

}  // namespace
}  // namespace kiln::test
