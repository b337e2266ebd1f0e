// The texture sheet: which tile each particle shows.

/// The remainder, from 0 up to but not reaching `period`.
HWY_INLINE Floats wrapped(Floats number, Floats period) {
  const Floats rest = number - hn::Floor(number / period) * period;
  return hn::IfThenElseZero(hn::And(rest > all(0), rest < period), rest);
}

/// One of the whole numbers below `count`, by chance; 0 if there are none.
HWY_INLINE Floats pick_below(Floats seeds, Purpose purpose, std::uint32_t count) {
  return hn::Floor(chances(seeds, purpose) * all(static_cast<float>(count)));
}

/// How many frames each particle is into the animation, before its start frame is added.
void fill_frames(Block& block, Row age, Row out) {
  const Sheet& sheet = block.system.sheet;
  if (sheet.time == Sheet::Time::age) {
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      out.set(at, age[at] * all(sheet.rate));
    }
    return;
  }
  // The end of a life or of the animation is the last frame, and not the first again.
  const Floats almost_one = all(1 - 0x1p-22F);
  Scratch scratch;
  Row place = scratch.row();
  if (sheet.time == Sheet::Time::speed) {
    place = speed_times(block, sheet.speeds, scratch);
  } else {
    const Row progress = block.curve_time();
    for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
      out.set(at, wrapped(hn::Min(progress[at], almost_one) * all(sheet.rate), all(1)));
    }
    fill<1>(block, sheet.place, Purpose::sheet_place, out, {place});
  }
  const Floats frames = all(static_cast<float>(sheet.frames));
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Mask at_end = hn::Abs(place[at] - all(1)) < all(0x1p-20F);
    out.set(at, hn::IfThenElse(at_end, frames - all(1), place[at] * frames));
  }
}

HWY_INLINE Floats sheet_rows(const System& system, Floats seeds) {
  const Sheet& sheet = system.sheet;
  if (sheet.row == Sheet::Row::random) {
    return pick_below(seeds, Purpose::sheet_row, sheet.rows);
  }
  if (sheet.row == Sheet::Row::mesh) {
    return wrapped(pick_below(seeds, Purpose::mesh, system.meshes),
                   all(static_cast<float>(sheet.rows)));
  }
  return all(static_cast<float>(sheet.fixed_row));
}

/// Each particle's tile, the next one, and how far it is towards that.
void fill_tiles(Block& block, Row age, const Rows<4>& out) {
  const Sheet& sheet = block.system.sheet;
  const Row zero = out[3];
  std::fill_n(zero.at, block_size, 0.0F);
  Scratch scratch;
  const Operand start = evaluate(block, sheet.start_frame, Purpose::sheet_start, zero, scratch);
  fill_frames(block, age, out[0]);
  const Row seeds = block.row(stream::seed);
  const Floats frames = all(static_cast<float>(sheet.frames));
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Floats exact = wrapped(out[0][at] + start[at], frames);
    const Floats frame = hn::Floor(exact);
    const Floats next = frame + all(1);
    const Floats row_start = sheet_rows(block.system, seeds[at]) * frames;
    out[0].set(at, row_start + frame);
    out[1].set(at, row_start + hn::IfThenElseZero(next < frames, next));
    out[2].set(at, exact - frame);
  }
}
