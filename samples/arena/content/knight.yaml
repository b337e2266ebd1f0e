KnightModel:
  Type: GameDataModel
  Asset: /assets/knight.glb
  BirthStandDeathAnimation: {StandAnimation: Idle}
  UpperBodyRootBone: chest        # he swings while his legs run
  Sockets:
    blade: {Bone: hand_r, Offset: [0, 0, 0.8]}
    tip: {Bone: hand_r, Offset: [0, 0, 1.1]}
Hero: {Type: GameDataUnit, Model: KnightModel, ActorArray: [Shadow], ImpactActors: [HurtFlash, Clang]}

HurtFlash: {Extends: Flash, From: [2.5, 0.3, 0.3, 1], Duration: 0.5s}
ClangSound: {Type: GameDataSound, Asset: /assets/clang.wav, Category: Combat}
Clang: {Extends: Noise, Sound: [ClangSound]}

# The sword. The game hears `strike`, and works out whom that hits.
Swing:
  Type: GameDataAnimationSequence
  Playbacks: [{AnimationRaw: Swing, BlendIn: 0.05s}]
  SequenceEvents: [{EventKey: strike, Offset: 0.17s}]
  SequenceActors:
    - {Actor: Whoosh, SpawnOffset: 0.05s}
    - {Actor: SwordTrail, SpawnOffset: 0.08s, Duration: 0.2s}
WhooshSound: {Type: GameDataSound, Asset: /assets/whoosh.wav, Category: Combat}
Whoosh: {Extends: Noise, Sound: [WhooshSound]}
SwordTrail: {Type: GameDataActorParticle, Particle: TrailEffect, Socket: blade, Fade: true}
TrailEffect:
  Type: GameDataParticle
  Systems:
    arc:
      MaxParticles: 80
      SimulationSpace: World
      StartLifetime: 0.3
      StartSpeed: 0
      StartSize: 0.85
      StartColor: "#a8d8ff"
      Emission: {RateOverTime: 60}
      ColorOverLifetime: {Color: {Gradient: [[0, White], [0.5, "#90b0ffc0"], [1, "#4060ff00"]]}}
      Trails: {Mode: Ribbon, WidthOverTrail: {Curve: [[0, 0.5], [0.15, 1], [1, 0.1]]}}
      Renderer: {RenderMode: None, TrailMaterial: BandLook}
    glitter:
      MaxParticles: 80
      SimulationSpace: World
      StartLifetime: {Min: 0.2, Max: 0.5}
      StartSpeed: 0.5
      StartSize: {Min: 0.12, Max: 0.3}
      StartColor: "#c0e8ff"
      Emission: {RateOverDistance: 5}
      Shape: {Type: Sphere, Radius: 0.25}
      SizeOverLifetime: {Size: {Curve: [[0, 1], [1, 0]]}}
      Renderer: {Material: SparkLook}

# The beam. The game hears `discharge`, and spawns `Zap` from the knight to a slime.
Cast:
  Type: GameDataAnimationSequence
  Playbacks: [{AnimationRaw: Cast, BlendIn: 0.05s}]
  SequenceEvents: [{EventKey: discharge, Offset: 0.12s}]
Zap: {Type: GameDataActorScope, ActorArray: [Bolt, Crackle]}
CrackleSound: {Type: GameDataSound, Asset: /assets/zap.wav, Category: Combat}
Crackle: {Extends: Noise, Sound: [CrackleSound]}
Bolt: {Type: GameDataActorBeam, Beam: BoltEffect, LaunchSocket: tip, ImpactSocket: heart, Duration: 0.35s, AutoScale: false}
BoltEffect:
  Type: GameDataParticle
  Systems:
    core: &arc
      Duration: 0.35s
      MaxParticles: 4
      StartLifetime: 0.35
      StartSpeed: 0
      StartSize: 0.16
      Emission: {Bursts: [{Count: 1}]}
      Beam: {Segments: 14, Jitter: 0.2, JitterRate: 25}
      ColorOverLifetime: {Color: {Gradient: [[0.6, White], [1, "#ffffff00"]]}}
      Renderer: {Material: BandLook}
    halo: {<<: *arc, StartSize: 0.9, StartColor: "#3050ffa0", Beam: {}}
    forks:
      <<: *arc
      StartSize: 0.08
      StartColor: "#70c0ff"
      Emission: {Bursts: [{Count: 3}]}
      Beam: {Segments: 10, Jitter: 0.45, JitterRate: 18}
    flare:
      <<: *arc
      StartSize: 1.6
      StartColor: "#80b0ff"
      Beam: null
      Lights: {SizeAffectsRange: false, Range: 7, Intensity: 3}
      Renderer: {Material: SparkLook}
