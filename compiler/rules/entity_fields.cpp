#include "rules/entity_fields.h"

#include <cmath>

#include "diagnostics/suggestion.h"
#include "rules/copies.h"
#include "types/completeness.h"

namespace kiln {
namespace {

constexpr std::size_t max_name_size = 1024;

void check_flat_transform(const Typed& layer, const IdleFields& idle) {
  const auto part = [&](std::string_view field, std::size_t index, float otherwise) {
    return layer[field] ? layer[field].value()->floats()[index] : otherwise;
  };
  if (part("Position", 2, 0) != 0) {
    idle.warn(layer, "Position", "along Z on an `Entity2D`", "write `[x, y]`");
  }
  if (part("Scale", 2, 1) != 1) {
    idle.warn(layer, "Scale", "along Z on an `Entity2D`", "write `[x, y]`");
  }
  for (const char* field : {"Rotation", "Orientation"}) {
    if (part(field, 0, 0) != 0 || part(field, 1, 0) != 0) {
      idle.warn(layer, field, "about X or Y on an `Entity2D`", "write one angle: `Rotation: 90`");
    }
  }
}

void check_null_links(const Typed& layer, Diagnostics& diagnostics) {
  for (const char* field : {"Unit", "Scope"}) {
    const Value* written = layer.value()->items()[layer.type().named->find(field)->index];
    if (written != nullptr && written->is_null()) {
      diagnostics
          .report(Code::no_effect, written->key,
                  "`{}: null` has no effect on an instance, which keeps that of its prefab", field)
          .help = "write it in a variant that `Extends` the prefab, and instance that";
    }
  }
}

/// `subject` is "an entity" or "a property". Returns whether the name is good.
bool check_path_step(std::string_view subject, std::string_view name, Span span,
                     Diagnostics& diagnostics) {
  const std::string fault =
      name.empty()                  ? "is empty"
      : name.size() > max_name_size ? fmt::format("is longer than {} bytes", max_name_size)
      : name.find('/') != std::string_view::npos || name == "." || name == ".."
          ? "would be read as a path"
          : "";
  if (!fault.empty()) {
    diagnostics.report(Code::invalid_id, span, "{} cannot be named {}, which {}", subject,
                       quote(name), fault);
  }
  return fault.empty();
}

/// Reports each `Copy` within `value`, but for `value` itself.
void check_inner_copies(const Typed& value, Diagnostics& diagnostics) {
  if (!value) {
    return;
  }
  walk(*value.value(), value.type(), [&](const Visit& visit) {
    if (is_copy(visit) && &visit.value != value["Copy"].value()) {
      diagnostics
          .report(Code::wrong_type, visit.value.span, "a `Copy` cannot lie within another value")
          .help = "make it a property or a behaviour's field by itself, or share it with `Link`";
    }
  });
}

}  // namespace

void EntityFields::check_name(std::string_view name, Span span) {
  check_path_step("an entity", name, span, diagnostics_);
}

void EntityFields::apply(const Typed& layer, const SourceDefinition& definition,
                         LayeredEntity& entity) {
  check_transform(layer, entity.kind, {&definition, &diagnostics_});
  // In a variant, a null takes back what its parent wrote.
  if (entity.under != nullptr && definition.parent == nullptr) {
    check_null_links(layer, diagnostics_);
  }
  if (entity.is_hidden) {
    return;
  }
  for (const Typed& property : layer["Properties"].items()) {
    apply_property(property, entity);
  }
  for (const Typed& behaviour : layer["Behaviours"].items()) {
    apply_behaviour(behaviour, entity);
  }
}

void EntityFields::check_transform(const Typed& layer, std::string_view kind,
                                   const IdleFields& idle) {
  for (const char* field : {"Position", "Rotation", "Orientation", "Scale"}) {
    const Typed value = layer[field];
    if (kind == "Entity") {
      idle.warn(layer, field, "on a plain `Entity`, which has no transform",
                "give it the `Kind` `Entity2D` or `Entity3D`");
    } else if (kind == "Entity3D" && value && value.value()->is_short) {
      diagnostics_
          .report(Code::wrong_type, value.span(),
                  "`{}` of an `Entity3D` must be three numbers `[x, y, z]`", field)
          .help = "this short form is for an entity with `Kind: Entity2D`";
    }
  }
  if (kind == "Entity2D") {
    check_flat_transform(layer, idle);
  }
  if (const Typed orientation = layer["Orientation"]) {
    idle.warn(layer, "Rotation", "beside `Orientation`",
              "remove one, or `$reset` an inherited one");
    const auto [x, y, z, w] = orientation.value()->floats();
    if (const float length = std::sqrt(x * x + y * y + z * z + w * w);
        std::abs(length - 1) > 0.01) {
      diagnostics_
          .report(Code::out_of_range, orientation.span(),
                  "`Orientation` must be a quaternion of length 1, but its length is {:.3g}",
                  length)
          .help = "write `Rotation` for angles in degrees";
    }
  }
}

void EntityFields::apply_property(const Typed& property, LayeredEntity& entity) {
  const Span key = property.value()->key;
  if (!check_path_step("a property", property.key(), key, diagnostics_)) {
    return;
  }
  if (property.key().find('.') != std::string_view::npos) {
    diagnostics_
        .report(Code::invalid_id, key, "a property cannot be named {}, which has a `.`",
                quote(property.key()))
        .help =
        "the game reads such a name as a behaviour's field, which is set under `Behaviours`";
    return;
  }
  check_inner_copies(property, diagnostics_);
  const Value* declared = entity.find(&LayeredEntity::properties, property.key());
  const std::string_view type = Typed(declared, property.type()).text();
  if (declared == nullptr && entity.under != nullptr) {
    Diagnostic& error =
        diagnostics_.report(Code::unknown_field, key, "the entity has no property {} to override",
                            quote(property.key()));
    error.related.push_back({entity.key, "the entity is defined here"});
    suggest(error, property.key(), candidates(entity, &LayeredEntity::properties));
  } else if (declared == nullptr || type == "None") {
    entity.properties[property.key()] = property.value();
  } else if (property.text() != "None" && !can_stand_for(property.text(), type)) {
    report_wrong_property(property, property.key(), type, diagnostics_)
        .related.push_back({declared->span, "its type is set here"});
  }
}

void EntityFields::apply_behaviour(const Typed& behaviour, LayeredEntity& entity) {
  for (const Member* field : behaviour.type().named->fields) {
    check_inner_copies(behaviour[field->name], diagnostics_);
  }
  const Value* whole = behaviour.value();
  if (const Value* under = entity.find(&LayeredEntity::behaviours, behaviour.key())) {
    const std::span<const Value*> fields = arena_.copy(whole->items());
    for (std::size_t index = 0; index < fields.size(); ++index) {
      fields[index] = fields[index] != nullptr ? fields[index] : under->items()[index];
    }
    whole = arena_.make(Value{Values(fields), whole->span, whole->key});
  }
  entity.behaviours[behaviour.key()] = whole;
  // What the layers under this one lack has been reported there.
  Diagnostics found;
  check_complete({*whole, behaviour.type(), nullptr, false}, behaviour.key(), found);
  std::erase_if(found.all(), [&](const Diagnostic& each) {
    return each.code == Code::missing_field && whole != behaviour.value();
  });
  diagnostics_.append(std::move(found));
}

}  // namespace kiln
