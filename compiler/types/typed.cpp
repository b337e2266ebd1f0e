#include "types/typed.h"

namespace kiln {
namespace {

struct Walker {
  const std::function<void(const Visit&)>& visit;
  /// Only in a definition: a schema's own values are walked before they are known to end.
  bool follows_defaults;

  void walk(const Value* value, TypeRef declared, const Member* member, bool switched_off) const {
    if (value == nullptr || value->is_null()) {
      return;
    }
    if (value->checked != nullptr) {
      walk(value->checked->record, value->checked->type->ref(), member, switched_off);
      return;
    }
    const TypeRef type = declared.without_optional();
    switched_off |= declared.kind() == Kind::optional && type.kind() == Kind::record &&
                    is_switched_off(*value, *type.named);
    visit({*value, type, member, switched_off});
    if (type.kind() == Kind::record) {
      // No default of Kiln's own holds a link.
      const bool with_defaults = follows_defaults && !type.named->file->builtin;
      for (const Member* field : type.named->fields) {
        const Value* written = value->items()[field->index];
        const bool by_default = written == nullptr && with_defaults && field->type.named != nullptr;
        walk(by_default ? field->default_value : written, field->type, field, switched_off);
      }
    } else if (type.kind() == Kind::choice) {
      const Member& held = type.named->members[value->held().index];
      walk(value->held().value, held.type, &held, switched_off);
    } else if (type.kind() == Kind::list) {
      for (const Value* item : value->items()) {
        walk(item, type.inner(), member, switched_off);
      }
    } else if (type.kind() == Kind::map) {
      for (const MapEntry& entry : value->entries()) {
        walk(entry.value, type.inner(), member, switched_off);
      }
    }
  }
};

}  // namespace

bool is_switched_off(const Value& record, const NamedType& type) {
  if (type.switch_field == nullptr) {
    return false;
  }
  const Value* written = record.items()[type.switch_field->index];
  const Value* on = written != nullptr ? written : type.switch_field->default_value;
  return on != nullptr && !on->is_null() && on->integer() == 0;
}

void walk(const Value& value, TypeRef type, const std::function<void(const Visit&)>& visit) {
  Walker{visit, type.kind() == Kind::record && type.named->is_definition}.walk(&value, type,
                                                                               nullptr, false);
}

Typed::Typed(const Value* value, TypeRef type) {
  const TypeRef held = type.without_optional();
  if (value != nullptr && !value->is_null() &&
      !(type.kind() == Kind::optional && held.kind() == Kind::record &&
        is_switched_off(*value, *held.named))) {
    value_ = value->checked != nullptr ? value->checked->record : value;
    type_ = value->checked != nullptr ? value->checked->type->ref() : held;
  }
}

Typed Typed::operator[](std::string_view name) const {
  if (type_.kind() == Kind::map) {
    for (const MapEntry& entry : value_->entries()) {
      if (entry.key == name) {
        return {entry.value, type_.inner()};
      }
    }
  } else if (type_.kind() == Kind::choice && held()->name == name) {
    return {value_->held().value, held()->type};
  } else if (const Member* field =
                 type_.kind() == Kind::record ? type_.named->find(name) : nullptr) {
    const Value* written = value_->items()[field->index];
    return {written != nullptr ? written : field->default_value, field->type};
  }
  return {};
}

bool Typed::has_written(std::string_view name) const {
  const Member* field = type_.kind() == Kind::record ? type_.named->find(name) : nullptr;
  return field != nullptr && value_->items()[field->index] != nullptr;
}

std::vector<Typed> Typed::items() const {
  std::vector<Typed> result;
  if (type_.kind() == Kind::list) {
    for (const Value* item : value_->items()) {
      result.emplace_back(item, type_.inner());
    }
  } else if (type_.kind() == Kind::map) {
    for (const MapEntry& entry : value_->entries()) {
      result.emplace_back(entry.value, type_.inner()).key_ = entry.key;
    }
  }
  return result;
}

const Member* Typed::held() const {
  if (type_.kind() == Kind::choice) {
    return &type_.named->members[value_->held().index];
  }
  return type_.kind() == Kind::enumeration
             ? type_.named->find_number(static_cast<std::uint32_t>(value_->integer()))
             : nullptr;
}

std::string_view Typed::text() const {
  if (const Member* member = held()) {
    return member->name;
  }
  const auto* text = value_ != nullptr ? std::get_if<std::string_view>(&value_->data) : nullptr;
  return text != nullptr ? *text : "";
}

double Typed::number() const {
  if (value_ == nullptr) {
    return 0;
  }
  if (const auto* integer = std::get_if<std::int64_t>(&value_->data)) {
    return static_cast<double>(*integer);
  }
  const auto* floats = std::get_if<Floats>(&value_->data);
  return floats != nullptr ? (*floats)[0] : 0;
}

}  // namespace kiln
