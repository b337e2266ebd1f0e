// Vectors of numbers, and of points. Only operations that IEEE 754 fixes exactly are used: no fused
// multiply-add, no estimates, and no conversion of a float that might be out of range.

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::ScalableTag<float>;
using WordTag = hn::RebindToUnsigned<FloatTag>;
using IndexTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Words = hn::Vec<WordTag>;
using Indices = hn::Vec<IndexTag>;
using Mask = hn::Mask<FloatTag>;

constexpr std::size_t lanes = hn::MaxLanes(FloatTag());
static_assert(lanes <= max_lanes);

/// For a lambda that is the body of a loop. Unless it is inlined early, its captures are copied
/// through memory, and reading them back waits for every store before.
#define KILN_LOOP_BODY HWY_ATTR __attribute__((always_inline))

/// Stands in for zero below a division.
constexpr float tiny = 1e-20F;

HWY_INLINE Floats all(float number) {
  return hn::Set(FloatTag(), number);
}
HWY_INLINE Words all_words(std::uint32_t word) {
  return hn::Set(WordTag(), word);
}
HWY_INLINE Words bits_of(Floats numbers) {
  return hn::BitCast(WordTag(), numbers);
}
HWY_INLINE Floats from_bits(Words words) {
  return hn::BitCast(FloatTag(), words);
}
HWY_INLINE Floats from_signed(Words words) {
  return hn::ConvertTo(FloatTag(), hn::BitCast(IndexTag(), words));
}
HWY_INLINE Words count_from(std::size_t first) {
  return hn::Iota(WordTag(), 0) + all_words(static_cast<std::uint32_t>(first));
}
HWY_INLINE Floats mix(Floats from, Floats to, Floats share) {
  return from + (to - from) * share;
}

/// Adding this rounds a number below 2^22 to a whole one, and leaves that in the low bits.
constexpr float rounder = 0x1.8p23F;

HWY_INLINE Words scrambled(Words bits) {
  bits = hn::Xor(bits, hn::ShiftRight<16>(bits)) * all_words(first_scrambler);
  bits = hn::Xor(bits, hn::ShiftRight<15>(bits)) * all_words(second_scrambler);
  return hn::Xor(bits, hn::ShiftRight<16>(bits));
}

/// The seeds of a system's particles, from the one with `first_id` on.
HWY_INLINE Floats seeds_from(std::uint32_t key, std::size_t first_id) {
  return from_bits(scrambled(count_from(key + first_id)));
}

/// `chance`, for a seed in each lane.
HWY_INLINE Floats chances(Floats seeds, Purpose purpose) {
  const Words product = bits_of(seeds) * all_words(multiplier(purpose));
  return from_signed(hn::ShiftRight<8>(product)) * all(0x1p-24F);
}

/// A point or a direction in each lane.
struct Points {
  Floats x, y, z;
};

HWY_INLINE Points all(Vector3 point) {
  return {all(point.x), all(point.y), all(point.z)};
}
HWY_INLINE Points operator+(Points a, Points b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
HWY_INLINE Points operator-(Points a, Points b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
HWY_INLINE Points operator*(Points a, Floats b) {
  return {a.x * b, a.y * b, a.z * b};
}
HWY_INLINE Floats dot(Points a, Points b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
HWY_INLINE Points cross(Points a, Points b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
HWY_INLINE Points choose(Mask mask, Points yes, Points no) {
  return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y),
          hn::IfThenElse(mask, yes.z, no.z)};
}
/// The matrix without its translation.
HWY_INLINE Points turn(const Matrix& matrix, Points a) {
  return all(matrix.x) * a.x + all(matrix.y) * a.y + all(matrix.z) * a.z;
}
/// What has no direction stays zero.
HWY_INLINE Points unit(Points a) {
  return a * (all(1) / hn::Max(hn::Sqrt(dot(a, a)), all(tiny)));
}
