#include "bake/outcome.h"

#include <map>

#include "diagnostics/diagnostic.h"
#include "pack/hash.h"
#include "source/path.h"
#include "source/path_search.h"
#include "source/stand_ins.h"

namespace kiln {
namespace {

/// A file as a baker finds it.
struct Asset {
  Asset(const Files& files, std::string_view path)
      : on_disk(input_on_disk(files, path)), content(files.read(on_disk, max_asset_size)) {}

  std::string on_disk;
  system::FileContent content;
};

void refuse_stand_in(std::string_view path, std::string_view bytes,
                     const std::vector<std::string>& place) {
  if (is_lfs_pointer(bytes)) {
    throw BakeProblem{Code::lfs_pointer,
                      fmt::format("{} is a Git LFS pointer, not the file itself", quote(path)),
                      std::string(lfs_pointer_help), place};
  }
  if (const std::optional<std::size_t> marker = find_conflict_marker(bytes)) {
    throw BakeProblem{Code::merge_conflict,
                      fmt::format("{} has an unresolved merge conflict at line {}", quote(path),
                                  std::count(bytes.begin(), bytes.begin() + *marker, '\n') + 1),
                      std::string(merge_conflict_help), place};
  }
}

class RecordingContext final : public BakeContext {
 public:
  RecordingContext(const Files& files, const Platform& platform, bool only_checking,
                   BakeOutcome& outcome)
      : files_(files), platform_(platform), only_checking_(only_checking), outcome_(outcome) {}

  std::optional<std::span<const std::byte>> try_read(std::string_view path) override {
    const system::FileContent& content = load(path, {"Asset"});
    if (content.missing) {
      return std::nullopt;
    }
    return bytes_of(path, content, {"Asset"});
  }

  std::span<const std::byte> read(std::string_view path, std::vector<std::string> place) override {
    const system::FileContent& content = load(path, place);
    if (content.missing) {
      throw BakeProblem{Code::missing_asset, fmt::format("there is no file {}", quote(path)), "",
                        std::move(place)};
    }
    if (content.bytes && content.bytes->empty()) {
      throw BakeProblem{Code::invalid_asset, fmt::format("{} is empty", quote(path)), "",
                        std::move(place)};
    }
    return bytes_of(path, content, std::move(place));
  }

  std::optional<std::span<const std::byte>> try_read_system(std::string_view path) override {
    return try_read(path);
  }

  const Platform& platform() const override { return platform_; }

  Blob add_blob(std::vector<std::byte> bytes) override {
    if (bytes.empty()) {
      return {};
    }
    const std::uint64_t hash = hash_bytes(bytes);
    outcome_.blobs.push_back({hash, bytes.size(), std::move(bytes)});
    return {hash};
  }

  void report(BakeProblem problem) override { outcome_.problems.push_back(std::move(problem)); }
  bool only_checking() const override { return only_checking_; }

  Blob estimate_blob(std::uint64_t size) override {
    outcome_.estimated_bytes += size;
    return {};
  }

 private:
  /// A file is read once, so a baker sees one version of it even if it changes meanwhile.
  const system::FileContent& load(std::string_view path, const std::vector<std::string>& place) {
    const auto [entry, is_new] = assets_.try_emplace(std::string(path), files_, path);
    const Asset& asset = entry->second;
    if (is_new) {
      outcome_.inputs.push_back({entry->first, asset.on_disk, fingerprint_of(asset.content)});
      if (differs_in_case(path, asset.on_disk)) {
        report({Code::path_case, describe_case_difference(path, asset.on_disk),
                "rename the file, or correct the path in the file that names it", place});
      }
    }
    return asset.content;
  }

  static std::span<const std::byte> bytes_of(std::string_view path,
                                             const system::FileContent& content,
                                             std::vector<std::string> place) {
    if (!content.bytes) {
      throw BakeProblem{content.too_large ? Code::limit_exceeded : Code::unreadable_file,
                        fmt::format("cannot read {}: {}", quote(path), content.problem), "",
                        std::move(place)};
    }
    refuse_stand_in(path, *content.bytes, place);
    return std::as_bytes(std::span(*content.bytes));
  }

  const Files& files_;
  const Platform& platform_;
  bool only_checking_;
  BakeOutcome& outcome_;
  std::map<std::string, Asset> assets_;
};

}  // namespace

std::optional<std::string> path_beside(std::string_view path, std::string_view relative) {
  if (relative.starts_with('/') || relative.starts_with('\\') || names_another_root(relative) ||
      relative.find('\0') != std::string_view::npos) {
    return std::nullopt;
  }
  return follow_path(folder_of(path), relative);
}

std::string input_on_disk(const Files& files, std::string_view path) {
  const auto spelling = path.starts_with('/') ? std::nullopt : spelling_on_disk(files, path);
  return spelling.value_or(std::string(path));
}

std::uint64_t fingerprint_of(const system::FileContent& content) {
  if (content.missing) {
    return 0;
  }
  return hash_bytes(std::as_bytes(std::span(content.bytes ? *content.bytes : content.problem)),
                    content.bytes ? 0 : 1);
}

BakeOutcome run_baker(const Baker& baker, std::span<const std::byte> definition, const Files& files,
                      const Platform& platform, bool only_checking) {
  BakeOutcome outcome;
  RecordingContext context(files, platform, only_checking, outcome);
  RecordWriter out(system_allocator());
  try {
    baker.bake(definition.data(), context, out);
  } catch (BakeProblem& problem) {
    context.report(std::move(problem));
    outcome.blobs.clear();
    return outcome;
  }
  if (out.failed()) {
    context.report({Code::limit_exceeded, "the baked record would be larger than 2 GiB"});
  }
  if (std::none_of(outcome.problems.begin(), outcome.problems.end(), [](const BakeProblem& each) {
        return default_severity(each.code) == Severity::error;
      })) {
    outcome.record.assign(out.bytes().begin(), out.bytes().end());
  }
  return outcome;
}

}  // namespace kiln
