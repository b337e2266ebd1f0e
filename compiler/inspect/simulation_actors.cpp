#include "inspect/simulation_actors.h"

#include <utility>

namespace kiln {
namespace {

void add_with_siblings(Actors actors, Actor first, std::uint32_t first_depth,
                       std::vector<ListedActor>& found) {
  for (std::vector<std::pair<Actor, std::uint32_t>> pending{{first, first_depth}};
       !pending.empty();) {
    const auto [actor, depth] = pending.back();
    pending.pop_back();
    if (Result<ActorExplanation> why = actors.explain(actor)) {
      const Definition definition = actors.definition(actor);
      const std::string socket(std::exchange(why->socket, {}));
      found.push_back({depth, std::string(definition.id.name), definition.type->name,
                       why->transform.position, socket, *why});
      pending.emplace_back(actors.next_sibling(actor), depth);
      pending.emplace_back(actors.first_child(actor), depth + 1);
    }
  }
}

}  // namespace

std::vector<ListedActor> list_actors(Actors actors) {
  std::vector<ListedActor> found;
  for (Scope scope = actors.next_scope(); scope; scope = actors.next_scope(scope)) {
    found.push_back({0, std::string(actors.definition(scope).id.name), "scope",
                     actors.context(scope)->position});
    add_with_siblings(actors, actors.first_child(scope), 1, found);
  }
  add_with_siblings(actors, actors.first_child(Scope{}), 0, found);
  return found;
}

}  // namespace kiln
