#include "particles/simulator.h"

#include "kiln/content/particles.h"
#include "math/float_mode.h"
#include "math/vector.h"
#include "memory/failure.h"
#include "particles/emitter_graph.h"

namespace kiln::particles {
namespace {

/// Beyond this, squares of distances would overflow.
constexpr float farthest = 1e12F;

}  // namespace

Status check_matrix(const Matrix& matrix) {
  for (const Vector3 column : {matrix.x, matrix.y, matrix.z, matrix.origin}) {
    if (!(dot(column, column) <= farthest * farthest)) {
      return failure(ErrorCode::invalid_argument,
                     "an effect's position and scale must be finite, and at most 1e12");
    }
  }
  return {};
}

Simulator::Simulator(Allocator& allocator, Catalog& catalog, std::uint64_t seed)
    : allocator_(&allocator),
      catalog_(&catalog),
      kernels_(kernels_for(best_instruction_set())),
      instruction_set_(best_instruction_set()),
      next_seed_(seed * 0x9e3779b97f4a7c15),
      recipes_(allocator),
      instances_(allocator),
      events_(allocator),
      batcher_(allocator) {}

Status Simulator::stale() {
  return failure(ErrorCode::stale_handle, "the effect does not exist");
}

Result<Recipe*> Simulator::recipe_for(Id particle) {
  if (Result<Recipe*> defined = defined_.find(particle); !defined || *defined != nullptr) {
    return defined;
  }
  if (Recipe* const* known = recipes_by_id_.find(particle.hash)) {
    return *known;
  }
  const Result<Definition> definition = catalog_->prepare(particle);
  if (!definition) {
    return definition.status();
  }
  if (!definition->is<content::GameDataParticle>()) {
    return failure(ErrorCode::wrong_type, "%s is a %s, not a GameDataParticle",
                   Quoted(definition->id.name).text, definition->type->name);
  }
  Result<Owned<Recipe>> made = make_recipe(*allocator_, *catalog_, *definition);
  if (!made) {
    return made.status();
  }
  Recipe** entry =
      recipes_.reserve(recipes_.size() + 1) ? recipes_by_id_.insert(particle.hash) : nullptr;
  if (entry == nullptr) {
    return out_of_memory();
  }
  *entry = recipes_.push_reserved(std::move(*made)).get();
  return *entry;
}

bool Simulator::reserve_frame(std::size_t systems) {
  return events_.reserve(system_total_ + systems);
}

Result<Effect> Simulator::create(Id particle, const Matrix& matrix, const EffectOptions& options) {
  const FloatMode mode;
  if (const Status valid = check_matrix(matrix); !valid) {
    return valid;
  }
  const Result<Recipe*> found = recipe_for(particle);
  if (!found) {
    return found.status();
  }
  Recipe& recipe = **found;
  if (const Status valid = check_update_order(recipe, options.update_order); !valid) {
    return valid;
  }
  if (!reserve_frame(recipe.parts.size()) || !batcher_.reserve(recipe)) {
    return out_of_memory();
  }
  if (const Status ready = prepare_strips(recipe, options.max_trail_points); !ready) {
    return ready;
  }
  Result<InstanceMemory> memory = take_memory(recipe);
  if (!memory) {
    return memory.status();
  }
  const Effect effect =
      instances_.add({recipe, std::move(*memory), matrix, options.seed.value_or(next_seed_)});
  if (!effect) {
    return out_of_memory();
  }
  next_seed_ += options.seed ? 0 : 1;
  system_total_ += recipe.parts.size();
  batcher_.add(recipe);
  if (!switchboard_.connect(effect)) {
    destroy(effect);
    return out_of_memory();
  }
  Instance& instance = *instances_.find(effect);
  give_strips(recipe, instance);
  if (!instance.set_update_order(options.update_order)) {
    destroy(effect);
    return out_of_memory();
  }
  instance.destroy_when_finished = options.destroy_when_finished;
  instance.entity = options.entity;
  instance.one_shot = options.one_shot;
  if (interpolates_) {
    instance.begin_interpolating();
  }
  if (options.play) {
    instance.play(*kernels_);
  }
  return effect;
}

Status Simulator::start(Effect effect, void (Instance::*how)(const Kernels&)) {
  Instance* instance = instances_.find(effect);
  if (instance == nullptr) {
    return stale();
  }
  if (!reserve_frame(0)) {
    return out_of_memory();
  }
  const FloatMode mode;
  (instance->*how)(*kernels_);
  return {};
}

void Simulator::destroy(Effect effect) {
  if (Instance* instance = instances_.find(effect)) {
    system_total_ -= instance->recipe().parts.size();
    batcher_.remove(instance->recipe());
    if (instance->strips) {
      strips_.remove(instance->strips->needs(instance->strips->limit()));
    }
    switchboard_.disconnect(*instance);
    instance->retire();
    instances_.remove(effect);
  }
}

Status Simulator::place(Effect effect, const Matrix& matrix, bool teleport) {
  Instance* instance = instances_.find(effect);
  if (instance == nullptr) {
    return stale();
  }
  if (const Status valid = check_matrix(matrix); !valid) {
    return valid;
  }
  instance->place(matrix, teleport);
  return {};
}

Status Simulator::set_visible(Effect effect, bool visible) {
  Instance* instance = instances_.find(effect);
  if (instance == nullptr) {
    return stale();
  }
  instance->visible = visible;
  return {};
}

}  // namespace kiln::particles
