// A ring buffer's particles do not die of age: it stops short of the lifetime, or loops.

void hold_age(Block& block) {
  const Row age = block.row(stream::age);
  const Row lifetime = block.row(stream::lifetime);
  const bool loops = block.system.ring == Ring::loop;
  const Floats first = all(loops ? block.system.ring_range[0] : 1);
  const Floats last = all(loops ? block.system.ring_range[1] : 1);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    const Floats start = lifetime[at] * first;
    const Floats limit = lifetime[at] * last;
    const Floats span = limit - start;
    const Floats laps = hn::Min((age[at] - start) / hn::Max(span, all(tiny)), all(1e6F));
    const Floats looped = hn::Min(hn::Max(age[at] - hn::Floor(laps) * span, start), limit);
    const Floats held = hn::IfThenElse(age[at] >= limit, looped, age[at]);
    age.set(at, hn::Min(held, lifetime[at] * all(1 - 0x1p-22F)));
  }
}
