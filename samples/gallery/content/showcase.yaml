# The gallery's effects in one place. The picture at the top of Kiln's README is of this.
Showcase:
  Type: GameDataPrefab
  Root:
    Children:
      Squire: {Position: [0, 0, 1], Rotation: [0, 48, 0], Unit: EnchantedSquire}
      Campfire: {Position: [-1.5, 0, 1.5], Scope: Campfire}
      Chimney: {Position: [-1.7, 0.8, 0.9], Scope: CampfireSmoke}
      Wisps: {Position: [1.75, 0.3, 1.2], Scope: Wisps}
      Strike: {Position: [4.7, 0, -2.5], Scope: Strike}
      Rockets: {Position: [0.6, -2.5, -19], Scope: Rockets}
      Mine: {Position: [-8.3, 0, -9.5], Scope: Mine}

Campfire: {Type: GameDataActorParticle, Particle: Fire}
CampfireSmoke: {Type: GameDataActorParticle, Particle: Smoke, Scale: 0.4}
Wisps: {Type: GameDataActorParticle, Particle: MagicTrail, Scale: 1.6}
Strike: {Type: GameDataActorParticle, Particle: Lightning}
Rockets: {Type: GameDataActorParticle, Particle: Fireworks}
Mine: {Type: GameDataActorParticle, Particle: Explosion, PlaySpeed: 0.13}
