// The registered classes of behaviour, and their live objects.
#pragma once

#include <cstdint>
#include <string_view>

#include "kiln/behaviour.h"
#include "memory/array.h"
#include "memory/hash_map.h"
#include "memory/owned.h"

namespace kiln {

using detail::BehaviourRecord;
using detail::Behaviours;
using detail::Scene;

struct BehaviourType;

/// One behaviour of one entity. It stays where it is for as long as any callback is under way.
struct detail::BehaviourRecord {
  /// The lists of those that step, which it may be in while it is in the tree.
  enum List : std::uint8_t { physics_list, frame_list, list_count };
  static constexpr std::uint32_t unlisted = UINT32_MAX;
  struct Neighbours {
    BehaviourRecord* previous = nullptr;
    BehaviourRecord* next = nullptr;
    bool listed = false;
  };

  Scene* scene = nullptr;
  BehaviourType* type = nullptr;
  Behaviour* object = nullptr;  ///< Null if its class was not registered.
  void* block = nullptr;        ///< Where the object lies.
  Entity entity;
  BehaviourRecord* next = nullptr;           ///< Of the same entity.
  BehaviourRecord* next_to_begin = nullptr;  ///< See `passage.cpp`.
  BehaviourRecord* next_unused = nullptr;    ///< Among those that are buried, or spare.
  Neighbours of_type;                        ///< Among those in the tree.
  std::uint32_t places[list_count] = {unlisted, unlisted};
  std::uint8_t phases_done = 0;
  bool loaded = false;  ///< It is part of a level.
  bool waits_to_begin = false;
  bool entered = false;
  bool readied = false;
  bool begun = false;
  bool stepping = true;
};

class detail::Behaviours {
 public:
  using Class = Entities::BehaviourClass;

  explicit Behaviours(Allocator& allocator);
  Behaviours(const Behaviours&) = delete;
  Behaviours& operator=(const Behaviours&) = delete;
  ~Behaviours();

  Status register_class(std::string_view name, const Class& made_as);
  bool is_registered(std::string_view name) const;

  /// Makes a record, and its object if the class is registered, which runs the game's constructor.
  /// Null when memory is refused. `is_new_name` tells that no class or content has had it before.
  BehaviourRecord* make(Scene& scene, std::string_view name, Entity entity, bool& is_new_name);
  /// Takes back a record that has no entity any more. `destroy_buried` must follow.
  void bury(BehaviourRecord& record);
  /// Runs the game's destructors, and keeps the memory for later objects.
  void destroy_buried();
  /// Gives that memory back to the allocator.
  void trim();

  /// Puts a record in the lists that it now belongs in, and takes it from the others.
  void update_lists(BehaviourRecord& record);
  /// Calls one step callback of each that was in its list when the pass began.
  void step(BehaviourRecord::List list, double seconds);
  bool has_any(BehaviourRecord::List list) const { return steppers_[list].count > 0; }
  /// The first in the tree of a type; `of_type` leads to the others.
  const BehaviourRecord* first_in_tree(std::string_view name) const;

  static std::string_view name(const BehaviourRecord& record);
  /// The memory that a record and its object take.
  static std::size_t bytes(const BehaviourRecord& record);

  struct Ends {
    BehaviourRecord* first = nullptr;
    BehaviourRecord* last = nullptr;
  };

 private:
  /// In the order of their listing. A pass reads only this and the objects, not the records.
  struct Steppers {
    Array<Behaviour*> objects;  ///< Null where one has left. It has room for twice all records.
    std::size_t count = 0;      ///< Of those that are not null.
    std::size_t cursor = 0;     ///< The next of the pass under way.
    std::size_t end = 0;        ///< Where that pass ends.
  };

  BehaviourType* find_or_add(std::string_view name);
  void set_stepping(BehaviourRecord& record, BehaviourRecord::List list, bool steps);
  void close_gaps(BehaviourRecord::List list);

  Allocator& allocator_;
  Array<Owned<BehaviourType>> types_;
  HashMap<BehaviourType*> by_name_;
  Steppers steppers_[BehaviourRecord::list_count];
  std::size_t record_count_ = 0;  ///< Those that are spare aside.
  BehaviourRecord* first_buried_ = nullptr;
  BehaviourRecord* last_buried_ = nullptr;
  BehaviourRecord* spare_ = nullptr;
};

}  // namespace kiln
