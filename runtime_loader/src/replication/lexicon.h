// The ids that a server has named to a client, each checked against the client's own content.
#pragma once

#include <cstdint>

#include "pack/catalog.h"
#include "replication/records.h"

namespace kiln::replication {

class Lexicon {
 public:
  Lexicon(Allocator& allocator, Catalog& catalog, bool partial_content)
      : catalog_(catalog), partial_content_(partial_content), ids_(allocator) {}

  /// Reads a message's preamble. Its ids count from now on, unless another is read before `keep`.
  Status read_preamble(Reader& in, bool first_message);
  /// Makes the last preamble final.
  void keep();

  /// The definition that a number stands for; an empty one for 0, or for one that the server lost.
  Result<Definition> prepare(IdNumber number) const;
  /// The id of a number that `prepare` has accepted.
  Id id(IdNumber number) const { return Id(number == 0 ? 0 : ids_[first_ + number - 1]); }

 private:
  Status read_id(Reader& in);

  Catalog& catalog_;
  bool partial_content_;
  Array<std::uint64_t> ids_;
  std::size_t first_ = 0;  ///< Those before it are about to be replaced.
  std::size_t kept_ = 0;
};

}  // namespace kiln::replication
