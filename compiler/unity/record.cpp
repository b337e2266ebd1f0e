#include "unity/record.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "check/builtin_schema.h"
#include "types/scalars.h"
#include "unity/gradients.h"

namespace kiln::unity {
namespace {

bool is_whole(const Member& field) {
  const Kind kind = field.type.leaf().kind();
  return kind == Kind::int32 || kind == Kind::uint32;
}

/// The field's default, as an import would spell it.
std::string default_spelling(const Member& field) {
  if (field.default_node != nullptr) {
    return is_whole(field) ? std::to_string(parse_integer(field.default_node->text).value_or(0))
                           : to_flow_text(*field.default_node);
  }
  switch (field.type.kind()) {
    case Kind::boolean:
      return "false";
    case Kind::duration:
      return "0";
    case Kind::vector3:
      return "[0, 0, 0]";
    case Kind::color:
      return "\"#ffffff\"";
    case Kind::text:
      return "\"\"";
    case Kind::list:
    case Kind::flags:
      return "[]";
    case Kind::map:
    case Kind::record:
      return "{}";
    default:
      return "";
  }
}

/// The numbers that a field can be written with.
std::pair<double, double> limits_of(const Member& field) {
  const bool is_unsigned = field.type.leaf().kind() == Kind::uint32;
  const double least = field.range.min + (field.range.excludes_min ? 1e-6 : 0);
  return {std::max(least, is_unsigned ? 0 : -1e9),
          std::min(field.range.max, is_unsigned ? UINT32_MAX : 1e9)};
}

/// Brings `value` into the field's range. A key that was dragged just past it needs no warning.
Varying within_range(const Varying& value, const Member& field, const Property& origin) {
  const auto [least, most] = limits_of(field);
  const double slack = 0.01 * (value.most() - value.least()) + 1e-6;
  if (value.least() < least - slack || value.most() > most + slack) {
    const bool is_low = value.least() < least - slack;
    origin.warn(Code::not_carried_over,
                fmt::format("is {} to {}, the {} that `{}` may be", is_low ? "raised" : "lowered",
                            Yaml::number(is_low ? least : most).spelling, is_low ? "least" : "most",
                            field.name));
  }
  return value.clamped(least, most);
}

double within_range(double value, const Member& field, const Property& origin) {
  return within_range(Varying::constant(value).times(1), field, origin).most();
}

}  // namespace

Record::Record(std::string_view type, Property source)
    : type_(builtin_schema().find(type)), source_(std::move(source)) {}

Record Record::within(std::string_view field, Property source) const {
  return {member(field).type.named->name, std::move(source)};
}

const Member& Record::member(std::string_view field) const {
  const Member* found = type_->find(field);
  if (found == nullptr) {
    throw std::logic_error(fmt::format("`{}` has no field `{}`", type_->name, field));
  }
  return *found;
}

bool Record::applies(std::string_view field) const {
  return std::ranges::all_of(member(field).when, [&](const Condition& condition) {
    return applies(condition.field) &&
           std::ranges::count(condition.values, value_of(condition.field)) > 0;
  });
}

std::string Record::value_of(std::string_view field) const {
  const Yaml* written = fields_.find(field);
  return written != nullptr ? written->flow() : default_spelling(member(field));
}

void Record::set(std::string_view field, Yaml value) {
  fields_.erase(field);
  if (applies(field) && value.flow() != default_spelling(member(field))) {
    fields_.add(field, std::move(value));
  }
}

void Record::set_flag(std::string_view field, bool value) {
  set(field, Yaml::word(value ? "true" : "false"));
}

void Record::set_number(std::string_view field, double value, const Property& origin) {
  if (applies(field)) {
    value = within_range(value, member(field), origin);
    set(field, is_whole(member(field)) ? Yaml::word(std::to_string(std::llround(value)))
                                       : Yaml::number(value));
  }
}

void Record::set_vector(std::string_view field, Vector3 value, const Property& origin) {
  if (!applies(field)) {
    return;
  }
  std::vector<double> parts{value.x, value.y, value.z};
  if (member(field).type.kind() == Kind::vector2) {
    parts = {std::min(value.x, value.y), std::max(value.x, value.y)};  // All of them are ranges.
  }
  for (double& part : parts) {
    // Less than a millionth is what rotating by a right angle leaves of a zero.
    part = within_range(std::abs(part) < 1e-6 ? 0 : part, member(field), origin);
  }
  set(field, Yaml::numbers(parts));
}

void Record::set_varying(std::string_view field, const Varying& value, const Property& origin) {
  if (applies(field)) {
    const Varying fitted = within_range(value, member(field), origin);
    set(field, member(field).type.leaf().kind() == Kind::curve ? spell_curve(fitted.high)
                                                               : spell_varying(fitted));
  }
}

void Record::copy(std::string_view field, const Property& from, double factor) {
  if (!from || !applies(field)) {
    return;
  }
  const TypeRef type = member(field).type.leaf();
  const double usual = parse_number(default_spelling(member(field))).value_or(0) / factor;
  switch (type.kind()) {
    case Kind::boolean:
      return set_flag(field, from.is_on(value_of(field) == "true"));
    case Kind::vector2:
    case Kind::vector3:
      return set_vector(field, from.vector(), from);
    case Kind::int32:
    case Kind::uint32:
    case Kind::real:
    case Kind::duration:
      return set_number(field, from.number(usual) * factor, from);
    default:
      return type.named != nullptr && type.named->name == "ParticleColor"
                 ? set(field, spell_varying_color(from))
                 : set_varying(field, read_varying(from, usual).times(factor), from);
  }
}

void Record::copy(std::initializer_list<Renaming> renamings) {
  for (const auto& [field, key] : renamings) {
    copy(field, source_[key]);
  }
}

void Record::copy_choice(std::string_view field, const Property& from,
                         std::initializer_list<std::string_view> names) {
  if (!from || !applies(field)) {
    return;
  }
  if (const auto index = static_cast<std::size_t>(from.integer()); index < names.size()) {
    set(field, Yaml::word(names.begin()[index]));
  } else {
    from.drop(fmt::format("Kiln has nothing like its choice {}, so `{}` is `{}`", from.integer(),
                          field, value_of(field)));
  }
}

void Record::expect(std::string_view key, double neutral, std::string_view reason) const {
  if (source_[key].number(neutral) != neutral) {
    source_[key].drop(reason);
  }
}

Yaml Record::yaml() const {
  Yaml ordered = Yaml::mapping();
  if (type_->is_definition) {
    ordered.add("Type", Yaml::word(type_->name));
  }
  for (const Member* field : type_->fields) {
    if (const Yaml* value = fields_.find(field->name)) {
      ordered.items.push_back(*value);
    }
  }
  return ordered;
}

}  // namespace kiln::unity
