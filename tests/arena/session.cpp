#include "arena/session.h"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "preview/png.h"

namespace kiln::test {
namespace {

/// One X server for all the tests, on the first display that is free.
struct Display {
  Display() {
    const std::optional<std::string> number = server.read_until("\n");
    if (!number) {
      FAIL("Xvfb did not start: ", server.finish().err);
    }
    name = ':' + *number;
  }
  ~Display() { server.finish(); }

  Sandbox shader_cache;
  system::Process server{until_input_ends({{KILN_XVFB, "-displayfd", "1", "-screen", "0",
                                            "640x480x24", "-nolisten", "tcp", "-noreset"}})};
  std::string name;
};

}  // namespace

system::Launch arena_launch(const std::vector<std::string>& arguments,
                            const std::string& sound_file) {
  static const Display display;
  system::Launch launch{
      .arguments = arguments,
      .environment = {
          {"DISPLAY", display.name},
          {"SDL_VIDEODRIVER", "x11"},
          {"SDL_AUDIODRIVER", sound_file.empty() ? "dummy" : "disk"},
          {"SDL_DISKAUDIOFILE", sound_file},
          {"SDL_DISKAUDIODELAY", "2"},
          {"LIBGL_ALWAYS_SOFTWARE", "1"},
          {"MESA_SHADER_CACHE_DIR", display.shader_cache.path()},
          // SDL would otherwise call on the caller's desktop.
          {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
          {"DBUS_SYSTEM_BUS_ADDRESS", "disabled:"},
          {"XMODIFIERS", std::nullopt},
          {"LSAN_OPTIONS", "suppressions='" + source_path("tests/arena/mesa_leaks.txt") + "'"}}};
  launch.arguments.insert(launch.arguments.begin(), KILN_ARENA);
  return launch;
}

system::Launch until_input_ends(system::Launch launch) {
  // The program takes the shell's place, so that its output ends when it does.
  const char* const script =
      R"(exec 3<&0; (read -r _ <&3; kill $$) >&- 2>&- & exec "$@" </dev/null)";
  launch.arguments.insert(launch.arguments.begin(), {"sh", "-c", script, "sh"});
  return launch;
}

Session::Session(std::vector<std::string> arguments, const std::string& sound_file) {
  arguments.insert(arguments.begin(), {"--script", "--size", "320x180"});
  process_.emplace(arena_launch(arguments, sound_file));
}

Session::~Session() {
  if (process_) {
    CHECK(finish() == "");
  }
}

std::string Session::run(const std::string& command) {
  process_->write(command + '\n');
  std::string answer;
  for (;;) {
    const std::optional<std::string> line = process_->read_until("\n");
    if (!line) {
      const std::string log = finish();
      FAIL(command, ": ", log);
    }
    if (line == "ok") {
      return answer;
    }
    answer += *line + '\n';
  }
}

std::string Session::press(const std::string& key, double seconds) {
  run("hold " + key);
  std::string events = run(fmt::format("wait {}", seconds));
  run("release " + key);
  return events;
}

Image Session::screenshot() {
  run("screenshot " + folder_.path("a picture.png"));
  return decode_png(folder_.read("a picture.png")).value();
}

std::string Session::finish() {
  const system::Exit exit = process_->finish();
  process_.reset();
  CHECK(exit.status == 0);
  // Only the arena's own lines: Mesa and SDL may have their say too.
  std::string log;
  for (std::size_t at = 0; (at = exit.err.find("arena: ", at)) != std::string::npos; ++at) {
    log += exit.err.substr(at, exit.err.find('\n', at) - at) + '\n';
  }
  return exit.status == 0 ? log : exit.err;
}

int count_of(std::string_view text, std::string_view part) {
  int count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) {
    ++count;
  }
  return count;
}

}  // namespace kiln::test
