// A segmented actor lays other actors, its parts, along its Z: a rectangle has a first, a last and
// as many between as fit, and a sector has one.
#include <algorithm>
#include <array>

#include "actors/creation.h"
#include "actors/ends.h"
#include "actors/passes.h"
#include "actors/performer_of.h"
#include "actors/removal.h"
#include "actors/segment_plan.h"
#include "kiln/content/indicators.h"
#include "math/vector.h"
#include "memory/failure.h"

namespace kiln {
namespace {

constexpr float max_measure = 1e9F;

class SegmentedActor final : public Spanner {
 public:
  explicit SegmentedActor(Allocator& allocator)
      : parts_{Array<Actor>(allocator), Array<Actor>(allocator), Array<Actor>(allocator)} {}

  Result<Needs> load(Stage& stage, const ActorState& actor) override {
    if (actor.role == Role::part) {
      return failure(ErrorCode::wrong_type, "%s is segmented, so it cannot be a part of another",
                     Quoted(actor.definition.id.name).text);
    }
    reset_ends();
    length.reset();
    width.reset();
    distance_.reset();
    const ScopeState* scope = stage.scopes.find(actor.scope);
    context_ = scope != nullptr ? scope->given : Extent{};
    plan_ = {};
    for (Array<Actor>& row : parts_) {
      row.clear();
    }
    return rebind(stage, actor);
  }

  Result<Needs> rebind(Stage& /*stage*/, const ActorState& actor) override {
    name_sockets(content::GameDataActor(actor.definition.bytes).socket().value_or(""), {});
    for (SegmentRow& row : plan_.rows) {
      row.id.name = {};
    }
    return Needs{};
  }

  Status reach(Stage& stage, Actor handle) override {
    ActorState& actor = *stage.find(handle);
    const bool has_moved = follow_ends(stage, actor);
    if (has_both_ends()) {
      const float distance = kiln::length(*points().impact - *points().launch);
      distance_ = distance > 0 ? std::optional(distance) : std::nullopt;
    }
    const SegmentPlan plan = make_plan(actor);
    Status status;
    if (plan != plan_ && actor.life == Life::living) {
      status = lay_out(stage, handle, plan);
    } else if (!has_moved) {
      return {};
    }
    stage.find(handle)->displaced = true;
    settle(stage, *stage.find(handle));
    return status;
  }

  bool rests(const Stage& /*stage*/, const ActorState& /*actor*/) const override { return true; }

  /// Killed, it goes at once, and leaves its parts to end in their own way.
  bool finished(Stage& stage, const ActorState& actor) const override {
    return actor.life != Life::living ||
           stage.links.first_child(actor.handle.index) == Hierarchy::none;
  }

  std::uint64_t hash(std::uint64_t seed) const override {
    return hash_values(seed, plan_.length, plan_.width);
  }

  SegmentLayout layout() const {
    const auto only = [](const Array<Actor>& row) { return row.empty() ? Actor{} : row[0]; };
    return {length, plan_.length, plan_.width, only(parts_[0]), only(parts_[2]), parts_[1]};
  }

  std::optional<float> length;  ///< As the game set it.
  std::optional<float> width;

 private:
  SegmentPlan make_plan(const ActorState& actor) const {
    const Vector3 scale = actor.place.transform.scale;
    const SegmentMeasures measures{length, width, actor.attachment.auto_scale ? context_ : Extent{},
                                   distance_, max(scale, -scale)};
    return plan_segments(actor.definition, measures).value_or(plan_);
  }

  /// How many parts of a row can stay as they are.
  std::size_t kept(const SegmentPlan& plan, std::size_t row) const {
    const bool same = plan.rows[row].id == plan_.rows[row].id;
    return same ? std::min(plan.rows[row].count, plan_.rows[row].count) : 0;
  }

  /// Creates the parts that `plan` adds, after those that each row has.
  Status add_parts(Stage& stage, Actor handle, const SegmentPlan& plan) {
    const Scope scope = stage.find(handle)->scope;
    const bool transient = stage.find(handle)->transient;
    // Its first parts began when it did.
    const bool resumed = stage.find(handle)->resumed && plan_ == SegmentPlan{};
    for (std::size_t index = 0; index < parts_.size(); ++index) {
      const SegmentRow& row = plan.rows[index];
      if (!parts_[index].reserve(parts_[index].size() + row.count - kept(plan, index))) {
        return out_of_memory();
      }
      for (std::size_t part = kept(plan, index); part < row.count; ++part) {
        const Result<Actor> actor = create_actor(stage, row.id,
                                                 {.scope = scope,
                                                  .host = handle,
                                                  .role = Role::part,
                                                  .transient = transient,
                                                  .resumed = resumed,
                                                  .stretch = row.stretch,
                                                  .advance = advance_of(row, part)});
        if (!actor) {
          return actor.status();
        }
        parts_[index].push_reserved(*actor);
      }
    }
    return {};
  }

  /// A failure leaves the parts as they were.
  Status lay_out(Stage& stage, Actor handle, const SegmentPlan& plan) {
    const std::size_t event_count = stage.events.size();
    if (Status status = add_parts(stage, handle, plan); !status) {
      for (std::size_t index = 0; index < parts_.size(); ++index) {
        for (Array<Actor>& row = parts_[index]; row.size() > plan_.rows[index].count; row.pop()) {
          erase(stage, row.back());
        }
      }
      stage.events.retract(event_count);
      return status;
    }
    for (std::size_t index = 0; index < parts_.size(); ++index) {
      Array<Actor>& row = parts_[index];
      Actor* const first_spare = row.begin() + kept(plan, index);
      Actor* const first_new = row.begin() + plan_.rows[index].count;
      for (const Actor spare : std::span(first_spare, first_new)) {
        if (ActorState* part = stage.find(spare)) {
          destroy(stage, *part);
        }
      }
      std::shift_left(first_spare, row.end(), first_new - first_spare);
      row.truncate(plan.rows[index].count);
      for (std::size_t at = 0; at < row.size(); ++at) {
        if (ActorState* part = stage.find(row[at])) {
          part->attachment.stretch = plan.rows[index].stretch;
          part->attachment.advance = advance_of(plan.rows[index], at);
        }
      }
    }
    plan_ = plan;
    return {};
  }

  static float advance_of(const SegmentRow& row, std::size_t part) {
    return row.start + row.length * static_cast<float>(part);
  }

  Extent context_;
  SegmentPlan plan_;
  std::array<Array<Actor>, 3> parts_;  ///< Those of each row of `plan_`.
  std::optional<float> distance_;      ///< As of the last time that both ends were valid.
};

/// Sets `measure`, the length or the width of `segmented`. A failure changes nothing.
Status set_measure(Stage& stage, SegmentedActor& segmented, Actor actor,
                   std::optional<float>& measure, std::optional<float> value) {
  if (value && !(*value >= 0 && *value <= max_measure)) {
    return {ErrorCode::invalid_argument, "a length or a width must be from 0 to 1,000,000,000"};
  }
  const std::optional<float> before = std::exchange(measure, value);
  Status status = segmented.update(stage, actor);
  if (!status) {
    measure = before;
  }
  return status;
}

}  // namespace

constinit const ActorKind rectangle_kind =
    make_spanning_kind<SegmentedActor>(content::GameDataActorSegmentedRectangle::layout_type);
constinit const ActorKind sector_kind =
    make_spanning_kind<SegmentedActor>(content::GameDataActorSegmentedSector::layout_type);

Status Segments::set_length(Actor segmented, std::optional<float> length) {
  return with_performer<SegmentedActor, Status>(
      *stage_, segmented, {&rectangle_kind, &sector_kind},
      [&](SegmentedActor& performer, const ActorState& /*actor*/) {
        return set_measure(*stage_, performer, segmented, performer.length, length);
      });
}

Status Segments::set_width(Actor rectangle, std::optional<float> width) {
  return with_performer<SegmentedActor, Status>(
      *stage_, rectangle, {&rectangle_kind},
      [&](SegmentedActor& performer, const ActorState& /*actor*/) {
        return set_measure(*stage_, performer, rectangle, performer.width, width);
      });
}

Result<SegmentLayout> Segments::layout(Actor segmented) const {
  return with_performer<SegmentedActor, Result<SegmentLayout>>(
      *stage_, segmented, {&rectangle_kind, &sector_kind},
      [](const SegmentedActor& performer, const ActorState& /*actor*/) {
        return performer.layout();
      });
}

}  // namespace kiln
