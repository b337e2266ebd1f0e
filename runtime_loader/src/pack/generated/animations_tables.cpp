// Generated from schema/animations.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/actors.h"
#include "kiln/content/animations.h"
#include "kiln/content/models.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_AnimationLogicLayer[] = {
    {.name = "Rollback", .place = 0},
    {.name = "Normal", .place = 1},
    {.name = "Unrestricted", .place = 2},
};
constinit const kiln::layout::Type layout_of_AnimationLogicLayer{
    "AnimationLogicLayer", 0x5e513302, nullptr, members_of_AnimationLogicLayer, nullptr};

constexpr kiln::layout::Member members_of_AnimationPlayback[] = {
    {.name = "AnimationRaw", .place = 4, .shape = {kiln::layout::Kind::text}, .required = true},
    {.name = "Scale", .place = 12, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
    {.name = "StartOffset", .place = 16, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "SliceDuration", .place = 20, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::duration}, .min = 1.1754943508222875e-38},
    {.name = "IsLooping", .place = 24, .shape = {kiln::layout::Kind::boolean}},
    {.name = "PlaybackDuration", .place = 28, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::duration}, .min = 1.1754943508222875e-38},
    {.name = "BlendIn", .place = 32, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "BlendOut", .place = 36, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
};
constexpr std::uint32_t fallback_of_AnimationPlayback[] = {
    40, 0, 0, 0x3f800000, 0, 0, 0, 0, 0x3e19999a, 0x3e19999a,
};
constinit const kiln::layout::Type AnimationPlayback::layout_type{
    "AnimationPlayback", 0xb62a773e, nullptr, members_of_AnimationPlayback, fallback_of_AnimationPlayback};

constexpr kiln::layout::Member members_of_AnimationSequenceActor[] = {
    {.name = "Actor", .place = 4, .shape = {kiln::layout::Kind::link}, .type = &kiln::content::GameDataActor::layout_type, .contains = true, .required = true},
    {.name = "SpawnOffset", .place = 20, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "Duration", .place = 24, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::duration}, .min = 1.1754943508222875e-38},
};
constexpr std::uint32_t fallback_of_AnimationSequenceActor[] = {
    28, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type AnimationSequenceActor::layout_type{
    "AnimationSequenceActor", 0x1806915d, nullptr, members_of_AnimationSequenceActor, fallback_of_AnimationSequenceActor};

constexpr kiln::layout::Member members_of_AnimationSequenceEvent[] = {
    {.name = "EventKey", .place = 4, .shape = {kiln::layout::Kind::text}, .required = true},
    {.name = "Offset", .place = 12, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "PauseSequence", .place = 16, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_AnimationSequenceEvent[] = {
    20, 0, 0, 0, 0,
};
constinit const kiln::layout::Type AnimationSequenceEvent::layout_type{
    "AnimationSequenceEvent", 0x98e6a1d9, nullptr, members_of_AnimationSequenceEvent, fallback_of_AnimationSequenceEvent};

constexpr kiln::layout::Member members_of_GameDataAnimationSequence[] = {
    {.name = "Playbacks", .place = 4, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::AnimationPlayback::layout_type},
    {.name = "SequenceActors", .place = 12, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::AnimationSequenceActor::layout_type},
    {.name = "SequenceEvents", .place = 20, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::AnimationSequenceEvent::layout_type},
};
constexpr std::uint32_t fallback_of_GameDataAnimationSequence[] = {
    28, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type GameDataAnimationSequence::layout_type{
    "GameDataAnimationSequence", 0xb3ddbf5f, nullptr, members_of_GameDataAnimationSequence, fallback_of_GameDataAnimationSequence};

constexpr kiln::layout::Member members_of_GameDataAnimationBracket[] = {
    {.name = "BirthStandDeathAnimation", .place = 4, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::BirthStandDeathAnimation::layout_type},
    {.name = "LogicLayer", .place = 8, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_AnimationLogicLayer},
    {.name = "Priority", .place = 12, .shape = {kiln::layout::Kind::int32}},
    {.name = "ForceOneShot", .place = 16, .shape = {kiln::layout::Kind::boolean}},
    {.name = "KillOnFinish", .place = 20, .shape = {kiln::layout::Kind::boolean}},
    {.name = "SkipBirthAnimation", .place = 24, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_GameDataAnimationBracket[] = {
    28, 24, 1, 0, 0, 0, 0, 16, 0, 0, 0,
};
constinit const kiln::layout::Type GameDataAnimationBracket::layout_type{
    "GameDataAnimationBracket", 0x29f723b1, nullptr, members_of_GameDataAnimationBracket, fallback_of_GameDataAnimationBracket};

}  // namespace kiln::content
// NOLINTEND
