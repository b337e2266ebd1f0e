// Trails, ribbons and beams: what they take from their particles, and their vertices. A vector
// holds consecutive points whichever strips they belong to, so short strips waste no lanes.

static_assert(StripBlock::most == block_size);

void find_heads(const Job& job, StripUse use, float rewind, StripHead* out) {
  static_assert(sizeof(StripHead) == 8 * sizeof(float));
  const TrailSettings& trails = job.system->trails;
  for (std::size_t offset = 0; offset < job.count; offset += block_size) {
    Block block(job, offset);
    const Pose pose(block, rewind);
    const Sizes sizes(block);
    Scratch color_scratch;
    const Operand color = packed_colors(block, color_scratch);
    std::array<Scratch, 4> scratch;
    const Rows<4> tint = rows_of(scratch);
    const bool is_trail = use == StripUse::trail;
    if (is_trail) {
      fill(block, trails.color_over_lifetime, Purpose::trail_color, tint);
    }
    const Words white = all_words(is_trail && trails.inherits_color == 0 ? ~0U : 0);
    const Floats scale = all(block.setting.scale);
    write_records(block, out + offset, [&](std::size_t at, float* records) HWY_ATTR {
      const auto channel = [&](int which) HWY_ATTR {
        const Words bytes = hn::ShiftRightSame(hn::Or(bits_of(color[at]), white), 8 * which);
        const Floats level = from_signed(hn::And(bytes, all_words(0xff))) / all(255);
        return is_trail ? level * tint[which][at] : level;
      };
      const Points position = pose.position[at];
      store_eight({position.x, position.y, position.z, hn::Abs(sizes[at] * scale), channel(0),
                   channel(1), channel(2), channel(3)},
                  records);
    });
  }
}

void lay_beam(const Job& job, const BeamCourse& course, StripPoint* out) {
  const BeamSettings& beam = job.system->beam;
  const std::size_t joints = beam.segments - 1;
  for (std::size_t offset = 0; offset < joints; offset += block_size) {
    std::array<Scratch, 3> scratch;
    const Row seeds = scratch[0].row();
    const Row along = scratch[1].row();
    const Seeded seeded(job, seeds, std::min(block_size, joints - offset));
    for (std::size_t at = 0, end = seeded.block().count; at < end; at += lanes) {
      seeds.set(at, from_bits(all_words(course.seed)));
      along.set(at, from_signed(count_from(1 + offset + at)) / all(static_cast<float>(beam.segments)));
    }
    const Operand jitter =
        evaluate(seeded.block(), beam.jitter, Purpose::beam_jitter, along, scratch[2]);
    for (std::size_t at = 0, end = seeded.block().count; at < end; at += lanes) {
      // A point of the unit square, pulled into the disc.
      const Floats keys = from_bits(derived(all_words(course.key), count_from(1 + offset + at), 0));
      const Floats x = all(2) * chances(keys, Purpose::beam_across) - all(1);
      const Floats y = all(2) * chances(keys, Purpose::beam_aside) - all(1);
      const Floats reach = jitter[at] * all(job.setting->scale);
      const Points joint = all(course.from) + all(course.to - course.from) * along[at] +
                           all(course.across) * (x * hn::Sqrt(all(1) - y * y * all(0.5F)) * reach) +
                           all(course.aside) * (y * hn::Sqrt(all(1) - x * x * all(0.5F)) * reach);
      store_members<4>(joint.x, joint.y, joint.z, all(0), &out[offset + at].position.x);
    }
  }
}

/// Where each point of a block stands in its strip.
class StripPlaces {
 public:
  explicit StripPlaces(const StripBlock& points) {
    std::size_t start = 0;
    for (const StripBlock::Piece& piece : std::span(points.pieces).first(points.piece_count)) {
      // What a piece writes beyond its end, the next one overwrites.
      for (std::size_t at = 0; at < piece.count; at += lanes) {
        seed.set(start + at, from_bits(all_words(piece.stroke.seed)));
        number.set(start + at, from_signed(count_from(piece.first + at)));
        last_number.set(start + at, all(static_cast<float>(piece.stroke.points - 1)));
        along.set(start + at, read(points.distance)[start + at] / all(piece.stroke.length));
      }
      start += piece.count;
    }
  }
  StripPlaces(const StripPlaces&) = delete;
  StripPlaces& operator=(const StripPlaces&) = delete;
  ~StripPlaces() = default;

  HWY_INLINE static Operand read(const StripBlock::Numbers& numbers) { return {numbers.data()}; }

 private:
  alignas(64) std::array<StripBlock::Numbers, 4> room_;

 public:
  const Row seed{room_[0].data()};
  const Row number{room_[1].data()};  ///< From 0 at the head.
  const Row last_number{room_[2].data()};
  const Row along{room_[3].data()};  ///< The share of the strip's length.
};

/// `otherwise()` stands in for what has no direction.
template <class Otherwise>
HWY_INLINE Points unit_or(Points a, Otherwise otherwise) {
  const Floats size = hn::Sqrt(dot(a, a));
  const Mask has_direction = hn::And(size > all(1e-18F), size < all(1e30F));
  const Points scaled = a * (all(1) / size);
  return hn::AllTrue(FloatTag(), has_direction) ? scaled
                                                : choose(has_direction, scaled, otherwise());
}

/// Halfway between the directions of the segments before and after each point.
HWY_INLINE Points tangents(Points before, Points here, Points after, Mask is_first, Mask is_last) {
  const Points arrives = here - before;
  const Points leaves = after - here;
  const Points behind = unit(choose(is_first, leaves, arrives));
  const Points ahead = unit(choose(is_last, arrives, leaves));
  return unit_or(behind + ahead, [=]() HWY_ATTR { return ahead; });
}

/// The unit vector from one edge to the other; zero without a viewpoint.
HWY_INLINE Points sides(const StripCanvas& canvas, Points position, Points tangent) {
  if (canvas.facing == StripCanvas::Facing::nothing) {
    return all(Vector3{});
  }
  const Points eye = all(canvas.eye);
  const Points to_eye = canvas.facing == StripCanvas::Facing::point ? eye - position : eye;
  return unit_or(cross(tangent, to_eye), [=]() HWY_ATTR {
    const Mask is_level = hn::Abs(tangent.z) < all(0.9F);
    return unit(cross(tangent, choose(is_level, all(Vector3{0, 0, 1}), all(Vector3{1, 0, 0}))));
  });
}

HWY_INLINE Floats texture_places(const StripBlock& points, const StripPlaces& places,
                                 std::size_t at) {
  switch (points.style->texture) {
    case StripTexture::tile:
      return StripPlaces::read(points.distance)[at];
    case StripTexture::per_strip:
      return places.number[at] / places.last_number[at];
    case StripTexture::per_segment:
      return places.number[at];
    default:
      return places.along[at];
  }
}

/// The two vertices of each point, one after the other.
using VertexPairs = std::array<float, 2 * block_size * sizeof(StripVertex) / sizeof(float)>;

HWY_INLINE void store_pairs(Points left, Points right, Floats width, Points tangent, Floats color,
                            Floats u, float* out) {
  static_assert(sizeof(StripVertex) == 10 * sizeof(float));
  store_members<20>(left.x, left.y, left.z, width, out);
  store_members<20>(tangent.x, tangent.y, tangent.z, color, out + 4);
  store_members<20>(u, all(0), right.x, right.y, out + 8);
  store_members<20>(right.z, width, tangent.x, tangent.y, out + 12);
  store_members<20>(tangent.z, color, u, all(1), out + 16);
}

/// Fetches the room for a vector's pairs, so that it is there when they are copied out.
HWY_INLINE void prefetch_for_writing(const StripVertex* place) {
  prefetch_beyond<2 * lanes * sizeof(StripVertex)>(place);
}

/// Copies the pairs out, with each strip's first and last vertex twice.
void join_strips(const StripBlock& points, const VertexPairs& pairs, StripCanvas& canvas) {
  const auto* from = reinterpret_cast<const std::byte*>(pairs.data());
  const auto copy = [&](const std::byte* first, std::size_t vertices) {
    std::memcpy(static_cast<void*>(canvas.next), first, vertices * sizeof(StripVertex));
    canvas.next += vertices;
  };
  for (const StripBlock::Piece& piece : std::span(points.pieces).first(points.piece_count)) {
    if (piece.first == 0) {
      copy(from, 1);
    }
    copy(from, std::size_t{2} * piece.count);
    from += 2 * sizeof(StripVertex) * piece.count;
    if (piece.first + piece.count == piece.stroke.points) {
      copy(from - sizeof(StripVertex), 1);
    }
  }
}

void mesh_strips(const Job& job, const StripBlock& points, StripCanvas& canvas) {
  const StripPlaces places(points);
  const Seeded seeded(job, places.seed, points.count);
  Scratch width_scratch;
  const Operand widths = evaluate(seeded.block(), points.style->width, Purpose::strip_width,
                                  places.along, width_scratch);
  std::array<Scratch, 4> color_scratch;
  const Rows<4> colors = rows_of(color_scratch);
  fill(seeded.block(), points.style->color, Purpose::strip_color, places.along, colors);

  const auto read = StripPlaces::read;
  const auto position = [&](std::size_t at) HWY_ATTR {
    return Points{read(points.position[0])[at], read(points.position[1])[at],
                  read(points.position[2])[at]};
  };
  alignas(64) VertexPairs pairs;
  Points low = all(canvas.bounds.min);
  Points high = all(canvas.bounds.max);
  for (std::size_t at = 0, end = points.count; at < end; at += lanes) {
    prefetch_for_writing(canvas.next + 2 * at);
    const auto level = [&](std::size_t channel) HWY_ATTR {
      const Floats product = read(points.color[channel])[at] * colors[channel][at];
      const Floats share = hn::IfThenElseZero(product > all(0), hn::Min(product, all(1)));
      return hn::Floor(share * all(255) + all(0.5F));
    };
    const Points centre = position(at + 1);
    const Points tangent = tangents(position(at), centre, position(at + 2), places.number[at] == all(0),
                                    places.number[at] == places.last_number[at]);
    const Floats width = read(points.width)[at] * hn::IfThenElseZero(widths[at] > all(0), widths[at]);
    const Floats half = width * all(0.5F);
    const Points to_edge = sides(canvas, centre, tangent) * half;
    store_pairs(centre - to_edge, centre + to_edge, width, tangent,
                pack_bytes(level(0), level(1), level(2), level(3)),
                texture_places(points, places, at) - all(points.slide), &pairs[at * 20]);

    const Mask is_used = hn::FirstN(FloatTag(), end - at);
    const Points least = choose(is_used, centre - Points{half, half, half}, low);
    const Points most = choose(is_used, centre + Points{half, half, half}, high);
    low = {hn::Min(low.x, least.x), hn::Min(low.y, least.y), hn::Min(low.z, least.z)};
    high = {hn::Max(high.x, most.x), hn::Max(high.y, most.y), hn::Max(high.z, most.z)};
  }
  canvas.bounds = bounds_of_lanes(low, high);
  join_strips(points, pairs, canvas);
}
