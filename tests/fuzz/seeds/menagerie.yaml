# Every type of definition, each small and short-lived. Each that nothing names makes one seed.
Dot: {Type: GameDataTexture, Asset: /assets/glow.png}
Look: {Type: GameDataMaterial, Texture: Dot, Color: Red, Properties: {Heat: 1}}
Plain: {Type: GameDataMaterial, Blend: Additive}
Beep: {Type: GameDataSound, Asset: /assets/clang.wav, FadeTime: 0.1s}
Face: {Type: GameDataModel, Asset: /assets/face.glb, BirthStandDeathAnimation: {StandAnimation: Smile}}
Shard: {Type: GameDataModel, Asset: /shard.obj}
Arm:
  Type: GameDataModel
  Asset: /assets/arm.glb
  Sockets: {grip: {Bone: hand, Offset: [0, 0.1, 0]}}
  Clips: {Jerk: {Take: Raise, End: 0.1s}}
  BirthStandDeathAnimation: {BirthAnimation: Jerk, StandAnimation: idle, DeathAnimation: Bend}
  AnimationMappings: [{AnimationAlias: idle, AnimationRaw: Slide}]
  Events: [{EventName: step, Animation: Slide, StartingTime: 0.1s}]
  UpperBodyRootBone: elbow
Tiny:
  Type: GameDataFont
  Asset: /assets/tiny.ttf
  DefaultFallbacks: false
  CharacterRanges: [{First: 65, Last: 68}]
  PixelsPerEm: 8
  Spread: 1

Hero: {Type: GameDataUnit, Model: Arm, ImpactActors: [Mark]}
Gem: {Type: GameDataUnit, ActorArray: [Mark], DeathRemovalDelay: 0.1, MiniMapIcon: Dot}
Mark: {Type: GameDataActorSite, Offset: [0, 1, 0], Rotation: [0, 90, 0]}
Ping: {Type: GameDataActorSound, Sound: [Beep, {Link: Beep, Weight: 2}], LoopCount: 3, MaxInstanceCount: 2}
Sign: {Type: GameDataActorText, Font: Tiny, Text: "ABDA\nCAB", WrapWidth: 80}
Mask: {Type: GameDataActorModel, Model: Face, Socket: grip, ParentRemovalProcedure: Detach}
Cuff: {Type: GameDataActorAdditionModel, Model: Face}
Blush: {Type: GameDataActorHighlight, From: Blue, To: Red, Duration: 0.1, AutoReverse: true, RepeatBehavior: 2}
Flash:
  Type: GameDataActorMaterial
  Material: Plain
  IntroDuration: 0.1
  OutroDuration: 0.1
  PropertyAnimations: [{PropertyName: Heat}]
Swing: {Type: GameDataActorAction, LaunchSocket: hand}
Glow: {Type: GameDataActorParticle, Particle: Drip, Fade: true, PlaySpeed: 2}
Zap: {Type: GameDataActorBeam, Beam: Ray, Duration: 0.3}
Board: {Type: GameDataActorGrid, GridSize: 1, StateModels: [Shard, null]}
Arrow: {Type: GameDataActorSegmentedRectangle, Launch: Mark, Center: {Actor: Mark, Length: 2}, Impact: Mark}
Fan: {Type: GameDataActorSegmentedSector, RadiusActor: Mark, Radius: 2}
Hit: {Type: GameDataActorScope, ActorArray: [Ping, Glow], ImpactActors: [Mark]}
Masked: {Extends: Hero, ActorArray: [Mask, Cuff]}
Painted: {Extends: Hero, ActorArray: [Blush, Flash, Swing]}

Shoot:
  Type: GameDataAnimationSequence
  Playbacks: [{AnimationRaw: Raise, SliceDuration: 0.1s}, {AnimationRaw: Bend, StartOffset: 0.2s, Scale: 2}]
  SequenceEvents: [{EventKey: drawn, Offset: 0.1s}]
  SequenceActors: [{Actor: Mark, SpawnOffset: 0.1s, Duration: 0.1s}]
Channel:
  Type: GameDataAnimationBracket
  BirthStandDeathAnimation: {BirthAnimation: Jerk, StandAnimation: Idle, DeathAnimation: Bend}
Archer:
  Type: GameDataPrefab
  Root: {Unit: Hero, Properties: {Attack: {Link: Shoot}, Spell: {Link: Channel}}}

Guard:
  Type: GameDataPrefab
  Root:
    Scope: Mark
    Properties:
      Health: 10
      Speed: 1.5
      Awake: true
      Goal: [1, 2, 3]
      Tint: {Color: Red}
      Skin: {Link: Plain}
      Own: {Copy: {Link: Plain, Fields: {Color: {Color: Blue}}}}
      Bag: {Record: {Coins: 3, Keys: [gate, {List: [1, 2]}]}}
    Behaviours: {Body: {Mass: 2}, Camera: {}}
    Children:
      Palm: {Position: [1, 0, 0], Properties: {Holds: spear}}
      Flag: {Kind: Entity2D, Position: [1, 2], Rotation: 30, Children: {Group: {Kind: Entity}}}
Post:
  Type: GameDataPrefab
  Root:
    Name: Outpost
    Children:
      Sentry:
        Prefab: Guard
        Scale: [2, 2, 2]
        Properties: {Health: 20, Skin: {Copy: Plain}}
        Behaviours: {Body: {Friction: 1}}
        Overrides: {Palm: {Properties: {Holds: torch}}, Flag/Group: {Children: {Pin: {Unit: Gem}}}}
Camp: {Type: GameDataLevel, Root: {Children: {North: {Prefab: Post, Orientation: [0, 1, 0, 0]}}}}
Peg: {Type: GameDataPrefab, Root: {Unit: Hero}}

Act:
  Type: GameDataSequence
  Steps:
    - PlayAnimation: {Clip: Bend, BodyPart: UpperBody}
    - SetSlot: {Slot: aura, Actor: Mark}
    - Spawn: {Prefab: Peg, Name: Pawn, Attach: true}
    - PlayTransient: {Link: Mark, Duration: 0.1, Wait: true}
    - PlaySound: Beep
    - ClearSlot: aura
    - StopAnimation: Normal
    - Free: Pawn
Plot:
  Type: GameDataSequence
  Concurrency: ReplacePerSource
  Steps:
    - Do: {Action: show, Arguments: {Panel: map, At: [1, 2]}}
    - Parallel: [{WaitUntil: {Condition: clicked, Timeout: 1s}}, {DoBlocking: hold}, {WaitFrames: 2}]
    - Repeat: {Count: 2, Steps: [{Publish: Tick}, {Sequence: Pause}]}
    - Repeat: {Steps: [{Wait: 0.1s}]}
  OnCancel: [{Publish: Stopped}]
Pause: {Type: GameDataSequence, Steps: [{Wait: 0.05s}]}
Stroll: {Type: GameDataSequence, Steps: [{Tween: {Duration: 0.2s, Position: [1, 0, 0], Rotation: [0, 90, 0], Easing: InOut}}]}
Walker: {Type: GameDataPrefab, Root: {Unit: Gem, Properties: {Script: {Link: Stroll}}}}

Drip:
  Type: GameDataParticle
  Systems:
    drops: &small {Duration: 0.2, MaxParticles: 12, StartLifetime: 0.2, Emission: {RateOverTime: 40}}
Ray:
  Type: GameDataParticle
  Systems:
    ray: {<<: *small, MaxParticles: 2, Beam: {EndPoint: [0, 0, 8], Segments: 4, Jitter: 0.3, JitterRate: 20}}
Whirl:
  Type: GameDataParticle
  Systems:
    dust:
      <<: *small
      Prewarm: true
      Shape: {Type: Donut, ArcMode: Loop, ArcSpeed: 0.5}
      VelocityOverLifetime: {Y: {Min: 1, Max: 2}, OrbitalY: 180, Radial: -0.3}
      LimitVelocityOverLifetime: {Limit: 2, Dampen: 0.2, Drag: 0.5}
      Noise: {Strength: {Curve: [[0, 1], [1, 0]]}, OctaveCount: 2, ScrollSpeed: 0.2}
      TextureSheetAnimation: {NumTilesX: 2, NumTilesY: 2}
      ColorOverLifetime: {Color: {Gradient: [[0, White], [1, Red]]}}
      Renderer: {Material: Look, SortMode: Distance}
Embers:
  Type: GameDataParticle
  Systems:
    core:
      <<: *small
      ExternalForces: {Multiplier: 2}
      Collision: {Type: World, Bounce: 0.4, SendCollisionMessages: true}
      Trigger: {Colliders: [ball], Enter: Callback}
      Lights: {Ratio: 0.5, Range: 3}
      SubEmitters: [{Type: Collision, System: puff}, {Type: Death, System: puff, Properties: [Color]}]
    puff: {Parent: core, MaxParticles: 12, StartLifetime: 0.1, Emission: {Bursts: [{Count: 2}]}}
Comet:
  Type: GameDataParticle
  Systems:
    sparks:
      <<: *small
      Collision: {Planes: [{Position: [0, 0.5, 0], Normal: [0, -1, 0]}]}
      Trails: {Lifetime: 0.5, DieWithParticles: false}
      SubEmitters: [{Type: Birth, System: tail}]
    tail: {<<: *small, Trails: {Mode: Ribbon, RibbonCount: 2}}
Rubble:
  Type: GameDataParticle
  Systems:
    stones:
      <<: *small
      RingBufferMode: LoopUntilReplaced
      Emission: {RateOverDistance: 20, Bursts: [{Count: 3, Cycles: 2, Interval: 0.05}]}
      Shape: {Type: Mesh, Mesh: Shard, MeshShapeType: Edge}
      RotationOverLifetime: {Z: 90}
      Renderer: {RenderMode: Mesh, Meshes: [Shard]}
