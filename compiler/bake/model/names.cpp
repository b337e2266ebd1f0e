// The bones and clips that a definition names, and the sockets that come of them.
#include <fmt/core.h>

#include <bit>
#include <map>

#include "animation/rig.h"
#include "bake/model/builder.h"
#include "math/transform.h"

namespace kiln::model {
namespace {

using Place = std::vector<std::string>;

/// The first node of that name; reports it if there is none.
std::int32_t find_bone(std::string_view name, Place place, const Source& source,
                       const draft::BakedModel& baked) {
  const auto found = std::ranges::find(baked.node_names, name);
  if (found != baked.node_names.end() && !name.empty()) {
    return static_cast<std::int32_t>(found - baked.node_names.begin());
  }
  std::vector<std::string> candidates = baked.node_names;
  std::erase(candidates, "");
  source.context.report({.code = Code::unknown_bone,
                         .message = fmt::format("`{}` has no bone or node `{}`", source.path, name),
                         .place = std::move(place),
                         .candidates = std::move(candidates)});
  return -1;
}

class ClipChecker {
 public:
  ClipChecker(content::GameDataModel definition, const Source& source,
              const draft::BakedModel& baked)
      : definition_(definition),
        source_(source),
        durations_(baked.animations.begin(), baked.animations.end()) {}

  void check_mappings() {
    for (std::uint32_t index = 0; index < definition_.animation_mappings().size(); ++index) {
      const content::AnimationMapping mapping = definition_.animation_mappings()[index];
      const std::string item = std::to_string(index);
      if (!durations_.contains(mapping.animation_raw())) {
        report_unknown(mapping.animation_raw(), {"AnimationMappings", item, "AnimationRaw"}, {});
      }
      if (std::ranges::count(aliases_, mapping.animation_alias()) != 0) {
        source_.context.report(
            {.code = Code::duplicate_key,
             .message = fmt::format("the alias `{}` is given twice", mapping.animation_alias()),
             .place = {"AnimationMappings", item, "AnimationAlias"}});
      }
      aliases_.emplace_back(mapping.animation_alias());
    }
  }

  void check_life() const {
    const content::BirthStandDeathAnimation life = definition_.birth_stand_death_animation();
    for (const auto& [field, name] : {std::pair("BirthAnimation", life.birth_animation()),
                                      std::pair("StandAnimation", life.stand_animation()),
                                      std::pair("DeathAnimation", life.death_animation())}) {
      if (name) {
        find(*name, {"BirthStandDeathAnimation", field});
      }
    }
  }

  void check_events() const {
    // Enough for a time that was copied from a dump or an editor, which round.
    constexpr float slack = 0.001F;
    for (std::uint32_t index = 0; index < definition_.events().size(); ++index) {
      const content::ModelEvent event = definition_.events()[index];
      const std::string item = std::to_string(index);
      const std::optional<float> duration = find(event.animation(), {"Events", item, "Animation"});
      if (duration && event.starting_time() > *duration + slack) {
        source_.context.report(
            {.code = Code::no_effect,
             .message = fmt::format("the event `{}` never happens: `{}` ends at {:.3f} s",
                                    event.event_name(), event.animation(), *duration),
             .place = {"Events", item, "StartingTime"}});
      }
    }
  }

 private:
  /// The length of the clip with that name or alias. A bad alias has been reported already.
  std::optional<float> find(std::string_view name, Place place) const {
    const auto found = durations_.find(animation::resolve_alias(definition_, name));
    if (found != durations_.end()) {
      return found->second;
    }
    if (std::ranges::count(aliases_, name) == 0) {
      report_unknown(name, std::move(place), aliases_);
    }
    return std::nullopt;
  }

  void report_unknown(std::string_view name, Place place,
                      std::vector<std::string> candidates) const {
    for (const auto& [clip, duration] : durations_) {
      candidates.push_back(clip);
    }
    source_.context.report({.code = Code::unknown_clip,
                            .message = fmt::format("`{}` has no clip `{}`", source_.path, name),
                            .help = durations_.empty() ? "it has no clips at all" : "",
                            .place = std::move(place),
                            .candidates = std::move(candidates)});
  }

  content::GameDataModel definition_;
  const Source& source_;
  std::map<std::string, float, std::less<>> durations_;
  std::vector<std::string> aliases_;
};

}  // namespace

void build_sockets(content::GameDataModel definition, const Source& source,
                   draft::BakedModel& out) {
  std::map<std::string_view, draft::ModelSocketPlace> sockets;
  for (const auto [name, socket] : definition.sockets()) {
    draft::ModelSocketPlace& place = sockets[name];
    const std::optional<std::string_view> bone = socket.bone();
    place.node = bone ? find_bone(*bone, {"Sockets", std::string(name), "Bone"}, source, out) : -1;
    place.position = socket.offset();
    place.rotation = std::bit_cast<Vector4>(from_euler_degrees(socket.rotation()));
  }
  for (std::size_t node = 0; node < out.node_names.size(); ++node) {
    if (!out.node_names[node].empty() && !sockets.contains(out.node_names[node])) {
      sockets[out.node_names[node]].node = static_cast<std::int32_t>(node);
    }
  }
  for (const auto& [name, place] : sockets) {
    out.sockets.emplace_back(name);
    out.socket_places.push_back(place);
  }
}

void check_names(content::GameDataModel definition, const Source& source,
                 const draft::BakedModel& baked) {
  if (const std::optional<std::string_view> bone = definition.upper_body_root_bone()) {
    find_bone(*bone, {"UpperBodyRootBone"}, source, baked);
  }
  ClipChecker clips(definition, source, baked);
  clips.check_mappings();
  clips.check_life();
  clips.check_events();
}

}  // namespace kiln::model
