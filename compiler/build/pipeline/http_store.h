// A shared cache on any server that answers GET, HEAD and PUT. Whatever goes wrong with it costs
// one warning: from then on it has nothing, and the build goes on alone.
#pragma once

#include <condition_variable>
#include <deque>
#include <thread>
#include <unordered_set>

#include "build/pipeline/http_client.h"
#include "build/shared_store.h"
#include "diagnostics/diagnostic.h"

namespace kiln {

class HttpStore final : public SharedStore {
 public:
  /// Sends nothing yet. Throws `UsageError` if the URL or the token cannot be used.
  HttpStore(HttpOptions options, bool is_read_only);
  ~HttpStore() override;

  std::optional<std::string> get(std::string_view key) override;
  bool wants(std::string_view key) override;
  /// Uploads in the background. It waits only while very many bytes are queued.
  void put(std::string_view key, std::string_view bytes) override;
  void reject(std::string_view key) override;

  /// Waits for the uploads. Returns the warning, if there is one that it has not returned before.
  std::optional<Diagnostic> finish();

 private:
  /// What is still asked of the server. It only ever shrinks.
  enum class Use : std::uint8_t { nothing, reading, all };

  struct Upload {
    std::string key;
    std::string bytes;
  };

  /// The body, if the answer is a success. Any other but "not found" is a fault.
  std::optional<std::string> request(HttpMethod method, std::string_view key,
                                     std::string_view body = {});
  void fail(Use left, const std::string& what, std::string_view help);
  void upload_queued(const std::stop_token& stop);

  HttpClient client_;
  std::atomic<Use> use_;
  std::atomic<int> slow_answers_ = 0;  ///< In a row.

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::optional<Diagnostic> warning_;
  bool has_warned_ = false;
  std::unordered_set<std::string> known_keys_;  ///< Those that the server has, or is being sent.
  std::deque<Upload> queue_;
  std::size_t unsent_count_ = 0;  ///< Queued or on their way.
  std::size_t unsent_bytes_ = 0;
  std::vector<std::jthread> uploaders_;
};

}  // namespace kiln
