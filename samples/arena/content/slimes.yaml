SlimeModel:
  Type: GameDataModel
  Asset: /assets/slime.glb
  BirthStandDeathAnimation: {BirthAnimation: Rise, StandAnimation: Hop, DeathAnimation: Burst}
  Events: [{EventName: leap, Animation: Hop, StartingTime: 0.2s, Duration: 0.44s}]
  Sockets:
    heart: {Bone: root, Offset: [0, 0.4, 0]}
SlimeUnit:
  Type: GameDataUnit
  Model: SlimeModel
  ActorArray: [Shadow, Portal]
  ImpactActors: [Flash, Sparks, Clang]
  DeathRemovalDelay: 0.4s
KingUnit: {Extends: SlimeUnit, ScaleVector: [1.8, 1.8, 1.8], ActorArray: [Shadow, Portal, Crown]}
CrownModel: {Type: GameDataModel, Asset: /assets/crown.glb}
Crown: {Type: GameDataActorModel, Model: CrownModel, Socket: top}

# The game takes these from pools.
Slime: {Type: GameDataPrefab, Root: {Unit: SlimeUnit, Behaviours: {Slime: {}}}}
King: {Type: GameDataPrefab, Root: {Unit: KingUnit, Behaviours: {Slime: {Speed: 2, Health: 6, Radius: 0.9, Score: 50}}}}

Portal: {Type: GameDataActorParticle, Particle: PortalEffect, Offset: [0, 0.03, 0], KillOnFinish: true}
PortalEffect:
  Type: GameDataParticle
  Systems:
    ring: &burst
      Duration: 0.1s
      Loop: false
      MaxParticles: 40
      SimulationSpace: World
      StartLifetime: 0.6
      StartSpeed: 0
      StartSize: 2.6
      StartColor: "#70ff80"
      Emission: {Bursts: [{Count: 1}]}
      SizeOverLifetime: {Size: {Curve: [[0, 0.1, 2, 2], [1, 1, 0, 0]]}}
      ColorOverLifetime: {Color: {Gradient: [[0.3, White], [1, "#ffffff00"]]}}
      Renderer: {RenderMode: HorizontalBillboard, Material: RingLook}

Sparks: {Type: GameDataActorParticle, Particle: SparksEffect, Socket: heart, AutoScale: false}
SparksEffect:
  Type: GameDataParticle
  Systems:
    flash:
      <<: *burst
      StartLifetime: 0.18
      StartSize: 1.5
      StartColor: "#ffe0a0"
      SizeOverLifetime: null
      Lights: {SizeAffectsRange: false, Range: 4, Intensity: 1.5}
      Renderer: {Material: SparkLook, Pivot: [0, 0, 0.3]}
    sparks:
      <<: *burst
      StartLifetime: {Min: 0.3, Max: 0.6}
      StartSpeed: {Min: 5, Max: 11}
      StartSize: 0.08
      StartColor: {Min: "#ff8020", Max: "#ffd080"}
      GravityModifier: 1.5
      Emission: {Bursts: [{Count: 26}]}
      Shape: {Type: Hemisphere, Radius: 0.3}
      SizeOverLifetime: null
      Collision: {Planes: [{Position: [0, 0, 0]}], Bounce: 0.4}
      Renderer: {RenderMode: Stretch, VelocityScale: 0.05, Material: GlowLook}

Splash: {Type: GameDataActorScope, ActorArray: [Goo, Splat]}
SplatSound: {Type: GameDataSound, Asset: /assets/splat.wav, Category: Combat}
Splat: {Extends: Noise, Sound: [SplatSound]}
Goo: {Type: GameDataActorParticle, Particle: GooEffect, Offset: [0, 0.03, 0]}
GooEffect:
  Type: GameDataParticle
  Systems:
    ring: *burst
    drops:
      <<: *burst
      StartLifetime: {Min: 0.7, Max: 1.2}
      StartSpeed: {Min: 3, Max: 6}
      StartSize: {Min: 0.25, Max: 0.5}
      StartColor: {Min: "#50d060", Max: "#a0ff80"}
      GravityModifier: 1.6
      Emission: {Bursts: [{Count: 22}]}
      Shape: {Type: Cone, Angle: 45, Radius: 0.3, Position: [0, 0.3, 0]}
      SizeOverLifetime: {Size: {Curve: [[0.5, 1], [1, 0]]}}
      ColorOverLifetime: null
      Collision: {Planes: [{Position: [0, 0, 0]}], Bounce: 0.3, Dampen: 0.4, RadiusScale: 0.5}
      Renderer: {Material: DropLook}
