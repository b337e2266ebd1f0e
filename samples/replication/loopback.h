// The sample's stand-in for a game's networking: blocking TCP on 127.0.0.1. Any failure ends the
// program with its reason.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

/// Ends the program if a `kiln::Status` or `kiln::Result` is a failure, and otherwise hands it
/// back.
template <class Outcome>
Outcome&& require(Outcome&& outcome) {
  if (!outcome) {
    std::fprintf(stderr, "%s\n", outcome.message());
    std::exit(EXIT_FAILURE);
  }
  return std::forward<Outcome>(outcome);
}

class Socket {
 public:
  /// Listens on a port that the system chooses.
  static Socket listen();
  static Socket connect(std::uint16_t port);
  Socket(Socket&& other) noexcept;
  Socket& operator=(Socket&&) = delete;
  ~Socket();

  std::uint16_t port() const;
  /// Waits for a connection, for a minute at most.
  Socket accept() const;
  void send(std::span<const std::byte> bytes) const;
  /// Waits for some bytes, and appends them. False once the other end has closed.
  bool receive(std::vector<std::byte>& stream) const;

 private:
  explicit Socket(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};
