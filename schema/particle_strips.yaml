Drafts: Public
Types:
  ParticleTrailMode:
    Doc: What a strip joins.
    Enum:
      PerParticle: The places where one particle has been.
      Ribbon: Particles, in order of age.
  ParticleStripTexture:
    Doc: How a texture lies along a strip.
    Enum:
      Stretch: Once, evenly by length.
      Tile: Once a metre.
      DistributePerSegment: Once, evenly by points.
      RepeatPerSegment: Once between each two points.
  ParticleTrails:
    Doc: Draws strips with the renderer's `TrailMaterial`.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Mode: {Type: ParticleTrailMode, Default: PerParticle, Doc: What a strip joins.}
      Ratio: {Type: Float, Default: 1, Min: 0, Max: 1, When: {Mode: PerParticle}, Doc: The chance that a particle has a trail.}
      Lifetime: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000, When: {Mode: PerParticle}, Doc: "How long a point lasts, as a multiple of its particle's lifetime."}
      MinVertexDistance: {Type: Float, Default: 0.2, Min: 0, Max: 1000000, Unit: m, When: {Mode: PerParticle}, Doc: How far a particle goes before a point is added.}
      WorldSpace: {Type: Bool, When: {Mode: PerParticle}, Doc: Whether points stay in the world even when particles follow the emitter.}
      DieWithParticles: {Type: Bool, Default: true, When: {Mode: PerParticle}, Doc: Whether a trail vanishes with its particle.}
      SizeAffectsLifetime: {Type: Bool, When: {Mode: PerParticle}, Doc: "Whether the particle's size multiplies `Lifetime`."}
      RibbonCount: {Type: UInt, Default: 1, Min: 1, Max: 1024, When: {Mode: Ribbon}, Doc: How many ribbons the particles are dealt into.}
      AttachRibbonsToTransform: {Type: Bool, When: {Mode: Ribbon}, Doc: Whether a ribbon also joins the emitter.}
      TextureMode: {Type: ParticleStripTexture, Default: Stretch, Doc: How the texture lies.}
      SizeAffectsWidth: {Type: Bool, Default: true, Doc: Whether the particle's size multiplies the width.}
      InheritParticleColor: {Type: Bool, Default: true, Doc: Whether the particle's colour multiplies the strip's.}
      ColorOverLifetime: {Type: ParticleColor, Default: "#ffffff", Doc: "Multiplies the colour, by the particle's age."}
      WidthOverTrail: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, Unit: m, Doc: "The width, from head to tail."}
      ColorOverTrail: {Type: ParticleColor, Default: "#ffffff", Doc: "Multiplies the colour, from head to tail."}

  ParticleBeam:
    Doc: Draws each particle as a strip between two points, as wide as its size. The game or a beam actor can move the points.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      SourcePoint: {Type: Vector3, Min: -1000000, Max: 1000000, Unit: m, Doc: "Where it starts, in the system's frame."}
      EndPoint: {Type: Vector3, Default: [0, 1, 0], Min: -1000000, Max: 1000000, Unit: m, Doc: "Where it ends, in the system's frame."}
      Segments: {Type: UInt, Default: 1, Min: 1, Max: 1024, Doc: How many straight pieces it has.}
      Jitter: {Type: ParticleValue, Default: 0, Min: 0, Max: 1000000, Unit: m, Doc: "How far it strays from the line, from source to end. The two ends never do."}
      JitterRate: {Type: Float, Default: 0, Min: 0, Max: 1000, Doc: How often a second it takes a new course; 0 keeps the first.}
      WidthOverLength: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, Doc: "Multiplies the width, from source to end."}
      ColorOverLength: {Type: ParticleColor, Default: "#ffffff", Doc: "Multiplies the colour, from source to end."}
      TextureMode: {Type: ParticleStripTexture, Default: Stretch, Doc: How the texture lies.}
      TextureSpeed: {Type: Float, Default: 0, Min: -1000000, Max: 1000000, Doc: How many times a second the texture slides by.}
