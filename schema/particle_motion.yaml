Drafts: Public
Types:
  ParticleAxes:
    Doc: The axes along which a module acts.
    Enum:
      Local: The system's.
      World: The world's.

  ParticleVelocityOverLifetime:
    Doc: Adds to velocity, without storing what it adds.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      X: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: m/s, Doc: Speed along X.}
      Y: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: m/s, Doc: Speed along Y.}
      Z: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: m/s, Doc: Speed along Z.}
      Space: {Type: ParticleAxes, Default: Local, Doc: "Whose axes X, Y and Z are."}
      OrbitalX: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees/s, Doc: Turning about the system's X axis.}
      OrbitalY: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees/s, Doc: Turning about the system's Y axis.}
      OrbitalZ: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees/s, Doc: Turning about the system's Z axis.}
      OrbitalOffsetX: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: m, Doc: Moves the centre of the orbit along X.}
      OrbitalOffsetY: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: m, Doc: Moves the centre of the orbit along Y.}
      OrbitalOffsetZ: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: m, Doc: Moves the centre of the orbit along Z.}
      Radial: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: m/s, Doc: Speed away from the centre of the orbit.}
      SpeedModifier: {Type: ParticleValue, Default: 1, Min: -1000000, Max: 1000000, Doc: Multiplies the whole velocity as it moves the particle.}

  ParticleInheritMode:
    Doc: When an emitter's velocity is read.
    Enum:
      Initial: Once, at the birth.
      Current: At every step.
  ParticleInheritVelocity:
    Doc: Gives particles in world space the velocity of their emitter, or in a sub-emitter of their parent particle.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Mode: {Type: ParticleInheritMode, Default: Initial, Doc: When it is read.}
      Curve: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Doc: The share that they take.}

  ParticleLifetimeByEmitterSpeed:
    Doc: Changes the lifetime of new particles with the speed of the emitter.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Curve: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000, Doc: Multiplies the start lifetime.}
      Range: {Type: Vector2, Default: [0, 1], Min: 0, Max: 1000000, Unit: m/s, Doc: The speeds at which its curves begin and end.}

  ParticleForceOverLifetime:
    Doc: Accelerates particles.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      X: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: m/s², Doc: Acceleration along X.}
      Y: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: m/s², Doc: Acceleration along Y.}
      Z: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: m/s², Doc: Acceleration along Z.}
      Space: {Type: ParticleAxes, Default: Local, Doc: "Whose axes X, Y and Z are."}
      Randomized: {Type: Bool, Doc: Whether a range is chosen from anew at each step.}

  ParticleLimitVelocity:
    Doc: Slows particles that are too fast, then applies drag.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Limit: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000000, Unit: m/s, When: {SeparateAxes: false}, Doc: The speed above which Dampen acts.}
      SeparateAxes: {Type: Bool, Doc: Whether each axis has a limit of its own.}
      LimitX: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000000, Unit: m/s, When: {SeparateAxes: true}, Doc: The limit along X.}
      LimitY: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000000, Unit: m/s, When: {SeparateAxes: true}, Doc: The limit along Y.}
      LimitZ: {Type: ParticleValue, Default: 1, Min: 0, Max: 1000000000, Unit: m/s, When: {SeparateAxes: true}, Doc: The limit along Z.}
      Space: {Type: ParticleAxes, Default: Local, When: {SeparateAxes: true}, Doc: "Whose axes X, Y and Z are."}
      Dampen: {Type: Float, Default: 0, Min: 0, Max: 1, Doc: The share of the excess speed that is lost each 1/30 s.}
      Drag: {Type: ParticleValue, Default: 0, Min: 0, Max: 1000000, Doc: The speed that is lost each second.}
      MultiplyDragByParticleSize: {Type: Bool, Doc: Multiplies drag by pi times the size squared.}
      MultiplyDragByParticleVelocity: {Type: Bool, Doc: Multiplies drag by the speed squared.}

  ParticleNoise:
    Doc: Carries particles on a swirling flow, without changing their own velocity.
    Switch: Enabled
    Fields:
      Enabled: {Type: Bool, Default: true, Doc: Whether the module is on.}
      Strength: {Type: ParticleValue, Default: 1, Min: -1000000, Max: 1000000, Unit: m/s, When: {SeparateAxes: false}, Doc: The typical speed of the flow.}
      SeparateAxes: {Type: Bool, Doc: Whether each axis has a strength and a remapping of its own.}
      StrengthX: {Type: ParticleValue, Default: 1, Min: -1000000, Max: 1000000, Unit: m/s, When: {SeparateAxes: true}, Doc: The typical speed along X.}
      StrengthY: {Type: ParticleValue, Default: 1, Min: -1000000, Max: 1000000, Unit: m/s, When: {SeparateAxes: true}, Doc: The typical speed along Y.}
      StrengthZ: {Type: ParticleValue, Default: 1, Min: -1000000, Max: 1000000, Unit: m/s, When: {SeparateAxes: true}, Doc: The typical speed along Z.}
      Frequency: {Type: Float, Default: 0.5, Min: 0.0001, Max: 10000, Doc: Swirls a metre.}
      Damping: {Type: Bool, Default: true, Doc: Divides the strength by the frequency.}
      ScrollSpeed: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Doc: "How fast the flow drifts, in swirls a second."}
      OctaveCount: {Type: UInt, Default: 1, Min: 1, Max: 4, Doc: How many layers of noise are added.}
      OctaveMultiplier: {Type: Float, Default: 0.5, Min: 0, Max: 1, Doc: The strength of each layer against the one before.}
      OctaveScale: {Type: Float, Default: 2, Min: 1, Max: 4, Doc: The frequency of each layer against the one before.}
      Remap: {Type: Optional<Curve>, Min: -1000000, Max: 1000000, When: {SeparateAxes: false}, Doc: "Changes the noise: time 0 to 1 stands for -1 to 1."}
      RemapX: {Type: Optional<Curve>, Min: -1000000, Max: 1000000, When: {SeparateAxes: true}, Doc: "The same, along X."}
      RemapY: {Type: Optional<Curve>, Min: -1000000, Max: 1000000, When: {SeparateAxes: true}, Doc: "The same, along Y."}
      RemapZ: {Type: Optional<Curve>, Min: -1000000, Max: 1000000, When: {SeparateAxes: true}, Doc: "The same, along Z."}
      PositionAmount: {Type: ParticleValue, Default: 1, Min: -1000000, Max: 1000000, Doc: How much the noise moves a particle.}
      RotationAmount: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Unit: degrees/s, Doc: How much it spins one.}
      SizeAmount: {Type: ParticleValue, Default: 0, Min: -1000000, Max: 1000000, Doc: How much it changes the size.}
