#include "loopback.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <utility>

namespace {

template <class Number>
Number checked(Number result, const char* call) {
  if (result < 0) {
    std::perror(call);
    std::exit(EXIT_FAILURE);
  }
  return result;
}

sockaddr_in loopback_address(std::uint16_t port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return address;
}

}  // namespace

Socket Socket::listen() {
  const int descriptor = checked(socket(AF_INET, SOCK_STREAM, 0), "socket");
  const sockaddr_in address = loopback_address(0);
  const timeval patience{60, 0};
  checked(setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof(patience)),
          "setsockopt");
  checked(bind(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof(address)), "bind");
  checked(::listen(descriptor, 1), "listen");
  return Socket(descriptor);
}

Socket Socket::connect(std::uint16_t port) {
  const int descriptor = checked(socket(AF_INET, SOCK_STREAM, 0), "socket");
  const sockaddr_in address = loopback_address(port);
  checked(::connect(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof(address)),
          "connect");
  return Socket(descriptor);
}

Socket::Socket(Socket&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

Socket::~Socket() {
  if (descriptor_ >= 0) {
    close(descriptor_);
  }
}

std::uint16_t Socket::port() const {
  sockaddr_in address{};
  socklen_t size = sizeof(address);
  checked(getsockname(descriptor_, reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
  return ntohs(address.sin_port);
}

Socket Socket::accept() const {
  return Socket(checked(::accept(descriptor_, nullptr, nullptr), "accept"));
}

void Socket::send(std::span<const std::byte> bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent =
        checked(::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL), "send");
    bytes = bytes.subspan(static_cast<std::size_t>(sent));
  }
}

bool Socket::receive(std::vector<std::byte>& stream) const {
  std::array<std::byte, 4096> block{};
  const ssize_t count = checked(recv(descriptor_, block.data(), block.size(), 0), "recv");
  stream.insert(stream.end(), block.begin(), block.begin() + count);
  return count > 0;
}
