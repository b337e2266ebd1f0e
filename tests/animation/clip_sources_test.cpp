// Clips that come from other files, or are cut from a take.
#include <doctest/doctest.h>

#include "support/gltf.h"
#include "support/model_project.h"

namespace kiln::test {
namespace {

using doctest::Approx;
using doctest::Contains;

/// A file of these nodes, whose one clip moves the first from (1, 0, 0) to (1, 0, 2) in a second.
std::string clip_file(const std::vector<std::string>& nodes, std::string_view name = "Push") {
  GltfWriter file;
  for (const std::string& node : nodes) {
    file.add("nodes", node);
  }
  file.add_clip(name, {{0, "translation", {0, 1}, {1, 0, 0, 1, 0, 2}}});
  return file.glb();
}

/// The arm's first two bones, in another order and below a node that the arm lacks.
std::string fitting_file(std::string_view name = "Push") {
  return clip_file({R"({"name":"elbow","translation":[1,0,0]})",
                    R"({"name":"shoulder","children":[0]})", R"({"name":"Rig","children":[1]})"},
                   name);
}

/// The arm, with a 30 Hz take in which the shoulder's X is the square of the time, and the elbow's
/// Z steps to the frame's number.
std::string arm_with_take() {
  GltfWriter::Channel slide{0, "translation"};
  GltfWriter::Channel count{1, "translation", {}, {}, "STEP"};
  for (int frame = 0; frame <= 90; ++frame) {
    const float time = static_cast<float>(frame) * (1.0F / 30);
    slide.times.push_back(time);
    slide.values.insert(slide.values.end(), {time * time, 0, 0});
    count.values.insert(count.values.end(), {0, 0, static_cast<float>(frame)});
  }
  count.times = slide.times;
  GltfWriter file = skinned_arm();
  file.add_clip("All", {slide, count});
  return file.glb();
}

struct Arm : ModelProject {
  explicit Arm(const std::string& field, const std::string& other = fitting_file())
      : ModelProject("arm.glb", arm_with_take(), "  " + field + "\n") {
    sandbox().write("other.glb", other);
  }

  Vector3 elbow(std::string_view clip, float time) {
    return socket_position("elbow", pose(clip, time));
  }
  float duration(std::string_view clip) {
    return model().animations()[rig().find_clip(clip).value_or(0)].value;
  }
  doctest::String message() const { return problem()["message"].text().c_str(); }
};

TEST_CASE("a clip from another file moves the nodes of the same names") {
  Arm arm("ClipFiles: [other.glb]\n  BirthStandDeathAnimation: {StandAnimation: Push}");
  CHECK(is_near(arm.elbow("Push", 0.5F), {1, 1, 1}));
  CHECK(arm.duration("Raise") == 1);
  CHECK(is_near(Arm("Clips: {Shove: other.glb}").elbow("Shove", 1), {1, 1, 2}));
  CHECK(Arm("ClipFiles: [other.glb]", fitting_file("")).rig().find_clip("other").has_value());
}

TEST_CASE("a changed clip file is baked again") {
  const Arm arm("ClipFiles: [other.glb]");
  CHECK(arm.sandbox().dump().compact().find("Pull") == std::string::npos);
  arm.sandbox().write("other.glb", fitting_file("Pull hard"));
  CHECK(arm.sandbox().dump().compact().find("Pull") != std::string::npos);
}

TEST_CASE("a skeleton that does not fit is an error that says how") {
  const auto how = [](const std::vector<std::string>& nodes) {
    const Arm arm("ClipFiles: [other.glb]", clip_file(nodes));
    CHECK(arm.problem()["code"].text() == "skeleton-mismatch");
    CHECK(arm.problem()["line"].number() == 4);
    return arm.message();
  };
  CHECK(how({R"({"name":"tail"})"}) == Contains("it moves node `tail`, which the model lacks"));
  CHECK(how({R"({"name":"elbow"})", R"({"name":"hand","children":[0]})"}) ==
        Contains("`elbow` hangs from `hand` here, and from the top in the model"));
  CHECK(how({R"({"name":"shoulder"})", R"({"name":"Rig","scale":[2,2,2],"children":[0]})"}) ==
        Contains("the nodes above `shoulder`"));
  CHECK(how({R"({"name":"elbow","translation":[100,0,0]})",
             R"({"name":"shoulder","children":[0]})"}) == Contains("100 times as long"));
}

TEST_CASE("a clip file that is missing, damaged or of no use is named") {
  CHECK(Arm("ClipFiles: [absent.glb]").message() == Contains("absent.glb"));
  CHECK(Arm("ClipFiles: [other.glb]", "glTF").message() == Contains("other.glb"));
  CHECK(Arm("ClipFiles: [other.glb]", fitting_file("Idle")).message() ==
        Contains("has a clip `Idle` already"));
}

TEST_CASE("clips are cut from a take by times or by frames, and replace it") {
  Arm arm(
      "Clips: {Timed: {Take: All, Start: 1.05s, End: 2s}, Rest: {Take: All, Start: 2},"
      " Framed: {Take: All, StartFrame: 23, EndFrame: 46},"
      " Still: {Take: All, StartFrame: 30, EndFrame: 30, FrameRate: 15}}");
  CHECK_FALSE(arm.rig().find_clip("All").has_value());
  CHECK(arm.duration("Timed") == Approx(0.95));
  CHECK(is_near(arm.elbow("Timed", 0), {1.05F * 1.05F, 0, 31}));
  CHECK(is_near(arm.elbow("Timed", 0.46F), {1.51F * 1.51F, 0, 45}));
  CHECK(is_near(arm.elbow("Timed", 9), {4, 0, 60}));
  CHECK(arm.duration("Rest") == Approx(1));
  CHECK(arm.elbow("Framed", 0).z == Approx(23).epsilon(0.001));
  CHECK(arm.elbow("Framed", arm.duration("Framed")).z == Approx(46).epsilon(0.001));
  CHECK(arm.duration("Still") == 0);
  CHECK(is_near(arm.elbow("Still", 0), {4, 0, 60}));
  CHECK(is_near(Arm("Clips: {Half: {Asset: other.glb, Start: 0.5}}").elbow("Half", 0), {1, 1, 1}));
}

TEST_CASE("a cut that is not within a take is refused") {
  const auto refusal = [](const std::string& cut) {
    return Arm("Clips: {Part: {" + cut + "}}").message();
  };
  CHECK(refusal("Take: All, EndFrame: 120") == Contains("ends at 4 s, but `All` lasts only 3 s"));
  CHECK(refusal("Take: All, Start: 2, End: 1") == Contains("starts at 2 s, after its end"));
  CHECK(refusal("Take: All, End: 1, EndFrame: 30") == Contains("both `End` and `EndFrame`"));
  CHECK(refusal("Start: 1") == Contains("needs a `Take`"));
  CHECK(Arm("Clips: {Part: {Take: Rais}}").problem()["help"].text() == "did you mean `Raise`?");
}

}  // namespace
}  // namespace kiln::test
