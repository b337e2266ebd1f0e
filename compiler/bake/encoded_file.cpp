#include "bake/encoded_file.h"

#include <fmt/core.h>

#include <cstring>

#include "bake/baker.h"

namespace kiln {

bool EncodedFile::has(std::size_t offset, std::string_view text) const {
  return offset < bytes.size() && text.size() <= bytes.size() - offset &&
         std::memcmp(bytes.data() + offset, text.data(), text.size()) == 0;
}

std::uint32_t EncodedFile::little_endian(std::size_t offset, std::size_t size) const {
  std::uint32_t number = 0;
  for (std::size_t index = size; index > 0; --index) {
    number = number << 8 | big_endian(offset + index - 1, 1);
  }
  return number;
}

std::uint32_t EncodedFile::big_endian(std::size_t offset, std::size_t size) const {
  std::uint32_t number = 0;
  for (std::size_t at = offset; at < offset + size; ++at) {
    number = number << 8 | (at < bytes.size() ? std::to_integer<std::uint32_t>(bytes[at]) : 0);
  }
  return number;
}

void EncodedFile::fail_as_damaged(std::string_view cause) const {
  throw BakeProblem{.message = fmt::format("`{}` is damaged: {}", name, cause),
                    .help = "restore the file, or export it again"};
}

void EncodedFile::fail_as_over_limit(std::string_view excess, std::string_view help) const {
  throw BakeProblem{Code::limit_exceeded, fmt::format("`{}` {}", name, excess), std::string(help)};
}

void EncodedFile::fail_as_foreign(std::span<const ForeignFormat> known, std::string_view expected,
                                  std::string_view help) const {
  for (const ForeignFormat& format : known) {
    if (has(format.offset, format.magic)) {
      throw BakeProblem{
          Code::unsupported_asset,
          fmt::format("`{}` is in the {} format, which Kiln does not read", name, format.name),
          std::string(help)};
    }
  }
  throw BakeProblem{.message = fmt::format("`{}` is not {}", name, expected),
                    .help = std::string(help)};
}

}  // namespace kiln
