Drafts: Public
Types:
  GameDataParticle:
    Doc: A particle effect, made of one or more systems that play together.
    Definition: true
    Refused:
      Asset: Kiln does not read closed particle files; write the effect under `Systems`
    Fields:
      Systems: {Type: Map<ParticleSystem>, Required: true, Doc: The systems by name.}
      AssetLayerScale: {Type: Float, Default: 1, Above: 0, Max: 1000000, Doc: Scales the effect wherever it plays.}
      Radius: {Type: Optional<Float>, Above: 0, Unit: m, Doc: The radius that the effect was made to cover; an actor's AutoScale uses it.}
      Volume: {Type: Optional<Vector3>, Above: 0, Unit: m, Doc: The box that the effect was made to fill; an actor's AutoScale uses it.}
      Parameters: {Type: Map<ParticleParameter>, Doc: "Numbers that the game sets by name. A system uses them in its `Multipliers`."}
      Culling: {Type: ParticleCulling, Doc: "What it does when far away, off screen or over the budget of the world."}
      Baked: {Type: Optional<BakedParticle>, Baked: true, Doc: The systems as the simulator runs them.}

  ParticleSystem:
    Doc: One emitter and its particles. A module is on when it is written.
    Fields:
      Parent: {Type: Optional<Text>, Doc: The system that this one is placed under.}
      Position: {Type: Vector3, Min: -1000000, Max: 1000000, Unit: m, Doc: Where it is within its parent or the effect.}
      Rotation: {Type: Vector3, Unit: degrees, Doc: "How it is turned: about X, then Y, then Z."}
      Scale: {Type: Vector3, Default: [1, 1, 1], Min: -1000, Max: 1000, Doc: Scales its shape and the speed and size of its particles.}
      Duration: {Type: Duration, Default: 5, Min: 0.01, Max: 100000, Doc: How long one cycle of emission lasts.}
      Loop: {Type: Bool, Default: true, Doc: Whether the cycle repeats until the effect is stopped.}
      Prewarm: {Type: Bool, Doc: Whether a looping system starts as if it had long been playing.}
      StartDelay: {Type: ParticleValue, Default: 0, Min: 0, Max: 100000, Unit: s, Doc: The wait before the first cycle. A prewarmed system does not wait.}
      MaxParticles: {Type: UInt, Default: 1000, Max: 16000000, Doc: Emission pauses while this many are alive.}
      RingBufferMode: {Type: ParticleRingBuffer, Default: Disabled, Doc: Whether particles stay until newer ones replace them.}
      RingBufferLoopRange: {Type: Vector2, Default: [0, 1], Min: 0, Max: 1, When: {RingBufferMode: LoopUntilReplaced}, Doc: The shares of the lifetime between which age loops.}
      SimulationSpace: {Type: ParticleSpace, Default: Local, Doc: Whether particles follow the emitter after their birth.}
      CustomSimulationSpace: {Type: Text, When: {SimulationSpace: Custom}, Doc: The name under which the game gives the frame.}
      SimulationSpeed: {Type: Float, Default: 1, Min: 0, Max: 100, Doc: Multiplies the passing of time.}
      ScalingMode: {Type: ParticleScalingMode, Default: Hierarchy, Doc: "Which scales apply, and to what."}
      PlayOnAwake: {Type: Bool, Default: true, Doc: Whether it starts with its effect. Otherwise the game starts it.}
      TimelineControlled: {Type: Bool, Doc: "Whether only the game starts it, and never as a child of another."}
      RandomSeed: {Type: Optional<UInt>, Doc: "Makes it play the same every time, whatever the seed of its effect."}
      StopAction: {Type: ParticleStopAction, Default: None, Doc: What happens once it and its descendants have drained.}
      StartLifetime: {Type: ParticleValue, Default: 5, Min: 0, Max: 100000, Unit: s, Doc: How long a particle lives.}
      StartSpeed: {Type: ParticleValue, Default: 5, Min: -1000000, Max: 1000000, Unit: m/s, Doc: A particle's speed along the direction that the shape gives it.}
      StartSize: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, Unit: m, When: {StartSize3D: false}, Doc: A particle's width.}
      StartSize3D: {Type: Bool, Doc: Whether each axis has a size of its own.}
      StartSizeX: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, Unit: m, When: {StartSize3D: true}, Doc: A particle's size along X.}
      StartSizeY: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, Unit: m, When: {StartSize3D: true}, Doc: A particle's size along Y.}
      StartSizeZ: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, Unit: m, When: {StartSize3D: true}, Doc: A particle's size along Z.}
      StartRotation: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees, When: {StartRotation3D: false}, Doc: How a particle is turned about the axis that faces the viewer.}
      StartRotation3D: {Type: Bool, Doc: Whether a particle is turned about all three axes.}
      StartRotationX: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees, When: {StartRotation3D: true}, Doc: How a particle is turned about X.}
      StartRotationY: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees, When: {StartRotation3D: true}, Doc: How a particle is turned about Y.}
      StartRotationZ: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees, When: {StartRotation3D: true}, Doc: How a particle is turned about Z.}
      FlipRotation: {Type: Float, Default: 0, Min: 0, Max: 1, Doc: The share of particles that turn the other way.}
      StartColor: {Type: ParticleColor, Default: "#ffffff", Doc: A particle's colour.}
      GravityModifier: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Doc: "Multiplies (0, -9.81, 0) in the world. A curve runs over the cycle."}
      Multipliers: {Type: Optional<ParticleMultipliers>, Doc: The effect's parameters that multiply its values.}
      Emission: {Type: Optional<ParticleEmission>, Doc: When particles are born.}
      Shape: {Type: Optional<ParticleShape>, Doc: Where particles are born. Without it they leave the origin along +Y.}
      Beam: {Type: Optional<ParticleBeam>, Doc: Makes each particle a strip between two points.}
      VelocityOverLifetime: {Type: Optional<ParticleVelocityOverLifetime>, Doc: Adds to velocity for as long as it applies.}
      LimitVelocityOverLifetime: {Type: Optional<ParticleLimitVelocity>, Doc: Slows particles.}
      InheritVelocity: {Type: Optional<ParticleInheritVelocity>, Doc: Gives particles the velocity of their emitter.}
      LifetimeByEmitterSpeed: {Type: Optional<ParticleLifetimeByEmitterSpeed>, Doc: Changes lifetime with the speed of the emitter.}
      ForceOverLifetime: {Type: Optional<ParticleForceOverLifetime>, Doc: Accelerates particles.}
      SizeOverLifetime: {Type: Optional<ParticleSizeOverLifetime>, Doc: Changes size with age.}
      SizeBySpeed: {Type: Optional<ParticleSizeBySpeed>, Doc: Changes size with speed.}
      ColorOverLifetime: {Type: Optional<ParticleColorOverLifetime>, Doc: Changes colour with age.}
      ColorBySpeed: {Type: Optional<ParticleColorBySpeed>, Doc: Changes colour with speed.}
      RotationOverLifetime: {Type: Optional<ParticleRotationOverLifetime>, Doc: Spins particles.}
      RotationBySpeed: {Type: Optional<ParticleRotationBySpeed>, Doc: Spins particles by their speed.}
      ExternalForces: {Type: Optional<ParticleExternalForces>, Doc: Lets the game's force fields move particles.}
      Noise: {Type: Optional<ParticleNoise>, Doc: Stirs particles.}
      Collision: {Type: Optional<ParticleCollision>, Doc: Bounces particles.}
      Trigger: {Type: Optional<ParticleTrigger>, Doc: Notices particles in the game's colliders.}
      SubEmitters: {Type: List<ParticleSubEmitter>, Doc: Other systems that this one's particles set off.}
      TextureSheetAnimation: {Type: Optional<ParticleTextureSheet>, Doc: Shows one tile of the texture at a time.}
      Lights: {Type: Optional<ParticleLights>, Doc: Gives particles lights.}
      Trails: {Type: Optional<ParticleTrails>, Doc: Draws strips behind or between particles.}
      CustomData: {Type: Optional<ParticleCustomData>, Doc: Numbers for the game's shaders.}
      Renderer: {Type: Optional<ParticleRenderer>, Default: {}, Doc: How particles are drawn. It is on unless it is turned off.}

  ParticleSpace:
    Doc: The frame in which particles move.
    Enum:
      Local: They move, turn and scale with the emitter.
      World: They are left behind by it.
      Custom: They move with a frame that the game gives.

  ParticleScalingMode:
    Doc: How scale applies to a system.
    Enum:
      Hierarchy: Every scale above it applies to its shape, speed and size.
      Local: Only the system's own scale applies.
      Shape: Every scale applies, but only to where particles are born.

  ParticleRingBuffer:
    Doc: What a particle does at the end of its life.
    Enum:
      Disabled: It dies.
      PauseUntilReplaced: It stays as it is until a birth needs its place.
      LoopUntilReplaced: Its age loops until a birth needs its place.

  ParticleStopAction:
    Doc: What a system does when it has drained.
    Enum:
      None: Nothing.
      Callback: The game gets a `stopped` event.
      Disable: It and its descendants are turned off until the effect is restarted, and the game gets the event.
      Destroy: It and its descendants are removed until the effect is restarted, and the game gets the event.

  ParticleParameter:
    Doc: A number that the game sets on each playing copy of an effect.
    Main: Default
    Fields:
      Default: {Type: Float, Default: 1, Min: 0, Max: 1000000, Doc: Its value until it is set.}
      Min: {Type: Float, Default: 0, Min: 0, Max: 1000000, NotAbove: Max, Doc: Less than this counts as this.}
      Max: {Type: Float, Default: 1000, Min: 0, Max: 1000000, Doc: More than this counts as this.}
  ParticleMultipliers:
    Doc: For each value of a system, the parameter that multiplies it.
    Fields:
      Emission: {Type: Optional<Text>, Doc: Multiplies rates and bursts.}
      StartLifetime: {Type: Optional<Text>, Doc: Multiplies the lifetime of new particles.}
      StartSpeed: {Type: Optional<Text>, Doc: Multiplies the speed of new particles.}
      Gravity: {Type: Optional<Text>, Doc: Multiplies gravity.}
      Size: {Type: Optional<Text>, Doc: Multiplies the size of all particles.}
      Alpha: {Type: Optional<Text>, Doc: Multiplies the alpha of all particles.}

  ParticleCullingMode:
    Doc: What an effect does while no view shows it.
    Enum:
      Automatic: It pauses if it loops, and otherwise plays on.
      Pause: It pauses.
      PauseAndCatchup: It pauses, and makes up the time when it is seen again.
      AlwaysSimulate: It plays on.
  ParticleCulling:
    Doc: How an effect gives way. None of it applies until the game gives a view or a budget.
    Fields:
      Mode: {Type: ParticleCullingMode, Default: Automatic, Doc: What it does while no view shows it.}
      Radius: {Type: Optional<Float>, Min: 0, Max: 1000000, Unit: m, Doc: "How far from the effect its particles reach. Unset, it is measured."}
      ThinDistance: {Type: Optional<Float>, Min: 0, Max: 1000000, NotAbove: MaxDistance, Unit: m, Doc: "Beyond this distance emission falls, to nothing at `MaxDistance`."}
      MaxDistance: {Type: Optional<Float>, Min: 0, Max: 1000000, Unit: m, Doc: Beyond this distance it counts as off screen.}
      Priority: {Type: Int, Default: 0, Min: -100, Max: 100, Doc: "Over the budget, effects of the lowest priority stop emitting first."}

  ParticleEmission:
    Doc: When particles are born. Curves run over the cycle.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      RateOverTime: {Type: ParticleValue, Default: 0, Min: 0, Max: 1000000000, Doc: Births a second.}
      RateOverDistance: {Type: ParticleValue, Default: 0, Min: 0, Max: 1000000000, Doc: Births a metre that the emitter moves.}
      Bursts: {Type: List<ParticleBurst>, Doc: Many births at once.}
  ParticleBurst:
    Doc: Births at one moment of each cycle.
    Fields:
      Time: {Type: Duration, Min: 0, Max: 100000, Doc: When in the cycle it first fires.}
      Count: {Type: ParticleValue, Default: 30, Min: 0, Max: 16000000, Doc: How many are born.}
      Cycles: {Type: UInt, Default: 1, Doc: How often it fires in a cycle; 0 repeats it to the end.}
      Interval: {Type: Duration, Default: 0.01, Min: 0.0001, Max: 100000, Doc: The time between firings.}
      Probability: {Type: Float, Default: 1, Min: 0, Max: 1, Doc: The chance that a firing happens at all.}

  ParticleSubEmitterType:
    Doc: What sets off a sub-emitter.
    Enum:
      Birth: Each particle runs the other system's whole emission for as long as it lives.
      Collision: Each hit fires the other system's bursts.
      Death: Each death fires the other system's bursts.
      Trigger: Each action of the Trigger module fires the other system's bursts.
      Manual: The game fires the other system's bursts.
  ParticleInherited:
    Doc: What a child takes from its parent particle.
    Flags:
      Color: Multiplies its colour.
      Size: Multiplies its size.
      Rotation: Adds to its rotation.
      Lifetime: Multiplies its lifetime by the parent's remaining life.
      Duration: Its system's duration becomes the parent's lifetime.
  ParticleSubEmitter:
    Doc: Another system that emits from this one's particles, and never by itself.
    Fields:
      Type: {Type: ParticleSubEmitterType, Default: Birth, Doc: What sets it off.}
      System: {Type: Optional<Text>, Required: true, Doc: "The name of a system of this effect, or null for an empty slot."}
      EmitProbability: {Type: Float, Default: 1, Min: 0, Max: 1, Doc: The chance that it is set off.}
      Properties: {Type: ParticleInherited, Doc: What its particles take from their parent.}
