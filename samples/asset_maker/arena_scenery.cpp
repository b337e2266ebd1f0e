// The arena's ground, and what stands on it.
#include "arena_assets.h"
#include "assets.h"
#include "figure.h"

namespace kiln::sample {
namespace {

constexpr Paint stone{36, 39, 44, 255};
constexpr Paint sandstone{66, 54, 38, 255};
constexpr Paint oak{70, 24, 7, 255};
constexpr Paint brass{245, 155, 28, 255};
constexpr Paint iron{20, 19, 24, 255};

/// `paint`, a little lighter or darker.
Paint weathered(Paint paint, Dice& dice) {
  const float factor = dice.between(0.65F, 1.2F);
  for (int channel = 0; channel < 3; ++channel) {
    paint[channel] = static_cast<std::uint8_t>(paint[channel] * factor);
  }
  return paint;
}

/// A ring of `count` blocks with sloping sides, from below the ground up to `height`.
void add_ring(Figure& figure, float inner, float outer, float height, int count, Paint paint,
              Dice& dice) {
  const float start = dice.between(0, 360);
  const float span = 360.0F / count;
  for (int block = 0; block < count; ++block) {
    const auto corners = [&](float inset, float y) {
      const float from = start + span * block;
      const float near_gap = inset * 57 / inner;
      const float far_gap = inset * 57 / outer;
      return std::array{around(from + near_gap, inner + inset, y),
                        around(from + far_gap, outer - inset, y),
                        around(from + span - far_gap, outer - inset, y),
                        around(from + span - near_gap, inner + inset, y)};
    };
    const auto foot = corners(0, -0.06F);
    const auto top = corners(0.05F, height * dice.between(0.8F, 1.1F));
    const Paint own = weathered(paint, dice);
    figure.add_face({}, top, own);
    for (int side = 0; side < 4; ++side) {
      const int next = (side + 1) % 4;
      figure.add_face({}, {{foot[side], foot[next], top[next], top[side]}}, own);
    }
  }
}

void add_pine(Figure& figure, Vector3 position, Dice& dice) {
  const Place place{
      0, position, {0, dice.between(0, 60), 0}, Vector3{1, 1, 1} * dice.between(0.8F, 1.4F)};
  const Paint needles = weathered({5, 32, 18, 255}, dice);
  figure.add_lathe(place, {{0.18F, -0.1F}, {0.14F, 0.7F}}, 4, {22, 11, 5, 255});
  for (const float tier : {0.0F, 1.0F, 2.0F}) {
    figure.add_lathe(place, {{1.1F - 0.26F * tier, 0.55F + 0.7F * tier}, {0, 1.9F + 0.55F * tier}},
                     6, needles);
  }
}

}  // namespace

std::string make_courtyard() {
  Figure yard;
  Dice dice;
  yard.add_lathe({}, {{60, -0.06F}, {7.2F, -0.06F}}, 24, {6, 18, 8, 255});
  yard.add_lathe({}, {{7.2F, -0.06F}, {0, -0.06F}}, 24, {5, 7, 5, 255});
  yard.add_lathe({}, {{0.98F, -0.06F}, {0.92F, 0}, {0, 0}}, 10, sandstone);
  for (int ring = 1; ring < 7; ++ring) {
    const auto inner = static_cast<float>(ring);
    add_ring(yard, inner, inner + 1, 0, 5 + 5 * ring, ring == 3 ? sandstone : stone, dice);
  }
  add_ring(yard, 7, 7.6F, 0.45F, 34, stone, dice);
  // Trees stand behind and beside the yard, and only rocks and bushes before the camera.
  for (int tree = 0; tree < 30; ++tree) {
    const float degrees = 68 + 7.7F * tree + dice.between(-2, 2);
    add_pine(yard, around(degrees, (tree % 2 == 0 ? 9.4F : 12) + dice.between(0, 1.2F)), dice);
  }
  for (int rock = 0; rock < 18; ++rock) {
    const Vector3 position = around(20 * rock + 8, dice.between(8.2F, 9.4F), 0.05F);
    const Place place{0, position, {0, dice.between(0, 90), 12}, {1.2F, 0.8F, 1}};
    const Paint paint = weathered(rock % 3 == 0 ? stone : Paint{12, 42, 12, 255}, dice);
    yard.add_ball(place, dice.between(0.3F, 0.6F), paint, Finish::faceted);
  }
  return yard.to_glb();
}

std::string make_brazier() {
  Figure brazier;
  brazier.add_lathe(
      {}, {{0.48F, 0}, {0.48F, 0.5F}, {0.3F, 0.62F}, {0.25F, 1.25F}, {0.36F, 1.35F}, {0, 1.35F}}, 6,
      sandstone);
  brazier.add_lathe({}, {{0.16F, 1.35F}, {0.42F, 1.52F}, {0.46F, 1.68F}, {0.38F, 1.68F}}, 8, iron);
  brazier.add_lathe({}, {{0.38F, 1.68F}, {0, 1.55F}}, 8, {160, 30, 4, 255});
  return brazier.to_glb();
}

std::string make_chest() {
  Figure chest;
  chest.add_box({0, {0, 0.3F, 0}}, {1.2F, 0.6F, 0.8F}, oak);
  chest.add_box({0, {0, 0.05F, 0}}, {1.26F, 0.1F, 0.86F}, iron);
  chest.add_box({0, {0, 0.48F, 0.41F}}, {0.18F, 0.22F, 0.06F}, brass);
  chest.add_ball({0, {0, 0.58F, 0}, {}, {1.5F, 0.45F, 1}}, 0.36F, brass, Finish::faceted);
  for (const float x : {-0.44F, 0.44F}) {
    chest.add_box({0, {x, 0.305F, 0}}, {0.12F, 0.6F, 0.84F}, brass);
  }
  return chest.to_glb();
}

std::string make_chest_lid() {
  Figure lid;
  const auto add_arch = [&](float x, float width, float radius, Paint paint) {
    constexpr int planks = 5;
    std::vector<Vector3> left;
    std::vector<Vector3> right;
    for (int edge = 0; edge <= planks; ++edge) {
      const Vector3 point = around(180.0 * edge / planks, radius);
      left.push_back({x - width / 2, point.x * 0.8F, 0.4F + point.z});
      right.push_back({x + width / 2, point.x * 0.8F, 0.4F + point.z});
    }
    for (int edge = 0; edge <= planks; ++edge) {
      const int next = (edge + 1) % (planks + 1);
      lid.add_face({}, {{left[edge], right[edge], right[next], left[next]}}, paint);
    }
    lid.add_face({}, left, paint);
    lid.add_face({}, std::vector(right.rbegin(), right.rend()), paint);
  };
  add_arch(0, 1.2F, 0.4F, oak);
  add_arch(-0.44F, 0.12F, 0.43F, brass);
  add_arch(0.44F, 0.12F, 0.43F, brass);
  return lid.to_glb();
}

std::string make_coin() {
  Figure coin;
  coin.add_lathe({}, {{0, -0.07F}, {0.5F, -0.07F}, {0.5F, 0.07F}, {0, 0.07F}}, 10,
                 {255, 190, 30, 255});
  return coin.to_glb();
}

}  // namespace kiln::sample
