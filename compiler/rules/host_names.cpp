// The sockets and clips that actors and animations ask of the models that they are put on.
#include <unordered_map>

#include "animation/rig.h"
#include "diagnostics/suggestion.h"
#include "rules/rules.h"

namespace kiln {
namespace {

enum class NameKind : std::uint8_t { socket, clip, clip_or_alias };

struct Request {
  Typed name;
  NameKind kind = NameKind::socket;
};

std::vector<Request> requests_of(const Placement& placement) {
  const SourceDefinition& guest = *placement.guest;
  const Typed fields = guest.typed();
  std::vector<Request> requests;
  if (guest.is_a("GameDataAnimationSequence")) {
    for (const Typed& playback : fields["Playbacks"].items()) {
      requests.push_back({playback["AnimationRaw"], NameKind::clip});
    }
  } else if (guest.is_a("GameDataAnimationBracket")) {
    for (const char* phase : {"BirthAnimation", "StandAnimation", "DeathAnimation"}) {
      requests.push_back({fields["BirthStandDeathAnimation"][phase], NameKind::clip_or_alias});
    }
  } else if (guest.is_a("GameDataActorAction")) {
    requests = {{fields["LaunchSocket"]}, {fields["ImpactSocket"]}};
  } else if (!guest.is_a("GameDataActorHostModifier") &&
             !guest.is_a("GameDataActorAdditionModel")) {
    requests = {{fields["Socket"]}};
  }
  if (guest.is_a("GameDataActorBeam")) {
    // The other end is on whatever the game aims it at.
    requests.push_back({fields[placement.at_impact ? "ImpactSocket" : "LaunchSocket"]});
  }
  std::erase_if(requests, [](const Request& request) {
    return !request.name || (request.kind == NameKind::socket && request.name.text().empty());
  });
  return requests;
}

bool has_name(content::GameDataModel model, const Request& request) {
  const animation::Rig rig(model.baked().value_or(content::BakedModel()));
  const std::string_view name = request.name.text();
  if (request.kind == NameKind::socket) {
    return rig.find_socket(name).has_value();
  }
  const bool is_raw = request.kind == NameKind::clip;
  return rig.find_clip(is_raw ? name : animation::resolve_alias(model, name)).has_value();
}

std::vector<std::string_view> names_of(content::GameDataModel model, NameKind kind) {
  const content::BakedModel baked = model.baked().value_or(content::BakedModel());
  std::vector<std::string_view> names;
  if (kind == NameKind::socket) {
    for (const std::string_view socket : baked.sockets()) {
      names.push_back(socket);
    }
    return names;
  }
  for (const auto clip : baked.animations()) {
    names.push_back(clip.key);
  }
  if (kind == NameKind::clip_or_alias) {
    for (const content::AnimationMapping mapping : model.animation_mappings()) {
      names.push_back(mapping.animation_alias());
    }
  }
  return names;
}

void report(const Request& request, const Placement& placement, content::GameDataModel model,
            Diagnostics& diagnostics) {
  const bool is_socket = request.kind == NameKind::socket;
  Diagnostic& error =
      diagnostics.report(is_socket ? Code::unknown_socket : Code::unknown_clip, request.name.span(),
                         "the model {} has no {} {}", quote(placement.model->id),
                         is_socket ? "socket" : "clip", quote(request.name.text()));
  suggest(error, request.name.text(), names_of(model, request.kind));
  if (error.help.empty()) {
    error.help = is_socket
                     ? "`kiln dump` lists a model's sockets under `Baked`; its `Sockets` adds more"
                     : "`kiln dump` lists a model's clips under `Baked`";
  }
}

/// What has come of one written name, on all the models that it is asked of.
struct Verdict {
  std::optional<std::size_t> diagnostic;  ///< Its index.
  bool fits_some = false;
};

}  // namespace

void check_host_names(const Facts& facts, Diagnostics& diagnostics) {
  std::unordered_map<const Value*, Verdict> verdicts;
  for (const Placement& placement : facts.placements()) {
    if (placement.model == nullptr) {
      continue;
    }
    const content::GameDataModel model(facts.record(*placement.model));
    for (const Request& request : requests_of(placement)) {
      Verdict& verdict = verdicts[request.name.value()];
      const bool fits = has_name(model, request);
      verdict.fits_some |= fits;
      if (!fits && !verdict.diagnostic) {
        verdict.diagnostic = diagnostics.all().size();
        report(request, placement, model, diagnostics);
      }
      if (!fits) {
        relate(diagnostics.all()[*verdict.diagnostic], placement);
      }
      // Respelling the name would break the host that has it.
      if (verdict.fits_some && verdict.diagnostic) {
        diagnostics.all()[*verdict.diagnostic].fix.reset();
      }
    }
  }
}

}  // namespace kiln
