// The numbers here are offsets within the structures of the OpenType specification.
#include "bake/font/kerning.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <set>
#include <vector>

namespace kiln {
namespace {

/// Offsets can name one structure many times over, so a small table could take hours.
constexpr std::uint64_t max_steps = 200'000'000;

/// Reads a table for some glyphs. It refuses to leave the table, or to work without end.
class TableReader {
 public:
  TableReader(const EncodedFile& table, std::span<const std::uint32_t> glyphs)
      : table_(table), glyphs_(glyphs) {}

  std::span<const std::uint32_t> glyphs() const { return glyphs_; }
  bool uses(std::uint32_t glyph) const { return std::ranges::binary_search(glyphs_, glyph); }

  std::uint32_t number(std::size_t at, std::size_t size = 2) {
    if (at + size > table_.bytes.size()) {
      table_.fail_as_damaged("its kerning runs past the end of its table");
    }
    spend(1);
    return table_.big_endian(at, size);
  }
  std::int16_t signed_number(std::size_t at) { return static_cast<std::int16_t>(number(at)); }
  /// Where the offset in a field of the structure at `base` leads.
  std::size_t follow(std::size_t base, std::size_t field) { return base + number(base + field); }

  void add(GlyphKerning& kerning, GlyphKerning::key_type pair, std::int64_t amount) {
    spend(10);
    if (amount != 0) {
      kerning[pair] += amount;
    }
    if (kerning.size() > max_kerning_pairs) {
      fail_as_too_much_kerning(table_.name);
    }
  }

  void spend(std::uint64_t steps) {
    steps_ += steps;
    if (steps_ > max_steps) {
      fail_as_too_much_kerning(table_.name);
    }
  }

 private:
  EncodedFile table_;
  std::span<const std::uint32_t> glyphs_;
  std::uint64_t steps_ = 0;
};

/// Searches a counted list of `size`-byte records for the last that starts at or before `glyph`.
std::optional<std::size_t> find_record(TableReader& in, std::size_t list, std::size_t size,
                                       std::uint32_t glyph) {
  std::size_t low = 0;
  for (std::size_t high = in.number(list); low < high;) {
    const std::size_t middle = (low + high) / 2;
    if (in.number(list + 2 + middle * size) <= glyph) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low > 0 ? std::optional(list + 2 + (low - 1) * size) : std::nullopt;
}

std::optional<std::size_t> coverage_index(TableReader& in, std::size_t coverage,
                                          std::uint32_t glyph) {
  const bool has_ranges = in.number(coverage) == 2;
  const std::optional<std::size_t> at = find_record(in, coverage + 2, has_ranges ? 6 : 2, glyph);
  if (!at || in.number(*at + (has_ranges ? 2 : 0)) < glyph) {
    return std::nullopt;
  }
  return has_ranges ? in.number(*at + 4) + glyph - in.number(*at) : (*at - coverage - 4) / 2;
}

std::size_t class_of(TableReader& in, std::size_t classes, std::uint32_t glyph) {
  if (in.number(classes) == 1) {
    const std::size_t index = glyph - in.number(classes + 2);
    return index < in.number(classes + 4) ? in.number(classes + 6 + 2 * index) : 0;
  }
  const std::optional<std::size_t> at = find_record(in, classes + 2, 6, glyph);
  return at && glyph <= in.number(*at + 2) ? in.number(*at + 4) : 0;
}

/// One subtable of a pair adjustment. Only the change to the first glyph's advance is read.
class PairTable {
 public:
  PairTable(TableReader& in, std::size_t at)
      : in_(in),
        at_(at),
        format_(in.number(at + 4)),
        values_size_(size_of(format_) + size_of(in.number(at + 6))) {}

  /// Adds the amounts after `first` that `seconds` lacks. True if no later subtable has a say.
  bool read_row(std::uint32_t first, std::map<std::uint32_t, std::int16_t>& seconds) {
    const std::optional<std::size_t> index = coverage_index(in_, in_.follow(at_, 2), first);
    if (!index) {
      return false;
    }
    if (in_.number(at_) == 2) {
      return read_classes(first, seconds);
    }
    if (*index < in_.number(at_ + 8)) {
      read_pairs(in_.follow(at_, 10 + 2 * *index), seconds);
    }
    return false;
  }

 private:
  static constexpr std::uint32_t x_advance = 4;

  static std::size_t size_of(std::uint32_t format) {
    return 2 * static_cast<std::size_t>(std::popcount(format));
  }

  std::int16_t amount(std::size_t values) {
    return (format_ & x_advance) != 0
               ? in_.signed_number(values + size_of(format_ & (x_advance - 1)))
               : std::int16_t{0};
  }

  void read_pairs(std::size_t list, std::map<std::uint32_t, std::int16_t>& seconds) {
    std::size_t at = list + 2;
    for (std::uint32_t left = in_.number(list); left > 0; --left, at += 2 + values_size_) {
      if (const std::uint32_t second = in_.number(at); in_.uses(second)) {
        seconds.emplace(second, amount(at + 2));
      }
    }
  }

  bool read_classes(std::uint32_t first, std::map<std::uint32_t, std::int16_t>& seconds) {
    const std::size_t row = class_of(in_, in_.follow(at_, 8), first);
    const std::size_t columns = in_.number(at_ + 14);
    if (row >= in_.number(at_ + 12)) {
      return false;
    }
    if (glyphs_by_class_.empty()) {
      for (const std::uint32_t glyph : in_.glyphs()) {
        glyphs_by_class_[class_of(in_, in_.follow(at_, 10), glyph)].push_back(glyph);
      }
    }
    for (const auto& [column, glyphs] : glyphs_by_class_) {
      in_.spend(1);
      const std::size_t values = at_ + 16 + (row * columns + column) * values_size_;
      if (column < columns && amount(values) != 0) {
        for (const std::uint32_t second : glyphs) {
          seconds.emplace(second, amount(values));
        }
      }
    }
    return true;
  }

  TableReader& in_;
  std::size_t at_;
  std::uint32_t format_;
  std::size_t values_size_;
  std::map<std::size_t, std::vector<std::uint32_t>> glyphs_by_class_;
};

/// Within a lookup the first subtable that has a pair decides it. Lookups add up.
void add_lookup(TableReader& in, std::size_t lookup, GlyphKerning& kerning) {
  constexpr std::uint32_t pair_type = 2;
  constexpr std::uint32_t extension_type = 9;
  const bool is_extension = in.number(lookup) == extension_type;
  std::vector<PairTable> tables;
  for (std::size_t index = 0; index < in.number(lookup + 4); ++index) {
    const std::size_t at = in.follow(lookup, 6 + 2 * index);
    if (in.number(is_extension ? at + 2 : lookup) == pair_type) {
      tables.emplace_back(in, is_extension ? at + in.number(at + 4, 4) : at);
    }
  }
  in.spend(in.glyphs().size());
  for (const std::uint32_t first : in.glyphs()) {
    std::map<std::uint32_t, std::int16_t> seconds;
    for (PairTable& table : tables) {
      if (table.read_row(first, seconds)) {
        break;
      }
    }
    for (const auto& [second, amount] : seconds) {
      in.add(kerning, {first, second}, amount);
    }
  }
}

/// The lookups of the `kern` feature in a script's default language, or else in its first.
std::set<std::size_t> kerning_lookups(TableReader& in, std::size_t script) {
  constexpr std::uint32_t kern_tag = 0x6b65726e;
  std::set<std::size_t> lookups;
  const bool has_default = in.number(script) != 0;
  if (!has_default && in.number(script + 2) == 0) {
    return lookups;
  }
  const std::size_t language = in.follow(script, has_default ? 0 : 8);
  const std::size_t features = in.follow(0, 6);
  for (std::size_t index = 0; index < in.number(language + 4); ++index) {
    const std::size_t record = 2 + std::size_t{6} * in.number(language + 6 + 2 * index);
    if (in.number(features + record, 4) != kern_tag) {
      continue;
    }
    const std::size_t feature = in.follow(features, record + 4);
    for (std::size_t each = 0; each < in.number(feature + 2); ++each) {
      lookups.insert(in.number(feature + 4 + 2 * each));
    }
  }
  return lookups;
}

/// The distinct sets of lookups that scripts kern with, the Latin one first.
std::vector<std::set<std::size_t>> lookups_by_script(TableReader& in) {
  constexpr std::uint32_t latin_tag = 0x6c61746e;
  std::vector<std::set<std::size_t>> sets;
  const std::size_t scripts = in.follow(0, 4);
  for (std::size_t index = 0; scripts != 0 && index < in.number(scripts); ++index) {
    const std::size_t record = 2 + 6 * index;
    std::set<std::size_t> lookups = kerning_lookups(in, in.follow(scripts, record + 4));
    in.spend(sets.size() * lookups.size());
    if (in.number(scripts + record, 4) == latin_tag) {
      std::erase(sets, lookups);
      sets.insert(sets.begin(), std::move(lookups));
    } else if (std::ranges::find(sets, lookups) == sets.end()) {
      sets.push_back(std::move(lookups));
    }
  }
  std::erase(sets, std::set<std::size_t>());
  return sets;
}

}  // namespace

void fail_as_too_much_kerning(std::string_view name) {
  EncodedFile{.name = name}.fail_as_over_limit(
      fmt::format("has too much kerning for these characters: the limit is {} pairs",
                  max_kerning_pairs),
      "narrow the font's `CharacterRanges`");
}

std::optional<GlyphKerning> read_gpos_kerning(const EncodedFile& table,
                                              std::span<const std::uint32_t> glyphs) {
  if (table.bytes.empty()) {
    return std::nullopt;
  }
  TableReader in(table, glyphs);
  std::optional<GlyphKerning> all;
  // Scripts may each kern the same punctuation, which must not add up: the first one decides.
  for (const std::set<std::size_t>& lookups : lookups_by_script(in)) {
    GlyphKerning kerning;
    for (const std::size_t index : lookups) {
      add_lookup(in, in.follow(in.follow(0, 8), 2 + 2 * index), kerning);
    }
    (all ? *all : all.emplace()).merge(kerning);
  }
  return all;
}

GlyphKerning read_kern_table(const EncodedFile& table, std::span<const std::uint32_t> glyphs) {
  GlyphKerning kerning;
  if (table.bytes.empty()) {
    return kerning;
  }
  TableReader in(table, glyphs);
  const bool is_apple = in.number(0) == 1;
  const std::size_t width = is_apple ? 4 : 2;
  std::size_t at = 2 * width;
  for (std::uint32_t left = in.number(width, width); left > 0; --left) {
    const std::uint32_t coverage = in.number(at + 4);
    const std::size_t body = at + 4 + width;
    const bool is_list = (is_apple ? coverage & 0xffU : coverage >> 8U) == 0;
    const bool is_horizontal = is_apple ? coverage == 0 : (coverage & 7U) == 1;
    // The length of a long list overflows its 16 bits, so the count of its pairs is trusted.
    const std::size_t end = is_list ? body + 8 + std::size_t{6} * in.number(body)
                                    : at + in.number(at + 4 - width, width);
    for (std::size_t pair = body + 8; is_list && is_horizontal && pair < end; pair += 6) {
      if (in.uses(in.number(pair)) && in.uses(in.number(pair + 2))) {
        in.add(kerning, {in.number(pair), in.number(pair + 2)}, in.signed_number(pair + 4));
      }
    }
    at = end;
  }
  return kerning;
}

}  // namespace kiln
