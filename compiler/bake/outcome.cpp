#include "bake/outcome.h"

#include <map>

#include "diagnostics/diagnostic.h"
#include "pack/hash.h"
#include "source/path.h"

namespace kiln {
namespace {

class RecordingContext final : public BakeContext {
 public:
  RecordingContext(const Files& files, bool only_checking, BakeOutcome& outcome)
      : files_(files), only_checking_(only_checking), outcome_(outcome) {}

  std::optional<std::span<const std::byte>> try_read(std::string_view path) override {
    const system::FileContent& content = load(path);
    if (content.missing) {
      return std::nullopt;
    }
    return bytes_of(path, content, {"Asset"});
  }

  std::span<const std::byte> read(std::string_view path, std::vector<std::string> place) override {
    const system::FileContent& content = load(path);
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

  Blob add_blob(std::vector<std::byte> bytes) override {
    if (bytes.empty()) {
      return {};
    }
    const std::uint64_t hash = hash_bytes(bytes);
    outcome_.blobs.push_back({hash, std::move(bytes)});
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
  const system::FileContent& load(std::string_view path) {
    const auto [entry, is_new] = contents_.try_emplace(std::string(path));
    if (is_new) {
      entry->second = files_.read(path, max_asset_size);
      outcome_.inputs.push_back({entry->first, fingerprint_of(entry->second)});
    }
    return entry->second;
  }

  static std::span<const std::byte> bytes_of(std::string_view path,
                                             const system::FileContent& content,
                                             std::vector<std::string> place) {
    if (!content.bytes) {
      throw BakeProblem{content.too_large ? Code::limit_exceeded : Code::unreadable_file,
                        fmt::format("cannot read {}: {}", quote(path), content.problem), "",
                        std::move(place)};
    }
    return std::as_bytes(std::span(*content.bytes));
  }

  const Files& files_;
  bool only_checking_;
  BakeOutcome& outcome_;
  std::map<std::string, system::FileContent> contents_;
};

}  // namespace

std::optional<std::string> path_beside(std::string_view path, std::string_view relative) {
  if (relative.starts_with('/') || relative.starts_with('\\') || names_another_root(relative) ||
      relative.find('\0') != std::string_view::npos) {
    return std::nullopt;
  }
  return follow_path(folder_of(path), relative);
}

std::uint64_t fingerprint_of(const system::FileContent& content) {
  if (content.missing) {
    return 0;
  }
  return hash_bytes(std::as_bytes(std::span(content.bytes ? *content.bytes : content.problem)),
                    content.bytes ? 0 : 1);
}

BakeOutcome run_baker(const Baker& baker, std::span<const std::byte> definition, const Files& files,
                      bool only_checking) {
  BakeOutcome outcome;
  RecordingContext context(files, only_checking, outcome);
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
