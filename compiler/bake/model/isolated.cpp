#include "bake/model/isolated.h"

#include <fmt/core.h>

#include "diagnostics/diagnostic.h"
#include "source/path.h"
#include "source/system.h"
#include "source/system/address_space.h"
#include "source/system/process.h"
#include "source/system/program.h"

namespace kiln::model {
namespace {

constexpr std::string_view helper_name = "kiln-import";
constexpr std::size_t max_line_length = 64'000;
constexpr std::size_t max_requests = 10'000;
constexpr std::size_t max_cause_length = 300;

class Helper {
 public:
  Helper(const Source& source, const std::string& job, std::uint64_t size)
      : source_(source),
        size_(size),
        process_({.arguments = {find_program(), job, std::string(file_name_of(source.path)),
                                std::to_string(size)}}) {}

  std::optional<std::string> read_line() { return process_.read_until("\n", max_line_length); }

  void send(std::optional<std::string_view> bytes) {
    const std::uint64_t size = bytes ? bytes->size() : wire::no_file;
    process_.write({reinterpret_cast<const char*>(&size), sizeof size});
    process_.write(bytes.value_or(""));
  }

  /// `subject` is what the messages blame.
  template <class T>
  T finish(std::string_view subject) {
    const system::Exit exit = process_.finish();
    std::optional<T> answer = exit.status == wire::done ? wire::decode<T>(exit.out) : std::nullopt;
    if (!answer) {
      fail(exit, subject);
    }
    return std::move(*answer);
  }

 private:
  static std::string find_program() {
    std::string program = helper_program();
    if (system::kind_of(program) != system::FileKind::file) {
      throw EnvironmentError(
          fmt::format("cannot find {}, which is installed along with Kiln", quote(program)));
    }
    return program;
  }

  [[noreturn]] void fail(const system::Exit& exit, std::string_view subject) const {
    const std::string last_line =
        as_utf8(std::string_view(exit.err).substr(exit.err.rfind('\n') + 1, max_cause_length));
    const std::string help = "export it again, as `.glb` if you can";
    if (exit.has_crashed()) {
      source_.fail(fmt::format("{} crashes its reader, so it is probably damaged", subject),
                   Code::invalid_asset, help);
    }
    switch (exit.status) {
      case wire::refused:
        source_.fail(fmt::format("{} cannot be read: {}", subject, last_line), Code::invalid_asset,
                     help);
      case wire::out_of_time:
        source_.fail(fmt::format("{} takes over {} s to read, so it is probably damaged", subject,
                                 wire::seconds_allowed(size_)),
                     Code::limit_exceeded, help);
      case wire::out_of_memory:
        if (system::address_space_cap().value_or(UINT64_MAX) < wire::memory_allowed(size_)) {
          throw std::bad_alloc();  // It met the machine's limit, not Kiln's.
        }
        source_.fail(fmt::format("{} takes over {} MB to read, so it is probably damaged", subject,
                                 wire::memory_allowed(size_) / 1'000'000),
                     Code::limit_exceeded, help);
      default:
        // It was killed, or could not start. That says nothing of the file, and is not cached.
        throw EnvironmentError(fmt::format("{} ended with status {} while it read {}\n{}",
                                           helper_name, exit.status, quote(source_.path),
                                           as_utf8(exit.err.substr(0, max_cause_length))));
    }
  }

  const Source& source_;
  std::uint64_t size_;
  system::Process process_;
};

}  // namespace

std::string helper_program() {
  return join_path(folder_of(system::own_program()), helper_name);
}

wire::ImportedScene run_assimp(const Source& source) {
  Helper helper(source, "scene", source.bytes.size());
  std::size_t requests = 0;
  for (std::optional<std::string> line = helper.read_line();
       line && line->starts_with(wire::read_request); line = helper.read_line()) {
    if (++requests > max_requests) {
      source.fail(fmt::format("it names over {} files", max_requests), Code::limit_exceeded);
    }
    const std::string_view name = std::string_view(*line).substr(wire::read_request.size());
    const auto bytes = name == file_name_of(source.path) ? source.bytes : source.read_beside(name);
    helper.send(bytes ? std::optional(as_text(*bytes)) : std::nullopt);
  }
  return helper.finish<wire::ImportedScene>("it");
}

std::vector<wire::DracoMesh> run_draco(const Source& source,
                                       std::vector<wire::DracoRequest> requests) {
  const std::string message = wire::encode(std::move(requests));
  Helper helper(source, "draco", message.size());
  helper.send(message);
  return helper.finish<std::vector<wire::DracoMesh>>("its Draco data");
}

}  // namespace kiln::model
