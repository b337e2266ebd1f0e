#include "types/schema.h"

#include <cmath>

#include "source/path.h"
#include "source/yaml.h"
#include "types/declarations.h"
#include "types/defaults.h"
#include "types/lock.h"

namespace kiln {

std::span<const Primitive> primitives() {
  static constexpr Primitive all[] = {
      {"Bool", Kind::boolean},    {"Int", Kind::int32},         {"UInt", Kind::uint32},
      {"Int64", Kind::int64},     {"Float", Kind::real},        {"Duration", Kind::duration},
      {"Vector2", Kind::vector2}, {"Vector3", Kind::vector3},   {"Vector4", Kind::vector4},
      {"Color", Kind::color},     {"Text", Kind::text},         {"Asset", Kind::asset},
      {"Curve", Kind::curve},     {"Gradient", Kind::gradient}, {"Blob", Kind::blob},
      {"Link", Kind::link},       {"Optional", Kind::optional}, {"List", Kind::list},
      {"Map", Kind::map}};
  return all;
}

std::string TypeRef::spelling() const {
  for (const Primitive& primitive : primitives()) {
    if (primitive.kind != kind()) {
      continue;
    }
    if (is_container() || kind() == Kind::link) {
      return fmt::format("{}<{}>", primitive.name,
                         is_container() ? inner().spelling() : std::string(named->name));
    }
    return std::string(primitive.name);
  }
  return named != nullptr ? std::string(named->name) : "";
}

double Range::least() const {
  if (!excludes_min) {
    return min;
  }
  // A subnormal would count as zero in a step.
  return min == 0 ? std::numeric_limits<float>::min()
                  : std::nextafter(static_cast<float>(min), std::numeric_limits<float>::max());
}

std::string Range::describe() const {
  std::string lower = fmt::format("{} {}", excludes_min ? "above" : "at least", min);
  if (std::isinf(min)) {
    return std::isinf(max) ? "" : fmt::format("at most {}", max);
  }
  if (std::isinf(max)) {
    return lower;
  }
  return excludes_min ? fmt::format("{} and at most {}", lower, max)
                      : fmt::format("from {} to {}", min, max);
}

std::string_view SchemaFile::stem() const {
  const std::string_view name = file_name_of(source.path);
  return name.substr(0, name.rfind('.'));
}

const Member* NamedType::find(std::string_view member_name) const {
  for (const Member& member : members) {
    if (member.name == member_name) {
      return &member;
    }
  }
  return base != nullptr ? base->find(member_name) : nullptr;
}

const Member* NamedType::find_number(std::uint32_t number) const {
  const auto found = std::find_if(members.begin(), members.end(),
                                  [&](const Member& member) { return member.place == number; });
  return found == members.end() ? nullptr : &*found;
}

std::vector<std::string_view> NamedType::member_names() const {
  auto names = base != nullptr ? base->member_names() : std::vector<std::string_view>();
  for (const Member& member : members) {
    if (!member.baked) {
      names.push_back(member.name);
    }
  }
  return names;
}

Schema::Schema(const Schema* parent, std::vector<SourceFile> files, SourceFile lock,
               Diagnostics& diagnostics)
    : parent_(parent), lock_(std::move(lock)) {
  // Each stage relies on those before it, so the first that finds an error is the last to run.
  Diagnostics found;
  std::vector<Declaration> declarations;
  for (SourceFile& source : files) {
    SchemaFile& file = files_.emplace_back(SchemaFile{std::move(source), parent == nullptr});
    const Node* root = file.root = read_yaml_mapping(file.source, arena_, found);
    for (const Pair& pair : root != nullptr ? read_file_keys(*root, file, found) : Pairs()) {
      if (check_type_name(*pair.key, file, find(pair.key->text), found)) {
        NamedType& type = types_.emplace_back(declare_type(pair, file));
        by_name_.emplace(type.name, &type);
        file.types.push_back(&type);
        declarations.push_back({&type, pair.value});
      }
    }
  }
  if (!found.has_errors()) {
    read_declarations(declarations, *this, found);
  }
  const Node* pinned = found.has_errors() ? nullptr : read_yaml_mapping(lock_, arena_, found);
  if (pinned != nullptr) {
    lay_out(types_, *pinned, *this, found);
  }
  if (!found.has_errors()) {
    read_defaults(types_, *this, arena_, found);
  }
  diagnostics.append(std::move(found));
}

const NamedType* Schema::find(std::string_view name) const {
  if (const auto found = by_name_.find(name); found != by_name_.end()) {
    return found->second;
  }
  return parent_ != nullptr ? parent_->find(name) : nullptr;
}

const NamedType& Schema::builtin(std::string_view name) const {
  return parent_ != nullptr ? parent_->builtin(name) : *by_name_.at(name);
}

const NamedType* Schema::find_id(std::uint32_t id) const {
  if (const NamedType* type = parent_ != nullptr ? parent_->find_id(id) : nullptr) {
    return type;
  }
  const auto found = std::find_if(types_.begin(), types_.end(),
                                  [&](const NamedType& type) { return type.id == id; });
  return found == types_.end() ? nullptr : &*found;
}

std::vector<const NamedType*> Schema::all_types() const {
  auto all = parent_ != nullptr ? parent_->all_types() : std::vector<const NamedType*>();
  for (const NamedType& type : types_) {
    all.push_back(&type);
  }
  return all;
}

std::vector<const NamedType*> Schema::visible_types() const {
  std::vector<const NamedType*> types = all_types();
  std::erase_if(types, [&](const NamedType* type) { return hides(*type); });
  return types;
}

std::vector<const NamedType*> Schema::concrete_types(const NamedType& base) const {
  std::vector<const NamedType*> types = visible_types();
  std::erase_if(types,
                [&](const NamedType* type) { return type->is_abstract || !type->is_a(base); });
  return types;
}

}  // namespace kiln
