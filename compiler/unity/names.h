// Unity's names, which may be any text, as ids and as names of files.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace kiln::unity {

/// Valid UTF-8, with a space for each character that is not to be seen, and none at either end.
std::string on_one_line(std::string_view text);

/// Hands out names that differ even where letter case and the encoding of accents are ignored.
class NameSet {
 public:
  /// A sound id or system name: `wish`, mended and numbered if need be.
  std::string take(std::string_view wish);
  /// The same, as a name that is safe on every file system. It has no extension.
  std::string take_file_name(std::string_view wish);

 private:
  std::string take_numbered(const std::string& name);

  std::map<std::uint64_t, unsigned> uses_;  ///< By `folded_hash`.
};

}  // namespace kiln::unity
