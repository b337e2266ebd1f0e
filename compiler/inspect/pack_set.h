// Packs opened for a tool to look at, with the types that it takes to read them.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "pack/catalog.h"
#include "pack/mount_order.h"
#include "types/tables.h"

namespace kiln {

/// A verified definition.
struct PackedDefinition {
  std::string_view id;
  const NamedType* type = nullptr;
  const std::byte* record = nullptr;
};

/// Methods throw `ContentError` for a pack that is wrong.
class PackSet {
 public:
  PackSet();

  /// Where packs share an id, the last one added wins.
  void add_file(const std::string& path);
  void add_bytes(std::vector<std::byte> bytes);

  /// Throws for a patch whose base is not there, unless there are only patches.
  void require_bases() const;

  /// In the order of their adding.
  std::vector<std::reference_wrapper<const Pack>> packs() const;
  bool has_only_patches() const;
  /// The entry that wins.
  Located locate(Id id) const;
  /// The pack that is said to hold a definition; empty if none of these says.
  std::string_view home_of(Id id) const;
  /// In order.
  std::vector<std::string_view> ids() const;
  /// Verifies the definition, but does not need the packs that it links into.
  PackedDefinition read(std::string_view id);

  Catalog& catalog() { return catalog_; }
  Tables& tables() { return tables_; }
  /// The tables of the game's own definition types that the packs describe.
  std::span<const layout::Type* const> own_types() const { return own_types_; }

 private:
  void add(Result<Owned<Mount>> mount);
  void read_schema(const Pack& pack);

  std::deque<std::vector<std::byte>> buffers_;
  Catalog catalog_;
  std::vector<std::unique_ptr<Schema>> schemas_;
  std::unordered_map<std::uint32_t, const NamedType*> types_;
  Tables tables_;
  std::vector<const layout::Type*> own_types_;
};

/// The names of a pack's entries of one type, in order and each once: the packs that it needs, or
/// the ids that it removes.
std::vector<std::string_view> names_in(const Pack& pack, std::uint32_t entry_type);

/// Throws the error that `status` stands for, if it is a failure.
void require(const Status& status);

}  // namespace kiln
