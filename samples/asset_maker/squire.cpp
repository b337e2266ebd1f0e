#include "assets.h"
#include "figure.h"

namespace kiln::sample {

std::string make_squire() {
  enum : std::uint8_t { hips, chest, head, arm_l, arm_r, hand_r, leg_l, leg_r };
  Figure squire({{"hips", hips, {0, 0.8F, 0}},
                 {"chest", hips, {0, 0.9F, 0}},
                 {"head", chest, {0, 1.4F, 0}},
                 {"arm_l", chest, {0.34F, 1.32F, 0}},
                 {"arm_r", chest, {-0.34F, 1.32F, 0}},
                 {"hand_r", arm_r, {-0.34F, 0.85F, 0}},
                 {"leg_l", hips, {0.13F, 0.8F, 0}},
                 {"leg_r", hips, {-0.13F, 0.8F, 0}}});
  constexpr Paint skin{220, 140, 95, 255};
  constexpr Paint cloth{12, 40, 130, 255};
  constexpr Paint leather{45, 22, 10, 255};
  constexpr Paint steel{160, 170, 185, 255};
  squire.add_box({chest, {0, 0.2F, 0}}, {0.5F, 0.6F, 0.28F}, cloth);
  squire.add_box({head, {0, 0.18F, 0}}, {0.34F, 0.36F, 0.34F}, skin);
  squire.add_box({head, {0, 0.33F, 0}}, {0.38F, 0.14F, 0.38F}, steel);
  squire.add_box({arm_l, {0, -0.23F, 0}}, {0.16F, 0.6F, 0.18F}, skin);
  squire.add_box({arm_r, {0, -0.23F, 0}}, {0.16F, 0.6F, 0.18F}, skin);
  squire.add_box({leg_l, {0, -0.4F, 0}}, {0.22F, 0.8F, 0.24F}, leather);
  squire.add_box({leg_r, {0, -0.4F, 0}}, {0.22F, 0.8F, 0.24F}, leather);
  squire.add_box({hand_r, {0, 0, 0.12F}}, {0.05F, 0.24F, 0.04F}, leather);
  squire.add_box({hand_r, {0, 0, 0.52F}}, {0.02F, 0.09F, 0.76F}, steel);

  squire.add_clip("Idle", {{chest, {{0, {}}, {1, {3}}, {2, {}}}},
                           {arm_l, {{0, {0, 0, 3}}, {1, {0, 0, 8}}, {2, {0, 0, 3}}}},
                           {arm_r, {{0, {-20}}, {1, {-28}}, {2, {-20}}}}});
  squire.add_clip("Attack", {{chest, {{0, {}}, {0.25F, {0, -25}}, {0.4F, {0, 20}}, {0.8F, {}}}},
                             {arm_r, {{0, {-20}}, {0.25F, {-150}}, {0.4F, {-45}}, {0.8F, {-20}}}},
                             {hand_r, {{0, {}}, {0.25F, {10}}, {0.4F, {50}}, {0.8F, {}}}}});
  return squire.to_glb();
}

}  // namespace kiln::sample
