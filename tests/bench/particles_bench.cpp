// What particles cost in a frame, draw list included: whole effects, and then each module alone.
// A figure is the least time of several batches of frames, since noise only ever adds.
//
//   particles_bench [EFFECT...]    Only the effects named, which are those of particles/*.yaml.
#include <chrono>
#include <sstream>
#include <utility>
#include <vector>

#include "harness.h"
#include "kiln/simple_services.h"
#include "kiln/world.h"

namespace {

using kiln::bench::check;
using kiln::bench::require;

constexpr double frame_seconds = 1.0 / kiln::World::steps_per_second;
constexpr int settling_frames = 200;
constexpr int batches = 12;
constexpr int frames_per_batch = 4;

/// What the time of a frame is divided by.
enum class Unit { particle, parent, birth, point };

struct Case {
  Case(const char* id, int copies = 1) : effect(id), instances(copies) {}  // NOLINT: for the lists.

  const char* effect;
  int instances;
};

struct Table {
  const char* title;
  Unit unit;
  std::vector<Case> cases;
};

// clang-format off
const std::vector<Table> tables{
    {"Whole effects, a particle", Unit::particle,
     {"Geyser", {"Skirmish", 1000}, "Gale", "Fireworks"}},
    {"Motion, a particle", Unit::particle,
     {"Plain", "LocalSpace", "RandomStart", "RingBuffer", "LinearVelocity", "OrbitalVelocity",
      "SpeedModifier", "LimitVelocity", "InheritVelocity", "LifetimeByEmitterSpeed", "Force",
      "RandomizedForce", "Noise", "NoiseOctaves", "OnePlane", "ThreePlanes", "CollisionMessages"}},
    {"Look, a particle", Unit::particle,
     {"SizeOverLifetime", "SizeByAxis", "LongCurve", "SizeBySpeed", "ColorOverLifetime",
      "ColorBySpeed", "RotationOverLifetime", "RotationByAxis", "RotationBySpeed", "TextureSheet",
      "CustomData", "Lights"}},
    {"Renderer, a particle", Unit::particle,
     {"NotDrawn", "Stretch", "Horizontal", "Vertical", "AlignedLocal", "OneMesh", "TwoMeshes",
      "SortDistance", "SortDepth", "SortOldestInFront", "SortYoungestInFront"}},
    {"Services, a particle", Unit::particle,
     {"WindField", "AttractorField", "VortexField", "WorldPlane", "WorldSphere", "WorldBox",
      "WorldCapsule", "WorldAll", "TriggerSphere", "TriggerBox"}},
    {"Shapes, a birth and its death", Unit::birth,
     {"NoShape", "Cone", "ConeVolume", "Sphere", "Hemisphere", "Circle", "Box", "Rectangle",
      "SingleSidedEdge", "BoxShell", "BoxEdge", "Donut", "ArcLoop", "AlignToDirection",
      "RandomizedShape", "MeshVertices", "MeshEdges", "MeshTriangles", "SkinnedVertices",
      "SkinnedTriangles"}},
    {"Sub-emitters, a parent", Unit::parent,
     {"Parents", "BirthByTime", "BirthByDistance", "BirthBurst", "BirthInheriting",
      "BirthFollowing", "OnDeath", "OnCollision", "OnTrigger", "OnManual"}},
    {"Strips, a point", Unit::point,
     {"Trails", "ShortTrails", "LingeringTrails", "Ribbons", "Beams"}}};
// clang-format on

/// The ready services. The colliders stand where a good part of the particles meet them.
class Scenery {
 public:
  void bind(kiln::ParticleServices services) {
    check(services.bind_force_field("wind", &wind_));
    check(services.bind_force_field("attractor", &attractor_));
    check(services.bind_force_field("vortex", &vortex_));
    constexpr std::array names{"plane", "sphere", "box", "capsule"};
    for (std::size_t index = 0; index < names.size(); ++index) {
      alone_[index].colliders = {&colliders_[index], 1};
      check(services.bind_physics(names[index], &alone_[index]));
      check(services.bind_collider(names[index], colliders_[index]));
    }
    check(services.bind_physics("all", &all_));
  }

 private:
  kiln::DirectionalField wind_{{2, 0, 0}};
  kiln::AttractorField attractor_{{0, 3, 0}, 5};
  kiln::VortexField vortex_{{}, {0, 1, 0}, 5};
  kiln::PlaneCollider plane_{{0, -1, 0}, {0, 1, 0}};
  kiln::SphereCollider sphere_{{2, 1, 0}, 1};
  kiln::BoxCollider box_{{-2, 1, 0}, {1.5F, 1.5F, 1.5F}};
  kiln::CapsuleCollider capsule_{{-1, 1, 2}, {1, 1, 2}, 0.5F};
  std::array<kiln::ParticleCollider*, 4> colliders_{&plane_, &sphere_, &box_, &capsule_};
  std::array<kiln::SimplePhysics, 4> alone_;
  kiln::SimplePhysics all_{colliders_};
};

/// A world in which a case has played until its births and deaths balance.
class Stage {
 public:
  Stage(const std::string& pack, const Case& played, kiln::Jobs* jobs)
      : world_(require(kiln::World::create({.jobs = jobs}))),
        effects_(world_->effects()),
        fires_by_hand_(std::string_view(played.effect) == "OnManual") {
    check(world_->content().mount(pack.c_str()));
    check(effects_.set_viewpoint(kiln::Viewpoint{.position = {0, 2, 30}}));
    scenery_.bind(effects_.services());
    for (int instance = 0; instance < played.instances; ++instance) {
      check(effects_.create(played.effect, {.max_trail_points = 100'000}));
    }
    for (int frame = 0; frame < settling_frames; ++frame) {
      world_->step(frame_seconds);
    }
    run_frame();
  }

  bool use(kiln::InstructionSet set) {
    return static_cast<bool>(effects_.set_instruction_set(set));
  }

  /// How many of `unit` the next frame deals with.
  double count(Unit unit) {
    const std::uint64_t before = effects_.system(effects_.next(), 0).emitted;
    run_frame();
    const kiln::ParticleSystemState first = effects_.system(effects_.next(), 0);
    switch (unit) {
      case Unit::parent:
        return first.alive;
      case Unit::birth:
        return static_cast<double>(first.emitted - before);
      case Unit::point:
        return static_cast<double>(world_->frame().particles.strips.vertices.size()) / 2;
      case Unit::particle:
        break;
    }
    return std::max<double>(first.alive,
                            static_cast<double>(world_->frame().particles.instances.size()));
  }

  /// Of a frame, by the wall's clock, so that several threads can be compared with one.
  double nanoseconds() {
    double least = 1e18;
    for (int batch = 0; batch < batches; ++batch) {
      const auto start = std::chrono::steady_clock::now();
      for (int frame = 0; frame < frames_per_batch; ++frame) {
        run_frame();
      }
      const std::chrono::duration<double, std::nano> taken =
          std::chrono::steady_clock::now() - start;
      least = std::min(least, taken.count() / frames_per_batch);
    }
    return least;
  }

 private:
  void run_frame() {
    if (fires_by_hand_) {
      check(effects_.fire_sub_emitter(effects_.next(), 0, 0));
    }
    world_->step(frame_seconds);
    static_cast<void>(world_->frame());  // The draw list is written when it is asked for.
  }

  Scenery scenery_;
  kiln::Result<kiln::World> world_;
  kiln::Effects effects_;
  bool fires_by_hand_;
};

void print_heading(const Table& table) {
  std::printf("\n%-32s%8s", table.title, "count");
  for (const kiln::InstructionSet set : kiln::instruction_sets) {
    if (kiln::is_available(set)) {
      std::printf("%9s", std::string(name_of(set)).c_str());
    }
  }
  std::printf("%11s\n", "2 threads");
}

void print_row(const std::string& pack, const Case& played, Unit unit, kiln::Jobs& two_threads) {
  Stage stage(pack, played, nullptr);
  const double count = stage.count(unit);
  std::printf("%-32s%8.0f", played.effect, count);
  for (const kiln::InstructionSet set : kiln::instruction_sets) {
    if (stage.use(set)) {
      std::printf("%9.2f", stage.nanoseconds() / count);
    }
  }
  std::printf("%11.2f\n", Stage(pack, played, &two_threads).nanoseconds() / count);
  std::fflush(stdout);
}

std::string all_content() {
  std::ostringstream content;
  for (const auto& file : std::filesystem::directory_iterator(KILN_EFFECTS)) {
    content << std::ifstream(file.path()).rdbuf();
  }
  return content.str();
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string_view> named(argv + 1, argv + argc);
  const kiln::bench::Project project(all_content());
  const std::string pack = project.build();
  kiln::Result<kiln::ThreadPool> pool = require(kiln::ThreadPool::create(2));
  std::puts("Nanoseconds a frame, draw list included. Two threads use the best instruction set.");
  for (const Table& table : tables) {
    bool has_heading = false;
    for (const Case& played : table.cases) {
      if (!named.empty() && std::ranges::count(named, played.effect) == 0) {
        continue;
      }
      if (!std::exchange(has_heading, true)) {
        print_heading(table);
      }
      print_row(pack, played, table.unit, *pool);
    }
  }
}
