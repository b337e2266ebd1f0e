// Generated from schema/sounds.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN

#include "kiln/content/sounds.h"

namespace kiln::content {

constexpr kiln::layout::Member members_of_SoundCategory[] = {
    {.name = "UI", .place = 0},
    {.name = "Ambient", .place = 1},
    {.name = "Music", .place = 2},
    {.name = "Cutscene", .place = 3},
    {.name = "Dialogue", .place = 4},
    {.name = "Alert", .place = 5},
    {.name = "Movement", .place = 6},
    {.name = "Foley", .place = 7},
    {.name = "Doodad", .place = 8},
    {.name = "Combat", .place = 9},
    {.name = "Message", .place = 10},
    {.name = "Voice", .place = 11},
};
constinit const kiln::layout::Type layout_of_SoundCategory{
    "SoundCategory", 0x809943ee, nullptr, members_of_SoundCategory, nullptr};

constexpr kiln::layout::Member members_of_SoundCodec[] = {
    {.name = "Pcm16", .place = 0},
    {.name = "Vorbis", .place = 1},
    {.name = "Opus", .place = 2},
    {.name = "Flac", .place = 3},
    {.name = "Mp3", .place = 4},
};
constinit const kiln::layout::Type layout_of_SoundCodec{
    "SoundCodec", 0x694d9106, nullptr, members_of_SoundCodec, nullptr};

constexpr kiln::layout::Member members_of_SoundStorage[] = {
    {.name = "Auto", .place = 0},
    {.name = "Decoded", .place = 1},
    {.name = "Compressed", .place = 2},
};
constinit const kiln::layout::Type layout_of_SoundStorage{
    "SoundStorage", 0x1b5bf525, nullptr, members_of_SoundStorage, nullptr};

constexpr kiln::layout::Member members_of_BakedSound[] = {
    {.name = "Seconds", .place = 4, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "Channels", .place = 8, .shape = {kiln::layout::Kind::uint32}, .min = 1.0, .max = 8.0},
    {.name = "SampleRate", .place = 12, .shape = {kiln::layout::Kind::uint32}, .min = 1000.0, .max = 384000.0},
    {.name = "Frames", .place = 16, .shape = {kiln::layout::Kind::uint32}},
    {.name = "LoopStart", .place = 20, .shape = {kiln::layout::Kind::uint32}},
    {.name = "LoopEnd", .place = 24, .shape = {kiln::layout::Kind::uint32}},
    {.name = "Codec", .place = 28, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_SoundCodec},
    {.name = "Data", .place = 32, .shape = {kiln::layout::Kind::blob}},
};
constexpr std::uint32_t fallback_of_BakedSound[] = {
    40, 0, 1, 0xbb80, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type BakedSound::layout_type{
    "BakedSound", 0x0a5df94d, nullptr, members_of_BakedSound, fallback_of_BakedSound};

constexpr kiln::layout::Member members_of_GameDataSound[] = {
    {.name = "Asset", .place = 4, .shape = {kiln::layout::Kind::asset}, .required = true},
    {.name = "VolumeFactor", .place = 12, .shape = {kiln::layout::Kind::real}, .min = 0.0},
    {.name = "FadeTime", .place = 16, .shape = {kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "Category", .place = 20, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_SoundCategory},
    {.name = "Storage", .place = 24, .shape = {kiln::layout::Kind::enumeration}, .type = &kiln::content::layout_of_SoundStorage},
    {.name = "LoopStart", .place = 28, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "LoopEnd", .place = 32, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::duration}, .min = 0.0},
    {.name = "LoopStartFrame", .place = 36, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::uint32}},
    {.name = "LoopEndFrame", .place = 40, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::uint32}},
    {.name = "Baked", .place = 44, .shape = {kiln::layout::Kind::optional, kiln::layout::Kind::record}, .type = &kiln::content::BakedSound::layout_type, .required = true},
};
constexpr std::uint32_t fallback_of_GameDataSound[] = {
    48, 0, 0, 0x3f800000, 0, 7, 0, 0, 0, 0, 0, 0,
};
constinit const kiln::layout::Type GameDataSound::layout_type{
    "GameDataSound", 0xc18f1930, nullptr, members_of_GameDataSound, fallback_of_GameDataSound};

}  // namespace kiln::content
// NOLINTEND
