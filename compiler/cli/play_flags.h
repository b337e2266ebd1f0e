// The flags that say how a definition is played, which `simulate` and `preview` share.
#pragma once

#include "cli/command.h"
#include "inspect/pack_set.h"
#include "inspect/simulation.h"

namespace kiln {

/// Whether a definition is of the type `name`, or of one that extends it.
bool is_a(const PackedDefinition& definition, std::string_view name);

class PlayFlags {
 public:
  void declare(Arguments& arguments);

  /// `words` are paths and then an id. If there is no path, it gains `.`.
  SimulationSettings read(std::vector<std::string>& words, std::string_view command,
                          const Invocation& invocation) const;
  /// Puts `--source` in the settings, and returns its definition if it was given.
  std::optional<PackedDefinition> read_source(const PackedDefinition& subject, PackSet& packs,
                                              SimulationSettings& settings) const;

 private:
  std::string seed_ = "0";
  std::string position_ = "0,0,0";
  std::string velocity_ = "0,0,0";
  std::optional<std::string> stop_at_;
  std::vector<std::string> conditions_;
  std::optional<std::string> source_;
};

}  // namespace kiln
