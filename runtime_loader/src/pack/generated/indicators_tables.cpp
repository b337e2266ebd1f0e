// Generated from schema/indicators.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/actors.h"
#include "kiln/content/indicators.h"
#include "kiln/content/models.h"
#include "kiln/content/particles.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_GameDataActorBeam[] = {
    {.name = "Beam", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataParticle::layout_type},
    {.name = "LaunchSocket", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "ImpactSocket", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "AutoPlay", .place = 16, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Fade", .place = 20, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Duration", .place = 24, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "ForceOneShot", .place = 28, .shape = {kiln::layout::Kind::boolean}},
    {.name = "KillOnFinish", .place = 32, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_GameDataActorBeam[] = {
    36, 0, 0, 0, 1, 0, 0x3f800000, 0, 0,
};
constinit const kiln::layout::Type GameDataActorBeam::layout_type{
    "GameDataActorBeam", 0xca38fb6c, &kiln::content::GameDataActor::layout_type, members_of_GameDataActorBeam, fallback_of_GameDataActorBeam};

constexpr kiln::layout::Member members_of_GameDataActorGrid[] = {
    {.name = "GridSize", .place = 4, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
    {.name = "StateModels", .place = 8, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataModel::layout_type},
};
constexpr std::uint32_t fallback_of_GameDataActorGrid[] = {
    16, 0x43000000, 0, 0,
};
constinit const kiln::layout::Type GameDataActorGrid::layout_type{
    "GameDataActorGrid", 0xa6883342, &kiln::content::GameDataActor::layout_type, members_of_GameDataActorGrid, fallback_of_GameDataActorGrid};

constexpr std::uint32_t fallback_of_GameDataActorSegmented[] = {
    4,
};
constinit const kiln::layout::Type GameDataActorSegmented::layout_type{
    "GameDataActorSegmented", 0xe8b8c9e0, &kiln::content::GameDataActor::layout_type, {}, fallback_of_GameDataActorSegmented};

constexpr kiln::layout::Member members_of_ActorSegment[] = {
    {.name = "Actor", .place = 4, .shape = {kiln::layout::Kind::link}, .type = &kiln::content::GameDataActor::layout_type, .contains = true, .required = true},
    {.name = "Length", .place = 20, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
    {.name = "Width", .place = 24, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
};
constexpr std::uint32_t fallback_of_ActorSegment[] = {
    28, 0, 0, 0, 0, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type ActorSegment::layout_type{
    "ActorSegment", 0xea72b71e, nullptr, members_of_ActorSegment, fallback_of_ActorSegment};

constexpr kiln::layout::Member members_of_GameDataActorSegmentedRectangle[] = {
    {.name = "Launch", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ActorSegment::layout_type},
    {.name = "Center", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ActorSegment::layout_type},
    {.name = "Impact", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ActorSegment::layout_type},
};
constexpr std::uint32_t fallback_of_GameDataActorSegmentedRectangle[] = {
    16, 0, 0, 0,
};
constinit const kiln::layout::Type GameDataActorSegmentedRectangle::layout_type{
    "GameDataActorSegmentedRectangle", 0xaf109d27, &kiln::content::GameDataActorSegmented::layout_type, members_of_GameDataActorSegmentedRectangle, fallback_of_GameDataActorSegmentedRectangle};

constexpr kiln::layout::Member members_of_GameDataActorSegmentedSector[] = {
    {.name = "RadiusActor", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataActor::layout_type, .contains = true},
    {.name = "Radius", .place = 8, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
};
constexpr std::uint32_t fallback_of_GameDataActorSegmentedSector[] = {
    12, 0, 0x3f800000,
};
constinit const kiln::layout::Type GameDataActorSegmentedSector::layout_type{
    "GameDataActorSegmentedSector", 0xe4e437bd, &kiln::content::GameDataActorSegmented::layout_type, members_of_GameDataActorSegmentedSector, fallback_of_GameDataActorSegmentedSector};

}  // namespace kiln::content
// NOLINTEND
