#include "pipelines/servers.h"

#include <doctest/doctest.h>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <utility>

#include "source/system.h"

namespace kiln::test {

HeldPort::HeldPort() : descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  // Requests are for this machine, whatever proxy its environment names.
  setenv("no_proxy", "*", 1);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  REQUIRE(bind(descriptor_, reinterpret_cast<sockaddr*>(&address), size) == 0);
  REQUIRE(getsockname(descriptor_, reinterpret_cast<sockaddr*>(&address), &size) == 0);
  number_ = ntohs(address.sin_port);
}

HeldPort::~HeldPort() {
  close(descriptor_);
}

std::string HeldPort::url() const {
  return fmt::format("http://127.0.0.1:{}/kiln", number_);
}

Nginx::Nginx(const std::string& directives, const std::string& tls) {
  if (!tls.empty()) {
    const system::Exit made = system::run(
        {{"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
          "-nodes", "-subj", "/CN=Kiln test", "-addext", "subjectAltName=" + tls, "-days", "2",
          "-keyout", "key.pem", "-out", "certificate.pem"},
         folder_.path()});
    REQUIRE_MESSAGE(made.status == 0, made.err);
  }
  const int port = HeldPort().number();
  url_ = fmt::format("http{}://127.0.0.1:{}/kiln", tls.empty() ? "" : "s", port);
  folder_.write(
      "nginx.conf",
      fmt::format(
          R"(daemon off; master_process off; pid nginx.pid;
events {{}}
http {{
  access_log off;
  client_body_temp_path temporary; proxy_temp_path temporary; fastcgi_temp_path temporary;
  uwsgi_temp_path temporary; scgi_temp_path temporary;
  server {{
    listen 127.0.0.1:{} {};
    location /kiln/ {{ root .; dav_methods PUT; create_full_put_path on; {} }}
  }}
}})",
          port,
          tls.empty() ? "" : "ssl; ssl_certificate certificate.pem; ssl_certificate_key key.pem",
          directives));
  process_.emplace(system::Launch{
      {KILN_NGINX, "-p", folder_.path(), "-c", "nginx.conf", "-e", folder_.path("error.log")}});
  // It writes that file once the port is its own.
  const auto is_up = [&] {
    return system::kind_of(folder_.path("nginx.pid")) == system::FileKind::file;
  };
  for (int tries = 0; tries < 3000 && !is_up(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  REQUIRE_MESSAGE(is_up(), folder_.read("error.log"));
}

std::vector<std::string> Nginx::entries() const {
  std::vector<std::string> paths;
  for (const system::FolderEntry& entry : system::list_folder(folder_.path("kiln"))) {
    paths.push_back(folder_.path("kiln/" + entry.name));
  }
  return paths;
}

MockServer::MockServer(Answer answer) : answer_(std::move(answer)) {
  REQUIRE(listen(port_.descriptor(), 64) == 0);
  listener_ = std::jthread([this] {
    std::vector<std::jthread> servers;
    for (int connection = 0; (connection = accept(port_.descriptor(), nullptr, nullptr)) >= 0;) {
      servers.emplace_back([this, connection] { serve(connection); });
    }
  });
}

MockServer::~MockServer() {
  shutdown(port_.descriptor(), SHUT_RDWR);
}

void MockServer::serve(int connection) {
  std::string request;
  bool is_answered = false;
  std::array<char, 4096> buffer{};
  for (ssize_t size = 0; (size = recv(connection, buffer.data(), buffer.size(), 0)) > 0;) {
    request.append(buffer.data(), static_cast<std::size_t>(size));
    const std::size_t end = request.find("\r\n\r\n");
    if (end != std::string::npos && !std::exchange(is_answered, true)) {
      ++requests_;
      if (const std::string answer = answer_(request.substr(0, end + 2)); !answer.empty()) {
        send(connection, answer.data(), answer.size(), MSG_NOSIGNAL);
        shutdown(connection, SHUT_WR);
      }
    }
  }
  close(connection);
}

std::string http_answer(int status, const std::string& body, const std::string& headers) {
  return fmt::format("HTTP/1.1 {} Test\r\nConnection: close\r\nContent-Length: {}\r\n{}\r\n{}",
                     status, body.size(), headers, body);
}

}  // namespace kiln::test
