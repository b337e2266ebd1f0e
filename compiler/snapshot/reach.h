// What a definition links to, directly or not, and a pack of just that. Mounting takes time for
// each entry, so a world a definition, each with the whole project, would take quadratic time.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "build/pack_content.h"
#include "pack/pack.h"

namespace kiln {

/// Any thread may use it.
class Reach {
 public:
  using Members = std::vector<const PackDefinition*>;

  /// `whole` holds all of `content`, uncompressed. Both must outlive this.
  Reach(const PackContent& content, const Pack& whole);

  /// The definitions `ids`, and then all that they reach. An empty id is passed over.
  Members from(std::initializer_list<std::string_view> ids) const;
  /// A pack that has `members`: one made in `buffer`, or the whole if that is quicker.
  std::span<const std::byte> pack_of(const Members& members, std::vector<std::byte>& buffer) const;

 private:
  const Pack& whole_;
  std::unordered_map<std::uint64_t, const PackDefinition*> by_key_;
};

}  // namespace kiln
