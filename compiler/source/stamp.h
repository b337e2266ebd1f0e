// A stamp tells that a file is unchanged without reading it. It never tells that one has changed:
// only its bytes do.
#pragma once

#include <cstdint>
#include <string>

namespace kiln::system {

/// A hash of a file's or folder's device, inode, size, and times of modification and of change.
/// No program can set the last of these, and stamps are only ever compared for equality.
using Stamp = std::uint64_t;

/// Vouches for nothing.
inline constexpr Stamp no_stamp = 0;
/// The stamp of every path that leads nowhere.
inline constexpr Stamp absent_stamp = 1;

/// What is read after this call stays true for as long as the path has this stamp. A file that
/// changed so lately that it could change again unnoticed, or in the future, has `no_stamp`.
Stamp stamp_of(const std::string& path);

}  // namespace kiln::system
