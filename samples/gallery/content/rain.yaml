Rain:
  Type: GameDataParticle
  Culling: {Mode: AlwaysSimulate, Priority: -10}
  Systems:
    drops:
      Position: [0, 4, 0]
      Rotation: [180, 0, 8]
      Duration: 1s
      Prewarm: true
      MaxParticles: 600
      SimulationSpace: World
      StartLifetime: 1
      StartSpeed: {Min: 9, Max: 11}
      StartSize: 0.035
      StartColor: "#b0ccff"
      Emission: {RateOverTime: 400}
      Shape: {Type: Rectangle, Scale: [5, 1, 5]}
      Collision: {Planes: [{Position: [0, 0, 0]}], Bounce: 0, LifetimeLoss: 1}
      Trigger: {Colliders: [shelter], Inside: Kill}     # the game binds a roof or an umbrella
      SubEmitters:
        - {Type: Collision, System: ripple, EmitProbability: 0.5}
        - {Type: Collision, System: splash, Properties: [Color]}
      Renderer: {RenderMode: Stretch, VelocityScale: 0.04, Material: GlowLook}
    ripple:
      MaxParticles: 200
      SimulationSpace: World
      StartLifetime: 0.5
      StartSpeed: 0
      StartSize: {Min: 0.35, Max: 0.6}
      Emission: {Bursts: [{Count: 1}]}
      SizeOverLifetime: {Size: {Curve: [[0, 0.1], [1, 1]]}}
      ColorOverLifetime: {Color: {Gradient: [[0, "#a0c0ffc0"], [1, "#a0c0ff00"]]}}
      Renderer: {RenderMode: HorizontalBillboard, Material: RingLook}
    splash:
      MaxParticles: 600
      SimulationSpace: World
      StartLifetime: 0.3
      StartSpeed: {Min: 1, Max: 1.8}
      StartSize: 0.06
      GravityModifier: 1
      Emission: {Bursts: [{Count: 3}]}
      Shape: {Type: Cone, Angle: 40, Radius: 0.01}
      Renderer: {Material: GlowLook}
