// Definitions through their views: Kiln's, and the game's own.
#include <map>
#include <unordered_set>

#include "game.h"
#include "kiln/content/animations.h"
#include "kiln/content/indicators.h"
#include "kiln/content/modifiers.h"
#include "kiln/content/particles.h"
#include "kiln/content/prefabs.h"
#include "kiln/content/sequences.h"
#include "kiln/content/text.h"
#include "kiln/content/units.h"

namespace frozen {
namespace {

namespace views = kiln::content;

class CountingAllocator final : public kiln::Allocator {
 public:
  void* allocate(std::size_t size, std::size_t alignment) override {
    held += size;
    return kiln::system_allocator().allocate(size, alignment);
  }
  void release(void* block, std::size_t size, std::size_t alignment) override {
    held -= size;
    kiln::system_allocator().release(block, size, alignment);
  }

  std::size_t held = 0;
};

void read_model(kiln::Content content) {
  const auto model = must(content.get<views::GameDataModel>("Squire"));
  expect(model.asset() == "assets/squire.glb" && model.sockets().find("tip")->bone() == "hand_r");
  const views::BakedModel baked = *model.baked();
  expect(baked.triangles() == 108 && baked.joints() == 8);
  expect(about(*baked.animations().find("Attack"), 0.8) && about(baked.bounds().max().y, 1.8));
  expect(!baked.meshes().empty() && baked.node_names().size() == baked.node_parents().size());
  for (const views::ModelMesh mesh : baked.meshes()) {
    const views::VertexStream vertices = mesh.vertices();
    expect(content.blob(vertices.bytes()).size() == mesh.vertex_count() * vertices.stride());
    expect(vertices.attributes()[0].offset() < vertices.stride());
    expect(!content.blob(mesh.indices()).empty() && mesh.lods()[0].index_count() % 3 == 0);
    expect(mesh.material() < baked.materials().size());
  }
}

void read_media(kiln::Content content) {
  const auto material = must(content.get<views::GameDataMaterial>("Glow"));
  expect(material.blend() == views::BlendMode::additive && material.shader() == "glow");
  expect(material.properties().find("Heat") == 2.0F && material.texture()->name == "Spark");
  const auto texture = must(content.get<views::GameDataTexture>(*material.texture()));
  expect(texture.wrap() == views::TextureWrap::clamp);
  expect(texture.baked()->width() == 16 && texture.baked()->levels().size() == 5);
  const auto plain = *must(content.get<views::GameDataTexture>("PlainSpark")).baked();
  expect(plain.format() == views::TextureFormat::rgba8 && plain.levels()[0].size() == 64);
  expect(content.blob(plain.pixels()).size() == 64);

  const auto sound = must(content.get<views::GameDataSound>("Beep"));
  const views::BakedSound samples = *sound.baked();
  expect(sound.category() == views::SoundCategory::combat && about(sound.fade_time(), 0.05));
  expect(samples.codec() == views::SoundCodec::pcm16 && samples.sample_rate() == 8000);
  expect(samples.channels() == 1 && content.blob(samples.data()).size() == 2 * samples.frames());
  expect(must(content.get<views::GameDataFont>("Blocks")).pixels_per_em() == 8);
}

void read_playables(kiln::Content content) {
  const auto hero = must(content.get<views::GameDataUnit>("Hero"));
  expect(hero.name() == "\xe5\x8b\x87\xe8\x80\x85" && hero.actor_array()[0] == kiln::Id("Sparks"));
  expect(kiln::has_flags(hero.filter(), views::UnitFilter::hero));
  const kiln::Definition sparks = must(content.prepare("BigSparks"));
  expect(sparks.type_name() == "GameDataActorParticle" && sparks.is<views::GameDataActor>());
  expect(sparks.as<views::GameDataActor>()->scale() == 2.0F && !sparks.as<views::GameDataUnit>());
  expect(sparks.as<views::GameDataActorParticle>()->fade());
  expect(about(*must(content.get<views::GameDataActorSite>("Marker")).offset(), {0, 1, 0}));
  expect(must(content.get<views::GameDataActorHighlight>("Flash")).repeat_behavior().which() ==
         views::RepeatBehavior::Case::forever_);
  expect(!must(content.get<views::GameDataActorGrid>("Board")).state_models()[0]);
  expect(must(content.get<views::GameDataAnimationSequence>("Combo")).playbacks().size() == 2);
  const auto rain = *must(content.get<views::GameDataParticle>("Storm")).systems().find("rain");
  expect(rain.prewarm() && about(rain.start_lifetime().range()->min(), 0.6));
  expect(about(*must(content.get<views::GameDataSequence>("OpenChest")).steps()[1].wait(), 0.1));
  expect(must(content.get<views::GameDataLevel>("Valley")).root().children().size() == 3);
  expect(content.prepare("Nothing").code() == kiln::ErrorCode::not_found);
  expect(content.get<views::GameDataUnit>("Beep").code() == kiln::ErrorCode::wrong_type);
}

void read_own_types(kiln::Content content) {
  const auto ogre = must(content.get<game::Monster>("Ogre"));
  expect(ogre.health() == 500 && ogre.model()->name == "Squire");
  const auto coin = must(content.get<game::Item>(ogre.loot()[0]));
  expect(coin.rarity() == game::Rarity::common && coin.weight() == 0.25F);
  const auto sword = must(content.get<game::Weapon>(ogre.loot()[1]));
  expect(sword.rarity() == game::Rarity::rare && sword.weight() == 3 && sword.sharp());
  expect(sword.serial() == 0x123456789 && sword.reload() == 1.5F);
  expect(sword.grip().y == 2 && about(sword.tip(), {3, 4, 5}) && sword.plane().w == 9);
  expect(sword.tint().r == 1 && sword.tint().a == 0 && sword.icon() == "assets/spark.png");
  expect(sword.falloff()[1].value == 0.5F && sword.heat()[1].color.g == 1);
  expect(kiln::has_flags(sword.traits(), game::Traits::stolen));
  expect(!kiln::has_flags(sword.traits(), game::Traits::heavy));
  expect(sword.price().which() == game::Price::Case::barter && !sword.price().coins());
  expect(sword.glyphs()[0].rune() == "ash" && sword.glyphs()[0].power() == 3);
  expect(sword.trail()->name == "BigSparks" && sword.extra().int_() == 12);
  std::map<std::string_view, float> bonuses;
  for (const auto [key, value] : sword.bonuses()) {
    bonuses[key] = value;
  }
  expect(bonuses.size() == 2 && bonuses["fire"] == 1.5F);
  expect(std::unordered_set<kiln::Id>{"Coin", ogre.loot()[0], ogre.loot()[1]}.size() == 2);
}

}  // namespace

void read_content(const std::string& pack) {
  CountingAllocator allocator;
  {
    kiln::World world = world_with(pack, {.allocator = &allocator});
    for (const auto part : {read_model, read_media, read_playables, read_own_types}) {
      part(world.content());
    }
    expect(allocator.held > 0 && world.content().missing_pack().empty());
    expect(!world.content().files_changed());
    must(world.content().reload());
    must(world.content().unmount(pack.c_str()));
    expect(!world.content().prepare("Hero"));
  }
  expect(allocator.held == 0);
}

}  // namespace frozen
