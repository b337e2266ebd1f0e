Lightning:
  Type: GameDataParticle
  Systems:
    bolt: &arc
      Duration: 0.3s
      MaxParticles: 4
      StartLifetime: 0.3
      StartSpeed: 0
      StartSize: 0.16
      StartColor: [1.3, 1.45, 1.8, 1]
      Emission: {Bursts: [{Count: 1}]}
      Beam: {SourcePoint: [0, 5, 0], EndPoint: [0, 0, 0], Segments: 24, Jitter: 0.2, JitterRate: 20}
      ColorOverLifetime: {Color: {Gradient: [[0, White], [1, "#ffffff90"]]}}
      Renderer: {Material: BandLook}
    forks:
      <<: *arc
      StartSize: 0.06
      StartColor: "#7898ff"
      Emission: {Bursts: [{Count: 2}]}
      Beam: {SourcePoint: [0, 5, 0], EndPoint: [0, 0, 0], Segments: 14, Jitter: 0.42, JitterRate: 12}
    sheath:
      <<: *arc
      StartSize: 2.2
      StartColor: "#4060ff38"
      Beam:
        SourcePoint: [0, 5.4, 0]
        EndPoint: [0, -0.2, 0]
        Segments: 8
        Jitter: 0
        ColorOverLength: {Gradient: [[0, "#ffffff00"], [0.25, White], [0.85, White], [1, "#ffffff00"]]}
    flare:
      <<: *arc
      Position: [0, 0.25, 0]
      StartSize: {Min: 1.4, Max: 2}
      StartColor: "#90b0ff"
      Beam: null
      Lights: {Ratio: 1, SizeAffectsRange: false, Range: 3.5, Intensity: 6, MaxLights: 1}
      Renderer: {Material: GlowLook}
    impact:
      MaxParticles: 60
      SimulationSpace: World
      StartLifetime: {Min: 0.2, Max: 0.5}
      StartSpeed: {Min: 2, Max: 4.5}
      StartSize: 0.07
      StartColor: [1.1, 1.3, 1.7, 1]
      GravityModifier: 1
      Emission: {RateOverTime: 110}
      Shape: {Type: Cone, Angle: 65, Radius: 0.05}
      SizeOverLifetime: {Size: {Curve: [[0.5, 1], [1, 0]]}}
      Renderer: {RenderMode: Stretch, VelocityScale: 0.04, Material: GlowLook}
