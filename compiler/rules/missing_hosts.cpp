// Actors that need a model, where there is none. The game may still supply one, so these warn.
#include <unordered_map>

#include "rules/rules.h"

namespace kiln {
namespace {

/// What the guest needs a model for; empty if it needs none.
std::string_view need_of(const Placement& placement) {
  const SourceDefinition& guest = *placement.guest;
  if (guest.is_a("GameDataActorHostModifier")) {
    return "to change";
  }
  if (guest.is_a("GameDataActorAdditionModel")) {
    return "to be added to";
  }
  // A scope with sockets and no model is usual: it is meant for whichever unit it is played on.
  const bool wants_socket =
      placement.owner->is_a("GameDataUnit") && !guest.typed()["Socket"].text().empty();
  return wants_socket ? "to find its socket on" : "";
}

}  // namespace

void check_missing_hosts(const Facts& facts, Diagnostics& diagnostics) {
  std::unordered_map<const SourceDefinition*, std::size_t> reported;
  for (const Placement& placement : facts.placements()) {
    const std::string_view need = placement.model == nullptr ? need_of(placement) : "";
    if (need.empty()) {
      continue;
    }
    const auto [entry, is_first] = reported.try_emplace(placement.guest, diagnostics.all().size());
    if (is_first) {
      const bool is_unit = placement.owner->is_a("GameDataUnit");
      diagnostics
          .report(Code::missing_host, placement.guest->key->span, "{} has no model {} in {}",
                  quote(placement.guest->id), need, quote(placement.owner->id))
          .help =
          fmt::format("give {} {}, unless the game supplies the host", quote(placement.owner->id),
                      is_unit ? "a `Model`" : "a `GameDataActorModel`");
    }
    relate(diagnostics.all()[entry->second], placement);
  }
}

}  // namespace kiln
