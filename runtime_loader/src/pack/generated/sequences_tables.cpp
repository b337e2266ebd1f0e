// Generated from schema/sequences.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/actors.h"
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
};
constexpr std::uint32_t fallback_of_SequenceAction[] = {
    12, 0, 0,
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
    {.name = "Timeout", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::duration}, .min = 0.0},
};
constexpr std::uint32_t fallback_of_SequenceWaitUntil[] = {
    16, 0, 0, 0,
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

constexpr kiln::layout::Member members_of_SequenceTransient[] = {
    {.name = "Link", .place = 4, .shape = {kiln::layout::Kind::link}, .type = &kiln::content::GameDataPlayable::layout_type, .required = true},
    {.name = "Duration", .place = 20, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::duration}, .min = 1.1754943508222875e-38},
};
constexpr std::uint32_t fallback_of_SequenceTransient[] = {
    24, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type SequenceTransient::layout_type{
    "SequenceTransient", 0x16543385, nullptr, members_of_SequenceTransient, fallback_of_SequenceTransient};

constexpr kiln::layout::Member members_of_SequenceStep[] = {
    {.name = "Do", .place = 0, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceAction::layout_type, .inherits_range = true},
    {.name = "DoBlocking", .place = 1, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceAction::layout_type, .inherits_range = true},
    {.name = "Publish", .place = 2, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequencePublish::layout_type, .inherits_range = true},
    {.name = "PlayTransient", .place = 3, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceTransient::layout_type, .inherits_range = true},
    {.name = "Wait", .place = 4, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "WaitFrames", .place = 5, .shape = {kiln::layout::Kind::uint32}, .inherits_range = true},
    {.name = "WaitUntil", .place = 6, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceWaitUntil::layout_type, .inherits_range = true},
    {.name = "Sequence", .place = 7, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::choice}, .type = &kiln::content::SequenceStep::layout_type, .inherits_range = true},
    {.name = "Parallel", .place = 8, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::choice}, .type = &kiln::content::SequenceStep::layout_type, .inherits_range = true},
    {.name = "Repeat", .place = 9, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::SequenceRepeat::layout_type, .inherits_range = true},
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
