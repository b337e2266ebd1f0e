Fire:
  Type: GameDataParticle
  Parameters: {Fuel: {Default: 1, Max: 3}}    # the game stokes it by name
  Culling: {ThinDistance: 30, MaxDistance: 80}
  Systems:
    flames:
      Duration: 1s
      Prewarm: true
      MaxParticles: 200
      StartLifetime: {Min: 0.6, Max: 0.9}
      StartSpeed: {Min: 0.5, Max: 1}
      StartSize: {Min: 0.5, Max: 0.8}
      StartRotation: {Min: 0, Max: 360}
      Multipliers: {Emission: Fuel, Size: Fuel}
      Emission: {RateOverTime: 60}
      Shape: {Type: Cone, Angle: 5, Radius: 0.25}
      ForceOverLifetime: {Y: 1.5}
      SizeOverLifetime: {Size: {Curve: [[0, 0.6], [0.25, 1], [1, 0.2]]}}
      ColorOverLifetime:
        Color: {Gradient: [[0, "#ffd06000"], [0.15, "#ffa030c0"], [0.6, "#e0400880"], [1, "#60100000"]]}
      RotationOverLifetime: {Z: {Min: -60, Max: 60}}
      Noise: {Strength: 0.4, Frequency: 1.2, ScrollSpeed: 1}
      TextureSheetAnimation: {NumTilesX: 2, NumTilesY: 2}
      Lights: {Ratio: 0.05, Range: 8, Intensity: 2, MaxLights: 3}
      CustomData: {Custom1: {Vector: {X: {Curve: [[0, 1], [1, 0]]}}}}   # heat, for a distortion shader
      Renderer: {Material: FlameLook}
    embers:
      Parent: flames
      Duration: 1s
      Prewarm: true
      MaxParticles: 60
      SimulationSpace: World
      StartLifetime: {Min: 1, Max: 2}
      StartSpeed: {Min: 1, Max: 2}
      StartSize: {Min: 0.04, Max: 0.08}
      Emission: {RateOverTime: 14}
      Shape: {Type: Cone, Angle: 20, Radius: 0.3}
      Noise: {Strength: 0.8, Frequency: 0.8, OctaveCount: 2}
      ColorOverLifetime: {Color: {Gradient: [[0, "#ffe090"], [0.7, "#ff6010"], [1, "#ff200000"]]}}
      Renderer: {Material: GlowLook, SortingOrder: 1}
