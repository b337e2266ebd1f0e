// The matrix product of the inner loops, a column to a register.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "animation/pose.h"

namespace kiln::animation {

/// The bits of a row.
using Words = std::int32_t __attribute__((vector_size(16)));

/// Lane `Lane` of a row, in every lane. As whole numbers this is one instruction on any machine.
template <int Lane>
Row spread(Row row) {
  const auto words = std::bit_cast<Words>(row);
  return std::bit_cast<Row>(__builtin_shufflevector(words, words, Lane, Lane, Lane, Lane));
}

/// The fourth lane of each column means nothing.
struct WideMatrix {
  Row x;
  Row y;
  Row z;
  Row origin;

  /// As `transform_direction`, bit for bit, of a direction whose parts fill a row each.
  Row turn(Row along_x, Row along_y, Row along_z) const {
    return x * along_x + y * along_y + z * along_z;
  }
};

/// The four floats of a matrix from the `first` on.
inline Row load_four(const Matrix& matrix, std::size_t first) {
  Row row;
  std::memcpy(&row, reinterpret_cast<const std::byte*>(&matrix) + first * sizeof(float),
              sizeof row);
  return row;
}

inline WideMatrix widen(const Matrix& matrix) {
  const auto last = std::bit_cast<Words>(load_four(matrix, 8));
  return {load_four(matrix, 0), load_four(matrix, 3), load_four(matrix, 6),
          std::bit_cast<Row>(__builtin_shufflevector(last, last, 1, 2, 3, 3))};
}

/// Each column overwrites the fourth lane of the one before.
inline void narrow(const WideMatrix& wide, Matrix& matrix) {
  auto* bytes = reinterpret_cast<std::byte*>(&matrix);
  std::memcpy(bytes + offsetof(Matrix, x), &wide.x, sizeof(Row));
  std::memcpy(bytes + offsetof(Matrix, y), &wide.y, sizeof(Row));
  std::memcpy(bytes + offsetof(Matrix, z), &wide.z, sizeof(Row));
  const Row joint = __builtin_shufflevector(wide.z, wide.origin, 2, 2, 4, 4);
  const Row last = __builtin_shufflevector(joint, wide.origin, 0, 2, 5, 6);
  std::memcpy(bytes + sizeof(Matrix) - sizeof(Row), &last, sizeof(Row));
}

/// `product = a * b`, bit for bit.
inline void multiply(const Matrix& a, const Matrix& b, Matrix& product) {
  const WideMatrix left = widen(a);
  const Row first = load_four(b, 0);
  const Row second = load_four(b, 4);
  const Row third = load_four(b, 8);
  narrow({left.turn(spread<0>(first), spread<1>(first), spread<2>(first)),
          left.turn(spread<3>(first), spread<0>(second), spread<1>(second)),
          left.turn(spread<2>(second), spread<3>(second), spread<0>(third)),
          left.turn(spread<1>(third), spread<2>(third), spread<3>(third)) + left.origin},
         product);
}

}  // namespace kiln::animation
