// Checks the framing of sound files. libsndfile reads a file that was cut short as if it were
// just a shorter sound.
#pragma once

#include "bake/encoded_file.h"

namespace kiln {

/// How far the length that libsndfile reports on opening a file can be relied on.
enum class StatedLength { exact, guessed };

/// Throws a `BakeProblem` unless the file is a whole WAV, Ogg or MP3 file, or starts as FLAC does.
/// FLAC states its length, so decoding shows whether it is whole.
StatedLength check_sound_container(const EncodedFile& file);

}  // namespace kiln
