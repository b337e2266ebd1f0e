// The models and sounds of `samples/arena`, each as the bytes of its GLB or WAV file.
#pragma once

#include <string>

namespace kiln::sample {

/// With the clips `Idle`, `Run`, `Swing`, `Cast`, `Cheer` and `Fall`.
std::string make_knight();
/// With two morph targets, and the clips `Rise`, `Hop` and `Burst`.
std::string make_slime();
std::string make_crown();

/// A paved circle of radius 7 m, in a wood.
std::string make_courtyard();
std::string make_brazier();
std::string make_chest();
/// Its origin is the hinge.
std::string make_chest_lid();
std::string make_coin();

std::string make_whoosh();
std::string make_splat();
std::string make_zap();
std::string make_chime();
/// Four bars for a harp, which loop.
std::string make_theme();

}  // namespace kiln::sample
