// The fuzz targets. Each gives any bytes to some of Kiln's readers, and uses what they accept.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/targets/input.h"

namespace kiln::fuzz {

struct Target {
  std::string_view name;
  /// Returns whether the input was accepted. Any exception is a find, as is a crash.
  bool (*run)(const Parts& input);
  /// Inputs to start from, all of which are accepted.
  std::vector<Parts> (*seeds)();
};

/// Each is defined in the file of its subject.
extern const Target yaml_target, table_target, schema_target, pack_target, subtree_target,
    replication_target, cache_target, unity_target;

inline constexpr const Target* all_targets[] = {&pack_target,  &subtree_target, &replication_target,
                                                &yaml_target,  &table_target,   &schema_target,
                                                &cache_target, &unity_target};

}  // namespace kiln::fuzz
