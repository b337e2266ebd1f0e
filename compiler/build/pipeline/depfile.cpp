#include "build/pipeline/depfile.h"

#include <algorithm>
#include <filesystem>

#include "source/path.h"
#include "source/system/cache_files.h"

namespace kiln {
namespace {

/// No such file is ever made, so what depends on it is never up to date.
constexpr std::string_view never_made = ".kiln-always-builds";

/// Make gives these a meaning, and Ninja does not share its ways of escaping them. To Make a name
/// that ends in `)` is a member of an archive.
bool can_be_spelled(std::string_view path) {
  return path.find_first_of("\\:;=%|*?[") == std::string_view::npos && !path.ends_with(')') &&
         !path.ends_with(")/") && !path.starts_with('~') &&
         std::ranges::none_of(path, [](unsigned char letter) { return letter < ' '; });
}

std::string escaped(std::string_view path) {
  std::string text;
  for (const char letter : path) {
    text += letter == '$' ? "$" : letter == ' ' || letter == '#' || letter == ':' ? "\\" : "";
    text += letter;
  }
  return text;
}

}  // namespace

std::set<std::string> prerequisites_of(const BuildReport& report) {
  std::set<std::string> paths;
  for (const Observation& input : report.inputs) {
    std::string path =
        input.path.starts_with('/') ? input.path : join_path(report.root, input.path);
    while (input.answer == 0 && system::kind_of(path) == system::FileKind::missing) {
      path = std::string(folder_of(path));
    }
    const bool was_read = input.question == Question::content && input.answer != 0;
    if (!was_read && system::kind_of(path) == system::FileKind::folder && !path.ends_with('/')) {
      path += '/';
    }
    if (input.question != Question::identity) {
      paths.insert(std::move(path));
    }
  }
  return paths;
}

std::string depfile_text(const std::vector<std::string>& targets,
                         const std::vector<std::string>& prerequisites) {
  std::string rule;
  for (const std::string& target : targets) {
    // A pack's name comes from the content, and to Make `a!=b` is a command to run.
    if (const std::string_view name = file_name_of(target); !can_be_spelled(name)) {
      throw UsageError(fmt::format(
          "a depfile cannot name {}: use a name without `;`, `=`, `%` or `[`", quote(name)));
    }
    rule += (rule.empty() ? "" : " ") + escaped(target);
  }
  rule += ':';
  std::string empty_rules;
  for (const std::string& path : prerequisites) {
    const std::string name = escaped(can_be_spelled(path) ? path : never_made);
    rule += " \\\n  " + name;
    // To Make, `&:` is one sign.
    empty_rules += name + (name.ends_with('&') ? " :\n" : ":\n");
  }
  return targets.empty() ? "" : rule + "\n\n" + empty_rules;
}

void invalidate_stamp(const std::string& path) {
  const system::FileContent old = system::read_file(path, 0);
  if (old.missing) {
    system::write_file(path, "");
  } else if (!old.bytes) {
    throw UsageError(fmt::format("{} cannot be a stamp: it is not an empty file", quote(path)));
  }
  const std::chrono::sys_seconds long_ago(std::chrono::hours(24));
  std::filesystem::last_write_time(path, std::chrono::file_clock::from_sys(long_ago));
}

void renew_stamp(const std::string& path, BuildReport& report, unsigned threads) {
  // In this order, an edit is either seen here or is newer than the stamp.
  system::touch(path);
  if (!refresh(report.inputs, DiskFiles(report.root), threads).changed.empty()) {
    system::remove_file(path);
  }
}

}  // namespace kiln
