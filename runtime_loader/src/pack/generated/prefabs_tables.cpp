// Generated from schema/prefabs.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/actors.h"
#include "kiln/content/prefabs.h"
#include "kiln/content/properties.h"
#include "kiln/content/units.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_EntityKind[] = {
    {.name = "Entity", .place = 0},
    {.name = "Entity2D", .place = 1},
    {.name = "Entity3D", .place = 2},
};
constinit const kiln::layout::Type layout_of_EntityKind{
    "EntityKind", 0x8e2c4fa0, nullptr, members_of_EntityKind, nullptr};

constexpr kiln::layout::Member members_of_EntityOverride[] = {
    {.name = "Position", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}},
    {.name = "Rotation", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}},
    {.name = "Orientation", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector4}},
    {.name = "Scale", .place = 16, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}},
    {.name = "Unit", .place = 20, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataUnit::layout_type, .contains = true},
    {.name = "Scope", .place = 24, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataPlayable::layout_type, .contains = true},
    {.name = "Properties", .place = 28, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::choice}, .type = &kiln::content::PropertyValue::layout_type},
    {.name = "Behaviours", .place = 36, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::record}, .type = &kiln::content::BehaviourSettings::layout_type},
    {.name = "Children", .place = 44, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::record}, .type = &kiln::content::EntityTemplate::layout_type},
};
constexpr std::uint32_t fallback_of_EntityOverride[] = {
    52, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0,
};
constinit const kiln::layout::Type EntityOverride::layout_type{
    "EntityOverride", 0x9a3f7765, nullptr, members_of_EntityOverride, fallback_of_EntityOverride};

constexpr kiln::layout::Member members_of_EntityTemplate[] = {
    {.name = "Name", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "Kind", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_EntityKind},
    {.name = "Prefab", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataPrefab::layout_type, .contains = true},
    {.name = "Overrides", .place = 16, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::record}, .type = &kiln::content::EntityOverride::layout_type},
};
constexpr std::uint32_t fallback_of_EntityTemplate[] = {
    24, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type EntityTemplate::layout_type{
    "EntityTemplate", 0x1ba72136, &kiln::content::EntityOverride::layout_type, members_of_EntityTemplate, fallback_of_EntityTemplate};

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
