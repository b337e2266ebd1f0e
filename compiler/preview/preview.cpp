#include "preview/preview.h"

#include <fmt/format.h>

#include "bake/texture/formats.h"
#include "diagnostics/amounts.h"
#include "kiln/content/particles.h"
#include "math/float_mode.h"
#include "math/vector.h"
#include "preview/cards.h"
#include "preview/framing.h"
#include "preview/markers.h"
#include "preview/survey.h"

namespace kiln {
namespace preview {
namespace {

constexpr Color dark_background{0.086F, 0.094F, 0.122F, 1};
constexpr Color pale_background{0.80F, 0.82F, 0.85F, 1};
/// For an effect that emits only as it moves.
constexpr Vector3 trial_velocity{3, 0, 0};
constexpr double seconds_a_turn = 4;
constexpr std::size_t framed_moments = 24;

/// One picture to take.
struct Shot {
  int step = 0;
  std::optional<float> turn;  ///< Degrees that the camera has gone round the subject.
};

std::string joined_notes(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : first + ", " + second;
}

void require_within_limits(std::size_t pictures, Extent size) {
  if (pictures > PreviewRequest::max_frames ||
      std::uint64_t{size.width} * size.height * pictures > PreviewRequest::max_pixels) {
    throw UsageError(fmt::format(
        "{} pictures of {} by {} are too many: a preview has at most {}, with {} million pixels in "
        "all",
        pictures, size.width, size.height, PreviewRequest::max_frames,
        PreviewRequest::max_pixels / 1'000'000));
  }
}

/// All the work for one request.
class Session {
 public:
  Session(const PackSet& packs, PreviewRequest request, Jobs& jobs)
      : packs_(packs),
        request_(std::move(request)),
        jobs_(jobs),
        library_(open_world(packs)),
        assets_(library_.content()),
        canvas_(jobs) {}

  Preview run() {
    const Definition definition = find(request_.play.id);
    if (!can_perform(definition)) {
      if (!request_.clip.empty() || !request_.host.empty()) {
        throw UsageError(fmt::format("{} does not apply to {}, which is a `{}`",
                                     request_.clip.empty() ? "--on" : "--clip",
                                     quote(definition.id.name), definition.type->name));
      }
      return show_card(definition);
    }
    Survey found = survey();
    if (!found.is_visible && !found.sound.empty()) {
      Preview sound = show_card(find(found.sound));
      sound.note = joined_notes("sound " + found.sound, sound.note);
      return sound;
    }
    if (!found.is_visible && request_.play.velocity == Vector3{}) {
      request_.play.velocity = trial_velocity;
      found = survey();
      if (found.is_visible) {
        found.note = joined_notes(found.note, fmt::format("moving at {} m/s", trial_velocity.x));
      } else {
        request_.play.velocity = {};
      }
    }
    if (!found.is_visible) {
      return show_nothing(definition,
                          found.note.empty() ? "it draws nothing by itself" : found.note);
    }
    return show_scene(definition, found);
  }

 private:
  Definition find(Id id) {
    const Result<Definition> definition = library_.content().prepare(id);
    require(definition.status());
    return *definition;
  }

  Survey survey() {
    Performance performance(packs_, request_, jobs_);
    require_sockets(performance, request_.socket_names);
    const double last =
        request_.times.empty() ? request_.duration.value_or(0) : request_.times.back();
    return survey_of(performance, std::max(last - 9, request_.play.stop_at.value_or(0)));
  }

  Card card() const {
    return {request_.lone_size.value_or(request_.size),
            light_of(request_.background.value_or(dark_background))};
  }

  /// The same picture for each time that was asked for.
  Preview flat(const Image& image, std::string note) const {
    Preview result{.is_still = true, .note = std::move(note)};
    for (const double time : request_.times.empty() ? std::vector{0.0} : request_.times) {
      result.pictures.push_back({time, image});
    }
    return result;
  }

  Preview show_nothing(const Definition& definition, const std::string& reason) const {
    const std::string lines[] = {std::string(definition.id.name), definition.type->name, reason};
    Preview result = flat(message_card(card(), lines), reason);
    result.is_visible = false;
    return result;
  }

  Preview show_card(const Definition& definition) {
    if (const auto texture = definition.as<content::GameDataTexture>();
        texture && texture->baked()) {
      const content::BakedTexture baked = *texture->baked();
      return flat(texture_card(card(), *texture, assets_),
                  fmt::format("{} by {}, {}", baked.width(), baked.height(),
                              traits_of(baked.format()).name));
    }
    if (definition.is<content::GameDataMaterial>()) {
      return flat(material_card(card(), assets_.surface(definition.id), canvas_), "");
    }
    if (const auto font = definition.as<content::GameDataFont>(); font && font->baked()) {
      return flat(font_card(card(), *font, assets_),
                  counted(font->baked()->glyphs().size(), "glyph"));
    }
    if (const auto sound = definition.as<content::GameDataSound>(); sound && sound->baked()) {
      const content::BakedSound baked = *sound->baked();
      return flat(sound_card(card(), baked, assets_),
                  fmt::format("{:.2f} s, {}, {} Hz", baked.seconds(),
                              counted(baked.channels(), "channel"), baked.sample_rate()));
    }
    return show_nothing(definition, "it is data, with nothing to draw");
  }

  std::vector<Shot> plan_shots(const Survey& found) const {
    std::vector<Shot> shots;
    if (found.last_change > 0 || !request_.times.empty()) {
      for (const int step : moments_of(request_, found)) {
        shots.push_back({step});
      }
      return shots;
    }
    const double turn_seconds = request_.duration.value_or(seconds_a_turn);
    const long count =
        request_.interval ? std::lround(turn_seconds / *request_.interval) : request_.frame_count;
    if (!request_.turns_stills || !found.has_meshes || request_.camera || count < 2) {
      return {{1}};
    }
    for (long index = 0; index < count; ++index) {
      shots.push_back({1, 360.0F * static_cast<float>(index) / static_cast<float>(count)});
    }
    return shots;
  }

  Framing frame_subject(std::span<const Shot> shots, Quaternion rotation) {
    Framing framing(rotation, request_);
    Performance performance(packs_, request_, jobs_);
    const std::size_t count = shots.front().turn ? 1 : std::min(shots.size(), framed_moments);
    for (std::size_t index = 0; index < count; ++index) {
      performance.advance_to(
          shots[index * (shots.size() - 1) / std::max<std::size_t>(count - 1, 1)].step);
      framing.add(performance.frame(), assets_);
    }
    return framing;
  }

  Preview show_scene(const Definition& definition, const Survey& found) {
    const std::vector<Shot> shots = plan_shots(found);
    if (shots.size() == 1) {
      request_.size = card().size;
    }
    require_within_limits(shots.size(), request_.size);
    const bool is_text = definition.is<content::GameDataActorText>();
    const float yaw = request_.yaw.value_or(is_text ? 0 : 30);
    const float pitch = request_.pitch.value_or(is_text ? 10 : 18);
    const Framing framing = frame_subject(shots, orbit_rotation(yaw, pitch));
    Preview result{.is_still = found.last_change == 0, .note = found.note};
    result.camera = request_.camera      ? *request_.camera
                    : shots.front().turn ? framing.orbiting_camera()
                                         : framing.camera();
    if (request_.look_at) {
      result.camera->eye = result.camera->eye + (*request_.look_at - result.camera->target);
      result.camera->target = *request_.look_at;
    }
    Scenery scenery{light_of(
        request_.background.value_or(framing.is_all_dark() ? pale_background : dark_background))};
    if (request_.grid) {
      scenery.ground = ground_for(*result.camera, request_.size);
      result.grid_step = scenery.ground->step;
    }
    Performance performance(packs_, request_, jobs_);
    Lettering lettering(std::clamp(static_cast<int>(request_.size.height) / 40, 10, 24));
    for (const Shot& shot : shots) {
      const Camera camera(shot.turn ? turned(*result.camera, *shot.turn) : *result.camera,
                          request_.size);
      performance.advance_to(shot.step);
      Image image =
          paint_frame(performance.frame(camera.viewpoint()), camera, scenery, assets_, canvas_);
      if (request_.sockets || !request_.socket_names.empty()) {
        mark_sockets(performance, request_.socket_names, camera, lettering, image);
      }
      result.pictures.push_back(
          {static_cast<double>(shot.step) / World::steps_per_second, std::move(image), shot.turn});
    }
    return result;
  }

  const PackSet& packs_;
  PreviewRequest request_;
  Jobs& jobs_;
  World library_;  ///< Never plays; it outlasts the performances, so `assets_` can borrow from it.
  Assets assets_;
  Canvas canvas_;
};

}  // namespace
}  // namespace preview

Preview render_preview(const PackSet& packs, const PreviewRequest& request) {
  if (request.duration && request.interval) {
    preview::require_within_limits(std::lround(*request.duration / *request.interval),
                                   request.size);
  }
  const FloatMode mode;
  Result<ThreadPool> threads = ThreadPool::create(request.play.threads);
  require(threads.status());
  return preview::Session(packs, request, *threads).run();
}

}  // namespace kiln
