// A project that is built again and again, and a clean build to hold each result against.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "support/sandbox.h"

namespace kiln::test {

using Words = std::vector<std::string>;
/// The bytes of files by their names.
using FolderBytes = std::map<std::string, std::string>;

/// What a build or check printed.
struct Run {
  int status = 0;
  Json json;

  /// "1 baked, 5 reused, 2 compiled"
  std::string work() const;
  int baked() const { return static_cast<int>(json["stats"]["baked"].number()); }
  /// What `--explain` says of the project.
  std::string how() const { return json["explanation"][0]["reason"].text(); }
  /// "Id: reason" for each bake, with "; " between them.
  std::string why_baked() const;
  /// The codes of its diagnostics, with spaces between them.
  std::string codes() const;
};

class Workshop : public Sandbox {
 public:
  /// Runs `build` or `check` with `--explain`.
  Run make(const std::string& command = "build", Words options = {}) const;
  /// The same, but fails the test unless the status, the diagnostics and the packs are those of a
  /// run with an empty cache on one thread. Warnings of a damaged cache are not compared.
  Run make_and_compare(const std::string& command = "build", const Words& options = {}) const;

  /// Writes into the file that is there, and puts its time of modification back.
  void overwrite_unnoticed(const std::string& name, const std::string& bytes) const;
  /// The files right in `folder`, hidden ones too.
  FolderBytes files_in(const std::string& folder) const;
};

/// Two textures, a material, a sound and a site, in three files.
struct SmallProject : Workshop {
  SmallProject();
};

/// `kiln` in a copy of this process.
class ChildRun {
 public:
  /// What happens when it writes more than `file_limit` bytes to a file.
  enum class AtLimit : std::uint8_t { killed, disk_is_full };

  explicit ChildRun(const Words& arguments, std::uint64_t file_limit = UINT64_MAX,
                    AtLimit at_limit = AtLimit::killed);

  /// These must be called once. They return the exit status, or -1 if a signal ended it.
  int wait() const;
  int kill_after(unsigned microseconds) const;

 private:
  int id_;
};

/// Waits until the files written so far have stamps.
void let_files_settle();

/// A TGA file of one grey.
std::string grey_image(unsigned char grey, unsigned char side = 4);
/// A WAV file that holds one level.
std::string level_sound(char level);

}  // namespace kiln::test
