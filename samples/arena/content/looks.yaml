GlowSprite: {Type: GameDataTexture, Asset: /assets/glow.png, Wrap: Clamp}
BlobSprite: {Extends: GlowSprite, Asset: /assets/blob.png}
SparkSprite: {Extends: GlowSprite, Asset: /assets/spark.png}
RingSprite: {Extends: GlowSprite, Asset: /assets/ring.png}
BandSprite: {Extends: GlowSprite, Asset: /assets/band.png}
SmokeSheet: {Extends: GlowSprite, Asset: /assets/smoke.png}

GlowLook: {Type: GameDataMaterial, Texture: GlowSprite, Blend: Additive}
SparkLook: {Extends: GlowLook, Texture: SparkSprite}
RingLook: {Extends: GlowLook, Texture: RingSprite}
BandLook: {Extends: GlowLook, Texture: BandSprite}
FlameLook: {Extends: GlowLook, Texture: SmokeSheet}
DropLook: {Extends: GlowLook, Texture: BlobSprite, Blend: Cutout, Lit: true}
ShadowLook: {Extends: GlowLook, Texture: BlobSprite, Blend: Multiply, Color: Black}

# One particle that lies on the ground.
ShadowEffect:
  Type: GameDataParticle
  Systems:
    blob:
      Loop: false
      MaxParticles: 1
      StartLifetime: 100000
      StartSpeed: 0
      StartSize: 1.9
      Emission: {Bursts: [{Count: 1}]}
      Renderer: {RenderMode: HorizontalBillboard, Material: ShadowLook, SortingOrder: -1}
Shadow: {Type: GameDataActorParticle, Particle: ShadowEffect, Offset: [0, 0.02, 0]}

Flash: {Type: GameDataActorHighlight, From: [2.2, 1.4, 2, 1], To: White, Duration: 0.2s}

# Every sound of the game starts from this one.
Noise: {Type: GameDataActorSound, LoopCount: 1, KillOnFinish: true, CutoffDistance: 60, RolloffFactor: 2}
