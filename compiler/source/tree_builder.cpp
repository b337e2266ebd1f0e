#include "source/tree_builder.h"

#include "diagnostics/flood.h"
#include "diagnostics/suggestion.h"

namespace kiln {
namespace {

/// Most mappings are small enough to search; a larger one gets an index.
constexpr std::size_t most_searched = 32;

}  // namespace

void report_repeated_key(const Node& first, const Node& again, Diagnostics& diagnostics) {
  Diagnostic& error =
      diagnostics.report(Code::duplicate_key, again.span, "{} is written twice", quote(again.text));
  error.related.push_back({first.span, "first written here"});
  error.help = "remove one of them";
}

bool TreeBuilder::scalar(Span span, std::string_view text, bool quoted, std::string_view anchor) {
  add(arena_.make(Node{.quoted = quoted, .span = span, .text = text}), anchor,
      {1 + text.size() / text_bytes_a_value});
  return count_node(span);
}

bool TreeBuilder::alias(Span span, std::string_view anchor) {
  const auto found = anchors_.find(anchor);
  if (found == anchors_.end()) {
    const bool inside = std::any_of(open_.begin(), open_.end(),
                                    [&](const Open& each) { return each.anchor == anchor; });
    Diagnostic& error = diagnostics_.report(
        Code::syntax, span, "the alias {} {}", quote(span.text()),
        inside ? "is inside the value that it names" : "names no anchor above it");
    std::vector<std::string_view> names;
    names.reserve(anchors_.size());
    for (const auto& known : anchors_) {
      names.push_back(known.first);
    }
    const std::optional<Suggestion> near = nearest(anchor, names);
    error.help = near ? fmt::format("did you mean `*{}`?", near->name)
                      : "text that starts with `*` needs quotes";
    return false;
  }
  aliased_nodes_ += found->second.extent.nodes;
  if (aliased_nodes_ > max_aliased_nodes) {
    diagnostics_.report(Code::limit_exceeded, span,
                        "this file's aliases expand to more than {} values", max_aliased_nodes);
    return false;
  }
  add(found->second.node, {}, found->second.extent);
  return fits(open_.size() + found->second.extent.depth, span);
}

bool TreeBuilder::open(Node::Kind kind, Span span, std::string_view anchor) {
  open_.push_back({{.kind = kind, .span = span}, anchor, finished_.size(), {1, 1}});
  return fits(open_.size(), span) && count_node(span);
}

bool TreeBuilder::count_node(Span span) {
  if (++written_nodes_ > max_written_nodes) {
    diagnostics_
        .report(Code::limit_exceeded, span, "this file has more than {} values", max_written_nodes)
        .help = "split it into several files";
    return false;
  }
  return !is_flooded(diagnostics_);
}

bool TreeBuilder::fits(std::size_t depth, Span span) {
  if (depth > max_nesting) {
    diagnostics_.report(Code::limit_exceeded, span, "values are nested more than {} deep",
                        max_nesting);
  }
  return depth <= max_nesting;
}

void TreeBuilder::close(Span bracket) {
  Open closing = open_.back();
  const auto children = std::span<const Node* const>(finished_).subspan(closing.first_child);
  Node& node = closing.node;
  if (bracket.end > bracket.begin) {
    node.span.end = bracket.end;
  } else if (!children.empty()) {
    node.span.end = std::max(node.span.end, children.back()->span.end);
  }
  if (node.is_sequence()) {
    node.items = arena_.copy(children);
  } else {
    node.pairs = make_pairs(children);
  }
  open_.pop_back();
  finished_.resize(closing.first_child);
  add(arena_.make(node), closing.anchor, closing.extent);
}

void TreeBuilder::add(const Node* node, std::string_view anchor, Extent extent) {
  finished_.push_back(node);
  if (!open_.empty()) {
    Extent& outer = open_.back().extent;
    outer = {outer.nodes + extent.nodes, std::max(outer.depth, extent.depth + 1)};
  }
  if (!anchor.empty()) {
    anchors_[anchor] = {node, extent};
  }
}

std::span<const Pair> TreeBuilder::make_pairs(std::span<const Node* const> children) {
  pairs_.clear();
  if (!pair_index_.empty()) {
    pair_index_ = {};
  }
  std::vector<const Node*> merged;
  for (std::size_t at = 0; at + 1 < children.size() && !is_flooded(diagnostics_); at += 2) {
    const Node& key = *children[at];
    if (!key.is_scalar()) {
      diagnostics_.report(Code::syntax, key.span, "a key must be a name, not {}", describe(key));
    } else if (key.text == "<<" && !key.quoted) {
      merged.push_back(children[at + 1]);
    } else if (const Pair* first = open_.size() > 1 ? earlier(key) : nullptr) {
      report_repeated_key(*first->key, key, diagnostics_);
      const bool after_blank = pairs_.back().value->is_blank();
      const bool next_repeats = at + 3 < children.size() && pairs_.size() < most_searched &&
                                earlier(*children[at + 2]) != nullptr;
      if (key.text == "Type" && open_.size() == 2 &&
          (after_blank || first->value->text != children[at + 1]->text || next_repeats)) {
        // What follows is another definition, whose id line is indented or commented out.
        diagnostics_.all().back().help =
            "if another definition begins here, put its id at the start of a line above";
        pairs_.resize(pairs_.size() - (after_blank ? 1 : 0));
        break;
      }
    } else {
      pairs_.push_back({&key, children[at + 1]});
    }
  }
  for (const Node* source : merged) {
    for (const Node* each : source->is_sequence() ? source->items : std::span(&source, 1)) {
      merge(*each);
    }
  }
  return arena_.copy<Pair>(pairs_);
}

void TreeBuilder::merge(const Node& source) {
  if (!source.is_mapping()) {
    diagnostics_.report(Code::syntax, source.span, "`<<` merges mappings, but this is {}",
                        describe(source));
  }
  for (const Pair& pair : source.pairs) {
    if (earlier(*pair.key) == nullptr) {
      pairs_.push_back(pair);
    }
  }
}

const Pair* TreeBuilder::earlier(const Node& key) {
  if (pairs_.size() < most_searched) {
    const auto found = std::find_if(pairs_.begin(), pairs_.end(),
                                    [&](const Pair& pair) { return pair.key->text == key.text; });
    return found == pairs_.end() ? nullptr : &*found;
  }
  if (pair_index_.empty()) {
    for (std::size_t at = 0; at < pairs_.size(); ++at) {
      pair_index_.emplace(pairs_[at].key->text, at);
    }
  }
  const auto [found, is_new] = pair_index_.emplace(key.text, pairs_.size());
  return is_new ? nullptr : &pairs_[found->second];
}

}  // namespace kiln
