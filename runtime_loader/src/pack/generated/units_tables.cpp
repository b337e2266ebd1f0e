// Generated from schema/units.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/actors.h"
#include "kiln/content/models.h"
#include "kiln/content/units.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_UnitFilter[] = {
    {.name = "Unit", .place = 0},
    {.name = "Hero", .place = 1},
    {.name = "Structure", .place = 2},
    {.name = "Item", .place = 3},
    {.name = "Missile", .place = 4},
    {.name = "Ground", .place = 5},
    {.name = "Air", .place = 6},
};
constinit const kiln::layout::Type layout_of_UnitFilter{
    "UnitFilter", 0x283aedc2, nullptr, members_of_UnitFilter, nullptr};

constexpr kiln::layout::Member members_of_GameDataUnit[] = {
    {.name = "Name", .place = 4, .shape = {kiln::layout::Kind::text}},
    {.name = "Model", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataModel::layout_type},
    {.name = "ActorArray", .place = 16, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::link}, .type = &kiln::content::GameDataActor::layout_type, .contains = true},
    {.name = "ImpactActors", .place = 24, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::link}, .type = &kiln::content::GameDataActor::layout_type},
    {.name = "ScaleVector", .place = 32, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}},
    {.name = "Rotation", .place = 36, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}},
    {.name = "MiniMapIcon", .place = 40, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::MiniMapIcon::layout_type},
    {.name = "DeathRemovalDelay", .place = 44, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "Filter", .place = 48, .shape = {kiln::layout::Kind::flags}, .type = &kiln::content::layout_of_UnitFilter},
};
constexpr std::uint32_t fallback_of_GameDataUnit[] = {
    52, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0,
};
constinit const kiln::layout::Type GameDataUnit::layout_type{
    "GameDataUnit", 0xb667214f, nullptr, members_of_GameDataUnit, fallback_of_GameDataUnit};

}  // namespace kiln::content
// NOLINTEND
