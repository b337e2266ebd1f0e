// What the parts of the game share. It includes only public headers, as any game does.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game_types.h"
#include "kiln/world.h"

namespace frozen {

struct Line {
  Line(int line = __builtin_LINE(), const char* name = __builtin_FILE())
      : number(line), file(name) {}
  int number;
  const char* file;
};

/// Ends the program unless `holds`.
inline void expect(bool holds, const char* why = "this does not hold", Line line = {}) {
  if (!holds) {
    std::fprintf(stderr, "%s:%d: %s\n", line.file, line.number, why);
    std::exit(1);
  }
}

inline void must(const kiln::Status& status, Line line = {}) {
  expect(static_cast<bool>(status), status.message(), line);
}

template <class T>
T must(kiln::Result<T> result, Line line = {}) {
  must(result.status(), line);
  return std::move(*result);
}

inline bool about(double a, double b, double within = 0.001) {
  return std::abs(a - b) <= within;
}

inline bool about(kiln::Vector3 a, kiln::Vector3 b, double within = 0.001) {
  return about(a.x, b.x, within) && about(a.y, b.y, within) && about(a.z, b.z, within);
}

inline kiln::World world_with(const std::string& pack, const kiln::WorldOptions& options = {}) {
  kiln::World world = must(kiln::World::create(options));
  must(world.content().add_types(game::definition_types));
  must(world.content().mount(pack.c_str()));
  return world;
}

/// Steps and draws for that long, and counts the events of that kind and name.
inline int run(kiln::World& world, double seconds, kiln::Event::Kind kind = {},
               std::string_view name = {}) {
  int count = 0;
  for (int step = 0; step < seconds * kiln::World::steps_per_second; ++step) {
    world.step(1.0 / kiln::World::steps_per_second);
    world.frame();
    for (const kiln::Event& event : world.events()) {
      count += event.kind == kind && event.name == name ? 1 : 0;
    }
  }
  return count;
}

void read_content(const std::string& pack);
void play_actors(const std::string& pack);
void play_effects(const std::string& pack);
void play_scenes(const std::string& pack);
void play_sequences(const std::string& pack);
/// Opens what a game or a server stored in `folder`.
void open_stored(const std::string& folder);

}  // namespace frozen
