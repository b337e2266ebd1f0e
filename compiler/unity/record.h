// A record of Kiln's schema that is being filled from one of Unity's. The schema says how each
// field is read, what its range is, and when it need not be written.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

#include "types/schema.h"
#include "unity/curves.h"

namespace kiln::unity {

/// A field is left out if it has its default, or has no effect. So a field that decides whether
/// others have an effect is set before them.
class Record {
 public:
  /// `type` is built in. `source` is what `copy` and its kin take keys from.
  Record(std::string_view type, Property source);
  /// A record of the type of `field`, or of its items.
  Record within(std::string_view field, Property source) const;

  const Property& source() const { return source_; }
  Property operator[](std::string_view key) const { return source_[key]; }
  /// Whether `field` would have an effect.
  bool applies(std::string_view field) const;
  /// What `field` is now, as it would be spelled.
  std::string value_of(std::string_view field) const;

  void set(std::string_view field, Yaml value);
  void set_flag(std::string_view field, bool value);
  /// These bring the value into the field's range, and tell `origin` if that changes it.
  void set_number(std::string_view field, double value, const Property& origin);
  void set_vector(std::string_view field, Vector3 value, const Property& origin);
  void set_varying(std::string_view field, const Varying& value, const Property& origin);

  /// Reads `from` as the field's type requires. If it is absent, the field keeps its default.
  void copy(std::string_view field, const Property& from, double factor = 1);
  struct Renaming {
    std::string_view field;
    std::string_view key;
  };
  void copy(std::initializer_list<Renaming> renamings);
  /// `names` are ours, in the order of Unity's numbers.
  void copy_choice(std::string_view field, const Property& from,
                   std::initializer_list<std::string_view> names);
  /// For a setting that Kiln lacks: warns unless it is absent or `neutral`.
  void expect(std::string_view key, double neutral, std::string_view reason) const;

  /// The fields that are set, in the schema's order.
  Yaml yaml() const;

 private:
  const Member& member(std::string_view field) const;

  const NamedType* type_;
  Property source_;
  Yaml fields_ = Yaml::mapping();
};

}  // namespace kiln::unity
