#include "build/build.h"

#include "build/bake_cache.h"
#include "source/staged_files.h"

namespace kiln {

BuildReport run_build(const BuildRequest& request) {
  const std::string& root = request.location.root;
  const CompileOptions& options = request.options;
  const auto files = std::make_shared<ObservedFiles>(
      request.staged ? open_staged_files(root) : std::make_unique<DiskFiles>(root));
  const auto cache = std::make_shared<BakeCache>(cache_folder_of(root, options),
                                                 options.shared_store, BakeCache::Blobs::in_memory);
  const auto whole =
      std::make_shared<const Compilation>(request.location, options, CompileScope{files, cache});
  BuildReport report{.root = root,
                     .diagnostics = whole->diagnostics(),
                     .stats = whole->stats(),
                     .found_content = whole->project().is_usable(),
                     .sources = whole};
  if (whole->succeeded() && !options.only_checking && !options.shard) {
    report.packs = write_packs(whole->pack_source(), whole->packs(), whole->output_folder(), "").packs;
  }
  files->merge_into(report.inputs);
  return report;
}

}  // namespace kiln
