#include "pack/text_checks.h"

#include "memory/failure.h"
#include "pack/media_checks.h"

namespace kiln {
namespace {

bool lies_within(content::Glyph glyph, content::BakedTexture atlas) {
  return glyph.x() + glyph.width() <= atlas.width() && glyph.y() + glyph.height() <= atlas.height();
}

/// Null if there is none.
const char* fault_of(content::BakedFont font) {
  if (font.atlas().format() != content::TextureFormat::r8) {
    return "its atlas has the wrong format";
  }
  if (font.glyph_count() != font.glyphs().size() || font.kerning_count() != font.kerning().size()) {
    return "its counts do not match its lists";
  }
  bool all_within = lies_within(font.missing_glyph(), font.atlas());
  std::int64_t last = -1;
  for (const content::Glyph glyph : font.glyphs()) {
    if (glyph.character() <= last) {
      return "its glyphs are out of order";
    }
    last = glyph.character();
    all_within &= lies_within(glyph, font.atlas());
  }
  last = -1;
  for (const content::KerningPair pair : font.kerning()) {
    const std::int64_t key = std::int64_t{pair.first()} << 32 | pair.second();
    if (key <= last) {
      return "its kerning pairs are out of order";
    }
    last = key;
  }
  return all_within ? nullptr : "a glyph lies outside its atlas";
}

Status status_of(const Definition& owner, const char* fault) {
  if (fault == nullptr) {
    return {};
  }
  return failure(ErrorCode::damaged, "%s is damaged: %s", Quoted(owner.id.name).text, fault);
}

}  // namespace

Status check_font(const Definition& definition, const Catalog& catalog) {
  const auto font = content::GameDataFont(definition.bytes).baked();
  if (const char* fault = font ? fault_of(*font) : "it has no glyphs") {
    return status_of(definition, fault);
  }
  return check_baked_texture(font->atlas(), definition, catalog);
}

Status check_text(const Definition& definition, const Catalog& /*catalog*/) {
  const bool has_font = content::GameDataActorText(definition.bytes).baked().has_value();
  return status_of(definition, has_font ? nullptr : "it has no font");
}

}  // namespace kiln
