// The fields and defaults of every kind of actor, and of what actors use.
#include <doctest/doctest.h>

#include "support/findings.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

using Fields = std::vector<std::pair<std::string, std::string>>;

void check_fields(const Json& dumped, const Fields& expected) {
  for (const auto& field : expected) {
    CAPTURE(field.first);
    CHECK(dumped[field.first].compact() == Json::parse(field.second).compact());
  }
}

TEST_CASE("every kind of actor has its defaults") {
  const Fields shared{{"IsTransient", "false"},    {"Socket", "null"},
                      {"Offset", "null"},          {"Rotation", "null"},
                      {"InheritRotation", "true"}, {"InheritScale", "false"},
                      {"AutoScale", "true"},       {"Scale", "null"},
                      {"ScaleVector", "null"},     {"AttachForwardOnce", "false"},
                      {"MiniMapIcon", "null"},     {"ParentRemovalProcedure", R"("Default")"}};
  const std::vector<std::pair<std::string, Fields>> kinds{
      {"Model", {{"Model", "null"}}},
      {"AdditionModel", {{"Model", "null"}, {"CullHostMesh", "false"}}},
      {"Particle",
       {{"Particle", "null"},
        {"AutoPlay", "true"},
        {"Fade", "false"},
        {"PlaySpeed", "null"},
        {"CreationFilterLevel", "1"}}},
      {"Beam",
       {{"Beam", "null"},
        {"LaunchSocket", "null"},
        {"ImpactSocket", "null"},
        {"AutoPlay", "true"},
        {"Fade", "false"},
        {"Duration", "1"}}},
      {"Grid", {{"GridSize", "128"}, {"StateModels", "[]"}}},
      {"SegmentedRectangle", {{"Launch", "null"}, {"Center", "null"}, {"Impact", "null"}}},
      {"SegmentedSector", {{"RadiusActor", "null"}, {"Radius", "1"}}},
      {"Sound",
       {{"Sound", "[]"},
        {"AutoPlay", "true"},
        {"LoopCount", "null"},
        {"Is2D", "false"},
        {"RolloffFactor", "4"},
        {"CutoffDistance", "500"},
        {"MaxInstanceCount", "null"},
        {"MaxAudibleCount", "null"}}},
      {"Text",
       {{"Font", "null"},
        {"FontSize", "50"},
        {"Text", R"("你好，星火")"},
        {"Color", "[0,0,0,1]"},
        {"WrapWidth", "null"},
        {"HorizontalAlignment", R"("Center")"},
        {"VerticalAlignment", R"("Center")"}}},
      {"Site", {}},
      {"Highlight",
       {{"From", "null"},
        {"To", R"({"Value":[1,1,1,1],"Weight":1})"},
        {"Duration", "1"},
        {"AutoReverse", "false"},
        {"RepeatBehavior", "1"},
        {"Weight", "1"}}},
      {"Material",
       {{"Material", "null"},
        {"Priority", R"("Priority1")"},
        {"AutoPlay", "true"},
        {"PropertyAnimations", "[]"},
        {"IntroDuration", "0"},
        {"OutroDuration", "0"}}},
      {"Action", {{"LaunchSocket", "null"}, {"ImpactSocket", "null"}}}};
  for (const auto& kind : kinds) {
    CAPTURE(kind.first);
    const Json dump = Sandbox("It: {Type: GameDataActor" + kind.first + "}\n").dump();
    check_fields(dump["It"], shared);
    check_fields(dump["It"], kind.second);
  }
}

TEST_CASE("animations and sequences have their defaults") {
  const Json dump = Sandbox(
                        "Combo: {Type: GameDataAnimationSequence, Playbacks: [Slash]}\n"
                        "Cast: {Type: GameDataAnimationBracket}\n"
                        "Open: {Type: GameDataSequence, Steps: [{Wait: 500ms}]}\n")
                        .dump();
  check_fields(dump["Combo"]["Playbacks"].items().at(0),
               {{"Scale", "1"}, {"IsLooping", "false"}, {"BlendIn", "0.15"}, {"BlendOut", "0.15"}});
  check_fields(dump["Cast"], {{"LogicLayer", R"("Normal")"}, {"Priority", "0"}});
  check_fields(dump["Open"], {{"Concurrency", R"("Free")"}, {"Steps", R"([{"Wait":0.5}])"}});
}

TEST_CASE("a highlight repeats by a count, for a time or for ever") {
  const Json dump = Sandbox(
                        "A: {Type: GameDataActorHighlight, RepeatBehavior: 3, To: [4, 2, 0, 1]}\n"
                        "B: {Extends: A, RepeatBehavior: 3s, To: \"#ff0000\"}\n"
                        "C: {Extends: A, RepeatBehavior: Forever}\n")
                        .dump();
  check_fields(dump["A"], {{"RepeatBehavior", "3"}, {"To", R"({"Value":[4,2,0,1],"Weight":1})"}});
  check_fields(dump["B"], {{"RepeatBehavior", R"({"Duration":3})"}});
  check_fields(dump["C"], {{"RepeatBehavior", R"("Forever")"}});
}

TEST_CASE("the bases of kinds cannot be written") {
  CHECK(findings("It: {Type: GameDataActorSegmented}") == "abstract-type 1:12");
  CHECK(findings("It: {Type: GameDataActorHostModifier}") == "abstract-type 1:12");
}

}  // namespace
}  // namespace kiln::test
