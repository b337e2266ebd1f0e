// Generated from schema/particle_look.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/models.h"
#include "kiln/content/particle_look.h"
#include "kiln/content/particle_values.h"
#include "kiln/content/textures.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_ParticleSizeOverLifetime[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Size", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "SeparateAxes", .place = 16, .shape = {kiln::layout::Kind::boolean}},
    {.name = "X", .place = 20, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "Y", .place = 28, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "Z", .place = 36, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleSizeOverLifetime[] = {
    44, 1, 0, 32, 0, 0, 24, 0, 20, 0, 16, 0x3f800000,
    0x3f800000, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type ParticleSizeOverLifetime::layout_type{
    "ParticleSizeOverLifetime", 0xf0c2b79d, nullptr, members_of_ParticleSizeOverLifetime, fallback_of_ParticleSizeOverLifetime};

constexpr kiln::layout::Member members_of_ParticleSizeBySpeed[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Size", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "SeparateAxes", .place = 16, .shape = {kiln::layout::Kind::boolean}},
    {.name = "X", .place = 20, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "Y", .place = 28, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "Z", .place = 36, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "Range", .place = 44, .shape = {kiln::layout::Kind::vector2}, .min = 0.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleSizeBySpeed[] = {
    52, 1, 0, 40, 0, 0, 32, 0, 28, 0, 24, 0,
    0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type ParticleSizeBySpeed::layout_type{
    "ParticleSizeBySpeed", 0x4a9e0f6d, nullptr, members_of_ParticleSizeBySpeed, fallback_of_ParticleSizeBySpeed};

constexpr kiln::layout::Member members_of_ParticleColorOverLifetime[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Color", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleColor::layout_type},
};
constexpr std::uint32_t fallback_of_ParticleColorOverLifetime[] = {
    16, 1, 0, 4, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type ParticleColorOverLifetime::layout_type{
    "ParticleColorOverLifetime", 0xc1048bfa, nullptr, members_of_ParticleColorOverLifetime, fallback_of_ParticleColorOverLifetime};

constexpr kiln::layout::Member members_of_ParticleColorBySpeed[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Color", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleColor::layout_type},
    {.name = "Range", .place = 16, .shape = {kiln::layout::Kind::vector2}, .min = 0.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleColorBySpeed[] = {
    24, 1, 0, 12, 0, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type ParticleColorBySpeed::layout_type{
    "ParticleColorBySpeed", 0x07501d2e, nullptr, members_of_ParticleColorBySpeed, fallback_of_ParticleColorBySpeed};

constexpr kiln::layout::Member members_of_ParticleRotationOverLifetime[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Z", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "SeparateAxes", .place = 16, .shape = {kiln::layout::Kind::boolean}},
    {.name = "X", .place = 20, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Y", .place = 28, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleRotationOverLifetime[] = {
    36, 1, 0, 24, 0, 0, 16, 0, 12, 0, 0, 0,
};
constinit const kiln::layout::Type ParticleRotationOverLifetime::layout_type{
    "ParticleRotationOverLifetime", 0x4ba713d0, nullptr, members_of_ParticleRotationOverLifetime, fallback_of_ParticleRotationOverLifetime};

constexpr kiln::layout::Member members_of_ParticleRotationBySpeed[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Z", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "SeparateAxes", .place = 16, .shape = {kiln::layout::Kind::boolean}},
    {.name = "X", .place = 20, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Y", .place = 28, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Range", .place = 36, .shape = {kiln::layout::Kind::vector2}, .min = 0.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleRotationBySpeed[] = {
    44, 1, 0, 32, 0, 0, 24, 0, 20, 0, 0x3f800000, 0,
    0, 0,
};
constinit const kiln::layout::Type ParticleRotationBySpeed::layout_type{
    "ParticleRotationBySpeed", 0xfff8839a, nullptr, members_of_ParticleRotationBySpeed, fallback_of_ParticleRotationBySpeed};

constexpr kiln::layout::Member members_of_ParticleSheetAnimation[] = {
    {.name = "WholeSheet", .place = 0},
    {.name = "SingleRow", .place = 1},
};
constinit const kiln::layout::Type layout_of_ParticleSheetAnimation{
    "ParticleSheetAnimation", 0x7d452579, nullptr, members_of_ParticleSheetAnimation, nullptr};

constexpr kiln::layout::Member members_of_ParticleSheetRow[] = {
    {.name = "Random", .place = 0},
    {.name = "Custom", .place = 1},
    {.name = "MeshIndex", .place = 2},
};
constinit const kiln::layout::Type layout_of_ParticleSheetRow{
    "ParticleSheetRow", 0xa775e58f, nullptr, members_of_ParticleSheetRow, nullptr};

constexpr kiln::layout::Member members_of_ParticleSheetTime[] = {
    {.name = "Lifetime", .place = 0},
    {.name = "Speed", .place = 1},
    {.name = "FPS", .place = 2},
};
constinit const kiln::layout::Type layout_of_ParticleSheetTime{
    "ParticleSheetTime", 0xa38b0388, nullptr, members_of_ParticleSheetTime, nullptr};

constexpr kiln::layout::Member members_of_ParticleTextureSheet[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "NumTilesX", .place = 8, .shape = {kiln::layout::Kind::uint32}, .min = 1.0, .max = 1024.0},
    {.name = "NumTilesY", .place = 12, .shape = {kiln::layout::Kind::uint32}, .min = 1.0, .max = 1024.0},
    {.name = "Animation", .place = 16, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleSheetAnimation},
    {.name = "RowMode", .place = 20, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleSheetRow},
    {.name = "RowIndex", .place = 24, .shape = {kiln::layout::Kind::uint32}, .max = 1023.0},
    {.name = "TimeMode", .place = 28, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleSheetTime},
    {.name = "FrameOverTime", .place = 32, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "CycleCount", .place = 40, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "SpeedRange", .place = 44, .shape = {kiln::layout::Kind::vector2}, .min = 0.0, .max = 1000000.0},
    {.name = "Fps", .place = 52, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "StartFrame", .place = 56, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleTextureSheet[] = {
    64, 1, 1, 1, 0, 0, 0, 0, 2, 28, 0x3f800000, 0,
    0x3f800000, 0x41f00000, 0, 60, 4, 12, 8, 2, 0, 0, 0, 0,
    0, 0x3f800000, 0x3f800000, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ParticleTextureSheet::layout_type{
    "ParticleTextureSheet", 0xe06d357c, nullptr, members_of_ParticleTextureSheet, fallback_of_ParticleTextureSheet};

constexpr kiln::layout::Member members_of_ParticleCustomVector[] = {
    {.name = "X", .place = 4, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Y", .place = 12, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Z", .place = 20, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "W", .place = 28, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleCustomVector[] = {
    36, 0, 28, 0, 24, 0, 20, 0, 16, 0, 0, 0,
    0,
};
constinit const kiln::layout::Type ParticleCustomVector::layout_type{
    "ParticleCustomVector", 0xff5b4d13, nullptr, members_of_ParticleCustomVector, fallback_of_ParticleCustomVector};

constexpr kiln::layout::Member members_of_ParticleCustom[] = {
    {.name = "Vector", .place = 0, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ParticleCustomVector::layout_type, .inherits_range = true},
    {.name = "Color", .place = 1, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleColor::layout_type, .inherits_range = true},
};
constinit const kiln::layout::Type ParticleCustom::layout_type{
    "ParticleCustom", 0x4c90e72f, nullptr, members_of_ParticleCustom, nullptr};

constexpr kiln::layout::Member members_of_ParticleCustomData[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Custom1", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::choice}, .type = &kiln::content::ParticleCustom::layout_type},
    {.name = "Custom2", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::choice}, .type = &kiln::content::ParticleCustom::layout_type},
};
constexpr std::uint32_t fallback_of_ParticleCustomData[] = {
    16, 1, 0, 0,
};
constinit const kiln::layout::Type ParticleCustomData::layout_type{
    "ParticleCustomData", 0x4685f146, nullptr, members_of_ParticleCustomData, fallback_of_ParticleCustomData};

constexpr kiln::layout::Member members_of_ParticleRenderMode[] = {
    {.name = "Billboard", .place = 0},
    {.name = "Stretch", .place = 1},
    {.name = "HorizontalBillboard", .place = 2},
    {.name = "VerticalBillboard", .place = 3},
    {.name = "Mesh", .place = 4},
    {.name = "None", .place = 5},
};
constinit const kiln::layout::Type layout_of_ParticleRenderMode{
    "ParticleRenderMode", 0x6acb05bf, nullptr, members_of_ParticleRenderMode, nullptr};

constexpr kiln::layout::Member members_of_ParticleAlignment[] = {
    {.name = "View", .place = 0},
    {.name = "World", .place = 1},
    {.name = "Local", .place = 2},
    {.name = "Facing", .place = 3},
    {.name = "Velocity", .place = 4},
};
constinit const kiln::layout::Type layout_of_ParticleAlignment{
    "ParticleAlignment", 0xb867ffec, nullptr, members_of_ParticleAlignment, nullptr};

constexpr kiln::layout::Member members_of_ParticleSortMode[] = {
    {.name = "None", .place = 0},
    {.name = "Distance", .place = 1},
    {.name = "Depth", .place = 2},
    {.name = "OldestInFront", .place = 3},
    {.name = "YoungestInFront", .place = 4},
};
constinit const kiln::layout::Type layout_of_ParticleSortMode{
    "ParticleSortMode", 0xc4986728, nullptr, members_of_ParticleSortMode, nullptr};

constexpr kiln::layout::Member members_of_ParticleRenderer[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "RenderMode", .place = 8, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleRenderMode},
    {.name = "Material", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataMaterial::layout_type},
    {.name = "TrailMaterial", .place = 16, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataMaterial::layout_type},
    {.name = "Meshes", .place = 20, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::link}, .type = &kiln::content::GameDataModel::layout_type},
    {.name = "Alignment", .place = 28, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleAlignment},
    {.name = "LengthScale", .place = 32, .shape = {kiln::layout::Kind::real}, .min = -1000000.0, .max = 1000000.0},
    {.name = "VelocityScale", .place = 36, .shape = {kiln::layout::Kind::real}, .min = -1000000.0, .max = 1000000.0},
    {.name = "Pivot", .place = 40, .shape = {kiln::layout::Kind::vector3}, .min = -1000000.0, .max = 1000000.0},
    {.name = "Flip", .place = 52, .shape = {kiln::layout::Kind::vector3}, .min = 0.0, .max = 1.0},
    {.name = "SortMode", .place = 64, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleSortMode},
    {.name = "SortingOrder", .place = 68, .shape = {kiln::layout::Kind::int32}, .min = -32768.0, .max = 32767.0},
    {.name = "MinParticleSize", .place = 72, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "MaxParticleSize", .place = 76, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleRenderer[] = {
    80, 1, 0, 0, 0, 0, 0, 0, 0x40000000, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0x447a0000,
};
constinit const kiln::layout::Type ParticleRenderer::layout_type{
    "ParticleRenderer", 0xd8dc5b89, nullptr, members_of_ParticleRenderer, fallback_of_ParticleRenderer};

}  // namespace kiln::content
// NOLINTEND
