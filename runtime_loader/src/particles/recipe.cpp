#include "particles/recipe.h"

#include "kiln/content/particles.h"
#include "memory/failure.h"
#include "pack/generated/particle_program.h"
#include "particles/compile.h"
#include "particles/emitter_graph.h"
#include "particles/instance.h"
#include "particles/simulator.h"

namespace kiln::particles {
namespace {

/// The pack's program, if it has one in this runtime's format.
std::optional<Result<Program>> baked_program(content::GameDataParticle effect,
                                             const Catalog& catalog) {
  const auto baked = effect.baked();
  if (!baked || baked->format() != program_format) {
    return std::nullopt;
  }
  return read_program(catalog.blob(baked->program()), effect.systems().size());
}

Recipe::StripMaterials strip_materials(content::ParticleSystem written) {
  const auto renderer = written.renderer();
  if (!renderer) {
    return {};
  }
  const Link<content::GameDataMaterial> none;
  return {renderer->trail_material().value_or(none), renderer->material().value_or(none),
          renderer->sorting_order()};
}

/// Sets all that a recipe views in its record.
void take_names(Recipe& recipe, const Definition& definition) {
  recipe.id = definition.id;
  recipe.record = definition.bytes;
  for (std::size_t index = 0; index < recipe.parts.size(); ++index) {
    const auto [name, written] =
        content::GameDataParticle(recipe.record).systems()[recipe.program.systems[index].written];
    recipe.parts[index].name = name;
    recipe.parts[index].strips = strip_materials(written);
  }
}

bool have_same_bytes(const Program& one, const Program& other) {
  const auto same = [](auto left, auto right) {
    return std::ranges::equal(std::as_bytes(left), std::as_bytes(right));
  };
  return same(one.systems, other.systems) && same(one.lists, other.lists) &&
         same(one.numbers, other.numbers);
}

bool has_same_models(const Recipe& recipe, const Catalog& catalog) {
  for (std::size_t index = 0; index < recipe.parts.size(); ++index) {
    const ShapeMesh* shape = recipe.parts[index].shape_mesh.get();
    if ((shape != nullptr && !is_unedited(catalog, shape->model())) ||
        !std::ranges::all_of(recipe.drawings[index].meshes, [&](const ParticleMesh& mesh) {
          return is_unedited(catalog, mesh.model);
        })) {
      return false;
    }
  }
  return true;
}

Status naming(const Definition& definition, const Status& cause) {
  return failure(cause.code(), "%s: %s", Quoted(definition.id.name).text, cause.message());
}

Status check_program(const Definition& definition, const Catalog& catalog) {
  const auto program = baked_program(content::GameDataParticle(definition.bytes), catalog);
  return !program || *program ? Status() : naming(definition, program->status());
}

/// Loads the models that shapes emit from, and adds room for their poses to `bytes`.
Status add_shape_meshes(Recipe& recipe, content::GameDataParticle effect, const Catalog& catalog,
                        std::uint64_t& bytes) {
  Allocator& allocator = recipe.parts.allocator();
  std::uint64_t allowance = max_shape_geometry;
  for (std::size_t index = 0; index < recipe.parts.size(); ++index) {
    const System& system = recipe.program.systems[index];
    const auto shape = effect.systems()[system.written].value.shape();
    if (system.shape.form != Form::mesh || !shape || !shape->mesh()) {
      continue;
    }
    Recipe::Part& part = recipe.parts[index];
    part.shape_mesh = make_owned<ShapeMesh>(allocator, allocator);
    if (!part.shape_mesh) {
      return out_of_memory();
    }
    if (Status loaded = part.shape_mesh->load(*shape, catalog, allowance); !loaded) {
      return loaded;
    }
    if (const std::size_t size = part.shape_mesh->rest_pose().size_bytes(); size > 0) {
      part.shape_pose_offset = static_cast<std::size_t>(bytes);
      bytes += (size + 63) / 64 * 64;
    }
  }
  return {};
}

}  // namespace

DeepCheck deep_check() {
  return {&content::GameDataParticle::layout_type, check_program};
}

Result<Owned<Recipe>> make_recipe(Allocator& allocator, const Catalog& catalog,
                                  const Definition& definition) {
  const content::GameDataParticle effect(definition.bytes);
  Owned<Recipe> recipe = make_owned<Recipe>(allocator, allocator);
  if (!recipe) {
    return out_of_memory();
  }
  const auto baked = baked_program(effect, catalog);
  const Result<Program> program = baked ? *baked : compile(effect, recipe->compiled);
  if (!program) {
    return naming(definition, program.status());
  }
  if (!recipe->parts.reserve(program->systems.size())) {
    return out_of_memory();
  }
  recipe->program = *program;
  recipe->culling = culling_rule_of(effect);
  recipe->shared_system = first_shared_system(*program);
  recipe->delayed_prewarm = first_delayed_prewarm(*program);
  std::uint64_t bytes = program->systems.size() * sizeof(LiveSystem);
  for (const System& system : program->systems) {
    if (!add_drawing(recipe->drawings, system, effect.systems()[system.written].value, catalog)) {
      return out_of_memory();
    }
    const Layout layout = layout_of(*program, system);
    recipe->parts.push_reserved({{}, layout, static_cast<std::size_t>(bytes)});
    recipe->has_strips |= system.has_strips();
    bytes += Pool::bytes_for(layout, system.capacity);
  }
  if (const Status added = add_shape_meshes(*recipe, effect, catalog, bytes); !added) {
    return naming(definition, added);
  }
  take_names(*recipe, definition);
  recipe->orders_offset = static_cast<std::size_t>(bytes);
  recipe->parameter_count = effect.parameters().size();
  bytes += recipe->parts.size() * sizeof(Orders) +
           std::uint64_t{recipe->parameter_count} * sizeof(std::optional<float>);
  if (bytes > PTRDIFF_MAX) {
    return out_of_memory();
  }
  recipe->instance_bytes = static_cast<std::size_t>(bytes);
  return recipe;
}

bool is_unedited(const Catalog& catalog, Id id) {
  const Change change = catalog.change_of(id);
  return change == Change::none || change == Change::linked;
}

bool renew_recipe(Recipe& recipe, const Catalog& catalog, const Definition& definition) {
  // The catalog compares hashes, which a hostile pack may forge, so what sizes memory is compared.
  const auto effect = definition.as<content::GameDataParticle>();
  if (!effect || effect->systems().size() != recipe.parts.size() ||
      effect->parameters().size() != recipe.parameter_count || !has_same_models(recipe, catalog)) {
    return false;
  }
  if (recipe.compiled.empty()) {
    const auto baked = baked_program(*effect, catalog);
    if (!baked || !*baked || !have_same_bytes(**baked, recipe.program)) {
      return false;
    }
    recipe.program = **baked;
  }
  take_names(recipe, definition);
  for (std::size_t index = 0; index < recipe.parts.size(); ++index) {
    renew_names(recipe.drawings[index], catalog);
    if (ShapeMesh* shape = recipe.parts[index].shape_mesh.get()) {
      shape->renew_name(catalog);
    }
  }
  return true;
}

Result<InstanceMemory> take_memory(Recipe& recipe) {
  InstanceMemory memory(recipe.spare.allocator());
  if (!recipe.spare.empty()) {
    memory.swap(recipe.spare.back());
    recipe.spare.pop();
  } else if (recipe.spare.reserve(recipe.memories_made + 1) &&
             memory.resize(recipe.instance_bytes)) {
    ++recipe.memories_made;
  } else {
    return out_of_memory();
  }
  return memory;
}

}  // namespace kiln::particles
