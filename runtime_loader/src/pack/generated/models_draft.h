// Generated from schema/models.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/content/models.h"
#include "kiln/content/textures.h"
#include "pack/generated/motion.h"
#include "pack/generated/motion_draft.h"
#include "pack/generated/textures_draft.h"

namespace kiln::draft {

/// A place on a model that things attach to.
struct ModelSocket {
  /// The node or bone that it follows. Without one it follows the model's origin.
  std::optional<std::string> bone = std::nullopt;
  /// Its position in the bone's space.
  kiln::Vector3 offset{0.0F, 0.0F, 0.0F};
  /// Its turn in the bone's space, about X, then Y, then Z. Unit: degrees.
  kiln::Vector3 rotation{0.0F, 0.0F, 0.0F};

  static constexpr std::uint32_t block_size = 32;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, bone);
    visit_field(8, offset);
    visit_field(20, rotation);
  }
};

/// A take, or a part of one, as a clip of its own.
struct ModelClip {
  /// A file with the same skeleton. Without one, the take is among the model's clips.
  std::optional<std::string> asset = std::nullopt;
  /// The clip to take it from. It may be left out if there is only one.
  std::optional<std::string> take = std::nullopt;
  /// Where in the take it begins.
  std::optional<float> start = std::nullopt;
  /// Where in the take it ends.
  std::optional<float> end = std::nullopt;
  /// Start as a frame, where frame 0 is at time 0.
  std::optional<std::uint32_t> start_frame = std::nullopt;
  /// End as a frame, which is included.
  std::optional<std::uint32_t> end_frame = std::nullopt;
  /// The frames in a second of the take. Unit: Hz.
  float frame_rate = 30.0F;

  static constexpr std::uint32_t block_size = 32;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, asset);
    visit_field(8, take);
    visit_field(12, start);
    visit_field(16, end);
    visit_field(20, start_frame);
    visit_field(24, end_frame);
    visit_field(28, frame_rate);
  }
};

/// The clips of a life, each by its name or an alias.
struct BirthStandDeathAnimation {
  /// Plays once at the start.
  std::optional<std::string> birth_animation = std::nullopt;
  /// Loops after that.
  std::optional<std::string> stand_animation = std::nullopt;
  /// Plays once at the end.
  std::optional<std::string> death_animation = std::nullopt;

  static constexpr std::uint32_t block_size = 16;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, birth_animation);
    visit_field(8, stand_animation);
    visit_field(12, death_animation);
  }
};

/// Another name for a clip.
struct AnimationMapping {
  /// The name that the game uses.
  std::string animation_alias{};
  /// The clip's name in the file.
  std::string animation_raw{};

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, animation_alias);
    visit_field(12, animation_raw);
  }
};

/// A named moment within a clip.
struct ModelEvent {
  /// What the game is told.
  std::string event_name{};
  /// The clip, by its name or an alias.
  std::string animation{};
  /// How far into the clip it begins.
  float starting_time = 0.0F;
  /// How long it lasts.
  float duration = 0.0F;

  static constexpr std::uint32_t block_size = 28;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, event_name);
    visit_field(12, animation);
    visit_field(20, starting_time);
    visit_field(24, duration);
  }
};

/// A box along the axes.
struct ModelBounds {
  /// Its least corner.
  kiln::Vector3 min{0.0F, 0.0F, 0.0F};
  /// Its greatest corner.
  kiln::Vector3 max{0.0F, 0.0F, 0.0F};

  static constexpr std::uint32_t block_size = 28;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, min);
    visit_field(16, max);
  }
};

/// Where a socket is.
struct ModelSocketPlace {
  /// The node that it follows, or -1 for the model's origin.
  std::int32_t node = 0;
  /// In the node's space.
  kiln::Vector3 position{0.0F, 0.0F, 0.0F};
  /// A unit quaternion in the node's space.
  kiln::Vector4 rotation{0.0F, 0.0F, 0.0F, 1.0F};

  static constexpr std::uint32_t block_size = 36;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, node);
    visit_field(8, position);
    visit_field(20, rotation);
  }
};

/// One mesh, drawn at one node.
struct ModelPart {
  /// An index into Meshes.
  std::uint32_t mesh = 0;
  /// The node that places it, unless it has a skin.
  std::uint32_t node = 0;
  /// An index into Skins, or -1.
  std::int32_t skin = -1;
  /// Where the weights of its mesh's targets begin among the model's.
  std::uint32_t first_morph_weight = 0;

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, mesh);
    visit_field(8, node);
    visit_field(12, skin);
    visit_field(16, first_morph_weight);
  }
};

/// One value of a vertex.
struct VertexAttribute {
  /// What it means.
  kiln::content::VertexSemantic semantic = kiln::content::VertexSemantic::position;
  /// How it is stored.
  kiln::content::VertexFormat format = kiln::content::VertexFormat::float2;
  /// Its first byte within the vertex.
  std::uint32_t offset = 0;

  static constexpr std::uint32_t block_size = 16;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, semantic);
    visit_field(8, format);
    visit_field(12, offset);
  }
};

/// A buffer of interleaved attributes, with one entry a vertex.
struct VertexStream {
  /// The buffer.
  kiln::Blob bytes{};
  /// The bytes from one vertex to the next.
  std::uint32_t stride = 0;
  /// What a vertex holds.
  std::vector<kiln::draft::VertexAttribute> attributes{};

  static constexpr std::uint32_t block_size = 24;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, bytes);
    visit_field(12, stride);
    visit_field(16, attributes);
  }
};

/// A level of detail, as a range of the index buffer.
struct MeshLod {
  /// Where it begins.
  std::uint32_t first_index = 0;
  /// Three a triangle.
  std::uint32_t index_count = 0;
  /// How far it strays from the full mesh, in the mesh's space.
  float error = 0.0F;

  static constexpr std::uint32_t block_size = 16;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, first_index);
    visit_field(8, index_count);
    visit_field(12, error);
  }
};

/// A shape that a mesh can blend towards.
struct MorphTarget {
  /// May be empty.
  std::string name{};
  /// What a weight of one adds to each vertex, after PositionScale and before skinning.
  kiln::draft::VertexStream deltas{};

  static constexpr std::uint32_t block_size = 16;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, name);
    visit_field(12, deltas);
  }
};

/// Triangles of one material, counter-clockwise from the front.
struct ModelMesh {
  /// An index into Materials.
  std::uint32_t material = 0;
  /// How many vertices it has.
  std::uint32_t vertex_count = 0;
  /// Its vertex buffer.
  kiln::draft::VertexStream vertices{};
  /// A position is this plus the stored one times PositionScale.
  kiln::Vector3 position_offset{0.0F, 0.0F, 0.0F};
  /// See PositionOffset.
  kiln::Vector3 position_scale{1.0F, 1.0F, 1.0F};
  /// One more than its highest joint; 0 if it has none.
  std::uint32_t joint_count = 0;
  /// The size of an index.
  kiln::content::IndexType index_type = kiln::content::IndexType::uint16;
  /// Its index buffer.
  kiln::Blob indices{};
  /// Its levels of detail, the full one first.
  std::vector<kiln::draft::MeshLod> lods{};
  /// The shapes that it can blend towards.
  std::vector<kiln::draft::MorphTarget> morph_targets{};
  /// The box around its positions.
  kiln::draft::ModelBounds bounds{};

  static constexpr std::uint32_t block_size = 76;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, material);
    visit_field(8, vertex_count);
    visit_field(12, vertices);
    visit_field(16, position_offset);
    visit_field(28, position_scale);
    visit_field(40, joint_count);
    visit_field(44, index_type);
    visit_field(48, indices);
    visit_field(56, lods);
    visit_field(64, morph_targets);
    visit_field(72, bounds);
  }
};

/// The joints that a mesh's Joints attribute counts.
struct ModelSkin {
  /// The node of each joint.
  std::vector<std::uint32_t> joints{};
  /// From the mesh's space to each joint's, as the four columns of a Matrix.
  std::vector<kiln::Vector3> inverse_binds{};

  static constexpr std::uint32_t block_size = 20;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, joints);
    visit_field(12, inverse_binds);
  }
};

/// How a material uses an image.
struct ModelTextureSlot {
  /// What it multiplies or changes.
  kiln::content::ModelTextureRole role = kiln::content::ModelTextureRole::base_color;
  /// An index into Images.
  std::uint32_t image = 0;
  /// 0 for Uv0 and 1 for Uv1.
  std::uint32_t uv_set = 0;
  /// What lies beyond the left and right edges.
  kiln::content::TextureWrap wrap_u = kiln::content::TextureWrap::repeat;
  /// What lies beyond the top and bottom edges.
  kiln::content::TextureWrap wrap_v = kiln::content::TextureWrap::repeat;
  /// How it is sampled between pixels.
  kiln::content::TextureFilter filter = kiln::content::TextureFilter::linear;
  /// Scales a normal map or an occlusion map.
  float strength = 1.0F;
  /// Applies to the coordinates first.
  kiln::Vector2 uv_scale{1.0F, 1.0F};
  /// Applies second, counter-clockwise. Unit: degrees.
  float uv_rotation = 0.0F;
  /// Applies last.
  kiln::Vector2 uv_offset{0.0F, 0.0F};

  static constexpr std::uint32_t block_size = 52;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, role);
    visit_field(8, image);
    visit_field(12, uv_set);
    visit_field(16, wrap_u);
    visit_field(20, wrap_v);
    visit_field(24, filter);
    visit_field(28, strength);
    visit_field(32, uv_scale);
    visit_field(40, uv_rotation);
    visit_field(44, uv_offset);
  }
};

/// A metallic-roughness surface, as glTF defines it.
struct ModelMaterial {
  /// May be empty.
  std::string name{};
  /// Linear RGBA.
  kiln::Vector4 base_color{1.0F, 1.0F, 1.0F, 1.0F};
  /// How much of a metal it is.
  float metallic = 0.0F;
  /// How far it scatters reflections.
  float roughness = 1.0F;
  /// The linear RGB light that it gives.
  kiln::Vector3 emissive{0.0F, 0.0F, 0.0F};
  /// What alpha does.
  kiln::content::ModelAlphaMode alpha_mode = kiln::content::ModelAlphaMode::opaque;
  /// The least alpha that Mask draws.
  float alpha_cutoff = 0.5F;
  /// Whether back faces are drawn.
  bool double_sided = false;
  /// Whether it ignores lights.
  bool unlit = false;
  /// At most one of each role.
  std::vector<kiln::draft::ModelTextureSlot> textures{};

  static constexpr std::uint32_t block_size = 72;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, name);
    visit_field(12, base_color);
    visit_field(28, metallic);
    visit_field(32, roughness);
    visit_field(36, emissive);
    visit_field(48, alpha_mode);
    visit_field(52, alpha_cutoff);
    visit_field(56, double_sided);
    visit_field(60, unlit);
    visit_field(64, textures);
  }
};

/// A model that is ready to draw and to animate.
struct BakedModel {
  /// The triangles that its parts draw at full detail.
  std::uint32_t triangles = 0;
  /// The vertices that its meshes store.
  std::uint32_t vertices = 0;
  /// The distinct nodes that its skins use.
  std::uint32_t joints = 0;
  /// The morph targets of its meshes.
  std::uint32_t morph_targets = 0;
  /// The length of each clip.
  std::vector<std::pair<std::string, float>> animations{};
  /// The name of each socket, in byte order.
  std::vector<std::string> sockets{};
  /// The box around the rest pose, in metres.
  kiln::draft::ModelBounds bounds{};
  /// Where each of Sockets is.
  std::vector<kiln::draft::ModelSocketPlace> socket_places{};
  /// The name of each node. Some may be empty or alike.
  std::vector<std::string> node_names{};
  /// The parent of each node, which comes before it, or -1.
  std::vector<std::int32_t> node_parents{};
  /// Each node at rest in the model's space, as the four columns of a Matrix.
  std::vector<kiln::Vector3> rest_matrices{};
  /// The morph weights of all parts at rest.
  std::vector<float> rest_morph_weights{};
  /// One draw call each.
  std::vector<kiln::draft::ModelPart> parts{};
  /// The geometry that parts draw.
  std::vector<kiln::draft::ModelMesh> meshes{};
  /// The joints that bend parts.
  std::vector<kiln::draft::ModelSkin> skins{};
  /// The surfaces of meshes.
  std::vector<kiln::draft::ModelMaterial> materials{};
  /// The pixels of the materials' textures.
  std::vector<kiln::draft::BakedTexture> images{};
  /// The rest pose and the clips, as the runtime samples them.
  kiln::draft::ModelMotion motion{};

  static constexpr std::uint32_t block_size = 124;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, triangles);
    visit_field(8, vertices);
    visit_field(12, joints);
    visit_field(16, morph_targets);
    visit_field(20, animations);
    visit_field(28, sockets);
    visit_field(36, bounds);
    visit_field(40, socket_places);
    visit_field(48, node_names);
    visit_field(56, node_parents);
    visit_field(64, rest_matrices);
    visit_field(72, rest_morph_weights);
    visit_field(80, parts);
    visit_field(88, meshes);
    visit_field(96, skins);
    visit_field(104, materials);
    visit_field(112, images);
    visit_field(120, motion);
  }
};

/// A model file, with its skeleton, clips and sockets.
struct GameDataModel {
  /// A glTF, GLB, FBX, OBJ, Collada, PLY or STL file.
  std::string asset{};
  /// Multiplies every length as it is baked, for a file whose unit is unstated or wrong.
  float scale = 1.0F;
  /// The axis that points up in the file, in place of what the file says.
  std::optional<kiln::content::UpAxis> up_axis = std::nullopt;
  /// Further levels of detail, each as the share of the triangles that it keeps.
  std::vector<float> lods{};
  /// Generates missing tangents for every mesh with UVs, and not only under a normal map.
  bool always_tangents = false;
  /// Sockets besides the named nodes and bones.
  std::vector<std::pair<std::string, kiln::draft::ModelSocket>> sockets{};
  /// Scales the model wherever it is shown.
  float asset_layer_scale = 1.0F;
  /// The radius that AutoScale takes the model to have. Unit: m.
  std::optional<float> radius = std::nullopt;
  /// The size that AutoScale takes the model to have. Unit: m.
  std::optional<kiln::Vector3> volume = std::nullopt;
  /// Files with the same skeleton, whose clips it gains.
  std::vector<std::string> clip_files{};
  /// Clips that are picked or cut from others, by their new names.
  std::vector<std::pair<std::string, kiln::draft::ModelClip>> clips{};
  /// How far compression may move any bone or tip. Unit: m.
  float animation_tolerance = 0.001F;
  /// The clips that the model plays by itself.
  kiln::draft::BirthStandDeathAnimation birth_stand_death_animation{};
  /// Other names for clips.
  std::vector<kiln::draft::AnimationMapping> animation_mappings{};
  /// Named moments within clips.
  std::vector<kiln::draft::ModelEvent> events{};
  /// The bone that is the upper body along with all below it.
  std::optional<std::string> upper_body_root_bone = std::nullopt;
  /// What the file became.
  std::optional<kiln::draft::BakedModel> baked = std::nullopt;

  static constexpr std::uint32_t block_size = 100;
  template <class Visit>
  void each_field([[maybe_unused]] Visit visit_field) const {
    visit_field(4, asset);
    visit_field(12, scale);
    visit_field(16, up_axis);
    visit_field(20, lods);
    visit_field(28, always_tangents);
    visit_field(32, sockets);
    visit_field(40, asset_layer_scale);
    visit_field(44, radius);
    visit_field(48, volume);
    visit_field(52, clip_files);
    visit_field(60, clips);
    visit_field(68, animation_tolerance);
    visit_field(72, birth_stand_death_animation);
    visit_field(76, animation_mappings);
    visit_field(84, events);
    visit_field(92, upper_body_root_bone);
    visit_field(96, baked);
  }
};

}  // namespace kiln::draft
// NOLINTEND
