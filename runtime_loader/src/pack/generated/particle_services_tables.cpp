// Generated from schema/particle_services.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/particle_services.h"
#include "kiln/content/particle_values.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_ParticleForceFilter[] = {
    {.name = "LayerMask", .place = 0},
    {.name = "List", .place = 1},
    {.name = "LayerMaskAndList", .place = 2},
};
constinit const kiln::layout::Type layout_of_ParticleForceFilter{
    "ParticleForceFilter", 0xdd6db1cc, nullptr, members_of_ParticleForceFilter, nullptr};

constexpr kiln::layout::Member members_of_ParticleExternalForces[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Multiplier", .place = 8, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "InfluenceFilter", .place = 16, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleForceFilter},
    {.name = "InfluenceMask", .place = 20, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Influences", .place = 24, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::text}},
};
constexpr std::uint32_t fallback_of_ParticleExternalForces[] = {
    32, 1, 0, 20, 0, 0xffffffff, 0, 0, 0x3f800000,
};
constinit const kiln::layout::Type ParticleExternalForces::layout_type{
    "ParticleExternalForces", 0xaa0d4bbb, nullptr, members_of_ParticleExternalForces, fallback_of_ParticleExternalForces};

constexpr kiln::layout::Member members_of_ParticleCollisionType[] = {
    {.name = "Planes", .place = 0},
    {.name = "World", .place = 1},
};
constinit const kiln::layout::Type layout_of_ParticleCollisionType{
    "ParticleCollisionType", 0x6b2887cc, nullptr, members_of_ParticleCollisionType, nullptr};

constexpr kiln::layout::Member members_of_ParticleCollisionMode[] = {
    {.name = "Collision3D", .place = 0},
    {.name = "Collision2D", .place = 1},
};
constinit const kiln::layout::Type layout_of_ParticleCollisionMode{
    "ParticleCollisionMode", 0xf33fe11a, nullptr, members_of_ParticleCollisionMode, nullptr};

constexpr kiln::layout::Member members_of_ParticleCollisionQuality[] = {
    {.name = "High", .place = 0},
    {.name = "Medium", .place = 1},
    {.name = "Low", .place = 2},
};
constinit const kiln::layout::Type layout_of_ParticleCollisionQuality{
    "ParticleCollisionQuality", 0x62641f9c, nullptr, members_of_ParticleCollisionQuality, nullptr};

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
    {.name = "SendCollisionMessages", .place = 56, .shape = {kiln::layout::Kind::boolean}},
    {.name = "World", .place = 60, .shape = {kiln::layout::Kind::text}},
    {.name = "Mode", .place = 68, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleCollisionMode},
    {.name = "CollidesWith", .place = 72, .shape = {kiln::layout::Kind::uint32}},
    {.name = "EnableDynamicColliders", .place = 76, .shape = {kiln::layout::Kind::boolean}},
    {.name = "EnableInteriorCollisions", .place = 80, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Quality", .place = 84, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleCollisionQuality},
    {.name = "VoxelSize", .place = 88, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38, .max = 1000000.0},
    {.name = "MaxCollisionShapes", .place = 92, .shape = {kiln::layout::Kind::uint32}},
    {.name = "ColliderForce", .place = 96, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "MultiplyColliderForceByCollisionAngle", .place = 100, .shape = {kiln::layout::Kind::boolean}},
    {.name = "MultiplyColliderForceByParticleSpeed", .place = 104, .shape = {kiln::layout::Kind::boolean}},
    {.name = "MultiplyColliderForceByParticleSize", .place = 108, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_ParticleCollision[] = {
    112, 1, 0, 0, 0, 0, 88, 0, 84, 0, 80, 0,
    0x461c4000, 0x3f800000, 0, 0, 0, 0, 0xffffffff, 1, 1, 0, 0x3f000000, 256,
    0, 1, 0, 0, 0x3f800000, 0, 0,
};
constinit const kiln::layout::Type ParticleCollision::layout_type{
    "ParticleCollision", 0x5d3fa71d, nullptr, members_of_ParticleCollision, fallback_of_ParticleCollision};

constexpr kiln::layout::Member members_of_ParticleOverlapAction[] = {
    {.name = "Ignore", .place = 0},
    {.name = "Kill", .place = 1},
    {.name = "Callback", .place = 2},
};
constinit const kiln::layout::Type layout_of_ParticleOverlapAction{
    "ParticleOverlapAction", 0xdde4fb29, nullptr, members_of_ParticleOverlapAction, nullptr};

constexpr kiln::layout::Member members_of_ParticleTrigger[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Colliders", .place = 8, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::text}},
    {.name = "Inside", .place = 16, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleOverlapAction},
    {.name = "Outside", .place = 20, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleOverlapAction},
    {.name = "Enter", .place = 24, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleOverlapAction},
    {.name = "Exit", .place = 28, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleOverlapAction},
    {.name = "RadiusScale", .place = 32, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleTrigger[] = {
    36, 1, 0, 0, 1, 0, 0, 0, 0x3f800000,
};
constinit const kiln::layout::Type ParticleTrigger::layout_type{
    "ParticleTrigger", 0x834a9799, nullptr, members_of_ParticleTrigger, fallback_of_ParticleTrigger};

constexpr kiln::layout::Member members_of_ParticleLights[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Light", .place = 8, .shape = {kiln::layout::Kind::text}},
    {.name = "Ratio", .place = 16, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "UseRandomDistribution", .place = 20, .shape = {kiln::layout::Kind::boolean}},
    {.name = "UseParticleColor", .place = 24, .shape = {kiln::layout::Kind::boolean}},
    {.name = "SizeAffectsRange", .place = 28, .shape = {kiln::layout::Kind::boolean}},
    {.name = "AlphaAffectsIntensity", .place = 32, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Range", .place = 36, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "Intensity", .place = 44, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = 0.0, .max = 1000000.0},
    {.name = "MaxLights", .place = 52, .shape = {kiln::layout::Kind::uint32}, .max = 10000.0},
};
constexpr std::uint32_t fallback_of_ParticleLights[] = {
    56, 1, 0, 0, 0x3f800000, 1, 1, 1, 1, 0, 16, 0,
    12, 20, 0x3f800000, 0x3f800000,
};
constinit const kiln::layout::Type ParticleLights::layout_type{
    "ParticleLights", 0x17b549dd, nullptr, members_of_ParticleLights, fallback_of_ParticleLights};

}  // namespace kiln::content
// NOLINTEND
