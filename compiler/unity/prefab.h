// A prefab with those nested in it expanded, and their overrides applied.
#pragma once

#include <deque>

#include "unity/asset_database.h"

namespace kiln::unity {

inline constexpr std::size_t max_prefab_depth = 32;
inline constexpr std::size_t max_prefab_objects = 200'000;

/// Thrown to give up on a prefab.
struct Refusal {
  Diagnostic error;
};

[[noreturn]] void refuse_prefab(Span span, std::string message, std::string help = "");

/// It refers to the files that are open in the database.
class Prefab {
 public:
  /// Throws a `Refusal` if prefabs contain one another, or pass a limit.
  Prefab(const AssetFile& file, AssetDatabase& database, Diagnostics& diagnostics);
  Prefab(const Prefab&) = delete;
  Prefab& operator=(const Prefab&) = delete;

  /// A file's own come before those of the prefabs in it.
  const std::deque<Object>& objects() const { return objects_; }

 private:
  Scope& expand(const AssetFile& file, const Scope* outer);
  /// Returns the scope of the nested prefab, or null if there is none to be had.
  const Scope* instantiate(const Property& instance, Scope& scope);
  void require_room_for(const AssetFile& file, const Property& source, const Scope& scope) const;
  void apply_overrides(const Property& modification, const Scope& inner);
  void override_property(Object& object, std::string_view path, const Node& value,
                         const Property& blamed);
  void name_objects();

  AssetDatabase& database_;
  Diagnostics& diagnostics_;
  Arena arena_;
  std::deque<Scope> scopes_;
  std::deque<Object> objects_;
  std::size_t work_ = 0;
};

}  // namespace kiln::unity
