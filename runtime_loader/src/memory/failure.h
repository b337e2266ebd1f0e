// Builds the `Status` of a failed call without allocating.
#pragma once

#include <string_view>

#include "kiln/result.h"

namespace kiln {

/// A failure whose message is formatted as by `printf`.
[[gnu::cold, gnu::format(printf, 2, 3)]] Status failure(ErrorCode code, const char* format, ...);

/// The failure of a call whose allocation was refused.
[[gnu::cold]] Status out_of_memory();

/// A name in a message: `failure(code, "no socket %s", Quoted(name).text)`. It is put in
/// backticks, shortened if long, and loses its control characters, since packs are not trusted.
struct Quoted {
  explicit Quoted(std::string_view name);
  char text[80];
};

}  // namespace kiln
