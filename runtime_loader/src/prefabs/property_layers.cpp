#include "prefabs/property_layers.h"

#include <algorithm>
#include <tuple>

#include "memory/failure.h"
#include "prefabs/record_block.h"
#include "scene/property_access.h"

namespace kiln {
namespace {

constexpr std::size_t max_bytes = std::size_t{1} << 30U;

/// Makes `range` end at `item`, which follows what it holds.
template <class T>
void extend(std::span<const T>& range, const T& item) {
  range = {range.empty() ? &item : range.data(), range.size() + 1};
}

/// Calls `visit` on each name that a blueprint holds, but for those within values.
template <class Visit>
void each_name(Blueprint& blueprint, Visit visit) {
  visit(blueprint.id.name);
  for (EntityPlan& plan : blueprint.plans) {
    visit(plan.name);
    visit(plan.unit.name);
    visit(plan.scope.name);
  }
  for (NamedProperty& property : blueprint.properties) {
    visit(property.name);
  }
  std::ranges::for_each(blueprint.behaviours, visit);
}

}  // namespace

void PropertyLayers::add_inherited(std::uint32_t plan, const EntityPlan& inner) {
  ++layer_;
  for (std::size_t index = 0; index < inner.properties.size() && has_room(); ++index) {
    add(plan, {inner.properties[index].name}, inner.properties[index].value, false);
  }
  for (std::size_t index = 0; index < inner.behaviours.size() && has_room(); ++index) {
    add_behaviour(plan, inner.behaviours[index]);
  }
}

void PropertyLayers::add_written(std::uint32_t plan, content::EntityOverride change) {
  ++layer_;
  add_values(plan, {}, change.properties(), false);
  for (const auto& [name, settings] : change.behaviours()) {
    add_behaviour(plan, name);
    add_values(plan, name, settings.values(), false);
    add_values(plan, name, settings.defaults(), true);
  }
}

Status PropertyLayers::finish() {
  for (EntityPlan& plan : blueprint_.plans) {
    plan.properties = {};
    plan.behaviours = {};
  }
  if (has_room()) {
    keep_last_words();
    keep_first_behaviours();
    refused_ = !store_properties() || !store_behaviours() || !store_text();
  }
  if (too_large_) {
    return failure(ErrorCode::limit_exceeded,
                   "%s expands to more than %zu properties, or 1 GiB of them",
                   Quoted(blueprint_.id.name).text, max_words);
  }
  return refused_ ? out_of_memory() : Status();
}

void PropertyLayers::add(std::uint32_t plan, std::initializer_list<std::string_view> name,
                         const Property& value, bool is_default) {
  if (!has_room()) {
    return;
  }
  const std::size_t start = names_.size();
  for (const std::string_view part : name) {
    for (const char letter : part) {
      refused_ |= !names_.push(letter);
    }
  }
  refused_ |= !words_.push({plan, layer_, start, names_.size() - start, value, is_default});
}

void PropertyLayers::add_values(std::uint32_t plan, std::string_view behaviour,
                                Map<content::PropertyValue> values, bool is_default) {
  const std::string_view dot = behaviour.empty() ? "" : ".";
  for (const auto& [name, packed] : values) {
    const Property value = PropertyAccess::from_packed(packed);
    add(plan, {behaviour, dot, name}, value, is_default);
    if (const auto copy = packed.copy()) {  // These names are those of scene/resources.cpp.
      add(plan, {behaviour, dot, name, "/"}, value, is_default);
      for (const auto& [field, changed] : copy->fields()) {
        add(plan, {behaviour, dot, name, "/", field}, PropertyAccess::from_packed(changed),
            is_default);
      }
    }
  }
}

void PropertyLayers::add_behaviour(std::uint32_t plan, std::string_view name) {
  refused_ |= has_room() && !behaviours_.push({plan, behaviours_.size(), name});
}

bool PropertyLayers::has_room() {
  too_large_ |= words_.size() + behaviours_.size() >= max_words || names_.size() > max_bytes;
  return !too_large_ && !refused_;
}

void PropertyLayers::keep_last_words() {
  const auto place = [this](const Word& word) { return std::pair(word.plan, name_of(word)); };
  std::ranges::sort(words_, {},
                    [&](const Word& word) { return std::pair(place(word), word.name_start); });
  std::size_t kept = 0;
  for (Word word : words_) {
    const std::string_view name = name_of(word);
    if (const std::size_t slash = name.find('/'); slash != std::string_view::npos) {
      // The parts of a copy count only along with the word that made their link what it is.
      const auto link = std::pair(word.plan, name.substr(0, slash));
      const Word* found =
          std::ranges::lower_bound(words_.data(), words_.data() + kept, link, {}, place);
      if (found == words_.data() + kept || place(*found) != link || found->layer != word.layer) {
        continue;
      }
    }
    if (kept == 0 || place(words_[kept - 1]) != place(word)) {
      words_[kept++] = word;
    } else if (!word.is_default) {
      if (words_[kept - 1].value.type() == Property::Type::real &&
          word.value.type() == Property::Type::integer) {
        word.value = word.value.value_or(0.0F);
      }
      words_[kept - 1] = word;
    }
  }
  words_.truncate(kept);
}

void PropertyLayers::keep_first_behaviours() {
  std::ranges::sort(behaviours_, {}, [](const BehaviourWord& word) {
    return std::tie(word.plan, word.name, word.order);
  });
  const auto repeats = std::ranges::unique(
      behaviours_, {}, [](const BehaviourWord& word) { return std::tie(word.plan, word.name); });
  behaviours_.truncate(behaviours_.size() - repeats.size());
  std::ranges::sort(behaviours_, {},
                    [](const BehaviourWord& word) { return std::tie(word.plan, word.order); });
}

bool PropertyLayers::store_properties() {
  RecordWriter& out = blueprint_.values;
  const std::size_t first = out.reserve(words_.size() * property_slot_size);
  for (std::size_t index = 0; index < words_.size() && !too_large_; ++index) {
    write_property(out, first + index * property_slot_size, words_[index].value);
    too_large_ = out.bytes().size() > max_bytes;
  }
  if (too_large_ || out.failed() || !blueprint_.properties.reserve(words_.size())) {
    return false;
  }
  for (const Word& word : words_) {
    const content::PropertyValue stored(out.bytes().data() + first +
                                        blueprint_.properties.size() * property_slot_size);
    extend(
        blueprint_.plans[word.plan].properties,
        blueprint_.properties.push_reserved({name_of(word), PropertyAccess::from_packed(stored)}));
  }
  return true;
}

bool PropertyLayers::store_behaviours() {
  if (!blueprint_.behaviours.reserve(behaviours_.size())) {
    return false;
  }
  for (const BehaviourWord& word : behaviours_) {
    extend(blueprint_.plans[word.plan].behaviours, blueprint_.behaviours.push_reserved(word.name));
  }
  return true;
}

bool PropertyLayers::store_text() {
  std::size_t size = 0;
  each_name(blueprint_, [&](std::string_view name) { size += name.size(); });
  too_large_ = size > max_bytes;
  if (too_large_ || !blueprint_.text.resize(size)) {
    return false;
  }
  char* end = blueprint_.text.data();
  each_name(blueprint_, [&](std::string_view& name) {
    char* const start = std::exchange(end, std::ranges::copy(name, end).out);
    name = {start, name.size()};
  });
  return true;
}

}  // namespace kiln
