Explosion:
  Type: GameDataParticle
  Systems:
    flash: &burst
      Position: [0, 0.4, 0]
      Duration: 0.2s
      Loop: false
      MaxParticles: 120
      SimulationSpace: World
      StartLifetime: 0.25
      StartSpeed: 0
      StartSize: 6
      Emission: {Bursts: [{Count: 1}]}
      ColorOverLifetime: {Color: {Gradient: [[0, "#fff0c0"], [0.4, "#ffa04050"], [1, "#ff800000"]]}}
      Renderer: {Material: GlowLook, SortingOrder: 2}
    fireball:
      <<: *burst
      StopAction: Callback
      StartLifetime: {Min: 1.2, Max: 2.2}
      StartSpeed: {Min: 3, Max: 11}
      StartSize: {Min: 1.8, Max: 2.8}
      StartRotation: {Min: 0, Max: 360}
      GravityModifier: -0.25
      Emission: {Bursts: [{Count: 22, Cycles: 2, Interval: 50ms}]}
      Shape: {Type: Hemisphere, Radius: 0.3}
      LimitVelocityOverLifetime: {Limit: 0.8, Dampen: 0.16}
      SizeOverLifetime: {Size: {Curve: [[0, 0.35], [0.12, 0.85], [1, 1.3]]}}
      ColorOverLifetime:                      # brighter than white at first, and smoke in the end
        Color:
          Gradient:
            - [0, [2, 1.7, 1, 1]]
            - [0.1, [1.7, 1, 0.3, 1]]
            - [0.24, [1.1, 0.36, 0.08, 1]]
            - [0.42, "#483c3ce0"]
            - [1, "#40404800"]
      RotationOverLifetime: {Z: {Min: -30, Max: 30}}
      TextureSheetAnimation: {NumTilesX: 2, NumTilesY: 2, FrameOverTime: {Min: 0, Max: 1}}
      Lights: {Ratio: 0.2, Range: 3, Intensity: 0.6, MaxLights: 3}
      Renderer: {Material: SmokeLook, SortMode: Distance, SortingOrder: 1}
    shockwave:
      <<: *burst
      Position: [0, 0.05, 0]
      StartLifetime: 0.55
      StartSize: 8
      SizeOverLifetime: {Size: {Curve: [[0, 0, 2.5, 2.5], [1, 1, 0, 0]]}}
      Renderer: {RenderMode: HorizontalBillboard, Material: RingLook}
    sparks:
      <<: *burst
      Position: [0, 0, 0]
      StartLifetime: {Min: 0.6, Max: 1.5}
      StartSpeed: {Min: 5, Max: 13}
      StartSize: 0.08
      GravityModifier: 0.8
      Emission: {Bursts: [{Count: 90}]}
      Shape: {Type: Hemisphere, Radius: 0.2, Position: [0, 0.3, 0]}
      LimitVelocityOverLifetime: {Drag: 4}
      ColorOverLifetime: {Color: {Gradient: [[0.6, White], [1, "#ffffff00"]]}}
      ColorBySpeed: {Color: {Gradient: [[0, [1.5, 0.6, 0.15, 1]], [1, [2, 1.7, 1.1, 1]]]}, Range: [1, 7]}
      SizeBySpeed: {Size: {Curve: [[0, 0.7], [1, 1.2]]}, Range: [1, 7]}
      Collision: {Planes: [{FollowSystem: true}], Bounce: 0.4}
      Renderer: {RenderMode: Stretch, VelocityScale: 0.07, Material: GlowLook, SortingOrder: 2}
    debris:
      <<: *burst
      Position: [0, 0, 0]
      StartLifetime: {Min: 1.7, Max: 2.2}
      StartSpeed: {Min: 4, Max: 7.5}
      StartSize: {Min: 0.15, Max: 0.35}
      StartRotation3D: true
      StartRotationX: {Min: 0, Max: 360}
      StartRotationY: {Min: 0, Max: 360}
      StartColor: "#807068"
      GravityModifier: 1.2
      Emission: {Bursts: [{Count: 16}]}
      Shape: {Type: Cone, Angle: 32, Radius: 0.3, Position: [0, 0.2, 0]}
      ColorOverLifetime: null
      SizeOverLifetime: {Size: {Curve: [[0.85, 1], [1, 0]]}}
      RotationBySpeed: {SeparateAxes: true, X: {Curve: [[0, 0], [1, 600]]}, Z: {Curve: [[0, 0], [1, 300]]}, Range: [0.5, 8]}
      Collision: {Planes: [{FollowSystem: true}], Bounce: 0.3, Dampen: 0.45}
      Renderer: {RenderMode: Mesh, Meshes: [Shard], Alignment: World, Material: StoneLook}
