#include "particles/defined_effects.h"

#include "kiln/content/particles_draft.h"
#include "math/float_mode.h"
#include "memory/failure.h"
#include "pack/draft_writer.h"
#include "pack/generated/particle_program_draft.h"
#include "particles/simulator.h"
#include "particles/value_rules.h"

namespace kiln {
namespace particles {
namespace {

/// Events and draw lists borrow names from a definition, and outlive its last effect by a frame.
constexpr int frames_of_grace = 2;

/// A draft has no `Baked`, which the verifier requires. One in no format has the runtime compile.
void add_empty_bake(RecordWriter& record, const layout::Type& type) {
  using Baked = std::optional<draft::BakedParticle>;
  for (const layout::Member& field : type.members) {
    if (std::string_view(field.name) == "Baked") {
      DraftSlot<Baked>::write(record, field.place, Baked(std::in_place));
    }
  }
}

template <class Draft>
Status encode(const Draft& written, const layout::Type& type, RecordWriter& record,
              Array<FoundLink>& links) {
  record.clear();
  links.clear();
  write_draft(record, written);
  add_empty_bake(record, type);
  Array<Blob> blobs(links.allocator());
  if (record.failed()) {
    return out_of_memory();
  }
  const Status verified = verify_record(record.bytes(), type, links, blobs);
  return verified ? check_value_rules(record.bytes().data(), type) : verified;
}

/// The game's mistake, or a refused allocation.
Status refusal(Id id, const Status& cause, const std::string* system = nullptr) {
  if (cause.code() == ErrorCode::out_of_memory) {
    return cause;
  }
  return system == nullptr
             ? failure(ErrorCode::invalid_argument, "%s: %s", Quoted(id.name).text, cause.message())
             : failure(ErrorCode::invalid_argument, "%s, system %s: %s", Quoted(id.name).text,
                       Quoted(*system).text, cause.message());
}

/// Whether an entry of a map has the name of one before it.
template <class Entries>
bool repeats_name(const Entries& entries, std::size_t index) {
  return std::ranges::any_of(std::span(entries).first(index), [&](const auto& earlier) {
    return earlier.first == entries[index].first;
  });
}

Status check_parameter_names(Id id, const draft::GameDataParticle& effect) {
  for (std::size_t index = 0; index < effect.parameters.size(); ++index) {
    if (repeats_name(effect.parameters, index)) {
      return refusal(id, failure(ErrorCode::invalid_argument, "two parameters are named %s",
                                 Quoted(effect.parameters[index].first).text));
    }
  }
  return {};
}

/// Verifies the systems one by one, so that a message can name the one at fault.
Status check_systems(Id id, const draft::GameDataParticle& effect, RecordWriter& record,
                     Array<FoundLink>& links) {
  // The compiler refuses those beyond the limit.
  const auto systems =
      std::span(effect.systems).first(std::min<std::size_t>(effect.systems.size(), max_systems));
  for (std::size_t index = 0; index < systems.size(); ++index) {
    const std::string& name = systems[index].first;
    if (repeats_name(effect.systems, index)) {
      return refusal(id, {ErrorCode::invalid_argument, "an earlier system has this name"}, &name);
    }
    const layout::Type& type = content::ParticleSystem::layout_type;
    if (const Status sound = encode(systems[index].second, type, record, links); !sound) {
      return refusal(id, sound, &name);
    }
  }
  return {};
}

}  // namespace

Status DefinedEffects::define(Id id, const draft::GameDataParticle& effect) {
  if (id.name.empty() || Id(id.name) != id) {
    return failure(ErrorCode::invalid_argument,
                   "an effect must be defined under an id with a name");
  }
  Allocator& allocator = all_.allocator();
  Owned<Defined> made = make_owned<Defined>(allocator, allocator);
  if (!made || !made->name.resize(id.name.size()) || !all_.reserve(all_.size() + 1)) {
    return out_of_memory();
  }
  std::ranges::copy(id.name, made->name.begin());
  id.name = {made->name.data(), made->name.size()};
  if (const Status sound = check_parameter_names(id, effect); !sound) {
    return sound;
  }
  if (const Status sound = check_systems(id, effect, made->record, made->links); !sound) {
    return sound;
  }
  const layout::Type& type = content::GameDataParticle::layout_type;
  if (const Status sound = encode(effect, type, made->record, made->links); !sound) {
    return refusal(id, sound);
  }
  made->definition = {id, &type, made->record.bytes().data()};
  if (const Status ready = make_ready(*made); !ready) {
    return ready;
  }
  if (Owned<Defined>* old = current(id)) {
    retire(*old);
  }
  all_.push_reserved(std::move(made));
  return {};
}

Status DefinedEffects::undefine(Id id) {
  Owned<Defined>* defined = current(id);
  if (defined == nullptr) {
    return failure(ErrorCode::not_found, "the game has defined no effect %s", Quoted(id.name).text);
  }
  retire(*defined);
  return {};
}

Result<Recipe*> DefinedEffects::find(Id id) {
  const Owned<Defined>* defined = current(id);
  if (defined == nullptr) {
    return nullptr;
  }
  // A pack that was mounted since may have replaced what it links to.
  if (const Status ready = make_ready(**defined); !ready) {
    return ready;
  }
  return (*defined)->recipe.get();
}

Status DefinedEffects::make_ready(Defined& defined) {
  if (const Status linked = prepare_links(defined); !linked || defined.recipe) {
    return linked;
  }
  Result<Owned<Recipe>> recipe = make_recipe(all_.allocator(), *catalog_, defined.definition);
  if (recipe) {
    defined.recipe = std::move(*recipe);
  }
  return recipe.status();
}

void DefinedEffects::rebind() {
  for (const Owned<Defined>& defined : all_) {
    if (defined->recipe && !(prepare_links(*defined) &&
                             renew_recipe(*defined->recipe, *catalog_, defined->definition))) {
      defined->recipe->is_outdated = true;
      defined->outdated = std::move(defined->recipe);
    }
  }
}

void DefinedEffects::drop_outdated() {
  for (const Owned<Defined>& defined : all_) {
    defined->outdated.reset();
  }
}

void DefinedEffects::collect() {
  for (std::size_t index = all_.size(); index-- > 0;) {
    Defined& defined = *all_[index];
    const Recipe* recipe = defined.recipe.get();
    const bool plays = recipe != nullptr && recipe->spare.size() < recipe->memories_made;
    if (!defined.current && !plays && ++defined.idle_frames > frames_of_grace) {
      erase(all_[index]);
    }
  }
}

Owned<DefinedEffects::Defined>* DefinedEffects::current(Id id) {
  Owned<Defined>* const found = std::ranges::find_if(all_, [&](const Owned<Defined>& defined) {
    return defined->current && defined->definition.id == id;
  });
  return found != all_.end() ? found : nullptr;
}

Status DefinedEffects::prepare_links(const Defined& defined) {
  const Id id = defined.definition.id;
  for (const FoundLink& link : defined.links) {
    const Result<Definition> target = catalog_->prepare(link.target);
    if (!target) {
      return failure(target.code(), "%s links to %s: %s", Quoted(id.name).text,
                     Quoted(link.target.name).text, target.message());
    }
    if (!target->type->is_a(*link.type)) {
      return failure(ErrorCode::wrong_type, "%s links to %s, which is a %s and not a %s",
                     Quoted(id.name).text, Quoted(link.target.name).text, target->type->name,
                     link.type->name);
    }
  }
  return {};
}

void DefinedEffects::retire(Owned<Defined>& defined) {
  defined->current = false;
  if (defined->recipe && defined->recipe->memories_made == 0) {
    erase(defined);
  }
}

void DefinedEffects::erase(Owned<Defined>& defined) {
  defined.swap(all_.back());
  all_.pop();
}

}  // namespace particles

Status Effects::define(Id id, const draft::GameDataParticle& effect) {
  const FloatMode mode;
  return simulator_->defined_.define(id, effect);
}

Status Effects::undefine(Id id) {
  return simulator_->defined_.undefine(id);
}

}  // namespace kiln
