#include "game.h"

#include <cmath>

#include "check.h"
#include "kiln/pools.h"
#include "kiln/texts.h"

namespace arena {
namespace {

constexpr Lighting dusk{.to_sun = {-0.4F, 0.75F, 0.55F},
                        .sun = {0.5F, 0.54F, 0.7F},
                        .sky = {0.13F, 0.16F, 0.3F},
                        .ground = {0.12F, 0.08F, 0.07F}};

}  // namespace

kiln::Status Game::start() {
  for (const kiln::Status& status :
       {world_.entities().register_behaviour<Knight>("Knight", battle_),
        world_.entities().register_behaviour<Slime>("Slime", battle_), teach_sequences(),
        world_.prefabs().change_level("Arena"), world_.pools().configure("Slime", {.preload = 12}),
        world_.pools().configure("King", {.preload = 2})}) {
    if (!status) {
      return status;
    }
  }
  return {};
}

kiln::Status Game::teach_sequences() {
  kiln::Sequences sequences = world_.sequences();
  const auto is_at_chest = [this] {
    return battle_.knight != nullptr &&
           glm::distance(battle_.knight->position(), battle_.chest) < 1.6F;
  };
  for (const kiln::Status& status :
       {sequences.register_action("summon", [this](const kiln::Property& what) { summon(what); }),
        sequences.register_action(
            "open_chest", [this] { check(world_.sequences().play("OpenChest", find("Chest"))); }),
        sequences.register_condition("cleared", [this] { return battle_.slimes.empty(); }),
        sequences.register_condition("at_chest", is_at_chest)}) {
    if (!status) {
      return status;
    }
  }
  return {};
}

void Game::summon(const kiln::Property& arguments) {
  const float more =
      arguments.field("PerWave").value_or(0.0F) * static_cast<float>(battle_.wave - 1);
  for (int count = 0; count <= static_cast<int>(more); ++count) {
    // Steps of the golden angle spread any number evenly.
    const float angle = 2.4F * static_cast<float>(++summoned_);
    const kiln::Transform place{{6 * std::sin(angle), 0, 6 * std::cos(angle)}};
    check(world_.pools().spawn({.prefab = arguments.field("Prefab").value_or(kiln::Id()),
                                .transform = place,
                                .parent = find("Slimes")}));
  }
}

View Game::update(const Keys& keys, double seconds) {
  battle_.keys = keys;
  world_.step(seconds);
  if (battle_.knight == nullptr) {
    return {};
  }
  for (const kiln::Event& event : world_.events()) {
    answer(event);
  }
  if (battle_.knight->is_down() && !is_lost_) {
    is_lost_ = true;
    world_.sequences().runner().stop_all();
    play("Defeat");
  }

  std::string hearts;
  for (int heart = 0; heart < battle_.knight->full_health(); ++heart) {
    hearts += heart < battle_.knight->health ? "♥" : "♡";
  }
  show("Crane/Camera/Hearts", hearts);
  show("Crane/Camera/Score",
       "Wave " + std::to_string(battle_.wave) + " · Score " + std::to_string(battle_.score));
  return follow_knight(static_cast<float>(seconds));
}

void Game::answer(const kiln::Event& event) {
  using enum kiln::Event::Kind;
  const auto is = [&](kiln::Event::Kind kind, std::string_view name) {
    return event.kind == kind && event.name == name;
  };
  Knight& knight = *battle_.knight;
  if (is(sequence_event, "strike")) {
    knight.strike();
  } else if (is(sequence_event, "discharge")) {
    knight.discharge();
  } else if (is(animation, "leap")) {
    if (kiln::Behaviour* slime = world_.entities().behaviour(event.entity, "Slime")) {
      static_cast<Slime*>(slime)->leap(event.duration);
    }
  } else if (is(publish, "ChestOpened")) {
    battle_.score += 100;
    knight.health = knight.full_health();
  } else if (is(level_changed, "Arena")) {
    battle_.chest = to_glm(check(world_.entities().global_transform(find("Chest"))).origin);
    play("Wave");
  } else if (is(completed, "Wave")) {
    ++battle_.wave;
    play("Wave");
  } else if (is(completed, "Defeat")) {
    battle_.wave = 1;
    battle_.score = 0;
    knight.health = knight.full_health();
    is_lost_ = false;
    while (!battle_.slimes.empty() &&
           check(world_.pools().give_back(battle_.slimes[0]->entity()))) {
    }
    play("Wave");
  }
}

void Game::play(kiln::Id sequence) {
  check(world_.sequences().play(sequence, world_.prefabs().level()));
}

void Game::show(std::string_view path, const std::string& text) {
  const kiln::Actors actors = world_.actors();
  check(world_.texts().set_text(actors.first_child(actors.scope_of(find(path))), text));
}

View Game::follow_knight(float seconds) {
  kiln::Entities entities = world_.entities();
  const kiln::Entity camera = find("Crane/Camera");
  const glm::mat4x3 place = to_glm(check(entities.global_transform(camera)));
  const auto setting = [&](std::string_view name) {
    return entities.property(camera, name).value_or(1.0F);
  };
  // Actors follow in the next step, so the move comes after the view is taken. Otherwise the
  // texts on the camera would lag behind it.
  focus_ = glm::mix(0.6F * battle_.knight->position(), focus_, std::exp(-4 * seconds));
  check(entities.set_position(find("Crane"), to_kiln(focus_)));
  return {.viewpoint = {to_kiln(place[3]), to_kiln(glm::quat_cast(glm::mat3(place))),
                        setting("Camera.FieldOfView")},
          .nearest = setting("Camera.Near"),
          .farthest = setting("Camera.Far"),
          .background = {0.04F, 0.05F, 0.1F},
          .lighting = dusk};
}

kiln::Entity Game::find(std::string_view path) {
  return world_.entities().find(path, world_.prefabs().level());
}

}  // namespace arena
