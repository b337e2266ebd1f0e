// Colliders, physics and force fields for particles, ready to bind. They give the same results on
// every machine, and their members may be changed between steps. Their virtual functions are all
// inline, so that a game with RTTI links against a runtime without it.
#pragma once

#include "kiln/particle_services.h"

namespace kiln {

/// A convex collider that is known by the way to its surface.
class ConvexCollider : public ParticleCollider {
 public:
  /// The way from a point to the nearest of the surface.
  struct Surface {
    float distance = 0;  ///< Negative inside.
    Vector3 normal;      ///< Outwards, of length 1.
  };
  /// The surface nearest to `point`.
  virtual Surface surface(Vector3 point) const = 0;

  bool overlaps(Vector3 center, float radius) override { return reaches(center, radius); }
  std::optional<SweepHit> sweep(const SphereSweep& sphere) override { return cast(sphere); }

 protected:
  ~ConvexCollider() = default;

 private:
  bool reaches(Vector3 center, float radius) const;
  std::optional<SweepHit> cast(const SphereSweep& sphere);
};

/// A ball.
class SphereCollider : public ConvexCollider {
 public:
  SphereCollider(Vector3 at, float reach) : center(at), radius(reach) {}
  Surface surface(Vector3 point) const final { return measure(point); }
  std::size_t shortlist(std::span<const SphereSweep> spheres,
                        std::span<std::uint32_t> indices) override {
    return list_near(spheres, indices);
  }

  Vector3 center;  ///< In the world.
  float radius;    ///< Metres.

 private:
  Surface measure(Vector3 point) const;
  std::size_t list_near(std::span<const SphereSweep> spheres,
                        std::span<std::uint32_t> indices) const;
};

/// A box, which may be turned, and may be flat.
class BoxCollider : public ConvexCollider {
 public:
  BoxCollider(Vector3 at, Vector3 edges, Quaternion turn = {})
      : center(at), size(edges), rotation(turn) {}
  Surface surface(Vector3 point) const final { return measure(point); }
  std::size_t shortlist(std::span<const SphereSweep> spheres,
                        std::span<std::uint32_t> indices) override {
    return list_near(spheres, indices);
  }

  Vector3 center;       ///< In the world.
  Vector3 size;         ///< The whole length of each edge.
  Quaternion rotation;  ///< About its centre; of length 1.

 private:
  Surface measure(Vector3 point) const;
  std::size_t list_near(std::span<const SphereSweep> spheres,
                        std::span<std::uint32_t> indices) const;
};

/// All that lies within `radius` of a segment.
class CapsuleCollider : public ConvexCollider {
 public:
  CapsuleCollider(Vector3 first, Vector3 last, float reach)
      : start(first), end(last), radius(reach) {}
  Surface surface(Vector3 point) const final { return measure(point); }
  std::size_t shortlist(std::span<const SphereSweep> spheres,
                        std::span<std::uint32_t> indices) override {
    return list_near(spheres, indices);
  }

  Vector3 start;  ///< The centre of one cap.
  Vector3 end;    ///< The centre of the other.
  float radius;   ///< Metres.

 private:
  Surface measure(Vector3 point) const;
  std::size_t list_near(std::span<const SphereSweep> spheres,
                        std::span<std::uint32_t> indices) const;
};

/// All that lies behind a plane.
class PlaneCollider : public ConvexCollider {
 public:
  PlaneCollider(Vector3 at, Vector3 facing) : position(at), normal(facing) {}
  Surface surface(Vector3 point) const final { return measure(point); }
  std::size_t shortlist(std::span<const SphereSweep> spheres,
                        std::span<std::uint32_t> indices) override {
    return list_near(spheres, indices);
  }

  Vector3 position;  ///< A point on it.
  Vector3 normal;    ///< The way that it faces, of any length.

 private:
  Surface measure(Vector3 point) const;
  std::size_t list_near(std::span<const SphereSweep> spheres,
                        std::span<std::uint32_t> indices) const;
};

/// Tries each sweep against each collider that the filter admits, up to its `max_shapes`. It is
/// exact at every quality. In 2D it is the colliders' section at Z = 0.
class SimplePhysics : public ParticlePhysics {
 public:
  explicit SimplePhysics(std::span<ParticleCollider* const> all = {}) : colliders(all) {}
  std::optional<SweepHit> sweep(const SweepFilter& filter, const SphereSweep& sphere) final {
    std::optional<SweepHit> hit;
    find_nearest(filter, {&sphere, 1}, {&hit, 1});
    return hit;
  }
  void sweep_all(const SweepFilter& filter, std::span<const SphereSweep> spheres,
                 std::span<std::optional<SweepHit>> hits) override {
    find_nearest(filter, spheres, hits);
  }

  std::span<ParticleCollider* const> colliders;  ///< Borrowed; null entries are skipped.

 private:
  void find_nearest(const SweepFilter& filter, std::span<const SphereSweep> spheres,
                    std::span<std::optional<SweepHit>> hits) const;
};

/// The same push everywhere: a wind.
class DirectionalField : public ParticleForceField {
 public:
  explicit DirectionalField(Vector3 push) : acceleration(push) {}
  Vector3 sample(const ForceQuery& /*query*/) final { return acceleration; }
  void sample_all(std::span<const ForceQuery> /*queries*/,
                  std::span<Vector3> accelerations) override {
    for (Vector3& each : accelerations) {
      each = acceleration;
    }
  }

  Vector3 acceleration;  ///< Metres a second squared.
};

/// Pulls towards a point.
class AttractorField : public ParticleForceField {
 public:
  AttractorField(Vector3 at, float pull) : center(at), strength(pull) {}
  Vector3 sample(const ForceQuery& query) final {
    Vector3 acceleration;
    measure({&query, 1}, {&acceleration, 1});
    return acceleration;
  }
  void sample_all(std::span<const ForceQuery> queries, std::span<Vector3> accelerations) override {
    measure(queries, accelerations);
  }

  Vector3 center;   ///< In the world.
  float strength;   ///< Metres a second squared; negative repels.
  float range = 0;  ///< It fades evenly to nothing at this distance; 0 for no fading.

 private:
  void measure(std::span<const ForceQuery> queries, std::span<Vector3> accelerations) const;
};

/// Pushes around a line.
class VortexField : public ParticleForceField {
 public:
  VortexField(Vector3 at, Vector3 along, float swirl) : center(at), axis(along), strength(swirl) {}
  Vector3 sample(const ForceQuery& query) final {
    Vector3 acceleration;
    measure({&query, 1}, {&acceleration, 1});
    return acceleration;
  }
  void sample_all(std::span<const ForceQuery> queries, std::span<Vector3> accelerations) override {
    measure(queries, accelerations);
  }

  Vector3 center;   ///< A point on the line.
  Vector3 axis;     ///< The line's direction, of any length.
  float strength;   ///< Metres a second squared, anticlockwise as seen from the axis's tip.
  float pull = 0;   ///< Metres a second squared, towards the line.
  float range = 0;  ///< It fades evenly to nothing this far from the line; 0 for no fading.

 private:
  void measure(std::span<const ForceQuery> queries, std::span<Vector3> accelerations) const;
};

}  // namespace kiln
