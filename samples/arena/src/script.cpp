#include "script.h"

#include <cmath>
#include <iostream>
#include <string>

#include "check.h"
#include "kiln/pools.h"
#include "kiln/texts.h"
#include "options.h"

namespace arena {
namespace {

kiln::Status refusal(const std::string& message) {
  return {kiln::ErrorCode::invalid_argument, message};
}

/// The key goes through SDL's queue, as a player's does.
kiln::Status send_key(const std::string& name, SDL_EventType type) {
  SDL_Event event{};
  event.key.type = type;
  event.key.keysym.scancode = SDL_GetScancodeFromName(name.c_str());
  if (event.key.keysym.scancode == SDL_SCANCODE_UNKNOWN) {
    return refusal("there is no key `" + name + "`");
  }
  SDL_PushEvent(&event);
  return {};
}

kiln::Status play_for(Engine& engine, const std::string& text) {
  constexpr int rate = kiln::World::steps_per_second;
  double seconds = 0;
  if (!read_number(text, seconds) || seconds < 0 || seconds > 3600) {
    return refusal("`wait` takes from 0 to 3600 seconds, not `" + text + "`");
  }
  for (long step = std::lround(seconds * rate); step > 0 && engine.window.poll(); --step) {
    engine.advance(1.0 / rate, Mixer::sample_rate / rate);
    for (const kiln::Event& event : engine.world.events()) {
      std::cout << kiln::name_of(event.kind) << ' ' << event.name << '\n';
    }
  }
  return {};
}

void report_below(const kiln::Entities& entities, kiln::Entity parent, const std::string& path) {
  for (kiln::Entity child = entities.first_child(parent); child;
       child = entities.next_sibling(child)) {
    const std::string own = path + '/' + std::string(entities.name(child));
    const auto [x, y, z] = check(entities.global_transform(child)).origin;
    std::cout << "entity " << own << ' ' << x << ' ' << y << ' ' << z << '\n';
    report_below(entities, child, own);
  }
}

void report(Engine& engine) {
  report_below(engine.world.entities(), engine.world.entities().root(), "");
  for (const kiln::TextDraw& text : engine.frame.texts) {
    std::cout << "text " << check(engine.world.texts().text(text.actor)) << '\n';
  }
  for (const kiln::Voice& voice : engine.frame.voices) {
    std::cout << "voice " << voice.sound.name << '\n';
  }
  std::vector<kiln::PoolStats> pools(engine.world.pools().dump({}));
  engine.world.pools().dump(pools);
  for (const kiln::PoolStats& pool : pools) {
    std::cout << "pool " << pool.prefab.name << ": " << pool.taken << " out, " << pool.hits
              << " hits, " << pool.misses << " misses\n";
  }
}

kiln::Status obey(Engine& engine, const std::string& command, const std::string& argument) {
  if (command == "hold" || command == "release") {
    return send_key(argument, command == "hold" ? SDL_KEYDOWN : SDL_KEYUP);
  }
  if (command == "wait") {
    return play_for(engine, argument);
  }
  if (command == "screenshot") {
    engine.draw();
    return engine.window.save_picture(argument.c_str());
  }
  if (command == "report") {
    report(engine);
  } else if (command == "listen") {
    while (engine.window.samples_queued() > 0) {
      SDL_Delay(1);
    }
  } else if (!command.empty()) {
    return refusal("there is no command `" + command + "`; see --help");
  }
  return {};
}

}  // namespace

kiln::Status run_script(Engine& engine) {
  int number = 1;
  for (std::string line; std::getline(std::cin, line); ++number) {
    line.erase(line.find_last_not_of(" \t\r") + 1);
    const std::size_t space = std::min(line.find(' '), line.size());
    const kiln::Status status =
        obey(engine, line.substr(0, space), line.substr(std::min(space + 1, line.size())));
    if (!status) {
      return {status.code(),
              "line " + std::to_string(number) + " of the script: " + status.message()};
    }
    std::cout << "ok" << std::endl;
  }
  return {};
}

}  // namespace arena
