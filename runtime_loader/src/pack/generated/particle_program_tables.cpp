// Generated from schema/particle_program.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "pack/generated/particle_program.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_BakedParticle[] = {
    {.name = "Systems", .place = 4, .shape = {kiln::layout::Kind::uint32}},
    {.name = "MaxParticles", .place = 8, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Format", .place = 12, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Program", .place = 16, .shape = {kiln::layout::Kind::blob}},
};
constexpr std::uint32_t fallback_of_BakedParticle[] = {
    24, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type BakedParticle::layout_type{
    "BakedParticle", 0x5fe363ec, nullptr, members_of_BakedParticle, fallback_of_BakedParticle};

}  // namespace kiln::content
// NOLINTEND
