// Generated from schema/. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/actors.h"
#include "kiln/content/models.h"
#include "kiln/content/particles.h"
#include "kiln/content/sounds.h"
#include "kiln/content/textures.h"
#include "kiln/content/units.h"
#include "pack/builtin_types.h"

namespace kiln {

std::span<const layout::Type* const> builtin_types() {
  static constexpr const layout::Type* types[] = {
      &content::GameDataActorModel::layout_type,
      &content::GameDataActorParticle::layout_type,
      &content::GameDataActorSound::layout_type,
      &content::GameDataActorSite::layout_type,
      &content::GameDataActorScope::layout_type,
      &content::GameDataModel::layout_type,
      &content::GameDataParticle::layout_type,
      &content::GameDataSound::layout_type,
      &content::GameDataTexture::layout_type,
      &content::GameDataMaterial::layout_type,
      &content::GameDataUnit::layout_type,
  };
  return types;
}

}  // namespace kiln
// NOLINTEND
