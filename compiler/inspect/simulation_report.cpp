#include "inspect/simulation_report.h"

#include <fmt/format.h>

#include <algorithm>

#include "diagnostics/json_writer.h"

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

std::string spell(Vector3 vector) {
  return fmt::format("({:.3f}, {:.3f}, {:.3f})", vector.x, vector.y, vector.z);
}

/// A name from a pack, quoted if it could otherwise break a line or drive the terminal.
std::string spell(const std::string& name) {
  const bool plain =
      std::ranges::all_of(name, [](char letter) { return letter >= ' ' && letter < 0x7f; });
  return plain ? name : json_string(name);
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
  const SimulationReport::Draws& draws = report.draws;
  json.key("draws").begin_object(Flow::line);
  json.key("meshes").number(draws.meshes).key("particles").number(draws.particles);
  json.key("voices").number(draws.voices).key("icons").number(draws.icons).end();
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
  const SimulationReport::Draws& draws = report.draws;
  return text + fmt::format("Last frame\n  meshes: {}, particles: {}, voices: {}, icons: {}\n",
                            draws.meshes, draws.particles, draws.voices, draws.icons);
}

}  // namespace kiln
