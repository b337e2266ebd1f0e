#include <doctest/doctest.h>

#include <cstdlib>

#include "incremental/varied_project.h"
#include "source/path.h"
#include "source/system.h"
#include "support/random.h"

namespace kiln::test {
namespace {

using Version = std::vector<VariedFile>;

/// Edits a project at random, as people, their tools and their accidents do.
class Editor {
 public:
  explicit Editor(std::uint64_t seed) : random_(seed), accidents_(seed) { save(varied_files()); }

  /// Makes one edit, and compares the next build or check with a clean one.
  void step() {
    const std::string edit = make_edit();
    INFO("after: ", edit);
    ++seen[edit];
    if (random_.chance(12)) {
      kill_a_build();
    }
    const Run run = project_.make_and_compare(random_.chance(8) ? "check" : "build");
    const std::string how = run.how();
    const bool is_part = how.find(" of ") < how.find(':');
    ++seen[is_part ? "part" : how.substr(0, how.find(':'))];
    seen["part beside a warning"] += is_part && !run.codes().empty() ? 1 : 0;
    seen["error"] += run.status;
    is_good_ = run.status == 0;
    if (is_good_) {
      good_.push_back(files_);
    }
  }

  /// How often each kind of edit and of outcome has come.
  std::map<std::string, int> seen;

 private:
  std::string make_edit() {
    if (good_.empty()) {
      return "nothing";
    }
    const std::size_t dice = random_.below(100);
    if (!is_good_ && dice < 75) {
      save(good_.back());
      return "mend";
    }
    if (dice < 6) {
      save(good_[random_.below(random_.chance() ? 1 : good_.size())]);
      return "revert";
    }
    if (dice < 12) {
      return disturb();
    }
    Version next = files_;
    std::string edit = edit_file(next[random_.below(next.size())], dice);
    if (random_.chance(6)) {
      edit_file(next[random_.below(next.size())], 99);
    }
    save(next);
    return edit;
  }

  std::string edit_file(VariedFile& file, std::size_t dice) {
    if (dice < 16) {
      const std::string name(file_name_of(file.path));
      file.path = join_path(random_.pick(Words{"", "fx", "zoo/deep"}), name);
      return "rename";
    }
    if (dice < 19) {
      file.is_deleted = true;
      return "delete";
    }
    if (dice < 26) {
      file.is_broken = true;
      return "break";
    }
    const std::string before = file.bytes();
    while (file.bytes() == before && !file.is_broken) {
      const std::size_t part = random_.below(file.parts.size());
      file.choices[part] = random_.below(file.parts[part].size());
    }
    return "change";
  }

  /// Meddles with anything but what the project says.
  std::string disturb() {
    const std::string folder = accidents_.pick(Words{"", "baked", ".kiln/bakes", ".kiln/builds"});
    const FolderBytes files = project_.files_in(folder);
    if (files.empty()) {
      return "nothing";
    }
    auto [name, bytes] =
        *std::next(files.begin(), static_cast<int>(accidents_.below(files.size())));
    const std::string path = join_path(folder, name);
    if (folder.empty()) {
      project_.write(path, bytes);
      return "touch";
    }
    // Without its manifest, nothing tells a pack that is stale from one of another project.
    if (bytes.empty() || name.ends_with(".json")) {
      return "nothing";
    }
    bytes[accidents_.below(bytes.size())] ^= 1;
    if (accidents_.chance(3)) {
      system::remove_file(project_.path(path));
    } else {
      project_.overwrite_unnoticed(path, bytes);
    }
    return "damage";
  }

  void kill_a_build() {
    const Words command{"build", project_.path()};
    const int status = accidents_.chance() ? ChildRun(command, accidents_.below(3000)).wait()
                                           : ChildRun(command).kill_after(accidents_.below(30'000));
    seen["kill"] += status < 0 ? 1 : 0;
  }

  void save(const Version& next) {
    for (std::size_t at = 0; at < next.size(); ++at) {
      const VariedFile& file = next[at];
      const VariedFile* old = files_.empty() || files_[at].is_deleted ? nullptr : &files_[at];
      const bool stays = old != nullptr && !file.is_deleted && old->path == file.path;
      if (old != nullptr && !stays) {
        system::remove_file(project_.path(old->path));
      }
      if (file.is_deleted || (stays && old->bytes() == file.bytes())) {
        continue;
      }
      if (stays && random_.chance()) {
        project_.overwrite_unnoticed(file.path, file.bytes());
      } else {
        project_.write(file.path, file.bytes());
      }
    }
    files_ = next;
  }

  Random random_;
  Random accidents_;  ///< Apart, since what it is asked depends on timing and on the folder's path.
  Workshop project_;
  Version files_;
  std::vector<Version> good_;
  bool is_good_ = false;
};

TEST_CASE("after each of hundreds of random edits, the result is that of a clean build") {
  const char* seed = std::getenv("KILN_TEST_SEED");
  Editor editor(seed != nullptr ? std::strtoull(seed, nullptr, 10) : 1);
  for (int step = 0; step < 250; ++step) {
    INFO("step ", step);
    editor.step();
  }
  // It shows nothing unless each thing has happened.
  for (const std::string kind :
       {"change", "rename", "delete", "revert", "break", "kill", "damage", "error", "part",
        "part beside a warning", "compiled nothing", "compiled every file"}) {
    CHECK_MESSAGE(editor.seen[kind] >= 3, kind);
  }
}

}  // namespace
}  // namespace kiln::test
