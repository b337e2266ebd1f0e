ChestModel: {Type: GameDataModel, Asset: /assets/chest.glb}
LidModel: {Type: GameDataModel, Asset: /assets/chest_lid.glb}
ChestUnit: {Type: GameDataUnit, Model: ChestModel, ActorArray: [ChestShadow]}
ChestShadow: {Extends: Shadow, Scale: 1.5}
Lid: {Type: GameDataActorModel, Model: LidModel}
Chest:
  Type: GameDataPrefab
  Root:
    Unit: ChestUnit
    Children:
      Lid: {Scope: Lid, Position: [0, 0.6, -0.4]}

# Its source is the chest. Try: kiln preview samples/arena OpenChest --source Chest -o chest.gif
OpenChest:
  Type: GameDataSequence
  Concurrency: RejectPerSource
  Steps:
    - Repeat:
        Count: 2
        Steps:
          - Tween: {Entity: ./Lid, Rotation: [-12, 0, 0], Duration: 0.08s}
          - Tween: {Entity: ./Lid, Rotation: [0, 0, 0], Duration: 0.08s}
    - PlayTransient: Treasure
    - Tween: {Entity: ./Lid, Rotation: [-110, 0, 0], Duration: 0.3s, Easing: Out}
    - Publish: ChestOpened
    - Wait: 2s
    - Tween: {Entity: ./Lid, Rotation: [0, 0, 0], Duration: 0.3s, Easing: In}
  OnCancel:
    - Tween: {Entity: ./Lid, Rotation: [0, 0, 0], Duration: 0}

Treasure: {Type: GameDataActorScope, ActorArray: [Coins, Chime]}
ChimeSound: {Type: GameDataSound, Asset: /assets/chime.wav, Category: Alert}
Chime: {Extends: Noise, Sound: [ChimeSound]}
CoinModel: {Type: GameDataModel, Asset: /assets/coin.glb}
Coins: {Type: GameDataActorParticle, Particle: CoinsEffect, Offset: [0, 0.7, 0]}
CoinsEffect:
  Type: GameDataParticle
  Systems:
    coins:
      Duration: 1.2s
      Loop: false
      StartDelay: 0.1s
      MaxParticles: 80
      SimulationSpace: World
      StartLifetime: 2
      StartSpeed: {Min: 4, Max: 7}
      StartSize: 0.24
      StartRotation3D: true
      StartRotationX: {Min: 0, Max: 360}
      GravityModifier: 1.3
      Emission: {RateOverTime: 50}
      Shape: {Type: Cone, Angle: 22, Radius: 0.25, Rotation: [10, 0, 0]}
      SizeOverLifetime: {Size: {Curve: [[0.85, 1], [1, 0]]}}
      RotationBySpeed: {SeparateAxes: true, X: {Curve: [[0, 0], [1, 900]]}, Range: [0.5, 6]}
      Collision: {Planes: [{Position: [0, 0, 0]}], Bounce: 0.4, Dampen: 0.25}
      Renderer: {RenderMode: Mesh, Meshes: [CoinModel], Alignment: World}
    shine:
      Duration: 0.1s
      Loop: false
      MaxParticles: 1
      StartLifetime: 2.3
      StartSpeed: 0
      StartSize: 2.6
      StartColor: "#ffc860"
      Emission: {Bursts: [{Count: 1}]}
      Shape: {Type: Sphere, Radius: 0, Position: [0, 0.6, 0.6]}
      ColorOverLifetime: {Color: {Gradient: [[0, "#ffffff00"], [0.1, "#ffffffb0"], [1, "#ffffff00"]]}}
      Lights: {SizeAffectsRange: false, Range: 6, Intensity: 3}
      Renderer: {Material: SparkLook}

# Shows that the chest is waiting.
Lure: {Type: GameDataActorParticle, Particle: LureEffect, Offset: [0, 0.04, 0], Fade: true}
LureEffect:
  Type: GameDataParticle
  Systems:
    rings: &lure
      MaxParticles: 40
      StartLifetime: 1.2
      StartSpeed: 0
      StartSize: 4
      StartColor: "#ffc850"
      Emission: {RateOverTime: 1.5, Bursts: [{Count: 1}]}
      SizeOverLifetime: {Size: {Curve: [[0, 0.3], [1, 1]]}}
      ColorOverLifetime: {Color: {Gradient: [[0, "#ffffff00"], [0.3, White], [1, "#ffffff00"]]}}
      Renderer: {RenderMode: HorizontalBillboard, Material: RingLook}
    motes:
      <<: *lure
      StartSize: 0.35
      Emission: {RateOverTime: 20}
      Shape: {Type: Circle, Radius: 1, RadiusThickness: 0.2}
      VelocityOverLifetime: {Y: 1.4, OrbitalY: 90}
      Renderer: {RenderMode: VerticalBillboard, Material: SparkLook}
