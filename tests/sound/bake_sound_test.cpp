#include <algorithm>

#include "pack/generated/sounds_draft.h"
#include "sound/sound_files.h"

namespace kiln::test {
namespace {

using content::SoundCodec;
using Sound = BakedAsset<content::GameDataSound>;

std::span<const std::byte> data_of(const Sound& sound) {
  return sound.catalog.blob(sound.baked().data());
}

TEST_CASE("a sound dumps its length, channels and rate") {
  const Json dump = Sound(encode(tone(17640, 2), wav, 2, 44100), "FadeTime: 500ms").project.dump();
  CHECK(dump["It"]["Baked"].compact() == R"({"Seconds":0.4,"Channels":2,"SampleRate":44100})");
  CHECK(dump["It"]["FadeTime"].number() == 0.5);
}

TEST_CASE("five seconds are stored as PCM") {
  const std::vector<float> samples = tone(40000);
  const Sound sound(encode(samples, vorbis));
  CHECK(sound.baked().codec() == SoundCodec::pcm16);
  CHECK(pcm_error(data_of(sound), samples) < 0.02);
}

TEST_CASE("a longer sound keeps its file's bytes, and names their codec") {
  const std::pair<int, SoundCodec> codecs[] = {{vorbis, SoundCodec::vorbis},
                                               {opus, SoundCodec::opus},
                                               {flac, SoundCodec::flac},
                                               {mp3, SoundCodec::mp3}};
  for (const auto& codec : codecs) {
    const std::string file = encode(tone(40001), codec.first);
    const Sound sound(file);
    CHECK(sound.baked().codec() == codec.second);
    CHECK(sound.baked().frames() == 40001);
    CHECK(std::ranges::equal(data_of(sound), as_file(file).bytes));
  }
}

TEST_CASE("one Ogg file bakes to the same bytes every time") {
  const std::string file = encode(tone(8000), vorbis);
  for (const std::string storage : {"Storage: Decoded", "Storage: Compressed"}) {
    CHECK(std::ranges::equal(data_of(Sound(file, storage)), data_of(Sound(file, storage))));
  }
}

TEST_CASE("Storage overrides the length") {
  CHECK(Sound(encode(tone(50000), flac), "Storage: Decoded").baked().codec() == SoundCodec::pcm16);
  CHECK(Sound(encode(tone(50), flac), "Storage: Compressed").baked().codec() == SoundCodec::flac);
  CHECK(Sound(encode(tone(50), wav), "Storage: Compressed").warnings() == "no-effect ");
}

TEST_CASE("samples beyond full scale are clipped with a warning") {
  const Sound sound(encode({2, -2}, float_wav));
  CHECK(pcm_error(data_of(sound), {1, -1}) < 1 / 32768.0);
  CHECK(sound.warnings() == "suspicious-asset ");
}

TEST_CASE("a record that disagrees with its samples is refused") {
  const Sound sound(encode(tone(4000), wav));
  const auto passes = [&](void (*edit)(draft::GameDataSound&)) {
    draft::GameDataSound record;
    record.baked = {.seconds = 0.5,
                    .sample_rate = 8000,
                    .frames = 4000,
                    .loop_end = 4000,
                    .data = sound.baked().data()};
    edit(record);
    RecordWriter out(system_allocator());
    write_draft(out, record);
    return bool(check_sound({.bytes = out.bytes().data()}, sound.catalog));
  };
  CHECK(passes([](auto&) {}));
  CHECK_FALSE(passes([](auto& record) { record.baked->channels = 2; }));
  CHECK_FALSE(passes([](auto& record) { record.baked->seconds = 9; }));
  CHECK_FALSE(passes([](auto& record) { record.baked->data = {}; }));
  CHECK_FALSE(passes([](auto& record) { record.baked->loop_start = 4000; }));
  CHECK_FALSE(passes([](auto& record) { record.baked->loop_end = 4001; }));
  CHECK_FALSE(passes([](auto& record) { record.baked.reset(); }));
}

}  // namespace
}  // namespace kiln::test
