#include "inspect/simulation_report.h"

#include <fmt/format.h>

#include <algorithm>

#include "diagnostics/json_writer.h"
#include "diagnostics/render.h"

namespace kiln {
namespace {

using Flow = JsonWriter::Flow;

void write_vector(JsonWriter& json, std::string_view key, Vector3 vector) {
  json.key(key).numbers({vector.x, vector.y, vector.z});
}

void write_particle(JsonWriter& json, const Particle& particle) {
  json.begin_object(Flow::line).key("id").number(particle.id);
  write_vector(json, "position", particle.position);
  write_vector(json, "velocity", particle.velocity);
  write_vector(json, "size", particle.size);
  write_vector(json, "rotation", particle.rotation);
  const Color color = particle.color;
  json.key("color").numbers({color.r, color.g, color.b, color.a});
  json.key("age").number(particle.age).key("lifetime").number(particle.lifetime).end();
}

void write_systems(JsonWriter& json, const SimulationReport& report) {
  json.key("systems").begin_object();
  for (const auto& [name, system] : report.systems) {
    json.key(name).begin_object(report.lists_particles ? Flow::block : Flow::line);
    json.key("alive").number(system.alive).key("emitted").number(system.emitted);
    if (report.lists_particles) {
      json.key("particles").begin_array();
      for (const Particle& particle : system.particles) {
        write_particle(json, particle);
      }
      json.end();
    }
    json.end();
  }
  json.end();
}

constexpr std::string_view fit_names[] = {"none", "radius", "volume"};
constexpr std::string_view outer_names[] = {"none", "parent", "scope"};

void write_scale(JsonWriter& json, const ActorExplanation& why) {
  json.key("scale").begin_object(Flow::line).key("scale").number(why.scale);
  write_vector(json, "scale_vector", why.scale_vector);
  json.key("fit_by").text(fit_names[static_cast<int>(why.fit_by)]);
  write_vector(json, "fit", why.fit);
  json.key("outer_from").text(outer_names[static_cast<int>(why.outer_from)]);
  write_vector(json, "outer", why.outer);
  write_vector(json, "stretch", why.stretch);
  json.key("asset_scale").number(why.asset_scale);
  write_vector(json, "final", why.final_scale);
  json.end();
}

void write_actors(JsonWriter& json, const std::vector<ListedActor>& actors) {
  json.key("actors").begin_array();
  for (const ListedActor& actor : actors) {
    json.begin_object()
        .key("depth")
        .number(actor.depth)
        .key("id")
        .text(actor.id)
        .key("type")
        .text(actor.type);
    write_vector(json, "position", actor.position);
    if (const std::optional<ActorExplanation>& why = actor.explanation) {
      json.key("attachment").begin_object(Flow::line).key("socket").text(actor.socket);
      json.key("on_socket").boolean(why->on_socket).key("follows").boolean(why->follows);
      json.key("inherits_rotation").boolean(why->inherits_rotation);
      write_vector(json, "offset", why->offset);
      const auto [x, y, z, w] = why->rotation;
      json.key("rotation").numbers({x, y, z, w}).end();
      write_scale(json, *why);
    }
    json.end();
  }
  json.end();
}

std::string spell(Vector3 vector) {
  return fmt::format("({:.3f}, {:.3f}, {:.3f})", vector.x, vector.y, vector.z);
}

/// A name from a pack, quoted if it could otherwise break a line or drive the terminal.
std::string spell(const std::string& name) {
  const bool plain =
      std::ranges::all_of(name, [](char letter) { return letter >= ' ' && letter < 0x7f; });
  return plain ? printable(name) : json_string(name);
}

/// The factors of a scale that are not 1.
std::string describe_scale(const ActorExplanation& why) {
  const auto number = [](Vector3 factor) {
    return factor.x == factor.y && factor.y == factor.z
               ? fmt::format("{:g}", factor.x)
               : fmt::format("({:g}, {:g}, {:g})", factor.x, factor.y, factor.z);
  };
  const std::pair<std::string, Vector3> factors[] = {
      {"Scale", {why.scale, why.scale, why.scale}},
      {"ScaleVector", why.scale_vector},
      {fmt::format("fit by {}", fit_names[static_cast<int>(why.fit_by)]), why.fit},
      {fmt::format("the {}'s", outer_names[static_cast<int>(why.outer_from)]), why.outer},
      {"stretch", why.stretch},
      {"AssetLayerScale", {why.asset_scale, why.asset_scale, why.asset_scale}}};
  std::string product;
  for (const auto& [name, factor] : factors) {
    if (number(factor) != "1") {
      product += fmt::format(" {} {} {}", product.empty() ? "=" : "x", name, number(factor));
    }
  }
  return "scale " + number(why.final_scale) + product;
}

std::string describe(const ListedActor& actor) {
  std::string text = fmt::format("{:{}}{} ({}) at {}", "", 2 * (actor.depth + 1), spell(actor.id),
                                 spell(actor.type), spell(actor.position));
  if (const std::optional<ActorExplanation>& why = actor.explanation) {
    if (!actor.socket.empty()) {
      text +=
          fmt::format(", {} socket {}", why->on_socket ? "on" : "missing its", spell(actor.socket));
    }
    if (const auto [x, y, z] = why->offset; x != 0 || y != 0 || z != 0) {
      text += ", offset by " + spell(why->offset);
    }
    text += why->follows ? ", " : ", following nothing, ";
    text += describe_scale(*why);
  }
  return text + "\n";
}

/// One line for each of the first items, and then one that counts the rest.
template <class Item, class Line>
std::string list(const std::vector<Item>& items, std::string_view indent, Line line) {
  constexpr std::size_t most = 20;
  std::string text;
  for (std::size_t index = 0; index < std::min(items.size(), most); ++index) {
    text += fmt::format("{}{}\n", indent, line(items[index]));
  }
  if (items.size() > most) {
    text += fmt::format("{}and {} more; --format json lists all\n", indent, items.size() - most);
  }
  return text;
}

}  // namespace

std::string to_json(const SimulationReport& report) {
  JsonWriter json;
  json.begin_object().key("time").number(report.time);
  json.key("isa").text(name_of(report.instruction_set));
  json.key("hash").text(fmt::format("{:016x}", report.hash));
  json.key("events").begin_array();
  for (const SimulationReport::Event& event : report.events) {
    json.begin_object(Flow::line).key("time").number(event.time);
    json.key("kind").text(event.kind).key("name").text(event.name).end();
  }
  json.end().key("entities").begin_object();
  for (const SimulationReport::Entity& entity : report.entities) {
    json.key(entity.path).begin_object(Flow::line);
    write_vector(json, "position", entity.position);
    json.end();
  }
  json.end();
  write_systems(json, report);
  if (report.actors) {
    write_actors(json, *report.actors);
  }
  const SimulationReport::Draws& draws = report.draws;
  json.key("draws").begin_object(Flow::line);
  json.key("meshes").number(draws.meshes).key("particles").number(draws.particles);
  json.key("voices").number(draws.voices).key("icons").number(draws.icons);
  json.key("texts").number(draws.texts).end();
  return json.end().output();
}

std::string to_text(const SimulationReport& report) {
  std::string text = fmt::format("Played {:g} s with {}; the state's hash is {:016x}\n",
                                 report.time, name_of(report.instruction_set), report.hash);
  text += report.events.empty() ? "" : "Events\n";
  text += list(report.events, "  ", [](const SimulationReport::Event& event) {
    return fmt::format("{:.3f} s  {} {}", event.time, event.kind, spell(event.name));
  });
  text += report.entities.empty() ? "" : "Entities\n";
  text += list(report.entities, "  ", [](const SimulationReport::Entity& entity) {
    return fmt::format("{} at {}", spell(entity.path), spell(entity.position));
  });
  text += report.systems.empty() ? "" : "Particle systems\n";
  for (const auto& [name, system] : report.systems) {
    text += fmt::format("  {}: {} alive, {} emitted\n", spell(name), system.alive, system.emitted);
    text += list(system.particles, "    ", [](const Particle& particle) {
      return fmt::format("{} at {}, moving {}, {:.3f} of {:.3f} s old", particle.id,
                         spell(particle.position), spell(particle.velocity), particle.age,
                         particle.lifetime);
    });
  }
  if (report.actors) {
    text += "Actors\n";
    for (const ListedActor& actor : *report.actors) {
      text += describe(actor);
    }
  }
  const SimulationReport::Draws& draws = report.draws;
  return text +
         fmt::format("Last frame\n  meshes: {}, particles: {}, voices: {}, icons: {}, texts: {}\n",
                     draws.meshes, draws.particles, draws.voices, draws.icons, draws.texts);
}

}  // namespace kiln
