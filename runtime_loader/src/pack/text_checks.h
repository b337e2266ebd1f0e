// Checks that a font's lists can be searched and that its glyphs lie within its atlas, so that
// text can be laid out and drawn without further checks.
#pragma once

#include "kiln/content/text.h"
#include "pack/catalog.h"

namespace kiln {

/// The `DeepCheck` of a `GameDataFont`.
Status check_font(const Definition& definition, const Catalog& catalog);
/// The `DeepCheck` of a `GameDataActorText`: it has a font to draw with.
Status check_text(const Definition& definition, const Catalog& catalog);

}  // namespace kiln
