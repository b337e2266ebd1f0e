Fireworks:
  Type: GameDataParticle
  Systems:
    rocket:
      Duration: 1.6s
      MaxParticles: 8
      SimulationSpace: World
      StartLifetime: {Min: 0.9, Max: 1.2}
      StartSpeed: {Min: 8, Max: 10}
      StartSize: 0.25
      StartColor: {RandomColor: [[0, "#60b0ff"], [0.3, "#d070ff"], [0.6, "#ff5070"], [1, "#ffd050"]]}
      GravityModifier: 0.6
      Emission: {Bursts: [{Count: 1, Cycles: 3, Interval: 0.4s}]}
      Shape: {Type: Cone, Angle: 22, Radius: 1.5}
      SubEmitters:
        - {Type: Birth, System: exhaust}
        - {Type: Death, System: stars, Properties: [Color]}
      Renderer: {Material: SparkLook}
    exhaust:
      MaxParticles: 300
      SimulationSpace: World
      StartLifetime: {Min: 0.2, Max: 0.5}
      StartSpeed: 0.4
      StartSize: 0.22
      Emission: {RateOverDistance: 20}
      Shape: {Type: Sphere, Radius: 0.03}
      InheritVelocity: {Curve: 0.1}
      ColorOverLifetime: {Color: {Gradient: [[0, "#ffd090"], [1, "#ff500000"]]}}
      Renderer: {Material: GlowLook}
    stars:
      MaxParticles: 400
      SimulationSpace: World
      StartLifetime: {Min: 1, Max: 1.4}
      StartSpeed: {Min: 7, Max: 9}
      StartSize: 0.35
      GravityModifier: 0.2
      Emission: {Bursts: [{Count: 80}]}
      Shape: {Type: Sphere, Radius: 0.05, RadiusThickness: 0}
      LimitVelocityOverLifetime: {Limit: 0.5, Dampen: 0.07}
      ColorOverLifetime: {Color: {Gradient: [[0.6, White], [1, "#ffffff00"]]}}
      Trails: {Lifetime: 0.4, MinVertexDistance: 0.15, WidthOverTrail: {Curve: [[0, 0.5], [1, 0]]}}
      Renderer: {Material: SparkLook, TrailMaterial: BandLook}
