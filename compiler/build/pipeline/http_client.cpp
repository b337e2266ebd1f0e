#include "build/pipeline/http_client.h"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <memory>

#include "build/pipeline/curl_library.h"
#include "build/version.h"
#include "source/path.h"

namespace kiln {
namespace {

using Clock = std::chrono::steady_clock;

/// One request, as libcurl's callbacks see it.
struct Transfer {
  double timeout = 0;
  const std::atomic<bool>* has_given_up = nullptr;
  Clock::time_point start = Clock::now();
  double bytes_moved = 0;
  HttpAnswer answer;

  double delay() const {
    return std::chrono::duration<double>(Clock::now() - start).count() -
           bytes_moved / least_http_rate;
  }
};

std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t size, void* context) {
  HttpAnswer& answer = static_cast<Transfer*>(context)->answer;
  try {
    if (size <= max_http_body - answer.body.size()) {
      answer.body.append(bytes, size);
      return size;
    }
  } catch (const std::bad_alloc&) {
    // It must not pass through libcurl.
  }
  return 0;
}

/// libcurl calls it as bytes move, and once a second while none do. Not 0 ends the request.
int watch_progress(void* context, curl_off_t /*to_receive*/, curl_off_t received,
                   curl_off_t /*to_send*/, curl_off_t sent) {
  Transfer& transfer = *static_cast<Transfer*>(context);
  transfer.bytes_moved = static_cast<double>(received + sent);
  return *transfer.has_given_up || transfer.delay() > transfer.timeout ? 1 : 0;
}

std::string describe_failure(CURLcode code, std::string_view detail, double timeout) {
  switch (code) {
    case CURLE_ABORTED_BY_CALLBACK:
    case CURLE_OPERATION_TIMEDOUT:
      return fmt::format("a request timed out after {} s", timeout);
    case CURLE_WRITE_ERROR:
    case CURLE_FILESIZE_EXCEEDED:
      return "its answer is too large";
    case CURLE_URL_MALFORMAT:
      return "its URL is malformed";
    case CURLE_COULDNT_CONNECT:
      return "it takes no connection";
    default:
      return std::string(detail.empty() ? curl_library()->describe(code) : detail);
  }
}

}  // namespace

HttpClient::~HttpClient() {
  for (void* connection : idle_connections_) {
    curl_library()->easy_cleanup(connection);
  }
}

void* HttpClient::take_connection() {
  const std::scoped_lock lock(mutex_);
  if (idle_connections_.empty()) {
    return curl_library()->easy_init();
  }
  void* const connection = idle_connections_.back();
  idle_connections_.pop_back();
  return connection;
}

HttpAnswer HttpClient::send(HttpMethod method, std::string_view name, std::string_view body) {
  const CurlLibrary* const curl = curl_library();
  CURL* const connection = curl != nullptr && !has_given_up_ ? take_connection() : nullptr;
  if (connection == nullptr) {
    return {.failure = curl == nullptr ? "libcurl is not installed" : "no request can be made"};
  }
  // An empty `Expect` saves a round trip before each upload.
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(
      curl->list_append(nullptr, "Expect:"), curl->list_free);
  if (!options_.token.empty()) {
    curl->list_append(headers.get(), ("Authorization: Bearer " + options_.token).c_str());
  }
  Transfer transfer{options_.timeout, &has_given_up_};
  std::array<char, CURL_ERROR_SIZE> detail{};
  const auto set = [&](CURLoption option, auto value) {
    curl->set_option(connection, option, value);
  };
  set(CURLOPT_URL, join_path(options_.url, name).c_str());
  set(CURLOPT_USERAGENT, fmt::format("kiln/{}", kiln_version()).c_str());
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_ERRORBUFFER, detail.data());
  set(CURLOPT_CONNECTTIMEOUT_MS, static_cast<long>(options_.timeout * 1000));
  set(CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(max_http_body));
  set(CURLOPT_WRITEFUNCTION, &receive);
  set(CURLOPT_WRITEDATA, &transfer);
  set(CURLOPT_XFERINFOFUNCTION, &watch_progress);
  set(CURLOPT_XFERINFODATA, &transfer);
  set(CURLOPT_NOPROGRESS, 0L);
  if (!options_.authorities.empty()) {
    set(CURLOPT_CAINFO, options_.authorities.c_str());
    set(CURLOPT_CAPATH, static_cast<const char*>(nullptr));
  }
  if (method == HttpMethod::head) {
    set(CURLOPT_NOBODY, 1L);
  } else if (method == HttpMethod::put) {
    curl->list_append(headers.get(), "Content-Type: application/octet-stream");
    set(CURLOPT_CUSTOMREQUEST, "PUT");
    set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(body.size()));
    set(CURLOPT_POSTFIELDS, body.empty() ? "" : body.data());
  }
  set(CURLOPT_HTTPHEADER, headers.get());

  HttpAnswer& answer = transfer.answer;
  long status = 0;
  if (const CURLcode code = curl->perform(connection); code == CURLE_OK) {
    curl->get_info(connection, CURLINFO_RESPONSE_CODE, &status);
  } else {
    answer.failure = describe_failure(code, detail.data(), options_.timeout);
  }
  answer.status = static_cast<int>(status);
  answer.delay = transfer.delay();
  curl->easy_reset(connection);
  const std::scoped_lock lock(mutex_);
  idle_connections_.push_back(connection);
  return std::move(answer);
}

}  // namespace kiln
