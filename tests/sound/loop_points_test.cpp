#include "sound/sound_files.h"

namespace kiln::test {
namespace {

using doctest::Contains;
using Sound = BakedAsset<content::GameDataSound>;

std::string loop_of(const std::string& file, const std::string& fields = "") {
  const Sound sound(file, fields);
  return std::to_string(sound.baked().loop_start()) + " to " +
         std::to_string(sound.baked().loop_end());
}

doctest::String problem_of(const std::string& file, const std::string& fields = "") {
  const Sandbox project("It: {Type: GameDataSound, Asset: it.bin, " + fields + "}");
  project.write("it.bin", file);
  return project.check().compact().c_str();
}

/// 4000 frames, with a `smpl` chunk after them.
std::string looped_wav(std::uint32_t first, std::uint32_t last, std::uint32_t kind = 0) {
  std::string file = encode(tone(4000), wav) + "smpl" + number(60) + std::string(28, 0) +
                     number(1) + std::string(8, 0) + number(kind) + number(first) + number(last) +
                     std::string(8, 0);
  return file.replace(4, 4, number(file.size() - 8));
}

void mend_ogg_checksums(std::string& file) {
  for (std::size_t page = 0; page < file.size();) {
    const std::size_t end = std::min(file.find("OggS", page + 4), file.size());
    std::uint32_t sum = 0;
    file.replace(page + 22, 4, number(0));
    for (std::size_t at = page; at < end; ++at) {
      sum ^= std::uint32_t{static_cast<std::uint8_t>(file[at])} << 24U;
      for (int bit = 0; bit < 8; ++bit) {
        sum = sum << 1U ^ (sum >> 31U) * 0x04c11db7U;
      }
    }
    file.replace(page + 22, 4, number(sum));
    page = end;
  }
}

/// 4000 frames at 8 kHz. libsndfile writes only its own comments, so these replace a long title.
std::string commented(int format, const std::vector<std::string>& comments) {
  const std::string title(120, 'x');
  std::string file = encode(tone(4000), format, 1, 8000, title);
  const std::size_t at = file.find(title) - std::strlen("TITLE=") - 4;
  std::string lines;
  for (const std::string& comment : comments) {
    lines += number(comment.size()) + comment;
  }
  const std::string filler = "A=" + std::string(title.size() + 4 - lines.size(), 'x');
  lines += number(filler.size()) + filler;
  file.replace(at, lines.size(), lines);
  char& count = file[std::min(at, file.find("ENCODER=") - 4) - 4];
  count = static_cast<char>(count + comments.size());
  if (format != flac) {
    mend_ogg_checksums(file);
  }
  return file;
}

TEST_CASE("with no marks, the whole sound repeats") {
  for (const int format : {wav, vorbis, opus, flac, mp3}) {
    CHECK(loop_of(encode(tone(4000), format)) == "0 to 4000");
  }
  CHECK(loop_of(looped_wav(0, 0)) == "0 to 4000");
}

TEST_CASE("a WAV file's loop includes its last frame") {
  CHECK(loop_of(looped_wav(100, 2999)) == "100 to 3000");
  CHECK(loop_of(looped_wav(100, 4000)) == "100 to 4000");
  CHECK(Sound(looped_wav(100, 200, 1)).warnings() == "suspicious-asset ");
}

TEST_CASE("comments give the loop of an Ogg or FLAC file") {
  for (const int format : {vorbis, flac}) {
    CAPTURE(format);
    CHECK(loop_of(commented(format, {"LOOPLENGTH=900", "LOOPSTART=100"})) == "100 to 1000");
    CHECK(loop_of(commented(format, {"loop_start=100", "LoopEnd= 900"})) == "100 to 900");
    CHECK(loop_of(commented(format, {"LOOPSTART=0:00.25"}), "Storage: Compressed") ==
          "2000 to 4000");
    CHECK(problem_of(commented(format, {"LOOPSTART=soon"})) == Contains("a LOOPSTART comment"));
  }
  CHECK(loop_of(commented(opus, {"LOOPSTART=600", "LOOPEND=12000"})) == "100 to 2000");
}

TEST_CASE("the definition's points replace the file's") {
  CHECK(loop_of(looped_wav(100, 2999), "LoopStart: 125ms") == "1000 to 3000");
  CHECK(loop_of(looped_wav(100, 2999), "LoopEndFrame: 101") == "100 to 101");
  CHECK(loop_of(looped_wav(9000, 9999), "LoopStartFrame: 7, LoopEnd: 0.5") == "7 to 4000");
}

TEST_CASE("a loop that is empty or outside the sound is refused") {
  const std::string plain = encode(tone(4000), wav);
  CHECK(problem_of(plain, "LoopEnd: 1s") ==
        Contains("ends at frame 8000 (1 s), after the sound's end at frame 4000 (0.5 s)"));
  CHECK(problem_of(plain, "LoopStartFrame: 4000") == Contains("not before its end"));
  CHECK(problem_of(plain, "LoopStart: 0, LoopStartFrame: 0") == Contains("both set"));
  CHECK(problem_of(looped_wav(0, 0xffffffff)) == Contains("ends at frame 4294967296"));
  CHECK(problem_of(looped_wav(300, 200)) == Contains("mend the file's loop"));
}

}  // namespace
}  // namespace kiln::test
