// The table of actor kinds, and the pool that their performers are kept in.
#pragma once

#include <cstddef>
#include <new>

#include "actors/performer.h"
#include "kiln/layout.h"
#include "memory/array.h"

namespace kiln {

/// One row of the table.
struct ActorKind {
  const layout::Type* type;  ///< The definitions that it plays.
  std::size_t size;          ///< Of its performer.
  Performer* (*construct)(void* block, Allocator& allocator);
  /// Whether the world's settings let a definition be created; null for always.
  bool (*admits)(const Stage& stage, const Definition& definition) = nullptr;
  /// It changes a model, so it attaches to its scope's, exactly, and ignores the fields that place.
  bool dresses_host = false;
  bool spans = false;  ///< It lies between two ends, and is placed by `Performer::reach`.
};

/// The row for a performer of class `T`, which may take the allocator in its constructor.
template <class T>
constexpr ActorKind make_kind(const layout::Type& type,
                              decltype(ActorKind::admits) admits = nullptr) {
  static_assert(alignof(T) <= alignof(std::max_align_t));
  const auto construct = [](void* block, [[maybe_unused]] Allocator& allocator) -> Performer* {
    if constexpr (std::is_constructible_v<T, Allocator&>) {
      return new (block) T(allocator);
    } else {
      return new (block) T;
    }
  };
  return {&type, sizeof(T), construct, admits};
}

/// The row for a kind that `dresses_host`.
template <class T>
constexpr ActorKind make_dressing_kind(const layout::Type& type) {
  ActorKind kind = make_kind<T>(type);
  kind.dresses_host = true;
  return kind;
}

/// The row for a kind that `spans`.
template <class T>
constexpr ActorKind make_spanning_kind(const layout::Type& type) {
  ActorKind kind = make_kind<T>(type);
  kind.spans = true;
  return kind;
}

extern const ActorKind action_kind;
extern const ActorKind addition_model_kind;
extern const ActorKind beam_kind;
extern const ActorKind grid_kind;
extern const ActorKind highlight_kind;
extern const ActorKind material_kind;
extern const ActorKind model_kind;
extern const ActorKind particle_kind;
extern const ActorKind rectangle_kind;
extern const ActorKind sector_kind;
extern const ActorKind site_kind;
extern const ActorKind sound_kind;
extern const ActorKind text_kind;

/// The kind that plays `definition`; null if none does.
const ActorKind* find_kind(const Definition& definition);

/// Performers that are given back serve later actors, so a steady stream of them allocates nothing.
class PerformerPool {
 public:
  explicit PerformerPool(Allocator& allocator) : shelves_(allocator), all_(allocator) {}
  PerformerPool(const PerformerPool&) = delete;
  PerformerPool& operator=(const PerformerPool&) = delete;
  ~PerformerPool();

  /// Null when memory is refused.
  Performer* take(const ActorKind& kind);
  void give_back(const ActorKind& kind, Performer* performer);

 private:
  struct Shelf {
    const ActorKind* kind;
    Array<Performer*> idle;  ///< It has room for all of its kind.
    std::size_t made = 0;
  };
  struct Made {
    Performer* performer;
    std::size_t size;
  };

  Shelf* find_shelf(const ActorKind& kind);

  Array<Shelf> shelves_;
  Array<Made> all_;
};

}  // namespace kiln
