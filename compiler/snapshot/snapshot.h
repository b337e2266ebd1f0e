// One definition's snapshot, and the text that it is kept as. Each fact is a line of its own, so
// that a diff shows just what changed, and two branches conflict only over the same fact.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/diagnostic.h"

namespace kiln {

/// Neither part is empty or has a line break. A key has `: ` only within quotes.
struct Fact {
  std::string key;
  std::string value;

  friend bool operator==(const Fact&, const Fact&) = default;
};

struct Section {
  std::string title;
  std::vector<Fact> facts;

  friend bool operator==(const Section&, const Section&) = default;
};

/// The titles of sections. That of a moment of play is like "At 0.25 s".
namespace titles {
inline constexpr std::string_view definition = "Definition";
inline constexpr std::string_view fields = "Fields";
inline constexpr std::string_view baked = "Baked";
inline constexpr std::string_view played = "Played";
inline constexpr std::string_view moment_start = "At ";
inline constexpr std::string_view events = "Events";
inline constexpr std::string_view picture = "Picture";
}  // namespace titles

struct Snapshot {
  std::vector<Section> sections;

  /// Leaves out a section with no facts. Those after the first `most` become one, with their hash.
  void add(std::string_view title, std::vector<Fact> facts, std::size_t most = SIZE_MAX);
  /// Empty if there is no such fact.
  std::string_view find(std::string_view title, std::string_view key) const;
  bool has_picture() const { return !find(titles::picture, "pixels").empty(); }

  friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

std::string to_text(const Snapshot& snapshot);
/// Nothing after an error.
std::optional<Snapshot> parse_snapshot(const SourceFile& file, Diagnostics& diagnostics);
/// Whether Kiln wrote this text, however it has been damaged since.
bool has_snapshot_heading(std::string_view text);

/// A user's name as a part of a key: as it is if it is one plain word, and otherwise in quotes.
std::string spell_name(std::string_view name);
/// The reverse.
std::string unspell_name(std::string_view spelling);
std::string spell_hash(std::uint64_t hash);
std::uint64_t hash_facts(std::span<const Fact> facts);

}  // namespace kiln
