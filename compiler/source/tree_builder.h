// Builds nodes from a parser's events: resolves aliases, merges `<<`, finds repeated keys, and
// holds the tree to its limits.
#pragma once

#include <unordered_map>
#include <vector>

#include "diagnostics/diagnostic.h"
#include "source/arena.h"
#include "source/node.h"

namespace kiln {

/// libyaml takes time quadratic in the depth.
inline constexpr std::size_t max_nesting = 128;
/// How many nodes a file may spell. Each takes some forty times the memory that its text does.
inline constexpr std::size_t max_written_nodes = 10'000'000;
/// How many nodes a file's aliases may stand for. A few hundred bytes can otherwise mean millions.
inline constexpr std::size_t max_aliased_nodes = 4'000'000;
/// A long text that is repeated counts as many nodes, since the pack stores it each time.
inline constexpr std::size_t text_bytes_a_value = 64;

/// A call that returns false has reported an error after which the file cannot be read further.
class TreeBuilder {
 public:
  TreeBuilder(Arena& arena, Diagnostics& diagnostics) : arena_(arena), diagnostics_(diagnostics) {}

  /// `anchor` is empty where there is none. `text` must last as long as the arena.
  bool scalar(Span span, std::string_view text, bool quoted, std::string_view anchor);
  bool alias(Span span, std::string_view anchor);
  bool open(Node::Kind kind, Span span, std::string_view anchor);
  /// A bracket's span ends the collection; without one, its last item does.
  void close(Span bracket);

  /// One node a document. Its own keys may repeat, since only the caller knows what they are.
  std::vector<const Node*> take_documents() { return std::move(finished_); }

 private:
  /// A tree's size with every alias expanded.
  struct Extent {
    std::size_t nodes = 1;
    std::size_t depth = 0;
  };
  struct Open {
    Node node;
    std::string_view anchor;
    std::size_t first_child = 0;
    Extent extent;
  };
  struct Anchored {
    const Node* node = nullptr;
    Extent extent;
  };

  void add(const Node* node, std::string_view anchor, Extent extent);
  bool fits(std::size_t depth, Span span);
  bool count_node(Span span);
  std::span<const Pair> make_pairs(std::span<const Node* const> children);
  void merge(const Node& source);
  const Pair* earlier(const Node& key);

  Arena& arena_;
  Diagnostics& diagnostics_;
  std::vector<Open> open_;
  std::vector<const Node*> finished_;
  std::vector<Pair> pairs_;
  std::unordered_map<std::string_view, std::size_t> pair_index_;
  std::unordered_map<std::string_view, Anchored> anchors_;
  std::size_t written_nodes_ = 0;
  std::size_t aliased_nodes_ = 0;
};

/// Reports that `again` repeats the key `first`.
void report_repeated_key(const Node& first, const Node& again, Diagnostics& diagnostics);

}  // namespace kiln
