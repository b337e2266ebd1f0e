#include "director/studio.h"

#include <bit>
#include <utility>

#include "actors/stage.h"
#include "director/translation.h"
#include "kiln/content/sequences.h"
#include "math/float_mode.h"
#include "memory/failure.h"

namespace kiln::directing {

Studio::Studio(const DirectorScene& given, SequenceRunner own_runner)
    : scene(given),
      registry(given.stage.allocator),
      translated(given.stage.allocator),
      runner(std::move(own_runner)) {}

Studio::~Studio() {
  engine.close();
  engine.source_watch = nullptr;
}

bool Studio::connect() {
  EventLog& log = scene.stage.events;
  Result<Subscription> warnings =
      runner.events().subscribe<SequenceWarning>([&log](const SequenceWarning& warning) {
        log.add({.kind = Event::Kind::warning,
                 .name = warning.message,
                 .entity = warning.source.as<Entity>()});
      });
  Result<Subscription> endings =
      runner.events().subscribe<SequenceEnded>([&log](const SequenceEnded& ended) {
        const bool completed = ended.end == SequenceEnd::completed;
        log.add({.kind = completed ? Event::Kind::completed : Event::Kind::cancelled,
                 .name = ended.sequence,
                 .entity = ended.source.as<Entity>()});
      });
  if (!warnings || !endings || !runner.provide<Studio>(this)) {
    return false;
  }
  warnings_ = std::move(*warnings);
  endings_ = std::move(*endings);
  engine.source_watch = this;
  return true;
}

Studio* Studio::of(SequenceContext& run) {
  auto* studio = run.service<Studio>();
  if (studio == nullptr) {
    run.check({ErrorCode::invalid_state, "a step of content needs a world's runner"});
  }
  return studio;
}

Result<Sequence> Studio::get(Id id) {
  if (const Sequence* known = translated.find(id.hash)) {
    return *known;
  }
  const FloatMode mode;
  Catalog& catalog = scene.stage.catalog;
  const Result<Definition> definition = catalog.prepare(id);
  if (!definition) {
    return definition.status();
  }
  if (!definition->is<content::GameDataSequence>()) {
    return failure(ErrorCode::wrong_type, "%s is a %s, not a GameDataSequence",
                   Quoted(definition->id.name).text, definition->type->name);
  }
  if (const Status status =
          translate_sequences(catalog, definition->id, translated, scene.stage.allocator);
      !status) {
    return status;
  }
  return *translated.find(id.hash);
}

Status Studio::publish(SequenceContext& run, Id event) {
  const auto source = run.source().as<Entity>();
  scene.stage.events.add({.kind = Event::Kind::publish, .name = event.name, .entity = source});
  return detail::publish(run, PublishedEvent{event, source, run.handle()});
}

Result<std::uint64_t> Studio::watch(SequenceSource source, SequenceRun run) {
  const auto entity = source.as<Entity>();
  if (!entity) {
    return std::bit_cast<std::uint64_t>(Watch{});
  }
  EntityTree& tree = scene.stage.entities;
  if (!tree.alive(entity)) {
    return Status(ErrorCode::stale_handle, "the sequence's source is gone");
  }
  const Watch added = tree.watch(entity, Channel::sequences, std::bit_cast<std::uint64_t>(run));
  if (!added) {
    return out_of_memory();
  }
  return std::bit_cast<std::uint64_t>(added);
}

void Studio::unwatch(std::uint64_t token) {
  scene.stage.entities.unwatch(std::bit_cast<Watch>(token));
}

SequenceRun Studio::next_orphan() {
  const std::optional<Notice> notice = scene.stage.entities.next_notice(Channel::sequences);
  return notice ? std::bit_cast<SequenceRun>(notice->cookie) : SequenceRun{};
}

}  // namespace kiln::directing
