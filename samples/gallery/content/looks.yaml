GlowSprite: {Type: GameDataTexture, Asset: /assets/glow.png, Wrap: Clamp}
SparkSprite: {Extends: GlowSprite, Asset: /assets/spark.png}
RingSprite: {Extends: GlowSprite, Asset: /assets/ring.png}
BandSprite: {Extends: GlowSprite, Asset: /assets/band.png}
SmokeSheet: {Extends: GlowSprite, Asset: /assets/smoke.png}
FlameSheet: {Extends: GlowSprite, Asset: /assets/flame.png}

GlowLook: {Type: GameDataMaterial, Texture: GlowSprite, Blend: Additive}
SparkLook: {Extends: GlowLook, Texture: SparkSprite}
RingLook: {Extends: GlowLook, Texture: RingSprite}
BandLook: {Extends: GlowLook, Texture: BandSprite}
FlameLook: {Extends: GlowLook, Texture: FlameSheet}
SmokeLook: {Type: GameDataMaterial, Texture: SmokeSheet}
StoneLook: {Type: GameDataMaterial, Blend: Opaque, Lit: true}

Shard: {Type: GameDataModel, Asset: shard.obj}
Squire: {Type: GameDataModel, Asset: /assets/squire.glb, BirthStandDeathAnimation: {StandAnimation: Attack}}
