Drafts: Internal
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
      StartDelay: {Type: Duration, Min: 0, Max: 100000, Doc: The wait before the first cycle. A prewarmed system does not wait.}
      MaxParticles: {Type: UInt, Default: 1000, Max: 16000000, Doc: Emission pauses while this many are alive.}
      SimulationSpace: {Type: ParticleSpace, Default: Local, Doc: Whether particles follow the emitter after their birth.}
      StopAction: {Type: ParticleStopAction, Default: None, Doc: What happens once it and its descendants have drained.}
      StartLifetime: {Type: ParticleValue, Default: 5, Min: 0, Max: 100000, Unit: s, Doc: How long a particle lives.}
      StartSpeed: {Type: ParticleValue, Default: 5, Min: -1000000, Max: 1000000, Unit: m/s, Doc: A particle's speed along the direction that the shape gives it.}
      StartSize: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, Unit: m, Doc: A particle's width.}
      StartRotation: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees, Doc: How a particle is turned about the axis that faces the viewer.}
      StartColor: {Type: ParticleColor, Default: "#ffffff", Doc: A particle's colour.}
      GravityModifier: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Doc: "Multiplies (0, -9.81, 0) in the world. A curve runs over the cycle."}
      Emission: {Type: Optional<ParticleEmission>, Doc: When particles are born.}
      Shape: {Type: Optional<ParticleShape>, Doc: Where particles are born. Without it they leave the origin along +Y.}
      LimitVelocityOverLifetime: {Type: Optional<ParticleLimitVelocity>, Doc: Slows particles.}
      SizeOverLifetime: {Type: Optional<ParticleSizeOverLifetime>, Doc: Changes size with age.}
      ColorOverLifetime: {Type: Optional<ParticleColorOverLifetime>, Doc: Changes colour with age.}
      RotationOverLifetime: {Type: Optional<ParticleRotationOverLifetime>, Doc: Spins particles.}
      Noise: {Type: Optional<ParticleNoise>, Doc: Stirs particles.}
      Collision: {Type: Optional<ParticleCollision>, Doc: Bounces particles.}
      SubEmitters: {Type: List<ParticleSubEmitter>, Doc: Other systems that this one's particles set off.}
      Renderer: {Type: Optional<ParticleRenderer>, Default: {}, Doc: How particles are drawn. It is on unless it is turned off.}

  ParticleSpace:
    Doc: The frame in which particles move.
    Enum:
      Local: They move, turn and scale with the emitter.
      World: They are left behind by it.

  ParticleStopAction:
    Doc: What a system does when it has drained.
    Enum:
      None: Nothing.
      Callback: The game gets a `stopped` event.

  ParticleValue:
    Doc: A number that may vary by chance, with time, or both. Time runs from 0 to 1.
    Union:
      Constant: {Type: Float, Inline: true, Doc: Always the same.}
      Range: {Type: ParticleRange, Inline: true, Doc: Chosen between two numbers.}
      Curve: {Type: ParticleCurve, Inline: true, Doc: Read from a curve.}
      TwoCurves: {Type: ParticleTwoCurves, Inline: true, Doc: Chosen between two curves.}
  ParticleRange:
    Doc: A number chosen evenly between two.
    Fields:
      Min: {Type: Float, Required: true, InheritRange: true, NotAbove: Max, Doc: The least.}
      Max: {Type: Float, Required: true, InheritRange: true, Doc: The most.}
  ParticleCurve:
    Doc: A number that varies with time.
    Fields:
      Curve: {Type: Curve, InheritRange: true, Doc: The number at each time.}
  ParticleTwoCurves:
    Doc: A number that keeps a chosen place between two curves.
    Fields:
      CurveMin: {Type: Curve, InheritRange: true, Doc: One bound.}
      CurveMax: {Type: Curve, InheritRange: true, Doc: The other bound.}

  ParticleColor:
    Doc: A colour that may vary by chance, with time, or both. Time runs from 0 to 1.
    Union:
      Constant: {Type: Color, Inline: true, Doc: Always the same.}
      Range: {Type: ParticleColorRange, Inline: true, Doc: Chosen between two colours.}
      Gradient: {Type: ParticleGradient, Inline: true, Doc: Read from a gradient.}
      TwoGradients: {Type: ParticleTwoGradients, Inline: true, Doc: Chosen between two gradients.}
  ParticleColorRange:
    Doc: A colour chosen on the line between two.
    Fields:
      Min: {Type: Color, Required: true, Doc: One end.}
      Max: {Type: Color, Required: true, Doc: The other end.}
  ParticleGradient:
    Doc: A colour that varies with time.
    Fields:
      Gradient: {Type: Gradient, Doc: The colour at each time.}
  ParticleTwoGradients:
    Doc: A colour that keeps a chosen place between two gradients.
    Fields:
      GradientMin: {Type: Gradient, Doc: One bound.}
      GradientMax: {Type: Gradient, Doc: The other bound.}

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
  ParticleShape:
    Doc: Where particles are born, and which way they leave.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Type: {Type: ParticleShapeType, Default: Cone, Doc: Its form.}
      Angle: {Type: Float, Default: 25, Min: 0, Max: 90, Unit: degrees, When: {Type: [Cone, ConeVolume]}, Doc: How far from the axis a particle at the rim heads.}
      Radius: {Type: Float, Default: 1, Min: 0, Max: 1000000, Unit: m, When: {Type: [Cone, ConeVolume, Sphere, Hemisphere, Circle, SingleSidedEdge]}, Doc: Its radius; half the length of an edge.}
      RadiusThickness: {Type: Float, Default: 1, Min: 0, Max: 1, When: {Type: [Cone, ConeVolume, Sphere, Hemisphere, Circle]}, Doc: The share of the radius that emits; 0 is only the shell.}
      Arc: {Type: Float, Default: 360, Min: 0, Max: 360, Unit: degrees, When: {Type: [Cone, ConeVolume, Sphere, Hemisphere, Circle]}, Doc: "How much of a turn about +Y emits, from +X towards -Z."}
      Length: {Type: Float, Default: 5, Min: 0, Max: 1000000, Unit: m, When: {Type: [ConeVolume]}, Doc: How far from the disc particles are born.}
      Position: {Type: Vector3, Min: -1000000, Max: 1000000, Unit: m, Doc: Moves the shape within its system.}
      Rotation: {Type: Vector3, Unit: degrees, Doc: "Turns the shape: about X, then Y, then Z."}
      Scale: {Type: Vector3, Default: [1, 1, 1], Min: -1000000, Max: 1000000, Doc: Stretches the shape; it is the size of a box or rectangle.}

  ParticleLimitVelocity:
    Doc: Slows particles that are too fast, then applies drag.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Limit: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000000, Unit: m/s, Doc: The speed above which Dampen acts.}
      Dampen: {Type: Float, Default: 0, Min: 0, Max: 1, Doc: The share of the excess speed that is lost each 1/30 s.}
      Drag: {Type: ParticleValue, Default: 0, Min: 0, Max: 1000000, Doc: The speed that is lost each second.}
      MultiplyDragByParticleSize: {Type: Bool, Doc: Multiplies drag by pi times the size squared.}
      MultiplyDragByParticleVelocity: {Type: Bool, Doc: Multiplies drag by the speed squared.}

  ParticleSizeOverLifetime:
    Doc: Changes size with age.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Size: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000, Doc: Multiplies the start size.}

  ParticleColorOverLifetime:
    Doc: Changes colour with age.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Color: {Type: ParticleColor, Default: "#ffffff", Doc: Multiplies the start colour.}

  ParticleRotationOverLifetime:
    Doc: Spins particles.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Z: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees/s, Doc: The spin about the axis that faces the viewer.}

  ParticleNoise:
    Doc: Carries particles on a swirling flow, without changing their own velocity.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Strength: {Type: ParticleValue, Default: 1, Min: -1000000, Max: 1000000, Unit: m/s, Doc: The typical speed of the flow.}
      Frequency: {Type: Float, Default: 0.5, Min: 0.0001, Max: 10000, Doc: Swirls a metre.}
      Damping: {Type: Bool, Default: true, Doc: Divides the strength by the frequency.}

  ParticleCollisionType:
    Doc: What particles collide with.
    Enum:
      Planes: The planes that the module lists.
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
      Planes: {Type: List<ParticlePlane>, Doc: The planes.}
      Bounce: {Type: ParticleValue, Default: 1, Min: 0, Max: 2, Doc: The share of the speed into the plane that comes back.}
      Dampen: {Type: ParticleValue, Default: 0, Min: 0, Max: 1, Doc: The share of all speed that a hit takes.}
      LifetimeLoss: {Type: ParticleValue, Default: 0, Min: 0, Max: 1, Doc: The share of the whole lifetime that a hit takes.}
      MinKillSpeed: {Type: Float, Default: 0, Min: 0, Max: 1000000000, Unit: m/s, NotAbove: MaxKillSpeed, Doc: A particle that leaves a hit slower than this dies.}
      MaxKillSpeed: {Type: Float, Default: 10000, Min: 0, Max: 1000000000, Unit: m/s, Doc: A particle that leaves a hit faster than this dies.}
      RadiusScale: {Type: Float, Default: 1, Min: 0, Max: 1000000, Doc: A particle's radius is half its size times this.}

  ParticleSubEmitterType:
    Doc: What sets off a sub-emitter.
    Enum:
      Birth: Each particle runs the other system's whole emission for as long as it lives.
      Collision: Each hit fires the other system's bursts.
      Death: Each death fires the other system's bursts.
  ParticleSubEmitter:
    Doc: Another system that emits from this one's particles, and never by itself.
    Fields:
      Type: {Type: ParticleSubEmitterType, Default: Birth, Doc: What sets it off.}
      System: {Type: Text, Required: true, Doc: The name of a system of this effect.}
      EmitProbability: {Type: Float, Default: 1, Min: 0, Max: 1, Doc: The chance that it is set off.}

  ParticleRenderMode:
    Doc: How a particle becomes geometry.
    Enum:
      Billboard: A square that faces the viewer.
  ParticleRenderer:
    Doc: How particles are drawn.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether they are drawn at all.}
      RenderMode: {Type: ParticleRenderMode, Default: Billboard, Doc: How each becomes geometry.}
      Material: {Type: Optional<Link<GameDataMaterial>>, Doc: "What covers it; without one, plain colour."}
