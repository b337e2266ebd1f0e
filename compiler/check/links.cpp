#include "check/links.h"

#include "check/builtin_schema.h"
#include "check/loop.h"
#include "pack/catalog.h"

namespace kiln {
namespace {

/// A definition through which a link that wants one type reaches another.
struct Wrapper {
  std::string_view inner;
  std::string_view outer;
  std::string_view before_id;
  std::string_view after_id;
};

constexpr Wrapper wrappers[] = {
    {"GameDataTexture", "GameDataMaterial", "Texture: ", ""},
    {"GameDataParticle", "GameDataActorParticle", "Particle: ", ""},
    {"GameDataModel", "GameDataActorModel", "Model: ", ""},
    {"GameDataModel", "GameDataUnit", "Model: ", ""},
    {"GameDataSound", "GameDataActorSound", "Sound: [", "]"},
    {"GameDataUnit", "GameDataPrefab", "Root: {Unit: ", "}"},
};

/// Spells out the definition that is missing between a link and its target. Empty if none would do.
std::string describe_wrapper(const SourceDefinition& target, const NamedType& wanted) {
  for (const Wrapper& wrapper : wrappers) {
    if (target.is_a(wrapper.inner) && builtin_schema().builtin(wrapper.outer).is_a(wanted)) {
      return "link to a definition such as " +
             quote(fmt::format("{{Type: {}, {}{}{}}}", wrapper.outer, wrapper.before_id, target.id,
                               wrapper.after_id));
    }
  }
  return "";
}

const SourceDefinition* find_target(const LinkUse& link, const Definitions& definitions,
                                    Diagnostics& diagnostics) {
  const std::string_view id = link.value->text();
  const NamedType& wanted = *link.member->type.named;
  const SourceDefinition* target = definitions.find(id);
  if (target == nullptr) {
    if (definitions.extent() == Definitions::Extent::whole) {
      definitions.report_unknown(id, link.value->span, &wanted, diagnostics);
    }
    return nullptr;
  }
  if (target->type == nullptr || (target->type->is_a(wanted) && !target->is_abstract)) {
    return target;
  }
  // A wrong `Type`, or an id defined twice, shows as errors in the target itself.
  if (target->broken) {
    return nullptr;
  }
  Diagnostic& error = diagnostics.add(
      Code::wrong_link_type, link.value->span,
      target->is_abstract ? fmt::format("{} is only a template, so it is not packed", quote(id))
                          : fmt::format("`{}` needs a `{}`, but {} is a `{}`", link.member->name,
                                        wanted.name, quote(id), target->type->name));
  error.related.push_back({target->key->span, "defined here"});
  error.help = target->is_abstract ? "link to a definition that extends it"
                                   : describe_wrapper(*target, wanted);
  return nullptr;
}

/// A search of the links that contain their target. It keeps its own stack, since content can
/// chain any number of definitions.
class Containment {
 public:
  Containment(std::span<SourceDefinition> all, Diagnostics& diagnostics)
      : all_(all), diagnostics_(diagnostics), depth_(all.size()), open_(all.size()) {}

  void search(SourceDefinition& start) {
    if (depth_[start.index] == 0) {
      enter(start);
    }
    while (!path_.empty()) {
      Step& step = path_.back();
      if (step.next_link == step.definition->links.size()) {
        open_[step.definition->index] = false;
        path_.pop_back();
        continue;
      }
      LinkUse& link = step.definition->links[step.next_link];
      const bool contains = link.target != nullptr && link.member->contains && !link.switched_off;
      if (contains && depth_[link.target->index] == 0) {
        enter(all_[link.target->index]);
        continue;
      }
      if (contains) {
        follow(*step.definition, link);
      }
      ++step.next_link;
    }
  }

 private:
  struct Step {
    SourceDefinition* definition;
    std::size_t next_link = 0;
  };

  void enter(SourceDefinition& definition) {
    depth_[definition.index] = 1;
    open_[definition.index] = true;
    path_.push_back({&definition});
  }

  void follow(const SourceDefinition& owner, LinkUse& link) {
    const std::uint32_t below = depth_[link.target->index];
    if (open_[link.target->index]) {
      std::vector<LoopStep> steps;
      auto at = std::find_if(path_.begin(), path_.end(),
                             [&](const Step& step) { return step.definition == link.target; });
      for (; at != path_.end(); ++at) {
        steps.push_back({at->definition->id, at->definition->links[at->next_link].value->span});
      }
      report_loop(std::move(steps), "contains", diagnostics_);
      link.target = nullptr;
    } else if (below >= Catalog::max_containment_depth) {
      diagnostics_.report(Code::limit_exceeded, link.value->span,
                          "{} contains definitions more than {} deep", quote(owner.id),
                          Catalog::max_containment_depth);
      link.target = nullptr;
    } else {
      depth_[owner.index] = std::max(depth_[owner.index], below + 1);
    }
  }

  std::span<SourceDefinition> all_;
  Diagnostics& diagnostics_;
  std::vector<std::uint32_t> depth_;  ///< 0 until it is reached.
  std::vector<bool> open_;
  std::vector<Step> path_;
};

}  // namespace

void resolve_links(std::span<SourceDefinition> all, const Definitions& definitions,
                   Diagnostics& diagnostics) {
  for (SourceDefinition& definition : all) {
    for (LinkUse& link : definition.links) {
      link.target = find_target(link, definitions, diagnostics);
    }
  }
  Containment containment(all, diagnostics);
  for (SourceDefinition& definition : all) {
    containment.search(definition);
  }
}

}  // namespace kiln
