// The `Trigger` stage. It finds the ways of the particles, which services/zone.cpp then judges.

HWY_NOINLINE void run_trigger(Block& block) {
  fill_streams(block, block.layout.triggered, 4, -1);
  const Sizes sizes(block, Axis::largest);
  Scratch scratch;
  Unset<SphereSweep, block_size> spheres;
  write_spheres(block, block.points(block.layout.path_start), sizes_in_world(block, sizes, scratch),
                block.system.zone.radius_per_size, spheres.data());
  const bool minds_outside =
      block.system.zone.actions[static_cast<std::size_t>(Condition::outside)] !=
      OverlapAction::ignore;
  const Words always = all_words(minds_outside ? 1 : 0);
  const Row overlaps = block.row(block.layout.overlaps);
  BatchMarks watched{};
  mark_each(block.count, watched.data(), [=](std::size_t at) HWY_ATTR {
    return hn::RebindMask(FloatTag(), hn::Or(bits_of(overlaps[at]), always) != all_words(0));
  });
  watch_zone(batch_of(block), spheres.first(block.count), watched);
}
