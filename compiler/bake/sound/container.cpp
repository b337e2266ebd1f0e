#include "bake/sound/container.h"

#include <fmt/core.h>
#include <ogg/ogg.h>

#include <algorithm>
#include <cstring>
#include <memory>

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

bool is_wav(const EncodedFile& file) {
  return file.has(0, "RIFF") && file.has(8, "WAVE");
}

/// As much as is there of the `size` bytes at `at`.
EncodedFile part_of(const EncodedFile& file, std::size_t at, std::size_t size = SIZE_MAX) {
  const std::span<const std::byte> rest = file.bytes.subspan(std::min(at, file.bytes.size()));
  return {rest.first(std::min(size, rest.size())), file.name};
}

void check_wav(const EncodedFile& file) {
  // A program that writes to a pipe cannot go back to fill in the size, and leaves a huge one.
  constexpr std::size_t least_placeholder = 0x7fff0000;
  const std::optional<EncodedFile> data = find_wav_chunk(file, "data");
  if (!data) {
    file.fail_as_damaged("it ends before its samples begin");
  }
  const std::size_t size = file.little_endian(data->bytes.data() - file.bytes.data() - 4, 4);
  if (size > data->bytes.size() && size < least_placeholder) {
    file.fail_as_damaged(fmt::format("it is cut short, with {} of its {} bytes of samples",
                                     data->bytes.size(), size));
  }
}

/// An Ogg stream's second packet, which holds its comments. It may span pages.
std::vector<std::byte> second_packet(const EncodedFile& file) {
  constexpr std::size_t page_header_size = 27;
  std::vector<std::byte> packet;
  int number = 0;
  for (std::size_t page = 0; file.has(page, "OggS");) {
    const std::size_t segments = file.little_endian(page + page_header_size - 1, 1);
    std::size_t at = page + page_header_size + segments;
    for (std::size_t segment = 0; segment < segments; ++segment) {
      const std::size_t size = file.little_endian(page + page_header_size + segment, 1);
      if (const std::span<const std::byte> bytes = part_of(file, at, size).bytes; number == 1) {
        packet.insert(packet.end(), bytes.begin(), bytes.end());
      }
      at += size;
      if (size < 255 && ++number == 2) {
        return packet;
      }
    }
    page = at;
  }
  return packet;
}

/// Vorbis, Opus and FLAC share this layout: the encoder's name, a count, and each comment.
std::vector<std::string> split_comments(const EncodedFile& block) {
  std::vector<std::string> lines;
  std::size_t at = std::size_t{4} + block.little_endian(0, 4);
  const std::size_t count = block.little_endian(at, 4);
  for (at += 4; lines.size() < count && at < block.bytes.size();) {
    const std::span<const std::byte> line =
        part_of(block, at + 4, block.little_endian(at, 4)).bytes;
    lines.emplace_back(reinterpret_cast<const char*>(line.data()), line.size());
    at += 4 + line.size();
  }
  return lines;
}

/// A decoder passes over a damaged or missing page, so each is checked here.
void check_ogg(const EncodedFile& file) {
  ogg_sync_state reader;
  ogg_sync_init(&reader);
  const std::unique_ptr<ogg_sync_state, int (*)(ogg_sync_state*)> cleanup(&reader, ogg_sync_clear);
  char* buffer = ogg_sync_buffer(&reader, std::ssize(file.bytes));
  if (buffer == nullptr) {
    file.fail_as_over_limit("is too large to read", "split it into several sounds");
  }
  std::memcpy(buffer, file.bytes.data(), file.bytes.size());
  ogg_sync_wrote(&reader, std::ssize(file.bytes));

  std::size_t at = 0;
  ogg_page page{};
  bool has_ended = false;
  for (long number = 0; !has_ended || file.has(at, "OggS"); ++number) {
    const long size = ogg_sync_pageseek(&reader, &page);
    if (size == 0) {
      file.fail_as_damaged("it is cut short before the end of its last Ogg page");
    }
    if (size > 0 && number > 0 && ogg_page_bos(&page) != 0) {
      throw BakeProblem{Code::unsupported_asset,
                        fmt::format("`{}` holds more than one Ogg stream", file.name),
                        "export it again as a single sound"};
    }
    if (size < 0 || ogg_page_pageno(&page) != number) {
      file.fail_as_damaged(fmt::format("the Ogg page at byte {} is corrupt or missing", at));
    }
    has_ended = has_ended || ogg_page_eos(&page) != 0;
    at += size;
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

/// How many MP3 frames follow the first, by the encoder's tag in it; 0 without a tag.
std::uint32_t tagged_frame_count(const EncodedFile& file, std::size_t first_frame) {
  for (const std::size_t at : {first_frame + 13, first_frame + 21, first_frame + 36}) {
    if ((file.has(at, "Xing") || file.has(at, "Info")) && (file.big_endian(at + 4, 4) & 1) != 0) {
      return file.big_endian(at + 8, 4);
    }
  }
  return 0;
}

/// Where the sound starts, after any ID3 tags and the zeros that pad them.
std::size_t skip_tags(const EncodedFile& file, std::size_t at = 0) {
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

std::int64_t check_mp3(const EncodedFile& file, std::size_t start) {
  std::int64_t count = 0;
  std::size_t at = start;
  while (const std::size_t size = mp3_frame_size(file, at)) {
    at += size;
    ++count;
  }
  if (at > file.bytes.size() || count <= tagged_frame_count(file, start)) {
    file.fail_as_damaged("it is cut short before the end of its last MP3 frame");
  }
  // A decoder stops where the first of several joined files ends.
  const std::int64_t tagged = tagged_frame_count(file, start);
  const std::size_t next = skip_tags(file, at + (file.has(at, "TAG") ? 128 : 0));
  if (tagged > 0 && (count > tagged + 2 || mp3_frame_size(file, next) != 0)) {
    file.fail_as_damaged("it has more MP3 frames than its tag says, as files joined end to end do");
  }
  // A decoder drops the tag, and the encoder's delay and padding.
  constexpr std::int64_t most_dropped = 5 * 1152;
  const bool is_mpeg1 = (file.big_endian(start, 4) >> 19 & 3) == 3;
  return count * (is_mpeg1 ? 1152 : 576) - most_dropped;
}

}  // namespace

std::optional<std::int64_t> check_sound_container(const EncodedFile& file) {
  const std::size_t start = skip_tags(file);
  if (is_wav(file)) {
    check_wav(file);
  } else if (file.has(0, "OggS")) {
    check_ogg(file);
  } else if (mp3_frame_size(file, start) != 0) {
    return check_mp3(file, start);
  } else if (!file.has(start, "fLaC")) {
    file.fail_as_foreign(foreign_formats, "a sound", conversion_help);
  }
  return std::nullopt;
}

std::optional<EncodedFile> find_wav_chunk(const EncodedFile& file, std::string_view name) {
  for (std::size_t at = 12; is_wav(file) && at + 8 <= file.bytes.size();) {
    const std::size_t size = file.little_endian(at + 4, 4);
    if (file.has(at, name)) {
      return part_of(file, at + 8, size);
    }
    // A chunk of odd size is padded with a zero, which some programs forget.
    at += 8 + size;
    at += size % 2 == 1 && file.little_endian(at, 1) < 'A' ? 1 : 0;
  }
  return std::nullopt;
}

SoundComments read_comments(const EncodedFile& file) {
  if (file.has(0, "OggS")) {
    const std::vector<std::byte> bytes = second_packet(file);
    const EncodedFile packet{bytes, file.name};
    const bool is_opus = packet.has(0, "OpusTags");
    return {split_comments(part_of(packet, is_opus ? 8 : 7)), is_opus};
  }
  constexpr std::uint32_t comment_block = 4;
  constexpr std::uint32_t last_block = 0x80;
  const std::size_t start = skip_tags(file);
  std::uint32_t kind = file.has(start, "fLaC") ? 0 : last_block;
  for (std::size_t at = start + 4; kind < last_block && at < file.bytes.size();) {
    kind = file.big_endian(at, 1);
    const std::size_t size = file.big_endian(at + 1, 3);
    if (kind % last_block == comment_block) {
      return {split_comments(part_of(file, at + 4, size))};
    }
    at += 4 + size;
  }
  return {};
}

}  // namespace kiln
