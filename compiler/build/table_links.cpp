#include "build/table_links.h"

#include <algorithm>

#include "pack/catalog.h"

namespace kiln {
namespace {

class LinkCheck {
 public:
  LinkCheck(const DefinitionTable& table, const Schema& schema)
      : table_(table),
        by_key_(index_by_key(table.content)),
        types_(schema.all_types()),
        type_by_id_(types_.size()),
        depths_(table.rows.size()) {
    for (std::uint32_t at = 0; at < types_.size(); ++at) {
      type_by_id_.add(types_[at]->id, at);
    }
  }

  /// Whether a definition's links fit, and what it contains lies at most `room` deep, with itself.
  /// A loop runs out of room.
  bool check(std::uint32_t row, std::uint32_t room) {
    if (depths_[row] != 0 || room == 0) {
      return depths_[row] != 0 && depths_[row] <= room;
    }
    std::uint32_t below = 0;
    for (const IndexedLink& link : table_.rows[row].links) {
      const std::uint32_t target = by_key_.find(link.key);
      if (target == KeyIndex::none || !fits(table_.content.definitions[target], link) ||
          (link.contains != 0 && !check(target, room - 1))) {
        return false;
      }
      below = link.contains != 0 ? std::max(below, depths_[target]) : below;
    }
    depths_[row] = below + 1;
    return by_key_.find(table_.content.definitions[row].key) == row;
  }

 private:
  /// One whose type an error hides fits any link.
  bool fits(const PackDefinition& target, const IndexedLink& link) const {
    const std::uint32_t type = type_by_id_.find(target.type);
    const std::uint32_t wanted = type_by_id_.find(link.type);
    return target.type == 0 || (!target.is_template && type != KeyIndex::none &&
                                wanted != KeyIndex::none && types_[type]->is_a(*types_[wanted]));
  }

  const DefinitionTable& table_;
  KeyIndex by_key_;
  std::vector<const NamedType*> types_;
  KeyIndex type_by_id_;
  std::vector<std::uint32_t> depths_;  ///< 0 until it has been checked.
};

}  // namespace

bool has_sound_links(const DefinitionTable& table, const Schema& schema) {
  LinkCheck links(table, schema);
  for (std::uint32_t row = 0; row < table.rows.size(); ++row) {
    if (!links.check(row, Catalog::max_containment_depth)) {
      return false;
    }
  }
  return true;
}

}  // namespace kiln
