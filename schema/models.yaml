Drafts: Internal
Types:
  GameDataModel:
    Doc: A model file, with its skeleton, clips and sockets.
    Definition: true
    Fields:
      Asset: {Type: Asset, Doc: "A glTF, GLB, FBX, OBJ, Collada, PLY or STL file."}
      Scale: {Type: Float, Default: 1, Above: 0, Doc: "Multiplies every length as it is baked, for a file whose unit is unstated or wrong."}
      UpAxis: {Type: Optional<UpAxis>, Doc: "The axis that points up in the file, in place of what the file says."}
      Lods: {Type: List<Float>, Above: 0, Max: 1, Doc: "Further levels of detail, each as the share of the triangles that it keeps."}
      AlwaysTangents: {Type: Bool, Doc: "Generates missing tangents for every mesh with UVs, and not only under a normal map."}
      Sockets: {Type: Map<ModelSocket>, Doc: Sockets besides the named nodes and bones.}
      AssetLayerScale: {Type: Float, Default: 1, Above: 0, Doc: Scales the model wherever it is shown.}
      Radius: {Type: Optional<Float>, Above: 0, Unit: m, Doc: The radius that AutoScale takes the model to have.}
      Volume: {Type: Optional<Vector3>, Above: 0, Unit: m, Doc: The size that AutoScale takes the model to have.}
      ClipFiles: {Type: List<Asset>, Doc: "Files with the same skeleton, whose clips it gains."}
      Clips: {Type: Map<ModelClip>, Doc: "Clips that are picked or cut from others, by their new names."}
      AnimationTolerance: {Type: Float, Default: 0.001, Min: 0.00001, Unit: m, Doc: How far compression may move any bone or tip.}
      BirthStandDeathAnimation: {Type: BirthStandDeathAnimation, Doc: The clips that the model plays by itself.}
      AnimationMappings: {Type: List<AnimationMapping>, Doc: Other names for clips.}
      Events: {Type: List<ModelEvent>, Doc: Named moments within clips.}
      UpperBodyRootBone: {Type: Optional<Text>, Doc: The bone that is the upper body along with all below it.}
      Baked: {Type: Optional<BakedModel>, Baked: true, Doc: What the file became.}

  UpAxis:
    Doc: The axis that points up in a model file.
    Enum: [X, Y, Z]

  ModelSocket:
    Doc: A place on a model that things attach to.
    Main: Bone
    Fields:
      Bone: {Type: Optional<Text>, Doc: The node or bone that it follows. Without one it follows the model's origin.}
      Offset: {Type: Vector3, Doc: Its position in the bone's space.}
      Rotation: {Type: Vector3, Unit: degrees, Doc: "Its turn in the bone's space, about X, then Y, then Z."}

  ModelClip:
    Doc: A take, or a part of one, as a clip of its own.
    Main: Asset
    Fields:
      Asset: {Type: Optional<Asset>, Doc: "A file with the same skeleton. Without one, the take is among the model's clips."}
      Take: {Type: Optional<Text>, Doc: The clip to take it from. It may be left out if there is only one.}
      Start: {Type: Optional<Duration>, Min: 0, Doc: Where in the take it begins.}
      End: {Type: Optional<Duration>, Min: 0, Doc: Where in the take it ends.}
      StartFrame: {Type: Optional<UInt>, Doc: "Start as a frame, where frame 0 is at time 0."}
      EndFrame: {Type: Optional<UInt>, Doc: "End as a frame, which is included."}
      FrameRate: {Type: Float, Default: 30, Above: 0, Unit: Hz, Doc: The frames in a second of the take.}

  BirthStandDeathAnimation:
    Doc: The clips of a life, each by its name or an alias.
    Fields:
      BirthAnimation: {Type: Optional<Text>, Doc: Plays once at the start.}
      StandAnimation: {Type: Optional<Text>, Doc: Loops after that.}
      DeathAnimation: {Type: Optional<Text>, Doc: Plays once at the end.}

  AnimationMapping:
    Doc: Another name for a clip.
    Fields:
      AnimationAlias: {Type: Text, Required: true, Doc: The name that the game uses.}
      AnimationRaw: {Type: Text, Required: true, Doc: The clip's name in the file.}

  ModelEvent:
    Doc: A named moment within a clip.
    Fields:
      EventName: {Type: Text, Required: true, Doc: What the game is told.}
      Animation: {Type: Text, Required: true, Doc: "The clip, by its name or an alias."}
      StartingTime: {Type: Duration, Min: 0, Doc: How far into the clip it begins.}
      Duration: {Type: Duration, Min: 0, Doc: How long it lasts.}

  BakedModel:
    Doc: A model that is ready to draw and to animate.
    Fields:
      Triangles: {Type: UInt, Doc: The triangles that its parts draw at full detail.}
      Vertices: {Type: UInt, Doc: The vertices that its meshes store.}
      Joints: {Type: UInt, Doc: The distinct nodes that its skins use.}
      MorphTargets: {Type: UInt, Doc: The morph targets of its meshes.}
      Animations: {Type: Map<Duration>, Doc: The length of each clip.}
      Sockets: {Type: List<Text>, Doc: "The name of each socket, in byte order."}
      Bounds: {Type: ModelBounds, Doc: "The box around the rest pose, in metres."}
      SocketPlaces: {Type: List<ModelSocketPlace>, Dump: false, Doc: Where each of Sockets is.}
      NodeNames: {Type: List<Text>, Dump: false, Doc: The name of each node. Some may be empty or alike.}
      NodeParents: {Type: List<Int>, Dump: false, Doc: "The parent of each node, which comes before it, or -1."}
      RestMatrices: {Type: List<Vector3>, Dump: false, Doc: "Each node at rest in the model's space, as the four columns of a Matrix."}
      RestMorphWeights: {Type: List<Float>, Dump: false, Doc: The morph weights of all parts at rest.}
      Parts: {Type: List<ModelPart>, Dump: false, Doc: One draw call each.}
      Meshes: {Type: List<ModelMesh>, Dump: false, Doc: The geometry that parts draw.}
      Skins: {Type: List<ModelSkin>, Dump: false, Doc: The joints that bend parts.}
      Materials: {Type: List<ModelMaterial>, Dump: false, Doc: The surfaces of meshes.}
      Images: {Type: List<BakedTexture>, Dump: false, Doc: The pixels of the materials' textures.}
      Motion: {Type: ModelMotion, Dump: false, Doc: "The rest pose and the clips, as the runtime samples them."}

  ModelBounds:
    Doc: A box along the axes.
    Fields:
      Min: {Type: Vector3, Doc: Its least corner.}
      Max: {Type: Vector3, Doc: Its greatest corner.}

  ModelSocketPlace:
    Doc: Where a socket is.
    Fields:
      Node: {Type: Int, Min: -1, Doc: "The node that it follows, or -1 for the model's origin."}
      Position: {Type: Vector3, Doc: In the node's space.}
      Rotation: {Type: Vector4, Default: [0, 0, 0, 1], Doc: A unit quaternion in the node's space.}

  ModelPart:
    Doc: One mesh, drawn at one node.
    Fields:
      Mesh: {Type: UInt, Doc: An index into Meshes.}
      Node: {Type: UInt, Doc: "The node that places it, unless it has a skin."}
      Skin: {Type: Int, Default: -1, Min: -1, Doc: "An index into Skins, or -1."}
      FirstMorphWeight: {Type: UInt, Doc: Where the weights of its mesh's targets begin among the model's.}

  ModelSkin:
    Doc: The joints that a mesh's Joints attribute counts.
    Fields:
      Joints: {Type: List<UInt>, Doc: The node of each joint.}
      InverseBinds: {Type: List<Vector3>, Doc: "From the mesh's space to each joint's, as the four columns of a Matrix."}

  ModelMesh:
    Doc: Triangles of one material, counter-clockwise from the front.
    Fields:
      Material: {Type: UInt, Doc: An index into Materials.}
      VertexCount: {Type: UInt, Doc: How many vertices it has.}
      Vertices: {Type: VertexStream, Doc: Its vertex buffer.}
      PositionOffset: {Type: Vector3, Doc: A position is this plus the stored one times PositionScale.}
      PositionScale: {Type: Vector3, Default: [1, 1, 1], Doc: See PositionOffset.}
      JointCount: {Type: UInt, Doc: One more than its highest joint; 0 if it has none.}
      IndexType: {Type: IndexType, Doc: The size of an index.}
      Indices: {Type: Blob, Doc: Its index buffer.}
      Lods: {Type: List<MeshLod>, Doc: "Its levels of detail, the full one first."}
      MorphTargets: {Type: List<MorphTarget>, Doc: The shapes that it can blend towards.}
      Bounds: {Type: ModelBounds, Doc: The box around its positions.}

  VertexStream:
    Doc: A buffer of interleaved attributes, with one entry a vertex.
    Fields:
      Bytes: {Type: Blob, Doc: The buffer.}
      Stride: {Type: UInt, Max: 256, Doc: The bytes from one vertex to the next.}
      Attributes: {Type: List<VertexAttribute>, Doc: What a vertex holds.}

  VertexAttribute:
    Doc: One value of a vertex.
    Fields:
      Semantic: {Type: VertexSemantic, Doc: What it means.}
      Format: {Type: VertexFormat, Doc: How it is stored.}
      Offset: {Type: UInt, Max: 256, Doc: Its first byte within the vertex.}

  VertexSemantic:
    Doc: What an attribute means.
    Enum:
      Position: In the mesh's space.
      Normal: A unit vector.
      Tangent: A unit vector, with the bitangent's sign in W.
      Uv0: Texture coordinates, from the image's top left.
      Uv1: A second set of them.
      Color: Linear RGBA.
      Joints: Four indices into the skin's joints.
      Weights: The share of each joint; they sum to one.

  VertexFormat:
    Doc: How an attribute is stored, in the GPU's own terms.
    Enum:
      Float2: Two 32-bit floats.
      Float3: Three 32-bit floats.
      Snorm8x4: Four signed bytes, read as -1 to 1.
      Unorm16x4: Four 16-bit numbers, read as 0 to 1.
      Uint8x4: Four bytes, read as whole numbers.
      Uint16x4: Four 16-bit whole numbers.

  IndexType:
    Doc: The size of an index.
    Enum: [Uint16, Uint32]

  MeshLod:
    Doc: A level of detail, as a range of the index buffer.
    Fields:
      FirstIndex: {Type: UInt, Doc: Where it begins.}
      IndexCount: {Type: UInt, Doc: Three a triangle.}
      Error: {Type: Float, Min: 0, Doc: "How far it strays from the full mesh, in the mesh's space."}

  MorphTarget:
    Doc: A shape that a mesh can blend towards.
    Fields:
      Name: {Type: Text, Doc: May be empty.}
      Deltas: {Type: VertexStream, Doc: "What a weight of one adds to each vertex, after PositionScale and before skinning."}

  ModelMaterial:
    Doc: A metallic-roughness surface, as glTF defines it.
    Fields:
      Name: {Type: Text, Doc: May be empty.}
      BaseColor: {Type: Vector4, Default: [1, 1, 1, 1], Doc: Linear RGBA.}
      Metallic: {Type: Float, Min: 0, Max: 1, Doc: How much of a metal it is.}
      Roughness: {Type: Float, Default: 1, Min: 0, Max: 1, Doc: How far it scatters reflections.}
      Emissive: {Type: Vector3, Min: 0, Doc: The linear RGB light that it gives.}
      AlphaMode: {Type: ModelAlphaMode, Doc: What alpha does.}
      AlphaCutoff: {Type: Float, Default: 0.5, Min: 0, Doc: The least alpha that Mask draws.}
      DoubleSided: {Type: Bool, Doc: Whether back faces are drawn.}
      Unlit: {Type: Bool, Doc: Whether it ignores lights.}
      Textures: {Type: List<ModelTextureSlot>, Doc: At most one of each role.}

  ModelAlphaMode:
    Doc: What a material's alpha does.
    Enum: {Opaque: Nothing., Mask: It cuts holes., Blend: It blends with what is behind.}

  ModelTextureSlot:
    Doc: How a material uses an image.
    Fields:
      Role: {Type: ModelTextureRole, Doc: What it multiplies or changes.}
      Image: {Type: UInt, Doc: An index into Images.}
      UvSet: {Type: UInt, Max: 1, Doc: 0 for Uv0 and 1 for Uv1.}
      WrapU: {Type: TextureWrap, Doc: What lies beyond the left and right edges.}
      WrapV: {Type: TextureWrap, Doc: What lies beyond the top and bottom edges.}
      Filter: {Type: TextureFilter, Doc: How it is sampled between pixels.}
      Strength: {Type: Float, Default: 1, Doc: Scales a normal map or an occlusion map.}
      UvScale: {Type: Vector2, Default: [1, 1], Doc: Applies to the coordinates first.}
      UvRotation: {Type: Float, Unit: degrees, Doc: "Applies second, counter-clockwise."}
      UvOffset: {Type: Vector2, Doc: Applies last.}

  ModelTextureRole:
    Doc: What a texture does in a material.
    Enum: [BaseColor, MetallicRoughness, Normal, Occlusion, Emissive]
