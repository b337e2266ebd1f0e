#include "animation/clip_names.h"

#include <algorithm>

namespace kiln::animation {

void ClipNames::bind(content::GameDataModel model) {
  model_ = model;
  rig_ = Rig(model.baked().value_or(content::BakedModel()));
}

bool ClipNames::set_alias(Id alias, Id clip) {
  Alias* found = std::ranges::find(aliases_, alias.hash, &Alias::name);
  if (found != aliases_.end()) {
    *found = aliases_.back();
    aliases_.pop();
  }
  return !clip || aliases_.push({alias.hash, clip.hash});
}

std::optional<std::uint32_t> ClipNames::find(Id name) const {
  if (!name) {
    return std::nullopt;
  }
  if (const Alias* alias = std::ranges::find(aliases_, name.hash, &Alias::name);
      alias != aliases_.end()) {
    return rig_.find_clip(Id(alias->clip));
  }
  return rig_.find_clip(find_alias(model_, name).value_or(name));
}

}  // namespace kiln::animation
