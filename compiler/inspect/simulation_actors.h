// The tree of live actors at the end of a simulation.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "kiln/actors.h"

namespace kiln {

/// A scope, or an actor. Those that are attached to it follow it, one deeper.
struct ListedActor {
  std::uint32_t depth = 0;
  std::string id;
  std::string type;
  Vector3 position;
  std::string socket;
  std::optional<ActorExplanation> explanation;  ///< An actor's. Its `socket` is empty.
};

/// Each scope with its actors, and then the detached actors.
std::vector<ListedActor> list_actors(Actors actors);

}  // namespace kiln
