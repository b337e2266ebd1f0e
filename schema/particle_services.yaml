Drafts: Public
Types:
  ParticleForceFilter:
    Doc: Which force fields apply.
    Enum:
      LayerMask: Those of the world that are on the mask's layers.
      List: Those that are listed.
      LayerMaskAndList: Both.
  ParticleExternalForces:
    Doc: Lets the game's force fields move particles.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Multiplier: {Type: ParticleValue, Default: 1, Min: -1000000, Max: 1000000, Doc: Multiplies every field.}
      InfluenceFilter: {Type: ParticleForceFilter, Default: LayerMask, Doc: Which fields apply.}
      InfluenceMask: {Type: UInt, Default: 0xffffffff, When: {InfluenceFilter: [LayerMask, LayerMaskAndList]}, Doc: A bit for each layer that applies.}
      Influences: {Type: List<Text>, When: {InfluenceFilter: [List, LayerMaskAndList]}, Doc: The slots to which the game binds fields.}

  ParticleCollisionType:
    Doc: What particles collide with.
    Enum:
      Planes: The planes that the module lists.
      World: The game's own physics.
  ParticleCollisionMode:
    Doc: Which of the game's physics is asked.
    Enum:
      Collision3D: The one in space.
      Collision2D: The one in the XY plane.
  ParticleCollisionQuality:
    Doc: How exact the game is asked to be.
    Enum:
      High: Exact.
      Medium: It may reuse results.
      Low: It may reuse results for longer.
  ParticlePlane:
    Doc: A plane in the space that the particles are simulated in. All that lies behind it is solid.
    Fields:
      Position: {Type: Vector3, Min: -1000000, Max: 1000000, Unit: m, Doc: A point on it.}
      Normal: {Type: Vector3, Default: [0, 1, 0], Min: -1000000, Max: 1000000, Doc: The way that it faces.}
      FollowSystem: {Type: Bool, Doc: "Whether it is in the system's own frame instead, and moves and turns with it."}
  ParticleCollision:
    Doc: Bounces particles.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Type: {Type: ParticleCollisionType, Default: Planes, Doc: What they collide with.}
      Planes: {Type: List<ParticlePlane>, When: {Type: Planes}, Doc: The planes.}
      Bounce: {Type: ParticleValue, Default: 1, Min: 0, Max: 2, Doc: The share of the speed into the plane that comes back.}
      Dampen: {Type: ParticleValue, Default: 0, Min: 0, Max: 1, Doc: The share of all speed that a hit takes.}
      LifetimeLoss: {Type: ParticleValue, Default: 0, Min: 0, Max: 1, Doc: The share of the whole lifetime that a hit takes.}
      MinKillSpeed: {Type: Float, Default: 0, Min: 0, Max: 1000000000, Unit: m/s, NotAbove: MaxKillSpeed, Doc: A particle that leaves a hit slower than this dies.}
      MaxKillSpeed: {Type: Float, Default: 10000, Min: 0, Max: 1000000000, Unit: m/s, Doc: A particle that leaves a hit faster than this dies.}
      RadiusScale: {Type: Float, Default: 1, Min: 0, Max: 1000000, Doc: A particle's radius is half its size times this.}
      SendCollisionMessages: {Type: Bool, Doc: Whether the game gets an event for each hit.}
      World: {Type: Text, When: {Type: World}, Doc: The slot to which the game binds its physics; empty for its usual one.}
      Mode: {Type: ParticleCollisionMode, Default: Collision3D, When: {Type: World}, Doc: Which physics is asked.}
      CollidesWith: {Type: UInt, Default: 0xffffffff, When: {Type: World}, Doc: A bit for each layer that is hit.}
      EnableDynamicColliders: {Type: Bool, Default: true, When: {Type: World}, Doc: Whether colliders that move are hit.}
      EnableInteriorCollisions: {Type: Bool, Default: true, When: {Type: World}, Doc: Whether a particle that starts inside a collider hits it.}
      Quality: {Type: ParticleCollisionQuality, Default: High, When: {Type: World}, Doc: How exact the game is asked to be.}
      VoxelSize: {Type: Float, Default: 0.5, Above: 0, Max: 1000000, Unit: m, When: {Type: World}, Doc: The cell within which the game may reuse a result.}
      MaxCollisionShapes: {Type: UInt, Default: 256, When: {Type: World}, Doc: How many colliders the game need consider.}
      ColliderForce: {Type: Float, Default: 0, Min: 0, Max: 1000000, Unit: N, When: {Type: World}, Doc: The force of a hit on the collider.}
      MultiplyColliderForceByCollisionAngle: {Type: Bool, Default: true, When: {Type: World}, Doc: Whether a glancing hit pushes less.}
      MultiplyColliderForceByParticleSpeed: {Type: Bool, When: {Type: World}, Doc: Whether the force is times the speed.}
      MultiplyColliderForceByParticleSize: {Type: Bool, When: {Type: World}, Doc: Whether the force is times the size.}

  ParticleOverlapAction:
    Doc: What becomes of a particle that meets a condition.
    Enum:
      Ignore: Nothing.
      Kill: It dies, and sets off Trigger sub-emitters.
      Callback: The game gets an event, and it sets off Trigger sub-emitters.
  ParticleTrigger:
    Doc: Notices particles in the union of some of the game's colliders.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Colliders: {Type: List<Text>, Doc: The slots to which the game binds colliders.}
      Inside: {Type: ParticleOverlapAction, Default: Kill, Doc: At each step within them.}
      Outside: {Type: ParticleOverlapAction, Default: Ignore, Doc: At each step outside them.}
      Enter: {Type: ParticleOverlapAction, Default: Ignore, Doc: At the step that enters them.}
      Exit: {Type: ParticleOverlapAction, Default: Ignore, Doc: At the step that leaves them.}
      RadiusScale: {Type: Float, Default: 1, Min: 0, Max: 1000000, Doc: A particle's radius is half its size times this.}

  ParticleLights:
    Doc: Gives some particles a light.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Light: {Type: Text, Doc: The slot to which the game binds its template; empty for a white light of range 1.}
      Ratio: {Type: Float, Default: 1, Min: 0, Max: 1, Doc: The share of particles that have one.}
      UseRandomDistribution: {Type: Bool, Default: true, Doc: "Whether they are chosen by chance, or at even intervals."}
      UseParticleColor: {Type: Bool, Default: true, Doc: Whether the particle's colour multiplies the light's.}
      SizeAffectsRange: {Type: Bool, Default: true, Doc: Whether the particle's size multiplies the range.}
      AlphaAffectsIntensity: {Type: Bool, Default: true, Doc: Whether the particle's alpha multiplies the intensity.}
      Range: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, Doc: Multiplies the range.}
      Intensity: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, Doc: Multiplies the intensity.}
      MaxLights: {Type: UInt, Default: 20, Max: 10000, Doc: The most lights at once.}
