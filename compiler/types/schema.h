// The types that content is checked against, as read from schema files. docs/schemas.md describes
// the language.
#pragma once

#include <deque>
#include <limits>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "diagnostics/diagnostic.h"
#include "kiln/layout.h"
#include "source/arena.h"
#include "source/node.h"
#include "types/value.h"

namespace kiln {

using layout::Kind;

struct NamedType;

/// The type of a value, such as `List<Link<GameDataActor>>`.
struct TypeRef {
  layout::Shape shape{};
  const NamedType* named = nullptr;  ///< The declared type at the end of `shape`, if any.

  Kind kind() const { return shape[0]; }
  bool is_container() const {
    return kind() == Kind::optional || kind() == Kind::list || kind() == Kind::map;
  }
  /// What an optional, list or map holds.
  TypeRef inner() const { return {{shape[1], shape[2], shape[3]}, named}; }
  TypeRef without_optional() const { return kind() == Kind::optional ? inner() : *this; }
  /// What is left inside all containers.
  TypeRef leaf() const { return is_container() ? inner().leaf() : *this; }
  /// As a schema spells it.
  std::string spelling() const;
};

/// What the numbers within a value may be.
struct Range {
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();
  bool excludes_min = false;
  bool is_seconds = false;  ///< They may be written as durations.

  /// The least number that is allowed: `min`, or the float above it.
  double least() const;
  /// "at least 0", "from 0 to 1"; empty if there is no bound.
  std::string describe() const;
};

/// A field has an effect only while the field `field` has one of `values`.
struct Condition {
  std::string_view field;
  std::vector<std::string_view> values;
};

/// A record's field, a union's case, or a value of an enum or flags.
struct Member {
  std::string_view name;
  std::string_view doc;
  std::string_view unit;
  Span span;
  TypeRef type;
  Range range;
  std::uint32_t place = 0;  ///< The offset in its block, or the number that is stored.
  std::uint32_t index = 0;  ///< Among all of a record's fields, or else among the members.

  const Node* default_node = nullptr;
  const Node* fallback_node = nullptr;
  const Value* default_value = nullptr;   ///< Null if it is required.
  const Value* fallback_value = nullptr;  ///< What older packs read as. Null if it is required.
  std::string_view not_above;
  std::vector<Condition> when;
  const Node* short_form = nullptr;  ///< A vector's `Short`: part names, and numbers for the rest.
  /// The base of the self-describing types against which its value, or each entry, is checked.
  const NamedType* checked_as = nullptr;
  std::string_view named_by;  ///< The field that names that type. Without one, each key does.

  bool required = false;
  bool inherits_range = false;
  bool contains = false;
  bool baked = false;
  bool dumped = true;
  bool is_inline = false;
  bool is_layered = false;  ///< Its entries may be partial, since others lie under them.
  bool is_late = false;     ///< The lock pins its type, but not yet this member.
};

enum class Exposure : std::uint8_t { none, internal, published };

struct SchemaFile {
  SourceFile source;
  bool builtin = false;
  Exposure views = Exposure::published;
  Exposure drafts = Exposure::none;
  const Node* root = nullptr;
  std::vector<const NamedType*> types;

  /// `actors` for `schema/actors.yaml`.
  std::string_view stem() const;
};

struct NamedType {
  Kind kind = Kind::record;  ///< A record, choice, enumeration or flags.
  std::string_view name;
  std::string_view doc;
  Span span;
  const SchemaFile* file = nullptr;
  std::uint32_t id = 0;
  std::vector<Member> members;  ///< Its own, in the schema's order.

  const NamedType* base = nullptr;
  std::vector<const Member*> fields;  ///< The base's, then its own.
  std::vector<const Member*> stored;  ///< Its own, in order of place.
  std::uint32_t block_size = 4;
  /// Fields or numbers that the lock still reserves, though the schema has dropped them.
  std::vector<Pair> retired;
  const Member* main = nullptr;
  const Member* switch_field = nullptr;
  std::span<const Pair> refused;
  bool is_definition = false;
  bool is_abstract = false;
  bool is_any = false;      ///< It is `GameData`, which every definition counts as.
  bool is_literal = false;  ///< A union whose inline cases are told apart by how a value looks.
  bool is_self_describing = false;  ///< Its values are packed as properties, so it has no layout.

  TypeRef ref() const { return {{kind}, this}; }
  bool is_a(const NamedType& other) const {
    return this == &other || (other.is_any && is_definition) ||
           (base != nullptr && base->is_a(other));
  }
  /// Whether it is Kiln's own type of that name, and not a game's that hides it.
  bool is_builtin(std::string_view type_name) const { return name == type_name && file->builtin; }
  /// Whether it is that built-in type, or extends it.
  bool is_a(std::string_view builtin_name) const {
    return is_builtin(builtin_name) || (base != nullptr && base->is_a(builtin_name));
  }
  /// How many bases it has.
  int depth() const { return base != nullptr ? base->depth() + 1 : 0; }
  /// A field, inherited or not, or else a case or value. Null if there is none.
  const Member* find(std::string_view member_name) const;
  /// The member whose `place` is `number`. Null if there is none.
  const Member* find_number(std::uint32_t number) const;
  /// The names that content may write.
  std::vector<std::string_view> member_names() const;
};

/// A set of types. It may build on another, as a game's does on Kiln's. Its types then hide the
/// other's of the same name, so that Kiln can gain a type without breaking any game.
class Schema {
 public:
  /// Reads `files`, and lays the types out as `lock` says; its text may be empty. After an error
  /// the schema must not be used. `parent`, if there is one, must outlive it.
  Schema(const Schema* parent, std::vector<SourceFile> files, SourceFile lock,
         Diagnostics& diagnostics);
  Schema(const Schema&) = delete;
  Schema& operator=(const Schema&) = delete;

  /// Null if neither this schema nor its parent has it.
  const NamedType* find(std::string_view name) const;
  /// Kiln's own type of that name, hidden or not. There must be one.
  const NamedType& builtin(std::string_view name) const;
  bool hides(const NamedType& type) const { return find(type.name) != &type; }
  const NamedType* find_id(std::uint32_t id) const;
  /// The parent's types, then its own.
  std::vector<const NamedType*> all_types() const;
  /// Those that are not hidden.
  std::vector<const NamedType*> visible_types() const;
  /// The visible types that extend `base` and are not abstract.
  std::vector<const NamedType*> concrete_types(const NamedType& base) const;
  /// Its own files.
  const std::deque<SchemaFile>& files() const { return files_; }
  const SourceFile& lock() const { return lock_; }

 private:
  const Schema* parent_;
  Arena arena_;
  SourceFile lock_;
  std::deque<SchemaFile> files_;
  std::deque<NamedType> types_;
  std::unordered_map<std::string_view, const NamedType*> by_name_;
};

/// The names of the types that need no declaration, such as `Float`.
struct Primitive {
  std::string_view name;
  Kind kind;
};
std::span<const Primitive> primitives();

}  // namespace kiln
