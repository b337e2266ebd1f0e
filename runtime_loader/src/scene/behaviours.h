// The registered classes of behaviour, and their live objects.
#pragma once

#include <cstdint>
#include <string_view>

#include "kiln/behaviour.h"
#include "memory/array.h"
#include "memory/hash_map.h"
#include "memory/owned.h"

namespace kiln {

struct BehaviourType;

/// One behaviour of one entity. It stays where it is for as long as any callback is under way.
struct BehaviourRecord {
  /// The lists that it is in while it is in the tree.
  enum List : std::uint8_t { physics_list, frame_list, type_list, list_count };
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
  Neighbours neighbours[list_count];
  std::uint64_t listed_in_pass = 0;
  std::uint8_t phases_done = 0;
  bool loaded = false;  ///< It is part of a level.
  bool waits_to_begin = false;
  bool entered = false;
  bool readied = false;
  bool begun = false;
  bool stepping = true;
};

class Behaviours {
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
  bool has_any(BehaviourRecord::List list) const { return steppers_[list].first != nullptr; }
  /// The first in the tree of a type; `neighbours[type_list]` leads to the others.
  const BehaviourRecord* first_in_tree(std::string_view name) const;

  static std::string_view name(const BehaviourRecord& record);
  /// The memory that a record and its object take.
  static std::size_t bytes(const BehaviourRecord& record);

  struct Ends {
    BehaviourRecord* first = nullptr;
    BehaviourRecord* last = nullptr;
  };

 private:
  BehaviourType* find_or_add(std::string_view name);
  void set_listed(BehaviourRecord& record, BehaviourRecord::List list, Ends& ends, bool listed);

  Allocator& allocator_;
  Array<Owned<BehaviourType>> types_;
  HashMap<BehaviourType*> by_name_;
  Ends steppers_[2];
  BehaviourRecord* cursor_ = nullptr;  ///< The next of the pass under way.
  BehaviourRecord::List cursor_list_ = BehaviourRecord::physics_list;
  std::uint64_t pass_ = 0;
  BehaviourRecord* first_buried_ = nullptr;
  BehaviourRecord* last_buried_ = nullptr;
  BehaviourRecord* spare_ = nullptr;
};

}  // namespace kiln
