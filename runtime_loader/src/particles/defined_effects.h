// The effects that a game has built in code. Each is encoded as a pack would hold it, and passes
// the same verifier and compiler.
#pragma once

#include "kiln/effects.h"
#include "pack/record_writer.h"
#include "particles/recipe.h"

namespace kiln::particles {

class DefinedEffects {
 public:
  DefinedEffects(Allocator& allocator, Catalog& catalog) : catalog_(&catalog), all_(allocator) {}

  /// As `Effects::define`.
  Status define(Id id, const draft::GameDataParticle& effect);
  /// As `Effects::undefine`.
  Status undefine(Id id);
  /// The recipe of `id` with its links prepared, or null if the game has not defined it.
  Result<Recipe*> find(Id id);
  /// Frees what was replaced or removed and is no longer needed. Call it once a frame.
  void collect();
  /// The packs have changed. Recipes that cannot follow are outdated, and `find` makes new ones.
  void rebind();
  /// Frees those recipes, once their instances have left.
  void drop_outdated();

 private:
  struct Defined {
    explicit Defined(Allocator& allocator) : name(allocator), record(allocator), links(allocator) {}

    Array<char> name;
    RecordWriter record;
    Array<FoundLink> links;
    Definition definition;  ///< Views the name and the record.
    Owned<Recipe> recipe;   ///< Null from when it is outdated until it is needed again.
    Owned<Recipe> outdated;
    bool current = true;
    int idle_frames = 0;  ///< Since it was neither current nor playing.
  };

  Owned<Defined>* current(Id id);
  Status prepare_links(const Defined& defined);
  /// Prepares its links, and makes its recipe if it has none.
  Status make_ready(Defined& defined);
  void retire(Owned<Defined>& defined);
  void erase(Owned<Defined>& defined);

  Catalog* catalog_;
  Array<Owned<Defined>> all_;
};

}  // namespace kiln::particles
