Sparks: {Type: GameDataActorParticle, Particle: Storm, Socket: tip, Fade: true}
BigSparks: {Extends: Sparks, Scale: 2}
Clang: {Type: GameDataActorSound, Sound: [{Link: Beep, Weight: 3}], LoopCount: 1}
Statue: {Type: GameDataActorModel, Model: Squire, MiniMapIcon: {Icon: Spark, ZIndex: 4}}
Armour: {Type: GameDataActorAdditionModel, Model: Squire}
Flash: {Type: GameDataActorHighlight, To: "#ff8800", Duration: 0.2s, RepeatBehavior: Forever}
Burn:
  Type: GameDataActorMaterial
  Material: Glow
  PropertyAnimations: [{PropertyName: Heat, StartValue: 0, EndValue: 5}]
  IntroDuration: 0.1s
Swing: {Type: GameDataActorAction, LaunchSocket: tip}
Sign: {Type: GameDataActorText, Font: Blocks, Text: ABC, Color: Red}
Ray: {Type: GameDataActorBeam, Beam: Bolt, Duration: 2s}
Board: {Type: GameDataActorGrid, GridSize: 2, StateModels: [null, Squire]}
Lane:
  Type: GameDataActorSegmentedRectangle
  Launch: Statue
  Center: {Actor: Statue, Length: 2}
  Impact: Statue
Fan: {Type: GameDataActorSegmentedSector, RadiusActor: Statue}

Hero:
  Type: GameDataUnit
  Name: 勇者
  Model: Squire
  ActorArray: [Sparks]
  ImpactActors: [Clang]
  Filter: [Unit, Hero]
Hit: {Type: GameDataActorScope, ActorArray: [Clang]}

Combo:
  Type: GameDataAnimationSequence
  Playbacks: [Attack, {AnimationRaw: Idle, SliceDuration: 0.2s}]
  SequenceActors: [{Actor: Clang, SpawnOffset: 0.1s}]
  SequenceEvents: [{EventKey: Peak, Offset: 0.3s}]
Guarding:
  Type: GameDataAnimationBracket
  BirthStandDeathAnimation: {BirthAnimation: Attack, StandAnimation: Idle}
