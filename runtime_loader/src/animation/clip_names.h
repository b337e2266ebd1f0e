// What the names of clips mean on one model: the game's aliases, then the model's, then its own.
#pragma once

#include <cstdint>
#include <optional>

#include "animation/rig.h"
#include "memory/array.h"

namespace kiln::animation {

class ClipNames {
 public:
  explicit ClipNames(Allocator& allocator) : aliases_(allocator) {}

  /// Takes on a model. The game's aliases stay.
  void bind(content::GameDataModel model);
  void clear_aliases() { aliases_.clear(); }
  /// No `clip` removes the alias. False when memory is refused.
  [[nodiscard]] bool set_alias(Id alias, Id clip);

  content::GameDataModel model() const { return model_; }
  const Rig& rig() const { return rig_; }
  /// The clip that a name or an alias means, as an index into the model's `Animations`.
  std::optional<std::uint32_t> find(Id name) const;
  /// The name and the length of a clip that was found.
  Entry<float> describe(std::uint32_t clip) const { return rig_.model().animations()[clip]; }

 private:
  struct Alias {
    std::uint64_t name;
    std::uint64_t clip;
  };

  content::GameDataModel model_;
  Rig rig_;
  Array<Alias> aliases_;
};

}  // namespace kiln::animation
