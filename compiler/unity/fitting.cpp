// Some of Kiln's rules span several fields or systems, such as the cost of prewarming. Rather than
// repeat them, an import asks the compiler, and gives way wherever that objects.
#include <algorithm>
#include <set>

#include "check/builtin_schema.h"
#include "particles/compile.h"
#include "source/yaml.h"
#include "types/completeness.h"
#include "types/encoder.h"
#include "types/scalars.h"
#include "types/value_reader.h"
#include "unity/effect.h"
#include "unity/record.h"

namespace kiln::unity {
namespace {

/// Each takes a compilation of the whole effect.
constexpr int max_rounds = 64;

struct Objection {
  std::string system;             ///< Empty for the effect as a whole.
  std::vector<std::string> path;  ///< Fields and list indices within the system.
  std::string message;
};

class ObjectionList final : public particles::ProblemSink {
 public:
  void report(const particles::Problem& problem) override {
    Objection objection{std::string(problem.system.value_or("")), {}, problem.cause.message()};
    const particles::Place& place = problem.place;
    // A list's item goes as a whole, so its field does not matter.
    const std::string last = place.item ? std::to_string(*place.item) : std::string(place.field);
    for (const std::string_view step : {place.module, place.list, {last}}) {
      if (!step.empty()) {
        objection.path.emplace_back(step);
      }
    }
    all.push_back(std::move(objection));
  }

  std::vector<Objection> all;
};

/// The system, and the fields within it, whose text holds `offset`.
Objection objection_at(const Node& systems, std::uint32_t offset, std::string message) {
  std::vector<std::string> path;
  for (const Node* node = &systems; node != nullptr;) {
    const auto holder = std::ranges::find_if(node->pairs, [&](const Pair& pair) {
      return pair.key->span.begin <= offset && offset < pair.value->span.end;
    });
    if (holder == node->pairs.end()) {
      break;
    }
    path.emplace_back(holder->key->text);
    node = holder->value;
  }
  return path.empty() ? Objection{"", {}, std::move(message)}
                      : Objection{path[0], {path.begin() + 1, path.end()}, std::move(message)};
}

std::vector<Objection> objections_to(const Yaml& effect) {
  const SourceFile file{"", definition_text("Effect", effect)};
  const NamedType& type = *builtin_schema().find("GameDataParticle");
  Arena arena;
  Diagnostics diagnostics;
  const Node* root = read_yaml_mapping(file, arena, diagnostics);
  if (root == nullptr) {
    return {{"", {}, diagnostics.all().front().message}};
  }
  const Node& body = *root->pairs[0].value;
  constexpr std::string_view reserved[] = {"Type"};
  const Value* value = ValueReader(arena, diagnostics).read_record(body, type, nullptr, reserved);
  walk(*value, type.ref(),
       [&](const Visit& visit) { check_complete(visit, "Effect", diagnostics); });
  ObjectionList objections;
  for (const Diagnostic& each : diagnostics.all()) {
    if (each.severity == Severity::error) {
      objections.all.push_back(objection_at(*body.find("Systems"), each.span.begin, each.message));
    }
  }
  if (objections.all.empty()) {
    RecordWriter record(system_allocator());
    encode_record(*value, type, record);
    Array<std::byte, 16> program(system_allocator());
    if (record.failed() || (!particles::compile(content::GameDataParticle(record.bytes().data()),
                                                program, &objections) &&
                            objections.all.empty())) {
      throw std::bad_alloc();
    }
  }
  return objections.all;
}

/// Removes what `path` leads to, or else the nearest field around it. Returns the path of that.
std::string remove_field(Yaml& within, std::span<const std::string> path) {
  auto found = std::ranges::find(within.items, path[0], &Yaml::key);
  if (within.kind == Yaml::Kind::list) {
    const auto index = static_cast<std::size_t>(parse_integer(path[0]).value_or(-1));
    found =
        within.items.begin() + static_cast<std::ptrdiff_t>(std::min(index, within.items.size()));
  }
  if (found == within.items.end()) {
    return "";
  }
  if (const std::string inner = path.size() > 1 ? remove_field(*found, path.subspan(1)) : "";
      !inner.empty()) {
    return path[0] + '.' + inner;
  }
  within.items.erase(found);
  return path[0];
}

double capacity_of(const Yaml& system) {
  const Yaml* written = system.find("MaxParticles");
  return written != nullptr ? parse_number(written->spelling).value_or(0) : 0;
}

/// The most particles that a system without bursts can have alive. Nothing if that is not plain.
std::optional<double> peak_of(const Property& system) {
  const Property emission = system["EmissionModule"];
  if (emission["m_BurstCount"].is_on() || emission["m_Type"].is_on() ||
      !read_varying(emission["rateOverDistance"]).is_zero() || system["ringBufferMode"].is_on() ||
      system["LifetimeByEmitterSpeedModule"]["enabled"].is_on()) {
    return std::nullopt;
  }
  constexpr double headroom = 1.25;
  return read_varying(emission["rateOverTime"].or_else(emission["rate"])).most() *
             read_varying(system["InitialModule"]["startLifetime"], 5).most() * headroom +
         1;
}

/// Returns whether it could give way.
bool give_way(Yaml& systems, const Objection& objection, const Hierarchy& hierarchy) {
  Yaml* system = objection.system.empty()
                     ? &*std::ranges::max_element(systems.items, {}, capacity_of)
                     : systems.find(objection.system);
  const Placed& placed = hierarchy.systems[system - systems.items.data()];
  const Property source = placed.system.or_else(placed.transform);
  const auto lower_capacity = [&](double capacity) {
    system->find("MaxParticles")->spelling = std::to_string(static_cast<std::int64_t>(capacity));
    source["InitialModule"]["maxNumParticles"].warn(
        Code::not_carried_over,
        fmt::format("is lowered to {}: {}", system->find("MaxParticles")->spelling,
                    objection.message));
    return true;
  };
  if (objection.system.empty()) {
    return capacity_of(*system) > 0 && lower_capacity(capacity_of(*system) / 16);
  }
  if (objection.path == std::vector<std::string>{"Prewarm"}) {
    const std::optional<double> peak = peak_of(source);
    if (peak && *peak >= 0 && *peak + 1 < capacity_of(*system)) {
      return lower_capacity(*peak);
    }
    // A sub-emitter is prewarmed by whatever uses it.
    if (system->find("Prewarm") == nullptr) {
      const auto user = std::ranges::find_if(systems.items, [](const Yaml& other) {
        return other.find("Prewarm") != nullptr && other.find("SubEmitters") != nullptr;
      });
      return user != systems.items.end() &&
             give_way(systems, {user->key, objection.path, objection.message}, hierarchy);
    }
  }
  const std::string removed = objection.path.empty() ? "" : remove_field(*system, objection.path);
  if (!removed.empty()) {
    source.called(removed).drop(objection.message);
  }
  return !removed.empty();
}

}  // namespace

void fit_to_limits(Yaml& effect, const Hierarchy& hierarchy) {
  for (int round = 0;; ++round) {
    const std::vector<Objection> objections = objections_to(effect);
    if (objections.empty()) {
      return;
    }
    // One change to a system can move or settle its other objections, so those wait.
    std::set<std::string> changed;
    for (const Objection& objection : objections) {
      if (changed.insert(objection.system).second &&
          (round == max_rounds || !give_way(*effect.find("Systems"), objection, hierarchy))) {
        const auto placed = std::ranges::find(hierarchy.systems, objection.system, &Placed::name);
        const Placed& blamed = placed != hierarchy.systems.end() ? *placed : hierarchy.systems[0];
        refuse_prefab(
            blamed.transform.owner().span,
            fmt::format("{} cannot be imported: {}", quote(blamed.name), objection.message));
      }
    }
  }
}

}  // namespace kiln::unity
