// Places in the files that users write.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace kiln {

enum class Encoding : std::uint8_t {
  utf8,
  utf8_bom,
  utf16_little,
  utf16_big,
  utf32_little,
  utf32_big
};

/// A text file, as UTF-8 with no byte-order mark. Its line endings are as they were saved.
struct SourceFile {
  std::string path;  ///< From the project's root, with forward slashes.
  std::string text;
  Encoding encoding = Encoding::utf8;  ///< How it was saved.
  bool lacks_mark = false;             ///< It is UTF-16 that was saved with no byte-order mark.
};

/// A range of bytes in a file's text.
struct Span {
  const SourceFile* file = nullptr;  ///< Null for what nobody wrote.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  explicit operator bool() const { return file != nullptr; }
  std::string_view text() const { return std::string_view(file->text).substr(begin, end - begin); }
  friend bool operator==(const Span&, const Span&) = default;
};

/// An offset as people count it: from 1, and in characters.
struct Position {
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  Span whole_line;  ///< Without its ending.
};

/// Turns offsets into positions. It indexes each file's lines the first time that it is asked.
class Locator {
 public:
  Position locate(const SourceFile& file, std::uint32_t offset);
  Position locate(Span span) { return locate(*span.file, span.begin); }
  /// The position after the span's last character.
  Position locate_end(Span span) { return locate(*span.file, span.end); }

 private:
  struct Index {
    std::vector<std::uint32_t> line_starts;
    /// How many characters come before each block of bytes, so that a column on a line of
    /// megabytes is as quick to find as any.
    std::vector<std::uint32_t> characters_before_block;
  };

  std::unordered_map<const SourceFile*, Index> indices_;
};

/// Whether a byte of UTF-8 is the first of its character.
constexpr bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80;
}

}  // namespace kiln
