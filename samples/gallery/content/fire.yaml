Fire:
  Type: GameDataParticle
  Parameters: {Fuel: {Default: 1, Max: 3}}    # the game stokes it by name
  Culling: {ThinDistance: 30, MaxDistance: 80}
  Systems:
    flames:
      Position: [0, 0.25, 0]
      Duration: 1s
      Prewarm: true
      MaxParticles: 200
      StartLifetime: {Min: 0.5, Max: 0.9}
      StartSpeed: {Min: 0.3, Max: 0.7}
      StartSize: {Min: 0.6, Max: 0.95}
      StartRotation: {Min: -12, Max: 12}
      Multipliers: {Emission: Fuel, Size: Fuel}
      Emission: {RateOverTime: 45}
      Shape: {Type: Cone, Angle: 0, Radius: 0.28}
      VelocityOverLifetime: {Radial: -0.15}
      ForceOverLifetime: {Y: 2.6}
      SizeOverLifetime: {Size: {Curve: [[0, 0.6], [0.3, 1], [1, 0.45]]}}
      ColorOverLifetime:
        Color: {Gradient: [[0, "#ffc87000"], [0.15, "#ffa040b0"], [0.55, "#ff5c14a0"], [1, "#a0180400"]]}
      RotationOverLifetime: {Z: {Min: -20, Max: 20}}
      Noise: {Strength: 0.25, Frequency: 1.2, ScrollSpeed: 1}
      TextureSheetAnimation: {NumTilesX: 2, NumTilesY: 2, FrameOverTime: {Min: 0, Max: 1}}
      Lights: {Ratio: 0.2, Range: 5, Intensity: 1.5, MaxLights: 3}
      CustomData: {Custom1: {Vector: {X: {Curve: [[0, 1], [1, 0]]}}}}   # heat, for a distortion shader
      Renderer: {Material: FlameLook}
    halo:
      Parent: flames
      Duration: 1s
      Prewarm: true
      MaxParticles: 8
      StartLifetime: 0.8
      StartSpeed: 0.4
      StartSize: {Min: 2, Max: 2.6}
      Emission: {RateOverTime: 5}
      Shape: {Type: Cone, Angle: 0, Radius: 0.1}
      ColorOverLifetime: {Color: {Gradient: [[0, "#ff601800"], [0.5, "#ff601820"], [1, "#ff601800"]]}}
      Renderer: {Material: GlowLook}
    embers:
      Parent: flames
      Duration: 1s
      Prewarm: true
      MaxParticles: 60
      SimulationSpace: World
      StartLifetime: {Min: 0.8, Max: 1.5}
      StartSpeed: {Min: 0.9, Max: 1.6}
      StartSize: {Min: 0.04, Max: 0.08}
      Emission: {RateOverTime: 24}
      Shape: {Type: Cone, Angle: 16, Radius: 0.3}
      Noise: {Strength: 0.6, Frequency: 0.9, OctaveCount: 2}
      ColorOverLifetime: {Color: {Gradient: [[0, [1.6, 1.3, 0.7, 1]], [0.7, [1.5, 0.7, 0.2, 1]], [1, "#ff200000"]]}}
      Renderer: {RenderMode: Stretch, LengthScale: 1, VelocityScale: 0.04, Material: GlowLook, SortingOrder: 1}
