// The two kinds of entry that the local and the shared cache hold alike.
//
// Which files a bake reads is known only once it has run. So under the bake's key lies a list of
// the inputs that it has had, and each outcome lies under that key and a hash of its inputs. Thus
// the outcomes of two branches do not replace one another.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bake/outcome.h"

namespace kiln {

struct BakeName {
  std::uint64_t key = 0;     ///< A `bake_key`.
  std::uint64_t inputs = 0;  ///< A `hash_of_inputs`, or 0 to name the key's list of inputs.

  /// In hexadecimal.
  std::string text() const;
  friend auto operator<=>(const BakeName&, const BakeName&) = default;
};

/// Where an outcome is kept.
struct BakePlace {
  BakeName name;
  std::uint64_t blobs_start = 0;  ///< In its file. 0 if it could not be stored.
};

using BakeInputs = std::vector<BakeInput>;

std::uint64_t hash_of_inputs(const BakeInputs& inputs);

/// The inputs of a key's latest bakes, newest first: one for each set of paths.
using InputHistory = std::vector<BakeInputs>;

/// Makes `inputs` the newest. False if they were already.
bool add_to_history(InputHistory& history, const BakeInputs& inputs);
std::string encode_history(const InputHistory& history, std::uint64_t key);
/// Nothing unless `encode_history` made the bytes for this key.
std::optional<InputHistory> decode_history(std::string_view bytes, std::uint64_t key);

/// An outcome's entry is its head, then its blobs in order. The head starts with its own size.
inline constexpr std::size_t head_size_bytes = 8;

std::string encode_head(const BakeOutcome& outcome, BakeName name);
/// The size of the head of an entry that starts with `bytes`; 0 if they are too few.
std::uint64_t head_size_of(std::string_view bytes);
/// The outcome without its blobs' bytes. Nothing unless `head` is sound, was made for `name`, and
/// starts an entry of `entry_size`.
std::optional<BakeOutcome> decode_head(std::string_view head, std::uint64_t entry_size,
                                       BakeName name);
/// The same for a whole entry, whose blobs it verifies and copies.
std::optional<BakeOutcome> decode_entry(std::string_view entry, BakeName name);

}  // namespace kiln
