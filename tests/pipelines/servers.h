// Servers that a test starts on a free port of the loopback address. Each stops with its object.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "source/system/process.h"
#include "support/sandbox.h"

namespace kiln::test {

/// A port that is held but not listened on, so that it refuses connections.
class HeldPort {
 public:
  HeldPort();
  HeldPort(const HeldPort&) = delete;
  HeldPort& operator=(const HeldPort&) = delete;
  ~HeldPort();

  int descriptor() const { return descriptor_; }
  int number() const { return number_; }
  std::string url() const;

 private:
  int descriptor_;
  int number_ = 0;
};

/// nginx with WebDAV.
class Nginx {
 public:
  /// `directives` are added to its one location. With `tls` it makes itself a certificate for
  /// that name, such as `IP:127.0.0.1`.
  explicit Nginx(const std::string& directives = "", const std::string& tls = "");

  const std::string& url() const { return url_; }
  std::string certificate() const { return folder_.path("certificate.pem"); }
  /// The paths of the files that it holds.
  std::vector<std::string> entries() const;

 private:
  Sandbox folder_;
  std::string url_;
  std::optional<system::Process> process_;
};

/// Answers each request as it is told to, on a thread of its own, and then closes the connection.
class MockServer {
 public:
  /// From a request's head to the whole answer. An empty one is never sent: the client waits.
  using Answer = std::function<std::string(const std::string& head)>;

  explicit MockServer(Answer answer);
  ~MockServer();

  std::string url() const { return port_.url(); }
  int requests() const { return requests_; }

 private:
  void serve(int connection);

  HeldPort port_;
  Answer answer_;
  std::atomic<int> requests_ = 0;
  std::jthread listener_;
};

/// A whole HTTP answer. Each of `headers` ends its own line.
std::string http_answer(int status, const std::string& body = "", const std::string& headers = "");

}  // namespace kiln::test
