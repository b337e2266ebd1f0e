// Unity's objects, and a way to read their properties that can always say where a value came from.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "kiln/geometry.h"
#include "unity/unity_file.h"

namespace kiln::unity {

struct Object;

/// One use of a file, and the objects that its ids stand for there.
struct Scope {
  const SourceFile* file = nullptr;
  const Scope* outer = nullptr;  ///< That of the prefab in which this one is nested.
  std::unordered_map<std::int64_t, Object*> objects;

  /// Null if there is none.
  Object* find(std::int64_t id) const;
};

/// A stored object in one use of its file, with the overrides of that use.
struct Object : StoredObject {
  const Scope* scope = nullptr;
  std::string name;  ///< For messages. A component has that of its game object.
  bool removed = false;

  bool is_transform() const { return type == "Transform" || type == "RectTransform"; }
};

/// `{fileID: 42, guid: ...}`. Without a guid it means an object of the same file.
struct Reference {
  std::int64_t id = 0;
  std::string guid;

  explicit operator bool() const { return id != 0; }
  /// Whether it means something that comes with Unity.
  bool is_built_in() const { return guid.starts_with("0000000000000000"); }
};

/// A value within an object. It may be absent, and then so is all within it. A value of the wrong
/// form gets a warning, and reads as if it were absent.
class Property {
 public:
  Property() = default;
  /// The whole of `owner`, which must outlive it.
  Property(const Object& owner, Diagnostics& diagnostics)
      : node_(owner.body), span_(owner.span), owner_(&owner), diagnostics_(&diagnostics) {}

  explicit operator bool() const { return node_ != nullptr; }
  const Node* node() const { return node_; }
  const Object& owner() const { return *owner_; }
  /// As Unity's overrides spell it: `ShapeModule.radius.value`.
  const std::string& path() const { return path_; }
  /// The whole of another object, with the same diagnostics.
  Property of(const Object& other) const { return {other, *diagnostics_}; }

  Property operator[](std::string_view key) const;
  /// Itself if it is there, and otherwise `other`: for what has changed its name.
  Property or_else(const Property& other) const { return *this ? *this : other; }
  /// A list's items, or a mapping's values.
  std::vector<Property> items() const;
  /// The same property under another path.
  Property called(std::string_view path) const;

  std::string_view text() const { return node_ != nullptr ? node_->text : ""; }
  /// It may be infinite, but is never NaN.
  double number(double otherwise = 0) const;
  /// The number, cut to a whole one of 32 bits or so.
  std::int64_t integer(std::int64_t otherwise = 0) const;
  bool is_on(bool otherwise = false) const { return number(otherwise ? 1 : 0) != 0; }
  /// Always finite.
  Vector3 vector(Vector3 otherwise = {}) const;
  Reference reference() const;
  /// The object of the same prefab that it refers to. Null if there is none.
  const Object* target() const;

  /// Warns that "`path` of `object` `predicate`".
  Diagnostic& warn(Code code, std::string_view predicate) const;
  /// Warns that it is not carried over, and why.
  void drop(std::string_view reason) const;

 private:
  Property within(const Node* node, Span span, std::string path) const;

  const Node* node_ = nullptr;
  Span span_;  ///< If it is absent, that of the nearest property around it.
  std::string path_;
  const Object* owner_ = nullptr;
  Diagnostics* diagnostics_ = nullptr;
};

}  // namespace kiln::unity
