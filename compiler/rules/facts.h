// What rules may know of a project. A definition with an error is hidden from them, so that one
// mistake gives one error.
#pragma once

#include <span>
#include <vector>

#include "check/definitions.h"

namespace kiln {

/// An actor, animation sequence or bracket that content puts on something.
struct Placement {
  const SourceDefinition* guest = nullptr;
  const SourceDefinition* owner = nullptr;  ///< The unit, scope or model actor that it is put on.
  const SourceDefinition* model = nullptr;  ///< The owner's model. Null if it has none.
  Span link;                                ///< Where the guest is named.
  bool at_impact = false;                   ///< It is one of the owner's `ImpactActors`.
};

class Facts {
 public:
  /// `records` has each definition's baked record, which is empty for a template or after an error.
  Facts(const Definitions& definitions, const Files& files,
        std::vector<std::span<const std::byte>> records);

  const Files& files() const { return *files_; }
  /// The definitions that compiled.
  const std::vector<const SourceDefinition*>& sound() const { return sound_; }
  /// What a link names. Null unless that compiled and is of the link's type. Only for a link that
  /// `rules_look_through`.
  const SourceDefinition* target(const Typed& link) const;
  /// The record of a definition that compiled, for a view of its type.
  const std::byte* record(const SourceDefinition& definition) const {
    return records_[definition.index].data();
  }
  /// Every placement, but for those on an owner whose model an error hides.
  const std::vector<Placement>& placements() const { return placements_; }

 private:
  const Definitions* definitions_;
  const Files* files_;
  std::vector<std::span<const std::byte>> records_;
  std::vector<const SourceDefinition*> sound_;
  std::vector<Placement> placements_;
};

/// Whether a rule may look at the target of a link in an `owner`. An edit of the target then checks
/// the owner again, so the answer is no for the links that tie a whole game together.
bool rules_look_through(const NamedType& owner, const NamedType& wanted);

/// Adds the place that puts the guest on its owner as a related one.
void relate(Diagnostic& diagnostic, const Placement& placement);

}  // namespace kiln
