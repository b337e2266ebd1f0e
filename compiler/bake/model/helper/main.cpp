// The helper's limits, and its end of the conversation.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "bake/model/helper/helper.h"
#include "source/system/confinement.h"

namespace kiln::model::helper {
namespace {

/// What was standard output. The libraries print now and then, and must not do so here.
std::FILE* to_compiler = nullptr;

void send(std::string_view bytes) {
  require(std::fwrite(bytes.data(), 1, bytes.size(), to_compiler) == bytes.size() &&
              std::fflush(to_compiler) == 0,
          "the compiler has stopped listening");
}

void receive(void* first, std::size_t size) {
  require(std::fread(first, 1, size, stdin) == size, "the compiler has stopped answering");
}

std::optional<std::string> receive_sized() {
  std::uint64_t size = 0;
  receive(&size, sizeof size);
  if (size == wire::no_file) {
    return std::nullopt;
  }
  std::string bytes(size, '\0');
  receive(bytes.data(), bytes.size());
  return bytes;
}

void set_limits(std::uint64_t size) {
  std::set_new_handler([] { std::_Exit(wire::out_of_memory); });
  system::confine({.seconds = wire::seconds_allowed(size),
                   .out_of_time = wire::out_of_time,
                   .bytes = wire::memory_allowed(size)});
}

void serve_draco() {
  const auto requests = wire::decode<std::vector<wire::DracoRequest>>(receive_sized().value_or(""));
  if (!requests) {
    throw std::runtime_error("the compiler and its helper are of different versions");
  }
  std::vector<wire::DracoMesh> meshes;
  for (const wire::DracoRequest& request : *requests) {
    meshes.push_back(decode_draco(request));
  }
  send(wire::encode(std::move(meshes)));
}

void serve_scene(const std::string& name) {
  const std::string scene = wire::encode(import_scene(name));
  send(std::string(wire::result_line) + '\n');
  send(scene);
}

}  // namespace

std::optional<std::string> request_file(const std::string& name) {
  if (name.empty() || name.find('\n') != std::string::npos) {
    return std::nullopt;
  }
  send(std::string(wire::read_request) + name + '\n');
  return receive_sized();
}

}  // namespace kiln::model::helper

int main(int count, char** arguments) {
  using namespace kiln::model;
  if (count != 4) {
    std::fputs("kiln runs this program to read models. It is of no use by itself.\n", stderr);
    return 2;
  }
  helper::to_compiler = kiln::system::take_standard_output();
  helper::set_limits(std::strtoull(arguments[3], nullptr, 10));
  try {
    if (std::string_view(arguments[1]) == "draco") {
      helper::serve_draco();
    } else {
      helper::serve_scene(arguments[2]);
    }
  } catch (const std::exception& error) {
    std::string cause = error.what();
    std::ranges::replace(cause, '\n', ' ');
    std::fflush(stdout);
    std::fprintf(stderr, "\n%s", cause.c_str());
    return wire::refused;
  }
  return wire::done;
}
