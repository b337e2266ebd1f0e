// Force fields, collision and the ready-made services.

#include <doctest/doctest.h>

#include <cmath>
#include <limits>

#include "kiln/simple_services.h"
#include "math/transform.h"
#include "pack/hash.h"
#include "particles/random.h"
#include "stage.h"
#include "support/scenario.h"

namespace kiln::test {
namespace {

using doctest::Approx;
using Kind = EffectEvent::Kind;

/// `count` particles that leave the origin along +Y.
std::string shot(std::string_view fields, int count = 1) {
  return "a: {Loop: false, Emission: {Bursts: [{Count: " + std::to_string(count) + "}]}, " +
         std::string(fields) + "}";
}

std::vector<EffectEvent> events_of(const Stage& stage, Kind kind) {
  std::vector<EffectEvent> found;
  std::ranges::copy_if(stage.effects.events(), std::back_inserter(found),
                       [&](const EffectEvent& event) { return event.kind == kind; });
  return found;
}

/// Simple physics that remembers how it was asked.
struct Room final : SimplePhysics {
  Room(Stage& stage, std::vector<ParticleCollider*> all, std::string_view slot = "")
      : held(std::move(all)) {
    colliders = held;
    REQUIRE(stage.effects.services(stage.effect).bind_physics(slot, this));
  }
  void sweep_all(const SweepFilter& filter, std::span<const SphereSweep> spheres,
                 std::span<std::optional<SweepHit>> hits) override {
    ++calls;
    last_filter = filter;
    last_sphere = spheres.back();
    SimplePhysics::sweep_all(filter, spheres, hits);
  }

  std::vector<ParticleCollider*> held;
  int calls = 0;
  SweepFilter last_filter;
  SphereSweep last_sphere;
};

struct Recorder final : ParticleForceField {
  Vector3 sample(const ForceQuery& query) override {
    last = query;
    return answer;
  }
  void sample_all(std::span<const ForceQuery> queries, std::span<Vector3> out) override {
    ++calls;
    ParticleForceField::sample_all(queries, out);
  }

  Vector3 answer;
  ForceQuery last;
  int calls = 0;
};

TEST_CASE("a field is asked in the world, a block at a time, and accelerates in the world") {
  const Transform turned{{5, 0, 0}, from_euler_degrees({0, 0, -90}), {2, 2, 2}};
  Stage stage(shot("StartSpeed: 1, ExternalForces: {Multiplier: 3}", 600), {.transform = turned});
  Recorder field;
  field.answer = {0, 0, 2};
  REQUIRE(stage.effects.services().bind_force_field("", &field));
  stage.run(1);
  CHECK(field.calls == 3);
  check_near(field.last.position, {5, 0, 0});
  check_near(field.last.velocity, {2, 0, 0});
  stage.run(59);
  CHECK(field.last.age == Approx(1));
  CHECK(field.last.seconds == Approx(step_seconds));
  check_near(stage.particles().back().velocity, {2, 0, 6});
  check_near(stage.particles().back().position, {7, 0, 6 * 61.0F / 120});
}

TEST_CASE("fields are chosen by layer and by list, and each applies once") {
  DirectionalField on_mask({1, 0, 0});
  DirectionalField off_mask({10, 0, 0});
  DirectionalField listed({100, 0, 0});
  on_mask.layer = 2;
  const auto speed_with = [&](const std::string& filter) {
    Stage stage(shot("ExternalForces: {" + filter + "}"));
    const std::array<ParticleForceField*, 4> world{&on_mask, nullptr, &off_mask, &on_mask};
    ParticleServices services = stage.effects.services();
    REQUIRE(services.bind_force_fields("", world));
    REQUIRE(services.bind_force_field("one", &listed));
    REQUIRE(services.bind_force_field("again", &listed));
    REQUIRE(services.bind_force_field("masked", &on_mask));
    stage.run(60);
    return stage.particles()[0].velocity.x;
  };
  CHECK(speed_with("") == Approx(11));
  CHECK(speed_with("InfluenceMask: 4") == Approx(1));
  CHECK(speed_with("InfluenceFilter: List, Influences: [one, again, one]") == Approx(100));
  CHECK(speed_with("InfluenceFilter: LayerMaskAndList, InfluenceMask: 4, "
                   "Influences: [one, masked]") == Approx(101));
}

TEST_CASE("an effect's own binding hides the world's until it is taken away") {
  Stage stage(shot("ExternalForces: {}"));
  DirectionalField usual({1, 0, 0});
  DirectionalField own({0, 0, 1});
  REQUIRE(stage.effects.services().bind_force_field("", &usual));
  REQUIRE(stage.effects.services(stage.effect).bind_force_field("", &own));
  stage.run(60);
  check_near(stage.particles()[0].velocity, {0, 5, 1});
  REQUIRE(stage.effects.services(stage.effect).bind_force_field("", nullptr));
  stage.run(60);
  check_near(stage.particles()[0].velocity, {1, 5, 1});

  // The next effect takes over this one's memory, but not its bindings.
  REQUIRE(stage.effects.services(stage.effect).bind_force_field("", &own));
  stage.effects.destroy(stage.effect);
  CHECK(stage.effects.services(stage.effect).bind_force_field("", &own).code() ==
        ErrorCode::stale_handle);
  stage.effect = *stage.effects.create("Fx");
  stage.run(60);
  check_near(stage.particles()[0].velocity, {1, 5, 0});
}

TEST_CASE("the effects of actors use the world's services") {
  Scenario scenario(effect_with(shot("ExternalForces: {}")) +
                    "Puff: {Type: GameDataActorParticle, Particle: Fx}\n");
  Effects effects = scenario.world.effects();
  DirectionalField wind({2, 0, 0});
  REQUIRE(effects.services().bind_force_field("", &wind));
  scenario.spawn("Puff");
  scenario.play(1);
  Particle particle;
  REQUIRE(effects.read_particles(effects.next(), 0, {&particle, 1}) == 1);
  CHECK(particle.velocity.x == Approx(2 * particle.age));
}

TEST_CASE("a slot that is not bound does nothing, and is reported once") {
  Stage stage(
      shot("ExternalForces: {InfluenceFilter: List, Influences: [wind, wind]}, "
           "Collision: {Type: World, World: level}, Lights: {Light: lamp}, "
           "Trigger: {Colliders: [zone], Outside: Kill}"));
  stage.run(30);
  REQUIRE(stage.effects.services().bind_physics("other", nullptr));
  stage.run(30);
  check_near(stage.particles().at(0).position, {0, 5, 0});
  std::string slots;
  for (const EffectEvent& event : stage.effects.events()) {
    CHECK(event.diagnostic == EffectDiagnostic::service_unbound);
    CHECK(event.name == "a");
    slots += std::string(event.slot) + " ";
  }
  CHECK(slots == "wind level zone lamp ");
}

TEST_CASE("a service's numbers that are not finite are left out, and reported once") {
  struct Broken final : ParticlePhysics {
    std::optional<SweepHit> sweep(const SweepFilter&, const SphereSweep&) override {
      return SweepHit{};
    }
  } physics;
  DirectionalField field({std::numeric_limits<float>::quiet_NaN(), 0, 0});
  Stage stage(shot("ExternalForces: {}, Collision: {Type: World}"));
  REQUIRE(stage.effects.services().bind_force_field("", &field));
  REQUIRE(stage.effects.services().bind_physics("", &physics));
  stage.run(60);
  check_near(stage.particles().at(0).position, {0, 5, 0});
  REQUIRE(stage.effects.events().size() == 1);
  CHECK(stage.effects.events()[0].diagnostic == EffectDiagnostic::service_fault);
}

TEST_CASE("the ready-made fields follow their formulas") {
  AttractorField attractor({1, 0, 0}, 4);
  check_near(attractor.sample({{1, 3, 4}}), {0, -2.4F, -3.2F});
  check_near(attractor.sample({{1, 0, 0}}), {});
  attractor.range = 20;
  check_near(attractor.sample({{1, 5, 0}}), {0, -3, 0});
  check_near(attractor.sample({{1, 25, 0}}), {});

  VortexField vortex({}, {0, 7, 0}, 2);
  vortex.pull = 1;
  check_near(vortex.sample({{3, 9, 0}}), {-1, 0, -2});
  check_near(vortex.sample({{0, 9, 0}}), {});
  vortex.range = 6;
  check_near(vortex.sample({{3, 9, 0}}), {-0.5F, 0, -1});
}

TEST_CASE("the ready-made colliders give the first touch of a sweep") {
  const auto check_hit = [](ConvexCollider&& collider, double x, Vector3 normal) {
    const auto hit = collider.sweep({{-10, 0.9F, 0}, {10, 0.9F, 0}, 0.5F});
    REQUIRE(hit);
    CHECK(hit->collider == &collider);
    CHECK(hit->progress == Approx((x + 10) / 20));
    check_near(hit->normal, normal);
    check_near(hit->point, Vector3{static_cast<float>(x), 0.9F, 0} - normal * 0.5F);
    CHECK(collider.overlaps({static_cast<float>(x) + 0.01F, 0.9F, 0}, 0.5F));
    CHECK_FALSE(collider.overlaps({static_cast<float>(x) - 0.01F, 0.9F, 0}, 0.5F));
    CHECK_FALSE(collider.sweep({{-10, 0.9F, 0}, {static_cast<float>(x) - 0.01F, 0.9F, 0}, 0.5F}));
    CHECK(collider.sweep({{}, {-10, 0, 0}, 0}).value().progress == 0);
  };
  const float root = std::sqrt(0.5F);
  check_hit(SphereCollider({}, 1), -1.2, {-0.8F, 0.6F, 0});
  check_hit(CapsuleCollider({}, {0, 5, 0}, 1), -1.5, {-1, 0, 0});
  check_hit(CapsuleCollider({0, -5, 0}, {}, 1), -1.2, {-0.8F, 0.6F, 0});
  check_hit(BoxCollider({}, {2, 4, 2}), -1.5, {-1, 0, 0});
  check_hit(BoxCollider({}, {2, 1, 2}), -1.3, {-0.6F, 0.8F, 0});
  check_hit(BoxCollider({}, {4, 4, 4}, from_euler_degrees({0, 0, 45})), 0.9 - 2.5 / root,
            {-root, root, 0});
  check_hit(PlaneCollider({-2, 0, 0}, {-3, 0, 0}), -2.5, {-1, 0, 0});
  CHECK_FALSE(SphereCollider({}, 1).sweep({{-10, 1.51F, 0}, {10, 1.51F, 0}, 0.5F}));
}

TEST_CASE("a ready-made field gives each of many particles what it gives one alone") {
  VortexField vortex({1, 2, 3}, {1, 1, 0}, 2);
  vortex.pull = 1;
  vortex.range = 30;
  std::vector<ForceQuery> queries;
  for (int count = 1; count <= 35; ++count) {
    queries.push_back({Vector3{1, -0.5F, 0.25F} * static_cast<float>(count)});
    std::vector<Vector3> found(queries.size());
    vortex.sample_all(queries, found);
    CHECK(std::ranges::equal(found, queries, [&](Vector3 acceleration, const ForceQuery& query) {
      return acceleration == vortex.sample(query);
    }));
  }
}

TEST_CASE("a ready-made collider shortlists each sphere that touches it, and none that is far") {
  std::vector<SphereSweep> spheres;
  for (std::uint32_t index = 0; index < 1003; ++index) {
    const auto point = [&](std::uint32_t first) {
      const auto number = [&](std::uint32_t axis) {
        return static_cast<float>(particles::derive(index, first + axis)) * 0x1p-31F - 1;
      };
      return Vector3{number(0), number(1), number(2)};
    };
    spheres.push_back({point(0) * 3, point(0) * 3 + point(3) * 0.2F, index % 2 == 0 ? 0 : 0.2F});
  }
  const auto check_list = [&](ConvexCollider&& collider) {
    std::vector<std::uint32_t> listed(spheres.size());
    listed.resize(collider.shortlist(spheres, listed));
    REQUIRE(std::ranges::is_sorted(listed));
    REQUIRE(!listed.empty());
    CHECK(listed.back() < spheres.size());
    for (std::uint32_t index = 0; index < spheres.size(); ++index) {
      CHECK((std::ranges::binary_search(listed, index)
                 ? collider.surface(spheres[index].from).distance < 0.6F
                 : !collider.sweep(spheres[index])));
    }
  };
  check_list(SphereCollider({1, 0, 0}, 1.5F));
  check_list(CapsuleCollider({-1, -1, 0}, {1, 2, 1}, 0.5F));
  check_list(CapsuleCollider({0, 0, -1}, {0, 0, 2}, 1));
  check_list(CapsuleCollider({1, 1, 1}, {1, 1, 1}, 1));
  check_list(BoxCollider({0, 1, 0}, {4, 0, 2}, from_euler_degrees({20, 30, 40})));
  check_list(PlaneCollider({0, -1, 0}, {1, 3, -2}));
}

TEST_CASE("an index that a shortlist makes up is passed over") {
  struct Careless final : SphereCollider {
    using SphereCollider::SphereCollider;
    std::size_t shortlist(std::span<const SphereSweep> /*spheres*/,
                          std::span<std::uint32_t> indices) override {
      indices[0] = 1;
      indices[1] = 1000;
      return 1000;
    }
  } careless({}, 1);
  const std::array<ParticleCollider*, 1> colliders{&careless};
  const std::array<SphereSweep, 2> spheres{};
  std::array<std::optional<SweepHit>, 2> hits;
  SimplePhysics(colliders).sweep_all({}, spheres, hits);
  CHECK_FALSE(hits[0]);
  CHECK(hits[1]);
}

TEST_CASE("a hit on the world has the response of a hit on a plane") {
  for (const std::string space : {"Local", "World"}) {
    const std::string common = "SimulationSpace: " + space +
                               ", StartSpeed: 7, StartSize: 0.2, Collision: {Bounce: 0.5, "
                               "Dampen: 0.2, LifetimeLoss: 0.1, SendCollisionMessages: true, ";
    const EffectOptions options{.transform = {.position = {3, 0, 0}, .scale = {2, 2, 2}}};
    Stage planes(shot(common + "Planes: [{Position: [0, 1, 0], Normal: [0.6, -0.8, 0], "
                               "FollowSystem: true}]}"),
                 options);
    Stage world(shot(common + "Type: World}"), options);
    PlaneCollider roof({3, 2, 0}, {0.6F, -0.8F, 0});
    Room room(world, {&roof});
    for (Stage* stage : {&planes, &world}) {
      stage->run(30);
      // It meets the roof at 14 m/s, when its centre is 0.2 m from it.
      const Vector3 after = (Vector3{0, 14, 0} + Vector3{0.6F, -0.8F, 0} * (1.5F * 11.2F)) * 0.8F;
      const Particle particle = stage->particles().at(0);
      check_near(particle.velocity, after);
      check_near(particle.position, Vector3{3, 1.75F, 0} + after * (0.5F - 1.75F / 14));
      CHECK(particle.age == Approx(1));
      const std::vector<EffectEvent> hits = events_of(*stage, Kind::collision);
      REQUIRE(hits.size() == 1);
      check_near(hits[0].position, {2.88F, 1.91F, 0});
      check_near(hits[0].normal, {0.6F, -0.8F, 0});
      check_near(hits[0].velocity, {0, 14, 0});
      CHECK(hits[0].time == Approx(8 * step_seconds));
      CHECK(hits[0].collider == (stage == &world ? &roof : nullptr));
      CHECK(hits[0].plane == (stage == &world ? std::nullopt : std::optional(0U)));
    }
  }
}

TEST_CASE("a velocity that a module adds bounces too") {
  Stage stage(
      shot("StartSpeed: 0, StartSize: 0, VelocityOverLifetime: {Y: 2, SpeedModifier: 2}, "
           "Collision: {Planes: [{Position: [0, 1.01, 0], Normal: [0, -1, 0]}]}"));
  stage.run(60);
  check_near(stage.particles().at(0).position, {0, 2.02F - 4, 0});
}

TEST_CASE("no speed carries a particle through planes or thin colliders") {
  for (const std::string size : {"0", "0.1"}) {
    const std::string spray = "Shape: {Type: Sphere, Radius: 0.1}, StartSize: " + size +
                              ", StartSpeed: {Min: 10, Max: 5000}, GravityModifier: 1, ";
    Stage planes(shot(spray + "Collision: {Planes: [{Position: [0, -1, 0]}, "
                              "{Position: [0, 1, 0], Normal: [0, -1, 0]}]}",
                      300));
    Stage world(shot(spray + "Collision: {Type: World}", 300));
    BoxCollider floor({0, -1, 0}, {1e5F, 0, 1e5F});
    BoxCollider roof({0, 1, 0}, {1e5F, 0.001F, 1e5F});
    Room room(world, {&floor, &roof});
    for (Stage* stage : {&planes, &world}) {
      float farthest = 0;
      for (int step = 0; step < 60; ++step) {
        stage->run(1);
        for (const Particle& particle : stage->particles()) {
          farthest = std::max(farthest, std::abs(particle.position.y));
        }
      }
      CHECK(stage->state().alive == 300);
      CHECK(farthest <= 1.001F);
    }
  }
}

TEST_CASE("a particle comes to rest on the world, and one born inside it is put outside") {
  Stage stage(
      shot("StartSpeed: 0, StartSize: 0.2, GravityModifier: 1, "
           "Collision: {Type: World, Bounce: 0}"));
  BoxCollider ground({0, -4.5F, 0}, {50, 10, 50});
  Room room(stage, {&ground});
  stage.run(120);
  check_near(stage.particles().at(0).position, {0, 0.6F, 0});
  check_near(stage.particles().at(0).velocity, {});
}

TEST_CASE("the physics is told all that the module says, a block at a time") {
  Stage stage(
      shot("StartSize: 3, Collision: {Type: World, World: level, Mode: Collision2D, "
           "CollidesWith: 6, EnableDynamicColliders: false, Quality: Low, VoxelSize: 2, "
           "EnableInteriorCollisions: false, MaxCollisionShapes: 9, RadiusScale: 0.5}",
           600));
  Room room(stage, {}, "level");
  stage.run(2);
  CHECK(room.calls == 6);
  const SweepFilter& filter = room.last_filter;
  CHECK((filter.is_2d && filter.layers == 6 && !filter.dynamic && !filter.interior));
  CHECK((filter.quality == SweepFilter::Quality::low && filter.voxel_size == 2));
  CHECK(filter.max_shapes == 9);
  check_near(room.last_sphere.from, {0, 5.0F / 60, 0});
  check_near(room.last_sphere.to, {0, 10.0F / 60, 0});
  CHECK(room.last_sphere.radius == 0.75F);
}

TEST_CASE("the simple physics obeys the filter") {
  SphereCollider around({}, 1);
  SphereCollider near({3, 0, 0}, 1);
  SphereCollider far({6, 0, 0}, 1);
  near.dynamic = true;
  far.layer = 1;
  const std::array<ParticleCollider*, 4> all{&far, nullptr, &near, &around};
  SimplePhysics physics(all);
  const auto first = [&](const SweepFilter& filter, float z = 0) {
    return physics.sweep(filter, {{0, 0, z}, {10, 0, z}}).value_or(SweepHit{}).collider;
  };
  CHECK(first({}) == &around);
  CHECK(first({.interior = false}) == &near);
  CHECK(first({.dynamic = false, .interior = false}) == &far);
  CHECK(first({.layers = 2}) == &far);
  CHECK(first({.max_shapes = 2}) == &near);
  CHECK(first({}, 9) == nullptr);
  CHECK(first({.is_2d = true}, 9) == &around);
}

TEST_CASE("a 2D collision leaves Z alone") {
  Stage stage(shot("StartSize: 0, Collision: {Type: World, Mode: Collision2D}"),
              {.transform = {.position = {0, 0, 9}}});
  SphereCollider disc({0, 2, 0}, 1);
  Room room(stage, {&disc});
  stage.run(60);
  check_near(stage.particles().at(0).position, {0, -3, 9});
}

TEST_CASE("a hit pushes a dynamic collider, and only that") {
  struct Crate final : PlaneCollider {
    Crate() : PlaneCollider({0, 2, 0}, {0.6F, -0.8F, 0}) {}
    void apply_force(Vector3 force, Vector3 point) override {
      total = total + force;
      where = point;
    }
    Vector3 total;
    Vector3 where;
  };
  const auto push_with = [](const std::string& switches, bool dynamic = true) {
    Stage stage(shot("StartSize: 0.5, Collision: {Type: World, ColliderForce: 3" + switches + "}"));
    Crate crate;
    crate.dynamic = dynamic;
    Room room(stage, {&crate});
    stage.run(60);
    check_near(crate.where, dynamic ? Vector3{-0.15F, 1.8875F, 0} : Vector3{});
    CHECK(events_of(stage, Kind::collision).empty());
    return crate.total;
  };
  check_near(push_with(""), {0, 3 * 0.8F, 0});
  check_near(push_with("", false), {});
  check_near(push_with(", MultiplyColliderForceByCollisionAngle: false"), {0, 3, 0});
  check_near(push_with(", MultiplyColliderForceByParticleSpeed: true"), {0, 12, 0});
  check_near(push_with(", MultiplyColliderForceByParticleSize: true"), {0, 1.2F, 0});
}

TEST_CASE("a hit on the world sets off sub-emitters at the contact, with no messages") {
  Stage stage(shot("StartSize: 0, Collision: {Type: World, LifetimeLoss: 1}, "
                   "SubEmitters: [{Type: Collision, System: b}]") +
              ", b: {StartSpeed: 0, Emission: {Bursts: [{Count: 2}]}}");
  SphereCollider ball({0, 2.01F, 0}, 1);
  Room room(stage, {&ball});
  stage.run(30);
  CHECK(stage.state().alive == 0);
  REQUIRE(stage.state("b").alive == 2);
  check_near(stage.particles("b")[0].position, {0, 1.01F, 0});
  CHECK(stage.effects.events().empty());
}

TEST_CASE("every instruction set gives the same state, events and lights, and allocates nothing") {
  const auto hash_of = [](InstructionSet set, int count) {
    const std::string common = R"(Shape: {Type: Sphere}, StartSize: {Min: 0, Max: 0.3},
      StartSpeed: {Min: 0, Max: 90}, StartLifetime: {Min: 0.1, Max: 0.6}, Noise: {},
      VelocityOverLifetime: {X: 1, SpeedModifier: {Min: 0.5, Max: 2}}, Lights: {Ratio: 0.5},
      ExternalForces: {Multiplier: {Curve: [[0, 0], [1, 2]]}},
      Trigger: {Colliders: [zone], Inside: Callback, Enter: Callback, Exit: Kill},
      SubEmitters: [{Type: Trigger, System: c}, {Type: Collision, System: c}],
      Collision: {SendCollisionMessages: true, Bounce: {Min: 0, Max: 1}, LifetimeLoss: 0.1, )";
    Stage stage(
        shot(common + "Type: World}", count) + ", b" +
            shot(
                common +
                    "Planes: [{Position: [0, -2, 0]}, {Position: [2, 0, 0], Normal: [-1, -1, 0]}]}",
                count)
                .substr(1) +
            ", c: {StartLifetime: 0.1, Emission: {Bursts: [{Count: 1}]}}",
        {.seed = 7});
    REQUIRE(stage.effects.set_instruction_set(set));
    PlaneCollider floor({0, -2, 0}, {0, 1, 0});
    CapsuleCollider post({2, -2, 0}, {2, 2, 0}, 1);
    SphereCollider zone({-3, 0, 0}, 2);
    VortexField vortex({}, {0, 1, 0}, 20);
    Room room(stage, {&floor, &post});
    REQUIRE(stage.effects.services().bind_collider("zone", &zone));
    REQUIRE(stage.effects.services().bind_force_field("", &vortex));
    const std::size_t allocations = stage.allocator.allocations;
    std::uint64_t hash = 0;
    const auto add = [&](auto... values) {
      ((hash = hash_bytes(std::as_bytes(std::span(&values, 1)), hash)), ...);
    };
    for (int step = 0; step < 30; ++step) {
      stage.simulator.clear_events();
      stage.run(1);
      add(stage.effects.state_hash());
      for (const EffectEvent& event : stage.effects.events()) {
        add(event.kind, event.particle, event.position.x, event.velocity.y);
      }
      for (const ParticleLight& light : stage.simulator.write_draw_list().lights) {
        add(light.position.x, light.range);
      }
    }
    CHECK(stage.allocator.allocations == allocations);
    return hash;
  };
  for (const int count : {1, 7, 9, 17, 300}) {
    const std::uint64_t expected = hash_of(InstructionSet::scalar, count);
    for (const InstructionSet set : {InstructionSet::sse4, InstructionSet::avx2,
                                     InstructionSet::avx512, InstructionSet::neon}) {
      if (is_available(set)) {
        CHECK(hash_of(set, count) == expected);
      }
    }
  }
}

TEST_CASE("refused memory leaves services usable") {
  BakedContent content(effect_with(
      shot("ExternalForces: {}, Lights: {}, Trigger: {Colliders: [zone], Outside: Callback}")));
  DirectionalField wind({1, 0, 0});
  bool whole = false;
  for (std::size_t allowed = 0; !whole; ++allowed) {
    RationedAllocator allocator;
    {
      particles::Simulator simulator(allocator, content.catalog);
      Effects effects = simulator.effects();
      allocator.allowed = allowed;
      const Result<Effect> first = effects.create("Fx");
      const Status bound = effects.services().bind_force_field("", &wind);
      whole = first && bound;
      allocator.allowed = SIZE_MAX;
      const Effect second = *effects.create("Fx");
      simulator.step(1);
      Particle particle;
      REQUIRE(effects.read_particles(second, 0, {&particle, 1}) == 1);
      CHECK(particle.velocity.x == (bound ? 1 : 0));
      CHECK(simulator.write_draw_list().lights.size() == (first ? 2 : 1));
    }
    CHECK(allocator.bytes_held == 0);
  }
}

}  // namespace
}  // namespace kiln::test
