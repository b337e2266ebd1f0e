// Effects are made up from the schema itself, so a new field is tried as soon as it is declared.
#pragma once

#include <string>

namespace kiln::test {

inline constexpr int random_effect_count = 80;

/// Writes a project with the random effects `Fx0`, `Fx1` and so on, and with `Huge`, which has tens
/// of thousands of particles.
void write_random_project(const std::string& folder);

}  // namespace kiln::test
