#include "preview/markers.h"

#include <fmt/core.h>

#include "diagnostics/suggestion.h"
#include "math/vector.h"

namespace kiln::preview {
namespace {

constexpr Light axis_inks[] = {Light{1, 0.08F, 0.06F, 1}, Light{0.1F, 0.9F, 0.1F, 1},
                               Light{0.1F, 0.3F, 1, 1}};
constexpr Light label_ink{1, 0.85F, 0.3F, 1};

struct Marker {
  std::string_view name;
  Matrix place;
  bool is_written;
};

struct Label {
  int left, top, right, bottom;

  bool overlaps(const Label& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
};

/// With round ends, so that one of no length is a dot.
void draw_stroke(Image& image, Vector2 from, Vector2 to, float radius, Light ink) {
  const Vector3 start{from.x, from.y, 0};
  const Vector3 along = Vector3{to.x, to.y, 0} - start;
  const auto pixel = [](float place, std::uint32_t size) {
    return static_cast<int>(within(place, 0, static_cast<float>(size)));
  };
  const Vector3 least = min(start, start + along) - Vector3{radius + 1, radius + 1, 0};
  const Vector3 most = max(start, start + along) + Vector3{radius + 1, radius + 1, 0};
  for (int y = pixel(least.y, image.height); y <= pixel(most.y, image.height); ++y) {
    for (int x = pixel(least.x, image.width); x <= pixel(most.x, image.width); ++x) {
      const Vector3 offset = Vector3{x + 0.5F, y + 0.5F, 0} - start;
      const float share = saturated(dot(offset, along) / std::max(dot(along, along), 1e-6F));
      paint(image, x, y, ink, radius + 0.5F - length(offset - along * share));
    }
  }
}

std::vector<Marker> markers_of(Performance& performance, std::span<const std::string> names) {
  std::vector<Marker> markers;
  for (const auto& [actor, model] : performance.models()) {
    for (const std::string_view name : model.baked()->sockets()) {
      const Result<Matrix> place = performance.world().actors().socket_transform(actor, name);
      if (place && (names.empty() || std::ranges::find(names, name) != names.end())) {
        markers.push_back({name, *place, model.sockets().find(name).has_value()});
      }
    }
  }
  std::ranges::stable_partition(markers, &Marker::is_written);
  return markers;
}

void write_label(std::string_view name, Vector2 at, Lettering& lettering,
                 std::vector<Label>& written, Image& image) {
  const auto width = static_cast<int>(lettering.label_size(name).width);
  const auto height = static_cast<int>(lettering.label_size(name).height);
  const auto x = static_cast<int>(at.x);
  const int top = static_cast<int>(at.y) - height / 2;
  for (const int left : {x + 6, x - 6 - width}) {
    const Label label{left, top, left + width, top + height};
    if (left >= 0 && label.right <= static_cast<int>(image.width) &&
        std::ranges::none_of(written, std::bind_front(&Label::overlaps, label))) {
      lettering.write_label(image, left, top, name, label_ink);
      written.push_back(label);
      return;
    }
  }
}

}  // namespace

void require_sockets(Performance& performance, std::span<const std::string> names) {
  std::vector<std::string_view> known;
  for (const Marker& marker : markers_of(performance, {})) {
    known.push_back(marker.name);
  }
  for (const std::string& name : names) {
    if (std::ranges::find(known, name) == known.end()) {
      const std::optional<Suggestion> meant = nearest(name, known);
      throw ContentError(fmt::format("no model that is shown has a socket {}{}", quote(name),
                                     meant ? "; did you mean " + quote(meant->name) + "?" : ""),
                         Code::unknown_socket);
    }
  }
}

void mark_sockets(Performance& performance, std::span<const std::string> names,
                  const Camera& camera, Lettering& lettering, Image& image) {
  const float axis_length = half_height_of(camera.viewpoint().field_of_view) / 14;
  std::vector<std::pair<std::string_view, Vector2>> shown;
  for (const auto& [name, place, is_written] : markers_of(performance, names)) {
    const Vector3 clip = camera.to_clip(place.origin);
    if (!(clip.z > std::max({camera.nearest(), std::abs(clip.x), std::abs(clip.y)}))) {
      continue;
    }
    const Vector2 at = shown.emplace_back(name, camera.to_picture(clip)).second;
    const std::array axes{place.x, place.y, place.z};
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      const Vector3 tip = place.origin + normalized(axes[axis]) * (axis_length * clip.z);
      draw_stroke(image, at, camera.to_picture(camera.to_clip(tip)), 0.75F, axis_inks[axis]);
    }
    draw_stroke(image, at, at, 2.5F, label_ink);
  }
  std::vector<Label> written;
  for (const auto& [name, at] : shown) {
    write_label(name, at, lettering, written, image);
  }
}

}  // namespace kiln::preview
