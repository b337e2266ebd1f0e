#include "preview/survey.h"

#include <cmath>

#include "pack/hash.h"
#include "preview/lanes.h"

namespace kiln::preview {
namespace {

constexpr int step_rate = World::steps_per_second;
constexpr int surveyed_steps = 10 * step_rate;
constexpr int endless_steps = 3 * step_rate;

int steps_in(double seconds) {
  return static_cast<int>(seconds * step_rate + 1e-6);
}

/// Changes whenever the picture would.
std::uint64_t look_of(const Frame& frame) {
  std::uint64_t hash = 0;
  const auto add_all = [&](auto items) { hash = hash_bytes(std::as_bytes(items), hash); };
  const auto add = [&](const auto&... items) { (add_all(std::span(&items, 1)), ...); };
  for (const MeshDraw& mesh : frame.meshes) {
    add(mesh.model.hash, mesh.material.hash, mesh.transform, mesh.color);
    add_all(mesh.joints);
    add_all(mesh.morph_weights);
  }
  for (const TextDraw& text : frame.texts) {
    add(text.transform, text.color);
    add_all(text.glyphs);
  }
  add_all(frame.particles.instances);
  add_all(frame.particles.strips.vertices);
  return hash;
}

/// Roughly how much the particles and strips catch the eye.
double fullness_of(const ParticleDrawList& particles) {
  const auto weight = [](std::uint32_t color, float size) {
    return std::sqrt(within(std::abs(size), 0, 1e9F)) * static_cast<float>(color >> 24U);
  };
  double sum = 0;
  for (const ParticleInstance& particle : particles.instances) {
    sum += weight(particle.color, particle.size);
  }
  for (const StripVertex& vertex : particles.strips.vertices) {
    sum += weight(vertex.color, vertex.width) / 8;
  }
  return sum;
}

}  // namespace

int Survey::span() const {
  if (!is_endless) {
    return last_change;
  }
  const int wanted = first_shown + (has_effects || clip_steps == 0 ? endless_steps : 1);
  return clip_steps == 0 ? wanted : (wanted + clip_steps - 1) / clip_steps * clip_steps;
}

Survey survey_of(Performance& performance, double from) {
  Survey survey;
  const int end = steps_in(from) + surveyed_steps;
  std::uint64_t look = 0;
  double most = 0;
  int peak = 0;
  // Much is over within its first second, so that is watched more closely.
  for (int step = 0; step <= end; step += step < step_rate ? 1 : 3) {
    performance.advance_to(step);
    const Frame frame = performance.frame();
    const double fullness = fullness_of(frame.particles);
    if (!survey.is_visible && (fullness > 0 || !frame.meshes.empty() || !frame.texts.empty())) {
      survey.is_visible = true;
      survey.first_shown = step;
    }
    survey.has_meshes |= !frame.meshes.empty();
    survey.has_effects |= fullness > 0;
    // A later moment must be clearly better, so that a steady effect is caught early.
    if (fullness > most * 1.05) {
      most = fullness;
      peak = step;
    }
    // A burst is fullest when it is born, but is worth seeing once it has spread.
    if (fullness > most * 0.8 && step <= peak + step_rate / 3) {
      survey.fullest = step;
    }
    if (const std::uint64_t before = std::exchange(look, look_of(frame)); look != before) {
      survey.last_change = step;
    }
    if (survey.sound.empty() && !frame.voices.empty()) {
      survey.sound = frame.voices.front().sound.name;
    }
    if (step == 1) {
      const float seconds = within(performance.clip_length(), 0, PreviewRequest::max_time);
      survey.clip_steps = steps_in(seconds + 0.5 / step_rate);
      survey.note = performance.note();
    }
  }
  // A clip that is asked for shows from the first step on, which is no change worth showing.
  survey.last_change = survey.last_change > 1 || survey.has_effects ? survey.last_change : 0;
  survey.is_endless = survey.last_change > end - step_rate / 2;
  return survey;
}

std::vector<int> moments_of(const PreviewRequest& request, const Survey& survey) {
  std::vector<int> steps;
  const int span = request.duration ? steps_in(*request.duration) : survey.span();
  const auto count = static_cast<int>(request.frame_count);
  if (!request.times.empty()) {
    std::ranges::transform(request.times, std::back_inserter(steps), steps_in);
  } else if (request.interval) {
    // From the first step, so that a cycle's end is not shown twice when the pictures loop.
    for (int step = 1; steps.empty() || step <= span;
         step = 1 + steps_in(static_cast<double>(steps.size()) * *request.interval)) {
      steps.push_back(step);
    }
  } else if (count == 1) {
    steps = {survey.has_effects && !request.duration ? survey.fullest : std::max(span / 2, 1)};
  } else {
    // What ends by itself shows nothing at its end, and often most just after its start.
    const int early = survey.is_endless || request.duration ? 0 : 1;
    for (int index = 1; index <= count; ++index) {
      steps.push_back(std::max(1, (span * (2 * index - early) + count) / (2 * count)));
    }
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
  }
  return steps;
}

}  // namespace kiln::preview
