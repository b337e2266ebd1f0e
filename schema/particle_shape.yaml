Drafts: Public
Types:
  ParticleShapeType:
    Doc: The form of an emitter.
    Enum:
      Cone: From a disc, along +Y at its centre and spreading towards its rim.
      ConeVolume: As a cone, but from anywhere along its length.
      Sphere: Outwards from a ball.
      Hemisphere: Outwards from the upper half of a ball.
      Circle: Outwards from a disc in the XZ plane.
      Box: Along +Y from a cube of side 1.
      Rectangle: Along +Y from a square of side 1 in the XZ plane.
      SingleSidedEdge: Along +Y from a line on the X axis.
      BoxShell: Along +Y from the faces of a cube of side 1.
      BoxEdge: Along +Y from the edges of a cube of side 1.
      Donut: Outwards from a ring in the XZ plane.
      Mesh: Along the normals of a model at rest.
      SkinnedMesh: Along the normals of a model in the pose that the game or its actor gives.
  ParticleArcMode:
    Doc: How births are spread along an arc or edge.
    Enum:
      Random: By chance.
      Loop: In turn, round and round.
      PingPong: In turn, there and back.
      BurstSpread: Evenly over each burst.
  ParticleMeshPart:
    Doc: The parts of a mesh that emit.
    Enum:
      Vertex: Its vertices.
      Edge: Its edges, evenly by length.
      Triangle: Its triangles, evenly by area.
  ParticleShape:
    Doc: Where particles are born, and which way they leave.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Type: {Type: ParticleShapeType, Default: Cone, Doc: Its form.}
      Angle: {Type: Float, Default: 25, Min: 0, Max: 90, Unit: degrees, When: {Type: [Cone, ConeVolume]}, Doc: How far from the axis a particle at the rim heads.}
      Radius: {Type: Float, Default: 1, Min: 0, Max: 1000000, Unit: m, When: {Type: [Cone, ConeVolume, Sphere, Hemisphere, Circle, Donut, SingleSidedEdge]}, Doc: Its radius; half the length of an edge.}
      RadiusThickness: {Type: Float, Default: 1, Min: 0, Max: 1, When: {Type: [Cone, ConeVolume, Sphere, Hemisphere, Circle, Donut]}, Doc: The share of the radius that emits; 0 is only the shell.}
      Arc: {Type: Float, Default: 360, Min: 0, Max: 360, Unit: degrees, When: {Type: [Cone, ConeVolume, Sphere, Hemisphere, Circle, Donut]}, Doc: "How much of a turn about +Y emits, from +X towards -Z."}
      ArcMode: {Type: ParticleArcMode, Default: Random, When: {Type: [Cone, ConeVolume, Sphere, Hemisphere, Circle, Donut, SingleSidedEdge]}, Doc: How births are spread along the arc or edge.}
      ArcSpread: {Type: Float, Default: 0, Min: 0, Max: 1, When: {Type: [Cone, ConeVolume, Sphere, Hemisphere, Circle, Donut, SingleSidedEdge]}, Doc: Births keep to multiples of this share of the arc; 0 allows any place.}
      ArcSpeed: {Type: ParticleValue, Default: 1, Min: -1000000, Max: 1000000, When: {ArcMode: [Loop, PingPong]}, Doc: How many times a second the place of births passes along the arc.}
      DonutRadius: {Type: Float, Default: 0.2, Min: 0, Max: 1000000, Unit: m, When: {Type: Donut}, Doc: The radius of the tube.}
      BoxThickness: {Type: Vector3, Min: 0, Max: 1, When: {Type: [BoxShell, BoxEdge]}, Doc: "The share of the way to the centre that emits, on each axis."}
      Mesh: {Type: Optional<Link<GameDataModel>>, When: {Type: [Mesh, SkinnedMesh]}, Doc: The model that emits.}
      MeshShapeType: {Type: ParticleMeshPart, Default: Vertex, When: {Type: [Mesh, SkinnedMesh]}, Doc: Which of its parts emit.}
      NormalOffset: {Type: Float, Default: 0, Min: -1000000, Max: 1000000, Unit: m, When: {Type: [Mesh, SkinnedMesh]}, Doc: How far from the surface particles are born.}
      Length: {Type: Float, Default: 5, Min: 0, Max: 1000000, Unit: m, When: {Type: [ConeVolume]}, Doc: How far from the disc particles are born.}
      Position: {Type: Vector3, Min: -1000000, Max: 1000000, Unit: m, Doc: Moves the shape within its system.}
      Rotation: {Type: Vector3, Unit: degrees, Doc: "Turns the shape: about X, then Y, then Z."}
      Scale: {Type: Vector3, Default: [1, 1, 1], Min: -1000000, Max: 1000000, Doc: Stretches the shape; it is the size of a box or rectangle.}
      AlignToDirection: {Type: Bool, Doc: Whether a particle starts turned to face the way that it leaves.}
      RandomDirectionAmount: {Type: Float, Default: 0, Min: 0, Max: 1, Doc: Blends the direction towards a random one.}
      SphericalDirectionAmount: {Type: Float, Default: 0, Min: 0, Max: 1, Doc: Blends the direction towards that from the centre.}
      RandomPositionAmount: {Type: Float, Default: 0, Min: 0, Max: 1000000, Unit: m, Doc: "Moves each birth by chance, up to this far."}
