GlowSprite: {Type: GameDataTexture, Asset: /assets/glow.png}
SparkSprite: {Type: GameDataTexture, Asset: /assets/spark.png}
RingSprite: {Type: GameDataTexture, Asset: /assets/ring.png}
BandSprite: {Type: GameDataTexture, Asset: /assets/band.png}
SmokeSheet: {Type: GameDataTexture, Asset: /assets/smoke.png}

GlowLook: {Type: GameDataMaterial, Texture: GlowSprite, Blend: Additive}
SparkLook: {Extends: GlowLook, Texture: SparkSprite}
RingLook: {Extends: GlowLook, Texture: RingSprite}
BandLook: {Extends: GlowLook, Texture: BandSprite}
FlameLook: {Extends: GlowLook, Texture: SmokeSheet}
SmokeLook: {Type: GameDataMaterial, Texture: SmokeSheet}
StoneLook: {Type: GameDataMaterial, Blend: Opaque, Lit: true}

Shard: {Type: GameDataModel, Asset: shard.obj}
Squire: {Type: GameDataModel, Asset: /assets/squire.glb, BirthStandDeathAnimation: {StandAnimation: Attack}}
