// A world whose behaviour `Note` writes down each callback, and then does what the test says.
#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "kiln/behaviour.h"

namespace kiln::test {

struct Journal {
  /// What has been written since the last call, as "enter:Parent enter:Child".
  std::string take() { return std::exchange(text, {}); }

  std::string text;
  std::string wanted = "enter ready exit";  ///< The callbacks that are written down.
  std::function<void(std::string_view callback, Behaviour& behaviour)> then;
  int live = 0;  ///< How many `Note`s there are.
};

class Note : public Behaviour {
 public:
  explicit Note(Journal& journal) : journal_(journal) { ++journal_.live; }
  ~Note() override { --journal_.live; }

  void post_load() override { write("loaded"); }
  void post_create() override { write("created"); }
  void construct() override { write("construct"); }
  void pre_initialize() override { write("before"); }
  void initialize() override { write("initialize"); }
  void post_initialize() override { write("after"); }
  void enter_tree() override { write("enter"); }
  void ready() override { write("ready"); }
  void begin_play() override { write("begin"); }
  void physics_step(double /*seconds*/) override { write("physics"); }
  void frame_step(double /*seconds*/) override { write("frame"); }
  void exit_tree() override { write("exit"); }
  void particle_system_stopped(const EffectEvent& /*event*/) override { write("stopped"); }

  int scribble = 0;  ///< For a test to change.

 private:
  void write(std::string_view callback) {
    if (journal_.wanted == "all" || journal_.wanted.find(callback) != std::string::npos) {
      journal_.text.append(journal_.text.empty() ? "" : " ").append(callback).append(":");
      journal_.text.append(entities().name(entity()));
    }
    if (journal_.then) {
      journal_.then(callback, *this);
    }
  }

  Journal& journal_;
};

/// The value of a call that must succeed.
template <class T>
T must(Result<T> result) {
  REQUIRE_MESSAGE(result, std::string(result.message()));
  return std::move(*result);
}

}  // namespace kiln::test
