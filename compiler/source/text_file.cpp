#include "source/text_file.h"

#include <utf8proc.h>

namespace kiln {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view mark;
  Encoding encoding;
  std::size_t unit_size;
  bool big_endian;
};

constexpr Signature signatures[] = {{"\xff\xfe\0\0"sv, Encoding::utf32_little, 4, false},
                                    {"\0\0\xfe\xff"sv, Encoding::utf32_big, 4, true},
                                    {"\xff\xfe"sv, Encoding::utf16_little, 2, false},
                                    {"\xfe\xff"sv, Encoding::utf16_big, 2, true}};

/// Returns whether every character was valid. `text` gets those before the first that is not.
bool transcode(std::string_view bytes, const Signature& signature, std::string& text) {
  const auto take_unit = [&] {
    std::uint32_t unit = 0;
    for (std::size_t index = 0; index < signature.unit_size; ++index) {
      const std::size_t at = signature.big_endian ? index : signature.unit_size - 1 - index;
      unit = unit << 8U | static_cast<unsigned char>(bytes[at]);
    }
    bytes.remove_prefix(signature.unit_size);
    return unit;
  };
  while (bytes.size() >= signature.unit_size) {
    std::uint32_t code = take_unit();
    if (code >= 0xd800 && code < 0xdc00 && bytes.size() >= signature.unit_size) {
      const std::uint32_t low = take_unit() - 0xdc00;
      code = low < 0x400 ? 0x10000 + ((code - 0xd800) << 10U) + low : code;
    }
    if (!utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(code))) {
      return false;
    }
    utf8proc_uint8_t encoded[4];
    text.append(reinterpret_cast<const char*>(encoded),
                utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), encoded));
  }
  return bytes.empty();
}

/// The offset of the first byte that is not UTF-8, or the size.
std::size_t valid_prefix(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size()) {
    utf8proc_int32_t code = 0;
    const auto size =
        static_cast<unsigned char>(text[at]) < 0x80
            ? 1
            : utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                               static_cast<utf8proc_ssize_t>(text.size() - at), &code);
    if (size < 0) {
      break;
    }
    at += size;
  }
  return at;
}

}  // namespace

bool read_text_file(const Files& files, SourceFile& file, Diagnostics& diagnostics) {
  system::FileContent content = files.read(file.path, max_text_file_size);
  if (!content.bytes) {
    diagnostics.report(content.too_large ? Code::limit_exceeded : Code::unreadable_file, {&file},
                       "cannot read {}: {}", quote(file.path), content.problem);
    return false;
  }
  return decode_text(std::move(*content.bytes), file, diagnostics);
}

bool decode_text(std::string bytes, SourceFile& file, Diagnostics& diagnostics) {
  for (const Signature& signature : signatures) {
    if (bytes.starts_with(signature.mark)) {
      file.encoding = signature.encoding;
      if (transcode(std::string_view(bytes).substr(signature.mark.size()), signature, file.text)) {
        return true;
      }
      const auto end = static_cast<std::uint32_t>(file.text.size());
      diagnostics.report(Code::bad_encoding, {&file, end, end}, "the UTF-{} text is damaged here",
                         signature.unit_size * 8);
      return false;
    }
  }
  if (bytes.starts_with("\xef\xbb\xbf")) {
    file.encoding = Encoding::utf8_bom;
    bytes.erase(0, 3);
  }
  file.text = std::move(bytes);
  const auto valid = static_cast<std::uint32_t>(valid_prefix(file.text));
  if (valid < file.text.size()) {
    diagnostics.report(Code::bad_encoding, {&file, valid, valid + 1}, "this file is not UTF-8")
        .help = "save it as UTF-8";
  }
  return valid == file.text.size();
}

}  // namespace kiln
