// The table of mounted packs. It finds definitions and blobs, and verifies each before first use.
#pragma once

#include <span>

#include "kiln/result.h"
#include "kiln/view.h"
#include "memory/array.h"
#include "memory/hash_map.h"
#include "pack/pack.h"
#include "pack/verifier.h"

namespace kiln {

class Catalog;

/// A check that the tables cannot express, such as that a mesh's indices lie within its vertices.
/// It runs on each definition of `type` once its record and blobs are verified. It may read those
/// blobs, but not follow links.
struct DeepCheck {
  const layout::Type* type;
  Status (*check)(const Definition& definition, const Catalog& catalog);
};

class Catalog {
 public:
  /// Definitions may contain one another this deep.
  static constexpr std::uint32_t max_containment_depth = 64;

  /// Knows the built-in types. `checks` must outlive the catalog.
  Catalog(Allocator& allocator, std::span<const DeepCheck> checks);

  /// Adds a game's own definition types. The tables must outlive the catalog.
  Status add_types(std::span<const layout::Type* const> types);

  /// Where packs share an id, the last one mounted wins. Everything must be prepared again, but
  /// views that were handed out stay valid.
  Status mount(Pack pack);
  /// Changes with every mount, so that whatever was derived from definitions can be renewed.
  std::uint32_t revision() const { return static_cast<std::uint32_t>(packs_.size()); }
  std::span<const Pack> packs() const { return packs_; }

  /// Verifies a definition and all that it links to. A second call is one table look-up.
  Result<Definition> prepare(Id id);
  /// A definition that has been prepared, by itself or through a link; otherwise an empty one.
  Definition find(Id id) const;
  /// The bytes, aligned to 16, of a blob that a prepared definition names. Empty for no blob.
  std::span<const std::byte> blob(Blob blob) const;

  /// Verifies one definition and its blobs, and only those of its links that lead into mounted
  /// packs. It serves tools that look at one pack of several.
  Result<Definition> verify_alone(Id id);

 private:
  struct Located {
    const Pack* pack = nullptr;
    const PackEntry* entry = nullptr;
  };
  struct Prepared {
    Definition definition;
    std::uint32_t first_link = 0;  ///< Its links are a range of `links_`.
    std::uint32_t link_count = 0;
    std::uint32_t depth = 0;  ///< How deep it contains others; 0 until that is known.
  };

  Located locate(std::uint64_t key) const;
  Result<const layout::Type*> type_of(Located located) const;
  Status check_layout(const Pack& pack, const layout::Type& type);
  Status verify_blob(const Definition& owner, Blob blob);
  Result<Prepared> verify(Located located);
  Status check_target(const Definition& owner, const FoundLink& link, Located target) const;
  Status prepare_reachable(Id id, Array<std::uint64_t>& added);
  Status measure_depth(Prepared& prepared, std::uint32_t above);

  std::span<const DeepCheck> checks_;
  Array<const layout::Type*> own_types_;
  Array<Pack> packs_;
  HashMap<bool> agreed_layouts_;  ///< By pack and type.
  HashMap<Prepared> prepared_;
  HashMap<std::span<const std::byte>> blobs_;
  Array<FoundLink> links_;
  Array<Blob> found_blobs_;
};

}  // namespace kiln
