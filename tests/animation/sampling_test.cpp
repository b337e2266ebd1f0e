// Sampled poses, against the glTF specification's formulas worked out in doubles.
#include <doctest/doctest.h>

#include <cmath>
#include <random>

#include "math/transform.h"
#include "support/gltf.h"
#include "support/model_project.h"

namespace kiln::test {
namespace {

using Channel = GltfWriter::Channel;
using Numbers = std::vector<double>;

double inner(const Numbers& a, const Numbers& b) {
  double sum = 0;
  for (std::size_t at = 0; at < a.size(); ++at) {
    sum += a[at] * b[at];
  }
  return sum;
}

Numbers combine(const Numbers& a, double a_share, const Numbers& b, double b_share) {
  Numbers sum;
  for (std::size_t at = 0; at < a.size(); ++at) {
    sum.push_back(a[at] * a_share + b[at] * b_share);
  }
  return sum;
}

Numbers unit(const Numbers& a) {
  return combine(a, 1 / std::sqrt(inner(a, a)), a, 0);
}

Numbers specified_value(const Channel& channel, double time) {
  const bool cubic = channel.interpolation == "CUBICSPLINE";
  const std::size_t width = channel.path == "rotation" ? 4 : 3;
  const auto run = [&](std::size_t key, std::size_t part = 1) {
    const float* first = &channel.values[(cubic ? key * 3 + part : key) * width];
    return Numbers(first, first + width);
  };
  std::size_t key = 0;
  while (key + 1 < channel.times.size() && channel.times[key + 1] <= time) {
    ++key;
  }
  if (time <= channel.times[0] || key + 1 == channel.times.size() ||
      channel.interpolation == "STEP") {
    return run(key);
  }
  const double span = channel.times[key + 1] - channel.times[key];
  const double t = (time - channel.times[key]) / span;
  if (cubic) {
    const double t2 = t * t;
    const double t3 = t2 * t;
    return combine(combine(run(key), 2 * t3 - 3 * t2 + 1, run(key, 2), span * (t3 - 2 * t2 + t)), 1,
                   combine(run(key + 1), -2 * t3 + 3 * t2, run(key + 1, 0), span * (t3 - t2)), 1);
  }
  if (width == 3) {
    return combine(run(key), 1 - t, run(key + 1), t);
  }
  const double cosine = inner(run(key), run(key + 1));
  const double angle = std::acos(std::abs(cosine));
  return combine(run(key), std::sin(angle * (1 - t)), run(key + 1),
                 std::copysign(std::sin(angle * t), cosine));
}

Channel random_channel(std::mt19937& random, int node, const char* path,
                       const char* interpolation) {
  const auto number = [&] { return static_cast<double>(random() % 2001) / 1000 - 1; };
  Channel channel{node, path, {}, {}, interpolation};
  const std::size_t parts = channel.interpolation == "CUBICSPLINE" ? 3 : 1;
  double time = 0;
  for (int key = 0; key < 4; ++key) {
    time += 0.4 + number() * 0.3;
    channel.times.push_back(static_cast<float>(time));
    for (std::size_t part = 0; part < parts; ++part) {
      Numbers value{number(), number(), number()};
      if (channel.path == "rotation") {
        // A spline between opposite signs would pass through zero.
        value.push_back(parts == 3 ? 1 : number());
        value = unit(value);
      }
      channel.values.insert(channel.values.end(), value.begin(), value.end());
    }
  }
  return channel;
}

/// The largest difference in any one number.
double error_of(const Channel& channel, const Transform& got, double time) {
  Numbers wanted = specified_value(channel, time);
  const Vector3 vector = channel.path == "scale" ? got.scale : got.position;
  Numbers actual{vector.x, vector.y, vector.z};
  if (channel.path == "rotation") {
    actual = {got.rotation.x, got.rotation.y, got.rotation.z, got.rotation.w};
    wanted = combine(unit(wanted), std::copysign(1, inner(wanted, actual)), wanted, 0);
  }
  double error = 0;
  for (const double difference : combine(actual, 1, wanted, -1)) {
    error = std::max(error, std::abs(difference));
  }
  return error;
}

TEST_CASE("step, linear and cubic keys stay within the stated error, alone and mixed") {
  const std::array kinds{"STEP", "LINEAR", "CUBICSPLINE"};
  for (unsigned seed = 0; seed < 6; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    GltfWriter file;
    std::vector<Channel> channels;
    // The first seeds have one node, so that no other's keys help to divide its curves.
    for (int node = 0; node < (seed < 3 ? 1 : 6); ++node) {
      file.add("nodes", R"({"name":"bone"})");
      for (const char* path : {"translation", "rotation", "scale"}) {
        channels.push_back(
            random_channel(random, node, path, kinds[(seed < 3 ? seed : random()) % 3]));
      }
    }
    file.add_clip("Clip", channels);
    ModelProject project("bones.glb", file.glb(), "  AnimationTolerance: 0.00004\n");

    std::vector<float> times = channels[0].times;
    for (int step = -5; step < 300; ++step) {
      times.push_back(static_cast<float>(step) * 0.0101F);
    }
    double worst = 0;
    for (const float time : times) {
      const auto pose = project.pose("Clip", time);
      for (const Channel& channel : channels) {
        const Transform got =
            animation::local_transform(pose, static_cast<std::size_t>(channel.node));
        worst = std::max(worst, error_of(channel, got, time));
      }
    }
    // A point 10 cm from a node keeps within 0.04 mm.
    CHECK(worst < 0.0004);
  }
}

/// A chain of bones along +X, each of which sways in its own way for two seconds.
struct Chain {
  static constexpr double bone_length = 0.25;
  GltfWriter file;
  std::vector<Channel> channels;

  Chain(int bones, const std::string& interpolation) {
    for (int bone = 0; bone < bones; ++bone) {
      const std::string child = ",\"children\":[" + std::to_string(bone + 1) + "]";
      file.add("nodes", R"({"translation":[0.25,0,0])" + (bone + 1 < bones ? child : "") + "}");
      Channel& channel = channels.emplace_back(Channel{bone, "rotation", {}, {}, interpolation});
      for (int key = 0; key <= 60; ++key) {
        const double time = key / 30.0;
        const Numbers value = unit({0.1 * std::sin(time * 2 + bone), 0.03 * std::sin(time * 3),
                                    0.05 * std::cos(time * 5 + bone * 0.7), 1});
        const std::size_t tangent_size = interpolation == "CUBICSPLINE" ? 4 : 0;
        channel.times.push_back(static_cast<float>(time));
        channel.values.insert(channel.values.end(), tangent_size, 0.01F);
        channel.values.insert(channel.values.end(), value.begin(), value.end());
        channel.values.insert(channel.values.end(), tangent_size, -0.02F);
      }
    }
    file.add_clip("Sway", channels);
  }

  /// Where a point in the last bone's space is, by the source's keys.
  Numbers specified_tip(Numbers point, double time) const {
    const auto cross = [](const Numbers& a, const Numbers& b) {
      return Numbers{a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2],
                     a[0] * b[1] - a[1] * b[0]};
    };
    for (std::size_t bone = channels.size(); bone-- > 0;) {
      const Numbers turn = unit(specified_value(channels[bone], time));
      const Numbers across = cross(turn, point);
      point = combine(point, 1, combine(across, turn[3], cross(turn, across), 1), 2);
      point[0] += bone_length;
    }
    return point;
  }

  double worst_tip_error(ModelProject& project) const {
    double worst = 0;
    for (int step = 0; step < 300; ++step) {
      const float time = static_cast<float>(step) * 0.00671F;
      const Vector3 got =
          transform_point(project.matrices(project.pose("Sway", time)).back(), {0, 0.1F, 0});
      const Numbers gap = combine(specified_tip({0, 0.1, 0}, time), 1, {got.x, got.y, got.z}, -1);
      worst = std::max(worst, std::sqrt(inner(gap, gap)));
    }
    return worst;
  }
};

animation::Clip last_clip(ModelProject& project) {
  return project.rig().clip(project.model().animations().size() - 1, project.catalog());
}

TEST_CASE("the tip of a long chain keeps within the tolerance, and a looser one takes less space") {
  for (const std::string interpolation : {"STEP", "LINEAR", "CUBICSPLINE"}) {
    const Chain chain(60, interpolation);
    std::size_t tighter_size = SIZE_MAX;
    for (const double tolerance : {0.0001, 0.001, 0.05}) {
      CAPTURE(interpolation);
      CAPTURE(tolerance);
      ModelProject project("chain.glb", chain.file.glb(),
                           "  AnimationTolerance: " + std::to_string(tolerance) + "\n");
      CHECK(chain.worst_tip_error(project) <= tolerance);
      const animation::Clip clip = last_clip(project);
      const std::size_t size = clip.keys.size() + clip.exact_values.size_bytes();
      CHECK(size < tighter_size);
      tighter_size = size;
    }
  }
}

TEST_CASE("a bone is as precise as its far vertices need") {
  GltfWriter file;
  file.add_floats(3, {0, 0, 0, 50, 0, 0, 0, 1, 0});
  file.add("meshes", R"({"primitives":[{"attributes":{"POSITION":0}}]})");
  file.add("nodes", R"({"name":"blade","mesh":0})");
  file.add_clip("Turn", {{0, "rotation", {0, 1}, {0, 0, 0, 1, 0, 0, 0.6F, 0.8F}}});
  ModelProject mill("mill.glb", file.glb());
  for (int step = 0; step <= 97; ++step) {
    const float time = static_cast<float>(step) / 97;
    const float angle = 2 * std::asin(0.6F) * time;
    CHECK(is_near(transform_point(mill.matrices(mill.pose("Turn", time))[0], {50, 0, 0}),
                  {50 * std::cos(angle), 50 * std::sin(angle), 0}, 0.001F));
  }
}

TEST_CASE("morph weights keep their vertices within the tolerance") {
  for (const char* interpolation : {"STEP", "LINEAR", "CUBICSPLINE"}) {
    GltfWriter file;
    const std::string target =
        R"({"POSITION":)" + std::to_string(file.add_floats(3, {0, 0, 2, 0, 0, 2, 0, 0, 2})) + "}";
    file.add_triangle(R"(,"targets":[)" + target + "," + target + "," + target + "]");
    std::mt19937 random(1);
    const Channel channel = random_channel(random, 0, "weights", interpolation);
    file.add_clip("Talk", {channel});
    ModelProject face("face.glb", file.glb());
    for (int step = 0; step < 200; ++step) {
      const float time = static_cast<float>(step) * 0.0101F;
      const double wanted = inner(specified_value(channel, time), {2, 2, 2});
      CHECK(std::abs(face.draw("Talk", time)[0].position.z - wanted) <= 0.001);
    }
  }
}

TEST_CASE("keys on a straight line are dropped, and so is a track of noise") {
  Channel slide{0, "translation"};
  Channel noise{1, "translation"};
  for (int key = 0; key <= 1000; ++key) {
    slide.times.push_back(static_cast<float>(key) / 100);
    slide.values.insert(slide.values.end(), {static_cast<float>(std::abs(key - 130)) / 100, 1, 0});
    noise.values.insert(noise.values.end(), {1, static_cast<float>(key % 3) * 1e-5F, 0});
  }
  noise.times = slide.times;
  GltfWriter file = skinned_arm();
  file.add_clip("Return", {slide, noise});
  ModelProject arm("arm.glb", file.glb());
  CHECK(std::ranges::equal(last_clip(arm).times, std::array{0.0F, 1.3F, 10.0F}));
  CHECK(last_clip(arm).moving_rows.size() == 1);
  CHECK(last_clip(arm).fixed_rows.empty());
}

TEST_CASE("a hand swings along its arc, and holds still beyond either end") {
  ModelProject arm("arm.glb", skinned_arm().glb());
  for (int step = -2; step <= 22; ++step) {
    const float time = static_cast<float>(step) / 20;
    const float angle = std::clamp(time, 0.0F, 1.0F) * std::acos(0.0F);
    CHECK(is_near(arm.socket_position("hand", arm.pose("Raise", time)),
                  {2 * std::cos(angle), 1 + 2 * std::sin(angle), 0}));
  }
  CHECK(is_near(arm.socket_position("hand", arm.pose("Raise", NAN)), {2, 1, 0}));
}

TEST_CASE("a clip that holds one value stores no keys, and leaves other nodes at rest") {
  GltfWriter file = skinned_arm();
  file.add_clip("Reach", {{2, "translation", {0, 1}, {3, 0, 0, 3, 0, 0}}});
  ModelProject arm("arm.glb", file.glb());
  CHECK(arm.rig().clip(4, arm.catalog()).keys.empty());
  CHECK(is_near(arm.socket_position("hand", arm.pose("Reach", 0.5F)), {4, 1, 0}, 0));
}

TEST_CASE("two keys at one time make a jump") {
  GltfWriter file = skinned_arm();
  file.add_clip("Jump", {{0, "translation", {0, 1, 1, 2}, {0, 0, 0, 1, 0, 0, 5, 0, 0, 6, 0, 0}}});
  ModelProject arm("arm.glb", file.glb());
  CHECK(is_near(arm.socket_position("shoulder", arm.pose("Jump", 0.9F)), {0.9F, 0, 0}));
  CHECK(is_near(arm.socket_position("shoulder", arm.pose("Jump", 1)), {5, 0, 0}));
  CHECK(is_near(arm.socket_position("shoulder", arm.pose("Jump", 1.5F)), {5.5F, 0, 0}));
}

}  // namespace
}  // namespace kiln::test
