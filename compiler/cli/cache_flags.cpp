#include "cli/cache_flags.h"

#include <cstdlib>

#include "cli/values.h"
#include "source/system.h"

namespace kiln {

void CacheFlags::declare(Arguments& arguments) {
  arguments.add("--cache", &url_, "A shared cache of bakes; its token is KILN_CACHE_TOKEN",
                {"URL"});
  arguments.add("--cache-read-only", &is_read_only_, "Upload nothing to the shared cache");
  arguments.add("--cache-ca", &authorities_, "The certificates to trust (default: the system's)",
                {"FILE"});
  arguments.add("--cache-timeout", &timeout_, "How long the cache may take to answer (default: 5s)",
                {"TIME"});
  arguments.add("--shard", &shard_, "Bake only share I of N, from 1, and write no packs", {"I/N"});
}

std::unique_ptr<HttpStore> CacheFlags::open_store() const {
  HttpOptions options{.url = url_, .authorities = authorities_.value_or("")};
  if (timeout_) {
    options.timeout = time_argument("--cache-timeout", *timeout_, 0.01, 3600);
  }
  if (authorities_ && system::kind_of(*authorities_) != system::FileKind::file) {
    throw UsageError(fmt::format("--cache-ca: there is no file {}", quote(*authorities_)));
  }
  if (const char* token = std::getenv("KILN_CACHE_TOKEN")) {
    options.token = token;
  }
  return url_.empty() ? nullptr : std::make_unique<HttpStore>(std::move(options), is_read_only_);
}

std::optional<Shard> CacheFlags::shard() const {
  if (!shard_) {
    return std::nullopt;
  }
  const std::string_view text = *shard_;
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) {
    throw UsageError(fmt::format("--shard must be like `2/8`, but is {}", quote(text)));
  }
  const std::uint64_t count =
      whole_argument("the N of --shard", text.substr(slash + 1), 1, 100'000);
  const std::uint64_t number = whole_argument("the I of --shard", text.substr(0, slash), 1, count);
  return Shard{static_cast<unsigned>(number - 1), static_cast<unsigned>(count)};
}

}  // namespace kiln
