#include "inspect/dependency_report.h"

#include <set>

#include "diagnostics/render.h"

namespace kiln {
namespace {

using Edge = DependencyGraph::Edge;
using Question = DependencyQuery::Question;
using Relation = DependencyGraph::Relation;

/// A deeper branch goes on as a tree of its own, so that a long chain stays narrow.
constexpr int max_tree_depth = 24;
/// By `Relation`.
constexpr std::string_view relation_names[] = {"link", "switched-off", "extends", "asset"};
constexpr std::string_view relation_styles[] = {"solid", "dotted", "dashed", "solid"};

const std::vector<std::size_t>& edges_at(const DependencyQuery& query, std::size_t node) {
  const DependencyGraph::Node& at = query.graph.nodes[node];
  return query.question == Question::users ? at.users : at.needs;
}

std::size_t far_end(const DependencyQuery& query, const Edge& edge) {
  return query.question == Question::users ? edge.from : edge.to;
}

std::string label_of(const DependencyGraph::Node& node) {
  if (node.is_file) {
    return printable(node.name);
  }
  const std::string place = node.home.empty() ? "in another pack" : "in " + quote(node.home);
  return printable(fmt::format("{} ({})", node.name, node.type.empty() ? place : node.type));
}

std::string label_of(const Edge& edge) {
  return printable(edge.field) + (edge.relation == Relation::switched_off ? " (switched off)" : "");
}

class TreePrinter {
 public:
  explicit TreePrinter(const DependencyQuery& query) : query_(query) {}

  std::string print() {
    opened_.insert(query_.node);
    for (std::size_t next = 0; next < roots_.size(); ++next) {
      text_ += (next > 0 ? "\n" : "") + label_of(query_.graph.nodes[roots_[next]]) + '\n';
      branches(roots_[next], "", 1);
    }
    return std::move(text_);
  }

 private:
  void branches(std::size_t node, const std::string& margin, int depth) {
    const std::vector<std::size_t>& edges = edges_at(query_, node);
    for (const std::size_t index : edges) {
      const Edge& edge = query_.graph.edges[index];
      const std::size_t other = far_end(query_, edge);
      const bool is_last = index == edges.back();
      text_ += fmt::format(fmt::runtime(query_.question == Question::users ? "{0}{1} {3}, by {2}"
                                                                           : "{0}{1} {2}: {3}"),
                           margin, is_last ? "└─" : "├─", label_of(edge),
                           label_of(query_.graph.nodes[other]));
      if (edges_at(query_, other).empty()) {
        text_ += '\n';
      } else if (!opened_.insert(other).second) {
        text_ += " [repeated]\n";
      } else if (depth == max_tree_depth) {
        text_ += " [continued below]\n";
        roots_.push_back(other);
      } else {
        text_ += '\n';
        branches(other, margin + (is_last ? "   " : "│  "), depth + 1);
      }
    }
  }

  const DependencyQuery& query_;
  std::vector<std::size_t> roots_{query_.node};
  std::set<std::size_t> opened_;
  std::string text_;
};

/// The part of the graph that answers a query, in the order in which it is met.
struct Answer {
  std::vector<std::size_t> nodes;
  std::vector<std::size_t> edges;
  std::vector<Chain> chains;
};

Answer answer(const DependencyQuery& query) {
  Answer found{{query.node}};
  std::set<std::size_t> nodes{query.node};
  std::set<std::size_t> edges;
  const auto take = [&](std::size_t index) {
    if (edges.insert(index).second) {
      found.edges.push_back(index);
    }
    for (const std::size_t end : {query.graph.edges[index].from, query.graph.edges[index].to}) {
      if (nodes.insert(end).second) {
        found.nodes.push_back(end);
      }
    }
  };
  if (query.question == Question::why) {
    found.chains = why_packed(query.graph, query.node);
    for (const Chain& chain : found.chains) {
      std::for_each(chain.edges.begin(), chain.edges.end(), take);
    }
    return found;
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t next = 0; next < found.nodes.size(); ++next) {
    const std::vector<std::size_t>& onward = edges_at(query, found.nodes[next]);
    std::for_each(onward.begin(), onward.end(), take);
  }
  return found;
}

/// Graphviz gives a meaning to `\` and to `&` in a label.
std::string dot_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    quoted += letter == '"' || letter == '\\' ? "\\" : "";
    quoted += letter;
    quoted += letter == '&' ? "amp;" : "";
  }
  return quoted + '"';
}

void write_chains(const DependencyGraph& graph, const std::vector<Chain>& chains,
                  JsonWriter& json) {
  json.key("packs").begin_array();
  for (const Chain& chain : chains) {
    json.begin_object().key("pack").text(chain.pack).key("reason").text(chain.reason);
    json.key("chain").begin_array(JsonWriter::Flow::line).text(graph.nodes[chain.start].name);
    for (const std::size_t edge : chain.edges) {
      json.text(graph.nodes[graph.edges[edge].to].name);
    }
    json.end().end();
  }
  json.end();
}

}  // namespace

std::string to_text(const DependencyQuery& query) {
  if (query.question != Question::why) {
    return TreePrinter(query).print();
  }
  const DependencyGraph& graph = query.graph;
  std::string text;
  for (const Chain& chain : why_packed(graph, query.node)) {
    text += fmt::format("pack {}\n  {}: {}\n", printable(chain.pack),
                        label_of(graph.nodes[chain.start]), printable(chain.reason));
    for (const std::size_t index : chain.edges) {
      const Edge& edge = graph.edges[index];
      text += fmt::format("  → {}: {}\n", label_of(edge), label_of(graph.nodes[edge.to]));
    }
  }
  return text.empty() ? label_of(graph.nodes[query.node]) + " is in no pack\n" : text;
}

std::string to_json(const DependencyQuery& query) {
  const DependencyGraph& graph = query.graph;
  const Answer found = answer(query);
  JsonWriter json;
  json.begin_object().key("id").text(graph.nodes[query.node].name).key("nodes").begin_array();
  for (const std::size_t index : found.nodes) {
    const DependencyGraph::Node& node = graph.nodes[index];
    json.begin_object(JsonWriter::Flow::line).key(node.is_file ? "file" : "id").text(node.name);
    if (!node.type.empty()) {
      json.key("type").text(node.type);
    } else if (!node.home.empty()) {
      json.key("pack").text(node.home);
    }
    json.end();
  }
  json.end().key("edges").begin_array();
  for (const std::size_t index : found.edges) {
    const Edge& edge = graph.edges[index];
    json.begin_object(JsonWriter::Flow::line).key("from").text(graph.nodes[edge.from].name);
    json.key("to").text(graph.nodes[edge.to].name);
    json.key("kind").text(relation_names[static_cast<std::size_t>(edge.relation)]);
    json.key("field").text(edge.field).end();
  }
  json.end();
  if (query.question == Question::why) {
    write_chains(graph, found.chains, json);
  }
  return json.end().output();
}

std::string to_dot(const DependencyQuery& query) {
  const Answer found = answer(query);
  std::string text = "digraph deps {\n  rankdir=LR;\n";
  for (const std::size_t index : found.nodes) {
    const DependencyGraph::Node& node = query.graph.nodes[index];
    text += fmt::format("  n{} [label={}, shape={}{}];\n", index, dot_string(label_of(node)),
                        node.is_file ? "note" : "box", index == query.node ? ", style=bold" : "");
  }
  for (const std::size_t index : found.edges) {
    const Edge& edge = query.graph.edges[index];
    text += fmt::format("  n{} -> n{} [label={}, style={}];\n", edge.from, edge.to,
                        dot_string(label_of(edge)),
                        relation_styles[static_cast<std::size_t>(edge.relation)]);
  }
  for (std::size_t index = 0; index < found.chains.size(); ++index) {
    const Chain& chain = found.chains[index];
    text += fmt::format("  p{0} [label={1}, shape=folder];\n  p{0} -> n{2} [label={3}];\n", index,
                        dot_string(printable(chain.pack)), chain.start,
                        dot_string(printable(chain.reason)));
  }
  return text + "}\n";
}

}  // namespace kiln
