// What the page says of each definition.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "preview/page/page.h"

namespace kiln {

struct PageCard {
  /// A definition at the other end of a link.
  struct Relation {
    std::string_view id;
    std::string_view field;  ///< The one that holds the link.
  };

  const DefinitionSize* size = nullptr;
  std::size_t pack = 0;        ///< Among the sizes.
  bool is_overridden = false;  ///< Another pack wins, so only its size is known.
  std::vector<std::pair<std::string, std::string>> figures;  ///< Of what it was baked into.
  std::vector<std::string_view> files;
  std::vector<Relation> uses;
  std::vector<Relation> users;
  std::string thumbnail;  ///< A PNG file; empty if it has none.
  std::string remark;     ///< Why it has none.
};

inline constexpr std::uint32_t thumbnail_width = 256;
inline constexpr std::uint32_t thumbnail_height = 192;

/// Pack by pack, and in each the largest first. They point into `packs` and `sizes`.
std::vector<PageCard> make_cards(PackSet& packs, const std::vector<PackSizes>& sizes,
                                 const PageOptions& options);

}  // namespace kiln
