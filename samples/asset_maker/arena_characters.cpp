// Those who fight in the arena.
#include "arena_assets.h"
#include "figure.h"

namespace kiln::sample {
namespace knight {
namespace {

enum : std::uint8_t { hips, chest, head, arm_l, arm_r, hand_r, leg_l, leg_r, cape };

constexpr Paint steel{165, 178, 200, 255};
constexpr Paint mail{50, 56, 72, 255};
constexpr Paint gold{250, 160, 28, 255};
constexpr Paint blue{10, 48, 175, 255};
constexpr Paint red{190, 12, 14, 255};
constexpr Paint leather{52, 22, 9, 255};
constexpr Paint dark{2, 2, 5, 255};

void add_body(Figure& figure) {
  const Vector3 slim{1, 1, 0.8F};
  figure.add_lathe({hips, {}, {}, slim}, {{0, -0.18F}, {0.32F, -0.18F}, {0.24F, 0.1F}}, 8, blue);
  figure.add_lathe({hips, {}, {}, slim}, {{0.27F, 0.04F}, {0.27F, 0.13F}, {0, 0.13F}}, 8, leather);
  figure.add_box({hips, {0, 0.085F, 0.21F}}, {0.11F, 0.11F, 0.04F}, gold);
  figure.add_lathe({chest, {}, {}, slim}, {{0.22F, 0}, {0.3F, 0.25F}, {0.27F, 0.4F}, {0, 0.5F}}, 8,
                   steel);
  figure.add_lathe({cape, {0, 0, -0.02F}, {}, {1, 1, 0.14F}},
                   {{0, -0.82F}, {0.4F, -0.8F}, {0.24F, 0}, {0, 0.03F}}, 6, red);
  for (const std::uint8_t leg : {leg_l, leg_r}) {
    figure.add_box({leg, {0, -0.22F, 0}}, {0.17F, 0.44F, 0.18F}, mail);
    figure.add_box({leg, {0, -0.51F, 0.04F}}, {0.2F, 0.18F, 0.3F}, leather);
  }
  for (const std::uint8_t arm : {arm_l, arm_r}) {
    figure.add_ball({arm}, 0.15F, gold);
    figure.add_box({arm, {0, -0.22F, 0}}, {0.13F, 0.32F, 0.14F}, mail);
    figure.add_ball({arm, {0, -0.42F, 0}}, 0.1F, leather);
  }
}

void add_helmet(Figure& figure) {
  figure.add_lathe({head}, {{0.16F, 0}, {0.27F, 0.04F}, {0.28F, 0.3F}, {0.2F, 0.46F}, {0, 0.53F}},
                   12, steel, Finish::smooth);
  figure.add_lathe({head}, {{0.27F, 0.28F}, {0.3F, 0.3F}, {0.29F, 0.35F}, {0.24F, 0.37F}}, 12,
                   gold);
  figure.add_box({head, {0, 0.22F, 0.23F}}, {0.32F, 0.07F, 0.12F}, dark);
  figure.add_box({head, {0, 0.14F, 0.23F}}, {0.07F, 0.16F, 0.12F}, dark);
  figure.add_ball({head, {0, 0.56F, -0.1F}, {-25, 0, 0}, {0.4F, 0.8F, 1.5F}}, 0.2F, red);
}

void add_arms(Figure& figure) {
  const Place shield{arm_l, {0.11F, -0.3F, 0.06F}, {90, 60, 0}};
  figure.add_lathe(shield, {{0, 0}, {0.31F, 0}, {0.31F, 0.04F}, {0.26F, 0.05F}}, 10, gold);
  figure.add_lathe(shield, {{0.26F, 0.05F}, {0, 0.1F}}, 10, blue);
  figure.add_lathe(shield, {{0.09F, 0.07F}, {0.06F, 0.13F}, {0, 0.15F}}, 10, gold);
  figure.add_box({hand_r}, {0.05F, 0.05F, 0.3F}, leather);
  figure.add_box({hand_r, {0, 0, 0.14F}}, {0.32F, 0.06F, 0.06F}, gold);
  figure.add_lathe({hand_r, {}, {90, 0, 0}, {1, 1, 0.35F}},
                   {{0.07F, 0.15F}, {0.085F, 0.92F}, {0, 1.1F}}, 4, {225, 238, 255, 255});
}

/// A track that goes from `one` to `other` and back.
Track sway(std::uint8_t bone, float seconds, Vector3 one, Vector3 other,
           Track::Kind kind = Track::Kind::turn) {
  return {bone, {{0, one}, {seconds / 2, other}, {seconds, one}}, kind};
}

/// A track that holds `pose` between two times, and is at `rest` before and after.
Track hold(std::uint8_t bone, Vector3 rest, Vector3 pose, float from, float to, float end) {
  return {bone, {{0, rest}, {from, pose}, {to, pose}, {end, rest}}};
}

void add_clips(Figure& figure) {
  constexpr Vector3 guard{-35, -10, -10};
  constexpr Vector3 shield{-20, 0, 10};
  constexpr auto shift = Track::Kind::shift;
  figure.add_clip("Idle", {sway(chest, 2, {}, {4}), sway(hips, 2, {}, {0, -0.02F}, shift),
                           sway(arm_l, 2, shield, {-26, 0, 14}),
                           sway(arm_r, 2, guard, {-42, -10, -12}), sway(cape, 2, {8}, {14})});
  figure.add_clip("Run",
                  {{hips,
                    {{0, {}}, {0.125F, {0, 0.08F}}, {0.25F, {}}, {0.375F, {0, 0.08F}}, {0.5F, {}}},
                    shift},
                   sway(chest, 0.5F, {12, 9}, {12, -9}),
                   sway(leg_l, 0.5F, {-48}, {48}),
                   sway(leg_r, 0.5F, {48}, {-48}),
                   sway(arm_l, 0.5F, {20, 0, 14}, {-45, 0, 14}),
                   sway(arm_r, 0.5F, {-60, 0, -14}, {-5, 0, -14}),
                   sway(cape, 0.5F, {38, 0, 6}, {52, 0, -6})});
  figure.add_clip(
      "Swing",
      {{chest, {{0, {}}, {0.08F, {0, -45}}, {0.26F, {8, 50}}, {0.3F, {8, 52}}, {0.45F, {}}}},
       {arm_r,
        {{0, guard}, {0.08F, {-85, -70}}, {0.26F, {-70, 45}}, {0.3F, {-68, 48}}, {0.45F, guard}}},
       hold(hand_r, {}, {78}, 0.08F, 0.3F, 0.45F),
       hold(arm_l, shield, {10, 0, 35}, 0.2F, 0.3F, 0.45F),
       hold(cape, {8}, {45}, 0.2F, 0.3F, 0.45F)});
  figure.add_clip("Cast", {hold(chest, {}, {-5, 25}, 0.1F, 0.5F, 0.65F),
                           hold(arm_r, guard, {-110, -18}, 0.1F, 0.5F, 0.65F),
                           hold(hand_r, {}, {80}, 0.1F, 0.5F, 0.65F),
                           hold(arm_l, shield, {15, 0, 30}, 0.1F, 0.5F, 0.65F),
                           hold(cape, {8}, {55}, 0.15F, 0.5F, 0.65F)});
  figure.add_clip(
      "Cheer",
      {hold(arm_r, guard, {-165, 0, 15}, 0.2F, 1, 1.2F), hold(hand_r, {}, {80}, 0.2F, 1, 1.2F),
       hold(arm_l, shield, {0, 0, 50}, 0.2F, 1, 1.2F), hold(cape, {8}, {30}, 0.3F, 0.5F, 1.2F)});
  figure.add_clip("Fall", {{hips, {{0, {}}, {0.4F, {-88}}, {2, {-88}}}},
                           {hips, {{0, {}}, {0.4F, {0, -0.36F, -0.3F}}}, shift},
                           {arm_l, {{0, shield}, {0.5F, {0, 0, 70}}}},
                           {arm_r, {{0, guard}, {0.5F, {0, -80, -70}}}}});
}

}  // namespace
}  // namespace knight

std::string make_knight() {
  using namespace knight;
  Figure figure({{"hips", hips, {0, 0.6F, 0}},
                 {"chest", hips, {0, 0.7F, 0}},
                 {"head", chest, {0, 1.14F, 0}},
                 {"arm_l", chest, {0.36F, 1.04F, 0}},
                 {"arm_r", chest, {-0.36F, 1.04F, 0}},
                 {"hand_r", arm_r, {-0.36F, 0.62F, 0}},
                 {"leg_l", hips, {0.13F, 0.6F, 0}},
                 {"leg_r", hips, {-0.13F, 0.6F, 0}},
                 {"cape", chest, {0, 1.12F, -0.22F}}});
  add_body(figure);
  add_helmet(figure);
  add_arms(figure);
  add_clips(figure);
  return figure.to_glb();
}

std::string make_slime() {
  enum : std::uint8_t { root, top };
  Figure slime({{"root", root, {}}, {"top", root, {0, 0.66F, 0}}});
  slime.add_lathe({},
                  {{0, 0},
                   {0.36F, 0.01F},
                   {0.47F, 0.1F},
                   {0.49F, 0.24F},
                   {0.43F, 0.43F},
                   {0.3F, 0.59F},
                   {0.14F, 0.68F},
                   {0, 0.72F}},
                  14, {40, 200, 50, 255}, Finish::smooth);
  for (const float side : {-1.0F, 1.0F}) {
    slime.add_ball({root, {0.16F * side, 0.46F, 0.32F}}, 0.12F, {255, 255, 255, 255});
    slime.add_ball({root, {0.16F * side, 0.48F, 0.4F}}, 0.06F, {1, 2, 4, 255});
  }
  slime.add_morph("squash", {1.3F, 0.6F, 1.3F});
  slime.add_morph("stretch", {0.82F, 1.3F, 0.82F});

  using enum Track::Kind;
  slime.add_clip("Rise", {{root, {{0, {0.05F, 0.05F, 0.05F}}, {0.3F, {1, 1, 1}}}, scale},
                          {root, {{0, {1, 0}}, {0.3F, {0, 1}}, {0.5F, {}}}, weights}});
  // The bone on top rides the morphs, so that a crown stays on.
  slime.add_clip(
      "Hop",
      {{root,
        {{0, {}},
         {0.2F, {}},
         {0.32F, {0, 0.3F}},
         {0.42F, {0, 0.38F}},
         {0.52F, {0, 0.3F}},
         {0.64F, {}}},
        shift},
       {root,
        {{0, {}}, {0.16F, {1, 0}}, {0.3F, {0, 1}}, {0.6F, {}}, {0.7F, {0.7F, 0}}, {0.8F, {}}},
        weights},
       {top,
        {{0, {}},
         {0.16F, {0, -0.26F}},
         {0.3F, {0, 0.2F}},
         {0.6F, {}},
         {0.7F, {0, -0.18F}},
         {0.8F, {}}},
        shift}});
  slime.add_clip(
      "Burst",
      {{root, {{0, {1, 1, 1}}, {0.1F, {1.3F, 1, 1.3F}}, {0.3F, {0.9F, 0.02F, 0.9F}}}, scale},
       {root, {{0, {}}, {0.1F, {1, 0}}}, weights}});
  return slime.to_glb();
}

std::string make_crown() {
  Figure crown;
  crown.add_lathe({}, {{0.17F, 0}, {0.2F, 0.1F}, {0.16F, 0.1F}, {0.15F, 0}}, 10, knight::gold);
  for (int point = 0; point < 5; ++point) {
    crown.add_lathe({0, around(72 * point, 0.17F, 0.08F)}, {{0.06F, 0}, {0, 0.17F}}, 4,
                    knight::gold);
  }
  return crown.to_glb();
}

}  // namespace kiln::sample
