// Child processes. No shell stands between, so an argument is only ever text.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::system {

/// How to start a program.
struct Launch {
  std::vector<std::string> arguments;  ///< The first is the program, which is looked for on PATH.
  std::string folder;                  ///< Where it runs; empty for the working folder.
  /// Changes to our own environment. A name without a value is removed.
  std::map<std::string, std::optional<std::string>> environment;
};

/// What a program left behind.
struct Exit {
  int status = 0;  ///< 128 plus the signal, if one ended it.
  std::string out;
  std::string err;

  /// Whether a fault of its own ended it, as against being killed.
  bool has_crashed() const;
};

/// A running program, which is killed unless it has finished. One thread at a time may use it.
class Process {
 public:
  /// Throws `EnvironmentError` if the program cannot be started.
  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Gathers output meanwhile, so neither side waits for ever. An ended program takes nothing.
  void write(std::string_view input);
  /// Takes the output before the next `end`, and drops that. Nothing if the output ends first, or
  /// if more than `limit` bytes come first.
  std::optional<std::string> read_until(std::string_view end, std::uint64_t limit = UINT64_MAX);
  /// Whether the program has closed its output.
  bool has_ended() const { return out_.descriptor < 0; }
  /// Closes its input, waits for it, and returns the output that has not been taken.
  Exit finish();

 private:
  /// Our end of one of its standard streams.
  struct Stream {
    int descriptor = -1;
    std::string received;

    Stream() = default;
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream() { close(); }
    void connect(Stream& other);
    void receive();
    void close();
  };

  void exchange(std::string_view& input);
  int wait();

  Stream in_;
  Stream out_;
  Stream err_;
  int id_ = 0;
};

/// Runs a program to its end.
Exit run(const Launch& launch, std::string_view input = {});

}  // namespace kiln::system
