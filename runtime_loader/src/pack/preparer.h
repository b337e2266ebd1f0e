// Verifies definitions with all that they reach. Each preparer works in memory of its own, and
// adds to the catalog only what has passed, so several threads may each run one.
#pragma once

#include <cstdint>

#include "memory/hash_map.h"
#include "pack/catalog.h"
#include "pack/edition.h"

namespace kiln {

/// It serves one call.
class Preparer {
 public:
  explicit Preparer(Catalog& catalog);

  /// See `Catalog::prepare` and `Catalog::verify_alone`.
  Result<Definition> prepare(Id id);
  Result<Definition> verify_alone(Id id);
  /// Prepares again what an earlier edition had, and notes how each definition has changed. With
  /// `may_lose`, one that fails is left out, along with those that reach it.
  Status carry_over(const PreparedTable& before, bool may_lose);

 private:
  Result<Located> locate_definition(Id id) const;
  Result<const layout::Type*> type_of(Located located) const;
  Status missing(const Definition& owner, const char* relation, const char* what,
                 std::uint64_t key) const;
  Status load(Prepared& prepared, Located located) const;
  Status read_record(Prepared& prepared, Located located) const;
  Status load_blob(Prepared& owner, const Pack& pack, Blob blob);
  Status check_deeply(const Prepared& prepared) const;
  Status check_target(const Definition& owner, const FoundLink& link, Located target) const;

  [[nodiscard]] bool enqueue(std::uint64_t key);
  Status verify_and_follow(Prepared& prepared);
  Status measure_depth(Prepared& prepared, std::uint32_t above);
  Status verify_queue(bool may_lose);
  Status spread_changes();

  Catalog& catalog_;
  Edition* edition_;
  const PreparedTable* before_ = nullptr;
  Array<Owned<Prepared>> queue_;
  HashMap<Prepared*> queued_;
};

}  // namespace kiln
