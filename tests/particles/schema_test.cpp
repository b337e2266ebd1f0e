// What must be kept in step with the schema of effects.
#include <doctest/doctest.h>

#include <set>

#include "check/builtin_schema.h"
#include "support/sandbox.h"

namespace kiln::test {
namespace {

TEST_CASE("the gallery uses every module") {
  const Sandbox gallery;
  gallery.copy_from_source("samples/gallery");
  CHECK(gallery.run("check", {"--strict"}).status == 0);
  std::set<std::string> used;
  for (const Json& definition : gallery.dump().items()) {
    for (const Json& system :
         definition.has("Systems") ? definition["Systems"].items() : std::vector<Json>()) {
      for (const std::string& key : system.keys()) {
        if (!system[key].is_null()) {
          used.insert(key);
        }
      }
    }
  }
  for (const Member* field : builtin_schema().find("ParticleSystem")->fields) {
    if (field->type.leaf().kind() == layout::Kind::record) {
      CHECK_MESSAGE(used.contains(std::string(field->name)), std::string(field->name));
    }
  }
}

void add_lower_bounds(const NamedType& type, std::set<std::string>& found) {
  for (const Member& member : type.members) {
    if (!member.not_above.empty()) {
      found.insert(std::string(type.name) + "." + std::string(member.name));
    }
    if (member.type.named != nullptr && member.type.leaf().kind() != layout::Kind::link) {
      add_lower_bounds(*member.type.named, found);
    }
  }
}

TEST_CASE("the schema orders no bounds of an effect but those that `define` checks") {
  std::set<std::string> found;
  add_lower_bounds(*builtin_schema().find("GameDataParticle"), found);
  const std::set<std::string> checked{
      "ParticleRange.Min", "ParticleParameter.Min", "ParticleCulling.ThinDistance",
      "ParticleCollision.MinKillSpeed", "ParticleRenderer.MinParticleSize"};
  CHECK((found == checked));
}

}  // namespace
}  // namespace kiln::test
