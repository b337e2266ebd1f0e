#include "unity/prefab.h"

#include <limits>

#include "source/path.h"
#include "unity/overrides.h"

namespace kiln::unity {
namespace {

/// Entries copied by overrides: a few seconds, and a few hundred megabytes.
constexpr std::size_t max_override_work = 20'000'000;

/// The id by which an outer prefab knows an object of one of its instances.
std::int64_t nested_id(std::int64_t instance, std::int64_t object) {
  return (instance ^ object) & std::numeric_limits<std::int64_t>::max();
}

bool is_instance(const Object& object) {
  return !object.stripped && (object.type == "PrefabInstance" || object.type == "Prefab");
}

/// What an instance's overrides call its root, or else what its file is called.
std::string name_of_instance(const Property& instance) {
  for (const Property& change : instance["m_Modification"]["m_Modifications"].items()) {
    if (change["propertyPath"].text() == "m_Name") {
      return std::string(change["value"].text());
    }
  }
  return std::string(file_name_of(instance.owner().span.file->path));
}

}  // namespace

void refuse_prefab(Span span, std::string message, std::string help) {
  throw Refusal{{Code::invalid_prefab, Severity::error, span, std::move(message), std::move(help)}};
}

Prefab::Prefab(const AssetFile& file, AssetDatabase& database, Diagnostics& diagnostics)
    : database_(database), diagnostics_(diagnostics) {
  expand(file, nullptr);
  name_objects();
}

Scope& Prefab::expand(const AssetFile& file, const Scope* outer) {
  Scope& scope = scopes_.emplace_back(Scope{file.source.get(), outer});
  std::vector<Object*> own;
  for (const StoredObject& stored : *file.objects) {
    own.push_back(&objects_.emplace_back(Object{stored, &scope}));
    scope.objects[stored.id] = own.back();
  }
  std::unordered_map<const Object*, const Scope*> nested;
  for (Object* object : own) {
    if (is_instance(*object)) {
      object->name = name_of_instance({*object, diagnostics_});
      nested[object] = instantiate({*object, diagnostics_}, scope);
    }
  }
  for (Object* object : own) {
    if (!object->stripped) {
      continue;
    }
    const Property stub(*object, diagnostics_);
    const Object* instance = stub["m_PrefabInstance"].or_else(stub["m_PrefabInternal"]).target();
    const Reference source =
        stub["m_CorrespondingSourceObject"].or_else(stub["m_PrefabParentObject"]).reference();
    const Scope* inner = nested[instance];
    if (Object* real = inner != nullptr ? inner->find(source.id) : nullptr) {
      scope.objects[object->id] = real;
      object->removed = true;
    } else if (instance != nullptr && object->is_transform()) {
      // What hangs on a prefab that is missing goes where that prefab would have been.
      if (const Property parent = stub.of(*instance)["m_Modification"]["m_TransformParent"]) {
        override_property(*object, "m_Father", *parent.node(), parent);
      }
    }
  }
  return scope;
}

const Scope* Prefab::instantiate(const Property& instance, Scope& scope) {
  const Property source = instance["m_SourcePrefab"].or_else(instance["m_ParentPrefab"]);
  if (!source.reference()) {
    return nullptr;  // Before Unity 2018.3, each prefab had such a record of itself.
  }
  if (const std::string path = database_.path_of(source.reference().guid);
      !path.empty() && extension_of(path) != ".prefab") {
    source.drop(fmt::format("{} is a model, and only particle systems are imported",
                            quote(file_name_of(path))));
    return nullptr;
  }
  const AssetFile* file = database_.follow(source, "the nested prefab is left out");
  if (file == nullptr) {
    return nullptr;
  }
  require_room_for(*file, source, scope);
  const Scope& inner = expand(*file, &scope);
  const Property modification = instance["m_Modification"];
  apply_overrides(modification, inner);
  const Property parent = modification["m_TransformParent"];
  // In order of id, so that nothing depends on the order of a hash table.
  for (const auto& [id, object] : std::map(inner.objects.begin(), inner.objects.end())) {
    if (parent && object->is_transform() && !instance.of(*object)["m_Father"].reference()) {
      override_property(*object, "m_Father", *parent.node(), parent);
    }
    scope.objects.emplace(nested_id(instance.owner().id, id), object);
  }
  return &inner;
}

void Prefab::require_room_for(const AssetFile& file, const Property& source,
                              const Scope& scope) const {
  const Span span = source.node()->span;
  std::string chain = quote(file_name_of(file.source->path));
  std::size_t depth = 0;
  for (const Scope* at = &scope; at != nullptr; at = at->outer, ++depth) {
    chain = fmt::format("{} -> {}", quote(file_name_of(at->file->path)), chain);
    if (at->file == file.source.get()) {
      refuse_prefab(span, "a prefab contains itself: " + chain, "remove one of these instances");
    }
  }
  if (depth >= max_prefab_depth) {
    refuse_prefab(span, fmt::format("prefabs are nested more than {} deep", max_prefab_depth));
  }
  if (objects_.size() + file.objects->size() > max_prefab_objects) {
    refuse_prefab(span,
                  fmt::format("with those nested in it, the prefab has more than {} objects",
                              max_prefab_objects),
                  "import the prefabs of its effects one by one");
  }
}

void Prefab::apply_overrides(const Property& modification, const Scope& inner) {
  const std::vector<Property> changes = modification["m_Modifications"].items();
  // Lists get their sizes before their items get values.
  for (const bool sizes : {true, false}) {
    for (const Property& change : changes) {
      const std::string_view path = change["propertyPath"].text();
      Object* object = inner.find(change["target"].reference().id);
      // Unity, too, passes over the overrides of objects that have since been deleted.
      if (object == nullptr || path.ends_with(".Array.size") != sizes) {
        continue;
      }
      const Property reference = change["objectReference"];
      const bool is_reference =
          reference.reference() || (change["value"].text().empty() && path != "m_Name");
      const Property value = is_reference && reference ? reference : change["value"];
      if (value && !object->body->pairs.empty()) {
        override_property(*object, path, *value.node(), value.called(path));
      }
    }
  }
  for (const std::string_view list : {"m_RemovedComponents", "m_RemovedGameObjects"}) {
    for (const Property& removed : modification[list].items()) {
      if (Object* object = inner.find(removed.reference().id)) {
        object->removed = true;
      }
    }
  }
}

void Prefab::override_property(Object& object, std::string_view path, const Node& value,
                               const Property& blamed) {
  if (const Node* changed = with_override(*object.body, path, value, arena_, work_)) {
    object.body = changed;
  } else {
    blamed.drop(fmt::format("the override has no sound path, or a list of more than {} items",
                            max_overridden_items));
  }
  if (work_ > max_override_work) {
    refuse_prefab(value.span, "with those nested in it, the prefab has too many overrides",
                  "import the prefabs of its effects one by one");
  }
}

void Prefab::name_objects() {
  for (Object& object : objects_) {
    const Property whole(object, diagnostics_);
    const Object* holder = object.type == "GameObject" ? &object : whole["m_GameObject"].target();
    if (holder != nullptr) {
      object.name = whole.of(*holder)["m_Name"].text();
    }
    if (object.name.empty()) {
      object.name = "unnamed";
    }
  }
}

}  // namespace kiln::unity
