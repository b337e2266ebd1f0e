// Generated from schema/particle_values.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/particle_values.h"

namespace kiln::content {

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
    {.name = "RandomColor", .place = 4, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ParticleRandomColor::layout_type, .inherits_range = true},
};
constinit const kiln::layout::Type ParticleColor::layout_type{
    "ParticleColor", 0x106a9125, nullptr, members_of_ParticleColor, nullptr};

constexpr kiln::layout::Member members_of_ParticleRandomColor[] = {
    {.name = "RandomColor", .place = 4, .shape = {kiln::layout::Kind::gradient}, .required = true},
};
constexpr std::uint32_t fallback_of_ParticleRandomColor[] = {
    12, 0, 0,
};
constinit const kiln::layout::Type ParticleRandomColor::layout_type{
    "ParticleRandomColor", 0xbc528bd7, nullptr, members_of_ParticleRandomColor, fallback_of_ParticleRandomColor};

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

}  // namespace kiln::content
// NOLINTEND
