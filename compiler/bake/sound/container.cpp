#include "bake/sound/container.h"

#include <fmt/core.h>

#include <algorithm>

#include "bake/baker.h"

namespace kiln {
namespace {

constexpr std::string_view conversion_help = "convert it to WAV, Ogg Vorbis, FLAC or MP3";

constexpr ForeignFormat foreign_formats[] = {
    {8, "AIF", "AIFF"},      {4, "ftyp", "MPEG-4"}, {0, "\x30\x26\xb2\x75", "Windows Media"},
    {0, "MThd", "MIDI"},     {0, "caff", "CAF"},    {0, "\x1a\x45\xdf\xa3", "Matroska or WebM"},
    {0, "FSB", "FMOD bank"}, {0, "RF64", "RF64"},   {0, "RIFX", "big-endian WAV"},
    {0, "\xff\xf1", "AAC"},
};

void check_wav(const EncodedFile& file) {
  // A program that writes to a pipe cannot go back to fill in the size, and leaves a huge one.
  constexpr std::size_t least_placeholder = 0x7fff0000;
  for (std::size_t at = 12; at + 8 <= file.bytes.size();) {
    const std::size_t size = file.little_endian(at + 4, 4);
    const std::size_t present = file.bytes.size() - at - 8;
    if (file.has(at, "data")) {
      if (size > present && size < least_placeholder) {
        file.fail_as_damaged(
            fmt::format("it is cut short, with {} of its {} bytes of samples", present, size));
      }
      return;
    }
    at += 8 + size + size % 2;
  }
  file.fail_as_damaged("it ends before its samples begin");
}

void check_ogg(const EncodedFile& file) {
  constexpr std::size_t header_size = 27;
  constexpr std::uint32_t first_page_flag = 2;
  constexpr std::uint32_t last_page_flag = 4;
  std::size_t at = 0;
  std::uint32_t flags = 0;
  while (file.has(at, "OggS")) {
    flags = file.little_endian(at + 5, 1);
    if (at > 0 && (flags & first_page_flag) != 0) {
      throw BakeProblem{Code::unsupported_asset,
                        fmt::format("`{}` holds more than one Ogg stream", file.name),
                        "export it again as a single sound"};
    }
    const std::size_t segments = file.little_endian(at + header_size - 1, 1);
    const std::size_t table = at + header_size;
    at = table + segments;
    for (std::size_t segment = 0; segment < segments; ++segment) {
      at += file.little_endian(table + segment, 1);
    }
  }
  if (at > file.bytes.size() || (flags & last_page_flag) == 0) {
    file.fail_as_damaged("it is cut short before its last Ogg page");
  }
}

/// The size of the MPEG layer III frame at `at`, or 0 if none starts there.
std::size_t mp3_frame_size(const EncodedFile& file, std::size_t at) {
  constexpr std::uint32_t kilobits[2][16] = {
      {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0},
      {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0}};
  constexpr std::uint32_t rates[4][4] = {
      {11025, 12000, 8000}, {}, {22050, 24000, 16000}, {44100, 48000, 32000}};
  const std::uint32_t header = file.big_endian(at, 4);
  const std::uint32_t version = header >> 19 & 3;
  const bool is_mpeg1 = version == 3;
  const std::uint32_t rate = rates[version][header >> 10 & 3];
  const std::uint32_t bits = 1000 * kilobits[is_mpeg1 ? 1 : 0][header >> 12 & 15];
  if ((header & 0xffe60000) != 0xffe20000 || rate == 0 || bits == 0) {
    return 0;
  }
  return (is_mpeg1 ? 144 : 72) * bits / rate + (header >> 9 & 1);
}

/// Whether the first frame is an encoder's tag that counts the others. Its place varies.
bool has_frame_count(const EncodedFile& file, std::size_t first_frame) {
  constexpr std::size_t places[] = {13, 21, 36};
  return std::any_of(std::begin(places), std::end(places), [&](std::size_t place) {
    return file.has(first_frame + place, "Xing") || file.has(first_frame + place, "Info");
  });
}

void check_mp3(const EncodedFile& file, std::size_t at) {
  while (const std::size_t size = mp3_frame_size(file, at)) {
    at += size;
  }
  if (at > file.bytes.size()) {
    file.fail_as_damaged("it is cut short in the middle of an MP3 frame");
  }
}

/// Where the sound starts, after any ID3 tags and the zeros that pad them.
std::size_t skip_tags(const EncodedFile& file) {
  std::size_t at = 0;
  while (file.has(at, "ID3")) {
    std::size_t size = 0;
    for (std::size_t digit = 6; digit < 10; ++digit) {
      size = size * 128 + file.big_endian(at + digit, 1);
    }
    at += 10 + size;
    while (at < file.bytes.size() && file.bytes[at] == std::byte{0}) {
      ++at;
    }
  }
  return at;
}

}  // namespace

StatedLength check_sound_container(const EncodedFile& file) {
  const std::size_t start = skip_tags(file);
  if (file.has(0, "RIFF") && file.has(8, "WAVE")) {
    check_wav(file);
  } else if (file.has(0, "OggS")) {
    check_ogg(file);
  } else if (mp3_frame_size(file, start) != 0) {
    check_mp3(file, start);
    return has_frame_count(file, start) ? StatedLength::exact : StatedLength::guessed;
  } else if (!file.has(start, "fLaC")) {
    file.fail_as_foreign(foreign_formats, "a sound", conversion_help);
  }
  return StatedLength::exact;
}

}  // namespace kiln
