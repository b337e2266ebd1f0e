// Blocking HTTP requests to one server, over connections that stay open between them.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {

struct HttpOptions {
  std::string url;          ///< Of the folder in which everything lies.
  std::string token;        ///< Sent as a bearer token, unless it is empty.
  std::string authorities;  ///< A file of certificates to trust in place of the system's.
  /// How many seconds a request may take, beyond what its bytes need at `least_http_rate`.
  double timeout = 5;
};

/// Bytes a second.
inline constexpr double least_http_rate = 100'000;
/// A longer answer is a failure.
inline constexpr std::size_t max_http_body = std::size_t{1} << 30U;

enum class HttpMethod : std::uint8_t { get, head, put };

struct HttpAnswer {
  int status = 0;  ///< 0 if no whole answer came.
  std::string body;
  std::string failure;  ///< Why none came. It holds no secret.
  double delay = 0;     ///< The seconds that count against the timeout.
};

/// Any number of threads may send at once. Certificates are always verified, and redirections are
/// never followed, so the token reaches no other server.
class HttpClient {
 public:
  explicit HttpClient(HttpOptions options) : options_(std::move(options)) {}
  HttpClient(const HttpClient&) = delete;
  HttpClient& operator=(const HttpClient&) = delete;
  ~HttpClient();

  /// Asks for, or with `put` stores `body` as, the file `name`.
  HttpAnswer send(HttpMethod method, std::string_view name, std::string_view body = {});
  /// Makes the requests in hand fail within about a second, and later ones at once.
  void give_up() { has_given_up_ = true; }
  const HttpOptions& options() const { return options_; }

 private:
  void* take_connection();

  HttpOptions options_;
  std::atomic<bool> has_given_up_ = false;
  std::mutex mutex_;
  std::vector<void*> idle_connections_;
};

}  // namespace kiln
