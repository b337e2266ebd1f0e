Squire:
  Type: GameDataModel
  Asset: /assets/squire.glb
  Lods: [0.5]
  Sockets: {tip: {Bone: hand_r, Offset: [0, 0, 0.9]}}
  BirthStandDeathAnimation: {StandAnimation: Idle}
  AnimationMappings: [{AnimationAlias: Strike, AnimationRaw: Attack}]
  Events: [{EventName: Impact, Animation: Attack, StartingTime: 0.2s}]
  UpperBodyRootBone: chest
Spark: {Type: GameDataTexture, Asset: ../assets/spark.png, MaxSize: 16, Wrap: Clamp}
PlainSpark: {Extends: Spark, Format: RGBA8, MaxSize: 4, GenerateMips: false}
Glow: {Type: GameDataMaterial, Texture: Spark, Blend: Additive, Shader: glow, Properties: {Heat: 2}}
Beep: {Type: GameDataSound, Asset: /assets/beep.wav, Category: Combat, FadeTime: 50ms}
Blocks:
  Type: GameDataFont
  Asset: /assets/blocks.ttf
  DefaultFallbacks: false
  CharacterRanges: [{First: 0x41, Last: 0x44}]
  PixelsPerEm: 8
  Spread: 2
