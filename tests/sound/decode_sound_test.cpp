#include "bake/sound/decode_sound.h"

#include "sound/sound_files.h"

namespace kiln::test {
namespace {

using doctest::Contains;

DecodedSound decode(const std::string& file) {
  return decode_sound(as_file(file), 100);
}

doctest::String refusal(const std::string& file) {
  return refusal_of([&] { decode(file); }).c_str();
}

TEST_CASE("each encoding decodes to the sound that was saved") {
  const std::pair<int, double> tolerances[] = {{SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 1 / 128.0},
                                               {wav, 1 / 32768.0},
                                               {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 1 / 32768.0},
                                               {SF_FORMAT_WAV | SF_FORMAT_PCM_32, 1 / 32768.0},
                                               {float_wav, 1 / 32768.0},
                                               {SF_FORMAT_WAV | SF_FORMAT_PCM_24, 1 / 32768.0},
                                               {SF_FORMAT_WAV | SF_FORMAT_DOUBLE, 1 / 32768.0},
                                               {SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, 0.02},
                                               {SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM, 0.02},
                                               {flac, 1 / 32768.0},
                                               {vorbis, 0.02},
                                               {opus, 0.02},
                                               {mp3, 0.02}};
  const std::vector<float> samples = tone(5000, 2);
  for (const auto& format : tolerances) {
    CAPTURE(format.first);
    const DecodedSound sound = decode(encode(samples, format.first, 2, 48000));
    CHECK(sound.channels == 2);
    CHECK(sound.sample_rate == 48000);
    CHECK(pcm_error(sound.samples, samples) < format.second);
  }
}

TEST_CASE("16-bit samples pass through unchanged") {
  std::string file = encode(tone(3), wav);
  const std::int16_t extremes[] = {-32768, 32767, -1};
  std::memcpy(&file[file.size() - sizeof extremes], extremes, sizeof extremes);
  CHECK(std::memcmp(decode(file).samples.data(), extremes, sizeof extremes) == 0);
}

TEST_CASE("an Ogg file's surround channels arrive in WAV's order") {
  // The last of Ogg's three is the right channel, which is WAV's second.
  std::vector<float> expected = tone(4000, 3);
  expected.erase(expected.begin());
  CHECK(pcm_error(decode(encode(tone(4000, 3), vorbis, 3)).samples, expected) < 0.02);
}

TEST_CASE("a truncated sound is refused wherever it is cut") {
  for (const int format :
       {wav, float_wav, SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM, vorbis, opus, flac, mp3}) {
    const std::string file = encode(tone(4500), format);
    for (std::size_t missing = 1; missing <= file.size(); missing += 1 + missing / 16) {
      CAPTURE(format);
      CAPTURE(missing);
      CHECK(refusal(file.substr(0, file.size() - missing)) == Contains("`it` is "));
    }
  }
}

TEST_CASE("a flipped bit in a compressed sound is noticed") {
  for (const int format : {vorbis, flac}) {
    const std::string file = encode(tone(200000), format);
    for (const std::size_t at : {file.size() / 2, file.size() * 3 / 4, file.size() - 5}) {
      std::string damaged = file;
      damaged[at] ^= 4;
      CAPTURE(format);
      CAPTURE(at);
      CHECK(refusal(damaged) == Contains("is damaged"));
    }
  }
}

TEST_CASE("an MP3 of varying bit rate with no tag is refused, not shortened") {
  std::vector<float> samples(200000);
  for (std::size_t index = 0; index < 20000; ++index) {
    samples[index] = static_cast<float>(index * index % 1009) / 2018;
  }
  const std::string tagged = encode(samples, mp3, 1, 48000);
  const std::string file = tagged.substr(tagged.find("\xff\xfb", 4));
  CHECK(refusal(file) == Contains("no length tag"));
}

TEST_CASE("MP3 files joined end to end are refused, not cut to the first") {
  const std::string file = encode(std::vector<float>(20000, 0.1F), mp3, 1, 48000);
  CHECK(refusal(file + file) == Contains("joined"));
}

TEST_CASE("a WAV file that was written to a pipe is read to its end") {
  std::string file = encode(tone(100), wav);
  file.replace(4, 4, "\xff\xff\xff\xff").replace(40, 4, "\xff\xff\xff\xff");
  CHECK(decode(file).frames == 100);
}

TEST_CASE("an ADPCM sound ends where its `fact` chunk says, not with its last block's padding") {
  for (const int format : {SF_FORMAT_IMA_ADPCM, SF_FORMAT_MS_ADPCM}) {
    std::string file = encode(tone(1234), SF_FORMAT_WAV | format);
    file.replace(file.find("fact") + 8, 4, number(1234));
    CHECK(decode(file).frames == 1234);
    CHECK(decode(file).samples.size() == 2468);
  }
}

TEST_CASE("a header with absurd numbers is refused") {
  const auto with = [](std::string file, std::size_t at, const std::string& bytes) {
    return refusal(file.replace(at, bytes.size(), bytes));
  };
  const std::string file = encode(tone(100), wav);
  CHECK(with(file, 16, number(0xfffffff0)) == Contains("ends before its samples"));
  CHECK(with(file, 22, "\xff\x7f") == Contains("is damaged"));
  CHECK(with(file, 22, std::string(2, 0)) == Contains("is damaged"));
  CHECK(with(file, 24, number(2'000'000'000)) == Contains("2000000000 Hz"));
  CHECK(with(file, 40, number(2'000'000'000)) == Contains("200 of its 2000000000 bytes"));
  // FLAC's count of frames.
  CHECK(with(encode(tone(100), flac), 22, number(0xffffffff)) == Contains("samples allowed"));
}

TEST_CASE("what cannot be played is refused with its cause") {
  const std::string ogg = encode(tone(100), vorbis);
  CHECK(refusal(ogg + ogg) == "`it` holds more than one Ogg stream");
  CHECK(refusal(encode({}, wav)) == "`it` is damaged: it has no samples");
  CHECK(refusal(encode({0, NAN}, float_wav)) == Contains("not a finite number"));
  CHECK(refusal(encode(tone(9, 9), wav, 9)) == Contains("has 9 channels"));
  CHECK(refusal(encode(tone(9), wav, 1, 10)) == Contains("10 Hz"));
  CHECK(refusal(encode(tone(9), SF_FORMAT_AIFF | SF_FORMAT_PCM_16)) == Contains("AIFF"));
  CHECK(refusal("Hello") == "`it` is not a sound");
}

}  // namespace
}  // namespace kiln::test
