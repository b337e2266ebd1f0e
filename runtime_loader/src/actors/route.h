// How a pass walks thousands of actors without waiting for memory. It lists their nodes first,
// which reads only the small links. It then knows who is to come, and fetches each in three stages,
// since only a state says where its performer is, and only a performer where its arrays are.
#pragma once

#include <cstddef>

#include "actors/stage.h"
#include "memory/prefetch.h"

namespace kiln {

/// Sets `Stage::route` to all that is awake, hosts first.
void plan_route_of_awake(Stage& stage);
/// Sets it to all actors, hosts first.
void plan_route_of_all(Stage& stage);

/// Calls `visit(actor)` on each of the route. It may not add, remove or move any.
template <Pass Which, class Visit>
void walk_route(Stage& stage, Visit visit) {
  // Enough actors for a fetch from main memory to arrive while they are visited.
  constexpr std::size_t lead = Which == Pass::reap ? 12 : 4;
  // States and performers both keep what is read most at their front.
  constexpr std::size_t state_bytes = Which == Pass::step   ? offsetof(ActorState, seed)
                                      : Which == Pass::draw ? offsetof(ActorState, attachment)
                                                            : offsetof(ActorState, icon);
  constexpr std::size_t performer_bytes = Which == Pass::step   ? 960
                                          : Which == Pass::draw ? 352
                                                                : sizeof(Performer);
  const std::span<const std::uint32_t> route = stage.route;
  for (std::size_t at = 0; at < route.size(); ++at) {
    if (at + 3 * lead < route.size()) {
      prefetch_bytes(&stage.at(route[at + 3 * lead]), state_bytes);
      const ActorState& later = stage.at(route[at + 2 * lead]);
      prefetch_bytes(later.performer, std::min(later.kind->size, performer_bytes));
      stage.at(route[at + lead]).performer->prefetch(Which);
    }
    visit(stage.at(route[at]));
  }
}

}  // namespace kiln
