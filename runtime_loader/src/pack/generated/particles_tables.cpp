// Generated from schema/particles.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/particles.h"
#include "kiln/content/textures.h"
#include "pack/generated/particle_program.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_GameDataParticle[] = {
    {.name = "Systems", .place = 4, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::record}, .type = &kiln::content::ParticleSystem::layout_type, .required = true},
    {.name = "AssetLayerScale", .place = 12, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38, .max = 1000000.0},
    {.name = "Radius", .place = 16, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
    {.name = "Volume", .place = 20, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}, .min = 1.1754943508222875e-38},
    {.name = "Baked", .place = 24, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::BakedParticle::layout_type, .required = true},
};
constexpr std::uint32_t fallback_of_GameDataParticle[] = {
    28, 0, 0, 0x3f800000, 0, 0, 0,
};
constinit const kiln::layout::Type GameDataParticle::layout_type{
    "GameDataParticle", 0x085acf50, nullptr, members_of_GameDataParticle, fallback_of_GameDataParticle};

constexpr kiln::layout::Member members_of_ParticleSystem[] = {
    {.name = "Parent", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "Position", .place = 8, .shape = {kiln::layout::Kind::vector3}, .min = -1000000.0, .max = 1000000.0},
    {.name = "Rotation", .place = 20, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Scale", .place = 32, .shape = {kiln::layout::Kind::vector3}, .min = -1000.0, .max = 1000.0},
    {.name = "Duration", .place = 44, .shape = {kiln::layout::Kind::duration}, .min = 0.01, .max = 100000.0},
    {.name = "Loop", .place = 48, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Prewarm", .place = 52, .shape = {kiln::layout::Kind::boolean}},
    {.name = "StartDelay", .place = 56, .shape = {kiln::layout::Kind::duration}, .min = 0.0, .max = 100000.0},
    {.name = "MaxParticles", .place = 60, .shape = {kiln::layout::Kind::uint32}, .max = 16000000.0},
    {.name = "SimulationSpace", .place = 64, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleSpace},
    {.name = "StopAction", .place = 68, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleStopAction},
    {.name = "StartLifetime", .place = 72, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 100000.0},
    {.name = "StartSpeed", .place = 80, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "StartSize", .place = 88, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "StartRotation", .place = 96, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "StartColor", .place = 104, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleColor::layout_type},
    {.name = "GravityModifier", .place = 112, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Emission", .place = 120, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleEmission::layout_type},
    {.name = "Shape", .place = 124, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleShape::layout_type},
    {.name = "LimitVelocityOverLifetime", .place = 128, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleLimitVelocity::layout_type},
    {.name = "SizeOverLifetime", .place = 132, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleSizeOverLifetime::layout_type},
    {.name = "ColorOverLifetime", .place = 136, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleColorOverLifetime::layout_type},
    {.name = "RotationOverLifetime", .place = 140, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleRotationOverLifetime::layout_type},
    {.name = "Noise", .place = 144, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleNoise::layout_type},
    {.name = "Collision", .place = 148, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleCollision::layout_type},
    {.name = "SubEmitters", .place = 152, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::ParticleSubEmitter::layout_type},
    {.name = "Renderer", .place = 160, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleRenderer::layout_type},
};
constexpr std::uint32_t fallback_of_ParticleSystem[] = {
    164, 0, 0, 0, 0, 0, 0, 0, 0x3f800000, 0x3f800000, 0x3f800000, 0x40a00000,
    1, 0, 0, 1000, 0, 0, 0, 88, 0, 84, 0, 80,
    0, 76, 0, 72, 0, 80, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 40, 0x40a00000, 0x40a00000, 0x3f800000, 0, 0x3f800000, 0x3f800000, 0x3f800000,
    0x3f800000, 0, 4, 16, 1, 0, 0,
};
constinit const kiln::layout::Type ParticleSystem::layout_type{
    "ParticleSystem", 0xe9db7192, nullptr, members_of_ParticleSystem, fallback_of_ParticleSystem};

constexpr kiln::layout::Member members_of_ParticleSpace[] = {
    {.name = "Local", .place = 0},
    {.name = "World", .place = 1},
};
constinit const kiln::layout::Type layout_of_ParticleSpace{
    "ParticleSpace", 0x3ec6c5af, nullptr, members_of_ParticleSpace, nullptr};

constexpr kiln::layout::Member members_of_ParticleStopAction[] = {
    {.name = "None", .place = 0},
    {.name = "Callback", .place = 1},
};
constinit const kiln::layout::Type layout_of_ParticleStopAction{
    "ParticleStopAction", 0x778cf1a4, nullptr, members_of_ParticleStopAction, nullptr};

constexpr kiln::layout::Member members_of_ParticleValue[] = {
    {.name = "Constant", .place = 0, .shape = {kiln::layout::Kind::real}, .inherits_range = true},
    {.name = "Range", .place = 1, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ParticleRange::layout_type, .inherits_range = true},
    {.name = "Curve", .place = 2, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ParticleCurve::layout_type, .inherits_range = true},
    {.name = "TwoCurves", .place = 3, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ParticleTwoCurves::layout_type, .inherits_range = true},
};
constinit const kiln::layout::Type ParticleValue::layout_type{
    "ParticleValue", 0xf9f1891a, nullptr, members_of_ParticleValue, nullptr};

constexpr kiln::layout::Member members_of_ParticleRange[] = {
    {.name = "Min", .place = 4, .shape = {kiln::layout::Kind::real}, .inherits_range = true, .required = true},
    {.name = "Max", .place = 8, .shape = {kiln::layout::Kind::real}, .inherits_range = true, .required = true},
};
constexpr std::uint32_t fallback_of_ParticleRange[] = {
    12, 0, 0,
};
constinit const kiln::layout::Type ParticleRange::layout_type{
    "ParticleRange", 0x7402f37f, nullptr, members_of_ParticleRange, fallback_of_ParticleRange};

constexpr kiln::layout::Member members_of_ParticleCurve[] = {
    {.name = "Curve", .place = 4, .shape = {kiln::layout::Kind::curve}, .inherits_range = true, .required = true},
};
constexpr std::uint32_t fallback_of_ParticleCurve[] = {
    12, 0, 0,
};
constinit const kiln::layout::Type ParticleCurve::layout_type{
    "ParticleCurve", 0x665051da, nullptr, members_of_ParticleCurve, fallback_of_ParticleCurve};

constexpr kiln::layout::Member members_of_ParticleTwoCurves[] = {
    {.name = "CurveMin", .place = 4, .shape = {kiln::layout::Kind::curve}, .inherits_range = true, .required = true},
    {.name = "CurveMax", .place = 12, .shape = {kiln::layout::Kind::curve}, .inherits_range = true, .required = true},
};
constexpr std::uint32_t fallback_of_ParticleTwoCurves[] = {
    20, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ParticleTwoCurves::layout_type{
    "ParticleTwoCurves", 0xda0ea1f3, nullptr, members_of_ParticleTwoCurves, fallback_of_ParticleTwoCurves};

constexpr kiln::layout::Member members_of_ParticleColor[] = {
    {.name = "Constant", .place = 0, .shape = {kiln::layout::Kind::color}, .inherits_range = true},
    {.name = "Range", .place = 1, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ParticleColorRange::layout_type, .inherits_range = true},
    {.name = "Gradient", .place = 2, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ParticleGradient::layout_type, .inherits_range = true},
    {.name = "TwoGradients", .place = 3, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ParticleTwoGradients::layout_type, .inherits_range = true},
};
constinit const kiln::layout::Type ParticleColor::layout_type{
    "ParticleColor", 0x106a9125, nullptr, members_of_ParticleColor, nullptr};

constexpr kiln::layout::Member members_of_ParticleColorRange[] = {
    {.name = "Min", .place = 4, .shape = {kiln::layout::Kind::color}, .required = true},
    {.name = "Max", .place = 20, .shape = {kiln::layout::Kind::color}, .required = true},
};
constexpr std::uint32_t fallback_of_ParticleColorRange[] = {
    36, 0, 0, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ParticleColorRange::layout_type{
    "ParticleColorRange", 0xd9c889f7, nullptr, members_of_ParticleColorRange, fallback_of_ParticleColorRange};

constexpr kiln::layout::Member members_of_ParticleGradient[] = {
    {.name = "Gradient", .place = 4, .shape = {kiln::layout::Kind::gradient}, .required = true},
};
constexpr std::uint32_t fallback_of_ParticleGradient[] = {
    12, 0, 0,
};
constinit const kiln::layout::Type ParticleGradient::layout_type{
    "ParticleGradient", 0x11605351, nullptr, members_of_ParticleGradient, fallback_of_ParticleGradient};

constexpr kiln::layout::Member members_of_ParticleTwoGradients[] = {
    {.name = "GradientMin", .place = 4, .shape = {kiln::layout::Kind::gradient}, .required = true},
    {.name = "GradientMax", .place = 12, .shape = {kiln::layout::Kind::gradient}, .required = true},
};
constexpr std::uint32_t fallback_of_ParticleTwoGradients[] = {
    20, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ParticleTwoGradients::layout_type{
    "ParticleTwoGradients", 0x8eba53a8, nullptr, members_of_ParticleTwoGradients, fallback_of_ParticleTwoGradients};

constexpr kiln::layout::Member members_of_ParticleEmission[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "RateOverTime", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000000.0},
    {.name = "RateOverDistance", .place = 16, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000000.0},
    {.name = "Bursts", .place = 24, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::ParticleBurst::layout_type},
};
constexpr std::uint32_t fallback_of_ParticleEmission[] = {
    32, 1, 0, 20, 0, 16, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ParticleEmission::layout_type{
    "ParticleEmission", 0xc0de410f, nullptr, members_of_ParticleEmission, fallback_of_ParticleEmission};

constexpr kiln::layout::Member members_of_ParticleBurst[] = {
    {.name = "Time", .place = 4, .shape = {kiln::layout::Kind::duration}, .min = 0.0, .max = 100000.0},
    {.name = "Count", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 16000000.0},
    {.name = "Cycles", .place = 16, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Interval", .place = 20, .shape = {kiln::layout::Kind::duration}, .min = 0.0001, .max = 100000.0},
    {.name = "Probability", .place = 24, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
};
constexpr std::uint32_t fallback_of_ParticleBurst[] = {
    28, 0, 0, 16, 1, 0x3c23d70a, 0x3f800000, 0x41f00000,
};
constinit const kiln::layout::Type ParticleBurst::layout_type{
    "ParticleBurst", 0x1ad23ff9, nullptr, members_of_ParticleBurst, fallback_of_ParticleBurst};

constexpr kiln::layout::Member members_of_ParticleShapeType[] = {
    {.name = "Cone", .place = 0},
    {.name = "ConeVolume", .place = 1},
    {.name = "Sphere", .place = 2},
    {.name = "Hemisphere", .place = 3},
    {.name = "Circle", .place = 4},
    {.name = "Box", .place = 5},
    {.name = "Rectangle", .place = 6},
    {.name = "SingleSidedEdge", .place = 7},
};
constinit const kiln::layout::Type layout_of_ParticleShapeType{
    "ParticleShapeType", 0x622be147, nullptr, members_of_ParticleShapeType, nullptr};

constexpr kiln::layout::Member members_of_ParticleShape[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Type", .place = 8, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleShapeType},
    {.name = "Angle", .place = 12, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 90.0},
    {.name = "Radius", .place = 16, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "RadiusThickness", .place = 20, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "Arc", .place = 24, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 360.0},
    {.name = "Length", .place = 28, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "Position", .place = 32, .shape = {kiln::layout::Kind::vector3}, .min = -1000000.0, .max = 1000000.0},
    {.name = "Rotation", .place = 44, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Scale", .place = 56, .shape = {kiln::layout::Kind::vector3}, .min = -1000000.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleShape[] = {
    68, 1, 0, 0x41c80000, 0x3f800000, 0x3f800000, 0x43b40000, 0x40a00000, 0, 0, 0, 0,
    0, 0, 0x3f800000, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type ParticleShape::layout_type{
    "ParticleShape", 0x838af52a, nullptr, members_of_ParticleShape, fallback_of_ParticleShape};

constexpr kiln::layout::Member members_of_ParticleLimitVelocity[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Limit", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000000.0},
    {.name = "Dampen", .place = 16, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "Drag", .place = 20, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "MultiplyDragByParticleSize", .place = 28, .shape = {kiln::layout::Kind::boolean}},
    {.name = "MultiplyDragByParticleVelocity", .place = 32, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_ParticleLimitVelocity[] = {
    36, 1, 0, 24, 0, 0, 16, 0, 0, 0x3f800000, 0,
};
constinit const kiln::layout::Type ParticleLimitVelocity::layout_type{
    "ParticleLimitVelocity", 0x2ce187d1, nullptr, members_of_ParticleLimitVelocity, fallback_of_ParticleLimitVelocity};

constexpr kiln::layout::Member members_of_ParticleSizeOverLifetime[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Size", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleSizeOverLifetime[] = {
    16, 1, 0, 4, 0x3f800000,
};
constinit const kiln::layout::Type ParticleSizeOverLifetime::layout_type{
    "ParticleSizeOverLifetime", 0xf0c2b79d, nullptr, members_of_ParticleSizeOverLifetime, fallback_of_ParticleSizeOverLifetime};

constexpr kiln::layout::Member members_of_ParticleColorOverLifetime[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Color", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleColor::layout_type},
};
constexpr std::uint32_t fallback_of_ParticleColorOverLifetime[] = {
    16, 1, 0, 4, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type ParticleColorOverLifetime::layout_type{
    "ParticleColorOverLifetime", 0xc1048bfa, nullptr, members_of_ParticleColorOverLifetime, fallback_of_ParticleColorOverLifetime};

constexpr kiln::layout::Member members_of_ParticleRotationOverLifetime[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Z", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleRotationOverLifetime[] = {
    16, 1, 0, 4, 0,
};
constinit const kiln::layout::Type ParticleRotationOverLifetime::layout_type{
    "ParticleRotationOverLifetime", 0x4ba713d0, nullptr, members_of_ParticleRotationOverLifetime, fallback_of_ParticleRotationOverLifetime};

constexpr kiln::layout::Member members_of_ParticleNoise[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Strength", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Frequency", .place = 16, .shape = {kiln::layout::Kind::real}, .min = 0.0001, .max = 10000.0},
    {.name = "Damping", .place = 20, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_ParticleNoise[] = {
    24, 1, 0, 12, 0x3f000000, 1, 0x3f800000,
};
constinit const kiln::layout::Type ParticleNoise::layout_type{
    "ParticleNoise", 0xd13e0b74, nullptr, members_of_ParticleNoise, fallback_of_ParticleNoise};

constexpr kiln::layout::Member members_of_ParticleCollisionType[] = {
    {.name = "Planes", .place = 0},
};
constinit const kiln::layout::Type layout_of_ParticleCollisionType{
    "ParticleCollisionType", 0x6b2887cc, nullptr, members_of_ParticleCollisionType, nullptr};

constexpr kiln::layout::Member members_of_ParticlePlane[] = {
    {.name = "Position", .place = 4, .shape = {kiln::layout::Kind::vector3}, .min = -1000000.0, .max = 1000000.0},
    {.name = "Normal", .place = 16, .shape = {kiln::layout::Kind::vector3}, .min = -1000000.0, .max = 1000000.0},
    {.name = "FollowSystem", .place = 28, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_ParticlePlane[] = {
    32, 0, 0, 0, 0, 0x3f800000, 0, 0,
};
constinit const kiln::layout::Type ParticlePlane::layout_type{
    "ParticlePlane", 0xa0c82f5d, nullptr, members_of_ParticlePlane, fallback_of_ParticlePlane};

constexpr kiln::layout::Member members_of_ParticleCollision[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Type", .place = 8, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleCollisionType},
    {.name = "Planes", .place = 12, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::ParticlePlane::layout_type},
    {.name = "Bounce", .place = 20, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 2.0},
    {.name = "Dampen", .place = 28, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1.0},
    {.name = "LifetimeLoss", .place = 36, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1.0},
    {.name = "MinKillSpeed", .place = 44, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000000.0},
    {.name = "MaxKillSpeed", .place = 48, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000000.0},
    {.name = "RadiusScale", .place = 52, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleCollision[] = {
    56, 1, 0, 0, 0, 0, 32, 0, 28, 0, 24, 0,
    0x461c4000, 0x3f800000, 0x3f800000, 0, 0,
};
constinit const kiln::layout::Type ParticleCollision::layout_type{
    "ParticleCollision", 0x5d3fa71d, nullptr, members_of_ParticleCollision, fallback_of_ParticleCollision};

constexpr kiln::layout::Member members_of_ParticleSubEmitterType[] = {
    {.name = "Birth", .place = 0},
    {.name = "Collision", .place = 1},
    {.name = "Death", .place = 2},
};
constinit const kiln::layout::Type layout_of_ParticleSubEmitterType{
    "ParticleSubEmitterType", 0xd716654f, nullptr, members_of_ParticleSubEmitterType, nullptr};

constexpr kiln::layout::Member members_of_ParticleSubEmitter[] = {
    {.name = "Type", .place = 4, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleSubEmitterType},
    {.name = "System", .place = 8, .shape = {kiln::layout::Kind::text}, .required = true},
    {.name = "EmitProbability", .place = 16, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
};
constexpr std::uint32_t fallback_of_ParticleSubEmitter[] = {
    20, 0, 0, 0, 0x3f800000,
};
constinit const kiln::layout::Type ParticleSubEmitter::layout_type{
    "ParticleSubEmitter", 0xab51654f, nullptr, members_of_ParticleSubEmitter, fallback_of_ParticleSubEmitter};

constexpr kiln::layout::Member members_of_ParticleRenderMode[] = {
    {.name = "Billboard", .place = 0},
};
constinit const kiln::layout::Type layout_of_ParticleRenderMode{
    "ParticleRenderMode", 0x6acb05bf, nullptr, members_of_ParticleRenderMode, nullptr};

constexpr kiln::layout::Member members_of_ParticleRenderer[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "RenderMode", .place = 8, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleRenderMode},
    {.name = "Material", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataMaterial::layout_type},
};
constexpr std::uint32_t fallback_of_ParticleRenderer[] = {
    16, 1, 0, 0,
};
constinit const kiln::layout::Type ParticleRenderer::layout_type{
    "ParticleRenderer", 0xd8dc5b89, nullptr, members_of_ParticleRenderer, fallback_of_ParticleRenderer};

}  // namespace kiln::content
// NOLINTEND
