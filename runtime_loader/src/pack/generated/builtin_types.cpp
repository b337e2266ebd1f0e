// Generated from schema/. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/actors.h"
#include "kiln/content/animations.h"
#include "kiln/content/indicators.h"
#include "kiln/content/models.h"
#include "kiln/content/modifiers.h"
#include "kiln/content/particles.h"
#include "kiln/content/prefabs.h"
#include "kiln/content/sequences.h"
#include "kiln/content/sounds.h"
#include "kiln/content/text.h"
#include "kiln/content/textures.h"
#include "kiln/content/units.h"
#include "pack/builtin_types.h"

namespace kiln {

std::span<const layout::Type* const> builtin_types() {
  static constexpr const layout::Type* types[] = {
      &content::GameDataActorModel::layout_type,
      &content::GameDataActorAdditionModel::layout_type,
      &content::GameDataActorParticle::layout_type,
      &content::GameDataActorSound::layout_type,
      &content::GameDataActorSite::layout_type,
      &content::GameDataActorScope::layout_type,
      &content::GameDataAnimationSequence::layout_type,
      &content::GameDataAnimationBracket::layout_type,
      &content::GameDataActorBeam::layout_type,
      &content::GameDataActorGrid::layout_type,
      &content::GameDataActorSegmentedRectangle::layout_type,
      &content::GameDataActorSegmentedSector::layout_type,
      &content::GameDataModel::layout_type,
      &content::GameDataActorHighlight::layout_type,
      &content::GameDataActorMaterial::layout_type,
      &content::GameDataActorAction::layout_type,
      &content::GameDataParticle::layout_type,
      &content::GameDataPrefab::layout_type,
      &content::GameDataLevel::layout_type,
      &content::GameDataSequence::layout_type,
      &content::GameDataSound::layout_type,
      &content::GameDataFont::layout_type,
      &content::GameDataActorText::layout_type,
      &content::GameDataTexture::layout_type,
      &content::GameDataMaterial::layout_type,
      &content::GameDataUnit::layout_type,
  };
  return types;
}

}  // namespace kiln
// NOLINTEND
