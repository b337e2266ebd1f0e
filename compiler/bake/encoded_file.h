// A source file's bytes with its name, for code that looks inside file formats and must say which
// file is wrong.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace kiln {

/// A known format that Kiln does not read, recognised by the bytes at an offset.
struct ForeignFormat {
  std::size_t offset;
  std::string_view magic;
  std::string_view name;
};

/// Reads past the end are safe: they find nothing, or zeros.
struct EncodedFile {
  std::span<const std::byte> bytes;
  std::string_view name;  ///< What messages call it; usually its path.

  /// Whether `text` lies at `offset`.
  bool has(std::size_t offset, std::string_view text) const;
  /// The number in `size` bytes at `offset`, least significant first.
  std::uint32_t little_endian(std::size_t offset, std::size_t size) const;
  /// The number in `size` bytes at `offset`, most significant first.
  std::uint32_t big_endian(std::size_t offset, std::size_t size) const;

  /// Throws a `BakeProblem` that reads "`name` is damaged: `cause`".
  [[noreturn]] void fail_as_damaged(std::string_view cause) const;
  /// Throws a `BakeProblem` that reads "`name` `excess`".
  [[noreturn]] void fail_as_over_limit(std::string_view excess, std::string_view help) const;
  /// Throws a `BakeProblem` that says what the file is instead of `expected`, if that is known.
  [[noreturn]] void fail_as_foreign(std::span<const ForeignFormat> known, std::string_view expected,
                                    std::string_view help) const;
};

}  // namespace kiln
