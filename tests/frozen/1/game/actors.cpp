// Each kind of actor, and the lists of a frame.
#include <algorithm>
#include <set>

#include "game.h"
#include "kiln/animations.h"
#include "kiln/grids.h"
#include "kiln/segments.h"
#include "kiln/sounds.h"
#include "kiln/terrain.h"
#include "kiln/texts.h"

namespace frozen {
namespace {

class Plateau final : public kiln::Terrain {
 public:
  float height_at(float /*x*/, float /*z*/) override { return 3; }
};

void play_unit(kiln::World& world) {
  kiln::Actors actors = world.actors();
  const kiln::Scope hero =
      must(actors.spawn("Hero", {.transform = {.position = {1, 0, 2}}, .name = "Ann", .seed = 1}));
  run(world, 0.1);
  const kiln::Actor body = actors.model(hero);
  const kiln::Actor sparks = actors.find(hero, "Sparks");
  expect(actors.parent(sparks) == body && actors.first_child(body) == sparks);
  expect(actors.scope(sparks) == hero && actors.next_scope() == hero);
  expect(actors.scope_of(actors.entity(hero)) == hero && actors.definition(hero).id == "Hero");
  expect(about(must(actors.context(hero)).position, {1, 0, 2}));
  expect(about(must(actors.transform(sparks)).origin,
               must(actors.socket_transform(body, "tip")).origin));
  const kiln::ActorExplanation why = must(actors.explain(sparks));
  expect(why.host == body && why.socket == "tip" && why.on_socket);
  expect(std::set<kiln::Actor>{body, sparks, body}.size() == 2);

  const kiln::Frame frame = world.frame();
  const kiln::MeshDraw& mesh = frame.meshes[0];
  expect(mesh.actor == body && mesh.model == "Squire" && !mesh.joints.empty());
  expect(about(mesh.transform.origin, {1, 0, 2}) && mesh.mesh < mesh.baked.meshes().size());
  expect(!frame.particles.batches.empty());

  must(actors.set_slot(hero, "mood", "Flash", kiln::SameId::restarts));
  expect(actors.slot(hero, "mood")->id == "Flash" && actors.next_slot(hero)->name == "mood");
  must(actors.create("Burn", body));
  must(actors.create("Swing", hero));
  run(world, 0.3);
  const kiln::MeshDraw burning = world.frame().meshes[0];
  expect(burning.material == "Glow" && burning.color.b < 1);
  expect(burning.properties[0].name == "Heat" && about(burning.properties[0].value, 5));
  const kiln::Actor armour = must(actors.create("Armour", body));
  run(world, 0.1);
  expect(std::ranges::count(world.frame().meshes, armour, &kiln::MeshDraw::actor) > 0);
  must(actors.clear_slot(hero, "mood"));
  must(actors.set_play_speed(sparks, 2));
  must(actors.stop(sparks, true));
  must(actors.play(sparks));
  must(actors.impact(hero));
  must(actors.play_transient(hero, "Hit"));
  must(actors.kill(hero));
  run(world, 3);
  expect(!actors.alive(hero) && actors.destroy(body).code() == kiln::ErrorCode::stale_handle);
}

void play_animations(kiln::World& world) {
  const kiln::Actor body = world.actors().model(must(world.actors().spawn("Ogre")));
  kiln::Animations animations = world.animations();
  const kiln::Playback strike = must(animations.play(
      body, "Strike", {.layer = kiln::AnimationLayer::unrestricted, .blend_in = 0}));
  expect(run(world, 0.5, kiln::Event::Kind::animation, "Impact") == 1);
  expect(animations.showing(body)->clip == "Attack");
  expect(about(animations.state(strike)->clip_time, 0.5, 0.05));
  must(animations.pause(strike));
  must(animations.resume(strike));
  must(animations.set_speed(strike, 2));
  must(animations.stop(strike));
  const kiln::Playback combo = must(animations.play_sequence(body, "Combo"));
  expect(run(world, 2, kiln::Event::Kind::sequence_event, "Peak") == 1);
  expect(!animations.is_playing(combo));
  must(animations.play_bracket(body, "Guarding", kiln::BodyPart::upper_body));
  must(animations.stop_layer(body, kiln::AnimationLayer::normal));
  must(animations.set_alias(body, "Rest", "Idle"));
  must(animations.set_life_clips(body, {.stand = "Rest"}));
  must(animations.set_upper_body_root(body, "hips"));
  const kiln::BoneWeight bones[] = {{"chest", 0.5F}, {"head", 0.5F}};
  const kiln::BoneChain neck = must(animations.create_bone_chain(body, bones));
  must(animations.turn(neck, {0, 0.6F, 0, 0.8F}));
  run(world, 0.1);
  must(animations.destroy(neck));
}

void play_sound(kiln::World& world) {
  const kiln::Scope hit = must(world.actors().spawn("Hit", {.transient = true}));
  const kiln::Actor clang = world.actors().find(hit, "Clang");
  kiln::Sounds sounds = world.sounds();
  must(sounds.set_listener({}));
  must(sounds.set_category_volume(kiln::content::SoundCategory::combat, 0.5F));
  must(sounds.set_volume(clang, 0.5F));
  must(sounds.set_muted(clang, false));
  run(world, 0.1);
  expect(world.frame().voices.size() == 1 && must(sounds.volume(clang)) == 0.5F);
  const kiln::Voice voice = world.frame().voices[0];
  expect(voice.sound == "Beep" && about(voice.time, 0.1, 0.04) && about(voice.gain, 0.25));
  expect(voice.definition.baked()->channels() == 1 && !voice.repeats && voice.laps == 0);
  expect(run(world, 1, kiln::Event::Kind::destroyed, "Clang") == 1 && !world.actors().alive(hit));
}

void show_text(kiln::World& world) {
  const kiln::Actor sign = world.actors().find(must(world.actors().spawn("Sign")), "Sign");
  expect(must(world.texts().text(sign)) == "ABC");
  must(world.texts().set_text(sign, "AB\nCD"));
  must(world.texts().set_color(sign, {0, 1, 0, 1}));
  const kiln::TextMetrics metrics = must(world.texts().metrics(sign));
  expect(metrics.lines == 2 && metrics.missing == 0 && metrics.min.x < metrics.max.x);
  run(world, 0.1);
  const kiln::TextDraw text = world.frame().texts[0];
  expect(text.font == "Blocks" && text.glyphs.size() == 4 && text.color.g == 1);
  expect(text.glyphs[0].top_left.x < text.glyphs[0].bottom_right.x && text.distance_range > 0);
  expect(!world.content().blob(text.atlas.pixels()).empty());
}

void show_grid(kiln::World& world) {
  const kiln::Actor board = world.actors().find(must(world.actors().spawn("Board")), "Board");
  kiln::Grids grids = world.grids();
  expect(about(must(grids.axes(board)).x, {2, 0, 0}) && grids.sticks_to_ground(board));
  must(grids.set_bounds(board, {.width = 2, .height = 2}));
  must(grids.fill(board, kiln::Grids::no_state));
  must(grids.set_state(board, 1, 1, 1));
  run(world, 0.1);
  expect(must(grids.state(board, 1, 1)) == 1 && must(grids.bounds(board)).width == 2);
  expect(!world.frame().meshes.empty() && about(world.frame().meshes[0].transform.origin.y, 3));
}

void span_distances(kiln::World& world) {
  kiln::Actors actors = world.actors();
  kiln::Segments segments = world.segments();
  const kiln::Scope scope = must(actors.spawn(kiln::Id()));
  const kiln::Actor ray = must(actors.create("Ray", scope));
  const kiln::Actor lane = must(actors.create("Lane", scope, kiln::Site::fixed));
  const kiln::Actor fan = must(actors.create("Fan", scope));
  must(segments.set_ends(ray, {.scope = scope}, {.point = kiln::Vector3{0, 0, 8}}));
  must(segments.set_length(lane, 6));
  must(segments.set_width(lane, 2));
  must(segments.set_length(fan, 3));
  must(segments.update_forward(lane));
  run(world, 0.1);
  expect(about(*must(segments.ends(ray)).impact, {0, 0, 8}));
  const kiln::SegmentLayout layout = must(segments.layout(lane));
  expect(about(layout.actual_length, 6) && layout.launch && !layout.centers.empty());
  expect(about(must(segments.layout(fan)).width, 6));
  const kiln::Frame frame = world.frame();
  expect(frame.particles.strips.batches[0].material == "Glow");
  expect(!frame.particles.strips.vertices.empty() && frame.icons[0].icon.z_index() == 4);
}

}  // namespace

void play_actors(const std::string& pack) {
  for (const auto part : {play_unit, play_animations, play_sound, show_text, span_distances}) {
    kiln::World world = world_with(pack);
    part(world);
  }
  Plateau plateau;
  kiln::World world = world_with(pack, {.terrain = &plateau});
  show_grid(world);
}

}  // namespace frozen
