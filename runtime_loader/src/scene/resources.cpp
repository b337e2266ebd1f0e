// A resource is a definition to which a property links. A pack cannot change, so the fields that
// the game sets are kept as properties with names of the runtime's own:
//
// | On         | Name           | Holds                                             |
// | the root   | `Id/Field`     | A field of the resource that all share            |
// | an entity  | `Link/`        | The id of the resource of which it has a copy     |
// | an entity  | `Link/Field`   | A field of that copy                              |
//
// A value of nothing unsets an optional field, and stands for the pack's own in any other.
#include "memory/failure.h"
#include "pack/catalog.h"
#include "scene/definition_fields.h"
#include "scene/scene.h"

namespace kiln {
namespace {

/// What an entity's link leads to, and where the changes to it are kept.
struct Resource {
  Definition definition;
  std::uint32_t keeper = 0;
  std::string_view prefix;
};

Result<Resource> find_resource(Scene& scene, Entity entity, std::string_view link) {
  if (!scene.tree.alive(entity)) {
    return stale_entity();
  }
  const PropertyStore& properties = scene.tree.properties();
  const Property* found = properties.find(entity.index, link);
  if (found == nullptr || found->type() != Property::Type::link) {
    return failure(found == nullptr ? ErrorCode::not_found : ErrorCode::wrong_type,
                   "%s has no property %s that is a link", Quoted(scene.tree.name(entity)).text,
                   Quoted(link).text);
  }
  const Result<Definition> definition = scene.catalog.prepare(found->value_or(Id()));
  if (!definition) {
    return definition.status();
  }
  const Property* copied = properties.find(entity.index, {link, "/", ""});
  return copied != nullptr && *copied == *found
             ? Resource{*definition, entity.index, link}
             : Resource{*definition, scene.tree.root().index, definition->id.name};
}

/// Content lists the flags of a copy by name.
Property flag_bits(const layout::Type& type, const Property& names) {
  std::uint32_t bits = 0;
  for (std::uint32_t index = 0; index < names.size(); ++index) {
    for (const layout::Member& flag : type.members) {
      bits |= names.item(index) == Property(flag.name) ? 1U << flag.place : 0;
    }
  }
  return bits;
}

Result<Property> read_field(Scene& scene, const Resource& resource, std::string_view name) {
  const Definition& definition = resource.definition;
  for (const layout::Type* type = definition.type; type != nullptr; type = type->base) {
    for (const layout::Member& member : type->members) {
      if (name != member.name) {
        continue;
      }
      const std::optional<Property> packed = read_member(definition, *type, member);
      const Property* changed =
          scene.tree.properties().find(resource.keeper, {resource.prefix, "/", name});
      const bool is_optional = member.shape[0] == layout::Kind::optional;
      if (changed != nullptr && (*changed || (packed && is_optional))) {
        if (!packed) {
          return *changed;
        }
        const bool has_flags = member.shape[is_optional ? 1 : 0] == layout::Kind::flags &&
                               changed->type() == Property::Type::list;
        return fitted_property(name, *packed,
                               has_flags ? flag_bits(*member.type, *changed) : *changed);
      }
      if (packed) {
        return *packed;
      }
      return failure(ErrorCode::wrong_type,
                     "the field %s of %s has parts, so read it through a view", Quoted(name).text,
                     Quoted(definition.id.name).text);
    }
  }
  return failure(ErrorCode::not_found, "%s is a %s, which has no field %s",
                 Quoted(definition.id.name).text, definition.type->name, Quoted(name).text);
}

}  // namespace

Result<Property> Entities::resource_field(Entity entity, std::string_view link,
                                          std::string_view field) const {
  const Result<Resource> resource = find_resource(*scene_, entity, link);
  return resource ? read_field(*scene_, *resource, field) : resource.status();
}

Status Entities::set_resource_field(Entity entity, std::string_view link, std::string_view field,
                                    const Property& value) {
  const Result<Resource> resource = find_resource(*scene_, entity, link);
  const Result<Property> present =
      resource ? read_field(*scene_, *resource, field) : resource.status();
  const Result<Property> fitted = present ? fitted_property(field, *present, value) : present;
  if (!fitted) {
    return fitted.status();
  }
  return scene_->tree.properties().put(resource->keeper, {resource->prefix, "/", field}, *fitted)
             ? Status()
             : out_of_memory();
}

Status Entities::copy_resource(Entity entity, std::string_view link) {
  const Result<Resource> resource = find_resource(*scene_, entity, link);
  if (!resource || resource->keeper == entity.index) {
    return resource.status();
  }
  PropertyStore& properties = scene_->tree.properties();
  for (const layout::Type* type = resource->definition.type; type != nullptr; type = type->base) {
    for (const layout::Member& member : type->members) {
      const PropertyName own(link, "/", member.name);
      const Property* shared =
          properties.find(resource->keeper, {resource->prefix, "/", member.name});
      // What is there may be left from a copy of another resource.
      if ((shared != nullptr || properties.find(entity.index, own) != nullptr) &&
          !properties.put(
              entity.index, own,
              shared != nullptr
                  ? *shared
                  : read_member(resource->definition, *type, member).value_or(Property()))) {
        return out_of_memory();
      }
    }
  }
  return properties.put(entity.index, {link, "/", ""}, resource->definition.id) ? Status()
                                                                                : out_of_memory();
}

}  // namespace kiln
