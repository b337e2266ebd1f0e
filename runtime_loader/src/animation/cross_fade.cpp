#include "animation/cross_fade.h"

#include <algorithm>

namespace kiln::animation {

void CrossFade::lead(std::size_t half, Take take, const Cursor& cursor, float seconds) {
  Cursor& own = voice_of(take).cursor;
  changed_ |= own.clip != cursor.clip || own.time() != cursor.time();
  own = cursor;
  if (leads_[half].take != take) {
    leads_[half] = {take, seconds};
    fade(half, 0);
  }
}

void CrossFade::hold(std::size_t half) {
  voice_of(leads_[half].take).cursor.rate = 0;
}

void CrossFade::finish() {
  for (std::size_t half = 0; half < half_count; ++half) {
    if (leads_[half].seconds_left > 0) {
      fade(half, leads_[half].seconds_left);
    }
  }
}

void CrossFade::advance(double seconds) {
  for (Voice& voice : voices()) {
    const double before = voice.cursor.position;
    voice.cursor.advance(seconds);
    changed_ |= voice.cursor.position != before;
  }
  for (std::size_t half = 0; half < half_count; ++half) {
    if (leads_[half].seconds_left > 0 && seconds > 0) {
      fade(half, seconds);
    }
  }
}

void CrossFade::rebind(const Rig& from, const Rig& to) {
  for (Voice& voice : voices()) {
    if (std::optional<std::uint32_t>& clip = voice.cursor.clip; clip) {
      clip = to.find_clip(from.model().animations()[*clip].key);
      changed_ = true;
    }
  }
}

float CrossFade::weight(Take take, std::size_t half) const {
  const auto found = std::ranges::find(voices_.data(), voices_.data() + count_, take, &Voice::take);
  return found == voices_.data() + count_ ? 0 : found->weights[half];
}

bool CrossFade::is_still() const {
  return !changed_ && leads_[upper_half].seconds_left == 0 &&
         leads_[lower_half].seconds_left == 0 &&
         std::ranges::all_of(voices(), [](const Voice& voice) {
           return voice.cursor.rate == 0 || voice.cursor.position >= voice.cursor.length;
         });
}

void CrossFade::mix(const Rig& rig, const Catalog& catalog, ConstPose upper, Pose pose,
                    Pose spare) const {
  // Each voice is blended in by its share of the weight so far, which gives the weighted mean.
  float upper_sum = 0;
  float lower_sum = 0;
  for (const Voice& voice : voices()) {
    const float above = voice.weights[upper_half];
    const float below = upper.empty() ? above : voice.weights[lower_half];
    if (above == 0 && below == 0) {
      continue;
    }
    const bool first = upper_sum == 0 && lower_sum == 0;
    if (voice.cursor.clip) {
      rig.sample(rig.clip(*voice.cursor.clip, catalog), voice.cursor.time(), first ? pose : spare);
    } else {
      rig.rest(first ? pose : spare);
    }
    upper_sum += above;
    lower_sum += below;
    if (!first) {
      blend(rig.shape(), pose, spare, above > 0 ? above / upper_sum : 0, upper,
            below > 0 ? below / lower_sum : 0);
    }
  }
}

CrossFade::Voice& CrossFade::voice_of(Take take) {
  for (Voice& voice : voices()) {
    if (voice.take == take) {
      return voice;
    }
  }
  if (count_ == max_voices) {
    drop_faintest();
  }
  return voices_[count_++] = {take, {}, {}};
}

bool CrossFade::leads(const Voice& voice) const {
  return voice.take == leads_[upper_half].take || voice.take == leads_[lower_half].take;
}

void CrossFade::fade(std::size_t half, double seconds) {
  double& left = leads_[half].seconds_left;
  const bool ends = has_reached(seconds, left);
  const float kept = ends ? 0 : static_cast<float>(1 - seconds / left);
  left = ends ? 0 : left - seconds;
  for (Voice& voice : voices()) {
    float& share = voice.weights[half];
    share = voice.take == leads_[half].take ? 1 - (1 - share) * kept : share * kept;
  }
  const auto gone = std::ranges::remove_if(voices(), [&](const Voice& voice) {
    return voice.weights[upper_half] == 0 && voice.weights[lower_half] == 0 && !leads(voice);
  });
  count_ -= gone.size();
  changed_ = true;
}

void CrossFade::drop_faintest() {
  const std::span<Voice> all = voices();
  const auto faintest = std::ranges::min_element(all, {}, [&](const Voice& voice) {
    return leads(voice) ? 3 : voice.weights[upper_half] + voice.weights[lower_half];
  });
  for (std::size_t half = 0; half < half_count; ++half) {
    std::ranges::find(all, leads_[half].take, &Voice::take)->weights[half] +=
        faintest->weights[half];
  }
  std::shift_left(faintest, all.end(), 1);
  --count_;
}

}  // namespace kiln::animation
