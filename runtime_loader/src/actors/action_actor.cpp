// An action actor names two sockets of its host. Beams, segmented actors and impacts that name none
// of their own begin and land there.
#include "actors/stage.h"
#include "kiln/content/modifiers.h"

namespace kiln {
namespace {

using ActionFields = content::GameDataActorAction;

class ActionActor final : public Performer {
 public:
  Result<Needs> load(Stage& /*stage*/, const ActorState& /*actor*/) override {
    host_ = {};
    return Needs{};
  }

  Result<Needs> rebind(Stage& /*stage*/, const ActorState& /*actor*/) override { return Needs{}; }

  Status start(Stage& stage, const ActorState& actor) override {
    const ActorState& host = stage.parent_of(actor);
    if (host.is_anchor() || !host.performer->has_sockets()) {
      return {};
    }
    const ActionFields fields(actor.definition.bytes);
    for (const std::optional<std::string_view>& socket :
         {fields.launch_socket(), fields.impact_socket()}) {
      if (socket && !socket->empty() && !host.performer->find_socket(*socket)) {
        stage.report(Event::Kind::missing_socket, actor, *socket);
      }
    }
    ScopeState* scope = stage.scopes.find(host.scope);
    if (scope != nullptr && scope->model == host.handle) {
      host_ = host.handle;
      scope->action = actor.handle;
    }
    return {};
  }

  bool rests(const Stage& /*stage*/, const ActorState& actor) const override {
    return !actor.ends_when_finished;
  }

  /// It plays nothing itself, so it has finished once its scope holds nothing but actions.
  bool finished(Stage& stage, const ActorState& actor) const override {
    const ActorState* anchor = actor.life == Life::living ? stage.anchor_of(actor.scope) : nullptr;
    auto node =
        anchor == nullptr ? Hierarchy::none : stage.members.first_child(anchor->handle.index);
    while (node != Hierarchy::none && stage.at(node).kind == &action_kind) {
      node = stage.members.next_sibling(node);
    }
    return node == Hierarchy::none || (anchor != nullptr && !anchor->transient);
  }

  /// The action before it takes over again.
  void unload(Stage& stage, const ActorState& actor) override {
    const ActorState* host = stage.find(host_);
    ScopeState* scope = host == nullptr ? nullptr : stage.scopes.find(host->scope);
    if (scope == nullptr || scope->action != actor.handle) {
      return;
    }
    auto node = stage.links.last_child(host_.index);
    while (node != Hierarchy::none &&
           (stage.at(node).kind != &action_kind || node == actor.handle.index)) {
      node = stage.links.previous_sibling(node);
    }
    scope->action = node == Hierarchy::none ? Actor{} : stage.at(node).handle;
  }

 private:
  Actor host_;  ///< Null unless that is its scope's model.
};

}  // namespace

constinit const ActorKind action_kind = make_dressing_kind<ActionActor>(ActionFields::layout_type);

}  // namespace kiln
