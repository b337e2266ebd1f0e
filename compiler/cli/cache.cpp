#include "build/cache_size.h"
#include "build/size_text.h"
#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "diagnostics/render.h"

namespace kiln {
namespace {

std::optional<std::uint64_t> size_argument(std::string_view name,
                                           const std::optional<std::string>& text) {
  const std::optional<std::uint64_t> size = text ? parse_size(*text) : std::nullopt;
  if (text && !size) {
    throw UsageError(fmt::format("{} must be a size above 0, such as `500MB` or `2GiB`, but is {}",
                                 name, quote(*text)));
  }
  return size;
}

class Cache final : public Command {
 public:
  About about() const override {
    return {"cache", "Inspect, trim or limit the local cache", "kiln cache game --limit 2GiB"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH", &path_, "A project, or a file in one (default: .)");
    arguments.add("--limit", &limit_, "Keep it within this size from now on (default: 10GiB)",
                  {"SIZE"});
    arguments.add("--trim", &trim_, "Remove what was used longest ago, down to this size",
                  {"SIZE"});
    arguments.add("--clear", &clear_, "Remove everything but the limit");
  }

  ExitStatus run(Invocation& invocation) override {
    const std::optional<std::uint64_t> new_limit = size_argument("--limit", limit_);
    const std::optional<std::uint64_t> trim = size_argument("--trim", trim_);
    CacheFolder folder(cache_folder_of(project_at(path_).root, invocation.compile));
    if (new_limit) {
      set_limit(folder, *new_limit);
    }
    const std::uint64_t limit = limit_of(folder);
    std::uint64_t freed = 0;
    if (new_limit || trim || clear_) {
      const system::FolderLock lock = lock_cache(folder, system::FolderLock::Mode::exclusive);
      freed = trim_cache(folder, clear_ ? 0 : std::min(limit, trim.value_or(limit)));
    }
    const CacheUsage usage = usage_of(folder);
    if (invocation.wants_json()) {
      JsonWriter json;
      json.begin_object().key("folder").text(folder.path());
      json.key("bakes").number(usage.bakes).key("builds").number(usage.builds);
      json.key("bytes").number(usage.bytes).key("limit").number(limit).key("freed").number(freed);
      invocation.out = json.end().output();
      return ExitStatus::fine;
    }
    if (freed > 0) {
      invocation.out = fmt::format("freed {}\n", byte_size(freed));
    }
    invocation.out +=
        fmt::format("{}: {}, {}, {} of at most {}\n", printable(shown_path(folder.path())),
                    counted(usage.bakes, "bake"), counted(usage.builds, "build"),
                    byte_size(usage.bytes), byte_size(limit));
    return ExitStatus::fine;
  }

 private:
  std::string path_ = ".";
  std::optional<std::string> limit_;
  std::optional<std::string> trim_;
  bool clear_ = false;
};

}  // namespace

std::unique_ptr<Command> make_cache_command() {
  return std::make_unique<Cache>();
}

}  // namespace kiln
