// Generated from schema/motion.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "pack/generated/motion.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_ModelMotion[] = {
    {.name = "RestPose", .place = 4, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::vector4}},
    {.name = "Clips", .place = 12, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::MotionClip::layout_type},
};
constexpr std::uint32_t fallback_of_ModelMotion[] = {
    20, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ModelMotion::layout_type{
    "ModelMotion", 0xfe7b2380, nullptr, members_of_ModelMotion, fallback_of_ModelMotion};

constexpr kiln::layout::Member members_of_MotionClip[] = {
    {.name = "Times", .place = 4, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::real}, .min = 0.0},
    {.name = "FixedRows", .place = 12, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::uint32}},
    {.name = "FixedValues", .place = 20, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::vector4}},
    {.name = "MovingRows", .place = 28, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::uint32}},
    {.name = "Ranges", .place = 36, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::vector4}},
    {.name = "Packing", .place = 44, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::uint32}},
    {.name = "FrameSize", .place = 52, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Keys", .place = 56, .shape = {kiln::layout::Kind::blob}},
    {.name = "ExactRows", .place = 64, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::uint32}},
    {.name = "ExactValues", .place = 72, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::vector4}},
};
constexpr std::uint32_t fallback_of_MotionClip[] = {
    80, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type MotionClip::layout_type{
    "MotionClip", 0x0afb73f2, nullptr, members_of_MotionClip, fallback_of_MotionClip};

}  // namespace kiln::content
// NOLINTEND
