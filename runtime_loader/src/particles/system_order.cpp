#include "particles/system_order.h"

#include "memory/failure.h"

namespace kiln::particles {
namespace {

/// Who descends from whom, kept transitive, so the link that closes a loop is known at once.
class Ancestry {
 public:
  Ancestry(WrittenSystems systems, Problems& problems) : systems_(systems), problems_(&problems) {}

  /// Follows the name that system `owner` spells at `place`; returns what it names.
  std::uint32_t link(std::uint32_t owner, std::string_view name, const Place& place) {
    const std::string_view owner_name = systems_[owner].key;
    const std::uint32_t other = index_of(systems_, name);
    if (other == no_system) {
      problems_->report(
          {Problem::Kind::unknown_system, owner_name, place,
           failure(ErrorCode::not_found, "this effect has no system named %s", Quoted(name).text)});
      return other;
    }
    const bool names_child = place.item.has_value();
    if (!(names_child ? descend(owner, other) : descend(other, owner))) {
      problems_->report(
          {Problem::Kind::loop, owner_name, place,
           failure(ErrorCode::invalid_argument,
                   "with %s as its %s, system %s would be its own descendant", Quoted(name).text,
                   names_child ? "sub-emitter" : "parent", Quoted(owner_name).text)});
    }
    return other;
  }

  const std::bitset<max_systems>& ancestors(std::uint32_t index) const { return above_[index]; }

 private:
  bool descend(std::uint32_t upper, std::uint32_t lower) {
    if (upper == lower || above_[upper][lower]) {
      return false;
    }
    for (std::uint32_t index = 0; index < systems_.size(); ++index) {
      if (index == lower || above_[index][lower]) {
        above_[index] |= above_[upper];
        above_[index][upper] = true;
      }
    }
    return true;
  }

  WrittenSystems systems_;
  Problems* problems_;
  std::array<std::bitset<max_systems>, max_systems> above_;
};

}  // namespace

std::uint32_t index_of(WrittenSystems systems, std::string_view name) {
  for (std::uint32_t index = 0; index < systems.size(); ++index) {
    if (systems[index].key == name) {
      return index;
    }
  }
  return no_system;
}

SystemOrder order_systems(WrittenSystems systems, Problems& problems) {
  SystemOrder order;
  Ancestry ancestry(systems, problems);
  for (std::uint32_t index = 0; index < systems.size(); ++index) {
    const content::ParticleSystem system = systems[index].value;
    if (const auto parent = system.parent()) {
      ancestry.link(index, *parent, {.field = "Parent"});
    }
    const auto slots = system.sub_emitters();
    for (std::uint32_t slot = 0; slot < std::min(slots.size(), max_sub_emitters); ++slot) {
      const Place place{.list = "SubEmitters", .item = slot, .field = "System"};
      const auto name = slots[slot].system();
      const std::uint32_t child = name ? ancestry.link(index, *name, place) : no_system;
      if (child != no_system) {
        order.is_sub_emitter[child] = true;
        order.inherited[child] |= static_cast<std::uint32_t>(slots[slot].properties());
      }
    }
  }
  std::bitset<max_systems> placed;
  for (std::uint32_t rank = 0; rank < systems.size(); ++rank) {
    std::uint32_t ready = 0;
    while (placed[ready] || (ancestry.ancestors(ready) & ~placed).any()) {
      ++ready;
    }
    placed[ready] = true;
    order.written[rank] = ready;
    order.rank[ready] = rank;
  }
  return order;
}

}  // namespace kiln::particles
