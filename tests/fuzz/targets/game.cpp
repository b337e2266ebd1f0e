#include "fuzz/targets/game.h"

#include <array>

#include "animation/vertices.h"
#include "kiln/animations.h"
#include "kiln/content/particles.h"
#include "kiln/content/prefabs.h"
#include "kiln/content/sequences.h"
#include "kiln/content/units.h"
#include "kiln/grids.h"
#include "kiln/prefabs.h"
#include "kiln/segments.h"
#include "kiln/sequences.h"

namespace kiln::fuzz {
namespace {

constexpr std::size_t max_memory = std::size_t{8} << 20U;
/// In things that were drawn or that happened.
constexpr std::size_t max_work = 10'000;

/// A refusal is as good an answer as any.
void attempt(const auto& /*result*/) {}

/// What a GPU relies on.
void check_meshes(content::BakedModel model, const Content& packs) {
  for (const content::ModelMesh mesh : model.meshes()) {
    ensure(mesh.material() < model.materials().size(), "a mesh's material is not there");
    const std::span<const std::byte> indices = packs.blob(mesh.indices());
    if (indices.empty()) {
      continue;  // A server's pack has none.
    }
    ensure(std::uint64_t{mesh.vertex_count()} * mesh.vertices().stride() <=
               packs.blob(mesh.vertices().bytes()).size(),
           "a mesh's vertices are not there");
    for (const content::MeshLod lod : mesh.lods()) {
      const std::uint64_t end = std::uint64_t{lod.first_index()} + lod.index_count();
      ensure(end * animation::index_size(mesh.index_type()) <= indices.size(),
             "a mesh's indices are not there");
      for (std::size_t at = lod.first_index(); at < end; ++at) {
        ensure(animation::read_index(mesh.index_type(), indices, at) < mesh.vertex_count(),
               "an index is beyond its vertices");
      }
    }
  }
}

}  // namespace

void* Game::Memory::allocate(std::size_t size, std::size_t alignment) {
  if (size > max_memory - held) {
    return nullptr;
  }
  held += size;
  return system_allocator().allocate(size, alignment);
}

void Game::Memory::release(void* block, std::size_t size, std::size_t alignment) {
  held -= size;
  system_allocator().release(block, size, alignment);
}

void Game::read(const auto& items) {
  const std::span<const std::byte> bytes = std::as_bytes(std::span(items));
  copy_.assign(bytes.begin(), bytes.end());
}

Game::Game(WorldOptions options) {
  options.allocator = &memory_;
  options.entity_events = true;
  world_.emplace(std::move(*World::create(options)));
  Effects effects = world_->effects();
  attempt(effects.set_viewpoint(Viewpoint{.position = {0, 1, 8}}));
  attempt(effects.services().bind_physics("", &physics_));
  attempt(effects.services().bind_force_field("", &field_));
  attempt(effects.services().bind_collider("ball", &ball_));

  const auto action = [this](SequenceContext&, const Property& given) { read_property(given); };
  const auto condition = [this] { return world_->time() > 0.1; };
  Sequences sequences = world_->sequences();
  attempt(sequences.register_action("show", action));
  attempt(sequences.register_action("hide", action));
  attempt(sequences.register_action("hold", action, condition));
  attempt(sequences.register_condition("clicked", condition));
}

Status Game::start(Id id) {
  const Result<Definition> definition = world_->content().prepare(id);
  if (!definition) {
    return definition.status();
  }
  if (definition->is<content::GameDataParticle>()) {
    attempt(world_->effects().create(id, {.max_trail_points = 1024}));
  } else if (definition->is<content::GameDataLevel>()) {
    attempt(world_->prefabs().change_level(id));
  } else if (definition->is<content::GameDataPrefab>()) {
    attempt(world_->prefabs().spawn({.prefab = id}));
  } else if (definition->is<content::GameDataUnit>()) {
    const Scope unit = world_->actors().spawn(id).value_or({});
    host_ = host_ ? host_ : unit;
  } else if (const auto model = definition->as<content::GameDataModel>()) {
    check_meshes(*model->baked(), world_->content());
  } else {
    start_on_host(*definition);
  }
  return {};
}

void Game::start_on_host(const Definition& definition) {
  Actors actors = world_->actors();
  if (definition.is<content::GameDataSequence>()) {
    attempt(world_->sequences().play(definition.id, actors.entity(host_)));
  } else if (definition.is<content::GameDataAnimationSequence>()) {
    attempt(world_->animations().play_sequence(actors.model(host_), definition.id));
  } else if (definition.is<content::GameDataAnimationBracket>()) {
    attempt(world_->animations().play_bracket(actors.model(host_), definition.id));
  } else if (definition.is<content::GameDataPlayable>()) {
    const Scope scope = actors.spawn(definition.id, {.target = host_}).value_or({});
    const Actor actor = actors.find(scope, definition.id);
    attempt(world_->grids().set_bounds(actor, {0, 0, 2, 2}));
    attempt(world_->grids().fill(actor, 0));
    attempt(world_->segments().set_ends(actor, {host_}, {.point = Vector3{3, 0, 4}}));
  }
}

void Game::play(int frames) {
  Effects effects = world_->effects();
  for (; frames > 0 && work_ < max_work; --frames) {
    const Vector3 position{static_cast<float>(world_->time()), 0, 0};
    for (Effect effect = effects.next(); effect; effect = effects.next(effect)) {
      attempt(effects.set_transform(effect, {position}));
      for (std::uint32_t system = 0; system < effects.system_count(effect); ++system) {
        std::array<Particle, 4> particles;
        effects.read_particles(effect, system, particles);
        work_ += 1 + effects.system(effect, system).alive / 4;
      }
    }
    world_->step(4.0 / World::steps_per_second);
    for (const Event& event : world_->events()) {
      read(event.name);
    }
    work_ += world_->events().size() + world_->entities().count();
    read_frame(world_->frame());
  }
}

void Game::read_frame(const Frame& frame) {
  for (const MeshDraw& draw : frame.meshes) {
    ensure(draw.mesh < draw.baked.meshes().size(), "a mesh that is drawn is not there");
    const content::ModelMesh mesh = draw.baked.meshes()[draw.mesh];
    ensure(draw.joints.empty() || draw.joints.size() >= mesh.joint_count(), "a joint is missing");
    ensure(draw.morph_weights.size() == mesh.morph_targets().size(), "a morph weight is missing");
    read(draw.joints);
    read(draw.morph_weights);
    for (const MaterialProperty& property : draw.properties) {
      read(property.name);
    }
  }
  for (const ParticleBatch& batch : frame.particles.batches) {
    for (const std::span<const Vector4> extra :
         {batch.sizes, batch.rotations, batch.velocities, batch.orientations, batch.tiles,
          batch.custom1, batch.custom2}) {
      ensure(extra.empty() || extra.size() == batch.instances.size(), "a batch is uneven");
      read(extra);
    }
    read(batch.instances);
    attempt(particle_matrix(batch, 0, {}));
    attempt(bounds_of(batch));
  }
  for (const StripBatch& batch : frame.particles.strips.batches) {
    read(batch.vertices);
  }
  for (const TextDraw& text : frame.texts) {
    read(text.glyphs);
  }
  for (const Voice& voice : frame.voices) {
    read(voice.sound.name);
  }
  read(frame.particles.lights);
  work_ += frame.meshes.size() + frame.particles.strips.vertices.size() / 8;
}

void Game::read_property(const Property& property) {
  read(property.value_or(std::string_view()));
  read(property.value_or(Id()).name);
  for (std::uint32_t index = 0; index < property.size(); ++index) {
    read(property.key(index));
    read_property(property.item(index));
  }
}

std::size_t Game::read_entities(Entity root) {
  const Entities entities = world_->entities();
  std::vector<Entity> found{root};
  for (std::size_t next = 0; next < std::min(found.size(), max_work); ++next) {
    const Entity entity = found[next];
    read(entities.name(entity));
    attempt(entities.global_transform(entity));
    std::array<NamedProperty, 16> properties;
    const std::size_t count = std::min(entities.properties(entity, properties), properties.size());
    for (const NamedProperty& property : std::span(properties).first(count)) {
      read_property(property.value);
      read_property(entities.resource_field(entity, property.name, "Color").value_or({}));
    }
    for (Entity child = entities.first_child(entity); child; child = entities.next_sibling(child)) {
      found.push_back(child);
    }
  }
  return found.size();
}

void Game::stop() {
  Actors actors = world_->actors();
  std::vector<Scope> scopes;
  for (Scope scope = actors.next_scope(); scope; scope = actors.next_scope(scope)) {
    scopes.push_back(scope);
  }
  for (const Scope scope : scopes) {
    attempt(actors.explain(actors.first_child(scope)));
    attempt(actors.impact(scope));
    attempt(actors.kill(scope));
  }
  Effects effects = world_->effects();
  for (Effect effect = effects.next(); effect; effect = effects.next(effect)) {
    attempt(effects.bounds(effect));
    attempt(effects.fire_sub_emitter(effect, 0, 0));
    attempt(effects.stop(effect));
  }
  world_->sequences().runner().stop_all();
}

void Game::finish() {
  read_entities(world_->entities().root());
  attempt(world_->state_hash());
  world_.reset();
  ensure(memory_.held == 0, "a world kept memory");
}

}  // namespace kiln::fuzz
