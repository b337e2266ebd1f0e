// A schema as the tables that the runtime's verifier reads. Generated code holds the same tables;
// tools build them here, for a game's types that they were not compiled with.
#pragma once

#include <deque>
#include <unordered_map>

#include "types/schema.h"

namespace kiln {

/// The table row of `member`, without its name and type.
layout::Member table_row(const Member& member);

/// The words of `type`'s fallback block.
std::vector<std::uint32_t> fallback_words(const NamedType& type);

class Tables {
 public:
  /// The table of `type`, which is built on first use and lasts as long as this object.
  const layout::Type& of(const NamedType& type);

 private:
  struct Table {
    layout::Type type;
    std::vector<layout::Member> members;
    std::vector<std::uint32_t> fallback;
  };

  std::unordered_map<const NamedType*, Table> tables_;
  std::deque<std::string> names_;
};

}  // namespace kiln
