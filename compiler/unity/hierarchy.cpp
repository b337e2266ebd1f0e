#include "unity/hierarchy.h"

#include <algorithm>
#include <ranges>

#include "particles/tables.h"
#include "unity/axes.h"
#include "unity/names.h"

namespace kiln::unity {
namespace {

/// A game object with its transform. Either may be missing from a file.
struct Branch {
  const Object* game_object = nullptr;
  const Object* transform = nullptr;
  std::vector<const Object*> components;
  std::optional<std::size_t> parent;
  std::vector<std::size_t> children;
  bool is_gone = false;
  bool leads_to_system = false;

  const Object* component(std::string_view type) const {
    const auto found = std::ranges::find(components, type, &Object::type);
    return found != components.end() ? *found : nullptr;
  }
};

/// What a game object hands down to its children.
struct Heritage {
  std::optional<std::size_t> system;
  Transform folded;  ///< From that system to the game object. It has no scale.
  Matrix to_effect;
  bool is_active = true;
};

class HierarchyReader {
 public:
  HierarchyReader(const Prefab& prefab, Diagnostics& diagnostics)
      : prefab_(prefab), diagnostics_(diagnostics) {}

  Hierarchy read() {
    gather_branches();
    link_branches();
    const std::vector<std::size_t> order = in_order();
    for (const std::size_t index : std::views::reverse(order)) {
      Branch& branch = branches_[index];
      branch.leads_to_system |= !branch.is_gone && branch.component("ParticleSystem") != nullptr;
      if (branch.parent) {
        branches_[*branch.parent].leads_to_system |= branch.leads_to_system;
      }
    }
    if (std::ranges::none_of(branches_, &Branch::leads_to_system)) {
      return {};
    }
    std::vector<Heritage> heritages(branches_.size());
    for (const std::size_t index : order) {
      if (const Branch& branch = branches_[index]; !branch.is_gone) {
        heritages[index] = place(branch, branch.parent ? heritages[*branch.parent] : Heritage());
        warn_of_other_components(branch);
      }
    }
    return std::move(result_);
  }

 private:
  Property whole(const Object* object) const {
    return object != nullptr ? Property(*object, diagnostics_) : Property();
  }

  Branch& branch_of(const Object* object) {
    const auto [entry, is_new] = indices_.try_emplace(object, branches_.size());
    return is_new ? branches_.emplace_back() : branches_[entry->second];
  }

  void gather_branches() {
    std::unordered_map<const Object*, const Object*> listed_by;
    for (const Object& object : prefab_.objects()) {
      for (const Property& entry : whole(&object)["m_Component"].items()) {
        // Its key is `component`, or in old versions the number of the type.
        for (const Property& component : entry.items()) {
          listed_by[component.target()] = &object;
          if (component.target() == nullptr && component.reference()) {
            component.warn(Code::missing_reference,
                           "refers to a component that is not in the file; is the file cut short?");
          }
        }
      }
    }
    for (const Object& object : prefab_.objects()) {
      const Object* holder = listed_by.contains(&object) ? listed_by[&object]
                                                         : whole(&object)["m_GameObject"].target();
      const bool stands_alone = object.is_transform() || object.type == "ParticleSystem";
      if ((holder == nullptr && !stands_alone) || object.removed ||
          (object.stripped && !object.is_transform())) {
        continue;
      }
      Branch& branch = branch_of(holder != nullptr ? holder : &object);
      branch.game_object = holder;
      branch.is_gone = holder != nullptr && holder->removed;
      if (object.is_transform()) {
        branch.transform = &object;
      } else {
        branch.components.push_back(&object);
      }
      indices_[&object] = static_cast<std::size_t>(&branch - branches_.data());
    }
  }

  std::optional<std::size_t> index_of(const Object* object) const {
    const auto found = indices_.find(object);
    return found != indices_.end() ? std::optional(found->second) : std::nullopt;
  }

  /// Children come as their parent lists them, and then those that an outer prefab has added.
  void link_branches() {
    for (std::size_t index = 0; index < branches_.size(); ++index) {
      const Property father = whole(branches_[index].transform)["m_Father"];
      branches_[index].parent = index_of(father.target());
      if (branches_[index].parent) {
        branches_[*branches_[index].parent].children.push_back(index);
      } else if (father.reference()) {
        father.warn(Code::missing_reference,
                    "refers to a transform that is not in the file; it has no parent now");
      }
    }
    for (Branch& branch : branches_) {
      std::unordered_map<const Object*, std::size_t> ranks;
      for (const Property& child : whole(branch.transform)["m_Children"].items()) {
        ranks.emplace(child.target(), ranks.size());
      }
      std::ranges::stable_sort(branch.children, {}, [&](std::size_t child) {
        const auto rank = ranks.find(branches_[child].transform);
        return rank != ranks.end() ? rank->second : ranks.size();
      });
    }
  }

  /// Depth first, as Unity's window shows them.
  std::vector<std::size_t> in_order() {
    std::vector<std::size_t> waiting;
    for (std::size_t index = branches_.size(); index-- > 0;) {
      if (!branches_[index].parent) {
        waiting.push_back(index);
      }
    }
    has_one_root_ = std::ranges::count_if(waiting, [&](std::size_t root) {
                      return branches_[root].transform != nullptr;
                    }) == 1;
    std::vector<std::size_t> order;
    std::vector<bool> is_reached(branches_.size());
    while (!waiting.empty()) {
      order.push_back(waiting.back());
      waiting.pop_back();
      is_reached[order.back()] = true;
      Branch& branch = branches_[order.back()];
      branch.is_gone |= branch.parent && branches_[*branch.parent].is_gone;
      waiting.insert(waiting.end(), branch.children.rbegin(), branch.children.rend());
    }
    if (const auto lost = std::find(is_reached.begin(), is_reached.end(), false);
        lost != is_reached.end()) {
      const Object& transform = *branches_[lost - is_reached.begin()].transform;
      refuse_prefab(transform.span, fmt::format("the file is damaged: the parents of {} lead in a "
                                                "circle",
                                                quote(transform.name)));
    }
    return order;
  }

  Heritage place(const Branch& branch, const Heritage& above) {
    Transform own = read_transform(whole(branch.transform));
    const bool is_root = !branch.parent && has_one_root_ && branch.transform != nullptr;
    if (is_root) {
      result_.root_position = std::exchange(own.position, {});
    }
    Heritage heritage{
        above.system,
        {above.folded.position + rotate(above.folded.rotation, own.position),
         above.folded.rotation * own.rotation, own.scale},
        above.to_effect * to_matrix(own),
        // A pooled prefab is often saved inactive, to be switched on when it is used.
        above.is_active && (is_root || whole(branch.game_object)["m_IsActive"].is_on(true))};

    result_.holder_indices[branch.transform] = result_.holders.size();
    for (const Object* component : branch.components) {
      result_.holder_indices[component] = result_.holders.size();
    }
    result_.holders.push_back({branch.game_object != nullptr ? branch.game_object->name : "",
                               heritage.to_effect, branch.components});

    const Object* system = branch.component("ParticleSystem");
    const bool scales = length(own.scale - Vector3{1, 1, 1}) > 1e-4F;
    if (system == nullptr && !(scales && branch.leads_to_system)) {
      heritage.folded.scale = {1, 1, 1};
      return heritage;
    }
    const Object& named = system != nullptr ? *system : *branch.transform;
    if (result_.systems.size() == particles::max_systems) {
      refuse_prefab(
          named.span,
          fmt::format("the prefab has more than {} particle systems, the limit of an effect",
                      particles::max_systems),
          "divide it into several prefabs");
    }
    heritage.system = result_.systems.size();
    result_.systems.push_back(
        {names_.take(named.name), whole(branch.transform != nullptr ? branch.transform : system),
         whole(system), whole(branch.component("ParticleSystemRenderer")), above.system,
         std::exchange(heritage.folded, {}), heritage.is_active});
    return heritage;
  }

  void warn_of_other_components(const Branch& branch) {
    std::vector<std::string_view> types;
    for (const Object* component : branch.components) {
      if (component->type != "ParticleSystem" && component->type != "ParticleSystemRenderer" &&
          std::ranges::count(types, component->type) == 0) {
        types.push_back(component->type);
      }
    }
    if (!types.empty() && branch.game_object != nullptr) {
      diagnostics_.report(Code::not_carried_over, branch.component(types[0])->span,
                          "{} of {} {} not carried over: only particle systems are imported",
                          quote_all(types, "and"), quote(branch.game_object->name),
                          types.size() == 1 ? "is" : "are");
    }
  }

  const Prefab& prefab_;
  Diagnostics& diagnostics_;
  std::vector<Branch> branches_;
  std::unordered_map<const Object*, std::size_t> indices_;
  bool has_one_root_ = false;
  NameSet names_;
  Hierarchy result_;
};

}  // namespace

const Hierarchy::Holder* Hierarchy::holder_of(const Object* component) const {
  const auto found = component != nullptr ? holder_indices.find(component) : holder_indices.end();
  return found != holder_indices.end() ? &holders[found->second] : nullptr;
}

const Object* Hierarchy::sibling(const Object* component, std::string_view type) const {
  if (const Holder* holder = holder_of(component)) {
    const auto found = std::ranges::find(holder->components, type, &Object::type);
    return found != holder->components.end() ? *found : nullptr;
  }
  return nullptr;
}

const Placed* Hierarchy::find(const Object* system) const {
  const auto found = std::ranges::find_if(systems, [&](const Placed& placed) {
    return placed.system && &placed.system.owner() == system;
  });
  return found != systems.end() ? &*found : nullptr;
}

Hierarchy read_hierarchy(const Prefab& prefab, Diagnostics& diagnostics) {
  return HierarchyReader(prefab, diagnostics).read();
}

}  // namespace kiln::unity
