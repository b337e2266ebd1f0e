// The work of the ready colliders and fields, on a game's arrays of records.

HWY_INLINE Floats sum_of_sizes(Points a) {
  return hn::Abs(a.x) + hn::Abs(a.y) + hn::Abs(a.z);
}

std::size_t list_near(const RoundedBox& box, std::span<const SphereSweep> spheres,
                      std::uint32_t* indices) {
  std::size_t count = 0;
  std::uint64_t listed = 0;
  read_records(spheres, [&](std::size_t at, const SphereSweep* records) HWY_ATTR {
    const Members start = load_members(records, 0);
    const Members end = load_members(records, 3);
    const Points offset = start.point - all(box.origin);
    const Points local = turn(box.to_box, offset);
    const auto beyond = [](Floats place, float low, float high) HWY_ATTR {
      return hn::Max(hn::Max(all(low) - place, place - all(high)), all(0));
    };
    const Points gap{beyond(local.x, box.low.x, box.high.x), beyond(local.y, box.low.y, box.high.y),
                     beyond(local.z, box.low.z, box.high.z)};
    const Points way = end.point - start.point;
    const Floats rounding =
        all(1e-3F) + (sum_of_sizes(start.point) + sum_of_sizes(offset)) * all(1e-5F);
    const Floats reach =
        hn::Sqrt(dot(way, way)) * all(1.001F) + end.last + all(box.radius) + rounding;
    const Mask is_near = hn::AndNot(dot(gap, gap) > reach * reach,
                                    hn::FirstN(FloatTag(), std::min(lanes, spheres.size() - at)));
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(FloatTag(), is_near, bytes.data());
    listed |= (bytes[0] | std::uint64_t{bytes[1]} << 8U) << at % 64;
    // The loop's end is hard to predict, so it runs once for many vectors.
    for (; ((at + lanes) % 64 == 0 || at + lanes >= spheres.size()) && listed != 0;
         listed &= listed - 1) {
      indices[count++] = static_cast<std::uint32_t>(at / 64 * 64 + std::countr_zero(listed));
    }
  });
  return count;
}

void sample_swirl(const Swirl& swirl, std::span<const ForceQuery> queries, Vector3* out) {
  const Points axis = all(swirl.axis);
  const Floats fading = all(swirl.range > 0 ? 1 / swirl.range : 0);
  read_records(queries, [&](std::size_t at, const ForceQuery* records) HWY_ATTR {
    const Points arm = load_members(records, 0).point - all(swirl.center);
    const Points offset = arm - axis * dot(arm, axis);
    const Floats distance = hn::Sqrt(dot(offset, offset));
    const Floats left = hn::Max(all(1) - distance * fading, all(0));
    const Points push = (cross(axis, offset) * all(swirl.strength) - offset * all(swirl.pull)) *
                        hn::IfThenElseZero(distance > all(1e-18F), left / distance);
    Unset<Vector3, lanes> few;
    const bool is_whole = at + lanes <= queries.size();
    hn::StoreInterleaved3(push.x, push.y, push.z, FloatTag(), &(is_whole ? out[at] : few[0]).x);
    if (!is_whole) {
      std::copy_n(few.data(), queries.size() - at, out + at);
    }
  });
}
