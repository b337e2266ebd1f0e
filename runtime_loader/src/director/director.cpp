#include "director/director.h"

#include <utility>

#include "actors/stage.h"
#include "director/studio.h"

namespace kiln {

using directing::Studio;

Director::Director(const DirectorScene& scene) : scene_(scene) {}

Director::~Director() = default;

bool Director::start() {
  Allocator& allocator = scene_.stage.allocator;
  if (Result<SequenceRunner> runner = SequenceRunner::create(allocator)) {
    studio_ = make_owned<Studio>(allocator, scene_, std::move(*runner));
  }
  return studio_ && studio_->connect();
}

void Director::tick(double seconds) {
  studio_->engine.tick(seconds);
}

void Director::rebind() {
  studio_->translated.clear();
}

void Director::finish() {
  studio_->engine.close();
}

std::uint64_t Director::hash(std::uint64_t seed) const {
  return studio_->engine.hash(seed);
}

SequenceRunner& Sequences::runner() {
  return director_->studio().runner;
}

Result<SequenceRun> Sequences::play(Id id, Entity source) {
  const Result<Sequence> sequence = get(id);
  return sequence ? runner().play(*sequence, source) : sequence.status();
}

Result<Sequence> Sequences::get(Id id) {
  return director_->studio().get(id);
}

Property Sequences::arguments(const SequenceContext& run) {
  const auto* studio = run.service<Studio>();
  return studio != nullptr ? studio->registry.arguments : Property();
}

Allocator& Sequences::allocator() const {
  return director_->studio().scene.stage.allocator;
}

Status Sequences::add(Role role, std::string_view name, detail::Operation* operation,
                      std::size_t state_size) {
  return director_->studio().registry.add(name, {role, operation, state_size});
}

}  // namespace kiln
