// Particle effects: from content and from code, with the game's services and its threads.
#include <array>

#include "game.h"
#include "kiln/effect_builder.h"
#include "kiln/simple_services.h"

namespace frozen {
namespace {

class Ears final : public kiln::EffectListener {
 public:
  void on_event(const kiln::EffectEvent& event) override {
    stops += event.kind == kiln::EffectEvent::Kind::stopped && event.name == "motes" ? 1 : 0;
    hits += event.kind == kiln::EffectEvent::Kind::collision && event.normal.y > 0.9F ? 1 : 0;
    entries += event.kind == kiln::EffectEvent::Kind::enter ? 1 : 0;
  }

  int stops = 0;
  int hits = 0;
  int entries = 0;
};

class Downdraught final : public kiln::ParticleForceField {
 public:
  kiln::Vector3 sample(const kiln::ForceQuery& /*query*/) override { return {0, -10, 0}; }
};

class Everywhere final : public kiln::ParticleCollider {
 public:
  bool overlaps(kiln::Vector3 /*center*/, float /*radius*/) override { return true; }
  std::optional<kiln::SweepHit> sweep(const kiln::SphereSweep& sphere) override {
    return kiln::SweepHit{.collider = this, .point = sphere.from, .normal = {0, 1, 0}};
  }
};

class Physics final : public kiln::ParticlePhysics {
 public:
  std::optional<kiln::SweepHit> sweep(const kiln::SweepFilter& filter,
                                      const kiln::SphereSweep& sphere) override {
    kiln::ParticleCollider* const colliders[] = {&floor_, &ball_, &box_, &pole_};
    return kiln::SimplePhysics(colliders).sweep(filter, sphere);
  }

 private:
  kiln::PlaneCollider floor_{{0, -1, 0}, {0, 1, 0}};
  kiln::SphereCollider ball_{{9, 0, 0}, 1};
  kiln::BoxCollider box_{{0, 0, 9}, {1, 1, 1}};
  kiln::CapsuleCollider pole_{{-9, 0, 0}, {-9, 2, 0}, 1};
};

class Lamps final : public kiln::ParticleLightTemplate, kiln::ParticleLightHandle {
 public:
  kiln::ParticleLightHandle* create() override {
    ++lit;
    return this;
  }
  void update(const kiln::ParticleLight& light) override { expect(light.range > 0); }
  void destroy() override { --lit; }

  int lit = 0;
};

class Backwards final : public kiln::Jobs {
 public:
  void run(std::uint32_t count, Task task, void* context) override {
    while (count > 0) {
      task(context, --count);
    }
  }
};

void control_puff(kiln::World& world) {
  kiln::Effects effects = world.effects();
  Ears ears;
  const kiln::EffectQuota quotas[] = {{"Puff", 2}};
  must(effects.reserve(quotas));
  const kiln::Effect puff = must(effects.create("Puff", {.transform = {{5, 0, 0}}, .seed = 3}));
  const kiln::EffectSubscription subscription = must(effects.subscribe(ears, puff));
  run(world, 0.5);
  expect(effects.count() == 1 && effects.next() == puff && effects.definition(puff) == "Puff");
  expect(effects.system_count(puff) == 1 && effects.find_system(puff, "motes") == 0U);
  expect(effects.system(puff, 0).alive == 10 && about(effects.time(puff), 0.5, 0.02));
  std::array<kiln::Particle, 16> particles;
  expect(effects.read_particles(puff, 0, particles) == 10);
  expect(about(particles[0].position, {5, 1, 0}, 0.05) && about(particles[0].velocity, {0, 2, 0}));
  expect(particles[0].lifetime == 1 && effects.bounds(puff)->max.y > 1);

  std::array<kiln::ParticleInstance, 64> instances;
  std::array<kiln::Vector4, 512> extras;
  const kiln::Viewpoint camera{.position = {0, 0, 20}, .field_of_view = 45};
  effects.set_buffers(kiln::ParticleBuffers{.instances = instances, .extras = extras});
  must(effects.set_viewpoint(camera));
  const kiln::ParticleDrawList list = world.frame().particles;
  const kiln::ParticleBatch& batch = list.batches[0];
  expect(!list.buffers_too_small && batch.instances.size() == 10 && batch.material == "Glow");
  expect(batch.style.mode == kiln::ParticleStyle::Mode::billboard);
  expect(about(instances[0].size, 0.25) && instances[0].color == 0xffffffff);
  expect(about(kiln::particle_matrix(batch, 0, camera).origin, instances[0].position));
  expect(kiln::bounds_of(batch).min.x < 5);
  effects.set_buffers(std::nullopt);

  run(world, 1);
  expect(ears.stops == 1 && !effects.is_playing(puff));
  effects.unsubscribe(subscription);
  must(effects.seek(puff, 0.25));
  must(effects.emit_particles(puff, 0, 5));
  expect(effects.system(puff, 0).alive == 15);
  for (const kiln::Status& status :
       {effects.set_parameter(puff, "Fuel", 2), effects.set_tint(puff, {1, 0, 0, 1}),
        effects.set_scale(puff, 2), effects.set_rate(puff, 2), effects.set_speed(puff, 2),
        effects.set_transform(puff, {}), effects.teleport(puff, {}), effects.restart(puff),
        effects.play_system(puff, 0), effects.set_system_enabled(puff, 0, true),
        effects.set_paused(puff, true), effects.play(puff),
        effects.stop(puff, kiln::StopMode::clear)}) {
    must(status);
  }
  effects.destroy(puff);
  expect(!effects.exists(puff));
}

void lend_services(kiln::World& world) {
  Ears ears;
  Downdraught draught;
  kiln::DirectionalField wind({0.1F, 0, 0});
  kiln::AttractorField magnet({0, -5, 0}, 1);
  kiln::VortexField whirl({1, 0, 0}, {0, 1, 0}, 0.1F);
  kiln::ParticleForceField* const fields[] = {&draught, &wind, &magnet, &whirl};
  Everywhere zone;
  Physics physics;
  Lamps lamps;
  kiln::Effects effects = world.effects();
  const kiln::Effect hail = must(effects.create("Hail"));
  kiln::ParticleServices services = effects.services(hail);
  must(services.bind_force_fields("", fields));
  must(services.bind_physics("", &physics));
  must(services.bind_collider("zone", &zone));
  must(services.bind_light("", &lamps));
  must(effects.reserve_events(hail, 16));
  const kiln::EffectSubscription subscription = must(effects.subscribe(ears));
  run(world, 1);
  expect(ears.hits >= 4 && ears.entries == 4 && lamps.lit == 4);
  effects.unsubscribe(subscription);
  effects.destroy(hail);
  expect(lamps.lit == 0);
}

void build_in_code(kiln::World& world) {
  namespace draft = kiln::draft;
  draft::GameDataParticle made;
  draft::ParticleSystem& system = draft::add_system(made, "embers");
  system.start_lifetime = draft::between(1, 2);
  system.start_size = draft::curve({{0, 1}, {1, 0.5F}});
  system.start_color = draft::gradient({{0, {1, 1, 1, 1}}, {1, {1, 0, 0, 0}}});
  system.emission.emplace().bursts.push_back({.time = 0, .count = draft::constant(6)});
  draft::BeamBuilder().width(0.2F).material("Glow").jitter(4, 0.1F, 10).add_to(made, "arc");
  kiln::Effects effects = world.effects();
  must(effects.define("Made", made));
  const kiln::Effect effect = must(effects.create("Made"));
  must(effects.set_beam_points(effect, kiln::Vector3{}, kiln::Vector3{7, 0, 0}));
  run(world, 0.1);
  expect(effects.system(effect, *effects.find_system(effect, "embers")).alive == 6);
  expect(world.frame().particles.strips.batches[0].bounds.max.x > 6.9F);
  must(effects.undefine("Made"));
}

std::uint64_t storm_hash(const std::string& pack, kiln::InstructionSet set, kiln::Jobs* jobs) {
  kiln::World world = world_with(pack, {.seed = 5, .jobs = jobs});
  must(world.effects().set_instruction_set(set));
  const kiln::Effect storm = must(world.effects().create("Storm"));
  run(world, 1);
  for (std::uint32_t system = 0; system < 3; ++system) {
    expect(world.effects().system(storm, system).emitted > 0);
  }
  expect(world.effects().trail_points(storm) > 0 && !world.frame().particles.lights.empty());
  return world.state_hash();
}

}  // namespace

void play_effects(const std::string& pack) {
  for (const auto part : {control_puff, lend_services, build_in_code}) {
    kiln::World world = world_with(pack);
    part(world);
  }
  Backwards backwards;
  kiln::ThreadPool pool = must(kiln::ThreadPool::create(2));
  const std::uint64_t hash = storm_hash(pack, kiln::best_instruction_set(), &pool);
  for (const kiln::InstructionSet set : kiln::instruction_sets) {
    expect(kiln::instruction_set_named(kiln::name_of(set)) == set);
    expect(!kiln::is_available(set) || storm_hash(pack, set, &backwards) == hash);
  }
}

}  // namespace frozen
