#include "scene/clock.h"

#include <doctest/doctest.h>

#include <cmath>
#include <initializer_list>

namespace kiln::test {
namespace {

TEST_CASE("two seconds are 120 steps at any frame rate") {
  for (const int rate : {4, 7, 30, 59, 60, 144, 1000}) {
    Clock clock;
    int steps = 0;
    for (int frame = 0; frame < 2 * rate; ++frame) {
      steps += clock.admit(1.0 / rate);
    }
    CHECK_MESSAGE(steps == 120, rate);
  }
}

TEST_CASE("a long frame catches up a quarter of a second, and the rest is dropped") {
  Clock clock;
  CHECK(clock.admit(10) == 15);
  CHECK(clock.admit(INFINITY) == 15);
  CHECK(clock.admit(0) == 0);
}

TEST_CASE("a time that is negative or not a number counts as zero") {
  Clock clock;
  CHECK(clock.admit(-1) == 0);
  CHECK(clock.admit(NAN) == 0);
  CHECK(clock.admit(1.0 / 60) == 1);
}

TEST_CASE("a duration written as a float lasts the steps that its author meant") {
  CHECK(Clock::steps_in(0) == 0);
  CHECK(Clock::steps_in(0.1F) == 6);
  CHECK(Clock::steps_in(0.101F) == 7);
  CHECK(Clock::steps_in(1e30F) == UINT32_MAX);
}

}  // namespace
}  // namespace kiln::test
