#include "rules/rules.h"

namespace kiln {

void apply_rules(const Facts& facts, Diagnostics& diagnostics) {
  for (const auto rule : {check_asset_files, check_copies, check_glyphs, check_idle_fields,
                          check_missing_hosts, check_host_names, check_prefabs, check_segments,
                          check_sequences, check_skeletons, check_transients}) {
    rule(facts, diagnostics);
  }
}

}  // namespace kiln
