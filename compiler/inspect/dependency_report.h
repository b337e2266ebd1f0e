// Prints part of a graph of dependencies. Each form grows only in step with the number of edges.
#pragma once

#include <string>
#include <vector>

#include "inspect/dependencies.h"

namespace kiln {

/// A question about one node.
struct DependencyQuery {
  enum class Question : std::uint8_t { needs, users, why };

  const DependencyGraph& graph;
  std::size_t node = 0;
  Question question = Question::needs;
};

/// A tree in which each node is opened once, or the chains for `why`.
std::string to_text(const DependencyQuery& query);
/// The nodes and edges that answer it, and the chains for `why`.
std::string to_json(const DependencyQuery& query);
/// The same for Graphviz.
std::string to_dot(const DependencyQuery& query);

}  // namespace kiln
