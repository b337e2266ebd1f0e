// Generated from schema/textures.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/textures.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_TextureFormat[] = {
    {.name = "RGBA8", .place = 0},
    {.name = "BC1", .place = 1},
    {.name = "BC3", .place = 2},
    {.name = "BC4", .place = 3},
    {.name = "BC5", .place = 4},
    {.name = "RGBA16F", .place = 5},
    {.name = "ASTC4x4", .place = 6},
    {.name = "ASTC6x6", .place = 7},
    {.name = "ASTC8x8", .place = 8},
    {.name = "R8", .place = 9},
};
constinit const kiln::layout::Type layout_of_TextureFormat{
    "TextureFormat", 0x85b1a913, nullptr, members_of_TextureFormat, nullptr};

constexpr kiln::layout::Member members_of_TextureCompression[] = {
    {.name = "BC", .place = 0},
    {.name = "ASTC4x4", .place = 1},
    {.name = "ASTC6x6", .place = 2},
    {.name = "ASTC8x8", .place = 3},
    {.name = "None", .place = 4},
};
constinit const kiln::layout::Type layout_of_TextureCompression{
    "TextureCompression", 0xf9d73194, nullptr, members_of_TextureCompression, nullptr};

constexpr kiln::layout::Member members_of_TextureUsage[] = {
    {.name = "General", .place = 0},
    {.name = "NormalMap", .place = 1},
    {.name = "Mask", .place = 2},
};
constinit const kiln::layout::Type layout_of_TextureUsage{
    "TextureUsage", 0xb354c36c, nullptr, members_of_TextureUsage, nullptr};

constexpr kiln::layout::Member members_of_TextureOverride[] = {
    {.name = "Format", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_TextureFormat},
    {.name = "MaxSize", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::uint32}, .min = 1.0, .max = 16384.0},
};
constexpr std::uint32_t fallback_of_TextureOverride[] = {
    12, 0, 0,
};
constinit const kiln::layout::Type TextureOverride::layout_type{
    "TextureOverride", 0x3f79b3bc, nullptr, members_of_TextureOverride, fallback_of_TextureOverride};

constexpr kiln::layout::Member members_of_ColorSpace[] = {
    {.name = "Srgb", .place = 0},
    {.name = "Linear", .place = 1},
};
constinit const kiln::layout::Type layout_of_ColorSpace{
    "ColorSpace", 0x6527cb8a, nullptr, members_of_ColorSpace, nullptr};

constexpr kiln::layout::Member members_of_TextureWrap[] = {
    {.name = "Repeat", .place = 0},
    {.name = "Clamp", .place = 1},
    {.name = "Mirror", .place = 2},
};
constinit const kiln::layout::Type layout_of_TextureWrap{
    "TextureWrap", 0x3a56177b, nullptr, members_of_TextureWrap, nullptr};

constexpr kiln::layout::Member members_of_TextureFilter[] = {
    {.name = "Linear", .place = 0},
    {.name = "Nearest", .place = 1},
};
constinit const kiln::layout::Type layout_of_TextureFilter{
    "TextureFilter", 0xeddb1728, nullptr, members_of_TextureFilter, nullptr};

constexpr kiln::layout::Member members_of_TextureLevel[] = {
    {.name = "Width", .place = 4, .shape = {kiln::layout::Kind::uint32}, .min = 1.0, .max = 16384.0},
    {.name = "Height", .place = 8, .shape = {kiln::layout::Kind::uint32}, .min = 1.0, .max = 16384.0},
    {.name = "Offset", .place = 12, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Size", .place = 16, .shape = {kiln::layout::Kind::uint32}},
};
constexpr std::uint32_t fallback_of_TextureLevel[] = {
    20, 1, 1, 0, 0,
};
constinit const kiln::layout::Type TextureLevel::layout_type{
    "TextureLevel", 0x82a6a1f0, nullptr, members_of_TextureLevel, fallback_of_TextureLevel};

constexpr kiln::layout::Member members_of_BakedTexture[] = {
    {.name = "Width", .place = 4, .shape = {kiln::layout::Kind::uint32}, .min = 1.0, .max = 16384.0},
    {.name = "Height", .place = 8, .shape = {kiln::layout::Kind::uint32}, .min = 1.0, .max = 16384.0},
    {.name = "Mips", .place = 12, .shape = {kiln::layout::Kind::uint32}, .min = 1.0, .max = 15.0},
    {.name = "Format", .place = 16, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_TextureFormat},
    {.name = "ColorSpace", .place = 20, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ColorSpace},
    {.name = "Levels", .place = 24, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::TextureLevel::layout_type},
    {.name = "Pixels", .place = 32, .shape = {kiln::layout::Kind::blob}},
};
constexpr std::uint32_t fallback_of_BakedTexture[] = {
    40, 1, 1, 1, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type BakedTexture::layout_type{
    "BakedTexture", 0xbbbf4f48, nullptr, members_of_BakedTexture, fallback_of_BakedTexture};

constexpr kiln::layout::Member members_of_GameDataTexture[] = {
    {.name = "Asset", .place = 4, .shape = {kiln::layout::Kind::asset}, .required = true},
    {.name = "Format", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_TextureFormat},
    {.name = "Usage", .place = 16, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_TextureUsage},
    {.name = "ColorSpace", .place = 20, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ColorSpace},
    {.name = "AlphaCutoff", .place = 24, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::real}, .min = 1.1754943508222875e-38, .max = 1.0},
    {.name = "MaxSize", .place = 28, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::uint32}, .min = 1.0, .max = 16384.0},
    {.name = "Platforms", .place = 32, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::record}, .type = &kiln::content::TextureOverride::layout_type},
    {.name = "GenerateMips", .place = 40, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Wrap", .place = 44, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_TextureWrap},
    {.name = "Filter", .place = 48, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_TextureFilter},
    {.name = "Baked", .place = 52, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::BakedTexture::layout_type, .required = true},
};
constexpr std::uint32_t fallback_of_GameDataTexture[] = {
    56, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0,
    0, 0,
};
constinit const kiln::layout::Type GameDataTexture::layout_type{
    "GameDataTexture", 0x2ab361ca, nullptr, members_of_GameDataTexture, fallback_of_GameDataTexture};

constexpr kiln::layout::Member members_of_BlendMode[] = {
    {.name = "Opaque", .place = 0},
    {.name = "Cutout", .place = 1},
    {.name = "Alpha", .place = 2},
    {.name = "Premultiplied", .place = 3},
    {.name = "Additive", .place = 4},
    {.name = "Multiply", .place = 5},
};
constinit const kiln::layout::Type layout_of_BlendMode{
    "BlendMode", 0x8e5e6100, nullptr, members_of_BlendMode, nullptr};

constexpr kiln::layout::Member members_of_GameDataMaterial[] = {
    {.name = "Texture", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataTexture::layout_type},
    {.name = "Color", .place = 8, .shape = {kiln::layout::Kind::color}},
    {.name = "Blend", .place = 24, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_BlendMode},
    {.name = "AlphaCutoff", .place = 28, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "Lit", .place = 32, .shape = {kiln::layout::Kind::boolean}},
    {.name = "DoubleSided", .place = 36, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Shader", .place = 40, .shape = {kiln::layout::Kind::text}},
    {.name = "Properties", .place = 48, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::real}},
};
constexpr std::uint32_t fallback_of_GameDataMaterial[] = {
    56, 0, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 2, 0x3f000000, 0, 1, 0, 0,
    0, 0,
};
constinit const kiln::layout::Type GameDataMaterial::layout_type{
    "GameDataMaterial", 0x9c17ff1c, nullptr, members_of_GameDataMaterial, fallback_of_GameDataMaterial};

}  // namespace kiln::content
// NOLINTEND
