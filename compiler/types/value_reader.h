// Reads a node as a value of some type, over the value that it inherits: records and maps merge by
// key, and anything else replaces. `$append`, `$remove` and `$reset` say otherwise.
#pragma once

#include "types/leaf_reader.h"
#include "types/schema.h"

namespace kiln {

/// Never returns null: after an error the value is broken, and the rest is still read.
class ValueReader {
 public:
  /// Self-describing types are looked up in `schema`.
  ValueReader(Arena& arena, Diagnostics& diagnostics, const Schema* schema = nullptr)
      : arena_(arena), diagnostics_(diagnostics), schema_(schema) {}

  /// `inherited` may be null.
  Value* read(const Node& node, const Expected& expected, const Value* inherited);

  /// A record whose keys `reserved` the caller reads. `inherited` may be of a base of `type`.
  Value* read_record(const Node& node, const NamedType& type, const Value* inherited,
                     std::span<const std::string_view> reserved);

 private:
  Value read_unwrapped(const Node& node, const Expected& expected, const Value* inherited);
  Value read_list(const Node& node, const Expected& expected, const Value* inherited);
  /// With `checked_as`, each key names a type that extends it.
  Value read_map(const Node& node, const Expected& expected, const Value* inherited,
                 const NamedType* checked_as = nullptr);
  Value read_fields(const Node& node, const Expected& expected, const Value* inherited,
                    std::span<const std::string_view> reserved = {});
  const Value* read_field(Pair pair, const Member& field, const Expected& record,
                          const Value* inherited);
  void report_unknown_field(Pair pair, const NamedType& type,
                            std::span<const std::string_view> reserved);

  Value read_choice(const Node& node, const Expected& expected, const Value* inherited);
  Value read_case(const Node& whole, const Node* node, const Member& member, const Expected& choice,
                  const Value* inherited);
  Value read_tagged(const Node& node, const Expected& expected, const Value* inherited);
  Value read_untagged(const Node& node, const Expected& expected, const Value* inherited);

  Value* read_checked(const Node& node, const NamedType& type, Span name, TypeRef packed,
                      const Value* inherited);
  Value* read_checked_entry(Pair pair, const NamedType& base, TypeRef packed,
                            const Value* inherited);
  /// A field with `NamedBy`, after the rest of `record`. `pair` is null if it is not written.
  const Value* read_named_field(const Pair* pair, const Member& field, const Expected& expected,
                                Value& record);

  Value wrong_form(const Node& node, const Expected& expected);
  static Value broken(const Node& node) { return {.span = node.span, .broken = true}; }

  Arena& arena_;
  Diagnostics& diagnostics_;
  const Schema* schema_;
  int depth_ = 0;
};

/// `$reset`, or `{"$reset": true}` for the formats in which all text is quoted.
bool is_directive(const Node& node, std::string_view word);

/// Whether a mapping with the key `key` could be a value of `type`.
bool takes_key(TypeRef type, std::string_view key);

/// Gives `error`, about the key of `pair`, a hint if YAML made that key out of something else.
bool hint_at_accidental_key(Diagnostic& error, Pair pair);

}  // namespace kiln
