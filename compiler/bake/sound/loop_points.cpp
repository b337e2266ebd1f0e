#include "bake/sound/loop_points.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "bake/sound/container.h"

namespace kiln {
namespace {

constexpr std::string_view mark_help =
    "mend the file's loop, or set `LoopStart` and `LoopEnd` in its place";

/// Frames that are not yet checked, and so may be of any size.
struct Marks {
  std::optional<double> start;
  std::optional<double> end;
};

Marks sampler_marks(const EncodedFile& chunk, std::uint32_t frames, BakeContext& context) {
  constexpr std::size_t first_loop = 36;
  constexpr std::size_t loop_size = 24;
  const std::uint32_t count = chunk.little_endian(28, 4);
  if (count == 0) {
    return {};
  }
  if (chunk.bytes.size() < first_loop + loop_size) {
    chunk.fail_as_damaged("its `smpl` chunk ends before its loop");
  }
  const double first = chunk.little_endian(first_loop + 8, 4);
  const double last = chunk.little_endian(first_loop + 12, 4);
  if (first == 0 && last == 0) {
    return {};  // How some editors say that there is none.
  }
  if (count > 1 || chunk.little_endian(first_loop + 4, 4) != 0) {
    context.report(
        {Code::suspicious_asset,
         fmt::format("`{}` has several loops, or one that is not forward; only the first "
                     "is played, and forward",
                     chunk.name),
         std::string(mark_help)});
  }
  // The last frame is included, though some editors give the one after the sound's end.
  return {first, last == frames ? last : last + 1};
}

/// A count of frames, or a time such as `1:02.5`.
std::optional<double> parse_mark(std::string_view text, double frames_per_count, double rate) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  const double unit = text.find_first_of(":.") == text.npos ? frames_per_count : rate;
  double total = 0;
  for (const char *at = text.data(), *end = at + text.size();; ++at) {
    double number = 0;
    const auto [next, error] = std::from_chars(at, end, number, std::chars_format::fixed);
    if (error != std::errc() || !std::isfinite(number) || number < 0 ||
        (next != end && *next != ':')) {
      return std::nullopt;
    }
    total = total * 60 + number;
    if (at = next; at == end) {
      return std::round(total * unit);
    }
  }
}

/// A comment's name in capitals, with `LOOP_START` and `LOOP-START` as `LOOPSTART`.
std::string plain_name(std::string_view name) {
  std::string plain;
  for (const char letter : name) {
    if (letter != '_' && letter != '-') {
      plain += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
  }
  return plain;
}

Marks comment_marks(const EncodedFile& file, std::uint32_t rate) {
  const SoundComments comments = read_comments(file);
  // Opus counts at 48 kHz, whatever rate it is decoded at.
  const double frames_per_count = comments.is_opus ? rate / 48000.0 : 1;
  Marks marks;
  std::optional<double> length;
  for (const std::string_view comment : comments.lines) {
    const std::size_t equals = comment.find('=');
    const std::string name = plain_name(comment.substr(0, equals));
    std::optional<double>* mark = name == "LOOPSTART"    ? &marks.start
                                  : name == "LOOPEND"    ? &marks.end
                                  : name == "LOOPLENGTH" ? &length
                                                         : nullptr;
    if (mark == nullptr) {
      continue;
    }
    *mark = parse_mark(comment.substr(equals + 1), frames_per_count, rate);
    if (!*mark) {
      throw BakeProblem{Code::invalid_asset,
                        fmt::format("`{}` has a {} comment that is neither a count of frames nor a "
                                    "time",
                                    file.name, name),
                        std::string(mark_help)};
    }
  }
  // Editors write a length or an end of 0 for a loop that runs to the sound's end.
  if (length > 0) {
    marks.end = marks.start.value_or(0) + length.value_or(0);
  } else if (marks.end == 0) {
    marks.end.reset();
  }
  return marks;
}

/// A point that `field` gives in seconds, or `field` and "Frame" in frames.
std::optional<double> written_point(std::optional<float> seconds,
                                    std::optional<std::uint32_t> frame, const DecodedSound& sound,
                                    const std::string& field) {
  if (seconds && frame) {
    throw BakeProblem{Code::out_of_range,
                      fmt::format("`{}` and `{}Frame` are both set", field, field),
                      "keep one of them",
                      {field}};
  }
  if (!seconds) {
    return frame;
  }
  // The sound's length, rounded up to a millisecond, means its end.
  const double point = std::round(double{*seconds} * sound.sample_rate);
  const bool is_end = point > sound.frames && point <= sound.frames + sound.sample_rate / 1000.0;
  return is_end ? sound.frames : point;
}

}  // namespace

LoopPoints find_loop_points(content::GameDataSound definition, const EncodedFile& file,
                            const DecodedSound& sound, BakeContext& context) {
  const Marks written{
      written_point(definition.loop_start(), definition.loop_start_frame(), sound, "LoopStart"),
      written_point(definition.loop_end(), definition.loop_end_frame(), sound, "LoopEnd")};
  Marks own;
  if (!written.start || !written.end) {
    const std::optional<EncodedFile> chunk = find_wav_chunk(file, "smpl");
    own = chunk ? sampler_marks(*chunk, sound.frames, context)
                : comment_marks(file, sound.sample_rate);
  }
  const double start = written.start.value_or(own.start.value_or(0));
  const double end = written.end.value_or(own.end.value_or(sound.frames));
  if (start < end && end <= sound.frames) {
    return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(end)};
  }

  const auto describe = [&](double frame) {
    return fmt::format("frame {:.0f} ({:g} s)", frame, frame / sound.sample_rate);
  };
  const bool ends_late = end > sound.frames;
  BakeProblem problem{
      Code::out_of_range,
      fmt::format("the loop of `{}` ", file.name) +
          (ends_late ? fmt::format("ends at {}, after the sound's end at {}", describe(end),
                                   describe(sound.frames))
                     : fmt::format("starts at {}, which is not before its end at {}",
                                   describe(start), describe(end)))};
  if (written.start && !ends_late) {
    problem.place = {definition.loop_start() ? "LoopStart" : "LoopStartFrame"};
  } else if (written.end) {
    problem.place = {definition.loop_end() ? "LoopEnd" : "LoopEndFrame"};
  } else {
    problem.code = Code::invalid_asset;
    problem.help = mark_help;
  }
  throw problem;
}

}  // namespace kiln
