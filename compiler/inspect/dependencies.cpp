#include "inspect/dependencies.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "diagnostics/suggestion.h"
#include "inspect/references.h"
#include "source/glob.h"
#include "source/path.h"

namespace kiln {
namespace {

using Relation = DependencyGraph::Relation;

class GraphBuilder {
 public:
  std::size_t node(std::string_view name, bool is_file = false) {
    const auto [entry, is_new] = (is_file ? files_ : ids_).emplace(name, graph.nodes.size());
    if (is_new) {
      graph.nodes.push_back({std::string(name), "", is_file});
    }
    return entry->second;
  }

  /// The edges that are added next lead from this definition.
  void begin(std::string_view id, const NamedType& type) {
    from_ = node(id);
    graph.nodes[from_].type = type.name;
    joined_.clear();
  }

  /// Of several edges of one kind to one node, the first is kept.
  void add(std::string_view name, Relation relation, std::string_view field) {
    if (name.empty()) {
      return;
    }
    const std::size_t to = node(name, relation == Relation::asset);
    if (joined_.emplace(to, relation).second) {
      graph.nodes[from_].needs.push_back(graph.edges.size());
      graph.nodes[to].users.push_back(graph.edges.size());
      graph.edges.push_back({from_, to, relation, std::string(field)});
    }
  }

  DependencyGraph graph;

 private:
  std::unordered_map<std::string, std::size_t> ids_;
  std::unordered_map<std::string, std::size_t> files_;
  std::size_t from_ = 0;
  std::set<std::pair<std::size_t, Relation>> joined_;
};

void add_source(const SourceDefinition& definition, const Compilation& compilation,
                GraphBuilder& builder) {
  builder.begin(definition.id, *definition.type);
  if (definition.parent != nullptr) {
    builder.add(definition.parent->id, Relation::extends, "Extends");
  }
  for (const LinkUse& link : definition.links) {
    builder.add(link.value->text(), link.switched_off ? Relation::switched_off : Relation::link,
                link.member->name);
  }
  walk(*definition.value, definition.type->ref(), [&](const Visit& visit) {
    if (visit.type.kind() == Kind::asset) {
      builder.add(visit.value.text(), Relation::asset, visit.member->name);
    }
  });
  // An asset may name more files, as a model does its buffers and images.
  if (const BakeOutcome* bake = compilation.compiled(definition).bake.get()) {
    for (const BakeInput& input : bake->inputs) {
      if (compilation.project().files().kind_of(input.path) == system::FileKind::file) {
        builder.add(input.path, Relation::asset, "Baked");
      }
    }
  }
}

/// Why the shared pack holds a definition; empty if only its own definitions link to that.
std::string reason_to_share(std::uint64_t key, const Compilation& compilation) {
  std::vector<std::string_view> users;
  for (const PlannedPack& plan : compilation.packs()) {
    if (std::ranges::find(plan.needs, key, &PackNeed::key) != plan.needs.end()) {
      users.push_back(plan.name);
    }
  }
  return users.empty() ? "" : "it is shared, and needed by " + quote_all(users, "and");
}

/// Counts what a pack reaches in the shared pack as its own, so that a chain leads there too.
void add_shared_needs(DependencyGraph::Pack& pack, const std::set<std::size_t>& shared,
                      const DependencyGraph& graph) {
  std::vector<std::size_t> pending;
  pending.reserve(pack.members.size());
  for (const auto& [node, reason] : pack.members) {
    pending.push_back(node);
  }
  while (!pending.empty()) {
    const DependencyGraph::Node& node = graph.nodes[pending.back()];
    pending.pop_back();
    for (const std::size_t index : node.needs) {
      const DependencyGraph::Edge& edge = graph.edges[index];
      if (edge.relation == Relation::link && shared.contains(edge.to) &&
          pack.members.try_emplace(edge.to).second) {
        pending.push_back(edge.to);
      }
    }
  }
}

DependencyGraph::Pack planned_pack(const PlannedPack& plan, const Compilation& compilation,
                                   const std::set<std::size_t>& shared, GraphBuilder& builder) {
  const Typed settings = compilation.project().settings();
  const Typed rule = settings["Packs"][plan.name];
  const bool has_rules = !settings["Packs"].items().empty();
  const bool is_shared = plan.name == settings["SharedPack"].text();
  DependencyGraph::Pack pack{plan.name};
  const std::vector<Typed> patterns = rule["Include"].items();
  for (const std::uint32_t index : plan.definitions) {
    const SourceDefinition& definition = compilation.definitions().all()[index];
    std::string& reason = pack.members[builder.node(definition.id)];
    const auto pattern = std::find_if(patterns.begin(), patterns.end(), [&](const Typed& each) {
      const SourceFile* file = definition.key->span.file;
      return file != nullptr && matches_glob(each.text(), file->path);
    });
    if (!has_rules) {
      reason = "the project has one pack for everything";
    } else if (pattern != patterns.end()) {
      reason = fmt::format("`Include` has `{}`", pattern->text());
    } else if (is_shared) {
      reason = reason_to_share(Id(definition.id).hash, compilation);
    }
  }
  for (const Typed& root : rule["Roots"].items()) {
    const std::size_t node = builder.node(root.text());
    if (pack.members.contains(node) || shared.contains(node)) {
      pack.members[node] = "`Roots` names it";
    }
  }
  add_shared_needs(pack, shared, builder.graph);
  return pack;
}

}  // namespace

std::size_t DependencyGraph::find(std::string_view name) const {
  std::vector<std::string_view> names;
  for (const bool is_file : {false, true}) {
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      if (nodes[index].is_file == is_file && names.emplace_back(nodes[index].name) == name) {
        return index;
      }
    }
  }
  throw unknown_id_error(name, names);
}

DependencyGraph dependencies_of(const Compilation& compilation) {
  GraphBuilder builder;
  for (const SourceDefinition& definition : compilation.definitions().all()) {
    add_source(definition, compilation, builder);
  }
  std::set<std::size_t> shared;
  for (const PlannedPack& plan : compilation.packs()) {
    if (plan.name == compilation.project().settings()["SharedPack"].text()) {
      for (const std::uint32_t index : plan.definitions) {
        shared.insert(builder.node(compilation.definitions().all()[index].id));
      }
    }
  }
  for (const PlannedPack& plan : compilation.packs()) {
    builder.graph.packs.push_back(planned_pack(plan, compilation, shared, builder));
  }
  return std::move(builder.graph);
}

DependencyGraph dependencies_of(PackSet& packs) {
  GraphBuilder builder;
  for (const std::string_view id : packs.ids()) {
    const PackedDefinition definition = packs.read(id);
    builder.begin(id, *definition.type);
    for (const Reference& each : references_of(definition, packs.tables())) {
      builder.add(each.name, each.is_file ? Relation::asset : Relation::link, each.field);
    }
  }
  DependencyGraph& graph = builder.graph;
  for (DependencyGraph::Node& node : graph.nodes) {
    node.home = !node.is_file && node.type.empty() ? packs.home_of(node.name) : "";
  }
  for (const Owned<Mount>& mount : packs.catalog().mounts()) {
    const Pack& file = mount->pack();
    DependencyGraph::Pack pack{std::string(file_name_of(mount->path()))};
    for (const PackEntry& entry : file.entries()) {
      if (entry.is_definition() && packs.locate(Id(entry.key)).entry == &entry) {
        pack.members[builder.node(file.name(entry))];
      }
    }
    // A pack does not record its roots.
    const auto is_inside = [&](std::size_t edge) {
      return pack.members.contains(graph.edges[edge].from);
    };
    for (auto& [node, reason] : pack.members) {
      const bool is_used = std::ranges::any_of(graph.nodes[node].users, is_inside);
      reason = is_used ? "" : "nothing else in the pack links to it";
    }
    graph.packs.push_back(std::move(pack));
  }
  return std::move(graph);
}

namespace {

/// Searches breadth first, from `node` through its users.
std::optional<Chain> chain_in(const DependencyGraph::Pack& pack, const DependencyGraph& graph,
                              std::size_t node) {
  if (!graph.nodes[node].is_file && !pack.members.contains(node)) {
    return std::nullopt;
  }
  std::vector<std::size_t> queue{node};
  std::unordered_map<std::size_t, std::size_t> onward{{node, 0}};
  const auto chain_from = [&](std::size_t start, const std::string& reason) {
    Chain chain{pack.name, reason, start};
    for (std::size_t at = start; at != node; at = graph.edges[onward[at]].to) {
      chain.edges.push_back(onward[at]);
    }
    return chain;
  };
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto member = pack.members.find(queue[next]);
    if (member != pack.members.end() && !member->second.empty()) {
      return chain_from(member->first, member->second);
    }
    for (const std::size_t index : graph.nodes[queue[next]].users) {
      const DependencyGraph::Edge& edge = graph.edges[index];
      if ((edge.relation == Relation::link || edge.relation == Relation::asset) &&
          pack.members.contains(edge.from) && onward.emplace(edge.from, index).second) {
        queue.push_back(edge.from);
      }
    }
  }
  return pack.members.contains(queue.back())
             ? std::optional(chain_from(queue.back(), "only a loop of links leads to it"))
             : std::nullopt;
}

}  // namespace

std::vector<Chain> why_packed(const DependencyGraph& graph, std::size_t node) {
  std::vector<Chain> chains;
  for (const DependencyGraph::Pack& pack : graph.packs) {
    if (std::optional<Chain> chain = chain_in(pack, graph, node)) {
      chains.push_back(std::move(*chain));
    }
  }
  return chains;
}

}  // namespace kiln
