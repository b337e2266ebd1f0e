// What each part of a system is compiled with.
#pragma once

#include <algorithm>
#include <cstring>

#include "kiln/content/particles.h"
#include "memory/failure.h"
#include "particles/problem.h"
#include "particles/system_order.h"
#include "particles/value_compiler.h"

namespace kiln::particles {

/// After a problem it carries on with harmless values, so a part need not check.
class SystemCompiler {
 public:
  content::GameDataParticle effect;
  std::string_view name;
  content::ParticleSystem written;
  System& system;
  ValueCompiler& values;
  const SystemOrder& order;
  Problems& problems;
  Array<std::uint32_t>& lists;
  bool out_of_memory = false;

  void report(Problem::Kind kind, const Place& place, const Status& cause) const {
    problems.report({kind, name, place, cause});
  }

  /// The rank of the system called `other`, or `no_system`.
  std::uint32_t rank_of(std::string_view other) const {
    const std::uint32_t index = index_of(effect.systems(), other);
    return index == no_system ? no_system : order.rank[index];
  }

  /// Adds `compile_item(item, place)` to the program's lists for each item of a written list.
  template <class Item, class Compile, class T = std::invoke_result_t<Compile, Item, Place>>
  Slice<T> add_items(List<Item> list, std::uint32_t limit, Place place, Compile compile_item) {
    constexpr std::size_t words = sizeof(T) / sizeof(float);
    if (list.size() > limit) {
      report(Problem::Kind::limit, place,
             failure(ErrorCode::limit_exceeded, "%s has %u entries; the limit is %u",
                     Quoted(place.list).text, list.size(), limit));
      return {};
    }
    const Slice<T> slice{static_cast<std::uint32_t>(lists.size()), list.size()};
    if (!lists.resize(slice.offset + slice.count * words)) {
      out_of_memory = true;
      return {};
    }
    for (place.item = 0; *place.item < list.size(); ++*place.item) {
      const T item = compile_item(list[*place.item], place);
      std::memcpy(&lists[slice.offset + *place.item * words], &item, sizeof item);
    }
    return slice;
  }
};

}  // namespace kiln::particles
