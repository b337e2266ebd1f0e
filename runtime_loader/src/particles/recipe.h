// What all the instances of one definition share: its program, its names, and spare memory.
#pragma once

#include "memory/array.h"
#include "memory/owned.h"
#include "pack/catalog.h"
#include "particles/culling.h"
#include "particles/drawing.h"
#include "particles/pool.h"
#include "particles/shape_mesh.h"
#include "particles/strips.h"

namespace kiln::particles {

/// All that one instance owns, in one piece.
using InstanceMemory = Array<std::byte, 64>;

struct Recipe {
  struct StripMaterials {
    Id trail;
    Id beam;
    std::int32_t sorting_order = 0;
  };
  /// What a system needs beyond its program.
  struct Part {
    std::string_view name;
    Layout layout;
    std::size_t offset = 0;  ///< Of its pool, in an instance's memory.
    Owned<ShapeMesh> shape_mesh;
    std::size_t shape_pose_offset = 0;  ///< 0 unless the mesh is skinned.
    StripMaterials strips;
  };

  explicit Recipe(Allocator& allocator)
      : parts(allocator), drawings(allocator), compiled(allocator), spare(allocator) {}

  Id id;
  const std::byte* record = nullptr;  ///< Its `GameDataParticle`, for the names in it.
  Program program;
  CullingRule culling;
  Array<Part> parts;
  Array<Drawing> drawings;                    ///< One for each system.
  std::uint32_t shared_system = no_system;    ///< See `first_shared_system`.
  std::uint32_t delayed_prewarm = no_system;  ///< See `first_delayed_prewarm`.
  std::size_t orders_offset = 0;  ///< Of its `Orders` and parameters, in an instance's memory.
  std::uint32_t parameter_count = 0;
  std::size_t instance_bytes = 0;
  Array<std::byte, 16> compiled;  ///< The program, unless the pack's own is used.
  /// Left by destroyed instances, so that playing an effect again allocates nothing.
  Array<InstanceMemory> spare;
  std::size_t memories_made = 0;
  bool has_strips = false;
  Array<Owned<Strips>> spare_strips{spare.allocator()};
  bool is_outdated = false;  ///< The packs have changed under it, and its instances are leaving.
};

/// `definition` is a prepared `GameDataParticle`.
Result<Owned<Recipe>> make_recipe(Allocator& allocator, const Catalog& catalog,
                                  const Definition& definition);

/// Whether the latest change of packs left the bytes of a definition itself as they were.
bool is_unedited(const Catalog& catalog, Id id);
/// Moves the recipe's views over to `definition`, which has the same record as before, unless a
/// model that it was made from has changed. It allocates nothing.
[[nodiscard]] bool renew_recipe(Recipe& recipe, const Catalog& catalog,
                                const Definition& definition);

/// Memory for one more instance; `recipe.spare` then has room to take it back.
Result<InstanceMemory> take_memory(Recipe& recipe);

}  // namespace kiln::particles
