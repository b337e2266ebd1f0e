// A project's definitions: read from its files, given their types and parents, and linked.
#pragma once

#include <string_view>
#include <vector>

#include "check/findings.h"
#include "check/key_index.h"
#include "check/project.h"
#include "check/workers.h"
#include "types/typed.h"

namespace kiln {

struct SourceDefinition;

/// One link of a definition, written there or inherited.
struct LinkUse {
  const Value* value = nullptr;
  const Member* member = nullptr;            ///< The field or case that holds it.
  const SourceDefinition* target = nullptr;  ///< Null if there is none that fits.
  bool switched_off = false;                 ///< It lies in a module that is off, so is not packed.
};

struct SourceDefinition {
  std::string_view id;
  const Node* key = nullptr;
  const Node* body = nullptr;
  std::uint32_t index = 0;          ///< In `Definitions::all`.
  std::uint32_t file = UINT32_MAX;  ///< In `Definitions::files`; past their end if none has it.

  const SourceDefinition* parent = nullptr;
  const NamedType* type = nullptr;  ///< Null if an error hides it.
  const Value* value = nullptr;     ///< With all that it inherits. Null if it has no type.
  std::vector<LinkUse> links;
  std::vector<std::string_view> assets;  ///< The paths that it names, written there or inherited.
  bool is_abstract = false;              ///< A template: others extend it, and it is not packed.
  /// It or a parent has an error, which has been reported. Nothing more is to be said about it.
  bool broken = false;

  Typed typed() const { return value != nullptr ? Typed(value, type->ref()) : Typed(); }
  bool is_a(std::string_view type_name) const;
  bool is_packable() const { return !broken && !is_abstract; }
};

struct ContentFile {
  SourceFile source;
  std::vector<const Node*> documents;
  bool broken = false;  ///< It could not be parsed, so nobody knows what it defines.
};

class Definitions {
 public:
  /// In a part of a project, a link may name what is not there: it then has no target.
  enum class Extent : std::uint8_t { whole, part };

  /// Reads and checks the files `paths` of a usable project. `workers` must outlive the result.
  Definitions(const Project& project, std::vector<std::string> paths, Extent extent,
              Workers& workers, Diagnostics& diagnostics, Findings& findings);
  Definitions(const Definitions&) = delete;
  Definitions& operator=(const Definitions&) = delete;

  /// In order of file and place. Of an id that is defined twice, both are here.
  const std::vector<SourceDefinition>& all() const { return all_; }
  const std::vector<ContentFile>& files() const { return files_; }
  Extent extent() const { return extent_; }
  /// Null if there is none.
  const SourceDefinition* find(std::string_view id) const;

  /// Reports that nothing has the id written at `span`, unless a file that could not be parsed
  /// may have it. The suggestion is a `wanted`, if that is not null.
  void report_unknown(std::string_view id, Span span, const NamedType* wanted,
                      Diagnostics& diagnostics) const;

 private:
  void add_all(Diagnostics& diagnostics);
  void add(Pair pair, std::uint32_t file, Diagnostics& diagnostics);

  Extent extent_;
  std::vector<ContentFile> files_;
  std::vector<const ContentFile*> broken_files_;
  std::vector<SourceDefinition> all_;
  KeyIndex by_hash_;
  /// How many more ids may be compared for suggestions. A mass renaming must not take hours.
  mutable std::size_t comparisons_left_ = 20'000'000;
};

/// Keys of a definition that are not fields.
inline constexpr std::string_view definition_keys[] = {"Type", "Extends", "Abstract", "Allow"};

}  // namespace kiln
