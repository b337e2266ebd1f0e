// Generated from schema/models.yaml. Edit the schema, not this file.
// clang-format off
// NOLINTBEGIN
#pragma once

#include "kiln/content/textures.h"
#include "kiln/view.h"

namespace kiln::content {

class ModelMotion;
class GameDataModel;
enum class UpAxis : std::uint32_t;
extern const kiln::layout::Type layout_of_UpAxis;
class ModelSocket;
class ModelClip;
class BirthStandDeathAnimation;
class AnimationMapping;
class ModelEvent;
class BakedModel;
class ModelBounds;
class ModelSocketPlace;
class ModelPart;
class ModelSkin;
class ModelMesh;
class VertexStream;
class VertexAttribute;
enum class VertexSemantic : std::uint32_t;
extern const kiln::layout::Type layout_of_VertexSemantic;
enum class VertexFormat : std::uint32_t;
extern const kiln::layout::Type layout_of_VertexFormat;
enum class IndexType : std::uint32_t;
extern const kiln::layout::Type layout_of_IndexType;
class MeshLod;
class MorphTarget;
class ModelMaterial;
enum class ModelAlphaMode : std::uint32_t;
extern const kiln::layout::Type layout_of_ModelAlphaMode;
class ModelTextureSlot;
enum class ModelTextureRole : std::uint32_t;
extern const kiln::layout::Type layout_of_ModelTextureRole;

/// The axis that points up in a model file.
enum class UpAxis : std::uint32_t {
  x = 0,
  y = 1,
  z = 2,
};

/// A place on a model that things attach to.
class ModelSocket : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The node or bone that it follows. Without one it follows the model's origin.
  std::optional<std::string_view> bone() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 4); }
  /// Its position in the bone's space.
  kiln::Vector3 offset() const { return read_field<kiln::Vector3>(layout_type, 0, 8); }
  /// Its turn in the bone's space, about X, then Y, then Z. Unit: degrees.
  kiln::Vector3 rotation() const { return read_field<kiln::Vector3>(layout_type, 0, 20); }
};

/// A take, or a part of one, as a clip of its own.
class ModelClip : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// A file with the same skeleton. Without one, the take is among the model's clips.
  std::optional<std::string_view> asset() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 4); }
  /// The clip to take it from. It may be left out if there is only one.
  std::optional<std::string_view> take() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 8); }
  /// Where in the take it begins.
  std::optional<float> start() const { return read_field<std::optional<float>>(layout_type, 0, 12); }
  /// Where in the take it ends.
  std::optional<float> end() const { return read_field<std::optional<float>>(layout_type, 0, 16); }
  /// Start as a frame, where frame 0 is at time 0.
  std::optional<std::uint32_t> start_frame() const { return read_field<std::optional<std::uint32_t>>(layout_type, 0, 20); }
  /// End as a frame, which is included.
  std::optional<std::uint32_t> end_frame() const { return read_field<std::optional<std::uint32_t>>(layout_type, 0, 24); }
  /// The frames in a second of the take. Unit: Hz.
  float frame_rate() const { return read_field<float>(layout_type, 0, 28); }
};

/// The clips of a life, each by its name or an alias.
class BirthStandDeathAnimation : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Plays once at the start.
  std::optional<std::string_view> birth_animation() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 4); }
  /// Loops after that.
  std::optional<std::string_view> stand_animation() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 8); }
  /// Plays once at the end.
  std::optional<std::string_view> death_animation() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 12); }
};

/// Another name for a clip.
class AnimationMapping : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The name that the game uses.
  std::string_view animation_alias() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// The clip's name in the file.
  std::string_view animation_raw() const { return read_field<std::string_view>(layout_type, 0, 12); }
};

/// A named moment within a clip.
class ModelEvent : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What the game is told.
  std::string_view event_name() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// The clip, by its name or an alias.
  std::string_view animation() const { return read_field<std::string_view>(layout_type, 0, 12); }
  /// How far into the clip it begins.
  float starting_time() const { return read_field<float>(layout_type, 0, 20); }
  /// How long it lasts.
  float duration() const { return read_field<float>(layout_type, 0, 24); }
};

/// A box along the axes.
class ModelBounds : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Its least corner.
  kiln::Vector3 (min)() const { return read_field<kiln::Vector3>(layout_type, 0, 4); }
  /// Its greatest corner.
  kiln::Vector3 (max)() const { return read_field<kiln::Vector3>(layout_type, 0, 16); }
};

/// Where a socket is.
class ModelSocketPlace : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The node that it follows, or -1 for the model's origin.
  std::int32_t node() const { return read_field<std::int32_t>(layout_type, 0, 4); }
  /// In the node's space.
  kiln::Vector3 position() const { return read_field<kiln::Vector3>(layout_type, 0, 8); }
  /// A unit quaternion in the node's space.
  kiln::Vector4 rotation() const { return read_field<kiln::Vector4>(layout_type, 0, 20); }
};

/// One mesh, drawn at one node.
class ModelPart : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// An index into Meshes.
  std::uint32_t mesh() const { return read_field<std::uint32_t>(layout_type, 0, 4); }
  /// The node that places it, unless it has a skin.
  std::uint32_t node() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
  /// An index into Skins, or -1.
  std::int32_t skin() const { return read_field<std::int32_t>(layout_type, 0, 12); }
  /// Where the weights of its mesh's targets begin among the model's.
  std::uint32_t first_morph_weight() const { return read_field<std::uint32_t>(layout_type, 0, 16); }
};

/// What an attribute means.
enum class VertexSemantic : std::uint32_t {
  /// In the mesh's space.
  position = 0,
  /// A unit vector.
  normal = 1,
  /// A unit vector, with the bitangent's sign in W.
  tangent = 2,
  /// Texture coordinates, from the image's top left.
  uv0 = 3,
  /// A second set of them.
  uv1 = 4,
  /// Linear RGBA.
  color = 5,
  /// Four indices into the skin's joints.
  joints = 6,
  /// The share of each joint; they sum to one.
  weights = 7,
};

/// How an attribute is stored, in the GPU's own terms.
enum class VertexFormat : std::uint32_t {
  /// Two 32-bit floats.
  float2 = 0,
  /// Three 32-bit floats.
  float3 = 1,
  /// Four signed bytes, read as -1 to 1.
  snorm8x4 = 2,
  /// Four 16-bit numbers, read as 0 to 1.
  unorm16x4 = 3,
  /// Four bytes, read as whole numbers.
  uint8x4 = 4,
  /// Four 16-bit whole numbers.
  uint16x4 = 5,
};

/// One value of a vertex.
class VertexAttribute : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What it means.
  kiln::content::VertexSemantic semantic() const { return read_field<kiln::content::VertexSemantic>(layout_type, 0, 4); }
  /// How it is stored.
  kiln::content::VertexFormat format() const { return read_field<kiln::content::VertexFormat>(layout_type, 0, 8); }
  /// Its first byte within the vertex.
  std::uint32_t offset() const { return read_field<std::uint32_t>(layout_type, 0, 12); }
};

/// A buffer of interleaved attributes, with one entry a vertex.
class VertexStream : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The buffer.
  kiln::Blob bytes() const { return read_field<kiln::Blob>(layout_type, 0, 4); }
  /// The bytes from one vertex to the next.
  std::uint32_t stride() const { return read_field<std::uint32_t>(layout_type, 0, 12); }
  /// What a vertex holds.
  kiln::List<kiln::content::VertexAttribute> attributes() const { return read_field<kiln::List<kiln::content::VertexAttribute>>(layout_type, 0, 16); }
};

/// The size of an index.
enum class IndexType : std::uint32_t {
  uint16 = 0,
  uint32 = 1,
};

/// A level of detail, as a range of the index buffer.
class MeshLod : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// Where it begins.
  std::uint32_t first_index() const { return read_field<std::uint32_t>(layout_type, 0, 4); }
  /// Three a triangle.
  std::uint32_t index_count() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
  /// How far it strays from the full mesh, in the mesh's space.
  float error() const { return read_field<float>(layout_type, 0, 12); }
};

/// A shape that a mesh can blend towards.
class MorphTarget : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// May be empty.
  std::string_view name() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// What a weight of one adds to each vertex, after PositionScale and before skinning.
  kiln::content::VertexStream deltas() const { return read_field<kiln::content::VertexStream>(layout_type, 0, 12); }
};

/// Triangles of one material, counter-clockwise from the front.
class ModelMesh : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// An index into Materials.
  std::uint32_t material() const { return read_field<std::uint32_t>(layout_type, 0, 4); }
  /// How many vertices it has.
  std::uint32_t vertex_count() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
  /// Its vertex buffer.
  kiln::content::VertexStream vertices() const { return read_field<kiln::content::VertexStream>(layout_type, 0, 12); }
  /// A position is this plus the stored one times PositionScale.
  kiln::Vector3 position_offset() const { return read_field<kiln::Vector3>(layout_type, 0, 16); }
  /// See PositionOffset.
  kiln::Vector3 position_scale() const { return read_field<kiln::Vector3>(layout_type, 0, 28); }
  /// One more than its highest joint; 0 if it has none.
  std::uint32_t joint_count() const { return read_field<std::uint32_t>(layout_type, 0, 40); }
  /// The size of an index.
  kiln::content::IndexType index_type() const { return read_field<kiln::content::IndexType>(layout_type, 0, 44); }
  /// Its index buffer.
  kiln::Blob indices() const { return read_field<kiln::Blob>(layout_type, 0, 48); }
  /// Its levels of detail, the full one first.
  kiln::List<kiln::content::MeshLod> lods() const { return read_field<kiln::List<kiln::content::MeshLod>>(layout_type, 0, 56); }
  /// The shapes that it can blend towards.
  kiln::List<kiln::content::MorphTarget> morph_targets() const { return read_field<kiln::List<kiln::content::MorphTarget>>(layout_type, 0, 64); }
  /// The box around its positions.
  kiln::content::ModelBounds bounds() const { return read_field<kiln::content::ModelBounds>(layout_type, 0, 72); }
};

/// The joints that a mesh's Joints attribute counts.
class ModelSkin : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The node of each joint.
  kiln::List<std::uint32_t> joints() const { return read_field<kiln::List<std::uint32_t>>(layout_type, 0, 4); }
  /// From the mesh's space to each joint's, as the four columns of a Matrix.
  kiln::List<kiln::Vector3> inverse_binds() const { return read_field<kiln::List<kiln::Vector3>>(layout_type, 0, 12); }
};

/// What a material's alpha does.
enum class ModelAlphaMode : std::uint32_t {
  /// Nothing.
  opaque = 0,
  /// It cuts holes.
  mask = 1,
  /// It blends with what is behind.
  blend = 2,
};

/// What a texture does in a material.
enum class ModelTextureRole : std::uint32_t {
  base_color = 0,
  metallic_roughness = 1,
  normal = 2,
  occlusion = 3,
  emissive = 4,
};

/// How a material uses an image.
class ModelTextureSlot : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// What it multiplies or changes.
  kiln::content::ModelTextureRole role() const { return read_field<kiln::content::ModelTextureRole>(layout_type, 0, 4); }
  /// An index into Images.
  std::uint32_t image() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
  /// 0 for Uv0 and 1 for Uv1.
  std::uint32_t uv_set() const { return read_field<std::uint32_t>(layout_type, 0, 12); }
  /// What lies beyond the left and right edges.
  kiln::content::TextureWrap wrap_u() const { return read_field<kiln::content::TextureWrap>(layout_type, 0, 16); }
  /// What lies beyond the top and bottom edges.
  kiln::content::TextureWrap wrap_v() const { return read_field<kiln::content::TextureWrap>(layout_type, 0, 20); }
  /// How it is sampled between pixels.
  kiln::content::TextureFilter filter() const { return read_field<kiln::content::TextureFilter>(layout_type, 0, 24); }
  /// Scales a normal map or an occlusion map.
  float strength() const { return read_field<float>(layout_type, 0, 28); }
  /// Applies to the coordinates first.
  kiln::Vector2 uv_scale() const { return read_field<kiln::Vector2>(layout_type, 0, 32); }
  /// Applies second, counter-clockwise. Unit: degrees.
  float uv_rotation() const { return read_field<float>(layout_type, 0, 40); }
  /// Applies last.
  kiln::Vector2 uv_offset() const { return read_field<kiln::Vector2>(layout_type, 0, 44); }
};

/// A metallic-roughness surface, as glTF defines it.
class ModelMaterial : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// May be empty.
  std::string_view name() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// Linear RGBA.
  kiln::Vector4 base_color() const { return read_field<kiln::Vector4>(layout_type, 0, 12); }
  /// How much of a metal it is.
  float metallic() const { return read_field<float>(layout_type, 0, 28); }
  /// How far it scatters reflections.
  float roughness() const { return read_field<float>(layout_type, 0, 32); }
  /// The linear RGB light that it gives.
  kiln::Vector3 emissive() const { return read_field<kiln::Vector3>(layout_type, 0, 36); }
  /// What alpha does.
  kiln::content::ModelAlphaMode alpha_mode() const { return read_field<kiln::content::ModelAlphaMode>(layout_type, 0, 48); }
  /// The least alpha that Mask draws.
  float alpha_cutoff() const { return read_field<float>(layout_type, 0, 52); }
  /// Whether back faces are drawn.
  bool double_sided() const { return read_field<bool>(layout_type, 0, 56); }
  /// Whether it ignores lights.
  bool unlit() const { return read_field<bool>(layout_type, 0, 60); }
  /// At most one of each role.
  kiln::List<kiln::content::ModelTextureSlot> textures() const { return read_field<kiln::List<kiln::content::ModelTextureSlot>>(layout_type, 0, 64); }
};

/// A model that is ready to draw and to animate.
class BakedModel : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// The triangles that its parts draw at full detail.
  std::uint32_t triangles() const { return read_field<std::uint32_t>(layout_type, 0, 4); }
  /// The vertices that its meshes store.
  std::uint32_t vertices() const { return read_field<std::uint32_t>(layout_type, 0, 8); }
  /// The distinct nodes that its skins use.
  std::uint32_t joints() const { return read_field<std::uint32_t>(layout_type, 0, 12); }
  /// The morph targets of its meshes.
  std::uint32_t morph_targets() const { return read_field<std::uint32_t>(layout_type, 0, 16); }
  /// The length of each clip.
  kiln::Map<float> animations() const { return read_field<kiln::Map<float>>(layout_type, 0, 20); }
  /// The name of each socket, in byte order.
  kiln::List<std::string_view> sockets() const { return read_field<kiln::List<std::string_view>>(layout_type, 0, 28); }
  /// The box around the rest pose, in metres.
  kiln::content::ModelBounds bounds() const { return read_field<kiln::content::ModelBounds>(layout_type, 0, 36); }
  /// Where each of Sockets is.
  kiln::List<kiln::content::ModelSocketPlace> socket_places() const { return read_field<kiln::List<kiln::content::ModelSocketPlace>>(layout_type, 0, 40); }
  /// The name of each node. Some may be empty or alike.
  kiln::List<std::string_view> node_names() const { return read_field<kiln::List<std::string_view>>(layout_type, 0, 48); }
  /// The parent of each node, which comes before it, or -1.
  kiln::List<std::int32_t> node_parents() const { return read_field<kiln::List<std::int32_t>>(layout_type, 0, 56); }
  /// Each node at rest in the model's space, as the four columns of a Matrix.
  kiln::List<kiln::Vector3> rest_matrices() const { return read_field<kiln::List<kiln::Vector3>>(layout_type, 0, 64); }
  /// The morph weights of all parts at rest.
  kiln::List<float> rest_morph_weights() const { return read_field<kiln::List<float>>(layout_type, 0, 72); }
  /// One draw call each.
  kiln::List<kiln::content::ModelPart> parts() const { return read_field<kiln::List<kiln::content::ModelPart>>(layout_type, 0, 80); }
  /// The geometry that parts draw.
  kiln::List<kiln::content::ModelMesh> meshes() const { return read_field<kiln::List<kiln::content::ModelMesh>>(layout_type, 0, 88); }
  /// The joints that bend parts.
  kiln::List<kiln::content::ModelSkin> skins() const { return read_field<kiln::List<kiln::content::ModelSkin>>(layout_type, 0, 96); }
  /// The surfaces of meshes.
  kiln::List<kiln::content::ModelMaterial> materials() const { return read_field<kiln::List<kiln::content::ModelMaterial>>(layout_type, 0, 104); }
  /// The pixels of the materials' textures.
  kiln::List<kiln::content::BakedTexture> images() const { return read_field<kiln::List<kiln::content::BakedTexture>>(layout_type, 0, 112); }
  /// The rest pose and the clips, as the runtime samples them.
  template <class T = kiln::content::ModelMotion>
  T motion() const { return read_field<T>(layout_type, 0, 120); }
};

/// A model file, with its skeleton, clips and sockets.
class GameDataModel : public kiln::Record {
 public:
  using kiln::Record::Record;
  static const kiln::layout::Type layout_type;

  /// A glTF, GLB, FBX, OBJ, Collada, PLY or STL file.
  std::string_view asset() const { return read_field<std::string_view>(layout_type, 0, 4); }
  /// Multiplies every length as it is baked, for a file whose unit is unstated or wrong.
  float scale() const { return read_field<float>(layout_type, 0, 12); }
  /// The axis that points up in the file, in place of what the file says.
  std::optional<kiln::content::UpAxis> up_axis() const { return read_field<std::optional<kiln::content::UpAxis>>(layout_type, 0, 16); }
  /// Further levels of detail, each as the share of the triangles that it keeps.
  kiln::List<float> lods() const { return read_field<kiln::List<float>>(layout_type, 0, 20); }
  /// Generates missing tangents for every mesh with UVs, and not only under a normal map.
  bool always_tangents() const { return read_field<bool>(layout_type, 0, 28); }
  /// Sockets besides the named nodes and bones.
  kiln::Map<kiln::content::ModelSocket> sockets() const { return read_field<kiln::Map<kiln::content::ModelSocket>>(layout_type, 0, 32); }
  /// Scales the model wherever it is shown.
  float asset_layer_scale() const { return read_field<float>(layout_type, 0, 40); }
  /// The radius that AutoScale takes the model to have. Unit: m.
  std::optional<float> radius() const { return read_field<std::optional<float>>(layout_type, 0, 44); }
  /// The size that AutoScale takes the model to have. Unit: m.
  std::optional<kiln::Vector3> volume() const { return read_field<std::optional<kiln::Vector3>>(layout_type, 0, 48); }
  /// Files with the same skeleton, whose clips it gains.
  kiln::List<std::string_view> clip_files() const { return read_field<kiln::List<std::string_view>>(layout_type, 0, 52); }
  /// Clips that are picked or cut from others, by their new names.
  kiln::Map<kiln::content::ModelClip> clips() const { return read_field<kiln::Map<kiln::content::ModelClip>>(layout_type, 0, 60); }
  /// How far compression may move any bone or tip. Unit: m.
  float animation_tolerance() const { return read_field<float>(layout_type, 0, 68); }
  /// The clips that the model plays by itself.
  kiln::content::BirthStandDeathAnimation birth_stand_death_animation() const { return read_field<kiln::content::BirthStandDeathAnimation>(layout_type, 0, 72); }
  /// Other names for clips.
  kiln::List<kiln::content::AnimationMapping> animation_mappings() const { return read_field<kiln::List<kiln::content::AnimationMapping>>(layout_type, 0, 76); }
  /// Named moments within clips.
  kiln::List<kiln::content::ModelEvent> events() const { return read_field<kiln::List<kiln::content::ModelEvent>>(layout_type, 0, 84); }
  /// The bone that is the upper body along with all below it.
  std::optional<std::string_view> upper_body_root_bone() const { return read_field<std::optional<std::string_view>>(layout_type, 0, 92); }
  /// What the file became.
  std::optional<kiln::content::BakedModel> baked() const { return read_field<std::optional<kiln::content::BakedModel>>(layout_type, 0, 96); }
};

}  // namespace kiln::content
// NOLINTEND
