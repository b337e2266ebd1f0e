# The gallery's effects in one place. The picture at the top of Kiln's README is of this.
Showcase:
  Type: GameDataPrefab
  Root:
    Children:
      Squire: {Position: [0, 0, 1], Rotation: [0, 25, 0], Unit: EnchantedSquire}
      Campfire: {Position: [-1.9, 0, 1.2], Scope: Campfire}
      Chimney: {Position: [-2.2, 0.7, 0.6], Scope: CampfireSmoke}
      Wisps: {Position: [1.9, 0.3, 1], Scope: Wisps}
      Strike: {Position: [5.2, 0, -2.5], Scope: Strike}
      Rockets: {Position: [3, -3.5, -20], Scope: Rockets}
      Mine: {Position: [-8.8, 0, -9.5], Scope: Mine}

Campfire: {Type: GameDataActorParticle, Particle: Fire}
CampfireSmoke: {Type: GameDataActorParticle, Particle: Smoke, Scale: 0.4}
Wisps: {Type: GameDataActorParticle, Particle: MagicTrail, Scale: 1.6}
Strike: {Type: GameDataActorParticle, Particle: Lightning}
Rockets: {Type: GameDataActorParticle, Particle: Fireworks}
Mine: {Type: GameDataActorParticle, Particle: Explosion, PlaySpeed: 0.13}
