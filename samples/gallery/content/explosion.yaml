Explosion:
  Type: GameDataParticle
  Systems:
    flash: &burst
      Duration: 0.2s
      Loop: false
      MaxParticles: 80
      SimulationSpace: World
      StartLifetime: 0.2
      StartSpeed: 0
      StartSize: 6
      Emission: {Bursts: [{Count: 1}]}
      ColorOverLifetime: {Color: {Gradient: [[0, "#fff0c0"], [1, "#ff800000"]]}}
      Renderer: {Material: GlowLook}
    fireball:
      <<: *burst
      StopAction: Callback
      StartLifetime: {Min: 0.5, Max: 0.9}
      StartSpeed: {Min: 3, Max: 8}
      StartSize: {Min: 1.2, Max: 2}
      StartRotation: {Min: 0, Max: 360}
      Emission: {Bursts: [{Count: 20, Cycles: 2, Interval: 50ms}]}
      Shape: {Type: Hemisphere, Radius: 0.3}
      LimitVelocityOverLifetime: {Limit: 0.8, Dampen: 0.25}
      SizeOverLifetime: {Size: {Curve: [[0, 0.4], [0.2, 1], [1, 1.2]]}}
      ColorOverLifetime: {Color: {Gradient: [[0, "#ffe0a0"], [0.3, "#ff7018c0"], [1, "#30080000"]]}}
      TextureSheetAnimation: {NumTilesX: 2, NumTilesY: 2}
      Renderer: {Material: FlameLook}
    shockwave:
      <<: *burst
      StartLifetime: 0.5
      StartSize: 9
      SizeOverLifetime: {Size: {Curve: [[0, 0, 2.5, 2.5], [1, 1, 0, 0]]}}
      Renderer: {RenderMode: HorizontalBillboard, Material: RingLook}
    sparks:
      <<: *burst
      StartLifetime: {Min: 0.6, Max: 1.4}
      StartSpeed: {Min: 6, Max: 13}
      StartSize: 0.08
      GravityModifier: 1
      Emission: {Bursts: [{Count: 70}]}
      Shape: {Type: Hemisphere, Radius: 0.2}
      ColorBySpeed: {Color: {Gradient: [[0, "#ff3000"], [1, White]]}, Range: [2, 10]}
      SizeBySpeed: {Size: {Curve: [[0, 0.5], [1, 1.5]]}, Range: [2, 10]}
      Collision: {Planes: [{FollowSystem: true}], Bounce: 0.4}
      Renderer: {RenderMode: Stretch, VelocityScale: 0.04, Material: GlowLook}
    debris:
      <<: *burst
      StartLifetime: {Min: 1.8, Max: 2.4}
      StartSpeed: {Min: 4, Max: 8}
      StartSize: {Min: 0.15, Max: 0.35}
      StartRotation3D: true
      StartRotationX: {Min: 0, Max: 360}
      StartRotationY: {Min: 0, Max: 360}
      StartColor: "#706058"
      GravityModifier: 1.2
      Emission: {Bursts: [{Count: 16}]}
      Shape: {Type: Cone, Angle: 45, Radius: 0.3, Position: [0, 0.2, 0]}
      ColorOverLifetime: null
      SizeOverLifetime: {Size: {Curve: [[0.85, 1], [1, 0]]}}
      RotationBySpeed: {SeparateAxes: true, X: {Curve: [[0, 0], [1, 600]]}, Z: {Curve: [[0, 0], [1, 300]]}, Range: [0.5, 8]}
      Collision: {Planes: [{FollowSystem: true}], Bounce: 0.3, Dampen: 0.3}
      Renderer: {RenderMode: Mesh, Meshes: [Shard], Alignment: World, Material: StoneLook}
