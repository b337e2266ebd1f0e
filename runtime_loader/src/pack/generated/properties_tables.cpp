// Generated from schema/properties.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/properties.h"

namespace kiln::content {

constexpr std::uint32_t fallback_of_GameData[] = {
    4,
};
constinit const kiln::layout::Type GameData::layout_type{
    "GameData", 0x2b73c703, nullptr, {}, fallback_of_GameData};

constexpr kiln::layout::Member members_of_PropertyCopy[] = {
    {.name = "Link", .place = 4, .shape = {kiln::layout::Kind::link}, .type = &kiln::content::GameData::layout_type, .required = true},
    {.name = "Fields", .place = 20, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::choice}, .type = &kiln::content::PropertyValue::layout_type},
};
constexpr std::uint32_t fallback_of_PropertyCopy[] = {
    28, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type PropertyCopy::layout_type{
    "PropertyCopy", 0x79bab9b8, nullptr, members_of_PropertyCopy, fallback_of_PropertyCopy};

constexpr kiln::layout::Member members_of_PropertyValue[] = {
    {.name = "None", .place = 0, .inherits_range = true},
    {.name = "Bool", .place = 1, .shape = {kiln::layout::Kind::boolean}, .inherits_range = true},
    {.name = "Int", .place = 2, .shape = {kiln::layout::Kind::int64}, .inherits_range = true},
    {.name = "Float", .place = 3, .shape = {kiln::layout::Kind::real}, .inherits_range = true},
    {.name = "Text", .place = 4, .shape = {kiln::layout::Kind::text}, .inherits_range = true},
    {.name = "Vector2", .place = 5, .shape = {kiln::layout::Kind::vector2}, .inherits_range = true},
    {.name = "Vector3", .place = 6, .shape = {kiln::layout::Kind::vector3}, .inherits_range = true},
    {.name = "Vector4", .place = 7, .shape = {kiln::layout::Kind::vector4}, .inherits_range = true},
    {.name = "Color", .place = 8, .shape = {kiln::layout::Kind::color}, .inherits_range = true},
    {.name = "Link", .place = 9, .shape = {kiln::layout::Kind::link}, .type = &kiln::content::GameData::layout_type, .inherits_range = true},
    {.name = "List", .place = 10, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::choice}, .type = &kiln::content::PropertyValue::layout_type, .inherits_range = true},
    {.name = "Record", .place = 11, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::choice}, .type = &kiln::content::PropertyValue::layout_type, .inherits_range = true},
    {.name = "Copy", .place = 12, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::PropertyCopy::layout_type, .inherits_range = true},
};
constinit const kiln::layout::Type PropertyValue::layout_type{
    "PropertyValue", 0x5d7c7110, nullptr, members_of_PropertyValue, nullptr};

constexpr kiln::layout::Member members_of_BehaviourSettings[] = {
    {.name = "Values", .place = 4, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::choice}, .type = &kiln::content::PropertyValue::layout_type},
    {.name = "Defaults", .place = 12, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::choice}, .type = &kiln::content::PropertyValue::layout_type},
};
constexpr std::uint32_t fallback_of_BehaviourSettings[] = {
    20, 0, 0, 0, 0,
};
constinit const kiln::layout::Type BehaviourSettings::layout_type{
    "BehaviourSettings", 0xe3f43de9, nullptr, members_of_BehaviourSettings, fallback_of_BehaviourSettings};

}  // namespace kiln::content
// NOLINTEND
