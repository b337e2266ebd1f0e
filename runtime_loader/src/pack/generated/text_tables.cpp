// Generated from schema/text.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/text.h"
#include "kiln/content/textures.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_CharacterRange[] = {
    {.name = "First", .place = 4, .shape = {kiln::layout::Kind::uint32}, .max = 1114111.0, .required = true},
    {.name = "Last", .place = 8, .shape = {kiln::layout::Kind::uint32}, .max = 1114111.0, .required = true},
};
constexpr std::uint32_t fallback_of_CharacterRange[] = {
    12, 0, 0,
};
constinit const kiln::layout::Type CharacterRange::layout_type{
    "CharacterRange", 0x66ac4152, nullptr, members_of_CharacterRange, fallback_of_CharacterRange};

constexpr kiln::layout::Member members_of_Glyph[] = {
    {.name = "Character", .place = 4, .shape = {kiln::layout::Kind::uint32}, .max = 1114111.0},
    {.name = "Advance", .place = 8, .shape = {kiln::layout::Kind::real}},
    {.name = "Left", .place = 12, .shape = {kiln::layout::Kind::real}},
    {.name = "Top", .place = 16, .shape = {kiln::layout::Kind::real}},
    {.name = "X", .place = 20, .shape = {kiln::layout::Kind::uint32}, .max = 16384.0},
    {.name = "Y", .place = 24, .shape = {kiln::layout::Kind::uint32}, .max = 16384.0},
    {.name = "Width", .place = 28, .shape = {kiln::layout::Kind::uint32}, .max = 16384.0},
    {.name = "Height", .place = 32, .shape = {kiln::layout::Kind::uint32}, .max = 16384.0},
};
constexpr std::uint32_t fallback_of_Glyph[] = {
    36, 0, 0, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type Glyph::layout_type{
    "Glyph", 0xf7a48779, nullptr, members_of_Glyph, fallback_of_Glyph};

constexpr kiln::layout::Member members_of_KerningPair[] = {
    {.name = "First", .place = 4, .shape = {kiln::layout::Kind::uint32}, .max = 1114111.0},
    {.name = "Second", .place = 8, .shape = {kiln::layout::Kind::uint32}, .max = 1114111.0},
    {.name = "Advance", .place = 12, .shape = {kiln::layout::Kind::real}},
};
constexpr std::uint32_t fallback_of_KerningPair[] = {
    16, 0, 0, 0,
};
constinit const kiln::layout::Type KerningPair::layout_type{
    "KerningPair", 0xa3aac951, nullptr, members_of_KerningPair, fallback_of_KerningPair};

constexpr kiln::layout::Member members_of_BakedFont[] = {
    {.name = "GlyphCount", .place = 4, .shape = {kiln::layout::Kind::uint32}},
    {.name = "KerningCount", .place = 8, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Ascent", .place = 12, .shape = {kiln::layout::Kind::real}},
    {.name = "Descent", .place = 16, .shape = {kiln::layout::Kind::real}},
    {.name = "LineHeight", .place = 20, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
    {.name = "Atlas", .place = 24, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::BakedTexture::layout_type},
    {.name = "Glyphs", .place = 28, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::Glyph::layout_type},
    {.name = "MissingGlyph", .place = 36, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::Glyph::layout_type},
    {.name = "Kerning", .place = 40, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::KerningPair::layout_type},
};
constexpr std::uint32_t fallback_of_BakedFont[] = {
    48, 0, 0, 0, 0, 0x3f800000, 24, 0, 0, 52, 0, 0,
    40, 1, 1, 1, 0, 0, 0, 0, 0, 0, 36, 0,
    0, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type BakedFont::layout_type{
    "BakedFont", 0x83453de4, nullptr, members_of_BakedFont, fallback_of_BakedFont};

constexpr kiln::layout::Member members_of_GameDataFont[] = {
    {.name = "Asset", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::asset}},
    {.name = "Fallbacks", .place = 8, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::asset}},
    {.name = "DefaultFallbacks", .place = 16, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Characters", .place = 20, .shape = {kiln::layout::Kind::text}},
    {.name = "CharacterRanges", .place = 28, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::CharacterRange::layout_type},
    {.name = "PixelsPerEm", .place = 36, .shape = {kiln::layout::Kind::uint32}, .min = 8.0, .max = 256.0},
    {.name = "Spread", .place = 40, .shape = {kiln::layout::Kind::uint32}, .min = 1.0, .max = 64.0},
    {.name = "Baked", .place = 44, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::BakedFont::layout_type, .required = true},
};
constexpr std::uint32_t fallback_of_GameDataFont[] = {
    48, 0, 0, 0, 1, 0, 0, 20, 1, 48, 4, 0,
    4, 12, 32, 126,
};
constinit const kiln::layout::Type GameDataFont::layout_type{
    "GameDataFont", 0x9148f1ce, nullptr, members_of_GameDataFont, fallback_of_GameDataFont};

constexpr kiln::layout::Member members_of_BakedText[] = {
    {.name = "Font", .place = 4, .shape = {kiln::layout::Kind::link}, .type = &kiln::content::GameDataFont::layout_type, .required = true},
};
constexpr std::uint32_t fallback_of_BakedText[] = {
    20, 0, 0, 0, 0,
};
constinit const kiln::layout::Type BakedText::layout_type{
    "BakedText", 0x457379d8, nullptr, members_of_BakedText, fallback_of_BakedText};

constexpr kiln::layout::Member members_of_TextHorizontalAlignment[] = {
    {.name = "Left", .place = 0},
    {.name = "Center", .place = 1},
    {.name = "Right", .place = 2},
};
constinit const kiln::layout::Type layout_of_TextHorizontalAlignment{
    "TextHorizontalAlignment", 0x78ad477e, nullptr, members_of_TextHorizontalAlignment, nullptr};

constexpr kiln::layout::Member members_of_TextVerticalAlignment[] = {
    {.name = "Top", .place = 0},
    {.name = "Center", .place = 1},
    {.name = "Bottom", .place = 2},
};
constinit const kiln::layout::Type layout_of_TextVerticalAlignment{
    "TextVerticalAlignment", 0x12587768, nullptr, members_of_TextVerticalAlignment, nullptr};

constexpr kiln::layout::Member members_of_GameDataActorText[] = {
    {.name = "Font", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataFont::layout_type},
    {.name = "FontSize", .place = 8, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
    {.name = "Text", .place = 12, .shape = {kiln::layout::Kind::text}},
    {.name = "Color", .place = 20, .shape = {kiln::layout::Kind::color}},
    {.name = "WrapWidth", .place = 36, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
    {.name = "HorizontalAlignment", .place = 40, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_TextHorizontalAlignment},
    {.name = "VerticalAlignment", .place = 44, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_TextVerticalAlignment},
    {.name = "Baked", .place = 48, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::BakedText::layout_type, .required = true},
};
constexpr std::uint32_t fallback_of_GameDataActorText[] = {
    52, 0, 0x42480000, 40, 15, 0, 0, 0, 0x3f800000, 0, 1, 1,
    0, 0xe5a0bde4, 0xbcefbda5, 0x9f98e68c, 0xab81e7,
};
constinit const kiln::layout::Type GameDataActorText::layout_type{
    "GameDataActorText", 0x037d47d5, &kiln::content::GameDataActor::layout_type, members_of_GameDataActorText, fallback_of_GameDataActorText};

}  // namespace kiln::content
// NOLINTEND
