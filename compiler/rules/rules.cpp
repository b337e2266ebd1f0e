#include "rules/rules.h"

namespace kiln {

void apply_rules(const Facts& facts, Diagnostics& diagnostics, Findings& findings) {
  for (const auto rule :
       {check_asset_files, check_copies, check_host_names, check_segments, check_skeletons}) {
    rule(facts, diagnostics);
  }
  for (const auto rule_that_warns : {check_glyphs, check_idle_fields, check_missing_hosts,
                                     check_prefabs, check_sequences, check_transients}) {
    rule_that_warns(facts, diagnostics, findings);
  }
}

}  // namespace kiln
