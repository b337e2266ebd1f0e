// What a run of the compiler is asked to do.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace kiln {

class SharedStore;

/// How far a compilation is with the definitions that are baked from files.
struct BakeProgress {
  std::size_t done = 0;  ///< The last report has `total` here.
  std::size_t total = 0;
  std::string_view id;  ///< The oldest of those in hand; empty if there is none.
};

/// One of several jobs that divide a project's bakes among them.
struct Shard {
  unsigned index = 0;  ///< Below `count`.
  unsigned count = 1;
};

struct CompileOptions {
  unsigned threads = 0;                 ///< 0 for one a processor.
  std::string cache_folder;             ///< Empty for the project's own.
  std::string output_folder;            ///< Empty for the project's own.
  std::string platform;                 ///< Empty for the default.
  bool strict = false;                  ///< Warnings are errors.
  bool only_checking = false;           ///< Finds every error, but the result cannot be packed.
  bool server = false;                  ///< Packs leave out meshes, textures and audio.
  SharedStore* shared_store = nullptr;  ///< Asked for what the local cache lacks, and filled.
  std::optional<Shard> shard;           ///< Bakes only its share of the assets, and plans no packs.
  /// Called as each such bake starts and ends: on any thread, but on one at a time.
  std::function<void(const BakeProgress&)> on_progress;
};

}  // namespace kiln
