// Generated from schema/modifiers.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/modifiers.h"
#include "kiln/content/textures.h"

namespace kiln::content {

constexpr std::uint32_t fallback_of_GameDataActorHostModifier[] = {
    4,
};
constinit const kiln::layout::Type GameDataActorHostModifier::layout_type{
    "GameDataActorHostModifier", 0x56b437f1, &kiln::content::GameDataActor::layout_type, {}, fallback_of_GameDataActorHostModifier};

constexpr kiln::layout::Member members_of_ColorMixer[] = {
    {.name = "Value", .place = 4, .shape = {kiln::layout::Kind::color}},
    {.name = "Weight", .place = 20, .shape = {kiln::layout::Kind::real}, .min = 0.0},
};
constexpr std::uint32_t fallback_of_ColorMixer[] = {
    24, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type ColorMixer::layout_type{
    "ColorMixer", 0xbb68a3fe, nullptr, members_of_ColorMixer, fallback_of_ColorMixer};

constexpr kiln::layout::Member members_of_RepeatDuration[] = {
    {.name = "Duration", .place = 4, .shape = {kiln::layout::Kind::duration}, .min = 1.1754943508222875e-38, .required = true},
};
constexpr std::uint32_t fallback_of_RepeatDuration[] = {
    8, 0,
};
constinit const kiln::layout::Type RepeatDuration::layout_type{
    "RepeatDuration", 0x65a56936, nullptr, members_of_RepeatDuration, fallback_of_RepeatDuration};

constexpr kiln::layout::Member members_of_RepeatBehavior[] = {
    {.name = "Count", .place = 0, .shape = {kiln::layout::Kind::real}, .inherits_range = true},
    {.name = "Time", .place = 1, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::RepeatDuration::layout_type, .inherits_range = true},
    {.name = "Forever", .place = 2, .inherits_range = true},
};
constinit const kiln::layout::Type RepeatBehavior::layout_type{
    "RepeatBehavior", 0xdc5c21f9, nullptr, members_of_RepeatBehavior, nullptr};

constexpr kiln::layout::Member members_of_GameDataActorHighlight[] = {
    {.name = "From", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ColorMixer::layout_type},
    {.name = "To", .place = 8, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ColorMixer::layout_type},
    {.name = "Duration", .place = 12, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "AutoReverse", .place = 16, .shape = {kiln::layout::Kind::boolean}},
    {.name = "RepeatBehavior", .place = 20, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::RepeatBehavior::layout_type, .min = 1.1754943508222875e-38},
    {.name = "Weight", .place = 28, .shape = {kiln::layout::Kind::real}, .min = 0.0},
};
constexpr std::uint32_t fallback_of_GameDataActorHighlight[] = {
    32, 0, 24, 0x3f800000, 0, 0, 32, 0x3f800000, 24, 0x3f800000, 0x3f800000, 0x3f800000,
    0x3f800000, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type GameDataActorHighlight::layout_type{
    "GameDataActorHighlight", 0x029627eb, &kiln::content::GameDataActorHostModifier::layout_type, members_of_GameDataActorHighlight, fallback_of_GameDataActorHighlight};

constexpr kiln::layout::Member members_of_MaterialPriority[] = {
    {.name = "Priority1", .place = 0},
    {.name = "Priority2", .place = 1},
    {.name = "Priority3", .place = 2},
    {.name = "Priority4", .place = 3},
    {.name = "Priority5", .place = 4},
};
constinit const kiln::layout::Type layout_of_MaterialPriority{
    "MaterialPriority", 0x45d87b97, nullptr, members_of_MaterialPriority, nullptr};

constexpr kiln::layout::Member members_of_MaterialPropertyAnimation[] = {
    {.name = "PropertyName", .place = 4, .shape = {kiln::layout::Kind::text}, .required = true},
    {.name = "StartValue", .place = 12, .shape = {kiln::layout::Kind::real}},
    {.name = "EndValue", .place = 16, .shape = {kiln::layout::Kind::real}},
};
constexpr std::uint32_t fallback_of_MaterialPropertyAnimation[] = {
    20, 0, 0, 0, 0x3f800000,
};
constinit const kiln::layout::Type MaterialPropertyAnimation::layout_type{
    "MaterialPropertyAnimation", 0x30b761db, nullptr, members_of_MaterialPropertyAnimation, fallback_of_MaterialPropertyAnimation};

constexpr kiln::layout::Member members_of_GameDataActorMaterial[] = {
    {.name = "Material", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataMaterial::layout_type},
    {.name = "Priority", .place = 8, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_MaterialPriority},
    {.name = "AutoPlay", .place = 12, .shape = {kiln::layout::Kind::boolean}},
    {.name = "PropertyAnimations", .place = 16, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::MaterialPropertyAnimation::layout_type},
    {.name = "IntroDuration", .place = 24, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "OutroDuration", .place = 28, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "ForceOneShot", .place = 32, .shape = {kiln::layout::Kind::boolean}},
    {.name = "KillOnFinish", .place = 36, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_GameDataActorMaterial[] = {
    40, 0, 0, 1, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type GameDataActorMaterial::layout_type{
    "GameDataActorMaterial", 0x13e48564, &kiln::content::GameDataActorHostModifier::layout_type, members_of_GameDataActorMaterial, fallback_of_GameDataActorMaterial};

constexpr kiln::layout::Member members_of_GameDataActorAction[] = {
    {.name = "LaunchSocket", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "ImpactSocket", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
};
constexpr std::uint32_t fallback_of_GameDataActorAction[] = {
    12, 0, 0,
};
constinit const kiln::layout::Type GameDataActorAction::layout_type{
    "GameDataActorAction", 0xfe8b9b72, &kiln::content::GameDataActorHostModifier::layout_type, members_of_GameDataActorAction, fallback_of_GameDataActorAction};

}  // namespace kiln::content
// NOLINTEND
