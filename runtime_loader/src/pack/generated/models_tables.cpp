// Generated from schema/models.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/models.h"
#include "kiln/content/textures.h"
#include "pack/generated/motion.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_GameDataModel[] = {
    {.name = "Asset", .place = 4, .shape = {kiln::layout::Kind::asset}, .required = true},
    {.name = "Scale", .place = 12, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
    {.name = "UpAxis", .place = 16, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_UpAxis},
    {.name = "Lods", .place = 20, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::real}, .min = 1.1754943508222875e-38, .max = 1.0},
    {.name = "AlwaysTangents", .place = 28, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Sockets", .place = 32, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::record}, .type = &kiln::content::ModelSocket::layout_type},
    {.name = "AssetLayerScale", .place = 40, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
    {.name = "Radius", .place = 44, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
    {.name = "Volume", .place = 48, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::vector3}, .min = 1.1754943508222875e-38},
    {.name = "ClipFiles", .place = 52, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::asset}},
    {.name = "Clips", .place = 60, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::record}, .type = &kiln::content::ModelClip::layout_type},
    {.name = "AnimationTolerance", .place = 68, .shape = {kiln::layout::Kind::real}, .min = 1.e-05},
    {.name = "BirthStandDeathAnimation", .place = 72, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::BirthStandDeathAnimation::layout_type},
    {.name = "AnimationMappings", .place = 76, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::AnimationMapping::layout_type},
    {.name = "Events", .place = 84, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::ModelEvent::layout_type},
    {.name = "UpperBodyRootBone", .place = 92, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "Baked", .place = 96, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::BakedModel::layout_type, .required = true},
};
constexpr std::uint32_t fallback_of_GameDataModel[] = {
    100, 0, 0, 0x3f800000, 0, 0, 0, 0, 0, 0, 0x3f800000, 0,
    0, 0, 0, 0, 0, 0x3a83126f, 28, 0, 0, 0, 0, 0,
    0, 16, 0, 0, 0,
};
constinit const kiln::layout::Type GameDataModel::layout_type{
    "GameDataModel", 0x61afbf07, nullptr, members_of_GameDataModel, fallback_of_GameDataModel};

constexpr kiln::layout::Member members_of_UpAxis[] = {
    {.name = "X", .place = 0},
    {.name = "Y", .place = 1},
    {.name = "Z", .place = 2},
};
constinit const kiln::layout::Type layout_of_UpAxis{
    "UpAxis", 0x6aaa33c3, nullptr, members_of_UpAxis, nullptr};

constexpr kiln::layout::Member members_of_ModelSocket[] = {
    {.name = "Bone", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "Offset", .place = 8, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Rotation", .place = 20, .shape = {kiln::layout::Kind::vector3}},
};
constexpr std::uint32_t fallback_of_ModelSocket[] = {
    32, 0, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ModelSocket::layout_type{
    "ModelSocket", 0x3d854519, nullptr, members_of_ModelSocket, fallback_of_ModelSocket};

constexpr kiln::layout::Member members_of_ModelClip[] = {
    {.name = "Asset", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::asset}},
    {.name = "Take", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "Start", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "End", .place = 16, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "StartFrame", .place = 20, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::uint32}},
    {.name = "EndFrame", .place = 24, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::uint32}},
    {.name = "FrameRate", .place = 28, .shape = {kiln::layout::Kind::real}, .min = 1.1754943508222875e-38},
};
constexpr std::uint32_t fallback_of_ModelClip[] = {
    32, 0, 0, 0, 0, 0, 0, 0x41f00000,
};
constinit const kiln::layout::Type ModelClip::layout_type{
    "ModelClip", 0xaafcd3de, nullptr, members_of_ModelClip, fallback_of_ModelClip};

constexpr kiln::layout::Member members_of_BirthStandDeathAnimation[] = {
    {.name = "BirthAnimation", .place = 4, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "StandAnimation", .place = 8, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
    {.name = "DeathAnimation", .place = 12, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::text}},
};
constexpr std::uint32_t fallback_of_BirthStandDeathAnimation[] = {
    16, 0, 0, 0,
};
constinit const kiln::layout::Type BirthStandDeathAnimation::layout_type{
    "BirthStandDeathAnimation", 0xb9ec030a, nullptr, members_of_BirthStandDeathAnimation, fallback_of_BirthStandDeathAnimation};

constexpr kiln::layout::Member members_of_AnimationMapping[] = {
    {.name = "AnimationAlias", .place = 4, .shape = {kiln::layout::Kind::text}, .required = true},
    {.name = "AnimationRaw", .place = 12, .shape = {kiln::layout::Kind::text}, .required = true},
};
constexpr std::uint32_t fallback_of_AnimationMapping[] = {
    20, 0, 0, 0, 0,
};
constinit const kiln::layout::Type AnimationMapping::layout_type{
    "AnimationMapping", 0x50ae5ffe, nullptr, members_of_AnimationMapping, fallback_of_AnimationMapping};

constexpr kiln::layout::Member members_of_ModelEvent[] = {
    {.name = "EventName", .place = 4, .shape = {kiln::layout::Kind::text}, .required = true},
    {.name = "Animation", .place = 12, .shape = {kiln::layout::Kind::text}, .required = true},
    {.name = "StartingTime", .place = 20, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "Duration", .place = 24, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
};
constexpr std::uint32_t fallback_of_ModelEvent[] = {
    28, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ModelEvent::layout_type{
    "ModelEvent", 0x66068da8, nullptr, members_of_ModelEvent, fallback_of_ModelEvent};

constexpr kiln::layout::Member members_of_BakedModel[] = {
    {.name = "Triangles", .place = 4, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Vertices", .place = 8, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Joints", .place = 12, .shape = {kiln::layout::Kind::uint32}},
    {.name = "MorphTargets", .place = 16, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Animations", .place = 20, .shape = {kiln::layout::Kind::map, kiln::layout::Kind::duration}},
    {.name = "Sockets", .place = 28, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::text}},
    {.name = "Bounds", .place = 36, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ModelBounds::layout_type},
    {.name = "SocketPlaces", .place = 40, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::ModelSocketPlace::layout_type},
    {.name = "NodeNames", .place = 48, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::text}},
    {.name = "NodeParents", .place = 56, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::int32}},
    {.name = "RestMatrices", .place = 64, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::vector3}},
    {.name = "RestMorphWeights", .place = 72, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::real}},
    {.name = "Parts", .place = 80, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::ModelPart::layout_type},
    {.name = "Meshes", .place = 88, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::ModelMesh::layout_type},
    {.name = "Skins", .place = 96, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::ModelSkin::layout_type},
    {.name = "Materials", .place = 104, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::ModelMaterial::layout_type},
    {.name = "Images", .place = 112, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::BakedTexture::layout_type},
    {.name = "Motion", .place = 120, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ModelMotion::layout_type},
};
constexpr std::uint32_t fallback_of_BakedModel[] = {
    124, 0, 0, 0, 0, 0, 0, 0, 0, 88, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 32, 28, 0, 0, 0, 0,
    0, 0, 20, 0, 0, 0, 0,
};
constinit const kiln::layout::Type BakedModel::layout_type{
    "BakedModel", 0xc1b01ff1, nullptr, members_of_BakedModel, fallback_of_BakedModel};

constexpr kiln::layout::Member members_of_ModelBounds[] = {
    {.name = "Min", .place = 4, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Max", .place = 16, .shape = {kiln::layout::Kind::vector3}},
};
constexpr std::uint32_t fallback_of_ModelBounds[] = {
    28, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ModelBounds::layout_type{
    "ModelBounds", 0x22e9d351, nullptr, members_of_ModelBounds, fallback_of_ModelBounds};

constexpr kiln::layout::Member members_of_ModelSocketPlace[] = {
    {.name = "Node", .place = 4, .shape = {kiln::layout::Kind::int32}, .min = -1.0},
    {.name = "Position", .place = 8, .shape = {kiln::layout::Kind::vector3}},
    {.name = "Rotation", .place = 20, .shape = {kiln::layout::Kind::vector4}},
};
constexpr std::uint32_t fallback_of_ModelSocketPlace[] = {
    36, 0, 0, 0, 0, 0, 0, 0, 0x3f800000,
};
constinit const kiln::layout::Type ModelSocketPlace::layout_type{
    "ModelSocketPlace", 0x67ad1fec, nullptr, members_of_ModelSocketPlace, fallback_of_ModelSocketPlace};

constexpr kiln::layout::Member members_of_ModelPart[] = {
    {.name = "Mesh", .place = 4, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Node", .place = 8, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Skin", .place = 12, .shape = {kiln::layout::Kind::int32}, .min = -1.0},
    {.name = "FirstMorphWeight", .place = 16, .shape = {kiln::layout::Kind::uint32}},
};
constexpr std::uint32_t fallback_of_ModelPart[] = {
    20, 0, 0, 0xffffffff, 0,
};
constinit const kiln::layout::Type ModelPart::layout_type{
    "ModelPart", 0x7aaad1ae, nullptr, members_of_ModelPart, fallback_of_ModelPart};

constexpr kiln::layout::Member members_of_ModelSkin[] = {
    {.name = "Joints", .place = 4, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::uint32}},
    {.name = "InverseBinds", .place = 12, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::vector3}},
};
constexpr std::uint32_t fallback_of_ModelSkin[] = {
    20, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ModelSkin::layout_type{
    "ModelSkin", 0x20fb5511, nullptr, members_of_ModelSkin, fallback_of_ModelSkin};

constexpr kiln::layout::Member members_of_ModelMesh[] = {
    {.name = "Material", .place = 4, .shape = {kiln::layout::Kind::uint32}},
    {.name = "VertexCount", .place = 8, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Vertices", .place = 12, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::VertexStream::layout_type},
    {.name = "PositionOffset", .place = 16, .shape = {kiln::layout::Kind::vector3}},
    {.name = "PositionScale", .place = 28, .shape = {kiln::layout::Kind::vector3}},
    {.name = "JointCount", .place = 40, .shape = {kiln::layout::Kind::uint32}},
    {.name = "IndexType", .place = 44, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_IndexType},
    {.name = "Indices", .place = 48, .shape = {kiln::layout::Kind::blob}},
    {.name = "Lods", .place = 56, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::MeshLod::layout_type},
    {.name = "MorphTargets", .place = 64, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::MorphTarget::layout_type},
    {.name = "Bounds", .place = 72, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::ModelBounds::layout_type},
};
constexpr std::uint32_t fallback_of_ModelMesh[] = {
    76, 0, 0, 64, 0, 0, 0, 0x3f800000, 0x3f800000, 0x3f800000, 0, 0,
    0, 0, 0, 0, 0, 0, 28, 24, 0, 0, 0, 0,
    0, 28, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ModelMesh::layout_type{
    "ModelMesh", 0x2e1031a3, nullptr, members_of_ModelMesh, fallback_of_ModelMesh};

constexpr kiln::layout::Member members_of_VertexStream[] = {
    {.name = "Bytes", .place = 4, .shape = {kiln::layout::Kind::blob}},
    {.name = "Stride", .place = 12, .shape = {kiln::layout::Kind::uint32}, .max = 256.0},
    {.name = "Attributes", .place = 16, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::VertexAttribute::layout_type},
};
constexpr std::uint32_t fallback_of_VertexStream[] = {
    24, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type VertexStream::layout_type{
    "VertexStream", 0xacb46fb7, nullptr, members_of_VertexStream, fallback_of_VertexStream};

constexpr kiln::layout::Member members_of_VertexAttribute[] = {
    {.name = "Semantic", .place = 4, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_VertexSemantic},
    {.name = "Format", .place = 8, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_VertexFormat},
    {.name = "Offset", .place = 12, .shape = {kiln::layout::Kind::uint32}, .max = 256.0},
};
constexpr std::uint32_t fallback_of_VertexAttribute[] = {
    16, 0, 0, 0,
};
constinit const kiln::layout::Type VertexAttribute::layout_type{
    "VertexAttribute", 0x2aa25b59, nullptr, members_of_VertexAttribute, fallback_of_VertexAttribute};

constexpr kiln::layout::Member members_of_VertexSemantic[] = {
    {.name = "Position", .place = 0},
    {.name = "Normal", .place = 1},
    {.name = "Tangent", .place = 2},
    {.name = "Uv0", .place = 3},
    {.name = "Uv1", .place = 4},
    {.name = "Color", .place = 5},
    {.name = "Joints", .place = 6},
    {.name = "Weights", .place = 7},
};
constinit const kiln::layout::Type layout_of_VertexSemantic{
    "VertexSemantic", 0xd949cb5b, nullptr, members_of_VertexSemantic, nullptr};

constexpr kiln::layout::Member members_of_VertexFormat[] = {
    {.name = "Float2", .place = 0},
    {.name = "Float3", .place = 1},
    {.name = "Snorm8x4", .place = 2},
    {.name = "Unorm16x4", .place = 3},
    {.name = "Uint8x4", .place = 4},
    {.name = "Uint16x4", .place = 5},
};
constinit const kiln::layout::Type layout_of_VertexFormat{
    "VertexFormat", 0x7420fbed, nullptr, members_of_VertexFormat, nullptr};

constexpr kiln::layout::Member members_of_IndexType[] = {
    {.name = "Uint16", .place = 0},
    {.name = "Uint32", .place = 1},
};
constinit const kiln::layout::Type layout_of_IndexType{
    "IndexType", 0xe889b766, nullptr, members_of_IndexType, nullptr};

constexpr kiln::layout::Member members_of_MeshLod[] = {
    {.name = "FirstIndex", .place = 4, .shape = {kiln::layout::Kind::uint32}},
    {.name = "IndexCount", .place = 8, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Error", .place = 12, .shape = {kiln::layout::Kind::real}, .min = 0.0},
};
constexpr std::uint32_t fallback_of_MeshLod[] = {
    16, 0, 0, 0,
};
constinit const kiln::layout::Type MeshLod::layout_type{
    "MeshLod", 0xa3b1f111, nullptr, members_of_MeshLod, fallback_of_MeshLod};

constexpr kiln::layout::Member members_of_MorphTarget[] = {
    {.name = "Name", .place = 4, .shape = {kiln::layout::Kind::text}},
    {.name = "Deltas", .place = 12, .shape = {kiln::layout::Kind::record}, .type = &kiln::content::VertexStream::layout_type},
};
constexpr std::uint32_t fallback_of_MorphTarget[] = {
    16, 0, 0, 4, 24, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type MorphTarget::layout_type{
    "MorphTarget", 0x829dd9c0, nullptr, members_of_MorphTarget, fallback_of_MorphTarget};

constexpr kiln::layout::Member members_of_ModelMaterial[] = {
    {.name = "Name", .place = 4, .shape = {kiln::layout::Kind::text}},
    {.name = "BaseColor", .place = 12, .shape = {kiln::layout::Kind::vector4}},
    {.name = "Metallic", .place = 28, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "Roughness", .place = 32, .shape = {kiln::layout::Kind::real}, .min = 0.0, .max = 1.0},
    {.name = "Emissive", .place = 36, .shape = {kiln::layout::Kind::vector3}, .min = 0.0},
    {.name = "AlphaMode", .place = 48, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ModelAlphaMode},
    {.name = "AlphaCutoff", .place = 52, .shape = {kiln::layout::Kind::real}, .min = 0.0},
    {.name = "DoubleSided", .place = 56, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Unlit", .place = 60, .shape = {kiln::layout::Kind::boolean}},
    {.name = "Textures", .place = 64, .shape = {kiln::layout::Kind::list, kiln::layout::Kind::record}, .type = &kiln::content::ModelTextureSlot::layout_type},
};
constexpr std::uint32_t fallback_of_ModelMaterial[] = {
    72, 0, 0, 0x3f800000, 0x3f800000, 0x3f800000, 0x3f800000, 0, 0x3f800000, 0, 0, 0,
    0, 0x3f000000, 0, 0, 0, 0,
};
constinit const kiln::layout::Type ModelMaterial::layout_type{
    "ModelMaterial", 0xe8e3e9b7, nullptr, members_of_ModelMaterial, fallback_of_ModelMaterial};

constexpr kiln::layout::Member members_of_ModelAlphaMode[] = {
    {.name = "Opaque", .place = 0},
    {.name = "Mask", .place = 1},
    {.name = "Blend", .place = 2},
};
constinit const kiln::layout::Type layout_of_ModelAlphaMode{
    "ModelAlphaMode", 0xf909e5dd, nullptr, members_of_ModelAlphaMode, nullptr};

constexpr kiln::layout::Member members_of_ModelTextureSlot[] = {
    {.name = "Role", .place = 4, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_ModelTextureRole},
    {.name = "Image", .place = 8, .shape = {kiln::layout::Kind::uint32}},
    {.name = "UvSet", .place = 12, .shape = {kiln::layout::Kind::uint32}, .max = 1.0},
    {.name = "WrapU", .place = 16, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_TextureWrap},
    {.name = "WrapV", .place = 20, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_TextureWrap},
    {.name = "Filter", .place = 24, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_TextureFilter},
    {.name = "Strength", .place = 28, .shape = {kiln::layout::Kind::real}},
    {.name = "UvScale", .place = 32, .shape = {kiln::layout::Kind::vector2}},
    {.name = "UvRotation", .place = 40, .shape = {kiln::layout::Kind::real}},
    {.name = "UvOffset", .place = 44, .shape = {kiln::layout::Kind::vector2}},
};
constexpr std::uint32_t fallback_of_ModelTextureSlot[] = {
    52, 0, 0, 0, 0, 0, 0, 0x3f800000, 0x3f800000, 0x3f800000, 0, 0,
    0,
};
constinit const kiln::layout::Type ModelTextureSlot::layout_type{
    "ModelTextureSlot", 0xa91a63b1, nullptr, members_of_ModelTextureSlot, fallback_of_ModelTextureSlot};

constexpr kiln::layout::Member members_of_ModelTextureRole[] = {
    {.name = "BaseColor", .place = 0},
    {.name = "MetallicRoughness", .place = 1},
    {.name = "Normal", .place = 2},
    {.name = "Occlusion", .place = 3},
    {.name = "Emissive", .place = 4},
};
constinit const kiln::layout::Type layout_of_ModelTextureRole{
    "ModelTextureRole", 0xa88da7b2, nullptr, members_of_ModelTextureRole, nullptr};

}  // namespace kiln::content
// NOLINTEND
