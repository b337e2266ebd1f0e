// What the manual's fragments of C++ take for granted: the reader's own game. The fragments of a
// page stand in the namespace NAME_page.
#include <array>
#include <string>

#include "game_types.h"
#include "kiln/animations.h"
#include "kiln/behaviour.h"
#include "kiln/grids.h"
#include "kiln/prefabs.h"
#include "kiln/replication.h"
#include "kiln/sequence_runner.h"
#include "kiln/sounds.h"
#include "kiln/world.h"

extern kiln::World world;
extern kiln::Status status;
extern kiln::Actors actors;
extern kiln::Content content;
extern kiln::Effects effects;
extern kiln::Entities entities;
extern kiln::Prefabs prefabs;

extern kiln::Scope hero, enemy, servers_handle;
extern kiln::Effect effect, bolt;
extern kiln::Actor plots;
extern kiln::Entity chest, chimney;
extern kiln::Vector3 cursor, hand, target;
extern kiln::Quaternion towards_target;
extern kiln::Transform place;
extern kiln::Viewpoint camera;
extern double seconds;

struct Audio {
  void play(const char* name);
  void load(const auto&... arguments);
  void mix(const auto&... arguments);
};
extern Audio mixer;

struct Player {
  bool clicked;
  void add(const kiln::Property& item);
};
extern Player player, mouse, bag;

void log(std::string_view message);
void send(std::span<const std::byte> message);
void answer(const kiln::Event& event);
void look_from(const auto&... arguments);
void upload(const auto&... arguments);
void draw_billboards(const auto&... arguments);
void draw_instanced(const auto&... arguments);
void draw_triangle_strip(const auto&... arguments);

namespace engine_page {
struct Renderer {
  void forget_content();
  void draw(const kiln::Frame& frame, int view);
};
extern Renderer renderer;
extern int view, samples;
}  // namespace engine_page

namespace particles_control_page {
extern std::uint32_t a, b, child;
}

namespace particles_motion_page {
extern std::span<const kiln::Matrix> joints, nodes;
}

namespace prefabs_page {
struct Message {
  std::uint64_t id;
  std::span<const std::byte> bytes;
};
extern Message message;
}  // namespace prefabs_page

namespace replication_page {
extern std::span<const std::byte> message;
}

namespace sequences_page {
using kiln::Vector3;
struct ChestOpened {
  Player* opener;
};
struct ChestReset {};
extern kiln::Result<kiln::Sequence> door;
kiln::Transform& camera(kiln::SequenceContext& run);
Vector3 jittered(Vector3 place, double strength);
}  // namespace sequences_page
