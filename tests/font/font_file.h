// Writes tiny font files, whose every number a test knows.
#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <vector>

namespace kiln::test {

using FontTables = std::map<std::string, std::string>;

/// Big-endian numbers of 16 bits.
inline std::string words(std::initializer_list<std::int64_t> numbers) {
  std::string bytes;
  for (const std::int64_t number : numbers) {
    bytes += {static_cast<char>(number >> 8), static_cast<char>(number)};
  }
  return bytes;
}

inline std::int64_t size_of(const auto& items) {
  return static_cast<std::int64_t>(items.size());
}

/// `start` is where in its file the font will lie.
inline std::string font_file(const FontTables& tables, std::int64_t start = 0) {
  std::string head = tables.contains("CFF ") ? "OTTO" : words({1, 0});
  head += words({size_of(tables), 0, 0, 0});
  std::string body;
  for (const auto& [tag, table] : tables) {
    body.resize((body.size() + 3) / 4 * 4);
    head += tag +
            words({0, 0, 0, start + 12 + 16 * size_of(tables) + size_of(body), 0, size_of(table)});
    body += table;
  }
  return head + body;
}

/// All but the outlines of a font of 1000 units an em, with `A` to `D` as glyphs 1 to 4. Glyph N
/// advances by 600 + 100 N. Lines reach 800 up and 200 down, and are 100 apart.
inline FontTables plain_tables() {
  return {{"head", words({1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000}) + std::string(16, '\0') +
                       words({0, 0, 1000, 1000, 0, 8, 2, 0, 0})},
          {"hhea", words({1, 0, 800, -200, 100, 1000, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 5})},
          {"maxp", words({1, 0, 5, 16, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0})},
          {"hmtx", words({600, 0, 700, 0, 800, 0, 900, 0, 1000, 0})},
          {"cmap", words({0, 1, 3, 1, 0, 12, 6, 18, 0, 'A', 4, 1, 2, 3, 4})}};
}

struct Rectangle {
  int left, bottom, right, top;
};

/// Each glyph is `rectangles`, of which one must start at x = 0.
inline FontTables truetype_tables(const std::vector<Rectangle>& rectangles = {{0, 0, 500, 700}}) {
  std::string ends;
  std::string xs;
  std::string ys;
  int x = 0;
  int y = 0;
  for (const auto& [left, bottom, right, top] : rectangles) {
    xs += words({left - x, 0, right - left, 0});
    ys += words({bottom - y, top - bottom, 0, bottom - top});
    ends += words({size_of(xs) / 2 - 1});
    x = right;
    y = bottom;
  }
  const std::string glyph = words({size_of(rectangles), 0, 0, 1000, 1000}) + ends + words({0}) +
                            std::string(4 * rectangles.size(), '\1') + xs + ys;
  FontTables tables = plain_tables();
  tables["loca"] = words({0});
  for (int index = 0; index < 5; ++index) {
    tables["glyf"] += glyph;
    tables["loca"] += words({size_of(tables["glyf"]) / 2});
  }
  return tables;
}

/// Each glyph is a circle of four cubic curves, with a radius of 400 about (400, 400).
inline FontTables circle_tables() {
  const auto operation = [](std::initializer_list<int> operands, char code) {
    std::string bytes;
    for (const int operand : operands) {
      bytes += '\x1c' + words({operand});
    }
    return bytes + code;
  };
  const auto index_of = [](const std::string& item, int count) {
    std::string offsets = words({count}) + '\2' + words({1});
    std::string items;
    for (int index = 0; index < count; ++index) {
      offsets += words({1 + size_of(items += item)});
    }
    return offsets + items;
  };
  const std::string circle = operation({400, 0}, 21) +
                             operation({221,  0, 179,  179,  0, 221,  0, 221,  -179, 179,  -221, 0,
                                        -221, 0, -179, -179, 0, -221, 0, -221, 179,  -179, 221,  0},
                                       8) +
                             '\x0e';
  const auto front = [&](int strings_at) {
    return words({0x100, 0x402}) + index_of("Circles", 1) +
           index_of(operation({strings_at}, 17), 1) + words({0, 0});
  };
  FontTables tables = plain_tables();
  tables["CFF "] = front(static_cast<int>(front(0).size())) + index_of(circle, 5);
  return tables;
}

/// A counted list of offsets to `items`, after `head`. Each offset follows its item's key, if any.
inline std::string offset_list(const std::string& head, const std::vector<std::string>& items,
                               const std::vector<std::string>& keys = {}) {
  std::string list = head + words({size_of(items)});
  const std::int64_t start = size_of(list) + 2 * size_of(items) + 4 * size_of(keys);
  std::string body;
  for (std::size_t index = 0; index < items.size(); ++index) {
    list += (keys.empty() ? "" : keys[index]) + words({start + size_of(body)});
    body += items[index];
  }
  return list + body;
}

/// A `GPOS` in which `cyrl` kerns with the last lookup, and `latn` with all others.
inline std::string gpos_table(const std::vector<std::string>& lookups) {
  std::string latin = words({0, size_of(lookups) - 1});
  for (int index = 0; index < size_of(lookups) - 1; ++index) {
    latin += words({index});
  }
  const auto script = [](int feature) { return words({4, 0, 0, 0xffff, 1, feature}); };
  const std::string scripts = offset_list("", {script(1), script(0)}, {"cyrl", "latn"});
  const std::string features =
      offset_list("", {latin, words({0, 1, size_of(lookups) - 1})}, {"kern", "kern"});
  return words({1, 0, 10, 10 + size_of(scripts), 10 + size_of(scripts + features)}) + scripts +
         features + offset_list("", lookups);
}

inline const std::string kern_table = words({0, 1, 0, 26, 1, 2, 0, 0, 0, 1, 2, -50, 4, 1, 30});

/// Kerns by a list of pairs, by classes, and by way of an extension.
inline std::string sample_gpos() {
  const auto pair = [](int first, int second, int amount) {
    return words({1, 12, 5, 1, 1, 18, 1, 1, first, 1, second, 7, amount, 9});
  };
  // A and B are class 0 and 1 on the left. B and C are class 1 on the right.
  const std::string classes = words({2, 24, 4, 0, 34, 42, 2, 2, 0, -10, 0, -20}) +
                              words({2, 1, 1, 2, 0}) + words({1, 2, 1, 1}) + words({2, 1, 2, 3, 1});
  return gpos_table({offset_list(words({2, 0}), {pair(1, 2, 0), classes, pair(2, 4, -99)}),
                     offset_list(words({9, 0}), {words({1, 2, 0, 8}) + pair(1, 3, -5)}),
                     offset_list(words({2, 0}), {pair(1, 3, -77), pair(4, 4, 40)})});
}

}  // namespace kiln::test
