// What a baker is: a pure function from a definition and the files that it reads to a record.
// It sees the world only through its context, which notes every read, so its result can be cached.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/codes.h"
#include "kiln/view.h"
#include "pack/draft_writer.h"

namespace kiln {

struct Platform;

/// Something wrong with what is being baked. A baker throws one to give up.
struct BakeProblem {
  Code code = Code::invalid_asset;
  /// Stands alone: it names the file and the cause. The definition is named for it.
  std::string message;
  std::string help;
  /// Where in the definition to point, as field names, map keys and list indices:
  /// `{"Sockets", "hand_r", "Bone"}`. The nearest written value stands in for an unwritten one.
  std::vector<std::string> place{"Asset"};
  /// For a name that does not exist: those that do. The nearest becomes the suggestion.
  std::vector<std::string> candidates;
};

class BakeContext {
 public:
  virtual ~BakeContext() = default;

  /// The file at `path`, or nothing if there is none. Either way it becomes an input of the bake.
  /// A path is relative to the project, as an `Asset` field's is; `path_beside` makes others.
  /// The bytes last until the baker returns.
  virtual std::optional<std::span<const std::byte>> try_read(std::string_view path) = 0;
  /// The same, but throws a `BakeProblem` at `place` if the file is missing or empty.
  virtual std::span<const std::byte> read(std::string_view path,
                                          std::vector<std::string> place = {"Asset"}) = 0;
  /// Like `try_read`, for a file that is installed on the machine. `path` is absolute.
  virtual std::optional<std::span<const std::byte>> try_read_system(std::string_view path) = 0;
  /// What the build is for; see bake/platform.h.
  virtual const Platform& platform() const = 0;
  /// Puts bytes in the pack, aligned to 16. Equal bytes are stored once.
  virtual Blob add_blob(std::vector<std::byte> bytes) = 0;
  /// Reports a problem and carries on. After an error the result is thrown away.
  virtual void report(BakeProblem problem) = 0;

  /// True for `kiln check`: decode and validate everything, but skip slow compression, and give
  /// `estimate_blob` the size that a blob would have had.
  virtual bool only_checking() const = 0;
  virtual Blob estimate_blob(std::uint64_t size) = 0;
};

/// The project path of `relative` as the file at `path` spells it, with either kind of slash.
/// Nothing if it is absolute or leaves the project.
std::optional<std::string> path_beside(std::string_view path, std::string_view relative);

struct Baker {
  /// It bakes definitions of this type, and of those that extend it.
  const layout::Type* type;
  /// Raise this whenever the same input would give other output.
  std::uint32_t version;
  /// Whether it reads files. Those that do not are quicker to run again than to cache.
  bool reads_files;
  /// Writes the record of the definition's `Baked` field, with `write_draft`.
  void (*bake)(const std::byte* definition, BakeContext& context, RecordWriter& out);
};

/// Each folder `bake/NAME/` defines `const Baker& NAME_baker()`.
std::span<const Baker* const> all_bakers();

}  // namespace kiln
