// Checks the framing of sound files, and finds their marks. libsndfile reads a file that was cut
// short as if it were just a shorter sound.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bake/encoded_file.h"

namespace kiln {

/// Throws a `BakeProblem` unless the file is a whole WAV, Ogg or MP3 file, or starts as FLAC does.
/// FLAC states its length, so decoding shows whether it is whole.
/// For an MP3, whose length libsndfile may only guess, returns the fewest samples that each channel
/// must decode to.
std::optional<std::int64_t> check_sound_container(const EncodedFile& file);

/// As much as is there of a WAV file's first chunk of that name. Nothing for another kind of file.
std::optional<EncodedFile> find_wav_chunk(const EncodedFile& file, std::string_view name);

struct SoundComments {
  std::vector<std::string> lines;  ///< Each reads `NAME=value`.
  bool is_opus = false;
};

/// The comments of an Ogg or FLAC file that has passed the check; none for another kind.
SoundComments read_comments(const EncodedFile& file);

}  // namespace kiln
