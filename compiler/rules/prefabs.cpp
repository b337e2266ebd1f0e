// Lays each prefab and level over the prefabs that it instances, and checks what it overrides and
// adds. The work is in proportion to what is written, however far that would expand.
#include <deque>
#include <unordered_map>

#include "diagnostics/suggestion.h"
#include "pack/catalog.h"
#include "rules/entity_fields.h"
#include "rules/rules.h"

namespace kiln {
namespace {

constexpr std::uint64_t max_entities = 1'000'000;

struct LayeredPrefab {
  const LayeredEntity* root = nullptr;  ///< Null if an error hides it, or while it is being laid.
  std::string_view root_name;
  std::uint64_t entities = 0;
  std::uint32_t depth = 0;  ///< How many prefabs lie within one another, this one included.
};

/// The reader limits how deep values nest, and the linker how deep prefabs do. Those bound the
/// recursion here.
class Layering {
 public:
  Layering(const Facts& facts, Diagnostics& diagnostics, Findings& findings)
      : facts_(facts),
        diagnostics_(diagnostics),
        findings_(findings),
        fields_(arena_, diagnostics) {}

  void lay(const SourceDefinition& definition) {
    if (!definition.is_a("GameDataPackedEntity") || facts_.record(definition) == nullptr ||
        !prefabs_.try_emplace(&definition).second) {
      return;
    }
    for (const LinkUse& link : definition.links) {
      if (link.target != nullptr && link.member->contains && !link.switched_off) {
        lay(*link.target);
      }
    }
    const Typed root = definition.typed()["Root"];
    const Typed name = root["Name"];
    definition_ = &definition;
    laid_ = {.root_name = name ? name.text() : definition.id};
    fields_.check_name(laid_.root_name, name ? name.span() : definition.key->span);
    findings_.collect(definition.index, diagnostics_, [&] { laid_.root = &add_entity(root); });
    if (laid_.entities > max_entities) {
      diagnostics_
          .report(Code::limit_exceeded, definition.key->span,
                  "{} expands to {} entities, but the limit is {}", quote(definition.id),
                  laid_.entities, max_entities)
          .help = "divide it into prefabs that the game instantiates as it needs them";
    } else if (laid_.depth <= Catalog::max_containment_depth) {
      prefabs_[&definition] = laid_;
    }
  }

 private:
  LayeredEntity& layer_over(const LayeredEntity& under) {
    return entities_.emplace_back(LayeredEntity{&under, under.kind, under.key, under.is_hidden});
  }

  /// `written` is an `EntityTemplate`.
  LayeredEntity& add_entity(const Typed& written) {
    const Typed link = written["Prefab"];
    const auto found = prefabs_.find(facts_.target(link));
    const LayeredPrefab prefab = found != prefabs_.end() ? found->second : LayeredPrefab();
    LayeredEntity& entity = prefab.root != nullptr
                                ? layer_over(*prefab.root)
                                : entities_.emplace_back(LayeredEntity{
                                      .kind = link ? "" : "Entity3D", .is_hidden = bool(link)});
    entity.key = written.value()->key;
    entity.kind = written["Kind"] ? written["Kind"].text() : entity.kind;
    laid_.entities += prefab.root != nullptr ? prefab.entities : 1;
    laid_.depth = std::max(laid_.depth, prefab.depth + 1);
    apply(written, entity);
    for (const Typed& change : written["Overrides"].items()) {
      if (!link) {
        diagnostics_
            .report(Code::unknown_entity, change.value()->key,
                    "there is no {} to override, since this entity has no `Prefab`",
                    quote(change.key()))
            .help = "`Overrides` changes an instance's prefab; change a child under `Children`";
      }
      const bool is_there = prefab.root != nullptr && has_path(prefab, link, change);
      apply(change, is_there ? own_layer(entity, change.key())
                             : entities_.emplace_back(LayeredEntity{.is_hidden = true}));
    }
    return entity;
  }

  /// `layer` is an `EntityOverride`.
  void apply(const Typed& layer, LayeredEntity& entity) {
    fields_.apply(layer, *definition_, entity);
    for (const Typed& child : layer["Children"].items()) {
      const Span key = child.value()->key;
      fields_.check_name(child.key(), key);
      IdleFields{definition_, &diagnostics_}.warn(child, "Name", "on a child",
                                                  "a child is named by its key");
      LayeredEntity& added = add_entity(child);
      if (const LayeredEntity* first = entity.find(&LayeredEntity::children, child.key())) {
        Diagnostic& error = diagnostics_.report(
            Code::duplicate_key, key, "the prefab has a child {} here already", quote(child.key()));
        error.related.push_back({first->key, "defined here"});
        error.help = "rename this one, or change the prefab's under `Overrides`";
      } else {
        entity.children.emplace(child.key(), &added);
      }
    }
  }

  /// Whether `prefab` has the entity that `change` is for. Reports it if it is known not to.
  bool has_path(const LayeredPrefab& prefab, const Typed& link, const Typed& change) {
    const std::string_view path = change.key();
    const LayeredEntity* at = prefab.root;
    for (std::size_t begin = 0, end = 0; begin <= path.size(); begin = end + 1) {
      end = std::min(path.find('/', begin), path.size());
      const std::string_view name = path.substr(begin, end - begin);
      const LayeredEntity* child = at->find(&LayeredEntity::children, name);
      if (child == nullptr && !at->is_hidden) {
        Diagnostic& error =
            diagnostics_.report(Code::unknown_entity, change.value()->key, "{} has no entity {}",
                                quote(link.text()), quote(path.substr(0, end)));
        error.related.push_back({at->key, "it was looked for below this"});
        if (begin == 0 && (name.empty() || name == "." || name == prefab.root_name)) {
          error.help = "a path starts below the root; write the root's fields beside `Prefab`";
        } else {
          suggest_step(error, path, name, *at);
        }
      }
      if (child == nullptr) {
        return false;
      }
      at = child;
    }
    return true;
  }

  /// `name` is the part of `path` that `parent` lacks.
  void suggest_step(Diagnostic& error, std::string_view path, std::string_view name,
                    const LayeredEntity& parent) {
    const auto meant = suggest(error, name, fields_.candidates(parent, &LayeredEntity::children));
    if (meant && name.size() < path.size()) {
      const std::string whole = std::string(path).replace(
          static_cast<std::size_t>(name.data() - path.data()), name.size(), *meant);
      error.help = fmt::format("did you mean {}?", quote(whole));
      error.fix.reset();
    }
  }

  /// The layer of `instance` for the entity at `path`, which is there.
  LayeredEntity& own_layer(LayeredEntity& instance, std::string_view path) {
    LayeredEntity* at = &instance;
    for (std::size_t begin = 0, end = 0; begin <= path.size(); begin = end + 1) {
      end = std::min(path.find('/', begin), path.size());
      const std::string_view name = path.substr(begin, end - begin);
      LayeredEntity*& child = at->children[name];
      if (child == nullptr) {
        child = &layer_over(*at->under->find(&LayeredEntity::children, name));
      }
      at = child;
    }
    return *at;
  }

  const Facts& facts_;
  Diagnostics& diagnostics_;
  Findings& findings_;
  Arena arena_;
  EntityFields fields_;
  std::deque<LayeredEntity> entities_;
  std::unordered_map<const SourceDefinition*, LayeredPrefab> prefabs_;
  const SourceDefinition* definition_ = nullptr;  ///< The one that is being laid.
  LayeredPrefab laid_;                            ///< What is known of it so far.
};

}  // namespace

void check_prefabs(const Facts& facts, Diagnostics& diagnostics, Findings& findings) {
  Layering layering(facts, diagnostics, findings);
  for (const SourceDefinition* definition : facts.sound()) {
    layering.lay(*definition);
  }
}

}  // namespace kiln
