// Values that have one number for each axis.

HWY_INLINE Points by_axis(Points a, Points b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}

/// Room for a row of points.
struct PointScratch {
  std::array<Scratch, 3> axes;

  HWY_INLINE PointRow rows() { return {axes[0].row(), axes[1].row(), axes[2].row()}; }
};

/// Each particle's value of a `Triple`. Each axis has a random number of its own.
class Triples {
 public:
  Triples(Block& block, const Triple& triple, Purpose first) {
    for (std::uint32_t axis = 0; axis < triple.size(); ++axis) {
      axes_[axis] = evaluate(block, triple[axis], along(first, axis), scratch_.axes[axis]);
    }
  }

  HWY_INLINE Points operator[](std::size_t at) const {
    return {axes_[0][at], axes_[1][at], axes_[2][at]};
  }

 private:
  PointScratch scratch_;
  std::array<Operand, 3> axes_;
};

/// From the axes along which a module acts to the pool's.
HWY_INLINE const Matrix& axes_to_pool(const Block& block, const Directed& module) {
  return module.in_world != 0 ? block.setting.world_to_pool : block.setting.system_to_pool;
}
