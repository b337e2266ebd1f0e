Drafts: Public
Types:
  ParticleSizeOverLifetime:
    Doc: Changes size with age.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Size: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, When: {SeparateAxes: false}, Doc: Multiplies the start size.}
      SeparateAxes: {Type: Bool, Doc: Whether each axis has a factor of its own.}
      X: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, When: {SeparateAxes: true}, Doc: Multiplies the size along X.}
      Y: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, When: {SeparateAxes: true}, Doc: Multiplies the size along Y.}
      Z: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, When: {SeparateAxes: true}, Doc: Multiplies the size along Z.}

  ParticleSizeBySpeed:
    Doc: Changes size with speed.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Size: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, When: {SeparateAxes: false}, Doc: Multiplies the size.}
      SeparateAxes: {Type: Bool, Doc: Whether each axis has a factor of its own.}
      X: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, When: {SeparateAxes: true}, Doc: Multiplies the size along X.}
      Y: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, When: {SeparateAxes: true}, Doc: Multiplies the size along Y.}
      Z: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, When: {SeparateAxes: true}, Doc: Multiplies the size along Z.}
      Range: {Type: Vector2, Default: [0, 1], Min: 0, Max: 1000000, Unit: m/s, Doc: The speeds at which its curves begin and end.}

  ParticleColorOverLifetime:
    Doc: Changes colour with age.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Color: {Type: ParticleColor, Default: "#ffffff", Doc: Multiplies the start colour.}

  ParticleColorBySpeed:
    Doc: Changes colour with speed.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Color: {Type: ParticleColor, Default: "#ffffff", Doc: Multiplies the colour.}
      Range: {Type: Vector2, Default: [0, 1], Min: 0, Max: 1000000, Unit: m/s, Doc: The speeds at which its curves begin and end.}

  ParticleRotationOverLifetime:
    Doc: Spins particles.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Z: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees/s, Doc: The spin about the axis that faces the viewer.}
      SeparateAxes: {Type: Bool, Doc: Whether X and Y apply too.}
      X: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees/s, When: {SeparateAxes: true}, Doc: The spin about X.}
      Y: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees/s, When: {SeparateAxes: true}, Doc: The spin about Y.}

  ParticleRotationBySpeed:
    Doc: Spins particles by their speed.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Z: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees/s, Doc: The spin about the axis that faces the viewer.}
      SeparateAxes: {Type: Bool, Doc: Whether X and Y apply too.}
      X: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees/s, When: {SeparateAxes: true}, Doc: The spin about X.}
      Y: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees/s, When: {SeparateAxes: true}, Doc: The spin about Y.}
      Range: {Type: Vector2, Default: [0, 1], Min: 0, Max: 1000000, Unit: m/s, Doc: The speeds at which its curves begin and end.}

  ParticleSheetAnimation:
    Doc: Which tiles a particle passes through.
    Enum:
      WholeSheet: All, row by row from the top.
      SingleRow: Those of one row.
  ParticleSheetRow:
    Doc: How a particle's row is chosen.
    Enum:
      Random: By chance.
      Custom: It is `RowIndex`.
      MeshIndex: It is the index of its mesh.
  ParticleSheetTime:
    Doc: What drives the animation.
    Enum:
      Lifetime: Age.
      Speed: Speed.
      FPS: A rate of frames.
  ParticleTextureSheet:
    Doc: Shows one tile of the texture at a time.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      NumTilesX: {Type: UInt, Default: 1, Min: 1, Max: 1024, Doc: Tiles across.}
      NumTilesY: {Type: UInt, Default: 1, Min: 1, Max: 1024, Doc: Tiles down.}
      Animation: {Type: ParticleSheetAnimation, Default: WholeSheet, Doc: Which tiles are passed through.}
      RowMode: {Type: ParticleSheetRow, Default: Random, When: {Animation: SingleRow}, Doc: How the row is chosen.}
      RowIndex: {Type: UInt, Default: 0, Max: 1023, When: {RowMode: Custom}, Doc: "The row, from 0 at the top."}
      TimeMode: {Type: ParticleSheetTime, Default: Lifetime, Doc: What drives the animation.}
      FrameOverTime: {Type: ParticleValue, Default: {Curve: [[0, 0], [1, 1]]}, Min: -1000000, Max: 1000000, When: {TimeMode: Lifetime}, Doc: "The place in the animation, from 0 to 1."}
      CycleCount: {Type: Float, Default: 1, Min: 0, Max: 1000000, When: {TimeMode: Lifetime}, Doc: How often the animation plays in a life.}
      SpeedRange: {Type: Vector2, Default: [0, 1], Min: 0, Max: 1000000, Unit: m/s, When: {TimeMode: Speed}, Doc: The speeds of the first and last frames.}
      Fps: {Type: Float, Default: 30, Min: 0, Max: 1000000, When: {TimeMode: FPS}, Doc: Frames a second.}
      StartFrame: {Type: ParticleValue, Default: 0, Min: 0, Max: 1000000, Doc: Frames that are added.}

  ParticleCustomVector:
    Doc: Four numbers that vary with age.
    Fields:
      X: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Doc: Its X part.}
      Y: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Doc: Its Y part.}
      Z: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Doc: Its Z part.}
      W: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Doc: Its W part.}
  ParticleCustom:
    Doc: Four numbers for a shader.
    Union:
      Vector: {Type: ParticleCustomVector, Doc: Each by itself.}
      Color: {Type: ParticleColor, Doc: As a colour.}
  ParticleCustomData:
    Doc: Numbers that reach the game's shaders with each particle.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Custom1: {Type: Optional<ParticleCustom>, Doc: The first four.}
      Custom2: {Type: Optional<ParticleCustom>, Doc: The second four.}

  ParticleRenderMode:
    Doc: How a particle becomes geometry.
    Enum:
      Billboard: A square that faces the viewer.
      Stretch: A square that is drawn out along its velocity.
      HorizontalBillboard: A square that lies flat.
      VerticalBillboard: A square that stands upright and turns to the viewer.
      Mesh: A model.
      None: Nothing but its trail.
  ParticleAlignment:
    Doc: What a billboard or mesh is turned with.
    Enum:
      View: The plane of the screen.
      World: The world's axes.
      Local: The system's axes.
      Facing: The way to the viewer.
      Velocity: The way that it moves.
  ParticleSortMode:
    Doc: The order in which a system's particles are drawn.
    Enum:
      None: Any.
      Distance: The farthest from the viewer first.
      Depth: The deepest along the view first.
      OldestInFront: The youngest first.
      YoungestInFront: The oldest first.
  ParticleRenderer:
    Doc: How particles are drawn.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether they are drawn at all.}
      RenderMode: {Type: ParticleRenderMode, Default: Billboard, Doc: How each becomes geometry.}
      Material: {Type: Optional<Link<GameDataMaterial>>, Doc: "What covers it; without one, plain colour."}
      TrailMaterial: {Type: Optional<Link<GameDataMaterial>>, Doc: "What covers its trails; without one, they are not drawn."}
      Meshes: {Type: List<Link<GameDataModel>>, When: {RenderMode: Mesh}, Doc: "The models; each particle has one, by chance."}
      Alignment: {Type: ParticleAlignment, Default: View, When: {RenderMode: [Billboard, Mesh]}, Doc: What it is turned with.}
      LengthScale: {Type: Float, Default: 2, Min: -1000000, Max: 1000000, When: {RenderMode: Stretch}, Doc: "Its length, as a multiple of its size."}
      VelocityScale: {Type: Float, Default: 0, Min: -1000000, Max: 1000000, Unit: s, When: {RenderMode: Stretch}, Doc: Adds the distance that it goes in this time to its length.}
      Pivot: {Type: Vector3, Min: -1000000, Max: 1000000, Doc: "Moves it off its position, as a multiple of its size."}
      Flip: {Type: Vector3, Min: 0, Max: 1, Doc: The share of particles that are mirrored on each axis.}
      SortMode: {Type: ParticleSortMode, Default: None, Doc: The order of its particles.}
      SortingOrder: {Type: Int, Default: 0, Min: -32768, Max: 32767, Doc: Batches are drawn from the lowest to the highest.}
      MinParticleSize: {Type: Float, Default: 0, Min: 0, Max: 1000000, NotAbove: MaxParticleSize, Doc: The least share of the view's height that a billboard covers.}
      MaxParticleSize: {Type: Float, Default: 1000, Min: 0, Max: 1000000, Doc: The most.}
