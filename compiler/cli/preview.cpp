#include "preview/preview.h"

#include <algorithm>

#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "cli/play_flags.h"
#include "cli/values.h"
#include "diagnostics/render.h"
#include "math/vector.h"
#include "preview/gif.h"
#include "preview/lettering.h"
#include "preview/png.h"
#include "preview/sheet.h"
#include "source/path.h"

namespace kiln {
namespace {

class PreviewCommand final : public Command {
 public:
  About about() const override {
    return {"preview", "Draw a definition as a contact sheet, a picture or a GIF",
            "kiln preview . Hero -o hero.png --clip Attack"};
  }

  void declare(Arguments& arguments) override {
    arguments.add("PATH_ID", &words_, "A project or packs, and then the id to draw",
                  {.required = true});
    arguments.add("-o,--output", &output_, "The .png or .gif file to write",
                  {.value_name = "FILE", .required = true});
    arguments.add("--time", &times_,
                  "The moment of a single picture; several make a sheet. For a GIF, its length",
                  {"S[,S...]"});
    arguments.add("--duration", &duration_, "How much to show (default: all of its life)", {"S"});
    arguments.add("--frames", &frames_, "The pictures on a sheet (default: 12)", {"N"});
    arguments.add("--columns", &columns_, "The pictures in each row of a sheet", {"N"});
    arguments.add("--fps", &rate_, "A GIF's pictures a second (default: 30)", {"N"});
    arguments.add("--size", &size_, "Of each picture, in pixels", {"WxH"});
    arguments.add("--yaw", &yaw_, "The camera's angle from +Z towards +X (default: 30)", {"DEG"});
    arguments.add("--pitch", &pitch_, "Its angle above the horizon (default: 18)", {"DEG"});
    arguments.add("--zoom", &zoom_, "Brings it this many times nearer", {"N"});
    arguments.add("--camera", &eye_, "Puts it exactly here", {"X,Y,Z"});
    arguments.add("--look-at", &target_, "The point in the middle of the picture", {"X,Y,Z"});
    arguments.add("--fov", &field_of_view_, "From bottom to top (default: 35)", {"DEG"});
    arguments.add("--background", &background_, "A colour, such as white, #203040 or transparent",
                  {"COLOR"});
    arguments.add("--no-grid", &hides_grid_, "Leave out the ground and its shadows");
    arguments.add("--sockets", &request_.sockets, "Mark and name the sockets of each model");
    arguments.add("--socket", &request_.socket_names, "Mark only this socket", {"NAME"});
    arguments.add("--clip", &request_.clip, "The clip for its models to play", {"NAME"});
    arguments.add("--on", &request_.host, "Play an actor or an animation on this model or unit",
                  {"ID"});
    play_.declare(arguments);
  }

  ExitStatus run(Invocation& invocation) override {
    request_.play = play_.read(words_, "preview", invocation);
    const std::string extension = lower_case(extension_of(output_));
    is_gif_ = extension == ".gif";
    if (!is_gif_ && extension != ".png") {
      throw UsageError(
          fmt::format("-o must name a .png or a .gif file, but is {}", quote(output_)));
    }
    read_times();
    read_look();
    read_camera();
    const std::unique_ptr<PackSet> packs =
        open_content({words_.begin(), words_.end() - 1}, invocation);
    if (!packs) {
      return ExitStatus::wrong_content;
    }
    const PackedDefinition subject = packs->read(request_.play.id);
    play_.read_source(subject, *packs, request_.play);
    if (!request_.host.empty()) {
      packs->read(request_.host);  // It suggests an id for one that is misspelt.
    }
    const Preview preview = render_preview(*packs, request_);
    const Extent size = save(preview);
    invocation.out = invocation.wants_json() ? to_json(preview, size) : to_text(preview, size);
    if (!preview::Lettering::is_available()) {
      invocation.err += "warning: there are no labels, since DejaVuSans.ttf is not installed\n";
    }
    return ExitStatus::fine;
  }

 private:
  static void refuse_both(bool has_both, std::string_view first, std::string_view second) {
    if (has_both) {
      throw UsageError(fmt::format("{} does not go with {}", first, second));
    }
  }

  void read_times() {
    using Limits = PreviewRequest;
    refuse_both(times_ && duration_, "--time", "--duration");
    refuse_both(times_ && frames_, "--time", "--frames");
    refuse_both(is_gif_ && (frames_ || columns_), frames_ ? "--frames" : "--columns", "a GIF");
    refuse_both(!is_gif_ && rate_, "--fps", "a PNG");
    if (is_gif_ && times_) {
      request_.duration = time_argument("--time", *times_, 0, Limits::max_time);
    } else if (duration_) {
      request_.duration = time_argument("--duration", *duration_, 0, Limits::max_time);
    } else if (times_) {
      for (std::size_t from = 0; from <= times_->size();) {
        const std::size_t comma = std::min(times_->find(',', from), times_->size());
        request_.times.push_back(
            time_argument("--time", times_->substr(from, comma - from), 0, Limits::max_time));
        from = comma + 1;
      }
      std::ranges::sort(request_.times);
    }
    if (is_gif_) {
      request_.interval = 1 / number_argument("--fps", rate_.value_or("30"), 1, 50);
    }
    request_.frame_count = static_cast<std::uint32_t>(
        whole_argument("--frames", frames_.value_or("12"), 1, Limits::max_frames));
    column_count_ = static_cast<std::uint32_t>(
        columns_ ? whole_argument("--columns", *columns_, 1, Limits::max_frames) : 0);
    request_.turns_stills = true;
  }

  void read_look() {
    if (size_) {
      request_.size = extent_argument("--size", *size_, PreviewRequest::max_side);
    } else if (is_gif_) {
      request_.size = {480, 360};
    } else if (request_.times.size() < 2) {
      request_.lone_size = {800, 600};
    }
    if (background_) {
      request_.background = color_argument("--background", *background_);
      refuse_both(is_gif_ && request_.background->a < 1, "a clear --background", "a GIF");
    }
    request_.grid = !hides_grid_;
  }

  void read_camera() {
    request_.field_of_view = static_cast<float>(number_argument("--fov", field_of_view_, 1, 150));
    request_.zoom = static_cast<float>(number_argument("--zoom", zoom_.value_or("1"), 0.01, 100));
    if (yaw_) {
      request_.yaw = static_cast<float>(number_argument("--yaw", *yaw_, -360, 360));
    }
    if (pitch_) {
      request_.pitch = static_cast<float>(number_argument("--pitch", *pitch_, -90, 90));
    }
    if (target_) {
      request_.look_at = vector_argument("--look-at", *target_);
    }
    if (eye_) {
      refuse_both(yaw_ || pitch_ || zoom_,
                  yaw_     ? "--yaw"
                  : pitch_ ? "--pitch"
                           : "--zoom",
                  "--camera");
      request_.camera = {vector_argument("--camera", *eye_),
                         std::exchange(request_.look_at, {}).value_or(request_.play.position),
                         request_.field_of_view};
      if (length(request_.camera->eye - request_.camera->target) < 1e-6F) {
        throw UsageError("--camera must not be at the point that it looks at; give --look-at");
      }
    }
  }

  Extent save(const Preview& preview) const {
    const Image& first = preview.pictures.front().image;
    if (is_gif_ || preview.pictures.size() == 1) {
      system::write_file(
          output_, is_gif_ ? encode_gif(preview.pictures, *request_.interval) : encode_png(first));
      return {first.width, first.height};
    }
    const Image sheet = contact_sheet(preview, request_.play.id, column_count_);
    system::write_file(output_, encode_png(sheet));
    return {sheet.width, sheet.height};
  }

  std::string to_text(const Preview& preview, Extent size) const {
    std::string text = fmt::format("{}: {} by {}", output_, size.width, size.height);
    if (!preview.is_still && preview.pictures.size() == 1) {
      text += fmt::format(", at {:.2f} s", preview.pictures.front().time);
    } else if (preview.pictures.size() > 1) {
      text += ", " + counted(preview.pictures.size(), "picture");
      text += preview.is_still ? "" : fmt::format(" up to {:.2f} s", preview.pictures.back().time);
    }
    const std::string caption = caption_of(preview);
    return printable(text + (caption.empty() ? "" : "; " + caption)) + "\n";
  }

  std::string to_json(const Preview& preview, Extent size) const {
    JsonWriter json;
    json.begin_object().key("file").text(output_);
    json.key("width").number(size.width).key("height").number(size.height);
    json.key("visible").boolean(preview.is_visible).key("still").boolean(preview.is_still);
    json.key("note").text(preview.note).key("grid").number(preview.grid_step);
    json.key("times").begin_array(JsonWriter::Flow::line);
    for (const PreviewPicture& picture : preview.pictures) {
      json.number(picture.time);
    }
    json.end().key("camera");
    if (preview.camera) {
      const auto [eye, target, field_of_view] = *preview.camera;
      json.begin_object().key("position").numbers({eye.x, eye.y, eye.z});
      json.key("look_at").numbers({target.x, target.y, target.z});
      json.key("fov").number(field_of_view).end();
    } else {
      json.null();
    }
    return json.end().output();
  }

  std::vector<std::string> words_;
  std::string output_;
  std::optional<std::string> times_, duration_, frames_, columns_, rate_;
  std::optional<std::string> size_, background_;
  std::optional<std::string> yaw_, pitch_, zoom_, eye_, target_;
  std::string field_of_view_ = "35";
  bool hides_grid_ = false;
  PlayFlags play_;

  PreviewRequest request_;
  bool is_gif_ = false;
  std::uint32_t column_count_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_preview_command() {
  return std::make_unique<PreviewCommand>();
}

}  // namespace kiln
