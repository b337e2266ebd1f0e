# Imported from Campfire.prefab.
# Its root stood at [-12, 0, 3], and now stands where the effect is played.
Campfire:
  Type: GameDataParticle
  Systems:
    Flames:
      Duration: 2
      Prewarm: true
      MaxParticles: 100
      SimulationSpace: World
      ScalingMode: Local
      RandomSeed: 4294967294
      StopAction: Callback
      StartLifetime: {Min: 0.8, Max: 1.2}
      StartSpeed: 1.5
      StartSize: 0.6
      StartRotation: {Min: -360, Max: 0}
      Emission: {RateOverTime: 40}
      Shape: {Angle: 8, Radius: 0.3}
      SizeOverLifetime: {Size: {Curve: [[0, 0.5, 3, 3], [0.3, 1, 0, 0], [1, 0, -2, -2]]}}
      ColorOverLifetime: {Color: {Gradient: [[0, "#ffcc33"], [0.5, "#ff801a"], [1, "#ff330000"]]}}
      ExternalForces: {Multiplier: 0.5}
      Noise:
        SeparateAxes: true
        StrengthX: 0.2
        StrengthY: 0.3
        StrengthZ: 0
        Frequency: 2
        OctaveCount: 2
        OctaveScale: 3
      Lights: {Enabled: false, Ratio: 0.1}
      CustomData: {Custom1: {Vector: {X: 7}}, Custom2: {Color: "#00ff00"}}
      Renderer:
        Material: DefaultParticleMaterial
        SortMode: YoungestInFront
        SortingOrder: 1
        MaxParticleSize: 0.5
    Embers (1):
      Parent: Flames
      Position: [-0.1, 0.2, 0]
      Duration: 1
      SimulationSpace: World
      ScalingMode: Local
      StartLifetime: 2
      StartSize: 0.04
      GravityModifier: 0.2
      Emission:
        Bursts: [{Time: 0.25, Count: {Min: 2, Max: 6}, Cycles: 3, Interval: 0.2, Probability: 0.5}]
      Shape: {Type: Hemisphere, Radius: 0.2}
      LimitVelocityOverLifetime: {Limit: 2, Dampen: 0.1}
      InheritVelocity: {Mode: Current, Curve: 0.5}
      LifetimeByEmitterSpeed: {Curve: 0.9, Range: [0, 4]}
      ForceOverLifetime: {X: -0.5, Space: World}
      SizeBySpeed: {Size: 1.5, Range: [1, 3]}
      ColorBySpeed: {Color: {Min: "#ff6600", Max: "#ffcc66"}, Range: [0, 2]}
      RotationBySpeed: {Z: -45, Range: [0, 2]}
      Collision: {Type: World, Bounce: 0.3, CollidesWith: 9, Quality: Low}
      Trigger: {Inside: Ignore, Enter: Callback}
      Trails: {Ratio: 0.5, Lifetime: 0.1, TextureMode: Tile}
      Renderer:
        RenderMode: Stretch
        Material: DefaultParticleMaterial
        TrailMaterial: DefaultPlainMaterial
        LengthScale: 1
        VelocityScale: 0.05
        MaxParticleSize: 0.5
  Culling: {Mode: AlwaysSimulate}
