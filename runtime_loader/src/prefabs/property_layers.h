// Gathers what each layer of a prefab says of properties and behaviours, and keeps the last word.
#pragma once

#include "kiln/content/prefabs.h"
#include "prefabs/blueprint.h"
#include "scene/property_store.h"

namespace kiln {

/// What it is given must last until `finish`.
class PropertyLayers {
 public:
  /// The most words in all, which bounds the work that a small pack can ask for.
  static constexpr std::size_t max_words = 16'000'000;

  explicit PropertyLayers(Blueprint& blueprint)
      : blueprint_(blueprint),
        names_(blueprint.text.allocator()),
        words_(blueprint.text.allocator()),
        behaviours_(blueprint.text.allocator()) {}

  /// Adds those of a nested prefab's entity.
  void add_inherited(std::uint32_t plan, const EntityPlan& inner);
  void add_written(std::uint32_t plan, content::EntityOverride change);
  /// Fills in the plans, and makes the blueprint own all that they name.
  Status finish();

 private:
  struct Word {
    std::uint32_t plan = 0;
    std::uint32_t layer = 0;
    std::size_t name_start = 0;  ///< In `names_`.
    std::size_t name_size = 0;
    Property value;
    bool is_default = false;  ///< It counts only if nothing is said before or after it.
  };
  struct BehaviourWord {
    std::uint32_t plan = 0;
    std::size_t order = 0;
    std::string_view name;
  };

  std::string_view name_of(const Word& word) const {
    return {names_.data() + word.name_start, word.name_size};
  }
  void add(std::uint32_t plan, std::initializer_list<std::string_view> name, const Property& value,
           bool is_default);
  void add_values(std::uint32_t plan, std::string_view behaviour,
                  Map<content::PropertyValue> values, bool is_default);
  void add_behaviour(std::uint32_t plan, std::string_view name);
  bool has_room();
  void keep_last_words();
  void keep_first_behaviours();
  bool store_properties();
  bool store_behaviours();
  bool store_text();

  Blueprint& blueprint_;
  Array<char> names_;
  Array<Word> words_;
  Array<BehaviourWord> behaviours_;
  std::uint32_t layer_ = 0;
  bool refused_ = false;
  bool too_large_ = false;
};

}  // namespace kiln
