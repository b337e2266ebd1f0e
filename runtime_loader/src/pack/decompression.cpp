#include "pack/decompression.h"

#ifdef KILN_ZSTD
#define ZSTD_STATIC_LINKING_ONLY  // For a decoder in the host's memory.
#include <zstd.h>
#endif

#include <cinttypes>

#include "kiln/view.h"
#include "memory/failure.h"
#include "pack/hash.h"

namespace kiln {
namespace {

#ifdef KILN_ZSTD

constexpr bool has_zstd = true;

/// Zeros may follow the frame.
Status decode_frame(std::span<const std::byte> frame, EntryBuffer& plain) {
  EntryBuffer memory(plain.allocator());
  if (!memory.resize(ZSTD_estimateDCtxSize())) {
    return out_of_memory();
  }
  ZSTD_DCtx* decoder = ZSTD_initStaticDCtx(memory.data(), memory.size());
  const std::size_t frame_size = ZSTD_findFrameCompressedSize(frame.data(), frame.size());
  if (decoder == nullptr || ZSTD_isError(frame_size) != 0 ||
      ZSTD_decompressDCtx(decoder, plain.data(), plain.size(), frame.data(), frame_size) !=
          plain.size()) {
    return failure(ErrorCode::damaged, "it does not decompress to the %zu bytes that it claims",
                   plain.size());
  }
  return {};
}

#else

constexpr bool has_zstd = false;

Status decode_frame(std::span<const std::byte> /*frame*/, EntryBuffer& /*plain*/) {
  return check_zstd_support();
}

#endif

}  // namespace

Status check_zstd_support() {
  return has_zstd ? Status()
                  : Status(ErrorCode::unsupported,
                           "the pack is compressed with zstd, and this runtime was built without: "
                           "turn on KILN_ZSTD, or set `Compression: None` in kiln.yaml");
}

bool is_intact_frame(std::span<const std::byte> stored) {
  return stored.size() > sizeof(std::uint64_t) &&
         layout::load<std::uint64_t>(stored.data()) ==
             hash_bytes(stored.subspan(sizeof(std::uint64_t)));
}

Status decompress_entry(std::span<const std::byte> stored, std::uint64_t size, EntryBuffer& plain) {
  if (size > max_decompressed_size || size > stored.size() * max_expansion) {
    return failure(ErrorCode::limit_exceeded,
                   "its %zu bytes claim to hold %" PRIu64 ", and the limits are %" PRIu64
                   " MiB and %" PRIu64 " times as many",
                   stored.size(), size, max_decompressed_size >> 20U, max_expansion);
  }
  if (!is_intact_frame(stored)) {
    return failure(ErrorCode::damaged, "its %zu compressed bytes fail their hash", stored.size());
  }
  return plain.resize(size) ? decode_frame(stored.subspan(sizeof(std::uint64_t)), plain)
                            : out_of_memory();
}

}  // namespace kiln
