// Generated from schema/particle_motion.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/particle_motion.h"
#include "kiln/content/particle_values.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_ParticleAxes[] = {
    {.name = "Local", .place = 0},
    {.name = "World", .place = 1},
};
constinit const kiln::layout::Type layout_of_ParticleAxes{
    "ParticleAxes", 0x2b97a5d4, nullptr, members_of_ParticleAxes, nullptr};

constexpr kiln::layout::Member members_of_ParticleVelocityOverLifetime[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "X", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Y", .place = 16, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Z", .place = 24, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Space", .place = 32, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleAxes},
    {.name = "OrbitalX", .place = 36, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "OrbitalY", .place = 44, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "OrbitalZ", .place = 52, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "OrbitalOffsetX", .place = 60, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "OrbitalOffsetY", .place = 68, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "OrbitalOffsetZ", .place = 76, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Radial", .place = 84, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "SpeedModifier", .place = 92, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleVelocityOverLifetime[] = {
    100, 1, 0, 88, 0, 84, 0, 80, 0, 0, 72, 0,
    68, 0, 64, 0, 60, 0, 56, 0, 52, 0, 48, 0,
    44, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x3f800000,
};
constinit const kiln::layout::Type ParticleVelocityOverLifetime::layout_type{
    "ParticleVelocityOverLifetime", 0xd48f9f55, nullptr, members_of_ParticleVelocityOverLifetime, fallback_of_ParticleVelocityOverLifetime};

constexpr kiln::layout::Member members_of_ParticleInheritMode[] = {
    {.name = "Initial", .place = 0},
    {.name = "Current", .place = 1},
};
constinit const kiln::layout::Type layout_of_ParticleInheritMode{
    "ParticleInheritMode", 0xbc290f53, nullptr, members_of_ParticleInheritMode, nullptr};

constexpr kiln::layout::Member members_of_ParticleInheritVelocity[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Mode", .place = 8, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleInheritMode},
    {.name = "Curve", .place = 12, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleInheritVelocity[] = {
    20, 1, 0, 0, 4, 0,
};
constinit const kiln::layout::Type ParticleInheritVelocity::layout_type{
    "ParticleInheritVelocity", 0x51584f69, nullptr, members_of_ParticleInheritVelocity, fallback_of_ParticleInheritVelocity};

constexpr kiln::layout::Member members_of_ParticleLifetimeByEmitterSpeed[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Curve", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000.0},
    {.name = "Range", .place = 16, .shape = {kiln::layout::Kind::vector2}, .min = 0.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleLifetimeByEmitterSpeed[] = {
    24, 1, 0, 12, 0, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type ParticleLifetimeByEmitterSpeed::layout_type{
    "ParticleLifetimeByEmitterSpeed", 0x2c01ef75, nullptr, members_of_ParticleLifetimeByEmitterSpeed, fallback_of_ParticleLifetimeByEmitterSpeed};

constexpr kiln::layout::Member members_of_ParticleForceOverLifetime[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "X", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Y", .place = 16, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Z", .place = 24, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Space", .place = 32, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleAxes},
    {.name = "Randomized", .place = 36, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_ParticleForceOverLifetime[] = {
    40, 1, 0, 28, 0, 24, 0, 20, 0, 0, 0, 0,
    0,
};
constinit const kiln::layout::Type ParticleForceOverLifetime::layout_type{
    "ParticleForceOverLifetime", 0x614b25ca, nullptr, members_of_ParticleForceOverLifetime, fallback_of_ParticleForceOverLifetime};

constexpr kiln::layout::Member members_of_ParticleLimitVelocity[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Limit", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000000.0},
    {.name = "SeparateAxes", .place = 16, .shape = {kiln::layout::Kind::boolean}},
    {.name = "LimitX", .place = 20, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000000.0},
    {.name = "LimitY", .place = 28, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000000.0},
    {.name = "LimitZ", .place = 36, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000000.0},
    {.name = "Space", .place = 44, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleAxes},
    {.name = "Dampen", .place = 48, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "Drag", .place = 52, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "MultiplyDragByParticleSize", .place = 60, .shape = {kiln::layout::Kind::boolean}},
    {.name = "MultiplyDragByParticleVelocity", .place = 64, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_ParticleLimitVelocity[] = {
    68, 1, 0, 56, 0, 0, 48, 0, 44, 0, 40, 0,
    0, 0, 28, 0, 0, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 0,
};
constinit const kiln::layout::Type ParticleLimitVelocity::layout_type{
    "ParticleLimitVelocity", 0x2ce187d1, nullptr, members_of_ParticleLimitVelocity, fallback_of_ParticleLimitVelocity};

constexpr kiln::layout::Member members_of_ParticleNoise[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Strength", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "SeparateAxes", .place = 16, .shape = {kiln::layout::Kind::boolean}},
    {.name = "StrengthX", .place = 20, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "StrengthY", .place = 28, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "StrengthZ", .place = 36, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Frequency", .place = 44, .shape = {kiln::layout::Kind::real}, .min = 0.0001, .max = 10000.0},
    {.name = "Damping", .place = 48, .shape = {kiln::layout::Kind::boolean}},
    {.name = "ScrollSpeed", .place = 52, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "OctaveCount", .place = 60, .shape = {kiln::layout::Kind::uint32}, .min = 1.0, .max = 4.0},
    {.name = "OctaveMultiplier", .place = 64, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "OctaveScale", .place = 68, .shape = {kiln::layout::Kind::real}, .min = 1.0, .max = 4.0},
    {.name = "Remap", .place = 72, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::curve}, .min = -1000000.0, .max = 1000000.0},
    {.name = "RemapX", .place = 76, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::curve}, .min = -1000000.0, .max = 1000000.0},
    {.name = "RemapY", .place = 80, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::curve}, .min = -1000000.0, .max = 1000000.0},
    {.name = "RemapZ", .place = 84, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::curve}, .min = -1000000.0, .max = 1000000.0},
    {.name = "PositionAmount", .place = 88, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "RotationAmount", .place = 96, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "SizeAmount", .place = 104, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleNoise[] = {
    112, 1, 0, 100, 0, 0, 92, 0, 88, 0, 84, 0x3f000000,
    1, 0, 72, 1, 0x3f000000, 0x40000000, 0, 0, 0, 0, 0, 40,
    0, 36, 0, 32, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 0, 0x3f800000, 0, 0,
};
constinit const kiln::layout::Type ParticleNoise::layout_type{
    "ParticleNoise", 0xd13e0b74, nullptr, members_of_ParticleNoise, fallback_of_ParticleNoise};

}  // namespace kiln::content
// NOLINTEND
