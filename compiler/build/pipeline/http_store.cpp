#include "build/pipeline/http_store.h"

#include <algorithm>
#include <utility>

namespace kiln {
namespace {

constexpr std::size_t max_uploaders = 8;
constexpr std::size_t max_unsent_bytes = std::size_t{256} << 20U;
/// A server that only just keeps within the timeout would be slower than baking. An answer is slow
/// if it takes this part of the timeout.
constexpr double slow_part = 0.2;
constexpr int max_slow_answers = 20;

bool has_space_or_control(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char c) { return c <= ' ' || c == 0x7f; });
}

/// The messages quote neither value, since both may hold a secret.
HttpOptions checked(HttpOptions options) {
  std::string& url = options.url;
  url.erase(url.find_last_not_of('/') + 1);
  if ((!url.starts_with("http://") && !url.starts_with("https://")) || has_space_or_control(url) ||
      url.find_first_of("?#") != std::string::npos) {
    throw UsageError("--cache must be an http:// or https:// URL with no space, `?` or `#`");
  }
  options.token.erase(options.token.find_last_not_of(" \r\n") + 1);
  if (has_space_or_control(options.token)) {
    throw UsageError("the cache's token has a space or a control character");
  }
  return options;
}

std::string without_password(std::string url) {
  const std::size_t host = url.find("//") + 2;
  const std::size_t at = url.rfind('@');
  return at == std::string::npos ? url : url.erase(host, at + 1 - host);
}

std::string_view help_for(int status, HttpMethod method) {
  if (status == 401 || status == 403) {
    return method == HttpMethod::put
               ? "set KILN_CACHE_TOKEN to a token that may write, or pass --cache-read-only"
               : "set KILN_CACHE_TOKEN to a token that the server takes";
  }
  if (status >= 300 && status < 400) {
    return "redirections are not followed: pass the final URL";
  }
  if (status == 413) {
    return "raise the server's limit on the size of a request";
  }
  return method == HttpMethod::put ? "let the server take PUT, or pass --cache-read-only" : "";
}

}  // namespace

HttpStore::HttpStore(HttpOptions options, bool is_read_only)
    : client_(checked(std::move(options))), use_(is_read_only ? Use::reading : Use::all) {}

HttpStore::~HttpStore() {
  client_.give_up();
}

std::optional<std::string> HttpStore::get(std::string_view key) {
  return request(HttpMethod::get, key);
}

bool HttpStore::wants(std::string_view key) {
  if (const std::scoped_lock lock(mutex_);
      use_ != Use::all || known_keys_.contains(std::string(key))) {
    return false;
  }
  return !request(HttpMethod::head, key) && use_ == Use::all;
}

void HttpStore::put(std::string_view key, std::string_view bytes) {
  if (use_ != Use::all) {
    return;
  }
  if (bytes.size() > max_http_body) {
    fail(Use::all, "was not sent an entry of more than 1 GiB", "");
    return;
  }
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return unsent_bytes_ < max_unsent_bytes; });
  known_keys_.emplace(key);
  queue_.push_back({std::string(key), std::string(bytes)});
  unsent_bytes_ += bytes.size();
  if (uploaders_.size() < std::min(++unsent_count_, max_uploaders)) {
    uploaders_.emplace_back([this](const std::stop_token& stop) { upload_queued(stop); });
  }
  changed_.notify_all();
}

void HttpStore::reject(std::string_view /*key*/) {
  fail(Use::all, "sent an entry that is damaged, or is not Kiln's",
       "a build that may write replaces it; if this stays, check the URL");
}

std::optional<Diagnostic> HttpStore::finish() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return unsent_count_ == 0; });
  return std::exchange(warning_, std::nullopt);
}

std::optional<std::string> HttpStore::request(HttpMethod method, std::string_view key,
                                              std::string_view body) {
  const bool is_upload = method == HttpMethod::put;
  if (use_ < (is_upload ? Use::all : Use::reading)) {
    return std::nullopt;
  }
  // Caches that are made for Bazel take only names of 64 digits.
  HttpAnswer answer = client_.send(method, fmt::format("{0}{0}", key), body);
  if (answer.status == 0) {
    fail(Use::nothing, "cannot be used: " + answer.failure, "");
  } else if (answer.delay < client_.options().timeout * slow_part) {
    slow_answers_ = 0;
  } else if (++slow_answers_ >= max_slow_answers) {
    fail(Use::nothing, "is too slow to be of use", "a longer --cache-timeout allows more");
  }
  if (answer.status >= 200 && answer.status < 300) {
    const std::scoped_lock lock(mutex_);
    known_keys_.emplace(key);
    return std::move(answer.body);
  }
  if (answer.status != 0 && (answer.status != 404 || is_upload)) {
    // One entry that is too large says nothing of the others.
    fail(!is_upload             ? Use::nothing
         : answer.status == 413 ? Use::all
                                : Use::reading,
         fmt::format("answered {} with status {}", is_upload ? "an upload" : "a request",
                     answer.status),
         help_for(answer.status, method));
  }
  return std::nullopt;
}

void HttpStore::fail(Use left, const std::string& what, std::string_view help) {
  const std::scoped_lock lock(mutex_);
  use_ = std::min(use_.load(), left);
  if (left == Use::nothing) {
    client_.give_up();
  }
  if (!std::exchange(has_warned_, true)) {
    warning_ = {.code = Code::cache_unavailable,
                .severity = Severity::warning,
                .message = fmt::format("the shared cache at {} {}",
                                       quote(without_password(client_.options().url)), what),
                .help = std::string(help)};
  }
}

void HttpStore::upload_queued(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return !queue_.empty(); })) {
    const Upload upload = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    request(HttpMethod::put, upload.key, upload.bytes);
    lock.lock();
    --unsent_count_;
    unsent_bytes_ -= upload.bytes.size();
    changed_.notify_all();
  }
}

}  // namespace kiln
