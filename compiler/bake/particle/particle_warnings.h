// What is allowed in an effect, but is probably not what was meant.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bake/baker.h"
#include "kiln/content/particles.h"
#include "particles/problem.h"
#include "particles/program.h"

namespace kiln {

/// A place in one system of an effect, or its `Systems` as a whole, as `BakeProblem::place`.
std::vector<std::string> path_in_effect(std::optional<std::string_view> system,
                                        const particles::Place& place);

/// Warns of settings that can do nothing. `program` is that of `effect`.
void warn_of_idle_settings(content::GameDataParticle effect, const particles::Program& program,
                           BakeContext& context);

/// Warns of each curve of an effect that has a key outside the times that are read.
void warn_of_stray_keys(const std::byte* effect, BakeContext& context);

}  // namespace kiln
