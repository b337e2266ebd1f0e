// A model's geometry, laid out so that births can be drawn from it evenly.
#pragma once

#include <array>
#include <span>

#include "kiln/content/models.h"
#include "kiln/content/particles.h"
#include "memory/array.h"
#include "pack/catalog.h"

namespace kiln::particles {

/// The most vertices and triangles, together, that the mesh shapes of one effect may have.
inline constexpr std::uint64_t max_shape_geometry = 8'000'000;

/// A place on a surface. The normal may have any length.
struct SurfacePoint {
  Vector3 position;
  Vector3 normal;
};

class ShapeMesh {
 public:
  explicit ShapeMesh(Allocator& allocator)
      : vertices_(allocator),
        bindings_(allocator),
        elements_(allocator),
        guide_(allocator),
        rest_(allocator) {}

  /// Reads the model of `shape`, which is prepared, and takes its size from `allowance`.
  Status load(content::ParticleShape shape, const Catalog& catalog, std::uint64_t& allowance);

  Id model() const { return model_; }
  /// Takes the name of its model from the packs that are mounted now.
  void renew_name(const Catalog& catalog) { model_ = catalog.find(model_).id; }
  /// A pose is the skinning matrices of each skin, and then each node's matrix. This one is empty
  /// unless the mesh is skinned.
  std::span<const Matrix> rest_pose() const { return rest_; }
  /// How many of a pose's matrices are those of skins.
  std::size_t joint_count() const { return joint_count_; }
  /// Multiplies its positions.
  float scale() const { return scale_; }
  /// Of each element: a vertex, an edge or a triangle. 0 if it has none.
  std::uint32_t corner_count() const { return elements_.empty() ? 0 : corner_count_; }

  /// Replaces each random number by the element that it chooses.
  void pick_elements(std::span<std::uint32_t> picks) const;
  /// Writes corner `which` of each element, as it is before any pose.
  void copy_corners(std::span<const std::uint32_t> elements, std::uint32_t which,
                    SurfacePoint* out) const;
  /// Writes the matrices that move those corners. `pose` is as long as `rest_pose()`.
  void blend_matrices(std::span<const std::uint32_t> elements, std::uint32_t which,
                      const Matrix* pose, Matrix* out) const;

 private:
  /// The matrices of a pose that move a vertex.
  struct Binding {
    std::array<std::uint32_t, 4> matrices{};
    std::array<float, 4> weights{};
  };
  /// A vertex, an edge or a triangle: as many corners count as `corner_count_` says.
  struct Element {
    std::array<std::uint32_t, 3> corners{};
    std::uint32_t before = 0;  ///< The share of births that go to earlier ones, times 2^32.
  };

  bool make_rest_pose(content::BakedModel model, Array<std::uint32_t>& skin_starts);
  bool add_vertices(content::ModelMesh mesh, const Catalog& catalog, bool skinned,
                    std::uint32_t first_matrix);
  bool add_elements(content::ModelMesh mesh, const Catalog& catalog);
  void merge_shared_edges();
  double measure(const Element& element, Vector3 scale) const;
  void weigh_elements(Vector3 scale);
  [[nodiscard]] bool make_guide();
  static void blend(const Binding& binding, const Matrix* pose, Matrix& out);
  SurfacePoint posed(std::uint32_t vertex, const Matrix* pose) const;

  Id model_;
  float scale_ = 1;
  std::uint32_t corner_count_ = 1;
  std::size_t joint_count_ = 0;
  Array<SurfacePoint> vertices_;
  Array<Binding> bindings_;  ///< Empty if the vertices are already in their only pose.
  Array<Element> elements_;
  /// For each equal part of the picks, the element that has its first; and then the last element.
  Array<std::uint32_t> guide_;
  Array<Matrix> rest_;
};

}  // namespace kiln::particles
