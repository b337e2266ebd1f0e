// What each feature of a model adds to a frame, beside a model at rest and one with one clip.
#include <array>
#include <cstdio>

#include "harness.h"
#include "kiln/animations.h"
#include "kiln/world.h"

namespace {

using kiln::Actor;
using kiln::World;
using kiln::bench::require;

constexpr int model_count = 1000;
constexpr int frame_count = 20;

constexpr std::string_view content = R"(
Dummy: {Type: GameDataModel, Asset: /assets/squire.glb, UpperBodyRootBone: chest}
Extra: {Type: GameDataUnit, Model: Dummy}
Outfit: {Type: GameDataActorAdditionModel, Model: Dummy}
Pulse: {Type: GameDataActorHighlight, To: Red, AutoReverse: true, RepeatBehavior: Forever}
)";

void loop(World& world, Actor body, const char* clip, kiln::AnimationOptions options) {
  options.looping = true;
  static_cast<void>(require(world.animations().play(body, clip, options)));
}

struct Workload {
  const char* name;
  void (*add)(World& world, Actor body);  ///< To a model that loops one clip; null for no clip.
};

constexpr std::array workloads{
    Workload{"at rest", nullptr},
    Workload{"one clip", [](World&, Actor) {}},
    Workload{"and a hidden clip",
             [](World& world, Actor body) { loop(world, body, "Attack", {.priority = -1}); }},
    Workload{"and a cross-fade",
             [](World& world, Actor body) {
               loop(world, body, "Attack", {.priority = 1, .blend_in = 1000});
             }},
    Workload{"and an upper body",
             [](World& world, Actor body) {
               loop(world, body, "Attack", {.body_part = kiln::BodyPart::upper_body});
             }},
    Workload{"and a chain of two",
             [](World& world, Actor body) {
               const std::array<kiln::BoneWeight, 2> bones{{{"chest", 0.5F}, {"head", 0.5F}}};
               const auto chain = require(world.animations().create_bone_chain(body, bones));
               static_cast<void>(require(world.animations().turn(*chain, {0, 0.6F, 0, 0.8F})));
             }},
    Workload{"and an addition",
             [](World& world, Actor body) {
               static_cast<void>(require(world.actors().create("Outfit", body)));
             }},
    Workload{"and a highlight", [](World& world, Actor body) {
               static_cast<void>(require(world.actors().create("Pulse", body)));
             }}};

/// The nanoseconds that `work` takes for one model in one frame.
template <class Work>
double cost(Work work) {
  const double seconds = kiln::bench::least_seconds(15, [&] {
    for (int frame = 0; frame < frame_count; ++frame) {
      work();
    }
  });
  return seconds * 1e9 / (model_count * frame_count);
}

}  // namespace

int main() {
  const kiln::bench::Project project(content);
  const std::string pack = project.build();
  std::printf("%d models of 9 nodes, ns each   step  step and draws\n", model_count);
  for (const Workload& workload : workloads) {
    kiln::Result<World> world = require(World::create());
    static_cast<void>(require(world->content().mount(pack.c_str())));
    for (int count = 0; count < model_count; ++count) {
      const Actor body = world->actors().model(*require(world->actors().spawn("Extra")));
      if (workload.add != nullptr) {
        loop(*world, body, "Idle", {.start_offset = static_cast<float>(count) / 97, .blend_in = 0});
        workload.add(*world, body);
      }
    }
    const double step = cost([&] { world->step(1.0 / World::steps_per_second); });
    const double whole = cost([&] {
      world->step(1.0 / World::steps_per_second);
      world->frame();
    });
    std::printf("%-30s %7.0f %15.0f\n", workload.name, step, whole);
  }
}
