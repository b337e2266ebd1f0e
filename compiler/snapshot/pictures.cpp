#include "snapshot/pictures.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "kiln/world.h"
#include "math/vector.h"
#include "pack/hash.h"
#include "snapshot/playing.h"

namespace kiln {
namespace {

/// The first `count` numbers among the words of a fact, or none if it has fewer that are sane.
std::vector<float> numbers_in(std::string_view text, std::size_t count) {
  std::vector<float> numbers;
  while (numbers.size() < count) {
    const std::size_t start = text.find_first_of("-0123456789");
    if (start == std::string_view::npos) {
      return {};
    }
    float number = 0;
    const auto [end, error] = std::from_chars(&text[start], text.data() + text.size(), number);
    if (error != std::errc() || !(std::abs(number) < 1e9F)) {
      return {};
    }
    numbers.push_back(number);
    text.remove_prefix(end - text.data());
  }
  return numbers;
}

/// What cannot be played has no picture, and the snapshot says why already.
std::optional<Preview> draw_if_possible(const PackSet& packs, const PreviewRequest& request) {
  try {
    return render_preview(packs, request);
  } catch (const ContentError&) {
    return std::nullopt;
  }
}

Pixel difference_pixel(const Pixel& before, int distance) {
  if (distance == 0) {
    const auto grey = static_cast<std::uint8_t>((before[0] + 2 * before[1] + before[2]) / 10);
    return {grey, grey, grey, 255};
  }
  // The least difference must be plain to see.
  const auto bright = static_cast<std::uint8_t>(std::min(150 + 3 * distance, 255));
  return {bright, static_cast<std::uint8_t>(std::max(distance - 35, 0)), bright, 255};
}

}  // namespace

std::optional<Image> add_picture(const PackSet& packs, const SimulationSettings& play,
                                 const SnapshotPlan& plan, Snapshot& snapshot) {
  PreviewRequest request{.play = play, .size = {plan.picture_width, plan.picture_width * 3 / 4}};
  if (plan.picture_time) {
    request.times = {*plan.picture_time};
  }
  std::optional<Preview> preview = draw_if_possible(packs, request);
  if (!preview || !preview->is_visible) {
    return std::nullopt;
  }
  PreviewPicture& picture = preview->pictures.front();
  std::vector<Fact> facts{{"pixels", describe_pixels(picture.image)}};
  if (!preview->is_still) {
    facts.push_back({"time", spell_time(picture.time)});
  }
  if (preview->camera) {
    const auto [eye, target, field_of_view] = *preview->camera;
    facts.push_back({"camera", fmt::format("[{}, {}, {}] to [{}, {}, {}]", eye.x, eye.y, eye.z,
                                           target.x, target.y, target.z)});
  }
  snapshot.add(titles::picture, std::move(facts));
  return std::move(picture.image);
}

std::optional<Image> draw_as_recorded(const PackSet& packs, const SimulationSettings& play,
                                      const Snapshot& recorded) {
  const std::vector<float> size = numbers_in(recorded.find(titles::picture, "pixels"), 2);
  const auto is_side = [](float side) { return side >= 16 && side <= PreviewRequest::max_side; };
  if (size.empty() || !std::ranges::all_of(size, is_side)) {
    return std::nullopt;
  }
  PreviewRequest request{
      .play = play,
      .size = {static_cast<std::uint32_t>(size[0]), static_cast<std::uint32_t>(size[1])}};
  for (const double time : numbers_in(recorded.find(titles::picture, "time"), 1)) {
    const double step = std::round(time * World::steps_per_second);
    request.times = {std::clamp(step / World::steps_per_second, 0.0, PreviewRequest::max_time)};
  }
  if (const std::vector<float> at = numbers_in(recorded.find(titles::picture, "camera"), 6);
      !at.empty()) {
    request.camera = {{at[0], at[1], at[2]}, {at[3], at[4], at[5]}};
    if (request.camera->eye == request.camera->target) {
      return std::nullopt;
    }
  }
  std::optional<Preview> preview = draw_if_possible(packs, request);
  return preview ? std::optional(std::move(preview->pictures.front().image)) : std::nullopt;
}

std::string describe_pixels(const Image& image) {
  return fmt::format("{} x {}, hash {}", image.width, image.height,
                     spell_hash(hash_bytes(std::as_bytes(std::span(image.pixels)))));
}

ImageDifference compare_images(const Image& before, const Image& after) {
  ImageDifference difference{
      {std::max(before.width, after.width), std::max(before.height, after.height)}};
  for (std::uint32_t y = 0; y < difference.image.height; ++y) {
    for (std::uint32_t x = 0; x < difference.image.width; ++x) {
      const bool both_have =
          x < std::min(before.width, after.width) && y < std::min(before.height, after.height);
      int distance = both_have ? 0 : 255;
      for (std::size_t channel = 0; both_have && channel < 4; ++channel) {
        distance = std::max(distance, std::abs(before.at(x, y)[channel] - after.at(x, y)[channel]));
      }
      difference.pixels += distance > 0 ? 1 : 0;
      difference.image.pixels.push_back(
          difference_pixel(both_have ? before.at(x, y) : Pixel(), distance));
    }
  }
  return difference;
}

}  // namespace kiln
