#include "model_actors/puppet.h"

#include <algorithm>
#include <map>

#include "source/system.h"
#include "support/gltf.h"

namespace kiln::test {
namespace {

/// Mesh 0: a triangle with two morph targets.
void add_face(GltfWriter& file, const std::string& names) {
  file.add_floats(3, {0, 0, 0, 1, 0, 0, 0, 1, 0});
  file.add_floats(3, {0, 0, 1, 0, 0, 1, 0, 0, 1});
  file.add("meshes", R"({"primitives":[{"attributes":{"POSITION":0},)"
                     R"("targets":[{"POSITION":1},{"POSITION":1}]}],"extras":{"targetNames":)" +
                         names + "}}");
  file.add("scenes", R"({"nodes":[0]})");
}

std::string puppet_file() {
  GltfWriter file;
  add_face(file, R"(["smile","frown"])");
  file.add("nodes", R"({"name":"hips","children":[1,2]})");
  file.add("nodes", R"({"name":"leg"})");
  file.add("nodes", R"({"name":"chest","children":[3]})");
  file.add("nodes", R"({"name":"hand","mesh":0})");
  for (std::size_t axis = 0; axis < 3; ++axis) {
    std::vector<float> path(6);
    path[axis] = 1;
    path[3 + axis] = 2;
    std::vector<GltfWriter::Channel> channels{{1, "translation", {0, 1}, path},
                                              {3, "translation", {0, 1}, path}};
    if (axis == 0) {
      channels.push_back({3, "weights", {0, 1}, {0, 0, 1, 0}});
    }
    file.add_clip(std::string_view("XYZ").substr(axis, 1), channels);
  }
  return file.glb();
}

std::string cuff_file() {
  GltfWriter file;
  add_face(file, R"(["pleat","smile"])");
  file.add("nodes", R"({"name":"elbow","translation":[1,1,0],"children":[1]})");
  file.add("nodes", R"({"name":"tassel","translation":[0,0.5,0],"mesh":0})");
  return file.glb();
}

std::string mirrored_file() {
  GltfWriter file;
  add_face(file, R"(["smile","frown"])");
  file.add("nodes", R"({"scale":[-1,1,1],"children":[1]})");
  file.add("nodes", R"({"name":"elbow","children":[2]})");
  file.add("nodes", R"({"name":"hand","translation":[1,0,0],"mesh":0})");
  return file.glb();
}

/// Each content is built once, however many tests mount it.
const std::string& pack_of(std::string_view content) {
  struct Built {
    explicit Built(std::string_view text) : project(text) {}
    PuppetProject project;
    std::string pack = project.build();
  };
  static std::map<std::string, Built> all;
  return all.try_emplace(std::string(content), content).first->second.pack;
}

}  // namespace

PuppetProject::PuppetProject(std::string_view content) {
  write("content.yaml", std::string(R"(
Puppet: {Type: GameDataModel, Asset: puppet.glb}
Arm: {Type: GameDataModel, Asset: arm.glb}
Cuff: {Type: GameDataModel, Asset: cuff.glb}
Mirrored: {Type: GameDataModel, Asset: mirrored.glb}
)")
                            .append(content));
  write("puppet.glb", puppet_file());
  write("arm.glb", skinned_arm().glb());
  write("cuff.glb", cuff_file());
  write("mirrored.glb", mirrored_file());
}

PuppetShow::PuppetShow(std::string_view content, const WorldOptions& options)
    : Scenario("", options) {
  reload(content);
  hero = spawn("Hero");
  body = actors.model(hero);
}

void PuppetShow::reload(std::string_view content) {
  const std::string path = project.path("puppets.kpak");
  project.write("puppets.kpak", system::read_file(pack_of(content)).bytes.value_or(""));
  const Status mounted = world.content().mount(path.c_str());
  REQUIRE_MESSAGE(static_cast<bool>(mounted), std::string(mounted.message()));
}

Playback PuppetShow::start(std::string_view clip, const AnimationOptions& options) {
  return succeeded(animations.play(body, clip, options));
}

Actor PuppetShow::add(Id actor) {
  return succeeded(actors.create(actor, hero));
}

Vector3 PuppetShow::socket(std::string_view name) {
  return succeeded(actors.socket_transform(body, name)).origin;
}

MeshDraw PuppetShow::draw_of(Actor actor) {
  const std::span<const MeshDraw> meshes = world.frame().meshes;
  const auto found = std::ranges::find(meshes, actor, &MeshDraw::actor);
  REQUIRE(found != meshes.end());
  return *found;
}

std::string PuppetShow::told() const {
  const std::size_t comma = history().find(", ");
  return comma == std::string::npos ? "" : history().substr(comma + 2);
}

}  // namespace kiln::test
