// Generated from schema/particles.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/particle_look.h"
#include "kiln/content/particle_motion.h"
#include "kiln/content/particle_services.h"
#include "kiln/content/particle_shape.h"
#include "kiln/content/particle_strips.h"
#include "kiln/content/particle_values.h"
#include "kiln/content/particles.h"
#include "pack/generated/particle_program.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_GameDataParticle[] = {
    {.name = "Systems", .place = 4, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::record}, .type = &kiln::content::ParticleSystem::layout_type, .required = true},
    {.name = "AssetLayerScale", .place = 12, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38, .max = 1000000.0},
    {.name = "Radius", .place = 16, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
    {.name = "Volume", .place = 20, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}, .min = 1.1754943508222875e-38},
    {.name = "Parameters", .place = 24, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::record}, .type = &kiln::content::ParticleParameter::layout_type},
    {.name = "Culling", .place = 32, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ParticleCulling::layout_type},
    {.name = "Baked", .place = 36, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::BakedParticle::layout_type, .required = true},
};
constexpr std::uint32_t fallback_of_GameDataParticle[] = {
    40, 0, 0, 0x3f800000, 0, 0, 0, 0, 8, 0, 24, 0,
    0, 0, 0, 0,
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
    {.name = "StartDelay", .place = 56, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 100000.0},
    {.name = "MaxParticles", .place = 64, .shape = {kiln::layout::Kind::uint32}, .max = 16000000.0},
    {.name = "RingBufferMode", .place = 68, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleRingBuffer},
    {.name = "RingBufferLoopRange", .place = 72, .shape = {kiln::layout::Kind::vector2}, .min = 0.0, .max = 1.0},
    {.name = "SimulationSpace", .place = 80, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleSpace},
    {.name = "CustomSimulationSpace", .place = 84, .shape = {kiln::layout::Kind::text}},
    {.name = "SimulationSpeed", .place = 92, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 100.0},
    {.name = "ScalingMode", .place = 96, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleScalingMode},
    {.name = "PlayOnAwake", .place = 100, .shape = {kiln::layout::Kind::boolean}},
    {.name = "TimelineControlled", .place = 104, .shape = {kiln::layout::Kind::boolean}},
    {.name = "RandomSeed", .place = 108, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::uint32}},
    {.name = "StopAction", .place = 112, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleStopAction},
    {.name = "StartLifetime", .place = 116, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 100000.0},
    {.name = "StartSpeed", .place = 124, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "StartSize", .place = 132, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "StartSize3D", .place = 140, .shape = {kiln::layout::Kind::boolean}},
    {.name = "StartSizeX", .place = 144, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "StartSizeY", .place = 152, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "StartSizeZ", .place = 160, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "StartRotation", .place = 168, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "StartRotation3D", .place = 176, .shape = {kiln::layout::Kind::boolean}},
    {.name = "StartRotationX", .place = 180, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "StartRotationY", .place = 188, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "StartRotationZ", .place = 196, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "FlipRotation", .place = 204, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "StartColor", .place = 208, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleColor::layout_type},
    {.name = "GravityModifier", .place = 216, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "Multipliers", .place = 224, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleMultipliers::layout_type},
    {.name = "Emission", .place = 228, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleEmission::layout_type},
    {.name = "Shape", .place = 232, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleShape::layout_type},
    {.name = "Beam", .place = 236, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleBeam::layout_type},
    {.name = "VelocityOverLifetime", .place = 240, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleVelocityOverLifetime::layout_type},
    {.name = "LimitVelocityOverLifetime", .place = 244, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleLimitVelocity::layout_type},
    {.name = "InheritVelocity", .place = 248, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleInheritVelocity::layout_type},
    {.name = "LifetimeByEmitterSpeed", .place = 252, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleLifetimeByEmitterSpeed::layout_type},
    {.name = "ForceOverLifetime", .place = 256, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleForceOverLifetime::layout_type},
    {.name = "SizeOverLifetime", .place = 260, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleSizeOverLifetime::layout_type},
    {.name = "SizeBySpeed", .place = 264, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleSizeBySpeed::layout_type},
    {.name = "ColorOverLifetime", .place = 268, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleColorOverLifetime::layout_type},
    {.name = "ColorBySpeed", .place = 272, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleColorBySpeed::layout_type},
    {.name = "RotationOverLifetime", .place = 276, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleRotationOverLifetime::layout_type},
    {.name = "RotationBySpeed", .place = 280, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleRotationBySpeed::layout_type},
    {.name = "ExternalForces", .place = 284, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleExternalForces::layout_type},
    {.name = "Noise", .place = 288, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleNoise::layout_type},
    {.name = "Collision", .place = 292, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleCollision::layout_type},
    {.name = "Trigger", .place = 296, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleTrigger::layout_type},
    {.name = "SubEmitters", .place = 300, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::ParticleSubEmitter::layout_type},
    {.name = "TextureSheetAnimation", .place = 308, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleTextureSheet::layout_type},
    {.name = "Lights", .place = 312, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleLights::layout_type},
    {.name = "Trails", .place = 316, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleTrails::layout_type},
    {.name = "CustomData", .place = 320, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleCustomData::layout_type},
    {.name = "Renderer", .place = 324, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::ParticleRenderer::layout_type},
};
constexpr std::uint32_t fallback_of_ParticleSystem[] = {
    328, 0, 0, 0, 0, 0, 0, 0, 0x3f800000, 0x3f800000, 0x3f800000, 0x40a00000,
    1, 0, 0, 268, 1000, 0, 0, 0x3f800000, 0, 0, 0, 0x3f800000,
    0, 1, 0, 0, 0, 0, 212, 0, 208, 0, 204, 0,
    0, 196, 0, 192, 0, 188, 0, 184, 0, 0, 176, 0,
    172, 0, 168, 0, 0, 160, 0, 168, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 68, 0, 0x40a00000,
    0x40a00000, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 0, 0, 0, 0, 0x3f800000, 0x3f800000, 0x3f800000,
    0x3f800000, 0, 4, 80, 1, 0, 0, 0, 0, 0, 0, 0x40000000,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x447a0000,
};
constinit const kiln::layout::Type ParticleSystem::layout_type{
    "ParticleSystem", 0xe9db7192, nullptr, members_of_ParticleSystem, fallback_of_ParticleSystem};

constexpr kiln::layout::Member members_of_ParticleSpace[] = {
    {.name = "Local", .place = 0},
    {.name = "World", .place = 1},
    {.name = "Custom", .place = 2},
};
constinit const kiln::layout::Type layout_of_ParticleSpace{
    "ParticleSpace", 0x3ec6c5af, nullptr, members_of_ParticleSpace, nullptr};

constexpr kiln::layout::Member members_of_ParticleScalingMode[] = {
    {.name = "Hierarchy", .place = 0},
    {.name = "Local", .place = 1},
    {.name = "Shape", .place = 2},
};
constinit const kiln::layout::Type layout_of_ParticleScalingMode{
    "ParticleScalingMode", 0x0e8c9dce, nullptr, members_of_ParticleScalingMode, nullptr};

constexpr kiln::layout::Member members_of_ParticleRingBuffer[] = {
    {.name = "Disabled", .place = 0},
    {.name = "PauseUntilReplaced", .place = 1},
    {.name = "LoopUntilReplaced", .place = 2},
};
constinit const kiln::layout::Type layout_of_ParticleRingBuffer{
    "ParticleRingBuffer", 0xfff1cbf8, nullptr, members_of_ParticleRingBuffer, nullptr};

constexpr kiln::layout::Member members_of_ParticleStopAction[] = {
    {.name = "None", .place = 0},
    {.name = "Callback", .place = 1},
    {.name = "Disable", .place = 2},
    {.name = "Destroy", .place = 3},
};
constinit const kiln::layout::Type layout_of_ParticleStopAction{
    "ParticleStopAction", 0x778cf1a4, nullptr, members_of_ParticleStopAction, nullptr};

constexpr kiln::layout::Member members_of_ParticleParameter[] = {
    {.name = "Default", .place = 4, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "Min", .place = 8, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "Max", .place = 12, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleParameter[] = {
    16, 0x3f800000, 0, 0x447a0000,
};
constinit const kiln::layout::Type ParticleParameter::layout_type{
    "ParticleParameter", 0xad906b41, nullptr, members_of_ParticleParameter, fallback_of_ParticleParameter};

constexpr kiln::layout::Member members_of_ParticleMultipliers[] = {
    {.name = "Emission", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "StartLifetime", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "StartSpeed", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "Gravity", .place = 16, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "Size", .place = 20, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "Alpha", .place = 24, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
};
constexpr std::uint32_t fallback_of_ParticleMultipliers[] = {
    28, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ParticleMultipliers::layout_type{
    "ParticleMultipliers", 0x1cd9354c, nullptr, members_of_ParticleMultipliers, fallback_of_ParticleMultipliers};

constexpr kiln::layout::Member members_of_ParticleCullingMode[] = {
    {.name = "Automatic", .place = 0},
    {.name = "Pause", .place = 1},
    {.name = "PauseAndCatchup", .place = 2},
    {.name = "AlwaysSimulate", .place = 3},
};
constinit const kiln::layout::Type layout_of_ParticleCullingMode{
    "ParticleCullingMode", 0xed575fb3, nullptr, members_of_ParticleCullingMode, nullptr};

constexpr kiln::layout::Member members_of_ParticleCulling[] = {
    {.name = "Mode", .place = 4, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleCullingMode},
    {.name = "Radius", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "ThinDistance", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "MaxDistance", .place = 16, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "Priority", .place = 20, .shape = {kiln::layout::Kind::int32}, .min = -100.0, .max = 100.0},
};
constexpr std::uint32_t fallback_of_ParticleCulling[] = {
    24, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ParticleCulling::layout_type{
    "ParticleCulling", 0x96c559a3, nullptr, members_of_ParticleCulling, fallback_of_ParticleCulling};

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

constexpr kiln::layout::Member members_of_ParticleSubEmitterType[] = {
    {.name = "Birth", .place = 0},
    {.name = "Collision", .place = 1},
    {.name = "Death", .place = 2},
    {.name = "Trigger", .place = 3},
    {.name = "Manual", .place = 4},
};
constinit const kiln::layout::Type layout_of_ParticleSubEmitterType{
    "ParticleSubEmitterType", 0xd716654f, nullptr, members_of_ParticleSubEmitterType, nullptr};

constexpr kiln::layout::Member members_of_ParticleInherited[] = {
    {.name = "Color", .place = 0},
    {.name = "Size", .place = 1},
    {.name = "Rotation", .place = 2},
    {.name = "Lifetime", .place = 3},
    {.name = "Duration", .place = 4},
};
constinit const kiln::layout::Type layout_of_ParticleInherited{
    "ParticleInherited", 0x137a592f, nullptr, members_of_ParticleInherited, nullptr};

constexpr kiln::layout::Member members_of_ParticleSubEmitter[] = {
    {.name = "Type", .place = 4, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleSubEmitterType},
    {.name = "System", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "EmitProbability", .place = 12, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "Properties", .place = 16, .shape = {kiln::layout::Kind::flags}, .type = &kiln::content::layout_of_ParticleInherited},
};
constexpr std::uint32_t fallback_of_ParticleSubEmitter[] = {
    20, 0, 0, 0x3f800000, 0,
};
constinit const kiln::layout::Type ParticleSubEmitter::layout_type{
    "ParticleSubEmitter", 0xab51654f, nullptr, members_of_ParticleSubEmitter, fallback_of_ParticleSubEmitter};

}  // namespace kiln::content
// NOLINTEND
