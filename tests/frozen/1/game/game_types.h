// Generated from the game's schemas by `kiln schema`. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/actors.h"
#include "kiln/content/properties.h"
#include "kiln/content/units.h"
#include "kiln/view.h"

#pragma push_macro("Glyph")
#undef Glyph
#pragma push_macro("Item")
#undef Item
#pragma push_macro("Monster")
#undef Monster
#pragma push_macro("Price")
#undef Price
#pragma push_macro("Rarity")
#undef Rarity
#pragma push_macro("Traits")
#undef Traits
#pragma push_macro("Weapon")
#undef Weapon
#pragma push_macro("barter")
#undef barter
#pragma push_macro("bonuses")
#undef bonuses
#pragma push_macro("coins")
#undef coins
#pragma push_macro("common")
#undef common
#pragma push_macro("cursed")
#undef cursed
#pragma push_macro("extra")
#undef extra
#pragma push_macro("falloff")
#undef falloff
#pragma push_macro("free")
#undef free
#pragma push_macro("glyphs")
#undef glyphs
#pragma push_macro("grip")
#undef grip
#pragma push_macro("health")
#undef health
#pragma push_macro("heat")
#undef heat
#pragma push_macro("heavy")
#undef heavy
#pragma push_macro("icon")
#undef icon
#pragma push_macro("loot")
#undef loot
#pragma push_macro("plane")
#undef plane
#pragma push_macro("power")
#undef power
#pragma push_macro("price")
#undef price
#pragma push_macro("rare")
#undef rare
#pragma push_macro("rarity")
#undef rarity
#pragma push_macro("reload")
#undef reload
#pragma push_macro("rune")
#undef rune
#pragma push_macro("serial")
#undef serial
#pragma push_macro("sharp")
#undef sharp
#pragma push_macro("stolen")
#undef stolen
#pragma push_macro("tint")
#undef tint
#pragma push_macro("tip")
#undef tip
#pragma push_macro("trail")
#undef trail
#pragma push_macro("traits")
#undef traits
#pragma push_macro("weight")
#undef weight

namespace game {

enum class Rarity : std::uint32_t;
extern const kiln::layout::Type _layout_of_Rarity;
enum class Traits : std::uint32_t;
extern const kiln::layout::Type _layout_of_Traits;
class Glyph;
class Price;
class Item;
class Weapon;
class Monster;

enum class Rarity : std::uint32_t {
  common = 0,
  rare = 1,
};

enum class Traits : std::uint32_t {
  cursed = 1U << 0,
  heavy = 1U << 1,
  stolen = 1U << 2,
};

class Glyph : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  std::string_view rune() const { return read_field<std::string_view>(layout_type, 0, 4); }
  std::int32_t power() const { return read_field<std::int32_t>(layout_type, 0, 12); }
};

class Price : public kiln::Choice {
 public:
  using kiln::Choice::Choice;
  static const kiln::layout::Type layout_type;

  enum class Case : std::uint32_t {
    coins = 0,
    barter = 1,
    free = 2,
  };
  Case which() const { return static_cast<Case>(held_case()); }
  std::optional<std::uint32_t> coins() const { return read_case<std::uint32_t>(0); }
  std::optional<kiln::Link<::game::Item>> barter() const { return read_case<kiln::Link<::game::Item>>(1); }
};

class Item : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  ::game::Rarity rarity() const { return read_field<::game::Rarity>(layout_type, 0, 4); }
  /// Unit: kg.
  float weight() const { return read_field<float>(layout_type, 0, 8); }
};

class Weapon : public ::game::Item {
 public:
  using ::game::Item::Item;
  static const kiln::layout::Type layout_type;

  bool sharp() const { return read_field<bool>(layout_type, 1, 4); }
  std::int64_t serial() const { return read_field<std::int64_t>(layout_type, 1, 8); }
  float reload() const { return read_field<float>(layout_type, 1, 16); }
  kiln::Vector2 grip() const { return read_field<kiln::Vector2>(layout_type, 1, 20); }
  kiln::Vector3 tip() const { return read_field<kiln::Vector3>(layout_type, 1, 28); }
  kiln::Vector4 plane() const { return read_field<kiln::Vector4>(layout_type, 1, 40); }
  kiln::Color tint() const { return read_field<kiln::Color>(layout_type, 1, 56); }
  std::string_view icon() const { return read_field<std::string_view>(layout_type, 1, 72); }
  kiln::Curve falloff() const { return read_field<kiln::Curve>(layout_type, 1, 80); }
  kiln::Gradient heat() const { return read_field<kiln::Gradient>(layout_type, 1, 88); }
  ::game::Traits traits() const { return read_field<::game::Traits>(layout_type, 1, 96); }
  ::game::Price price() const { return read_field<::game::Price>(layout_type, 1, 100); }
  kiln::List<::game::Glyph> glyphs() const { return read_field<kiln::List<::game::Glyph>>(layout_type, 1, 108); }
  kiln::Map<float> bonuses() const { return read_field<kiln::Map<float>>(layout_type, 1, 116); }
  std::optional<kiln::Link<kiln::content::GameDataActor>> trail() const { return read_field<std::optional<kiln::Link<kiln::content::GameDataActor>>>(layout_type, 1, 124); }
  kiln::content::PropertyValue extra() const { return read_field<kiln::content::PropertyValue>(layout_type, 1, 128); }
};

class Monster : public kiln::content::GameDataUnit {
 public:
  using kiln::content::GameDataUnit::GameDataUnit;
  static const kiln::layout::Type layout_type;

  std::int32_t health() const { return read_field<std::int32_t>(layout_type, 1, 4); }
  kiln::List<kiln::Link<::game::Item>> loot() const { return read_field<kiln::List<kiln::Link<::game::Item>>>(layout_type, 1, 8); }
};

inline constexpr kiln::layout::Member _members_of_Rarity[] = {
    {.name = "Common", .place = 0},
    {.name = "Rare", .place = 1},
};
inline constinit const kiln::layout::Type _layout_of_Rarity{
    "Rarity", 0x0c284550, nullptr, _members_of_Rarity, nullptr};

inline constexpr kiln::layout::Member _members_of_Traits[] = {
    {.name = "Cursed", .place = 0},
    {.name = "Heavy", .place = 1},
    {.name = "Stolen", .place = 2},
};
inline constinit const kiln::layout::Type _layout_of_Traits{
    "Traits", 0xba8b8950, nullptr, _members_of_Traits, nullptr};

inline constexpr kiln::layout::Member _members_of_Glyph[] = {
    {.name = "Rune", .place = 4, .shape = {kiln::layout::Kind::text}},
    {.name = "Power", .place = 12, .shape = {kiln::layout::Kind::int32}, .min = 0.0},
};
inline constexpr std::uint32_t _fallback_of_Glyph[] = {
    16, 0, 0, 3,
};
inline constinit const kiln::layout::Type Glyph::layout_type{
    "Glyph", 0x15149f9e, nullptr, _members_of_Glyph, _fallback_of_Glyph};

inline constexpr kiln::layout::Member _members_of_Price[] = {
    {.name = "Coins", .place = 0, .shape = {kiln::layout::Kind::uint32}, .inherits_range = true},
    {.name = "Barter", .place = 1, .shape = {kiln::layout::Kind::link}, .type = &::game::Item::layout_type, .inherits_range = true},
    {.name = "Free", .place = 2, .inherits_range = true},
};
inline constinit const kiln::layout::Type Price::layout_type{
    "Price", 0xd23ff159, nullptr, _members_of_Price, nullptr};

inline constexpr kiln::layout::Member _members_of_Item[] = {
    {.name = "Rarity", .place = 4, .shape = {kiln::layout::Kind::enumeration}, .type = &::game::_layout_of_Rarity},
    {.name = "Weight", .place = 8, .shape = {kiln::layout::Kind::real}, .min = 0.0},
};
inline constexpr std::uint32_t _fallback_of_Item[] = {
    12, 0, 0x3f800000,
};
inline constinit const kiln::layout::Type Item::layout_type{
    "Item", 0xc6c45967, nullptr, _members_of_Item, _fallback_of_Item};

inline constexpr kiln::layout::Member _members_of_Weapon[] = {
    {.name = "Sharp", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Serial", .place = 8, .shape = {kiln::layout::Kind::int64}},
    {.name = "Reload", .place = 16, .shape = {kiln::layout::Kind::duration}},
    {.name = "Grip", .place = 20, .shape = {kiln::layout::Kind::vector2}},
    {.name = "Tip", .place = 28, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Plane", .place = 40, .shape = {kiln::layout::Kind::vector4}},
    {.name = "Tint", .place = 56, .shape = {kiln::layout::Kind::color}},
    {.name = "Icon", .place = 72, .shape = {kiln::layout::Kind::asset}, .required = true},
    {.name = "Falloff", .place = 80, .shape = {kiln::layout::Kind::curve}, .required = true},
    {.name = "Heat", .place = 88, .shape = {kiln::layout::Kind::gradient}, .required = true},
    {.name = "Traits", .place = 96, .shape = {kiln::layout::Kind::flags}, .type = &::game::_layout_of_Traits},
    {.name = "Price", .place = 100, .shape = {kiln::layout::Kind::choice}, .type = &::game::Price::layout_type, .required = true},
    {.name = "Glyphs", .place = 108, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &::game::Glyph::layout_type},
    {.name = "Bonuses", .place = 116, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::real}},
    {.name = "Trail", .place = 124, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataActor::layout_type},
    {.name = "Extra", .place = 128, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::PropertyValue::layout_type, .required = true},
};
inline constexpr std::uint32_t _fallback_of_Weapon[] = {
    136, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
inline constinit const kiln::layout::Type Weapon::layout_type{
    "Weapon", 0xc34c0586, &::game::Item::layout_type, _members_of_Weapon, _fallback_of_Weapon};

inline constexpr kiln::layout::Member _members_of_Monster[] = {
    {.name = "Health", .place = 4, .shape = {kiln::layout::Kind::int32}, .min = 1.0},
    {.name = "Loot", .place = 8, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::link}, .type = &::game::Item::layout_type},
};
inline constexpr std::uint32_t _fallback_of_Monster[] = {
    16, 100, 0, 0,
};
inline constinit const kiln::layout::Type Monster::layout_type{
    "Monster", 0x59ac8300, &kiln::content::GameDataUnit::layout_type, _members_of_Monster, _fallback_of_Monster};

/// Hand this to `world.content().add_types`.
inline constexpr std::array<const kiln::layout::Type*, 3> definition_types{{
    &::game::Item::layout_type,
    &::game::Weapon::layout_type,
    &::game::Monster::layout_type,
}};

}  // namespace game

#pragma pop_macro("Glyph")
#pragma pop_macro("Item")
#pragma pop_macro("Monster")
#pragma pop_macro("Price")
#pragma pop_macro("Rarity")
#pragma pop_macro("Traits")
#pragma pop_macro("Weapon")
#pragma pop_macro("barter")
#pragma pop_macro("bonuses")
#pragma pop_macro("coins")
#pragma pop_macro("common")
#pragma pop_macro("cursed")
#pragma pop_macro("extra")
#pragma pop_macro("falloff")
#pragma pop_macro("free")
#pragma pop_macro("glyphs")
#pragma pop_macro("grip")
#pragma pop_macro("health")
#pragma pop_macro("heat")
#pragma pop_macro("heavy")
#pragma pop_macro("icon")
#pragma pop_macro("loot")
#pragma pop_macro("plane")
#pragma pop_macro("power")
#pragma pop_macro("price")
#pragma pop_macro("rare")
#pragma pop_macro("rarity")
#pragma pop_macro("reload")
#pragma pop_macro("rune")
#pragma pop_macro("serial")
#pragma pop_macro("sharp")
#pragma pop_macro("stolen")
#pragma pop_macro("tint")
#pragma pop_macro("tip")
#pragma pop_macro("trail")
#pragma pop_macro("traits")
#pragma pop_macro("weight")
// NOLINTEND
