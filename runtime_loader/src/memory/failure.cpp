#include "memory/failure.h"

#include <algorithm>
#include <cstdarg>
#include <cstdio>

namespace kiln {
namespace {

/// The longest start of `text` that fits in `limit` bytes and ends between characters.
std::string_view shortened(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) {
    return text;
  }
  while (limit > 0 && (static_cast<unsigned char>(text[limit]) & 0xc0U) == 0x80) {
    --limit;
  }
  return text.substr(0, limit);
}

}  // namespace

Status::Status(ErrorCode code, std::string_view message) : code_(code) {
  const std::string_view kept = shortened(message, sizeof message_ - 1);
  *std::copy(kept.begin(), kept.end(), message_) = '\0';
}

Status failure(ErrorCode code, const char* format, ...) {
  char message[512];
  std::va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  return {code, message};
}

Status out_of_memory() {
  return {ErrorCode::out_of_memory, "the allocator refused a request"};
}

Quoted::Quoted(std::string_view name) {
  const std::string_view kept = shortened(name, sizeof text - sizeof "`...`");
  char* out = text;
  *out++ = '`';
  for (const char letter : kept) {
    *out++ = static_cast<unsigned char>(letter) < 0x20 || letter == 0x7f ? '?' : letter;
  }
  const std::string_view ending = kept.size() < name.size() ? "...`" : "`";
  *std::copy(ending.begin(), ending.end(), out) = '\0';
}

}  // namespace kiln
