// A text actor lays its text out when that changes, and lends the quads to each frame.
#include <cmath>
#include <cstring>

#include "actors/performer_of.h"
#include "actors/text_characters.h"
#include "actors/text_layout.h"
#include "kiln/texts.h"
#include "math/transform.h"

namespace kiln {
namespace {

using TextFields = content::GameDataActorText;

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); ++count) {
    read_character(text, at);
  }
  return count;
}

Status check_encoding(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (!read_character(text, at)) {
      return failure(ErrorCode::invalid_argument,
                     "the text is not UTF-8: byte %zu, 0x%02x, begins no valid character", at - 1,
                     static_cast<unsigned char>(text[at - 1]));
    }
  }
  return {};
}

class TextActor final : public Performer {
 public:
  explicit TextActor(Allocator& allocator) : given_text_(allocator), quads_(allocator) {}

  Result<Needs> load(Stage& stage, const ActorState& actor) override {
    has_given_text_ = false;
    given_color.reset();
    return rebind(stage, actor);
  }

  Result<Needs> rebind(Stage& stage, const ActorState& actor) override {
    fields_ = TextFields(actor.definition.bytes);
    font_ = stage.catalog.find(fields_.baked()->font());
    if (!quads_.reserve(count_characters(text()))) {
      return out_of_memory();
    }
    lay_out();
    return Needs{.room = {.texts = 1}};
  }

  bool rests(const Stage& /*stage*/, const ActorState& /*actor*/) const override { return true; }

  bool finished(Stage& /*stage*/, const ActorState& actor) const override {
    return actor.life != Life::living;
  }

  void draw(const Stage& /*stage*/, const ActorState& actor, DrawLists& lists) override {
    if (quads_.empty()) {
      return;
    }
    const content::GameDataFont font(font_.bytes);
    lists.texts.push_reserved({.actor = actor.handle,
                               .font = font_.id,
                               .atlas = font.baked()->atlas(),
                               .distance_range = 2 * static_cast<float>(font.spread()),
                               .color = color(),
                               .transform = to_matrix(actor.place.transform),
                               .glyphs = quads_});
  }

  std::uint64_t hash(std::uint64_t seed) const override {
    return hash_bytes(std::as_bytes(std::span(text())), hash_values(seed, color()));
  }

  std::string_view text() const {
    return has_given_text_ ? std::string_view(given_text_.data(), given_text_.size())
                           : fields_.text();
  }
  const TextMetrics& metrics() const { return metrics_; }

  /// `wanted` may be a part of what it says now.
  Status set_text(std::string_view wanted) {
    if (const Status valid = check_encoding(wanted); !valid) {
      return valid;
    }
    if (!quads_.reserve(count_characters(wanted)) ||
        !given_text_.resize(std::max(given_text_.size(), wanted.size()))) {
      return out_of_memory();
    }
    if (!wanted.empty()) {
      std::memmove(given_text_.data(), wanted.data(), wanted.size());
    }
    given_text_.truncate(wanted.size());
    has_given_text_ = true;
    lay_out();
    return {};
  }

  std::optional<Color> given_color;

 private:
  Color color() const { return given_color.value_or(fields_.color()); }
  void lay_out() {
    metrics_ = lay_out_text(text(), content::GameDataFont(font_.bytes), fields_, quads_);
  }

  TextFields fields_;
  Definition font_;
  Array<char> given_text_;
  bool has_given_text_ = false;
  Array<GlyphQuad> quads_;
  TextMetrics metrics_;
};

template <class Outcome, class Act>
Outcome with_text(Stage& stage, Actor handle, Act act) {
  return with_performer<TextActor, Outcome>(
      stage, handle, {&text_kind},
      [&](TextActor& text, const ActorState& /*actor*/) { return act(text); });
}

}  // namespace

constinit const ActorKind text_kind = make_kind<TextActor>(TextFields::layout_type);

Status Texts::set_text(Actor actor, std::string_view text) {
  return with_text<Status>(*stage_, actor, [&](TextActor& found) { return found.set_text(text); });
}

Result<std::string_view> Texts::text(Actor actor) const {
  return with_text<Result<std::string_view>>(*stage_, actor,
                                             [](const TextActor& found) { return found.text(); });
}

Status Texts::set_color(Actor actor, Color color) {
  return with_text<Status>(*stage_, actor, [&](TextActor& found) {
    const auto fits = [](float channel) { return channel >= 0 && std::isfinite(channel); };
    if (!std::ranges::all_of(std::array{color.r, color.g, color.b, color.a}, fits) || color.a > 1) {
      return Status(ErrorCode::invalid_argument,
                    "a colour's channels must be finite and not negative, and its alpha at most 1");
    }
    found.given_color = color;
    return Status();
  });
}

Result<TextMetrics> Texts::metrics(Actor actor) const {
  return with_text<Result<TextMetrics>>(*stage_, actor,
                                        [](const TextActor& found) { return found.metrics(); });
}

}  // namespace kiln
