// Generated from schema/prefabs.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/prefabs.h"
#include "kiln/content/units.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_EntityTemplate[] = {
    {.name = "Name", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "Position", .place = 8, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Rotation", .place = 20, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Scale", .place = 32, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Unit", .place = 44, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataUnit::layout_type, .contains = true},
    {.name = "Prefab", .place = 48, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataPrefab::layout_type, .contains = true},
    {.name = "Children", .place = 52, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::record}, .type = &kiln::content::EntityTemplate::layout_type},
};
constexpr std::uint32_t fallback_of_EntityTemplate[] = {
    60, 0, 0, 0, 0, 0, 0, 0, 0x3f800000, 0x3f800000, 0x3f800000, 0,
    0, 0, 0,
};
constinit const kiln::layout::Type EntityTemplate::layout_type{
    "EntityTemplate", 0x1ba72136, nullptr, members_of_EntityTemplate, fallback_of_EntityTemplate};

constexpr kiln::layout::Member members_of_GameDataPackedEntity[] = {
    {.name = "Root", .place = 4, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::EntityTemplate::layout_type, .required = true},
};
constexpr std::uint32_t fallback_of_GameDataPackedEntity[] = {
    8, 0,
};
constinit const kiln::layout::Type GameDataPackedEntity::layout_type{
    "GameDataPackedEntity", 0x3b5ac1ff, nullptr, members_of_GameDataPackedEntity, fallback_of_GameDataPackedEntity};

constexpr std::uint32_t fallback_of_GameDataPrefab[] = {
    4,
};
constinit const kiln::layout::Type GameDataPrefab::layout_type{
    "GameDataPrefab", 0xa3a6993d, &kiln::content::GameDataPackedEntity::layout_type, {}, fallback_of_GameDataPrefab};

constexpr std::uint32_t fallback_of_GameDataLevel[] = {
    4,
};
constinit const kiln::layout::Type GameDataLevel::layout_type{
    "GameDataLevel", 0x2bafe913, &kiln::content::GameDataPackedEntity::layout_type, {}, fallback_of_GameDataLevel};

}  // namespace kiln::content
// NOLINTEND
