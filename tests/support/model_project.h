// A project of one model, `It`, for tests that look inside what was baked.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "animation/rig.h"
#include "support/sandbox.h"

namespace kiln::test {

/// A corner of a triangle as a game would draw it, in the model's space.
struct Corner {
  Vector3 position;
  Vector3 normal;  ///< As stored, in the mesh's space; so are the rest.
  Vector4 uv;
  Vector4 color;
};

class ModelProject {
 public:
  /// `fields` are further lines of the definition, each indented by two spaces.
  ModelProject(const std::string& file, std::string_view bytes, std::string_view fields = "");

  const Sandbox& sandbox() const { return sandbox_; }
  /// The one diagnostic that `kiln check` gives; fails the test if there is not just one.
  Json problem() const;

  /// These build, mount and verify the pack on first use.
  Definition definition();
  const Catalog& catalog();
  content::BakedModel model();
  animation::Rig rig() { return animation::Rig(model()); }

  /// The pose of a clip at a time, or the rest pose if `clip` is empty.
  std::vector<animation::Row> pose(std::string_view clip = "", float time = 0);
  std::vector<Matrix> matrices(animation::ConstPose pose);
  /// Where a socket is in that pose.
  Vector3 socket_position(std::string_view name, animation::ConstPose pose);
  /// Every corner of every part, morphed and skinned.
  std::vector<Corner> draw(std::string_view clip = "", float time = 0);

 private:
  Sandbox sandbox_;
  std::optional<Catalog> catalog_;
};

/// Whether two points are within `tolerance` of one another.
bool is_near(Vector3 a, Vector3 b, float tolerance = 0.002F);

}  // namespace kiln::test
