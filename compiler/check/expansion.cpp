#include "check/expansion.h"

#include "source/tree_builder.h"

namespace kiln {
namespace {

/// Adds the values below `node` to `count`, but gives up once that is past the limit.
void count_below(const Node& node, std::uint64_t& count) {
  count += node.items.size() + 2 * node.pairs.size() + node.text.size() / text_bytes_a_value;
  if (count > max_repeated_values) {
    return;
  }
  for (const Node* item : node.items) {
    count_below(*item, count);
  }
  for (const Pair& pair : node.pairs) {
    count_below(*pair.key, count);
    count_below(*pair.value, count);
  }
}

/// The fields themselves do not count: a child's replace its parent's, so they never pile up.
std::uint64_t values_within_fields(const Node& body) {
  std::uint64_t count = 0;
  for (const Pair& field : body.pairs) {
    count_below(*field.value, count);
  }
  return count;
}

}  // namespace

bool check_expansion(std::span<const Generation> generations, std::span<SourceDefinition> all,
                     std::span<const ContentFile> files, Diagnostics& diagnostics) {
  // Most definitions are neither parents nor near an alias, and are not measured.
  std::vector<bool> may_have_aliases;
  for (const ContentFile& file : files) {
    may_have_aliases.push_back(file.source.text.find('*') != std::string::npos);
  }
  std::vector<std::optional<std::uint64_t>> with_parents(all.size());
  std::uint64_t repeated = 0;
  for (const Generation& generation : generations) {
    for (const SourceDefinition* each : generation) {
      if (const SourceDefinition* parent = each->parent) {
        std::optional<std::uint64_t>& inherited = with_parents[parent->index];
        if (!inherited) {
          inherited = values_within_fields(*parent->body) +
                      (parent->parent != nullptr ? *with_parents[parent->parent->index] : 0);
        }
        repeated += *inherited;
      }
      repeated += may_have_aliases[each->file] ? values_within_fields(*each->body) : 0;
      if (repeated > max_repeated_values) {
        diagnostics
            .report(Code::limit_exceeded, each->key->span,
                    "with {}, the project's `Extends` and aliases expand to more than {} values",
                    quote(each->id), max_repeated_values)
            .help = "put what many definitions share into one, and link to that";
        for (SourceDefinition& definition : all) {
          definition.type = nullptr;
          definition.broken = true;
        }
        return false;
      }
    }
  }
  return true;
}

}  // namespace kiln
