// Actors that need a model, where there is none. The game may still supply one, so these warn.
#include "kiln/id.h"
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

void report_missing_host(const Placement& placement, std::string_view need,
                         Diagnostics& diagnostics) {
  const bool is_unit = placement.owner->is_a("GameDataUnit");
  Diagnostic& warning =
      diagnostics.report(Code::missing_host, placement.guest->key->span, "{} has no model {} in {}",
                         quote(placement.guest->id), need, quote(placement.owner->id));
  warning.help =
      fmt::format("give {} {}, unless the game supplies the host", quote(placement.owner->id),
                  is_unit ? "a `Model`" : "a `GameDataActorModel`");
  relate(warning, placement);
}

}  // namespace

void check_missing_hosts(const Facts& facts, Diagnostics& diagnostics, Findings& findings) {
  for (const Placement& placement : facts.placements()) {
    const std::string_view need = placement.model == nullptr ? need_of(placement) : "";
    if (!need.empty()) {
      findings.collect(placement.owner->index, diagnostics,
                       [&] { report_missing_host(placement, need, diagnostics); },
                       {Id(placement.guest->id).hash});
    }
  }
}

}  // namespace kiln
