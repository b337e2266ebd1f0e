#include "particles/services/instance_services.h"

#include "kiln/content/particles.h"

namespace kiln::particles {
namespace {

SweepFilter filter_of(content::ParticleCollision collision) {
  return {collision.mode() == content::ParticleCollisionMode::collision_2d,
          collision.collides_with(),
          collision.enable_dynamic_colliders(),
          collision.enable_interior_collisions(),
          static_cast<SweepFilter::Quality>(collision.quality()),
          collision.voxel_size(),
          collision.max_collision_shapes()};
}

std::string_view slot_of(const Need& need, content::ParticleSystem written) {
  const auto listed = [&](List<std::string_view> names) {
    return need.listed && need.place < names.size() ? names[need.place] : std::string_view();
  };
  switch (need.kind) {
    case ServiceKind::force_field:
      return listed(
          written.external_forces().value_or(content::ParticleExternalForces()).influences());
    case ServiceKind::physics:
      return written.collision().value_or(content::ParticleCollision()).world();
    case ServiceKind::collider:
      return listed(written.trigger().value_or(content::ParticleTrigger()).colliders());
    case ServiceKind::light:
      return written.lights().value_or(content::ParticleLights()).light();
  }
  return {};
}

}  // namespace

std::uint32_t usual_event_room(const Program& program) {
  // Each particle may hit one thing, and meet each condition of its trigger.
  std::uint64_t events = 0;
  for (const System& system : program.systems) {
    const auto callbacks = std::ranges::count(system.zone.actions, OverlapAction::callback);
    events += std::uint64_t{system.capacity} * (callbacks + (system.collision.sends_messages != 0));
  }
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(events, 4096));
}

InstanceServices::InstanceServices(Allocator& allocator)
    : own(allocator),
      systems(allocator),
      needs(allocator),
      sightings(allocator),
      fields_(allocator),
      light_store_(allocator) {}

bool InstanceServices::attach(Instance& instance) {
  const Recipe& recipe = instance.recipe();
  own.clear();
  systems.clear();
  needs.clear();
  sightings.clear();
  event_room = 0;
  lost = 0;
  fault = nullptr;
  widest_trigger = 0;
  forced_systems_ = 0;
  light_room = 0;
  for (const System& system : recipe.program.systems) {
    light_room += system.lights.most;
  }
  if (!systems.resize(recipe.parts.size()) || !light_store_.resize(light_room)) {
    return false;
  }
  const auto written = content::GameDataParticle(recipe.record).systems();
  std::size_t first_light = 0;
  for (std::uint32_t index = 0; index < systems.size(); ++index) {
    const System& system = recipe.program.systems[index];
    SystemServices& services = systems[index];
    services.owner = this;
    services.index = index;
    services.lights = Lights(light_store_, first_light, system.lights.most);
    if (!add_needs(system, written[system.written].value, services)) {
      return false;
    }
    first_light += system.lights.most;
    instance.stays_on_caller |= system.calls_host();
    instance.serve(index, services);
  }
  return true;
}

// A hostile program may have a module that its definition lacks; nothing is then bound to it.
bool InstanceServices::add_needs(const System& system, content::ParticleSystem written,
                                 SystemServices& services) {
  bool added = true;
  const auto add_all = [&](ServiceKind kind, List<std::string_view> names) {
    for (std::uint32_t place = 0; place < std::min(names.size(), max_service_slots); ++place) {
      added &= add_need({kind, services.index, place, names[place], true});
    }
  };
  if (const auto forces = written.external_forces(); forces && system.feels_fields) {
    ++forced_systems_;
    if (forces->influence_filter() != content::ParticleForceFilter::list) {
      services.field_layers = forces->influence_mask();
      added &= add_need({ServiceKind::force_field, services.index});
    }
    if (forces->influence_filter() != content::ParticleForceFilter::layer_mask) {
      add_all(ServiceKind::force_field, forces->influences());
    }
  }
  if (const auto collision = written.collision(); collision && system.collision.with_world) {
    services.filter = filter_of(*collision);
    added &= add_need({ServiceKind::physics, services.index, 0, collision->world()});
  }
  if (const auto trigger = written.trigger(); trigger && system.zone.on) {
    add_all(ServiceKind::collider, trigger->colliders());
    widest_trigger =
        std::max(widest_trigger, std::min(trigger->colliders().size(), max_service_slots));
  }
  if (const auto lights = written.lights(); lights && system.lights.most > 0) {
    services.lights.slot = Id(lights->light());
    added &= add_need({.kind = ServiceKind::light,
                       .system = services.index,
                       .name = lights->light(),
                       .settled = lights->light().empty()});
  }
  return added;
}

bool InstanceServices::add_need(Need need) {
  need.settled |= std::ranges::any_of(
      needs, [&](const Need& other) { return other.kind == need.kind && other.name == need.name; });
  return needs.push(need);
}

bool InstanceServices::reserve_fields(const Bindings& shared, std::size_t more) {
  const AppliedField* const before = fields_.data();
  if (!fields_.reserve(forced_systems_ * (shared.size() + own.size() + more))) {
    return false;
  }
  if (fields_.data() != before) {
    resolve(shared);
  }
  return true;
}

void InstanceServices::resolve(const Bindings& shared) {
  fields_.clear();
  for (SystemServices& services : systems) {
    services.fields = {};
    services.bound_colliders = 0;
  }
  for (Need& need : needs) {
    const ServiceSlot slot{need.kind, Id(need.name).hash};
    const auto found = own.find(slot).empty() ? shared.find(slot) : own.find(slot);
    void* const service = found.empty() ? nullptr : found[0].service;
    SystemServices& services = systems[need.system];
    need.bound = service != nullptr;
    switch (need.kind) {
      case ServiceKind::force_field:
        apply_fields(services, found, need.listed);
        break;
      case ServiceKind::physics:
        services.physics = static_cast<ParticlePhysics*>(service);
        break;
      case ServiceKind::collider:
        services.colliders[need.place] = static_cast<ParticleCollider*>(service);
        services.bound_colliders |= (need.bound ? 1U : 0U) << need.place;
        break;
      case ServiceKind::light:
        services.lights.use(static_cast<ParticleLightTemplate*>(service));
        break;
    }
  }
  unbound_is_due = true;
}

// A system's needs are adjacent, so its fields are the last of `fields_`.
void InstanceServices::apply_fields(SystemServices& services, std::span<const Binding> found,
                                    bool listed) {
  AppliedField* const first = fields_.end() - services.fields.size();
  for (const Binding& binding : found) {
    auto* const field = static_cast<ParticleForceField*>(binding.service);
    AppliedField* const known =
        std::ranges::find(first, fields_.end(), field, &AppliedField::field);
    if (known != fields_.end()) {
      known->listed |= listed;
    } else {
      fields_.push_reserved({field, listed});
    }
  }
  services.fields = {first, fields_.end()};
}

void InstanceServices::renew_names(const Recipe& recipe) {
  const auto written = content::GameDataParticle(recipe.record).systems();
  for (Need& need : needs) {
    need.name = slot_of(need, written[recipe.program.systems[need.system].written].value);
    if (need.kind == ServiceKind::light) {
      systems[need.system].lights.slot = Id(need.name);
    }
  }
}

void InstanceServices::release_lights() {
  for (SystemServices& services : systems) {
    services.lights.release();
  }
}

void InstanceServices::note(const Sighting& sighting) {
  if (!live) {
    return;
  }
  if (sightings.size() < event_room) {
    sightings.push_reserved(sighting);
  } else {
    lose(sighting.system);
  }
}

void InstanceServices::lose(std::uint32_t system) {
  lost += lost < UINT32_MAX ? 1 : 0;
  lost_system = system;
}

void InstanceServices::blame(std::uint32_t system, const char* message) {
  fault = message;
  fault_system = system;
}

}  // namespace kiln::particles
