// Checks the framing of sound files. libsndfile reads a file that was cut short as if it were
// just a shorter sound.
#pragma once

#include <cstdint>
#include <optional>

#include "bake/encoded_file.h"

namespace kiln {

/// Throws a `BakeProblem` unless the file is a whole WAV, Ogg or MP3 file, or starts as FLAC does.
/// FLAC states its length, so decoding shows whether it is whole.
/// For an MP3, whose length libsndfile may only guess, returns the fewest samples that each channel
/// must decode to.
std::optional<std::int64_t> check_sound_container(const EncodedFile& file);

}  // namespace kiln
