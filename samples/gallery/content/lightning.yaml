Lightning:
  Type: GameDataParticle
  Systems:
    bolt: &arc
      Duration: 0.3s
      MaxParticles: 4
      StartLifetime: 0.3
      StartSpeed: 0
      StartSize: 0.12
      StartColor: "#e0f0ff"
      Emission: {Bursts: [{Count: 1}]}
      Beam: {SourcePoint: [0, 5, 0], EndPoint: [0, 0, 0], Segments: 24, Jitter: 0.3, JitterRate: 20}
      ColorOverLifetime: {Color: {Gradient: [[0, White], [1, "#ffffff60"]]}}
      Renderer: {Material: BandLook}
    forks:
      <<: *arc
      StartSize: 0.05
      StartColor: "#7090ff"
      Emission: {Bursts: [{Count: 3}]}
      Beam: {SourcePoint: [0, 5, 0], EndPoint: [0, 0, 0], Segments: 16, Jitter: 0.6, JitterRate: 12}
    impact:
      MaxParticles: 60
      SimulationSpace: World
      StartLifetime: {Min: 0.2, Max: 0.5}
      StartSpeed: {Min: 2, Max: 5}
      StartSize: 0.06
      StartColor: "#b0d0ff"
      GravityModifier: 1
      Emission: {RateOverTime: 100}
      Shape: {Type: Hemisphere, Radius: 0.05}
      Lights: {Ratio: 0.1, SizeAffectsRange: false, Range: 4, MaxLights: 2}
      Renderer: {RenderMode: Stretch, VelocityScale: 0.03, Material: GlowLook}
