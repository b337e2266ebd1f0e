// The actions and conditions that a game has registered by name.
#pragma once

#include <cstddef>
#include <string_view>

#include "kiln/sequences.h"
#include "memory/array.h"
#include "memory/hash_map.h"

namespace kiln::directing {

class Registry {
 public:
  using Role = Sequences::Role;

  struct Routine {
    Role role = Role::action;
    detail::Operation* operation = nullptr;  ///< Null if it is not registered.
    std::size_t state_size = 0;
  };

  explicit Registry(Allocator& allocator)
      : actions_(allocator), conditions_(allocator), owned_(allocator) {}
  Registry(const Registry&) = delete;
  Registry& operator=(const Registry&) = delete;
  ~Registry();

  /// Takes the operation over, even if it fails. A null one means that memory was refused.
  Status add(std::string_view name, const Routine& routine);
  /// Warns the first time that a name is not found.
  Routine find(SequenceContext& run, Role role, Id name);

  Property arguments;  ///< Those of the routine that is being called.

 private:
  HashMap<Routine>& table_of(Role role) { return role == Role::condition ? conditions_ : actions_; }

  HashMap<Routine> actions_;  ///< One with no operation has been reported.
  HashMap<Routine> conditions_;
  Array<detail::Operation*> owned_;
};

}  // namespace kiln::directing
