// Reads the text files that users write, in any Unicode encoding, as UTF-8.
#pragma once

#include <string>

#include "diagnostics/diagnostic.h"
#include "source/files.h"

namespace kiln {

inline constexpr std::uint64_t max_text_file_size = std::uint64_t{64} << 20U;

/// Fills in the text and encoding of `file` from its path. After an error it returns false, and
/// the text is as much as could be made out.
bool read_text_file(const Files& files, SourceFile& file, Diagnostics& diagnostics);

/// The same, for bytes that are at hand.
bool decode_text(std::string bytes, SourceFile& file, Diagnostics& diagnostics);

/// `text` as the bytes of a file that is saved the way `like` was.
std::string encode_text(std::string_view text, const SourceFile& like);

}  // namespace kiln
