// Generated from schema/text.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/text.h"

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

constexpr kiln::layout::Member members_of_GameDataFont[] = {
    {.name = "Asset", .place = 4, .shape = {kiln::layout::Kind::asset}, .required = true},
    {.name = "Fallbacks", .place = 12, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::link}, .type = &kiln::content::GameDataFont::layout_type, .contains = true},
    {.name = "CharacterRanges", .place = 20, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::CharacterRange::layout_type},
};
constexpr std::uint32_t fallback_of_GameDataFont[] = {
    28, 0, 0, 0, 0, 8, 1, 4, 12, 32, 126,
};
constinit const kiln::layout::Type GameDataFont::layout_type{
    "GameDataFont", 0x9148f1ce, nullptr, members_of_GameDataFont, fallback_of_GameDataFont};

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
};
constexpr std::uint32_t fallback_of_GameDataActorText[] = {
    48, 0, 0x42480000, 36, 15, 0, 0, 0, 0x3f800000, 0, 1, 1,
    0xe5a0bde4, 0xbcefbda5, 0x9f98e68c, 0xab81e7,
};
constinit const kiln::layout::Type GameDataActorText::layout_type{
    "GameDataActorText", 0x037d47d5, &kiln::content::GameDataActor::layout_type, members_of_GameDataActorText, fallback_of_GameDataActorText};

}  // namespace kiln::content
// NOLINTEND
