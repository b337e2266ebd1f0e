// The plain stages of a step: ageing, falling, moving and dying.

void grow_older(Block& block, Lookahead next) {
  const Row age = block.row(stream::age);
  const Row seconds = block.seconds();
  const Floats step = all(block.setting.seconds);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    next.fetch<stream::always - stream::age>(stream::age, at);
    const Floats older = age[at] + step;
    age.set(at, older);
    seconds.set(at, hn::Min(older, step));
  }
}

/// Adds `rate` times `scale` for each second that a particle lives in this step.
HWY_INLINE void integrate(Block& block, Row total, Operand rate, float scale) {
  const Row seconds = block.seconds();
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    total.set(at, total[at] + rate[at] * all(scale) * seconds[at]);
  }
}

void fall(Block& block) {
  // Its curves run over the emitter's cycle, so for this step it is a constant or a range.
  const Value& written = block.system.gravity;
  Value now{.low = {sample(block.program, written, block.setting.phase, 0)},
            .high = {sample(block.program, written, block.setting.phase, 1)}};
  now.variation = now.low[0] == now.high[0] ? Variation::constant : Variation::range;
  Scratch scratch;
  const Operand modifier = evaluate(block, now, Purpose::gravity, scratch);
  const Vector3 gravity = block.setting.gravity;
  std::uint32_t axis = stream::velocity;
  for (const float pull : {gravity.x, gravity.y, gravity.z}) {
    if (pull != 0) {
      integrate(block, block.row(axis), modifier, pull);
    }
    ++axis;
  }
}

void move(Block& block, Lookahead next) {
  const Row seconds = block.seconds();
  const PointRow position = block.points(stream::position);
  const Velocities velocity(block);
  for (std::size_t at = 0, end = block.count; at < end; at += lanes) {
    next.fetch<stream::age>(0, at);
    position.set(at, position[at] + velocity.travel(at, velocity[at]) * seconds[at]);
  }
}

/// Sets a bit for each of `count` particles that `test(at)` picks. A branch on the test would often
/// be mispredicted.
template <class Test>
HWY_INLINE void mark_each(std::size_t count, std::uint64_t* words, Test test) {
  std::uint64_t word = 0;
  for (std::size_t at = 0; at < count; at += lanes) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(FloatTag(), test(at), bytes.data());
    std::conditional_t<(lanes > 8), std::uint16_t, std::uint8_t> bits = 0;
    std::memcpy(&bits, bytes.data(), sizeof(bits));
    word |= std::uint64_t{bits} << at % 64;
    if ((at + lanes) % 64 == 0 && at + lanes < count) {
      *words++ = std::exchange(word, 0);
    }
  }
  if (count > 0) {
    *words = word & ~std::uint64_t{0} >> (0 - count) % 64;
  }
}

/// Calls `visit(at)` for each vector of a block in which `mark_each` has picked a particle, and
/// returns whether there was any.
template <class Visit>
HWY_INLINE bool visit_marked(std::size_t count, const std::uint64_t* words, Visit visit) {
  // They are listed first, so that only the end of one loop is hard to predict.
  std::array<std::uint16_t, block_size / lanes> marked;
  std::size_t found = 0;
  for (std::size_t at = 0; at < count; at += lanes) {
    marked[found] = static_cast<std::uint16_t>(at);
    found += (words[at / 64] >> at % 64 & ((1U << lanes) - 1)) != 0 ? 1 : 0;
  }
  for (const std::size_t at : std::span(marked).first(found)) {
    visit(at);
  }
  return found > 0;
}

/// Sets a bit for each particle that has lived its life.
void mark_dead(const Block& block, std::uint64_t* words) {
  const Row age = block.row(stream::age);
  const Row lifetime = block.row(stream::lifetime);
  mark_each(block.count, words,
            [=](std::size_t at) KILN_LOOP_BODY { return age[at] >= lifetime[at]; });
}
