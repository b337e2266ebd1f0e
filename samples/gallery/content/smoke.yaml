Smoke:
  Type: GameDataParticle
  Systems:
    plume:
      Duration: 4s
      Prewarm: true
      MaxParticles: 100
      SimulationSpace: World
      StartLifetime: {Min: 3, Max: 4}
      StartSpeed: {Min: 1, Max: 1.4}
      StartSize: {Min: 1.9, Max: 2.7}
      StartRotation: {Min: -40, Max: 40}
      StartColor: {Min: "#585860", Max: "#a8a8b4"}
      Emission: {RateOverTime: 14}
      Shape: {Type: Cone, Angle: 8, Radius: 0.15}
      VelocityOverLifetime: {X: {Curve: [[0, 0], [1, 0.7]]}, Space: World}
      LimitVelocityOverLifetime: {Drag: 0.15}
      ExternalForces: {}                      # whatever wind the game has
      SizeOverLifetime: {Size: {Curve: [[0, 0.25, 1.6, 1.6], [1, 1, 0.2, 0.2]]}}
      ColorOverLifetime: {Color: {Gradient: [[0, "#ffffff00"], [0.08, "#ffffffd0"], [0.55, "#ffffff60"], [1, "#ffffff00"]]}}
      RotationOverLifetime: {Z: {Min: -12, Max: 12}}
      Noise: {Strength: 0.1, Frequency: 0.4, ScrollSpeed: 0.2}
      TextureSheetAnimation: {NumTilesX: 2, NumTilesY: 2, FrameOverTime: {Min: 0, Max: 1}}
      Renderer: {Material: SmokeLook, SortMode: Distance}
