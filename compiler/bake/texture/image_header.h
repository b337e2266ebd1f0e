// What the readers of all image formats refuse alike.
#pragma once

#include "bake/encoded_file.h"
#include "bake/texture/image.h"

namespace kiln {

inline constexpr std::string_view image_cut_short = "it ends before its last pixel";

/// The size that a header states. Refuses an absurd one, before any memory is spent on it.
Extent checked_extent(const EncodedFile& file, std::int64_t width, std::int64_t height);

/// Throws a `BakeProblem` that reads "`name` is `variant`, which Kiln does not read".
[[noreturn]] void refuse_variant(const EncodedFile& file, std::string_view variant,
                                 std::string_view help);

}  // namespace kiln
