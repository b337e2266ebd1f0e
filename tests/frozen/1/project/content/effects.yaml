Puff:
  Type: GameDataParticle
  Parameters: {Fuel: {Default: 1, Max: 3}}
  Systems:
    motes:
      Duration: 0.5s
      Loop: false
      StopAction: Callback
      StartLifetime: 1
      StartSpeed: 2
      StartSize: 0.25
      Multipliers: {Size: Fuel}
      Emission: {Bursts: [{Time: 0, Count: 10}]}
      Shape: {Type: Cone, Angle: 0, Radius: 0.01}
      Renderer: {Material: Glow}

Storm:
  Type: GameDataParticle
  Culling: {ThinDistance: 30, MaxDistance: 80}
  Systems:
    rain:
      Duration: 1s
      Prewarm: true
      MaxParticles: 100
      SimulationSpace: World
      StartLifetime: {Min: 0.6, Max: 1}
      StartSpeed: {CurveMin: [[0, 1], [1, 2]], CurveMax: [[0, 2], [1, 3]]}
      StartColor: {RandomColor: [[0, Red], [1, "#4060ff80"]]}
      GravityModifier: 1
      Emission: {RateOverTime: 40, RateOverDistance: 2}
      Shape: {Type: Sphere, Radius: 0.3}
      VelocityOverLifetime: {Radial: 0.2}
      InheritVelocity: {Curve: 0.1}
      ForceOverLifetime: {X: 0.5}
      LimitVelocityOverLifetime: {Limit: 5, Dampen: 0.2, Drag: 0.5}
      Noise: {Strength: 0.3, Frequency: 1, OctaveCount: 2}
      SizeOverLifetime: {Size: {Curve: [[0, 0, 2, 2], [1, 1, 0, 0]]}}
      SizeBySpeed: {Size: {Curve: [[0, 0.7], [1, 1.2]]}, Range: [1, 7]}
      ColorOverLifetime: {Color: {Gradient: [[0, White], [1, "#ffffff00"]]}}
      ColorBySpeed: {Color: {Gradient: [[0, Orange], [1, [2, 2, 1, 1]]]}, Range: [1, 7]}
      RotationOverLifetime: {Z: {Min: -30, Max: 30}}
      RotationBySpeed: {Z: {Curve: [[0, 0], [1, 300]]}, Range: [0.5, 8]}
      TextureSheetAnimation: {NumTilesX: 2, NumTilesY: 2}
      CustomData: {Custom1: {Vector: {X: {Curve: [[0, 1], [1, 0]]}}}}
      Collision: {Planes: [{Position: [0, -1, 0], Normal: [0, 1, 0]}], Bounce: 0.5}
      Lights: {Ratio: 1, MaxLights: 2}
      Trails: {Lifetime: 0.4, MinVertexDistance: 0.1}
      SubEmitters: [{Type: Death, System: splash, Properties: [Color]}]
      Renderer: {RenderMode: Stretch, Material: Glow, TrailMaterial: Glow, SortMode: Distance}
    splash:
      MaxParticles: 100
      StartLifetime: 0.2
      Emission: {Bursts: [{Count: 1}]}
      Renderer: {RenderMode: Mesh, Meshes: [Squire]}
    dust:
      Parent: rain
      MaxParticles: 20
      StartLifetime: 0.5
      Emission: {RateOverTime: 20}
      Shape: {Type: Mesh, Mesh: Squire}

# It uses each of the game's services.
Hail:
  Type: GameDataParticle
  Systems:
    stones:
      Loop: false
      StartLifetime: 5
      StartSpeed: 0
      StartSize: 0.1
      SimulationSpace: World
      Emission: {Bursts: [{Count: 4}]}
      ExternalForces: {}
      Collision: {Type: World, SendCollisionMessages: true}
      Trigger: {Colliders: [zone], Enter: Callback, Inside: Ignore}
      Lights: {Ratio: 1, MaxLights: 4}

Bolt:
  Type: GameDataParticle
  Systems:
    arc:
      Duration: 0.3s
      MaxParticles: 4
      StartLifetime: 0.3
      StartSpeed: 0
      Emission: {Bursts: [{Count: 1}]}
      Beam: {Segments: 4, Jitter: 0.1}
      Renderer: {Material: Glow}
