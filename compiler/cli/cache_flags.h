// The flags by which a build shares its bakes with other machines.
#pragma once

#include "build/pipeline/http_store.h"
#include "cli/command.h"

namespace kiln {

class CacheFlags {
 public:
  void declare(Arguments& arguments);

  /// These throw `UsageError`. The store is null without `--cache`.
  std::unique_ptr<HttpStore> open_store() const;
  std::optional<Shard> shard() const;

 private:
  std::string url_;
  std::optional<std::string> authorities_;
  std::optional<std::string> timeout_;
  std::optional<std::string> shard_;
  bool is_read_only_ = false;
};

}  // namespace kiln
