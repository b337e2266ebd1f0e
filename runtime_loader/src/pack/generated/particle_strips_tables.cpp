// Generated from schema/particle_strips.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/particle_strips.h"
#include "kiln/content/particle_values.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_ParticleTrailMode[] = {
    {.name = "PerParticle", .place = 0},
    {.name = "Ribbon", .place = 1},
};
constinit const kiln::layout::Type layout_of_ParticleTrailMode{
    "ParticleTrailMode", 0x11dae3f9, nullptr, members_of_ParticleTrailMode, nullptr};

constexpr kiln::layout::Member members_of_ParticleStripTexture[] = {
    {.name = "Stretch", .place = 0},
    {.name = "Tile", .place = 1},
    {.name = "DistributePerSegment", .place = 2},
    {.name = "RepeatPerSegment", .place = 3},
};
constinit const kiln::layout::Type layout_of_ParticleStripTexture{
    "ParticleStripTexture", 0xc1ae9766, nullptr, members_of_ParticleStripTexture, nullptr};

constexpr kiln::layout::Member members_of_ParticleTrails[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Mode", .place = 8, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleTrailMode},
    {.name = "Ratio", .place = 12, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "Lifetime", .place = 16, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000.0},
    {.name = "MinVertexDistance", .place = 24, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "WorldSpace", .place = 28, .shape = {kiln::layout::Kind::boolean}},
    {.name = "DieWithParticles", .place = 32, .shape = {kiln::layout::Kind::boolean}},
    {.name = "SizeAffectsLifetime", .place = 36, .shape = {kiln::layout::Kind::boolean}},
    {.name = "RibbonCount", .place = 40, .shape = {kiln::layout::Kind::uint32}, .min = 1.0, .max = 1024.0},
    {.name = "AttachRibbonsToTransform", .place = 44, .shape = {kiln::layout::Kind::boolean}},
    {.name = "TextureMode", .place = 48, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleStripTexture},
    {.name = "SizeAffectsWidth", .place = 52, .shape = {kiln::layout::Kind::boolean}},
    {.name = "InheritParticleColor", .place = 56, .shape = {kiln::layout::Kind::boolean}},
    {.name = "ColorOverLifetime", .place = 60, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleColor::layout_type},
    {.name = "WidthOverTrail", .place = 68, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "ColorOverTrail", .place = 76, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleColor::layout_type},
};
constexpr std::uint32_t fallback_of_ParticleTrails[] = {
    84, 1, 0, 0x3f800000, 0, 64, 0x3e4ccccd, 0, 1, 0, 1, 0,
    0, 1, 1, 0, 24, 0, 32, 0, 28, 0x3f800000, 0x3f800000, 0x3f800000,
    0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type ParticleTrails::layout_type{
    "ParticleTrails", 0xcb40d153, nullptr, members_of_ParticleTrails, fallback_of_ParticleTrails};

constexpr kiln::layout::Member members_of_ParticleBeam[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "SourcePoint", .place = 8, .shape = {kiln::layout::Kind::vector3}, .min = -1000000.0, .max = 1000000.0},
    {.name = "EndPoint", .place = 20, .shape = {kiln::layout::Kind::vector3}, .min = -1000000.0, .max = 1000000.0},
    {.name = "Segments", .place = 32, .shape = {kiln::layout::Kind::uint32}, .min = 1.0, .max = 1024.0},
    {.name = "Jitter", .place = 36, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "JitterRate", .place = 44, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000.0},
    {.name = "WidthOverLength", .place = 48, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "ColorOverLength", .place = 56, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleColor::layout_type},
    {.name = "TextureMode", .place = 64, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleStripTexture},
    {.name = "TextureSpeed", .place = 68, .shape = {kiln::layout::Kind::real}, .min = -1000000.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleBeam[] = {
    72, 1, 0, 0, 0, 0, 0x3f800000, 0, 1, 0, 32, 0,
    0, 24, 0, 20, 0, 0, 0, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type ParticleBeam::layout_type{
    "ParticleBeam", 0x18bf57bb, nullptr, members_of_ParticleBeam, fallback_of_ParticleBeam};

}  // namespace kiln::content
// NOLINTEND
