// A small game on SDL2 and OpenGL 3.3, and a viewer for any pack. docs/engine.md explains it.
#include <filesystem>
#include <memory>

#include "check.h"
#include "game.h"
#include "options.h"
#include "script.h"

namespace {

enum ExitStatus { fine, wrong_content, bad_usage, environment_failed };

/// Mounts a pack, and those beside it that it needs.
kiln::Status mount_with_needs(kiln::Content content, std::filesystem::path path) {
  kiln::Status status = content.mount(path.c_str());
  for (std::string needed; status && !content.missing_pack().empty();) {
    if (std::exchange(needed, content.missing_pack()) == needed) {
      return {kiln::ErrorCode::not_found, path.string() + " is not the pack `" + needed + "`"};
    }
    status = content.mount(path.replace_filename(needed + ".kpak").c_str());
  }
  return status;
}

ExitStatus play(const arena::Options& options) {
  using namespace arena;
  std::unique_ptr<Scene> scene;  // It must outlive the world.
  kiln::Result<kiln::World> world = kiln::World::create({.seed = options.seed});
  if (!check(world.status())) {
    return environment_failed;
  }
  if (options.viewer.id.empty()) {
    scene = std::make_unique<Game>(*world);
  } else {
    scene = std::make_unique<Viewer>(*world, options.viewer);
  }
  if (!check(
          mount_with_needs(world->content(), options.pack.empty() ? ARENA_PACK : options.pack)) ||
      !check(scene->start())) {
    return wrong_content;
  }
  Window window;
  if (!check(window.open(options.size))) {
    return environment_failed;
  }
  Engine engine(*world, *scene, window);
  if (options.script) {
    engine.advance(0, 0);
    return check(run_script(engine)) ? fine : bad_usage;
  }
  engine.run();
  return fine;
}

}  // namespace

int main(int argc, char** argv) {
  const kiln::Result<arena::Options> options = arena::read_options({argv + 1, argv + argc});
  if (!arena::check(options.status())) {
    return bad_usage;
  }
  if (options->help) {
    std::printf("%s\n%s", arena::options_help, arena::script_help);
    return fine;
  }
  return play(*options);
}
