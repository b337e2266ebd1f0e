#include "snapshot/summary.h"

#include <algorithm>

#include "inspect/differences.h"
#include "inspect/record_slots.h"
#include "pack/hash.h"

namespace kiln {
namespace {

using layout::follow;
using layout::load;

constexpr std::size_t most_fields = 300;
constexpr std::size_t longest_value = 400;

/// A value that is too long to read keeps its start, and gains the hash of the whole.
std::string shortened(std::string value) {
  if (value.size() <= longest_value) {
    return value;
  }
  std::size_t end = longest_value / 2;
  while (!starts_character(value[end])) {
    --end;
  }
  return fmt::format("{}... hash {}", value.substr(0, end),
                     spell_hash(hash_bytes(std::as_bytes(std::span(value)))));
}

bool is_compound(TypeRef type) {
  return type.leaf().kind() == Kind::record || type.leaf().kind() == Kind::choice;
}

bool is_empty_container(const std::byte* slot, TypeRef type) {
  return type.is_container() &&
         load<std::uint32_t>(type.kind() == Kind::optional ? slot : slot + 4) == 0;
}

/// Turns records into facts, with a path like `Systems.core.Bursts[0].Count` for each value.
class Flattener {
 public:
  enum class Mode : std::uint8_t {
    fields,  ///< What differs from its fallback.
    baked,   ///< All that `dump` shows, and a hash for each field that it does not.
    hidden,  ///< What such a hash is of.
  };

  Flattener(Tables& tables, Mode mode) : tables_(tables), mode_(mode) {}

  void field(const std::string& path, const Member& member, const NamedType& record,
             const std::byte* slot) {
    if (mode_ == Mode::baked && !member.dumped) {
      hidden_field(path, member, slot);
    } else if (mode_ == Mode::baked || !is_fallback(member, record, slot)) {
      value(path, slot, member.type);
    }
  }

  /// Adds at least one fact.
  void value(const std::string& path, const std::byte* slot, TypeRef type) {
    const std::size_t count = facts.size();
    const Kind kind = type.kind();
    if (kind == Kind::optional && load<std::uint32_t>(slot) != 0) {
      value(path, follow(slot), type.inner());
    } else if (kind == Kind::record) {
      for_each_field(follow(slot), *type.named, tables_, [&](const Member& member, auto* inner) {
        field(within(path, member.name), member, *type.named, inner);
      });
    } else if (kind == Kind::map || (kind == Kind::list && is_compound(type))) {
      std::size_t index = 0;
      for_each_item(slot, type, [&](std::string_view key, const std::byte* item) {
        value(kind == Kind::map ? within(path, key) : fmt::format("{}[{}]", path, index++), item,
              type.inner());
      });
    } else if (kind == Kind::choice) {
      choice(path, slot, *type.named);
    }
    if (facts.size() == count) {
      facts.push_back(
          {path, kind == Kind::record ? "{}" : shortened(one_line({slot, type, &tables_}))});
    }
  }

  std::vector<Fact> facts;

 private:
  static std::string within(const std::string& path, std::string_view name) {
    return path.empty() ? spell_name(name) : path + '.' + spell_name(name);
  }

  /// Opens a case that holds a record. Any other reads best as a whole.
  void choice(const std::string& path, const std::byte* slot, const NamedType& type) {
    const Member& held = *type.find_number(load<std::uint32_t>(slot));
    if (!held.is_inline && is_compound(held.type)) {
      value(within(path, held.name), follow(slot + 4), held.type);
    }
  }

  void hidden_field(const std::string& path, const Member& member, const std::byte* slot) {
    const Kind kind = member.type.kind();
    if (is_empty_container(slot, member.type)) {
      return;
    }
    Flattener data(tables_, Mode::hidden);
    data.value(path, slot, member.type);
    const bool is_small = !member.type.is_container() && kind != Kind::record && kind != Kind::blob;
    facts.push_back(is_small ? data.facts.front()
                             : Fact{path, "hash " + spell_hash(hash_facts(data.facts))});
  }

  bool is_fallback(const Member& member, const NamedType& record, const std::byte* slot) {
    const Kind kind = member.type.kind();
    // A baked record's text leaves its blobs out, so it may differ where that does not.
    if (member.fallback_value == nullptr || (mode_ == Mode::hidden && kind == Kind::record)) {
      return false;
    }
    const NamedType* owner = &record;
    while (owner->base != nullptr && member.index < owner->base->fields.size()) {
      owner = owner->base;
    }
    const std::byte* fallback =
        reinterpret_cast<const std::byte*>(tables_.of(*owner).fallback) + member.place;
    // Spares spelling a whole tree at each of its levels.
    if (is_empty_container(fallback, member.type)) {
      return is_empty_container(slot, member.type);
    }
    return one_line({slot, member.type, &tables_}) == one_line({fallback, member.type, &tables_});
  }

  Tables& tables_;
  Mode mode_;
};

/// Baked fields that would change a snapshot for no reason of its own definition's.
constexpr std::pair<std::string_view, std::string_view> unrecorded_fields[] = {
    // An effect's program says only what its fields do, in the layout of one release.
    {"GameDataParticle", "Format"},
    {"GameDataParticle", "Program"},
    // The default font's id has the project's name in it.
    {"GameDataActorText", "Font"},
    // A font gathers the characters of all the texts that use it.
    {"GameDataFont", "GlyphCount"},
    {"GameDataFont", "KerningCount"},
    {"GameDataFont", "Atlas"},
    {"GameDataFont", "Glyphs"},
    {"GameDataFont", "MissingGlyph"},
    {"GameDataFont", "Kerning"}};

bool is_unrecorded(const Fact& fact, const SourceDefinition& definition) {
  const std::string_view field = std::string_view(fact.key).substr(0, fact.key.find('.'));
  return field.empty() || std::ranges::any_of(unrecorded_fields, [&](const auto& each) {
           return each.second == field && definition.is_a(each.first);
         });
}

/// Puts what the font itself says, and its files, in the place of what it has gathered.
void describe_font(const SourceDefinition& font, const BakeOutcome& bake, std::vector<Fact>& fields,
                   std::vector<Fact>& baked) {
  std::erase_if(fields, [](const Fact& fact) { return fact.key == "Characters"; });
  for (const SourceDefinition* level = &font; level != nullptr; level = level->parent) {
    if (const Node* written = level->body->find("Characters")) {
      fields.push_back({"Characters", shortened(json_string(written->text))});
      break;
    }
  }
  std::uint64_t hash = 0;
  for (const BakeInput& input : bake.inputs) {
    hash += input.path.starts_with('/') ? 0 : input.fingerprint;
  }
  if (hash != 0) {
    baked.push_back({"Files", "hash " + spell_hash(hash)});
  }
}

}  // namespace

void add_summary(const SourceDefinition& definition, const Compilation& compilation, Tables& tables,
                 Snapshot& snapshot) {
  const NamedType& type = *definition.type;
  const CompiledDefinition& compiled = compilation.compiled(definition);
  Flattener fields(tables, Flattener::Mode::fields);
  Flattener baked(tables, Flattener::Mode::baked);
  for_each_field(compiled.record.data(), type, tables, [&](const Member& member, auto* slot) {
    if (member.baked) {
      baked.value("", slot, member.type);
    } else {
      fields.field(spell_name(member.name), member, type, slot);
    }
  });
  std::erase_if(baked.facts, [&](const Fact& fact) { return is_unrecorded(fact, definition); });
  if (definition.is_a("GameDataFont")) {
    describe_font(definition, *compiled.bake, fields.facts, baked.facts);
  }
  snapshot.add(titles::fields, std::move(fields.facts), most_fields);
  snapshot.add(titles::baked, std::move(baked.facts), most_fields);
}

}  // namespace kiln
