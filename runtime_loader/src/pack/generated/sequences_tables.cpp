// Generated from schema/sequences.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/actors.h"
#include "kiln/content/animations.h"
#include "kiln/content/prefabs.h"
#include "kiln/content/properties.h"
#include "kiln/content/sequences.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_SequenceConcurrency[] = {
    {.name = "Free", .place = 0},
    {.name = "RejectPerSource", .place = 1},
    {.name = "ReplacePerSource", .place = 2},
};
constinit const kiln::layout::Type layout_of_SequenceConcurrency{
    "SequenceConcurrency", 0xd771059e, nullptr, members_of_SequenceConcurrency, nullptr};

constexpr kiln::layout::Member members_of_SequenceAction[] = {
    {.name = "Action", .place = 4, .shape = {kiln::layout::Kind::text}, .required = true},
    {.name = "Arguments", .place = 12, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::choice}, .type = &kiln::content::PropertyValue::layout_type},
};
constexpr std::uint32_t fallback_of_SequenceAction[] = {
    20, 0, 0, 0, 0,
};
constinit const kiln::layout::Type SequenceAction::layout_type{
    "SequenceAction", 0x5913c7dd, nullptr, members_of_SequenceAction, fallback_of_SequenceAction};

constexpr kiln::layout::Member members_of_SequencePublish[] = {
    {.name = "Event", .place = 4, .shape = {kiln::layout::Kind::text}, .required = true},
};
constexpr std::uint32_t fallback_of_SequencePublish[] = {
    12, 0, 0,
};
constinit const kiln::layout::Type SequencePublish::layout_type{
    "SequencePublish", 0x9c3a1753, nullptr, members_of_SequencePublish, fallback_of_SequencePublish};

constexpr kiln::layout::Member members_of_SequenceWaitUntil[] = {
    {.name = "Condition", .place = 4, .shape = {kiln::layout::Kind::text}, .required = true},
    {.name = "Arguments", .place = 12, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::choice}, .type = &kiln::content::PropertyValue::layout_type},
    {.name = "Timeout", .place = 20, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::duration}, .min = 0.0},
};
constexpr std::uint32_t fallback_of_SequenceWaitUntil[] = {
    24, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type SequenceWaitUntil::layout_type{
    "SequenceWaitUntil", 0x7fd2dbc6, nullptr, members_of_SequenceWaitUntil, fallback_of_SequenceWaitUntil};

constexpr kiln::layout::Member members_of_SequenceRepeat[] = {
    {.name = "Count", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::uint32}, .min = 1.0},
    {.name = "Steps", .place = 8, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::choice}, .type = &kiln::content::SequenceStep::layout_type, .required = true},
};
constexpr std::uint32_t fallback_of_SequenceRepeat[] = {
    16, 0, 0, 0,
};
constinit const kiln::layout::Type SequenceRepeat::layout_type{
    "SequenceRepeat", 0x5c7819b8, nullptr, members_of_SequenceRepeat, fallback_of_SequenceRepeat};

constexpr kiln::layout::Member members_of_SequenceSeries[] = {
    {.name = "Steps", .place = 0, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::choice}, .type = &kiln::content::SequenceStep::layout_type, .inherits_range = true},
    {.name = "Link", .place = 1, .shape = {kiln::layout::Kind::link}, .type = &kiln::content::GameDataSequence::layout_type, .inherits_range = true, .contains = true},
};
constinit const kiln::layout::Type SequenceSeries::layout_type{
    "SequenceSeries", 0x40876d21, nullptr, members_of_SequenceSeries, nullptr};

constexpr kiln::layout::Member members_of_SequenceTransient[] = {
    {.name = "Link", .place = 4, .shape = {kiln::layout::Kind::link}, .type = &kiln::content::GameDataPlayable::layout_type, .required = true},
    {.name = "Duration", .place = 20, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::duration}, .min = 1.1754943508222875e-38},
    {.name = "Entity", .place = 24, .shape = {kiln::layout::Kind::text}},
    {.name = "Wait", .place = 32, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_SequenceTransient[] = {
    36, 0, 0, 0, 0, 0, 12, 1, 0, 46,
};
constinit const kiln::layout::Type SequenceTransient::layout_type{
    "SequenceTransient", 0x16543385, nullptr, members_of_SequenceTransient, fallback_of_SequenceTransient};

constexpr kiln::layout::Member members_of_SequenceSound[] = {
    {.name = "Link", .place = 4, .shape = {kiln::layout::Kind::link}, .type = &kiln::content::GameData::layout_type, .required = true},
    {.name = "Entity", .place = 20, .shape = {kiln::layout::Kind::text}},
    {.name = "Wait", .place = 28, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_SequenceSound[] = {
    32, 0, 0, 0, 0, 12, 1, 0, 46,
};
constinit const kiln::layout::Type SequenceSound::layout_type{
    "SequenceSound", 0x6b38712c, nullptr, members_of_SequenceSound, fallback_of_SequenceSound};

constexpr kiln::layout::Member members_of_SequenceSetSlot[] = {
    {.name = "Slot", .place = 4, .shape = {kiln::layout::Kind::text}, .required = true},
    {.name = "Actor", .place = 12, .shape = {kiln::layout::Kind::link}, .type = &kiln::content::GameDataActor::layout_type, .required = true},
    {.name = "Restart", .place = 28, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Entity", .place = 32, .shape = {kiln::layout::Kind::text}},
};
constexpr std::uint32_t fallback_of_SequenceSetSlot[] = {
    40, 0, 0, 0, 0, 0, 0, 0, 8, 1, 46,
};
constinit const kiln::layout::Type SequenceSetSlot::layout_type{
    "SequenceSetSlot", 0x7be5fbba, nullptr, members_of_SequenceSetSlot, fallback_of_SequenceSetSlot};

constexpr kiln::layout::Member members_of_SequenceClearSlot[] = {
    {.name = "Slot", .place = 4, .shape = {kiln::layout::Kind::text}, .required = true},
    {.name = "Entity", .place = 12, .shape = {kiln::layout::Kind::text}},
};
constexpr std::uint32_t fallback_of_SequenceClearSlot[] = {
    20, 0, 0, 8, 1, 46,
};
constinit const kiln::layout::Type SequenceClearSlot::layout_type{
    "SequenceClearSlot", 0xf758fd71, nullptr, members_of_SequenceClearSlot, fallback_of_SequenceClearSlot};

constexpr kiln::layout::Member members_of_SequenceBodyPart[] = {
    {.name = "FullBody", .place = 0},
    {.name = "UpperBody", .place = 1},
    {.name = "LowerBody", .place = 2},
};
constinit const kiln::layout::Type layout_of_SequenceBodyPart{
    "SequenceBodyPart", 0x1b27c77f, nullptr, members_of_SequenceBodyPart, nullptr};

constexpr kiln::layout::Member members_of_SequenceAnimation[] = {
    {.name = "Clip", .place = 4, .shape = {kiln::layout::Kind::text}},
    {.name = "Link", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataAnimationSequence::layout_type},
    {.name = "IsLooping", .place = 16, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Speed", .place = 20, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38, .max = 1000.0},
    {.name = "LogicLayer", .place = 24, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_AnimationLogicLayer},
    {.name = "Priority", .place = 28, .shape = {kiln::layout::Kind::int32}},
    {.name = "BodyPart", .place = 32, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_SequenceBodyPart},
    {.name = "Entity", .place = 36, .shape = {kiln::layout::Kind::text}},
    {.name = "Wait", .place = 44, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_SequenceAnimation[] = {
    48, 0, 0, 0, 0, 0x3f800000, 1, 0, 0, 12, 1, 0,
    46,
};
constinit const kiln::layout::Type SequenceAnimation::layout_type{
    "SequenceAnimation", 0x41150ff9, nullptr, members_of_SequenceAnimation, fallback_of_SequenceAnimation};

constexpr kiln::layout::Member members_of_SequenceStopAnimation[] = {
    {.name = "LogicLayer", .place = 4, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_AnimationLogicLayer},
    {.name = "Entity", .place = 8, .shape = {kiln::layout::Kind::text}},
};
constexpr std::uint32_t fallback_of_SequenceStopAnimation[] = {
    16, 1, 8, 1, 46,
};
constinit const kiln::layout::Type SequenceStopAnimation::layout_type{
    "SequenceStopAnimation", 0x85b88110, nullptr, members_of_SequenceStopAnimation, fallback_of_SequenceStopAnimation};

constexpr kiln::layout::Member members_of_SequenceSpawn[] = {
    {.name = "Prefab", .place = 4, .shape = {kiln::layout::Kind::link}, .type = &kiln::content::GameDataPrefab::layout_type, .required = true},
    {.name = "Name", .place = 20, .shape = {kiln::layout::Kind::text}},
    {.name = "Position", .place = 28, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Rotation", .place = 40, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Scale", .place = 52, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Attach", .place = 64, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Entity", .place = 68, .shape = {kiln::layout::Kind::text}},
};
constexpr std::uint32_t fallback_of_SequenceSpawn[] = {
    76, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0x3f800000, 0x3f800000, 0x3f800000, 0, 8, 1, 46,
};
constinit const kiln::layout::Type SequenceSpawn::layout_type{
    "SequenceSpawn", 0xc1ed8f54, nullptr, members_of_SequenceSpawn, fallback_of_SequenceSpawn};

constexpr kiln::layout::Member members_of_SequenceEasing[] = {
    {.name = "Linear", .place = 0},
    {.name = "In", .place = 1},
    {.name = "Out", .place = 2},
    {.name = "InOut", .place = 3},
};
constinit const kiln::layout::Type layout_of_SequenceEasing{
    "SequenceEasing", 0x77c44569, nullptr, members_of_SequenceEasing, nullptr};

constexpr kiln::layout::Member members_of_SequenceTween[] = {
    {.name = "Duration", .place = 4, .shape = {kiln::layout::Kind::duration}, .min = 0.0, .required = true},
    {.name = "Position", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}},
    {.name = "Rotation", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}},
    {.name = "Scale", .place = 16, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}},
    {.name = "Relative", .place = 20, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Easing", .place = 24, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_SequenceEasing},
    {.name = "Entity", .place = 28, .shape = {kiln::layout::Kind::text}},
};
constexpr std::uint32_t fallback_of_SequenceTween[] = {
    36, 0, 0, 0, 0, 0, 0, 8, 1, 46,
};
constinit const kiln::layout::Type SequenceTween::layout_type{
    "SequenceTween", 0x1587b3b5, nullptr, members_of_SequenceTween, fallback_of_SequenceTween};

constexpr kiln::layout::Member members_of_SequenceStep[] = {
    {.name = "Do", .place = 0, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceAction::layout_type, .inherits_range = true},
    {.name = "DoBlocking", .place = 1, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceAction::layout_type, .inherits_range = true},
    {.name = "Publish", .place = 2, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequencePublish::layout_type, .inherits_range = true},
    {.name = "PlayTransient", .place = 3, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceTransient::layout_type, .inherits_range = true},
    {.name = "PlaySound", .place = 4, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceSound::layout_type, .inherits_range = true},
    {.name = "PlayAnimation", .place = 5, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceAnimation::layout_type, .inherits_range = true},
    {.name = "StopAnimation", .place = 6, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceStopAnimation::layout_type, .inherits_range = true},
    {.name = "SetSlot", .place = 7, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceSetSlot::layout_type, .inherits_range = true},
    {.name = "ClearSlot", .place = 8, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceClearSlot::layout_type, .inherits_range = true},
    {.name = "Spawn", .place = 9, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceSpawn::layout_type, .inherits_range = true},
    {.name = "Free", .place = 10, .shape = {kiln::layout::Kind::text}, .inherits_range = true},
    {.name = "Tween", .place = 11, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceTween::layout_type, .inherits_range = true},
    {.name = "Wait", .place = 12, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "WaitFrames", .place = 13, .shape = {kiln::layout::Kind::uint32}, .inherits_range = true},
    {.name = "WaitUntil", .place = 14, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceWaitUntil::layout_type, .inherits_range = true},
    {.name = "Sequence", .place = 15, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::SequenceSeries::layout_type, .inherits_range = true},
    {.name = "Parallel", .place = 16, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::choice}, .type = &kiln::content::SequenceStep::layout_type, .inherits_range = true},
    {.name = "Repeat", .place = 17, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceRepeat::layout_type, .inherits_range = true},
};
constinit const kiln::layout::Type SequenceStep::layout_type{
    "SequenceStep", 0xe34ccf37, nullptr, members_of_SequenceStep, nullptr};

constexpr kiln::layout::Member members_of_GameDataSequence[] = {
    {.name = "Concurrency", .place = 4, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_SequenceConcurrency},
    {.name = "Steps", .place = 8, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::choice}, .type = &kiln::content::SequenceStep::layout_type, .required = true},
    {.name = "OnCancel", .place = 16, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::choice}, .type = &kiln::content::SequenceStep::layout_type},
};
constexpr std::uint32_t fallback_of_GameDataSequence[] = {
    24, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type GameDataSequence::layout_type{
    "GameDataSequence", 0x96eb91a8, nullptr, members_of_GameDataSequence, fallback_of_GameDataSequence};

}  // namespace kiln::content
// NOLINTEND
