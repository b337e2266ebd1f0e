// Generated from schema/particle_shape.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/models.h"
#include "kiln/content/particle_shape.h"
#include "kiln/content/particle_values.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_ParticleShapeType[] = {
    {.name = "Cone", .place = 0},
    {.name = "ConeVolume", .place = 1},
    {.name = "Sphere", .place = 2},
    {.name = "Hemisphere", .place = 3},
    {.name = "Circle", .place = 4},
    {.name = "Box", .place = 5},
    {.name = "Rectangle", .place = 6},
    {.name = "SingleSidedEdge", .place = 7},
    {.name = "BoxShell", .place = 8},
    {.name = "BoxEdge", .place = 9},
    {.name = "Donut", .place = 10},
    {.name = "Mesh", .place = 11},
    {.name = "SkinnedMesh", .place = 12},
};
constinit const kiln::layout::Type layout_of_ParticleShapeType{
    "ParticleShapeType", 0x622be147, nullptr, members_of_ParticleShapeType, nullptr};

constexpr kiln::layout::Member members_of_ParticleArcMode[] = {
    {.name = "Random", .place = 0},
    {.name = "Loop", .place = 1},
    {.name = "PingPong", .place = 2},
    {.name = "BurstSpread", .place = 3},
};
constinit const kiln::layout::Type layout_of_ParticleArcMode{
    "ParticleArcMode", 0xc7f2a943, nullptr, members_of_ParticleArcMode, nullptr};

constexpr kiln::layout::Member members_of_ParticleMeshPart[] = {
    {.name = "Vertex", .place = 0},
    {.name = "Edge", .place = 1},
    {.name = "Triangle", .place = 2},
};
constinit const kiln::layout::Type layout_of_ParticleMeshPart{
    "ParticleMeshPart", 0xa46ddb16, nullptr, members_of_ParticleMeshPart, nullptr};

constexpr kiln::layout::Member members_of_ParticleShape[] = {
    {.name = "Enabled", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Type", .place = 8, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleShapeType},
    {.name = "Angle", .place = 12, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 90.0},
    {.name = "Radius", .place = 16, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "RadiusThickness", .place = 20, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "Arc", .place = 24, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 360.0},
    {.name = "ArcMode", .place = 28, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleArcMode},
    {.name = "ArcSpread", .place = 32, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "ArcSpeed", .place = 36, .shape = {kiln::layout::Kind::choice}, .type = &kiln::content::ParticleValue::layout_type, .min = -1000000.0, .max = 1000000.0},
    {.name = "DonutRadius", .place = 44, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "BoxThickness", .place = 48, .shape = {kiln::layout::Kind::vector3}, .min = 0.0, .max = 1.0},
    {.name = "Mesh", .place = 60, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataModel::layout_type},
    {.name = "MeshShapeType", .place = 64, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParticleMeshPart},
    {.name = "NormalOffset", .place = 68, .shape = {kiln::layout::Kind::real}, .min = -1000000.0, .max = 1000000.0},
    {.name = "Length", .place = 72, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
    {.name = "Position", .place = 76, .shape = {kiln::layout::Kind::vector3}, .min = -1000000.0, .max = 1000000.0},
    {.name = "Rotation", .place = 88, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Scale", .place = 100, .shape = {kiln::layout::Kind::vector3}, .min = -1000000.0, .max = 1000000.0},
    {.name = "AlignToDirection", .place = 112, .shape = {kiln::layout::Kind::boolean}},
    {.name = "RandomDirectionAmount", .place = 116, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "SphericalDirectionAmount", .place = 120, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "RandomPositionAmount", .place = 124, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000000.0},
};
constexpr std::uint32_t fallback_of_ParticleShape[] = {
    128, 1, 0, 0x41c80000, 0x3f800000, 0x3f800000, 0x43b40000, 0, 0, 0, 88, 0x3e4ccccd,
    0, 0, 0, 0, 0, 0, 0x40a00000, 0, 0, 0, 0, 0,
    0, 0x3f800000, 0x3f800000, 0x3f800000, 0, 0, 0, 0, 0x3f800000,
};
constinit const kiln::layout::Type ParticleShape::layout_type{
    "ParticleShape", 0x838af52a, nullptr, members_of_ParticleShape, fallback_of_ParticleShape};

}  // namespace kiln::content
// NOLINTEND
