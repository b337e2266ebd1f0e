// What needs what: definitions and asset files, joined by links, `Extends` and paths.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "build/compilation.h"
#include "inspect/pack_set.h"

namespace kiln {

/// Nodes refer to one another by index.
struct DependencyGraph {
  enum class Relation : std::uint8_t { link, switched_off, extends, asset };

  struct Edge {
    std::size_t from = 0;
    std::size_t to = 0;
    Relation relation = Relation::link;
    std::string field;
  };
  struct Node {
    std::string name;  ///< An id, or a file's path.
    std::string type;  ///< Empty for a file, and for an id that is in none of the packs.
    bool is_file = false;
    std::vector<std::size_t> needs;  ///< Indices of edges.
    std::vector<std::size_t> users;
    std::string home;  ///< For an id that is in none of the packs, the one that they say has it.
  };
  struct Pack {
    std::string name;
    /// What it holds, or reaches in the shared pack. Those that it holds for their own sake have
    /// the reason.
    std::map<std::size_t, std::string> members;
  };

  std::vector<Node> nodes;
  std::vector<Edge> edges;
  std::vector<Pack> packs;

  /// The definition with this id, or else the file with this path. Throws `ContentError`.
  std::size_t find(std::string_view name) const;
};

/// `compilation` has succeeded.
DependencyGraph dependencies_of(const Compilation& compilation);
/// `packs` come from files. A pack has no templates, and nothing switched off.
DependencyGraph dependencies_of(PackSet& packs);

/// Why one pack holds something.
struct Chain {
  std::string pack;
  std::string reason;  ///< Why it holds `start`.
  std::size_t start = 0;
  std::vector<std::size_t> edges;  ///< From `start` on.
};

/// A shortest chain for each pack that holds `node`, or bakes it if it is a file.
std::vector<Chain> why_packed(const DependencyGraph& graph, std::size_t node);

}  // namespace kiln
