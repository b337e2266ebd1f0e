// Generated from schema/actors.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/actors.h"
#include "kiln/content/models.h"
#include "kiln/content/particles.h"
#include "kiln/content/sounds.h"
#include "kiln/content/textures.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_ParentRemovalProcedure[] = {
    {.name = "Default", .place = 0},
    {.name = "Remove", .place = 1},
    {.name = "Detach", .place = 2},
};
constinit const kiln::layout::Type layout_of_ParentRemovalProcedure{
    "ParentRemovalProcedure", 0x95e4c7e8, nullptr, members_of_ParentRemovalProcedure, nullptr};

constexpr kiln::layout::Member members_of_MiniMapIcon[] = {
    {.name = "Icon", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataTexture::layout_type},
    {.name = "IconRotated", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataTexture::layout_type},
    {.name = "IconEnemy", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataTexture::layout_type},
    {.name = "IconEnemyRotated", .place = 16, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataTexture::layout_type},
    {.name = "IconSelfRotated", .place = 20, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataTexture::layout_type},
    {.name = "ZIndex", .place = 24, .shape = {kiln::layout::Kind::int32}},
};
constexpr std::uint32_t fallback_of_MiniMapIcon[] = {
    28, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type MiniMapIcon::layout_type{
    "MiniMapIcon", 0x7e0b2353, nullptr, members_of_MiniMapIcon, fallback_of_MiniMapIcon};

constexpr std::uint32_t fallback_of_GameDataPlayable[] = {
    4,
};
constinit const kiln::layout::Type GameDataPlayable::layout_type{
    "GameDataPlayable", 0x699b39fe, nullptr, {}, fallback_of_GameDataPlayable};

constexpr kiln::layout::Member members_of_GameDataActor[] = {
    {.name = "IsTransient", .place = 4, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Socket", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "Offset", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}},
    {.name = "Rotation", .place = 16, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}},
    {.name = "InheritRotation", .place = 20, .shape = {kiln::layout::Kind::boolean}},
    {.name = "InheritScale", .place = 24, .shape = {kiln::layout::Kind::boolean}},
    {.name = "AutoScale", .place = 28, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Scale", .place = 32, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::real}, .min = 0.0},
    {.name = "ScaleVector", .place = 36, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}},
    {.name = "AttachForwardOnce", .place = 40, .shape = {kiln::layout::Kind::boolean}},
    {.name = "MiniMapIcon", .place = 44, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::MiniMapIcon::layout_type},
    {.name = "ParentRemovalProcedure", .place = 48, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ParentRemovalProcedure},
};
constexpr std::uint32_t fallback_of_GameDataActor[] = {
    52, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0,
    0,
};
constinit const kiln::layout::Type GameDataActor::layout_type{
    "GameDataActor", 0x9f35c106, &kiln::content::GameDataPlayable::layout_type, members_of_GameDataActor, fallback_of_GameDataActor};

constexpr kiln::layout::Member members_of_GameDataActorModel[] = {
    {.name = "Model", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataModel::layout_type},
};
constexpr std::uint32_t fallback_of_GameDataActorModel[] = {
    8, 0,
};
constinit const kiln::layout::Type GameDataActorModel::layout_type{
    "GameDataActorModel", 0xa678a327, &kiln::content::GameDataActor::layout_type, members_of_GameDataActorModel, fallback_of_GameDataActorModel};

constexpr kiln::layout::Member members_of_GameDataActorAdditionModel[] = {
    {.name = "Model", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataModel::layout_type},
    {.name = "CullHostMesh", .place = 8, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_GameDataActorAdditionModel[] = {
    12, 0, 0,
};
constinit const kiln::layout::Type GameDataActorAdditionModel::layout_type{
    "GameDataActorAdditionModel", 0x5c8f0103, &kiln::content::GameDataActor::layout_type, members_of_GameDataActorAdditionModel, fallback_of_GameDataActorAdditionModel};

constexpr kiln::layout::Member members_of_GameDataActorParticle[] = {
    {.name = "Particle", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataParticle::layout_type},
    {.name = "AutoPlay", .place = 8, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Fade", .place = 12, .shape = {kiln::layout::Kind::boolean}},
    {.name = "PlaySpeed", .place = 16, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::real}, .min = 0.0, .max = 100.0},
    {.name = "CreationFilterLevel", .place = 20, .shape = {kiln::layout::Kind::int32}},
    {.name = "ForceOneShot", .place = 24, .shape = {kiln::layout::Kind::boolean}},
    {.name = "KillOnFinish", .place = 28, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_GameDataActorParticle[] = {
    32, 0, 1, 0, 0, 1, 0, 0,
};
constinit const kiln::layout::Type GameDataActorParticle::layout_type{
    "GameDataActorParticle", 0xe18b736c, &kiln::content::GameDataActor::layout_type, members_of_GameDataActorParticle, fallback_of_GameDataActorParticle};

constexpr kiln::layout::Member members_of_WeightedSound[] = {
    {.name = "Link", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::link}, .type = &kiln::content::GameDataSound::layout_type},
    {.name = "Weight", .place = 8, .shape = {kiln::layout::Kind::real}, .min = 0.0},
};
constexpr std::uint32_t fallback_of_WeightedSound[] = {
    12, 0, 0x3f800000,
};
constinit const kiln::layout::Type WeightedSound::layout_type{
    "WeightedSound", 0xef4c5fb8, nullptr, members_of_WeightedSound, fallback_of_WeightedSound};

constexpr kiln::layout::Member members_of_SoundPlayMode[] = {
    {.name = "Random", .place = 0},
    {.name = "Sequential", .place = 1},
};
constinit const kiln::layout::Type layout_of_SoundPlayMode{
    "SoundPlayMode", 0xe311697d, nullptr, members_of_SoundPlayMode, nullptr};

constexpr kiln::layout::Member members_of_GameDataActorSound[] = {
    {.name = "Sound", .place = 4, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::WeightedSound::layout_type},
    {.name = "PlayMode", .place = 12, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_SoundPlayMode},
    {.name = "AutoPlay", .place = 16, .shape = {kiln::layout::Kind::boolean}},
    {.name = "LoopCount", .place = 20, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::uint32}},
    {.name = "Is2D", .place = 24, .shape = {kiln::layout::Kind::boolean}},
    {.name = "RolloffFactor", .place = 28, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1000.0},
    {.name = "CutoffDistance", .place = 32, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
    {.name = "MaxInstanceCount", .place = 36, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::uint32}, .min = 1.0},
    {.name = "MaxAudibleCount", .place = 40, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::uint32}, .min = 1.0},
    {.name = "ForceOneShot", .place = 44, .shape = {kiln::layout::Kind::boolean}},
    {.name = "KillOnFinish", .place = 48, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_GameDataActorSound[] = {
    52, 0, 0, 0, 1, 0, 0, 0x40800000, 0x43fa0000, 0, 0, 0,
    0,
};
constinit const kiln::layout::Type GameDataActorSound::layout_type{
    "GameDataActorSound", 0xa50de9d2, &kiln::content::GameDataActor::layout_type, members_of_GameDataActorSound, fallback_of_GameDataActorSound};

constexpr std::uint32_t fallback_of_GameDataActorSite[] = {
    4,
};
constinit const kiln::layout::Type GameDataActorSite::layout_type{
    "GameDataActorSite", 0xc0d1ef4d, &kiln::content::GameDataActor::layout_type, {}, fallback_of_GameDataActorSite};

constexpr kiln::layout::Member members_of_GameDataActorScope[] = {
    {.name = "ActorArray", .place = 4, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::link}, .type = &kiln::content::GameDataActor::layout_type, .contains = true},
    {.name = "ImpactActors", .place = 12, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::link}, .type = &kiln::content::GameDataActor::layout_type},
    {.name = "IgnoreTerrainHeight", .place = 20, .shape = {kiln::layout::Kind::boolean}},
};
constexpr std::uint32_t fallback_of_GameDataActorScope[] = {
    24, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type GameDataActorScope::layout_type{
    "GameDataActorScope", 0x1ddad3ae, &kiln::content::GameDataPlayable::layout_type, members_of_GameDataActorScope, fallback_of_GameDataActorScope};

}  // namespace kiln::content
// NOLINTEND
