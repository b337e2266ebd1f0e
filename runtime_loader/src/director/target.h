// The entity that a step of content acts on.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "director/studio.h"
#include "memory/array.h"

namespace kiln::directing {

/// What a run of a sequence has spawned, oldest first.
struct Spawned {
  struct Instance {
    std::uint64_t name;  ///< The hash of its `Name`.
    Entity entity;
  };
  std::optional<Array<Instance>> instances;
};

struct Target {
  Studio* studio = nullptr;
  Entity entity;

  explicit operator bool() const { return static_cast<bool>(entity); }
  DirectorScene& scene() const { return studio->scene; }
};

/// False if the entity is not there. A run with no source has the root for one.
Target find_target(SequenceContext& run, std::string_view reference);
/// Likewise, and then the step has failed; but clean-up passes over what is gone already.
Target require_target(SequenceContext& run, std::string_view reference);

}  // namespace kiln::directing
