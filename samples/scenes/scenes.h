// Five scenes as sequences in C++. Each is built once, and played with a `Player*` as its source.
#pragma once

#include "kiln/sequence.h"
#include "services.h"

namespace scenes {

/// What a run of `gather_fruit` keeps. The game fills it in after `play`.
struct Fruit {
  int id = 0;
};

/// Appears, waits for a click, opens, and publishes `ChestOpened`.
kiln::Result<kiln::Sequence> open_chest();
/// A game binds it to `ChestOpened`.
kiln::Result<kiln::Sequence> open_door();
/// A fruit vanishes as it flies to the player, who is rewarded once it arrives.
kiln::Result<kiln::Sequence> gather_fruit();
/// Opens the gift box's panel.
kiln::Result<kiln::Sequence> enter_gift_box();
/// Closes it, unless the player has only grazed the edge of its zone.
kiln::Result<kiln::Sequence> leave_gift_box();
/// Moves in on a character, and restores the view however it ends.
kiln::Result<kiln::Sequence> close_up();
/// Loads, plays and unloads a cutscene; on a weak device, it only shows a picture.
kiln::Result<kiln::Sequence> launch_rocket(bool weak_device);

}  // namespace scenes
