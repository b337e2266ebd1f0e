#include "check/inheritance.h"

#include <unordered_map>

#include "check/loop.h"
#include "diagnostics/suggestion.h"
#include "types/leaf_reader.h"
#include "types/value_reader.h"

namespace kiln {
namespace {

class Inheritance {
 public:
  Inheritance(std::span<SourceDefinition> all, const Definitions& definitions, const Schema& schema,
              Diagnostics& diagnostics)
      : all_(all),
        definitions_(definitions),
        schema_(schema),
        diagnostics_(diagnostics),
        generation_(all.size(), unvisited) {}

  std::vector<Generation> resolve() {
    std::vector<SourceDefinition*> chain;
    for (SourceDefinition& start : all_) {
      // Climbs to an ancestor that is settled, then settles the chain from the top down.
      chain.clear();
      for (SourceDefinition* at = &start; at != nullptr && generation_[at->index] == unvisited;) {
        generation_[at->index] = climbing;
        chain.push_back(at);
        at = find_parent(*at, chain);
      }
      std::for_each(chain.rbegin(), chain.rend(), [&](SourceDefinition* each) { settle(*each); });
    }
    return std::move(generations_);
  }

 private:
  static constexpr std::size_t unvisited = SIZE_MAX;
  static constexpr std::size_t climbing = SIZE_MAX - 1;

  /// The value of a key that is not a field. Null if it is unwritten, or wrong.
  std::optional<Value> read_key(SourceDefinition& definition, std::string_view key, Kind kind) {
    const Node* node = definition.body->find(key);
    if (node == nullptr) {
      return std::nullopt;
    }
    Value value = read_leaf(*node, {key, {{kind}}}, scratch_, diagnostics_);
    if (!value.broken && node->is_blank()) {
      report_wrong_form(*node, {key, {{kind}}}, diagnostics_);
      value.broken = true;
    }
    definition.broken |= value.broken;
    return value.broken ? std::nullopt : std::optional(value);
  }

  SourceDefinition* find_parent(SourceDefinition& child, std::span<SourceDefinition*> chain) {
    const std::optional<Value> name = read_key(child, "Extends", Kind::text);
    if (!name) {
      return nullptr;
    }
    const SourceDefinition* parent = definitions_.find(name->text());
    if (parent == nullptr) {
      report_missing_parent(child, *name);
    } else if (generation_[parent->index] == climbing) {
      std::vector<LoopStep> steps;
      for (auto at = std::find(chain.begin(), chain.end(), parent); at != chain.end(); ++at) {
        steps.push_back({(*at)->id, (*at)->body->find("Extends")->span});
      }
      report_loop(std::move(steps), "extends", diagnostics_);
    } else {
      child.parent = parent;
      return &all_[parent->index];
    }
    child.broken = true;
    return nullptr;
  }

  /// A parent that is missing is one mistake, however many children it has.
  void report_missing_parent(const SourceDefinition& child, const Value& name) {
    std::vector<Diagnostic>& all = diagnostics_.all();
    if (const auto known = missing_parents_.find(name.text()); known != missing_parents_.end()) {
      all[known->second].related.push_back(
          {name.span, fmt::format("{} extends it too", quote(child.id))});
      return;
    }
    const std::size_t index = all.size();
    definitions_.report_unknown(name.text(), name.span, nullptr, diagnostics_);
    if (all.size() > index) {
      missing_parents_.emplace(name.text(), index);
    }
  }

  void settle(SourceDefinition& definition) {
    const std::optional<Value> is_abstract = read_key(definition, "Abstract", Kind::boolean);
    definition.is_abstract = is_abstract && is_abstract->integer() != 0;
    definition.type = find_type(definition);
    const SourceDefinition* parent = definition.parent;
    if (parent != nullptr && !fits_parent(definition)) {
      definition.parent = parent = nullptr;
      definition.broken = true;
    }
    const std::size_t generation = parent != nullptr ? generation_[parent->index] + 1 : 0;
    generation_[definition.index] = generation;
    if (definition.type != nullptr && definition.type->is_abstract && !definition.is_abstract) {
      report_abstract(definition);
      definition.type = nullptr;
    }
    if (definition.type == nullptr) {
      definition.broken = true;
      return;
    }
    generations_.resize(std::max(generations_.size(), generation + 1));
    generations_[generation].push_back(&definition);
  }

  const NamedType* find_type(SourceDefinition& definition) {
    const Node& body = *definition.body;
    if (body.find("Type") == nullptr) {
      if (body.find("Extends") == nullptr) {
        report_untyped(definition);
      }
      return definition.parent != nullptr ? definition.parent->type : nullptr;
    }
    const std::optional<Value> name = read_key(definition, "Type", Kind::text);
    const NamedType* type = name ? schema_.find(name->text()) : nullptr;
    if (name && (type == nullptr || !type->is_definition)) {
      report_unknown_type(*name, type != nullptr);
      return nullptr;
    }
    return type;
  }

  bool fits_parent(const SourceDefinition& child) {
    const SourceDefinition& parent = *child.parent;
    if (child.type == nullptr || parent.type == nullptr) {
      return false;
    }
    if (!child.type->is_a(*parent.type)) {
      Diagnostic& error = diagnostics_.report(
          Code::wrong_link_type, child.body->find("Extends")->span,
          "{} is a `{}`, so it cannot extend {}, which is a `{}`", quote(child.id),
          child.type->name, quote(parent.id), parent.type->name);
      error.related.push_back({parent.key->span, "defined here"});
      error.help = "a child has its parent's type, or one that extends it";
    }
    return child.type->is_a(*parent.type);
  }

  std::vector<std::string_view> concrete_types(const NamedType* base) const {
    std::vector<std::string_view> names;
    for (const NamedType* type : schema_.visible_types()) {
      if (type->is_definition && !type->is_abstract && (base == nullptr || type->is_a(*base))) {
        names.push_back(type->name);
      }
    }
    return names;
  }

  void report_unknown_type(const Value& name, bool is_part) {
    Diagnostic& error = diagnostics_.add(
        Code::unknown_type, name.span,
        is_part ? fmt::format("a {} is part of a definition, not a type of one", quote(name.text()))
                : fmt::format("there is no type {}", quote(name.text())));
    const std::vector<std::string_view> names = concrete_types(nullptr);
    const std::optional<Suggestion> prefixed =
        nearest("GameData" + std::string(name.text()), names);
    const NamedType* exact = schema_.find("GameData" + std::string(name.text()));
    if (!suggest(error, name.text(), names) &&
        (exact != nullptr || (prefixed && prefixed->certain))) {
      error.help =
          fmt::format("did you mean `{}`?", exact != nullptr ? exact->name : prefixed->name);
    }
    if (error.help.empty()) {
      error.help = is_part
                       ? "only a record that its schema gives `Definition: true` can have an id"
                       : "`kiln schema --pages DIR` describes every type; the game's own are in "
                         "the `Schemas` of kiln.yaml";
    }
  }

  void report_abstract(const SourceDefinition& definition) {
    const Node* type = definition.body->find("Type");
    // A misspelt `Abstract` would make a template look like this.
    if (report_misspelt_key(definition, {"Abstract", "Type"}) || definition.broken) {
      return;
    }
    diagnostics_
        .report(Code::abstract_type, (type != nullptr ? type : definition.key)->span,
                "{} cannot be a `{}`, which is abstract", quote(definition.id),
                definition.type->name)
        .help = "give it the `Type` " + quote_all(concrete_types(definition.type));
  }

  bool report_misspelt_key(const SourceDefinition& definition,
                           const std::vector<std::string_view>& meant) {
    for (const Pair& pair : definition.body->pairs) {
      const std::string_view key = pair.key->text;
      const std::string_view before_colon = key.substr(0, key.find(':'));
      const bool lacks_space =
          key != before_colon && std::find(meant.begin(), meant.end(), before_colon) != meant.end();
      if (lacks_space || nearest(key, meant)) {
        Diagnostic& error = diagnostics_.report(Code::unknown_field, pair.key->span,
                                                "a definition has no key {}", quote(key));
        if (!hint_at_accidental_key(error, pair)) {
          suggest(error, key, meant);
        }
        return true;
      }
    }
    return false;
  }

  void report_untyped(const SourceDefinition& definition) {
    if (!definition.body->is_mapping()) {
      diagnostics_
          .report(Code::missing_type, definition.key->span,
                  "{} must be a definition, with a `Type` and fields, but is {}",
                  quote(definition.id), describe(*definition.body))
          .help = "a key at the start of a line is an id: indent the fields that belong to it";
    } else if (!report_misspelt_key(definition, {"Type", "Extends"})) {
      diagnostics_
          .report(Code::missing_type, definition.key->span, "{} has no `Type`",
                  quote(definition.id))
          .help = definition.id == "Types"
                      ? "if this file is a schema, list it under `Schemas` in kiln.yaml"
                      : "add a `Type`, such as `GameDataParticle`, or `Extends` with another id";
    }
  }

  std::span<SourceDefinition> all_;
  const Definitions& definitions_;
  const Schema& schema_;
  Diagnostics& diagnostics_;
  Arena scratch_;
  std::unordered_map<std::string_view, std::size_t> missing_parents_;
  std::vector<std::size_t> generation_;
  std::vector<Generation> generations_;
};

}  // namespace

std::vector<Generation> resolve_inheritance(std::span<SourceDefinition> all,
                                            const Definitions& definitions, const Schema& schema,
                                            Diagnostics& diagnostics) {
  return Inheritance(all, definitions, schema, diagnostics).resolve();
}

}  // namespace kiln
