// Sines and arc tangents for each lane, from exact operations alone.

constexpr float radians_per_turn = 6.2831853F;

/// The sine of an angle within a quarter turn of zero, good to 1e-7.
HWY_INLINE Floats quarter_sine(Floats turns) {
  const Floats x = turns * all(radians_per_turn);
  const Floats square = x * x;
  Floats sum = all(-1.0F / 39916800);
  for (const float term : {1.0F / 362880, -1.0F / 5040, 1.0F / 120, -1.0F / 6, 1.0F}) {
    sum = sum * square + all(term);
  }
  return sum * x;
}

/// The unit vector that is from 0 to 1 turn about +Y from +X.
HWY_INLINE Points around(Floats turns) {
  const Floats from_half = turns - all(0.5F);
  const Floats from_quarter = hn::Abs(from_half) - all(0.25F);
  const Floats sine = quarter_sine(all(0.25F) - hn::Abs(from_quarter));
  return {quarter_sine(from_quarter), all(0),
          hn::IfThenElse(from_half < all(0), all(0) - sine, sine)};
}

struct SinesCosines {
  Floats sine;
  Floats cosine;
};

/// Of any angle. A small one keeps its precision.
HWY_INLINE SinesCosines sines_cosines(Floats radians) {
  const Floats turns = radians * all(1 / radians_per_turn);
  const Floats signed_turns = turns - hn::Floor(turns + all(0.5F));
  const Floats size = hn::Min(hn::Abs(signed_turns), all(0.5F));
  const Floats sine = quarter_sine(hn::Min(size, all(0.5F) - size));
  return {hn::IfThenElse(signed_turns < all(0), all(0) - sine, sine),
          quarter_sine(all(0.25F) - size)};
}

/// The angle of (x, y) in radians, good to 1e-6; 0 at the origin.
HWY_INLINE Floats arc_tangents(Floats y, Floats x) {
  const Floats rise = hn::Abs(y);
  const Floats run = hn::Abs(x);
  // The tangent of half the angle from the nearest axis, for which the series is short.
  const Floats half =
      hn::Min(rise, run) / hn::Max(hn::Max(rise, run) + hn::Sqrt(x * x + y * y), all(tiny));
  Floats sum = all(2.0F / 13);
  for (const float term : {-2.0F / 11, 2.0F / 9, -2.0F / 7, 2.0F / 5, -2.0F / 3, 2.0F}) {
    sum = sum * (half * half) + all(term);
  }
  Floats angle = sum * half;
  angle = hn::IfThenElse(rise > run, all(radians_per_turn / 4) - angle, angle);
  angle = hn::IfThenElse(x < all(0), all(radians_per_turn / 2) - angle, angle);
  return hn::IfThenElse(y < all(0), all(0) - angle, angle);
}
