#include "fighters.h"

#include <cmath>

#include "check.h"
#include "kiln/pools.h"

namespace arena {
namespace {

constexpr float knight_radius = 0.4F;
constexpr float chest_radius = 0.75F;
constexpr float beam_range = 9;

/// What takes `point` out of a circle.
glm::vec3 way_out(glm::vec3 point, glm::vec3 centre, float radius) {
  return direction_of(point - centre) * std::max(0.0F, radius - glm::distance(point, centre));
}

}  // namespace

glm::vec3 Fighter::position() const {
  return to_glm(check(entities().local_transform(entity())).position);
}

void Fighter::walk(glm::vec3 step, float size, float seconds) {
  glm::vec3 place = position() + step;
  place += way_out(place, battle.chest, chest_radius + size);
  place = direction_of(place) * std::min(glm::length(place), Battle::radius - size);
  const float turn =
      std::remainder(std::atan2(facing.x, facing.z) - heading_, glm::two_pi<float>());
  heading_ += turn * (1 - std::exp(-20 * seconds));
  const glm::quat rotation = glm::angleAxis(heading_, glm::vec3(0, 1, 0));
  check(entities().set_local_transform(entity(), {to_kiln(place), to_kiln(rotation)}));
}

void Knight::begin_play() {
  battle.knight = this;
  health = full_health();
}

void Knight::frame_step(double seconds) {
  const auto elapsed = static_cast<float>(seconds);
  recharge_ -= elapsed;
  grace_ -= elapsed;
  kiln::Animations animations = battle.world.animations();
  const Keys keys = is_down() ? Keys() : battle.keys;
  const glm::vec3 way = direction_of({keys.move.x, 0, -keys.move.y});
  const bool runs = way != glm::vec3(0);
  if (runs && !animations.is_playing(run_)) {
    run_ = check(animations.play(battle.world.actors().model(scope()), "Run", {.looping = true}));
  } else if (!runs && animations.is_playing(run_)) {
    check(animations.stop(run_));
  }
  if (!animations.is_playing(action_)) {
    facing = runs ? way : facing;
    if (keys.cast && recharge_ <= 0) {
      recharge_ = property("Recharge").value_or(0.0F);
      begin("Cast", beam_range);
    } else if (keys.swing) {
      begin("Swing", 1.5F * property("Reach").value_or(0.0F));
    }
  }
  walk(way * property("Speed").value_or(0.0F) * elapsed, knight_radius, elapsed);
}

void Knight::begin(kiln::Id action, float aim_within) {
  const Slime* slime = nearest_slime();
  if (slime != nullptr && glm::distance(slime->position(), position()) < aim_within) {
    facing = direction_of(slime->position() - position());
  }
  action_ = check(battle.world.animations().play_sequence(
      battle.world.actors().model(scope()), action,
      {.priority = 1, .body_part = kiln::BodyPart::upper_body}));
}

Slime* Knight::nearest_slime() const {
  Slime* nearest = nullptr;
  float least = beam_range;
  for (Slime* slime : battle.slimes) {
    const float distance = glm::distance(slime->position(), position());
    if (!slime->is_down() && distance < least) {
      nearest = slime;
      least = distance;
    }
  }
  return nearest;
}

void Knight::strike() {
  for (Slime* slime : battle.slimes) {
    const glm::vec3 way = slime->position() - position();
    if (glm::length(way) < property("Reach").value_or(0.0F) + slime->radius() &&
        glm::dot(direction_of(way), facing) > -0.2F) {
      slime->take_hit(1);
    }
  }
}

void Knight::discharge() {
  kiln::SpawnOptions zap{.transient = true, .source = scope()};
  Slime* slime = nearest_slime();
  if (slime != nullptr) {
    zap.target = slime->scope();
  } else {
    zap.position = to_kiln(position() + facing * 5.0F);
  }
  check(battle.world.actors().spawn("Zap", zap));
  if (slime != nullptr) {
    slime->take_hit(2);
  }
}

void Knight::take_bite() {
  if (grace_ <= 0 && !is_down()) {
    grace_ = 1.2F;
    --health;
    check(battle.world.actors().impact(scope()));
  }
}

void Slime::begin_play() {
  battle.slimes.push_back(this);
  health = property("Health").value_or(1);
}

void Slime::frame_step(double seconds) {
  if (!battle.world.actors().alive(scope())) {
    check(battle.world.pools().give_back(entity()));
    return;
  }
  if (is_down() || battle.knight == nullptr) {
    return;
  }
  const auto elapsed = static_cast<float>(seconds);
  const glm::vec3 prey = battle.knight->position();
  facing = direction_of(prey - position());
  glm::vec3 step = recoil_ * elapsed;
  recoil_ *= std::exp(-7 * elapsed);
  if (airborne_ > 0) {
    airborne_ -= elapsed;
    const float haste = 0.9F + 0.1F * static_cast<float>(battle.wave);
    step += facing * property("Speed").value_or(0.0F) * haste * elapsed;
    if (glm::distance(prey, position() + step) < radius() + knight_radius) {
      battle.knight->take_bite();
    }
  }
  for (const Slime* other : battle.slimes) {
    step += 0.5F * way_out(position(), other->position(), radius() + other->radius());
  }
  step += way_out(position() + step, prey, radius() + knight_radius);
  walk(step, radius(), elapsed);
}

void Slime::take_hit(int damage) {
  if (is_down()) {
    return;
  }
  kiln::Actors actors = battle.world.actors();
  check(actors.impact(scope()));
  recoil_ = -facing * 4.0F / radius();
  health -= damage;
  if (is_down()) {
    battle.score += property("Score").value_or(0);
    check(actors.spawn("Splash", {.transient = true, .position = to_kiln(position())}));
    check(actors.kill(scope()));
  }
}

}  // namespace arena
