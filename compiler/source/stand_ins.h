// Recognises what git leaves in a file in place of its content.
#pragma once

#include <optional>
#include <string_view>

namespace kiln {

inline constexpr std::string_view lfs_pointer_help =
    "fetch the real file: `git lfs install`, then `git lfs pull`";
inline constexpr std::string_view merge_conflict_help =
    "keep the lines that you want, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines";

/// Whether `bytes` are the few lines that stand for a file which Git LFS has not fetched.
bool is_lfs_pointer(std::string_view bytes);

/// The offset of the first line that opens or closes a merge conflict. A binary file has none.
std::optional<std::size_t> find_conflict_marker(std::string_view bytes);

}  // namespace kiln
