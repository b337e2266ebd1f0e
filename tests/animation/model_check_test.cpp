// Whatever is done to a baked model's record, it is refused or it is safe to use.
#include "animation/model_check.h"

#include <doctest/doctest.h>

#include <set>

#include "animation/vertices.h"
#include "pack/mount.h"
#include "pack/verifier.h"
#include "support/gltf.h"
#include "support/model_project.h"

namespace kiln::test {
namespace {

/// Uses all of a model as a game would. Sanitizers catch what the assertions cannot.
void use(content::BakedModel model, const Catalog& catalog) {
  const animation::Rig rig(model);
  std::vector<animation::Row> pose(rig.shape().row_count());
  std::vector<Matrix> nodes(rig.shape().node_count);
  rig.rest(pose);
  for (std::uint32_t clip = 0; clip < model.animations().size(); ++clip) {
    rig.sample(rig.clip(clip, catalog), 0.3F, pose);
    rig.sample(rig.clip(clip, catalog), 100, pose);
  }
  animation::model_matrices(rig.parents(), pose, nodes);
  for (const std::string_view name : model.sockets()) {
    const animation::Socket socket = rig.find_socket(name).value_or(animation::Socket{INT32_MAX});
    REQUIRE(socket.node < static_cast<std::int32_t>(nodes.size()));
  }
  for (const content::ModelPart part : model.parts()) {
    REQUIRE(part.node() < nodes.size());
    REQUIRE(part.mesh() < model.meshes().size());
    if (part.skin() >= 0) {
      std::vector<Matrix> joints(rig.joint_count(static_cast<std::uint32_t>(part.skin())));
      rig.skinning_matrices(static_cast<std::uint32_t>(part.skin()), nodes, joints);
    }
    const content::ModelMesh mesh = model.meshes()[part.mesh()];
    const content::MeshLod lod = mesh.lods()[0];
    for (std::size_t at = 0; at < lod.index_count(); ++at) {
      REQUIRE(animation::read_index(mesh.index_type(), catalog.blob(mesh.indices()),
                                    lod.first_index() + at) < mesh.vertex_count());
    }
  }
}

/// The faults that are found when each word of the record is changed in several ways.
std::set<std::string> faults_of_mutations(ModelProject& project) {
  const Catalog& catalog = project.catalog();
  const Pack& pack = catalog.mounts().front()->pack();
  const std::span<const std::byte> original = *pack.read(*pack.find(Id("It").hash));
  std::vector<std::uint32_t> words(original.size() / 4);
  std::memcpy(words.data(), original.data(), words.size() * 4);
  const std::span<const std::byte> bytes = std::as_bytes(std::span(words));

  std::set<std::string> faults;
  const auto attempt = [&] {
    Array<FoundLink> links(system_allocator());
    Array<Blob> blobs(system_allocator());
    const layout::Type& type = content::GameDataModel::layout_type;
    if (!verify_record(bytes, type, links, blobs)) {
      return;
    }
    if (const Status status = animation::check_model({Id("It"), &type, bytes.data()}, catalog);
        !status) {
      const std::string message = status.message();
      faults.insert(message.substr(message.find(": ") + 2));
    } else {
      use(content::GameDataModel(bytes.data()).baked().value_or(content::BakedModel()), catalog);
    }
  };
  const content::ModelMesh mesh = project.model().meshes()[0];
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::uint32_t kept = words[at];
    for (const std::uint32_t value : {0U, kept + 1, kept - 1, kept + 4, 100U, 0x7F000000U}) {
      words[at] = value;
      attempt();
    }
    words[at] = kept;
    if (kept == static_cast<std::uint32_t>(mesh.indices().hash)) {
      // Read as indices, the vertices are far out of range.
      const std::array blobs{mesh.vertices().bytes(), mesh.indices()};
      std::memcpy(&words[at], blobs.data(), sizeof(Blob));
      attempt();
      std::memcpy(&words[at], &blobs[1], sizeof(Blob));
    }
  }
  return faults;
}

TEST_CASE("a model with any word changed is refused, or is safe to animate and draw") {
  ModelProject arm("arm.glb", skinned_arm().glb());
  const std::set<std::string> faults = faults_of_mutations(arm);
  for (const std::string fault :
       {"its lists of nodes differ in length", "a node does not come after its parent",
        "a socket follows a node that is not there", "a skin does not fit its nodes",
        "a clip moves a node that is not there", "a clip's times are missing or out of order",
        "a clip has the wrong number of keys", "a clip has keys outside its frames",
        "a mesh has a material that is not there", "a vertex buffer has the wrong size",
        "an attribute is repeated, or lies outside its vertex", "an index lies outside its mesh",
        "a level of detail lies outside its index buffer", "a vertex has a joint that is not there",
        "a part has a mesh, node or skin that is not there", "a part's mesh does not fit its skin",
        "a part has morph weights that are not there"}) {
    CHECK_MESSAGE(faults.contains(fault), fault);
  }
}

TEST_CASE("a model that is not baked is refused") {
  const Catalog catalog(system_allocator(), {});
  const Status status =
      animation::check_model({Id("It"), &content::GameDataModel::layout_type}, catalog);
  CHECK(std::string(status.message()) == "the model `It` is damaged: it is not baked");
}

}  // namespace
}  // namespace kiln::test
