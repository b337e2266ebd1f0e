#include "source/text_file.h"

#include <utf8proc.h>

#include "source/legacy_encoding.h"
#include "source/lines.h"
#include "source/stand_ins.h"

namespace kiln {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view mark;
  Encoding encoding;
  std::size_t unit_size;
  bool big_endian;
};

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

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

void append_unit(std::string& bytes, std::uint32_t unit, const Signature& signature) {
  for (std::size_t index = 0; index < signature.unit_size; ++index) {
    const std::size_t place = signature.big_endian ? signature.unit_size - 1 - index : index;
    bytes += static_cast<char>(unit >> (8 * place));
  }
}

/// Null for UTF-8. UTF-16 with no mark shows by the zero half of each ASCII character.
const Signature* signature_of(std::string_view bytes) {
  for (const Signature& signature : signatures) {
    if (bytes.starts_with(signature.mark)) {
      return &signature;
    }
  }
  const std::string_view sample = bytes.substr(0, 4096);
  if (sample.find('\0') == std::string_view::npos) {
    return nullptr;
  }
  std::size_t zeros[2] = {};
  for (std::size_t at = 0; at < sample.size(); ++at) {
    zeros[at % 2] += sample[at] == '\0' ? 1 : 0;
  }
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more < 2 || more * 16 < sample.size() || fewer * 4 > more) {
    return nullptr;
  }
  return &signatures[zeros[1] > zeros[0] ? 2 : 3];
}

/// The character that `text` starts with, and its size. Both are negative if it is not UTF-8.
std::pair<std::int32_t, std::ptrdiff_t> first_character(std::string_view text) {
  utf8proc_int32_t code = -1;
  const utf8proc_ssize_t size = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  return {code, size};
}

bool is_usual_ascii(char byte) {
  return (byte >= ' ' && byte < 0x7f) || byte == '\n' || byte == '\r' || byte == '\t';
}

/// How many bytes at the start are usual ASCII, counting only whole blocks. A block has no branch,
/// so the compiler tests it at once.
std::size_t usual_blocks_at(std::string_view text) {
  constexpr std::size_t block = 16;
  std::size_t size = 0;
  for (; size + block <= text.size(); size += block) {
    unsigned char usual = 0;
    for (std::size_t at = 0; at < block; ++at) {
      const auto byte = static_cast<unsigned char>(text[size + at]);
      usual += static_cast<int>(static_cast<unsigned char>(byte - ' ') < 0x7f - ' ') +
               static_cast<int>(byte == '\n') + static_cast<int>(byte == '\r') +
               static_cast<int>(byte == '\t');
    }
    if (usual != block) {
      break;
    }
  }
  return size;
}

void report_other_encoding(const SourceFile& file, std::size_t at, Diagnostics& diagnostics) {
  const std::string_view name = likely_legacy_encoding(std::string_view(file.text).substr(at));
  diagnostics
      .report(Code::bad_encoding, span_in(file, at, at + 1),
              "this text is not UTF-8: it looks like {}", name)
      .help = fmt::format("open the file as {} and save it as UTF-8", name);
}

void report_control(const SourceFile& file, std::size_t at, std::int32_t code,
                    Diagnostics& diagnostics) {
  Diagnostic& error = diagnostics.report(Code::syntax, character_at(file, at),
                                         "the text has the control character U+{:04X} here", code);
  error.help = "most editors do not show it: delete it";
  // A zero may be what is left of lost text, and U+0085 may be meant to end a line.
  if (code != 0 && code != 0x85) {
    error.fix = {error.span, ""};
  }
}

bool check_characters(const SourceFile& file, Diagnostics& diagnostics) {
  const std::string_view text = file.text;
  if (text.starts_with("PK\3\4") || text.starts_with("\xd0\xcf\x11\xe0")) {
    diagnostics.add(Code::bad_encoding, {&file}, "this is a workbook or an archive, not text")
        .help = "in a spreadsheet, choose Save As and then CSV UTF-8";
    return false;
  }
  for (std::size_t at = usual_blocks_at(text); at < text.size(); ++at) {
    if (is_usual_ascii(text[at])) {
      continue;
    }
    const auto [code, size] = first_character(text.substr(at));
    if (size < 0) {
      report_other_encoding(file, at, diagnostics);
      return false;
    }
    if (code < 0xa0) {
      report_control(file, at, code, diagnostics);
      return false;
    }
    at += size - 1;
  }
  return true;
}

bool check_is_content(const SourceFile& file, Diagnostics& diagnostics) {
  if (is_lfs_pointer(file.text)) {
    diagnostics
        .report(Code::lfs_pointer, span_in(file, 0, line_end(file.text, 0)),
                "{} is a Git LFS pointer, not the file itself", quote(file.path))
        .help = lfs_pointer_help;
    return false;
  }
  const std::optional<std::size_t> marker = find_conflict_marker(file.text);
  if (marker) {
    diagnostics
        .add(Code::merge_conflict, span_in(file, *marker, line_end(file.text, *marker)),
             "a merge conflict has not been resolved here")
        .help = merge_conflict_help;
  }
  return !marker;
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
  if (const Signature* signature = signature_of(bytes)) {
    file.encoding = signature->encoding;
    file.lacks_mark = !bytes.starts_with(signature->mark);
    const std::size_t start = file.lacks_mark ? 0 : signature->mark.size();
    if (!transcode(std::string_view(bytes).substr(start), *signature, file.text)) {
      diagnostics.report(Code::bad_encoding, character_at(file, file.text.size()),
                         "the UTF-{} text is damaged here", signature->unit_size * 8);
      return false;
    }
  } else {
    file.text = std::move(bytes);
  }
  // Some tools add a mark to a file that has one already.
  while (file.text.starts_with(utf8_mark)) {
    file.encoding = file.encoding == Encoding::utf8 ? Encoding::utf8_bom : file.encoding;
    file.text.erase(0, utf8_mark.size());
  }
  // DOS tools end a file with Ctrl-Z.
  if (file.text.ends_with('\x1a')) {
    file.text.pop_back();
  }
  return check_is_content(file, diagnostics) && check_characters(file, diagnostics);
}

std::string encode_text(std::string_view text, const SourceFile& like) {
  const auto* signature =
      std::find_if(std::begin(signatures), std::end(signatures),
                   [&](const Signature& each) { return each.encoding == like.encoding; });
  if (signature == std::end(signatures)) {
    return std::string(like.encoding == Encoding::utf8_bom ? utf8_mark : "").append(text);
  }
  std::string bytes(like.lacks_mark ? "" : signature->mark);
  while (!text.empty()) {
    const auto [found, size] = first_character(text);
    const std::uint32_t code = size < 0 ? 0xfffd : found;
    if (code >= 0x10000 && signature->unit_size == 2) {
      append_unit(bytes, 0xd800 + ((code - 0x10000) >> 10U), *signature);
      append_unit(bytes, 0xdc00 + (code & 0x3ffU), *signature);
    } else {
      append_unit(bytes, code, *signature);
    }
    text.remove_prefix(std::max<std::ptrdiff_t>(size, 1));
  }
  return bytes;
}

}  // namespace kiln
