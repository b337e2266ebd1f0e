// How a definition's snapshot is taken, as the `Snapshots.Rules` of kiln.yaml say.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "check/definitions.h"
#include "kiln/geometry.h"

namespace kiln {

/// Times are in seconds, and lie on fixed steps.
struct SnapshotPlan {
  bool skip = false;
  std::vector<double> times{0.25, 1, 3};  ///< Rising.
  std::uint64_t seed = 0;
  Vector3 velocity;
  std::optional<double> stop_at;
  std::map<std::string, double> conditions;  ///< These three are empty but for a sequence.
  std::string source;
  std::string source_entity;
  std::optional<bool> picture;
  std::optional<double> picture_time;
  std::uint32_t picture_width = 256;
};

class SnapshotRules {
 public:
  /// Reports each id or pattern that matches nothing, and each source that cannot be one.
  SnapshotRules(const Project& project, const Definitions& definitions, Diagnostics& diagnostics);

  SnapshotPlan plan_for(const SourceDefinition& definition) const;

 private:
  struct Rule {
    Typed settings;
    std::vector<Typed> patterns;
  };

  std::vector<Rule> rules_;
};

/// Whether `pattern` is `id`, or matches it as it would a path.
bool matches_id(std::string_view pattern, std::string_view id);

/// Whether it is packed, and somebody wrote it.
bool is_written_content(const SourceDefinition& definition);

}  // namespace kiln
