#include "preview/performance.h"

#include <fmt/format.h>

#include "diagnostics/suggestion.h"
#include "kiln/content/indicators.h"
#include "kiln/content/modifiers.h"
#include "kiln/content/particles.h"
#include "kiln/content/prefabs.h"
#include "kiln/content/sequences.h"
#include "kiln/content/units.h"
#include "kiln/grids.h"
#include "kiln/segments.h"
#include "kiln/sequences.h"
#include "math/vector.h"
#include "preview/stand_ins.h"

namespace kiln::preview {
namespace {

constexpr double step_rounding = 1e-6;

template <class... Types>
bool is_any(const Definition& definition) {
  return (definition.is<Types>() || ...);
}

/// Whether it shows nothing but through a model.
bool needs_host(const Definition& definition) {
  return is_any<content::GameDataActorHighlight, content::GameDataActorMaterial,
                content::GameDataAnimationSequence, content::GameDataAnimationBracket>(definition);
}

Definition prepared(World& world, Id id) {
  const Result<Definition> definition = world.content().prepare(id);
  require(definition.status());
  return *definition;
}

std::vector<Actor> live_actors(Actors actors) {
  std::vector<Actor> found;
  const auto add_children = [&](auto parent) {
    for (Actor child = actors.first_child(parent); child; child = actors.next_sibling(child)) {
      found.push_back(child);
    }
  };
  add_children(Scope{});
  for (Scope scope = actors.next_scope(); scope; scope = actors.next_scope(scope)) {
    add_children(scope);
  }
  for (std::size_t visited = 0; visited < found.size(); ++visited) {
    add_children(found[visited]);
  }
  return found;
}

/// A grid starts with no cells. This gives it some of each state.
void supply_cells(Grids grids, Actor grid, content::GameDataActorGrid fields) {
  const std::uint32_t states = std::max(fields.state_models().size(), 1U);
  const auto side = static_cast<std::int32_t>(std::clamp(states, 4U, 64U));
  require(grids.set_bounds(grid, {-side / 2, -side / 2, side, side}));
  for (std::int32_t y = 0; y < side; ++y) {
    for (std::int32_t x = 0; x < side; ++x) {
      require(grids.set_state(grid, x - side / 2, y - side / 2, (x + y) % states));
    }
  }
}

/// With no source, both ends are in one place. This draws them apart.
void supply_ends(Segments segments, Actor actor, float height) {
  const EndPoints ends = segments.ends(actor).value_or({});
  if (ends.launch && ends.impact && *ends.launch == *ends.impact) {
    const Vector3 launch = *ends.launch + Vector3{0, height, 0};
    require(segments.set_ends(actor, {.point = launch}, {.point = launch + Vector3{4, 0, 0}}));
  }
}

}  // namespace

World open_world(const PackSet& packs, const WorldOptions& options) {
  Result<World> world = World::create(options);
  require(world.status());
  for (const Pack& pack : packs.packs()) {
    if (pack.is_for_server()) {
      throw ContentError(
          "a server's pack has no vertices, pixels or samples to show; preview the project, or a "
          "client's pack");
    }
    require(world->content().mount(pack.bytes()));
  }
  require(world->content().add_types(packs.own_types()));
  return std::move(*world);
}

bool can_perform(const Definition& definition) {
  return needs_host(definition) ||
         is_any<content::GameDataModel, content::GameDataParticle, content::GameDataUnit,
                content::GameDataActorScope, content::GameDataActor, content::GameDataPackedEntity,
                content::GameDataSequence>(definition);
}

Performance::Performance(const PackSet& packs, const PreviewRequest& request, Jobs& jobs)
    : request_(request),
      model_ids_(models_in(packs)),
      units_(pack_units(model_ids_)),
      world_(open_world(packs, {.seed = request.play.seed, .jobs = &jobs})) {
  require(world_.content().mount(units_));
  for (const auto& [name, from] : request.play.conditions) {
    const auto is_true = [this, due = from - step_rounding] { return world_.time() >= due; };
    require(world_.sequences().register_condition(name, is_true));
  }
  const Definition definition = prepared(world_, request.play.id);
  if (!request.host.empty() || needs_host(definition)) {
    start_on_host(definition);
  } else {
    start(definition.id);
  }
  supply_actors();
  play_clip();
  world_.step(0);
}

void Performance::start(Id id) {
  Definition definition = prepared(world_, id);
  if (definition.is<content::GameDataModel>()) {
    definition = prepared(world_, unit_of(id.name));
  }
  subject_ = make_subject(world_, definition, request_.play);
  require(subject_->add_instance(request_.play.position));
}

void Performance::start_on_host(const Definition& definition) {
  const bool is_given = !request_.host.empty();
  if (is_given &&
      !is_any<content::GameDataModel, content::GameDataUnit>(prepared(world_, request_.host))) {
    throw UsageError(fmt::format("--on needs a model or a unit, but {} is a `{}`",
                                 quote(request_.host), prepared(world_, request_.host).type->name));
  }
  if (!needs_host(definition) && !definition.is<content::GameDataPlayable>()) {
    throw UsageError(fmt::format("--on is for an actor, a scope or an animation, but {} is a `{}`",
                                 quote(definition.id.name), definition.type->name));
  }
  for (const std::string_view host :
       is_given ? std::vector<std::string_view>{request_.host} : model_ids_) {
    start(host);
    const Scope scope = world_.actors().next_scope();
    const Status played = play_on(scope, definition);
    if (played) {
      host_ = host;
      return;
    }
    if (is_given) {
      throw UsageError(fmt::format("{} cannot play on {}: {}", quote(definition.id.name),
                                   quote(host), played.message()));
    }
    require(world_.actors().destroy(scope));
  }
  subject_.reset();
}

Status Performance::play_on(Scope host, const Definition& definition) {
  const Actor model = world_.actors().model(host);
  if (definition.is<content::GameDataAnimationSequence>()) {
    return world_.animations().play_sequence(model, definition.id).status();
  }
  if (definition.is<content::GameDataAnimationBracket>()) {
    return world_.animations().play_bracket(model, definition.id).status();
  }
  return world_.actors().spawn(definition.id, {.owner = host}).status();
}

void Performance::supply_actors() {
  for (const Actor actor : live_actors(world_.actors())) {
    const Definition definition = world_.actors().definition(actor);
    const Actor parent = world_.actors().parent(actor);
    if (const auto grid = definition.as<content::GameDataActorGrid>()) {
      supply_cells(world_.grids(), actor, *grid);
    } else if (definition.is<content::GameDataActorSegmented>()) {
      supply_ends(world_.segments(), actor, 0);
    } else if (definition.is<content::GameDataActorBeam>() &&
               !world_.actors().definition(parent).is<content::GameDataActorSegmented>()) {
      supply_ends(world_.segments(), actor, parent ? 0 : 1);
    }
  }
}

void Performance::play_clip() {
  if (request_.clip.empty()) {
    return;
  }
  bool is_played = false;
  std::vector<std::string_view> clips;
  for (const auto& [actor, model] : models()) {
    is_played |= static_cast<bool>(
        world_.animations().play(actor, request_.clip, {.looping = true, .blend_in = 0}));
    for (const Entry<float> clip : model.baked()->animations()) {
      clips.push_back(clip.key);
    }
  }
  if (!is_played) {
    const std::optional<Suggestion> meant = nearest(request_.clip, clips);
    throw ContentError(
        fmt::format("{} has no clip {}{}", quote(request_.play.id), quote(request_.clip),
                    meant           ? "; did you mean " + quote(meant->name) + "?"
                    : clips.empty() ? ", nor any other"
                                    : "; choose " + quote_all(clips)),
        Code::unknown_clip);
  }
}

void Performance::advance_to(int step) {
  constexpr double rate = World::steps_per_second;
  const SimulationSettings& play = request_.play;
  for (; step_ < step && subject_; ++step_) {
    if (!is_stopped_ && play.stop_at && *play.stop_at * rate < step_ + 1 - step_rounding) {
      subject_->stop();
      is_stopped_ = true;
    }
    if (play.velocity != Vector3{}) {
      const auto seconds = static_cast<float>((step_ + 1) / rate);
      require(subject_->move_to(play.position + play.velocity * seconds));
    }
    world_.step(1 / rate);
  }
}

Frame Performance::frame(const std::optional<Viewpoint>& viewpoint) {
  require(world_.effects().set_viewpoint(viewpoint));
  const Frame lists = world_.frame();
  require(world_.effects().set_viewpoint({}));
  return lists;
}

std::vector<std::pair<Actor, content::GameDataModel>> Performance::models() {
  std::vector<std::pair<Actor, content::GameDataModel>> found;
  for (const Actor actor : live_actors(world_.actors())) {
    Definition definition = world_.actors().definition(actor);
    if (const auto fields = definition.as<content::GameDataActorModel>();
        fields && fields->model()) {
      definition = prepared(world_, *fields->model());
    }
    if (const auto model = definition.as<content::GameDataModel>(); model && model->baked()) {
      found.emplace_back(actor, *model);
    }
  }
  return found;
}

float Performance::clip_length() {
  float longest = 0;
  for (const auto& [actor, model] : models()) {
    if (const std::optional<PlaybackState> playing = world_.animations().showing(actor)) {
      longest = std::max(longest, model.baked()->animations().find(playing->clip).value_or(0));
    }
  }
  return longest;
}

std::string Performance::note() {
  if (!subject_) {
    return "no model here can play it";
  }
  if (!host_.empty()) {
    return "on " + host_;
  }
  const auto shown = models();
  if (shown.size() != 1 || shown.front().second.baked()->animations().empty()) {
    return "";
  }
  const std::optional<PlaybackState> playing = world_.animations().showing(shown.front().first);
  return playing ? fmt::format("clip {}", playing->clip) : "at rest";
}

}  // namespace kiln::preview
