#include "build/pack_sharing.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

namespace kiln {
namespace {

/// A pack's wish for a definition, by its index, or for a blob, by its hash.
struct Wish {
  std::uint64_t subject = 0;
  std::uint32_t pack = 0;
  PlannedBlob blob;
};

class Sharer {
 public:
  Sharer(const PackContent& content, const PackClaims& claims, std::vector<PlannedPack>& packs)
      : content_(content),
        claims_(claims),
        packs_(packs),
        homes_(claims.homes),
        needs_(packs.size()) {}

  void fill() {
    place_definitions();
    for (std::uint32_t pack = 0; pack < packs_.size(); ++pack) {
      each_wanted(pack, [&](std::uint32_t wanted) {
        note_need(pack, homes_[wanted], content_.definitions[wanted].key, false);
      });
    }
    place_blobs();
  }

 private:
  template <class Visitor>
  void each_link(std::uint32_t definition, const Visitor& visit) const {
    for (const std::uint64_t key : content_.definitions[definition].links) {
      const std::uint32_t target = claims_.by_key.find(key);
      if (target != KeyIndex::none && !content_.definitions[target].is_template) {
        visit(target);
      }
    }
  }

  /// Visits a pack's roots, and whatever the definitions that it holds so far link to.
  template <class Visitor>
  void each_wanted(std::uint32_t pack, const Visitor& visit) const {
    std::ranges::for_each(claims_.roots[pack], visit);
    for (const std::uint32_t definition : packs_[pack].definitions) {
      each_link(definition, visit);
    }
  }

  void note_need(std::uint32_t pack, std::uint32_t home, std::uint64_t key, bool is_blob) {
    if (home != pack) {
      needs_[pack].insert(home);
      packs_[pack].needs.push_back({key, packs_[home].name, is_blob});
    }
  }

  /// One of the wishers that all the others need anyway, so that no download grows.
  std::uint32_t choose_home(std::span<const Wish> wishes) const {
    for (const Wish& candidate : wishes) {
      if (std::ranges::all_of(wishes, [&](const Wish& other) {
            return other.pack == candidate.pack || needs_[other.pack].contains(candidate.pack);
          })) {
        return candidate.pack;
      }
    }
    return claims_.shared;
  }

  /// Calls `grant(home, wishes)` once for each subject. `wishes` come in order of pack.
  template <class Grant>
  void settle(std::vector<Wish>& wishes, const Grant& grant) const {
    std::ranges::stable_sort(wishes, {}, &Wish::subject);
    const auto same = [](const Wish& a, const Wish& b) {
      return a.subject == b.subject && a.pack == b.pack;
    };
    wishes.erase(std::unique(wishes.begin(), wishes.end(), same), wishes.end());
    for (auto first = wishes.begin(); first != wishes.end();) {
      const auto last = std::find_if(
          first, wishes.end(), [&](const Wish& each) { return each.subject != first->subject; });
      const std::span<const Wish> group(first, last);
      grant(choose_home(group), group);
      first = last;
    }
  }

  /// Each pack follows links until it meets what another has claimed.
  void place_definitions() {
    for (std::uint32_t index = 0; index < homes_.size(); ++index) {
      if (homes_[index] != no_pack) {
        packs_[homes_[index]].definitions.push_back(index);
      }
    }
    std::vector<Wish> wishes;
    std::vector<std::uint32_t> last_wisher(homes_.size(), no_pack);
    for (std::uint32_t pack = 0; pack < packs_.size(); ++pack) {
      const auto reach = [&](std::uint32_t definition) {
        if (homes_[definition] != no_pack) {
          needs_[pack].insert(homes_[definition]);
        } else if (std::exchange(last_wisher[definition], pack) != pack) {
          wishes.push_back({definition, pack});
        }
      };
      std::size_t next = wishes.size();
      each_wanted(pack, reach);
      for (; next < wishes.size(); ++next) {
        each_link(static_cast<std::uint32_t>(wishes[next].subject), reach);
      }
    }
    settle(wishes, [&](std::uint32_t home, std::span<const Wish> group) {
      homes_[group.front().subject] = home;
      packs_[home].definitions.push_back(static_cast<std::uint32_t>(group.front().subject));
    });
  }

  void place_blobs() {
    std::vector<Wish> wishes;
    for (std::uint32_t pack = 0; pack < packs_.size(); ++pack) {
      for (const std::uint32_t definition : packs_[pack].definitions) {
        for (const PackBlob& blob : content_.definitions[definition].blobs) {
          wishes.push_back({blob.hash, pack, {blob, definition}});
        }
      }
    }
    settle(wishes, [&](std::uint32_t home, std::span<const Wish> group) {
      packs_[home].blobs.push_back(group.front().blob);
      for (const Wish& wish : group) {
        note_need(wish.pack, home, wish.subject, true);
      }
    });
  }

  const PackContent& content_;
  const PackClaims& claims_;
  std::vector<PlannedPack>& packs_;
  std::vector<std::uint32_t> homes_;
  std::vector<std::set<std::uint32_t>> needs_;  ///< By pack: the packs that it needs.
};

}  // namespace

void fill_packs(const PackContent& content, const PackClaims& claims,
                std::vector<PlannedPack>& packs) {
  Sharer(content, claims, packs).fill();
}

}  // namespace kiln
