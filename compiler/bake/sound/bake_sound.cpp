// Bakes a `GameDataSound`: PCM for what must start at once, the file itself for what is streamed.
#include <fmt/core.h>

#include <limits>

#include "bake/baker.h"
#include "bake/sound/decode_sound.h"
#include "bake/sound/loop_points.h"
#include "pack/generated/sounds_draft.h"
#include "pack/media_checks.h"

namespace kiln {
namespace {

double longest_decoded_seconds(content::SoundStorage storage) {
  switch (storage) {
    case content::SoundStorage::decoded:
      return std::numeric_limits<double>::infinity();
    case content::SoundStorage::compressed:
      return 0;
    default:
      return 5;
  }
}

void bake_definition(const std::byte* bytes, BakeContext& context, RecordWriter& out) {
  const content::GameDataSound definition(bytes);
  const EncodedFile file{context.read(definition.asset()), definition.asset()};
  DecodedSound sound = decode_sound(file, longest_decoded_seconds(definition.storage()));
  const bool is_pcm = sound.codec == content::SoundCodec::pcm16;

  if (sound.peak > 1 && !sound.is_lossy) {
    context.report({Code::suspicious_asset,
                    fmt::format("`{}` peaks at {:.3g} times full scale, and is clipped", file.name,
                                sound.peak),
                    "lower its level, and raise `VolumeFactor` instead"});
  }
  if (constexpr float least_percentage = 20; definition.volume_factor() >= least_percentage) {
    context.report(
        {Code::suspicious_value,
         fmt::format("`VolumeFactor` multiplies the amplitude by {}", definition.volume_factor()),
         "it is no percentage: 1 leaves the sound as it is",
         {"VolumeFactor"}});
  }
  if (is_pcm && definition.storage() == content::SoundStorage::compressed) {
    context.report({Code::no_effect,
                    fmt::format("`{}` is a WAV file, so it is stored as PCM", file.name),
                    "convert it to Ogg Vorbis, FLAC or MP3 to keep it compressed",
                    {"Storage"}});
  }

  const LoopPoints loop = find_loop_points(definition, file, sound, context);
  draft::BakedSound baked;
  baked.seconds = sound_seconds(sound.frames, sound.sample_rate);
  baked.channels = sound.channels;
  baked.sample_rate = sound.sample_rate;
  baked.frames = sound.frames;
  baked.loop_start = loop.start;
  baked.loop_end = loop.end;
  baked.codec = sound.codec;
  baked.data = context.add_blob(is_pcm ? std::move(sound.samples)
                                       : std::vector(file.bytes.begin(), file.bytes.end()));
  write_draft(out, baked);
}

}  // namespace

const Baker& sound_baker() {
  static constexpr Baker baker{.type = &content::GameDataSound::layout_type,
                               .version = 3,
                               .reads_files = true,
                               .bake = bake_definition};
  return baker;
}

}  // namespace kiln
