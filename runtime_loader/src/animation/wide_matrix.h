// The matrix product of the inner loops, a column to a register.
#pragma once

#include <array>
#include <bit>

#include "animation/pose.h"

namespace kiln::animation {

/// `product = a * b`, bit for bit. A matrix is read and written as three whole registers, so a
/// child's read of its parent is forwarded straight from the write.
inline void multiply(const Matrix& a, const Matrix& b, Matrix& product) {
  using Packed = std::array<Row, 3>;
  const auto packed = std::bit_cast<Packed>(a);
  const Row a_x = packed[0];
  const Row a_y = __builtin_shufflevector(packed[0], packed[1], 3, 4, 5, 5);
  const Row a_z = __builtin_shufflevector(packed[1], packed[2], 2, 3, 4, 4);
  const Row a_origin = __builtin_shufflevector(packed[2], packed[2], 1, 2, 3, 3);
  const auto apply = [&](Vector3 column) {
    return a_x * column.x + a_y * column.y + a_z * column.z;
  };
  const Row x = apply(b.x);
  const Row y = apply(b.y);
  const Row z = apply(b.z);
  const Row origin = apply(b.origin) + a_origin;
  product = std::bit_cast<Matrix>(Packed{__builtin_shufflevector(x, y, 0, 1, 2, 4),
                                         __builtin_shufflevector(y, z, 1, 2, 4, 5),
                                         __builtin_shufflevector(z, origin, 2, 4, 5, 6)});
}

}  // namespace kiln::animation
