#include "types/defaults.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "types/completeness.h"
#include "types/value_reader.h"

namespace kiln {
namespace {

/// The default of a field that states none. Null if its type or range allows none.
const Value* natural_default(const Member& field, bool for_fallback, Arena& arena) {
  const bool zero_fits = field.range.least() <= 0 && field.range.max >= 0;
  const NamedType* named = field.type.named;
  switch (field.type.kind()) {
    case Kind::boolean:
    case Kind::int32:
    case Kind::uint32:
    case Kind::int64:
    case Kind::flags:
    case Kind::blob:
      return zero_fits ? arena.make(Value{std::int64_t{0}}) : nullptr;
    case Kind::real:
    case Kind::duration:
    case Kind::vector2:
    case Kind::vector3:
    case Kind::vector4:
      return zero_fits ? arena.make(Value{Floats{}}) : nullptr;
    case Kind::color:
      return arena.make(Value{Floats{1, 1, 1, 1}});
    case Kind::enumeration:
      // The fallback stays with the value that was first when the enum was locked.
      return arena.make(Value{std::int64_t{for_fallback ? 0 : named->members.front().place}});
    case Kind::text:
      return arena.make(Value{std::string_view()});
    case Kind::optional:
      return arena.make(Value{});
    case Kind::list:
      return arena.make(Value{Values()});
    case Kind::map:
      return arena.make(Value{std::span<const MapEntry>()});
    case Kind::record:
      return arena.make(Value{Values(arena.make_array<const Value*>(named->fields.size()))});
    default:
      return nullptr;
  }
}

bool lacks_required(const NamedType& type) {
  return std::any_of(type.fields.begin(), type.fields.end(),
                     [](const Member* field) { return field->required; });
}

/// Finds records whose defaults would never end, or double in size with each record that they hold.
class DefaultsMeter {
 public:
  explicit DefaultsMeter(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void measure(const NamedType& type) {
    const auto [entry, is_new] = extents_.try_emplace(&type);
    if (!is_new) {
      return;
    }
    Extent& extent = entry->second;
    ++open_count_;
    for (const Member* field : type.fields) {
      extent.values += std::max(values_in(field->default_value, *field, extent),
                                values_in(field->fallback_value, *field, extent));
      if (extent.values > max_values || extent.depth > max_depth) {
        diagnostics_
            .report(Code::limit_exceeded, field->span,
                    "with {}, the defaults of `{}` hold more than {} values, or records {} deep",
                    quote(field->name), type.name, max_values, max_depth)
            .help = "make the field `Optional` or a `List`, with no default";
        extent = {};  // What holds this type is not at fault too.
        break;
      }
    }
    --open_count_;
    extent.is_open = false;
  }

 private:
  static constexpr std::size_t max_values = 100'000;
  static constexpr std::size_t max_depth = 16;

  struct Extent {
    std::size_t values = 0;
    std::size_t depth = 0;
    bool is_open = true;
  };

  std::size_t values_in(const Value* value, const Member& field, Extent& owner) {
    std::size_t values = 0;
    if (value != nullptr) {
      walk(*value, field.type, [&](const Visit& visit) {
        const Extent held =
            visit.type.kind() == Kind::record ? follow(field, *visit.type.named) : Extent();
        values += 1 + held.values;
        owner.depth = std::max(owner.depth, held.depth);
      });
    }
    return values;
  }

  /// What a record of the type `held` adds to its owner.
  Extent follow(const Member& field, const NamedType& held) {
    if (const auto known = extents_.find(&held); known != extents_.end() && known->second.is_open) {
      diagnostics_
          .report(Code::invalid_schema, field.span, "through {}, every `{}` would hold another",
                  quote(field.name), held.name)
          .help = "make the field `Optional` or a `List`, with no default";
      return {};
    }
    if (open_count_ > max_depth) {
      return {.depth = open_count_};
    }
    measure(held);
    const Extent& extent = extents_[&held];
    return {extent.values, extent.depth + 1};
  }

  Diagnostics& diagnostics_;
  std::unordered_map<const NamedType*, Extent> extents_;
  std::size_t open_count_ = 0;
};

void read_field_default(Member& field, const Schema& schema, Arena& arena,
                        Diagnostics& diagnostics) {
  const auto read = [&](const Node* node, const Range& range, bool for_fallback) {
    return node != nullptr ? ValueReader(arena, diagnostics, &schema)
                                 .read(*node, {field.name, field.type, range}, nullptr)
                           : natural_default(field, for_fallback, arena);
  };
  field.default_value = field.required ? nullptr : read(field.default_node, field.range, false);
  field.required = field.default_value == nullptr;
  if (!field.required) {
    field.fallback_value = read(field.fallback_node, {.is_seconds = field.range.is_seconds}, true);
  }
}

bool default_fits(const Member& field, const Range& range, const Schema& schema, Arena& arena) {
  if (field.default_node == nullptr) {
    return natural_default({.type = field.type, .range = range}, false, arena) != nullptr;
  }
  Diagnostics found;
  ValueReader(arena, found, &schema)
      .read(*field.default_node, {field.name, field.type, range}, nullptr);
  return !found.has_errors();
}

/// The members that inherit the range of `holder`, but for those of the types that were `seen`.
std::vector<const Member*> heirs_of(const Member& holder,
                                    std::unordered_set<const NamedType*>& seen) {
  std::vector<const Member*> heirs;
  for (std::vector<TypeRef> open{holder.type}; !open.empty();) {
    const TypeRef held = open.back().leaf();
    open.pop_back();
    if (held.named == nullptr || held.kind() == Kind::link || !seen.insert(held.named).second) {
      continue;
    }
    for (const NamedType* level = held.named; level != nullptr; level = level->base) {
      for (const Member& member : level->members) {
        if (member.inherits_range) {
          heirs.push_back(&member);
          open.push_back(member.type);
        }
      }
    }
  }
  return heirs;
}

/// Checks the defaults of the fields that inherit a range from one of `holders`. A type is checked
/// only against the first of them that reaches it.
void check_heirs(std::span<const Member* const> holders, const Schema& schema, Arena& arena,
                 Diagnostics& diagnostics) {
  std::unordered_set<const NamedType*> seen;
  for (const Member* holder : holders) {
    for (const Member* heir : heirs_of(*holder, seen)) {
      if (heir->default_value != nullptr && !default_fits(*heir, holder->range, schema, arena)) {
        Diagnostic& error = diagnostics.report(
            Code::invalid_schema, holder->span,
            "{} must be {}, but the default of {}, which inherits that range, is not",
            quote(holder->name), holder->range.describe(), quote(heir->name));
        error.related.push_back({heir->span, "it is declared here"});
        error.help = "give it a `Default` within the range, or make it `Required`";
      }
    }
  }
}

/// A default that fits the highest minimum and the lowest maximum fits every range that it
/// inherits.
void check_inherited_ranges(const std::deque<NamedType>& types, const Schema& schema, Arena& arena,
                            Diagnostics& diagnostics) {
  std::vector<const Member*> holders;
  for (const NamedType& type : types) {
    for (const Member& member : type.members) {
      if (member.type.named != nullptr && !member.range.describe().empty()) {
        holders.push_back(&member);
      }
    }
  }
  std::ranges::stable_sort(holders, std::greater(),
                           [](const Member* each) { return each->range.least(); });
  check_heirs(holders, schema, arena, diagnostics);
  if (!diagnostics.has_errors()) {
    std::ranges::stable_sort(holders, {}, [](const Member* each) { return each->range.max; });
    check_heirs(holders, schema, arena, diagnostics);
  }
}

}  // namespace

void read_defaults(std::deque<NamedType>& types, const Schema& schema, Arena& arena,
                   Diagnostics& diagnostics) {
  std::vector<Member*> fields;
  for (NamedType& type : types) {
    for (Member& field :
         std::span(type.members).first(type.kind == Kind::record ? type.members.size() : 0)) {
      read_field_default(field, schema, arena, diagnostics);
      fields.push_back(&field);
    }
  }
  DefaultsMeter meter(diagnostics);
  for (const NamedType& type : types) {
    meter.measure(type);
  }
  // A record with a required field has no natural default, nor then has a record that holds it.
  for (bool changed = !diagnostics.has_errors(); std::exchange(changed, false);) {
    for (Member* field : fields) {
      if (!field->required && field->default_node == nullptr &&
          field->type.kind() == Kind::record && lacks_required(*field->type.named)) {
        field->required = changed = true;
        field->default_value = field->fallback_value = nullptr;
      }
    }
  }
  for (const Member* field : fields) {
    if (field->is_late && (field->required || field->baked)) {
      diagnostics
          .report(Code::invalid_schema, field->span,
                  "the new field {} is required, but existing packs lack it", quote(field->name))
          .help = "give it a `Default`, or make it `Optional`";
    }
    if (field->default_node != nullptr) {
      walk(*field->default_value, field->type,
           [&](const Visit& visit) { check_complete(visit, field->name, diagnostics); });
    }
  }
  if (!diagnostics.has_errors()) {
    check_inherited_ranges(types, schema, arena, diagnostics);
  }
}

}  // namespace kiln
